// Drawing arrows and circles: with the right button, or with any pointer or Enter once a colour is chosen.

import { html } from "./dom.js";
import { say } from "./words.js";

/** @import {Board} from "./board.js" */
/** @import {Pointer} from "./types.js" */

/** In the order of no key, Shift, Alt and both, as on lichess. */
const COLOURS = { green: say("green"), red: say("red"), blue: say("blue"), yellow: say("yellow") };

export class Pen {
  /** @type {string | null} While there is one, the pieces stay where they are. */
  colour = null;
  /** @type {Pointer | null} */
  #stroke = null;
  #board;
  #page;

  /**
   * @param {Board} board
   * @param {{pointers: () => Pointer[], draw: (pointers: Pointer[]) => void}} page
   */
  constructor(board, page) {
    this.#board = board;
    this.#page = page;
    const under = (/** @type {PointerEvent} */ event) => document.elementFromPoint(event.clientX, event.clientY);
    board.svg.addEventListener("pointerdown", (event) => {
      const keyed = Object.keys(COLOURS)[Number(event.shiftKey) + 2 * Number(event.altKey)];
      if (!this.colour && event.button !== 2) return;
      event.stopPropagation();
      this.#begin(event.target, this.colour ?? keyed);
    });
    addEventListener("pointermove", (event) => this.#stroke && event.buttons > 0 && this.#extend(under(event)));
    addEventListener("pointerup", (event) => this.#stroke && this.#finish(under(event)));
    addEventListener("pointercancel", () => this.#stroke && this.#finish(null));
    board.svg.addEventListener("click", (event) => this.colour && event.stopPropagation());
    const onKey = (/** @type {KeyboardEvent} */ event) => {
      if (!this.colour || event.key !== "Enter") return;
      event.stopPropagation();
      if (this.#stroke) this.#finish(event.target);
      else this.#begin(event.target, this.colour);
    };
    board.element.addEventListener("keydown", onKey, true);
  }

  /** @param {EventTarget | null} target */
  #cell(target) {
    const spot = this.#board.spotOf(target);
    return spot && this.#board.cells.has(spot) ? spot : null;
  }

  /**
   * @param {EventTarget | null} target
   * @param {string} pen
   */
  #begin(target, pen) {
    const from = this.#cell(target);
    this.#stroke = from ? { pen, from, to: from } : null;
    this.#extend(target);
  }

  /** @param {EventTarget | null} target */
  #extend(target) {
    if (!this.#stroke) return;
    this.#stroke.to = this.#cell(target) ?? this.#stroke.to;
    this.#board.point([...this.#page.pointers(), this.#stroke]);
  }

  /** @param {EventTarget | null} target The same stroke again takes it away. */
  #finish(target) {
    const [stroke, to, all] = [this.#stroke, this.#cell(target), this.#page.pointers()];
    this.#stroke = null;
    if (!stroke || !to) return this.#board.point(all);
    const old = all.find((pointer) => pointer.from === stroke.from && pointer.to === to);
    const others = all.filter((pointer) => pointer !== old);
    this.#page.draw(old?.pen === stroke.pen ? others : [...others, { ...stroke, to }]);
  }

  /** The colours to choose from. */
  palette() {
    const inks = Object.entries(COLOURS).map(([colour, name]) => {
      const change = () => {
        this.colour = colour;
      };
      const checked = colour === this.colour;
      return html("input", { type: "radio", name: "pen", class: colour, "aria-label": name, checked, change });
    });
    return html("div", { class: "prompt inks" }, html("p", {}, say("how-to-point")), ...inks);
  }
}
