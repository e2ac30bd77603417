// What a game, a study and a puzzle share: the board, the players, the list of moves, and stepping through it.

import { Board } from "./board.js";
import { fill, html } from "./dom.js";
import { iconButton } from "./icons.js";
import { MoveInput } from "./input.js";
import { MoveList } from "./moves.js";
import { listen } from "./pointer.js";
import { preferences } from "./preferences.js";
import { Seats } from "./seats.js";
import { announce, complain, main, themes } from "./shell.js";
import { say } from "./words.js";

/** @import {Turn} from "./input.js" */
/** @import {Line, Step} from "./line.js" */
/** @import {BoardView, Move, Position} from "./types.js" */

/**
 * What a page decides for itself.
 * @typedef {object} Page
 * @property {(step: Step, position: Position) => Turn} turn What can be played at a step.
 * @property {(move: Move) => void} move
 * @property {(text: string) => Promise<unknown>} type
 * @property {string} [style] A class for its layout.
 * @property {() => void} redraw The line has another look.
 * @property {(step: Step, position: Position) => void} [shown]
 * @property {(spot: string) => void} [touch]
 */

export class Table {
  #headline = html("strong");
  #detail = html("span");
  #status = html("div", { class: "status" }, this.#headline, this.#detail);
  /** For whatever waits for an answer. */
  prompts = html("div", { class: "prompts", "aria-live": "polite" });
  actions = html("div", { class: "actions" });
  extra = html("div", { class: "extra" });
  #typed = html("input", {
    name: "move",
    class: "text",
    placeholder: say("type-move"),
    "aria-label": say("type-move"),
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    maxlength: 100,
  });
  typing = html("form", { class: "typing", submit: (event) => this.#submit(event) }, this.#typed);
  #line;
  #page;
  #list;
  #back;
  #forward;

  /**
   * @param {BoardView} view
   * @param {Line} line
   * @param {Page} page
   */
  constructor(view, line, page) {
    this.#line = line;
    this.#page = page;
    /** The earliest step that can be visited. */
    this.start = line.root;
    this.board = new Board(view);
    this.seats = new Seats(view.variant);
    this.#list = new MoveList(view.variant.seats, (step) => this.visit(step));
    this.input = new MoveInput(this.board, {
      move: page.move,
      select: (spot) => {
        this.seats.select(spot);
        if (spot) page.touch?.(spot);
      },
    });
    const steps = {
      Home: () => this.visit(this.start),
      ArrowLeft: () => line.current !== this.start && this.visit(line.current.parent ?? this.start),
      ArrowRight: () => this.visit(line.current.children[0] ?? line.current),
      End: () => this.visit(line.current.end),
    };
    this.#back = [
      iconButton("first", say("first"), steps.Home),
      iconButton("previous", say("previous"), steps.ArrowLeft),
    ];
    this.#forward = [iconButton("next", say("next"), steps.ArrowRight), iconButton("last", say("last"), steps.End)];
    const flip = () => this.#setLook({ facing: (this.board.view.facing + 1) % view.variant.seats.length });
    const zoom = () => this.board.zoom.toggle();
    const tools = [
      iconButton("flip", say("flip"), flip),
      ...this.#back,
      ...this.#forward,
      iconButton("zoom", say("zoom"), zoom),
    ];
    const stage = html(
      "div",
      { class: "stage" },
      this.seats.rivals,
      this.board.element,
      this.seats.own,
      this.#status,
      this.prompts,
      this.actions,
      html("div", { class: "tools" }, ...tools),
    );
    const record = html("div", { class: "record" }, this.extra, this.#list.element, this.typing);
    const element = html("div", { class: `table ${page.style ?? ""}` }, stage, record);
    // The focus goes back to where it was before M.
    let /** @type {EventTarget | null} */ before = null;
    this.#typed.addEventListener("focus", (event) => {
      before = event.relatedTarget;
    });
    this.#typed.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      this.#typed.blur();
      if (before instanceof SVGElement) before.focus({ preventScroll: true });
    });
    element.dataset.seats = String(view.variant.seats.length);
    element.classList.toggle("has-hands", view.variant.has_drops);
    fill(main, element);
    listen(element, this.board, this.input);
    listenForKeys({ ...steps, f: flip, z: zoom, m: () => this.#typed.focus(), Escape: () => this.input.cancel() });
    themes.addEventListener("change", () => this.#setLook({ theme: preferences.theme.get() }));
  }

  /** @param {Line["look"]} look */
  #setLook(look) {
    this.#line.setLook(look);
    this.#page.redraw();
  }

  /** @param {Event} event */
  #submit(event) {
    event.preventDefault();
    if (this.#typed.value.trim() === "") return;
    this.#page.type(this.#typed.value).then(() => this.#typed.form?.reset(), complain);
  }

  /** @param {Step} step The one to be shown, now that the line has changed. */
  renew(step) {
    if (step === this.#line.current) this.#showPlace(step);
    else this.visit(step);
  }

  /** @param {Step} step */
  #showPlace(step) {
    this.#list.show(this.start, step);
    for (const button of this.#back) button.ariaDisabled = String(step === this.start);
    for (const button of this.#forward) button.ariaDisabled = String(step.children.length === 0);
  }

  /** @param {Step} step */
  async visit(step = this.#line.current) {
    const line = this.#line;
    line.current = step;
    this.#showPlace(step);
    const asked = line.load(step);
    const answer = await asked.catch(complain);
    if (!answer || step !== line.current || asked !== step.answer) return;
    const { board, position } = answer;
    const turn = this.#page.turn(step, position);
    this.board.setView(board);
    this.board.show(position);
    this.seats.show(position, board.facing, turn.legal.length > 0 ? position.turn : (turn.planner ?? null));
    this.setStatus(position.headline, position.detail, position.turn === null ? "over" : "");
    this.#page.shown?.(step, position);
    announce(
      [...position.news, `${this.#headline.textContent}.`, position.turn === null ? position.detail : ""].join(" "),
    );
    this.input.begin(turn);
    // The next step either way is then there at once.
    for (const near of [step.parent, step.children[0]]) if (near) line.load(near).catch(() => {});
  }

  /**
   * @param {string} headline
   * @param {string} detail
   * @param {string} mood
   */
  setStatus(headline, detail, mood) {
    fill(this.#headline, headline);
    fill(this.#detail, detail);
    this.#status.dataset.mood = mood;
  }
}

/** @param {Record<string, () => unknown>} keys */
function listenForKeys(keys) {
  addEventListener("keydown", (event) => {
    const isTyping =
      event.target instanceof HTMLInputElement ||
      event.target instanceof HTMLTextAreaElement ||
      document.querySelector("dialog");
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (isTyping || event.altKey || event.ctrlKey || event.metaKey || !Object.hasOwn(keys, key)) return;
    event.preventDefault();
    keys[key]();
  });
}
