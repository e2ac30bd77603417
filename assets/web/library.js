// The moves that the finished games played in a study's position, and how those games ended.

import { request } from "./api.js";
import { fill, html } from "./dom.js";
import { iconButton } from "./icons.js";
import { wordsOf } from "./shell.js";
import { say } from "./words.js";

/** @import {Line, Step} from "./line.js" */
/** @import {LibraryMove} from "./types.js" */

export class LibraryPanel {
  element = html("div", { class: "library", role: "group", "aria-label": say("library") });
  /** @type {Step | null} */
  #shown = null;
  #line;
  #page;

  /**
   * @param {Line} line
   * @param {{armies: string[], play: (move: string) => void, open: (game: number) => void}} page
   */
  constructor(line, page) {
    this.#line = line;
    this.#page = page;
  }

  /** @param {Step} step */
  async show(step) {
    if (step === this.#shown) return;
    this.#shown = step;
    // The last position's moves must not be tapped in this one.
    this.element.inert = true;
    const rows = await request("library", { ...this.#line.source, moves: step.moves }).then(
      (/** @type {LibraryMove[]} */ moves) =>
        moves.length > 0 ? moves.map((move) => this.#row(move)) : [html("p", {}, say("library-none"))],
      (error) => [html("p", { role: "alert" }, wordsOf(error))],
    );
    if (step !== this.#shown) return;
    fill(this.element, ...rows).inert = false;
  }

  /** @param {LibraryMove} played */
  #row({ move, text, results, games, wins, latest }) {
    const shares = this.#page.armies.map((colour, seat) => {
      const share = html("i");
      Object.assign(share.style, { background: colour, width: `${(100 * wins[seat]) / games}%` });
      return share;
    });
    const face = [html("b", {}, text), html("span", {}, results), html("span", { class: "bar" }, ...shares)];
    return html(
      "div",
      {},
      html("button", { click: () => this.#page.play(move.move) }, ...face),
      latest !== null && iconButton("open", say("open-game", { id: latest }), () => this.#page.open(latest)),
    );
  }
}
