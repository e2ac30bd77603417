// Setting up a position, by dragging pieces on and off the board. It stays as it is while it is not legal.

import { request } from "./api.js";
import { Board } from "./board.js";
import { fill, html, piecePicture } from "./dom.js";
import { control } from "./icons.js";
import { addressOf, studyAddress } from "./link.js";
import { listen } from "./pointer.js";
import { preferences } from "./preferences.js";
import { choices, complain, main, setHeader } from "./shell.js";
import { say } from "./words.js";

/** @import {SketchView, Source} from "./types.js" */

/** The spot of all the pieces that are held. One of them is `held 3`, and a new piece is `new 3`. */
const TRAY = "held";

/**
 * The browser's history holds the sketch, so that it outlasts a reload and Back leaves it.
 * @param {string[]} moves They lead to the position from which it starts.
 * @param {boolean} isKept Whether the host would keep a study of it.
 */
export function beginSketch(moves, isKept) {
  history.pushState({ sketching: { moves, isKept } }, "");
  location.reload();
}

/**
 * @param {Source} source Gives the rules.
 * @param {string} fen
 * @param {boolean} isKept
 */
export async function studyPosition(source, fen, isKept) {
  const start = { ...source, fen, layout: null, moves: [] };
  const reply = await request(isKept ? "study" : "position", start);
  location.assign(isKept ? addressOf({ study: reply.id }) : studyAddress(start));
}

/** @param {Source} source */
export async function showSketch(source) {
  const { moves, sketch } = history.state.sketching;
  const question = { ...source, moves, theme: preferences.theme.get() };
  new SketchPage(question, await request("sketch", { ...question, sketch }));
}

class SketchPage {
  /** @type {string | null} */
  selected = null;
  #question;
  #view;
  #sketch;
  #board;
  /** @type {Promise<SketchView>} What the host says of the sketch as it now is. */
  #verdict;
  #tray = html("div", { class: "hand", role: "group", "data-pile": TRAY, "data-empty": say("held-pieces") });
  #status = html("p", { class: "status", role: "status" });
  #element;

  /**
   * @param {Source} question
   * @param {SketchView} view
   */
  constructor(question, view) {
    const { board, kinds, sketch } = view;
    this.#question = question;
    this.#view = view;
    this.#sketch = sketch;
    this.#verdict = Promise.resolve(view);
    this.#board = new Board(board);
    const rows = board.variant.seats.map((title, seat) => {
      const own = kinds.map((kind, index) => kind.seat === seat && this.#pile(index, `new ${index}`));
      return html("div", { class: "hand", role: "group", "aria-label": title }, ...own);
    });
    const sides = board.variant.seats.map((title, seat) => /** @type {[string, string]} */ ([String(seat), title]));
    const turn = choices(say("to-move"), sides, String(sketch.turn), (seat) => this.#change({ turn: Number(seat) }));
    const actions = [
      control("close", say("cancel"), () => history.back()),
      control("remove", say("clear"), () => this.#change({ pieces: [], held: [] })),
      control("study", say("done"), () => this.#finish().catch(complain), "main"),
    ];
    const stage = html(
      "div",
      { class: "stage" },
      this.#board.element,
      this.#status,
      html("div", { class: "prompts palette" }, ...rows, view.can_hold && this.#tray, view.has_turn && turn),
      html("div", { class: "actions" }, ...actions),
    );
    this.#element = html("div", { class: "table sketch" }, stage);
    fill(main, this.#element);
    setHeader(board.variant.title, say("set-up"));
    listen(this.#element, this.#board, this);
    this.#draw();
    this.#tell(view);
  }

  /**
   * @param {number} kind
   * @param {string} spot
   */
  #pile(kind, spot) {
    const { seat, name, icon } = this.#view.kinds[kind];
    const title = say("occupant", { side: this.#view.board.variant.seats[seat], piece: name });
    return html("button", { "data-pile": spot, title, "aria-label": title }, piecePicture(icon));
  }

  /** @param {string | null} spot */
  #kindAt(spot) {
    const [place, index] = (spot ?? "").split(" ");
    if (place === "new") return Number(index);
    return place === TRAY ? this.#sketch.held[Number(index)] : this.#sketch.pieces.find(([cell]) => cell === spot)?.[1];
  }

  /** @param {string} spot */
  canPick(spot) {
    return this.#kindAt(spot) !== undefined;
  }

  /** @param {string} spot */
  isTarget(spot) {
    return this.selected !== null && spot !== this.selected && !spot.startsWith("new ");
  }

  /** @param {string | null} spot */
  select(spot) {
    this.selected = spot;
    const movable = new Set(Object.keys(this.#board.pieces));
    this.#board.mark({ selected: spot, targets: new Set(), movable, planned: [], planner: null });
    for (const pile of this.#element.querySelectorAll("button[data-pile]")) {
      pile.ariaPressed = String(pile.getAttribute("data-pile") === spot);
    }
  }

  cancel() {
    this.select(null);
  }

  /** @param {string | null} spot A new piece stays chosen, to be put on one cell after another or taken off again. */
  tap(spot) {
    const chosen = this.selected;
    if (!spot || !chosen || !this.isTarget(spot)) {
      return this.select(spot && spot !== chosen && this.canPick(spot) ? spot : null);
    }
    if (!chosen.startsWith("new ")) return this.drop(spot);
    const isSame = this.#board.cells.has(spot) && this.#kindAt(spot) === this.#kindAt(chosen);
    if (isSame) this.#move(spot, null);
    else this.#move(chosen, spot);
    this.select(chosen);
  }

  /** @param {string | null} spot */
  drop(spot) {
    this.#move(this.selected, spot);
  }

  /**
   * @param {string | null} from
   * @param {string | null} to Anything but a cell, a camp or the tray takes the piece away.
   */
  #move(from, to) {
    const kind = this.#kindAt(from);
    if (kind === undefined) return;
    const pieces = this.#sketch.pieces.filter(([cell]) => cell !== from && cell !== to);
    const held = this.#sketch.held.filter((_, index) => from !== `${TRAY} ${index}`);
    if (to && this.#board.cells.has(to)) pieces.push([to, kind]);
    else if (to === "camp" || to?.split(" ")[0] === TRAY) held.push(kind);
    this.#change({ pieces, held: held.sort((a, b) => a - b) });
  }

  /** @param {Partial<SketchView["sketch"]>} change */
  #change(change) {
    const sketch = { ...this.#sketch, ...change };
    this.#sketch = sketch;
    history.replaceState({ sketching: { ...history.state.sketching, sketch } }, "");
    this.#draw();
    this.#verdict = request("sketch", { ...this.#question, sketch });
    this.#verdict.then((view) => sketch === this.#sketch && this.#tell(view), complain);
  }

  #draw() {
    const { drawing, kinds } = this.#view;
    this.#board.arrange(
      drawing,
      this.#sketch.pieces.map(([cell, kind]) => [cell, kinds[kind]]),
    );
    fill(this.#tray, ...this.#sketch.held.map((kind, index) => this.#pile(kind, `${TRAY} ${index}`)));
    this.select(null);
  }

  /** @param {SketchView} view */
  #tell({ problem }) {
    fill(this.#status, problem ? html("strong", {}, problem) : html("span", {}, say("how-to-set-up")));
    this.#status.dataset.mood = problem ? "missed" : "";
  }

  async #finish() {
    const { fen, problem } = await this.#verdict;
    if (!fen) throw new Error(problem ?? "");
    await studyPosition(this.#question, fen, history.state.sketching.isKept);
  }
}
