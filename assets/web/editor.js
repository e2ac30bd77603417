// A box for a game file, with numbered lines, of which one may be at fault.

import { fill, html } from "./dom.js";
import { say } from "./words.js";

/** @import {FileFault} from "./types.js" */

export class Editor {
  element;
  #box;
  #numbers = html("div", { class: "numbers", "aria-hidden": "true" });
  /** @type {number | null} */
  #faulty = null;

  /**
   * @param {string} text
   * @param {() => void} onInput
   */
  constructor(text, onInput) {
    const input = () => {
      this.#number();
      onInput();
    };
    const plain = { spellcheck: "false", autocapitalize: "off", autocorrect: "off", autocomplete: "off", wrap: "off" };
    const scroll = () => this.#align();
    /** @type {HTMLTextAreaElement} */
    this.#box = html("textarea", { name: "source", "aria-label": say("game-file"), ...plain, input, scroll }, text);
    this.element = html("div", { class: "editor" }, this.#numbers, this.#box);
    this.#number();
  }

  get text() {
    return this.#box.value;
  }

  /** @param {FileFault | null} fault */
  mark(fault) {
    this.#faulty = fault?.line ?? null;
    this.#box.ariaInvalid = String(fault !== null);
    this.#number();
  }

  /** @param {FileFault} fault */
  goTo({ line, span }) {
    this.#box.focus();
    this.#box.setSelectionRange(...span);
    const row = this.#numbers.children[(line ?? 1) - 1];
    if (row instanceof HTMLElement) this.#box.scrollTop = row.offsetTop - this.#box.clientHeight / 3;
  }

  #number() {
    const row = (/** @type {number} */ line) => html("div", { class: line === this.#faulty && "faulty" }, `${line}`);
    fill(this.#numbers, ...this.text.split("\n").map((_, index) => row(index + 1)));
    this.#align();
  }

  #align() {
    this.#numbers.scrollTop = this.#box.scrollTop;
  }
}
