// The computer's review of a line: a graph of each seat's chances, their accuracy, and the better moves.

import { readEvents, request } from "./api.js";
import { fill, html, refresh, svg } from "./dom.js";
import { commentOn } from "./notes.js";
import { complain } from "./shell.js";
import { say } from "./words.js";

/** @import {Line, Step} from "./line.js" */
/** @import {Table} from "./table.js" */
/** @import {Fault, Review} from "./types.js" */

export class ReviewPanel {
  #table;
  #line;
  #onChange;
  /** @type {{ply: number, tried?: Step, verdict?: {is_good: boolean, words: string}} | null} A second try at a move. */
  #retry = null;
  /** @type {{review: Review, steps: Step[]} | null} The steps begin with the start. */
  #done = null;
  #isWorking = false;
  #cursor = svg("line", { class: "cursor", y1: 0, y2: "100%" });
  #comment = html("div", { class: "comment", "aria-live": "polite" });

  /**
   * @param {Table} table
   * @param {Line} line
   * @param {() => void} onChange
   */
  constructor(table, line, onChange) {
    this.#onChange = onChange;
    this.#table = table;
    this.#line = line;
  }

  async start() {
    if (this.#isWorking) return;
    this.#isWorking = true;
    const progress = html("progress");
    refresh(this.#comment, "working", () => [html("label", { class: "reviewing" }, say("reviewing"), progress)]);
    this.#done = null;
    this.#onChange();
    /** @param {{progress?: [number, number], review?: Review, failure?: string}} news */
    const hear = ({ progress: [done, total] = [0, 0], review, failure }) => {
      if (total > 0) progress.value = done / total;
      if (review) this.#present(review);
      if (failure) complain(failure);
    };
    await readEvents("review", this.#line.source, hear).catch(complain);
    this.#isWorking = false;
    this.#onChange();
  }

  /** @param {Review} review */
  #present(review) {
    const steps = [this.#line.root];
    for (const move of review.line) {
      const next = steps[steps.length - 1].children.find((step) => step.ply?.move === move);
      if (!next) return;
      steps.push(next);
    }
    this.#done = { review, steps };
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
    fill(this.#table.extra, this.#graph(review, steps), legend);
    const [first] = review.turning_points;
    this.#table.visit(steps[first + 1] ?? this.#line.current);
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
      // It sits in the middle of what the move left of its own seat's band.
      const seat = steps[ply + 1].ply?.seat ?? 0;
      const middle = top(ply + 1, seat) + chances[ply + 1][seat] / 2;
      const [cx, cy] = [(ply + 1) / last, Math.min(0.94, Math.max(0.06, middle))].map((share) => `${100 * share}%`);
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

  /**
   * @param {Step} step Has just been played. If it is a second try, the computer is asked about it.
   * @param {unknown} kept Settles once the study has it.
   */
  async judge(step, kept) {
    const ply = this.#retry?.ply ?? -1;
    if (step.parent !== this.#done?.steps[ply]) return;
    this.#retry = { ply, tried: step };
    await kept;
    const verdict = await request("retry", { ...this.#line.source, moves: step.moves }).catch(complain);
    if (this.#retry?.tried !== step) return;
    this.#retry = verdict ? { ply, tried: step, verdict } : null;
    this.#onChange();
  }

  /**
   * @param {Step} step Has just been shown.
   * @returns {HTMLElement | null} What the review says of it, once there is a review.
   */
  show(step) {
    if (!this.#done) return this.#isWorking ? this.#comment : null;
    const { review, steps } = this.#done;
    if (this.#retry && step !== this.#retry.tried && step !== steps[this.#retry.ply]) this.#retry = null;
    const retry = this.#retry;
    const ply = retry ? retry.ply + 1 : steps.indexOf(step);
    for (const end of ["x1", "x2"]) this.#cursor.setAttribute(end, `${(100 * ply) / (steps.length - 1)}%`);
    const fault = review.faults[ply - 1];
    if (fault && !retry) this.#table.board.advise(fault.better);
    const button = (/** @type {string} */ label, /** @type {Step} */ to, /** @type {number | null} */ retried) => {
      const click = () => {
        this.#retry = retried === null ? null : { ply: retried };
        this.#table.visit(to);
      };
      return html("button", { class: retried === null ? "button onward" : "button", click }, label);
    };
    const next = review.turning_points.find((point) => point >= ply) ?? review.turning_points[0];
    const isAsking = retry !== null && step !== retry.tried;
    const words = this.#words(step, fault, isAsking);
    refresh(this.#comment, [ply, isAsking, words.textContent], () => [
      words,
      fault && !isAsking && !retry?.verdict?.is_good && button(say("try-again"), steps[ply - 1], ply - 1),
      next !== undefined && next !== ply - 1 && button(say("next-turning-point"), steps[next + 1], null),
    ]);
    return this.#comment;
  }

  /**
   * @param {Step} step
   * @param {Fault | null} fault
   * @param {boolean} isAsking
   */
  #words(step, fault, isAsking) {
    const verdict = this.#retry?.verdict;
    if (this.#retry && isAsking) {
      const side = this.#table.board.view.variant.seats[this.#done?.steps[this.#retry.ply + 1].ply?.seat ?? 0];
      return html("p", {}, html("b", {}, say("find-better", { side })));
    }
    if (this.#retry) return html("p", { class: verdict?.is_good && "good" }, verdict?.words ?? "…");
    const criticism = fault ? [html("b", { class: fault.verdict }, fault.headline), ` ${fault.detail} `] : [];
    return html("p", {}, ...criticism, commentOn(step));
  }
}
