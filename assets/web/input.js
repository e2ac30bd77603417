// From the spots that someone chooses to one of the legal moves that the server sent.

import { html, picture } from "./dom.js";
import { announce } from "./shell.js";
import { say } from "./words.js";

/** @import {Board} from "./board.js" */
/** @import {Move} from "./types.js" */

/**
 * @typedef {object} Turn
 * @property {Move[]} legal Empty unless the viewer may move now.
 * @property {number | null} [planner] The seat that may make a move ahead meanwhile.
 * @property {Move[]} [premoves] What it could make, once the server has said.
 */

export class MoveInput {
  #board;
  #on;
  /** @type {Turn} */
  #turn = { legal: [] };
  /** @type {string | null} */
  selected = null;
  /** @type {{from: string | null, to: string | null, move?: string} | null} */
  #planned = null;
  /** @type {string[] | null} Taps that came before the position to which they belong. */
  #early = null;
  /** @type {HTMLElement | null} */
  #chooser = null;

  /**
   * @param {Board} board
   * @param {{move: (move: Move) => void, select: (spot: string | null) => void}} on
   */
  constructor(board, on) {
    this.#board = board;
    this.#on = on;
  }

  /** @param {Turn} turn */
  begin(turn) {
    const [early, planned] = [this.#early ?? [], this.#planned];
    this.#turn = turn;
    this.#early = null;
    if (!this.#isPlanning()) this.#planned = null;
    this.select(this.selected && this.canPick(this.selected) ? this.selected : null);
    if (planned && turn.legal.length > 0) this.#go(planned.from, planned.to, false, planned.move);
    for (const spot of early) this.tap(spot);
  }

  /** @param {number | null} planner Goes on after a move that the server has yet to answer. */
  wait(planner) {
    this.#turn = { legal: [], planner };
    this.#early = planner === null ? [] : null;
    this.select(null);
  }

  #isPlanning() {
    return this.#turn.legal.length === 0 && this.#turn.planner != null;
  }

  get #moves() {
    return this.#turn.premoves ?? this.#turn.legal;
  }

  /** @param {Move} move Is played when the turn comes, if it is then legal. */
  plan(move) {
    this.#planned = move;
    this.begin(this.#turn);
  }

  /** @param {string} spot */
  canPick(spot) {
    if (!this.#isPlanning() || this.#turn.premoves) return this.#moves.some((move) => move.from === spot);
    return spot.endsWith("@") || this.#board.pieces[spot]?.seat === this.#turn.planner;
  }

  /** @param {string} spot */
  isTarget(spot) {
    return this.#between(this.selected, spot).length > 0;
  }

  /**
   * @param {string | null} from
   * @param {string | null} to
   */
  #between(from, to) {
    return this.#moves.filter((move) => move.from === from && (move.to === to || move.partner === to));
  }

  /** @param {string | null} spot */
  select(spot) {
    const { legal } = this.#turn;
    const targets = new Set(this.#moves.filter((move) => move.from === spot).map((move) => move.to));
    const isNew = spot !== this.selected;
    this.selected = spot;
    const planned = this.#planned ? [this.#planned.from, this.#planned.to] : [];
    const movable = new Set(Object.keys(this.#board.pieces).filter((cell) => this.canPick(cell)));
    this.#board.mark({ selected: spot, targets, movable, planned, planner: this.#turn.planner ?? null });
    this.#offer(
      legal.filter((move) => move.to === null),
      false,
    );
    if (isNew && spot && targets.size > 0) {
      const cells = [...targets].map((to) => this.#board.cells.get(to ?? "")?.label ?? say("a-camp")).join(", ");
      announce(say("can-go", { cells }));
    }
    if (isNew) this.#on.select(spot);
  }

  cancel() {
    this.#planned = null;
    this.select(null);
  }

  /** @param {string | null} spot */
  tap(spot) {
    if (this.#early) this.#early.push(spot ?? "");
    else if (!spot || spot === this.selected) this.cancel();
    else if (this.canPick(spot) && !this.isTarget(spot)) this.select(spot);
    else this.#go(this.selected, spot, false);
  }

  /** @param {string | null} spot Where the selected piece was let go. */
  drop(spot) {
    if (!spot) this.cancel();
    else if (spot !== this.selected) this.#go(this.selected, spot, true);
  }

  /**
   * @param {string | null} from
   * @param {string | null} to
   * @param {boolean} wasDragged
   * @param {string} [meant] Which of several, if that was chosen ahead.
   */
  #go(from, to, wasDragged, meant) {
    const moves = this.#between(from, to).filter((move) => meant === undefined || move.move === meant);
    const isPossible = moves.length > 0 || !this.#turn.premoves;
    this.#planned = this.#isPlanning() && from && isPossible ? { from, to: moves[0]?.to ?? to } : null;
    this.select(null);
    if (moves.length > 1) this.#offer(moves, true);
    else if (moves.length === 1 && !this.#isPlanning()) this.play(moves[0], wasDragged);
  }

  /**
   * @param {Move} move
   * @param {boolean} wasDragged
   */
  play(move, wasDragged) {
    this.#board.anticipate(move, wasDragged);
    this.#on.move(move);
  }

  /**
   * Asks which of several moves is meant, over the board.
   * @param {Move[]} moves
   * @param {boolean} mayCancel
   */
  #offer(moves, mayCancel) {
    const hadFocus = this.#chooser?.contains(document.activeElement);
    this.#chooser?.remove();
    this.#chooser = null;
    if (hadFocus) this.#board.svg.querySelector("[tabindex='0']")?.closest("polygon")?.focus();
    if (moves.length === 0) return;
    const needsWords = !mayCancel || new Set(moves.map((move) => move.choice?.picture?.svg)).size < moves.length;
    const buttons = moves.map((move) => {
      const { words, picture: drawing } = move.choice ?? { words: move.move, picture: null };
      const attributes = {
        title: words,
        "aria-label": words,
        click: () => (this.#isPlanning() ? this.plan(move) : this.play(move, false)),
      };
      return html("button", attributes, drawing && picture(drawing), needsWords && html("span", {}, words));
    });
    const click = (/** @type {Event} */ event) => mayCancel && event.target === this.#chooser && this.cancel();
    const style = `chooser ${needsWords ? "worded" : ""}`;
    this.#chooser = html(
      "div",
      { class: style, role: "group", "aria-label": say("choose-move"), click },
      html("div", {}, ...buttons),
    );
    this.#board.element.append(this.#chooser);
    if (mayCancel) buttons[0].focus({ preventScroll: true });
  }
}
