// The computer's review of a line: a graph of each seat's chances, their accuracy, and the better moves.

import { readEvents } from "./api.js";
import { fill, html, svg } from "./dom.js";
import { complain } from "./shell.js";
import { say } from "./words.js";

/** @import {Line, Step} from "./line.js" */
/** @import {Table} from "./table.js" */
/** @import {Review} from "./types.js" */

export class ReviewPanel {
  #table;
  #line;
  /** @type {{review: Review, steps: Step[]} | null} The steps begin with the start. */
  #done = null;
  #isWorking = false;
  #cursor = svg("line", { class: "cursor", y1: 0, y2: "100%" });
  #comment = html("div", { class: "comment", "aria-live": "polite" });

  /**
   * @param {Table} table
   * @param {Line} line
   */
  constructor(table, line) {
    this.#table = table;
    this.#line = line;
  }

  /** @param {Step} end */
  async start(end) {
    if (this.#isWorking) return;
    if (!end.parent) return complain(say("nothing-to-review"));
    this.#isWorking = true;
    const progress = html("progress");
    fill(this.#table.extra, html("label", { class: "reviewing" }, say("reviewing"), progress));
    this.#done = null;
    /** @param {{progress?: [number, number], review?: Review, failure?: string}} news */
    const hear = ({ progress: [done, total] = [0, 0], review, failure }) => {
      if (total > 0) progress.value = done / total;
      if (review) this.#present(review, [this.#line.root, ...end.path]);
      if (failure) complain(failure);
    };
    await readEvents("review", { ...this.#line.source, moves: end.moves }, hear).catch(complain);
    if (!this.#done) fill(this.#table.extra);
    this.#isWorking = false;
  }

  /**
   * @param {Review} review
   * @param {Step[]} steps
   */
  #present(review, steps) {
    this.#done = { review, steps };
    for (const [ply, fault] of review.faults.entries()) steps[ply + 1].verdict = fault?.verdict ?? null;
    const { variant, geometry } = this.#table.board.view;
    const accuracy = review.accuracy.map((percent, seat) => {
      const swatch = svg(
        "svg",
        { viewBox: "0 0 2 2" },
        svg("circle", { cx: 1, cy: 1, r: 0.9, fill: geometry.armies[seat] }),
      );
      return percent !== null && html("span", {}, swatch, `${variant.seats[seat]} `, html("b", {}, percent));
    });
    const legend = html("p", { class: "accuracy" }, html("span", {}, say("accuracy")), ...accuracy);
    fill(this.#table.extra, this.#graph(review, steps), legend, this.#comment);
    this.#table.visit();
  }

  /**
   * Each seat's share of the point is a band, with the first seat's at the bottom.
   * @param {Review} review
   * @param {Step[]} steps
   */
  #graph({ chances, faults, turning_points: turningPoints }, steps) {
    const last = steps.length - 1;
    const top = (/** @type {number} */ ply, /** @type {number} */ seat) =>
      1 - chances[ply].slice(0, seat + 1).reduce((a, b) => a + b);
    const bands = this.#table.board.view.geometry.armies.map((colour, seat) =>
      svg("polygon", {
        fill: colour,
        points: `0,1 ${steps.map((_, ply) => `${ply},${top(ply, seat)}`).join(" ")} ${last},1`,
      }),
    );
    const marks = turningPoints.map((ply) => {
      const fault = faults[ply];
      const [cx, cy] = [(ply + 1) / last, 0.07 + 0.86 * top(ply + 1, 0)].map((share) => `${100 * share}%`);
      return svg("circle", { class: fault?.verdict, cx, cy, r: 4.5 }, svg("title", {}, fault?.headline));
    });
    const seek = (/** @type {PointerEvent} */ event) => {
      const { x, width } = graph.getBoundingClientRect();
      const step = steps[Math.round(((event.clientX - x) / width) * last)];
      if (event.buttons === 1 && step && step !== this.#line.current) this.#table.visit(step);
    };
    const graph = svg(
      "svg",
      {
        class: "graph",
        role: "img",
        "aria-label": say("graph"),
        pointerdown: seek,
        pointermove: seek,
      },
      svg("svg", { viewBox: `0 0 ${last} 1`, preserveAspectRatio: "none" }, ...bands.reverse()),
      this.#cursor,
      ...marks,
    );
    return graph;
  }

  /** @param {Step} step Has just been shown. */
  show(step) {
    if (!this.#done) return;
    const { review, steps } = this.#done;
    const ply = steps.indexOf(step);
    for (const end of ["x1", "x2"]) this.#cursor.setAttribute(end, `${(100 * ply) / (steps.length - 1)}%`);
    const fault = review.faults[ply - 1];
    const go = (/** @type {string} */ label, /** @type {Step} */ to) =>
      html("button", { class: "button", click: () => this.#table.visit(to) }, label);
    const next = review.turning_points.find((point) => point >= ply) ?? review.turning_points[0];
    if (fault) this.#table.board.advise(fault.better);
    fill(
      this.#comment,
      fault && html("p", {}, html("b", { class: fault.verdict }, fault.headline), ` ${fault.detail}`),
      fault && go(say("try-again"), steps[ply - 1]),
      next !== undefined && next !== ply - 1 && go(say("next-turning-point"), steps[next + 1]),
    );
  }
}
