// The list of moves: a row for each round, with side lines under the move that they replace.

import { fill, html } from "./dom.js";
import { commentOn } from "./notes.js";
import { say } from "./words.js";

/** @import {Step} from "./line.js" */

/** @type {Record<string, string>} The style of each mark. */
const MARKS = { "?!": "inaccuracy", "?": "mistake", "??": "blunder", "!": "good", "!!": "good" };

export class MoveList {
  element = html("div", { class: "moves", role: "group", "aria-label": say("moves") });
  /** @type {Map<Step, HTMLElement>} A step keeps its button, and so the focus. */
  #buttons = new Map();
  #seats;
  #visit;
  #shape = "";

  /**
   * @param {string[]} seats
   * @param {(step: Step) => void} visit
   */
  constructor(seats, visit) {
    this.element.style.setProperty("--seats", String(seats.length));
    this.#seats = seats;
    this.#visit = visit;
    new ResizeObserver(() => this.#scroll()).observe(this.element);
  }

  /**
   * @param {Step} start
   * @param {Step} current
   */
  show(start, current) {
    const steps = start.all;
    const shape = steps
      .map((step) => `${step.ply?.move} ${step.children.length} ${step.note.mark} ${commentOn(step)}`)
      .join();
    if (shape !== this.#shape || steps.some((step) => step !== start && !this.#buttons.has(step))) {
      this.#shape = shape;
      this.#buttons = new Map([...this.#buttons].filter(([step]) => steps.includes(step)));
      fill(this.element, ...this.#rows(start));
    }
    for (const [step, button] of this.#buttons) button.ariaCurrent = step === current ? "step" : null;
    this.#scroll();
  }

  /** Only the list scrolls, so that on a phone the board stays in view. */
  #scroll() {
    const button = [...this.#buttons.values()].find((button) => button.ariaCurrent);
    this.element.scrollTop = button ? button.offsetTop - (this.element.clientHeight - button.offsetHeight) / 2 : 0;
  }

  /** @param {Step} start */
  #rows(start) {
    const remark = (/** @type {Step} */ step) => html("p", { class: "remark" }, commentOn(step));
    /** @type {HTMLElement[]} */
    const rows = commentOn(start) ? [remark(start)] : [];
    let [row, round] = [html("div"), -1];
    for (let step = start.children[0]; step?.ply; step = step.children[0]) {
      if (step.ply.round !== round) {
        round = step.ply.round;
        row = html("div", { class: "round" }, html("span", {}, round > 0 && String(round)));
        rows.push(row);
      }
      const button = row.appendChild(this.#button(step));
      button.style.gridColumn = String(step.ply.seat + 2);
      if (commentOn(step)) {
        rows.push(remark(step));
        round = -1;
      }
      for (const other of step.parent?.children.slice(1) ?? []) {
        rows.push(html("div", { class: "side-line" }, ...this.#sideLine(other)));
        round = -1;
      }
    }
    return rows;
  }

  /**
   * @param {Step} first
   * @returns {Node[]}
   */
  #sideLine(first) {
    const parts = [];
    for (let step = first; step?.ply; step = step.children[0]) {
      const { round, seat } = step.ply;
      // With three seats, dots would not say whose move it is.
      const gap = this.#seats.length > 2 ? `. ${this.#seats[seat]}:` : "…";
      if (step === first || seat === 0) parts.push(html("span", {}, `${round}${seat === 0 ? "." : gap}`));
      parts.push(this.#button(step));
      if (commentOn(step)) parts.push(html("p", { class: "remark" }, commentOn(step)));
      const others = step === first ? [] : (step.parent?.children.slice(1) ?? []);
      for (const other of others) parts.push(html("span", {}, "("), ...this.#sideLine(other), html("span", {}, ")"));
    }
    return parts;
  }

  /** @param {Step} step */
  #button(step) {
    const button =
      this.#buttons.get(step) ?? html("button", { "data-move": step.ply?.move, click: () => this.#visit(step) });
    this.#buttons.set(step, button);
    const { mark } = step.note;
    button.className = MARKS[mark ?? ""] ?? "";
    // A cell's name has hyphens, at which a line must not break.
    const words = (step.ply?.text ?? "").split(/( )/).map((word) => (word === " " ? word : html("bdi", {}, word)));
    return fill(button, ...words, mark && html("b", {}, mark));
  }
}
