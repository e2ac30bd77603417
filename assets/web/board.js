// The board on the screen: the server's drawing, the marks over it, and a clear element on each cell to touch.

import { draw, fill, html, svg } from "./dom.js";
import { knock } from "./sound.js";
import { say } from "./words.js";
import { Zoom } from "./zoom.js";

/** @import {BoardView, Cell, Drawing, Kind, Move, Pieces, Point, Pointer, Position} from "./types.js" */

const SLIDE = { duration: 170, easing: "cubic-bezier(.3, 0, .2, 1)" };
const isStill = matchMedia("(prefers-reduced-motion: reduce)");

/** A spot is where a move begins or ends: a cell's name, `camp`, or a pile in a hand such as `P@`. */
export class Board {
  #scene = svg("g", { "aria-hidden": "true" });
  #tints = svg("g", { class: "tints" });
  #dots = svg("g", { class: "dots", "aria-hidden": "true" });
  #arrow = svg("g", { class: "advice", "aria-hidden": "true" });
  #pointers = svg("g", { class: "pointers", "aria-hidden": "true" });
  #spots = svg("g", { class: "spots" });
  #words = html("p", { class: "unseen" });
  svg = svg("svg", { class: "drawing", role: "application", "aria-label": say("board") });
  element = html(
    "div",
    { class: "board" },
    fill(this.svg, this.#scene, this.#dots, this.#pointers, this.#arrow, this.#spots),
  );
  zoom = new Zoom(this.svg);
  /** @type {Map<string, Cell & {element: SVGElement}>} */
  cells = new Map();
  /** @type {Pieces} */
  pieces = {};
  /** @type {Position | undefined} */
  #position;
  /** Whether a move has been shown ahead of the server's answer. */
  #isAhead = false;
  /** @type {number | null} The seat that is choosing a move before its turn. */
  #planner = null;

  /** @param {BoardView} view */
  constructor(view) {
    this.view = view;
    this.element.append(this.#words);
    this.#layOut();
  }

  /** @param {BoardView} view The same game, perhaps from another side or in another theme. */
  setView(view) {
    if (view.facing === this.view.facing && view.theme === this.view.theme) return;
    this.view = view;
    this.#position = undefined;
    this.#layOut();
  }

  #layOut() {
    const { geometry } = this.view;
    const button = { role: "button", tabindex: -1 };
    const stop = this.#spots.querySelector("[tabindex='0']");
    const hadFocus = stop !== null && stop === document.activeElement;
    this.cells.clear();
    for (const cell of geometry.cells) {
      const element = svg("polygon", { points: cell.corners, "data-cell": cell.name, ...button });
      this.cells.set(cell.name, { ...cell, element });
    }
    const camps = geometry.camps.flatMap((own, seat) =>
      own.map(([cx, cy]) => {
        const label = say("camp-of", { side: this.view.variant.seats[seat] });
        return svg("circle", {
          cx,
          cy,
          r: geometry.camp_radius + 12,
          "data-camp": seat,
          "aria-label": label,
          ...button,
        });
      }),
    );
    // The camps reach over the corner cells, which keep their whole area.
    fill(this.#spots, ...camps, ...[...this.cells.values()].map((cell) => cell.element));
    const [first] = this.cells.values();
    const { element: place } = this.cells.get(stop?.getAttribute("data-cell") ?? "") ?? first;
    place.setAttribute("tabindex", "0");
    if (hadFocus) place.focus({ preventScroll: true });
    for (const ink of /** @type {const} */ (["quiet", "capture", "advice"])) {
      this.element.style.setProperty(`--${ink}`, geometry[ink]);
    }
  }

  /** @param {Position} position Its pieces slide from where they were. */
  show(position) {
    if (position === this.#position && !this.#isAhead) return;
    const [before, last] = [this.pieces, this.#position];
    this.svg.classList.toggle("tiled", Object.keys(position.colours).length > 0);
    this.#draw(position.drawing);
    this.pieces = { ...position.pieces };
    if (last) this.#slideFrom(before);
    const isNewMove = last && position.line.length - last.line.length > (this.#isAhead ? 1 : 0);
    if (isNewMove) knock(Object.keys(this.pieces).length < Object.keys(before).length);
    this.#position = position;
    this.#isAhead = false;
    this.advise(null);
    this.#describe();
  }

  /** @param {Drawing} drawing */
  #draw({ svg: markup, view_box: box }) {
    this.element.style.setProperty("--shape", String(box[2] / box[3]));
    this.zoom.fit(box);
    draw(this.#scene, markup).querySelector(".ground")?.after(this.#tints);
  }

  /**
   * Shows pieces that may make no position.
   * @param {Drawing} drawing Its own pieces are taken off.
   * @param {[cell: string, kind: Kind][]} pieces
   */
  arrange(drawing, pieces) {
    this.#draw(drawing);
    for (const part of this.#scene.querySelectorAll("[data-on]")) part.remove();
    this.pieces = Object.fromEntries(pieces);
    const size = this.#room + this.view.geometry.side / 2;
    for (const [cell, { icon }] of pieces) {
      const [x, y] = this.centre(cell).map((middle) => middle - size / 2);
      const piece = draw(svg("svg", { x, y, width: size, height: size, viewBox: "0 0 100 100" }), icon);
      this.#scene.append(svg("g", { "data-on": cell }, piece));
    }
    this.#describe();
  }

  /** The radius of a circle that fills a cell. */
  get #room() {
    const { side, cells } = this.view.geometry;
    return side * (cells[0].corners.split(" ").length > 6 ? 0.43 : 0.3);
  }

  /** The whole position, for a screen reader. */
  #describe() {
    const army = (/** @type {string} */ title, /** @type {number} */ seat) => {
      const own = Object.entries(this.pieces).filter(([, piece]) => piece.seat === seat);
      const words = own.map(([cell, { name }]) => `${name} ${this.cells.get(cell)?.label}`).sort();
      return `${title}: ${words.join(", ") || say("nothing")}.`;
    };
    fill(this.#words, this.view.variant.seats.map(army).join(" "));
  }

  /** @param {Pieces} before */
  #slideFrom(before) {
    const key = (/** @type {Pieces[string] | undefined} */ piece) => piece && `${piece.seat} ${piece.name}`;
    const isChanged = (/** @type {string} */ cell) => key(before[cell]) !== key(this.pieces[cell]);
    const left = new Set(Object.keys(before).filter(isChanged));
    for (const to of Object.keys(this.pieces).filter(isChanged)) {
      const distance = (/** @type {string} */ from) => Math.hypot(...this.#offset(from, to));
      const alike = [...left].filter((from) => key(before[from]) === key(this.pieces[to]));
      const [from] = alike.sort((a, b) => distance(a) - distance(b));
      if (left.delete(from)) this.#slide(to, this.#offset(to, from), [0, 0]);
    }
  }

  /**
   * @param {string} cell
   * @param {Point} start
   * @param {Point} end
   */
  #slide(cell, start, end) {
    const frames = [start, end].map(([x, y]) => ({ transform: `translate(${x}px, ${y}px)` }));
    for (const part of this.partsOn(cell)) {
      this.#scene.append(part);
      part.style.transform = frames[1].transform;
      if (!isStill.matches) part.animate(frames, SLIDE);
    }
  }

  /**
   * Shows a move at once. The server's drawing follows, with whatever else the move does.
   * @param {Move} move
   * @param {boolean} wasDragged
   */
  anticipate({ from, to }, wasDragged) {
    this.#isAhead = true;
    knock(to !== null && to in this.pieces);
    if (!from || !to || !(from in this.pieces)) return;
    for (const taken of this.partsOn(to)) taken.remove();
    const end = this.#offset(from, to);
    this.#slide(from, wasDragged ? end : [0, 0], end);
    for (const part of this.partsOn(from)) part.dataset.on = to;
    if (this.cells.has(to)) this.pieces[to] = this.pieces[from];
    delete this.pieces[from];
  }

  get #mover() {
    return this.#planner ?? this.#position?.turn ?? 0;
  }

  /** @param {string} cell */
  partsOn(cell) {
    return [...this.#scene.querySelectorAll("g")].filter((part) => part.dataset.on === cell);
  }

  /**
   * @param {string} spot
   * @param {string} near The camp that is meant is the mover's nearest to this cell.
   * @returns {Point}
   */
  centre(spot, near = spot) {
    const [x, y] = this.cells.get(near)?.centre ?? [0, 0];
    const camps = [...(this.view.geometry.camps[this.#mover] ?? [])];
    return this.cells.get(spot)?.centre ?? camps.sort((a, b) => Math.abs(a[0] - x) - Math.abs(b[0] - x))[0] ?? [x, y];
  }

  /**
   * @param {string} from
   * @param {string} to
   * @returns {Point}
   */
  #offset(from, to) {
    const [start, end] = [this.centre(from), this.centre(to, from)];
    return [end[0] - start[0], end[1] - start[1]];
  }

  /** @param {EventTarget | null} target */
  spotOf(target) {
    const data =
      target instanceof Element &&
      /** @type {HTMLElement | null} */ (target.closest("[data-cell], [data-camp], [data-pile]"))?.dataset;
    if (!data) return null;
    return data.cell ?? data.pile ?? (data.camp === String(this.#mover) ? "camp" : null);
  }

  /**
   * @param {object} marks
   * @param {string | null} marks.selected
   * @param {Set<string | null>} marks.targets
   * @param {Set<string | null>} marks.movable
   * @param {(string | null)[]} marks.planned The spots of a move that is made ahead.
   * @param {number | null} marks.planner
   */
  mark({ selected, targets, movable, planned, planner }) {
    this.#planner = planner;
    this.svg.classList.toggle("ahead", planner !== null);
    const tint = (/** @type {string | null} */ spot, /** @type {string} */ style) => {
      const cell = this.cells.get(spot ?? "");
      return cell && svg("polygon", { class: style, points: cell.corners });
    };
    const taken = [...targets].filter((spot) => spot !== null && spot in this.pieces);
    fill(
      this.#tints,
      tint(selected, "selected"),
      ...planned.map((spot) => tint(spot, "planned")),
      ...taken.map((spot) => tint(spot, "taken")),
    );
    const { side, camps, cells } = this.view.geometry;
    const r = Math.min(side, 130) * (cells[0].corners.split(" ").length > 6 ? 0.16 : 0.13);
    const free = [...targets].filter((spot) => !taken.includes(spot));
    const points = free.flatMap((spot) => (spot === "camp" ? camps[this.#mover] : spot ? [this.centre(spot)] : []));
    fill(this.#dots, ...points.map(([cx, cy]) => svg("circle", { cx, cy, r })));
    for (const [name, { label, element }] of this.cells) {
      const piece = this.pieces[name];
      const side = piece && this.view.variant.seats[piece.seat];
      const occupant = piece ? say("occupant", { side, piece: piece.name }) : say("empty");
      const state = name === selected ? say("selected") : targets.has(name) && say("legal");
      const colour = this.#position?.colours[name];
      const parts = [label, occupant, colour && say("on-colour", { colour }), state];
      element.setAttribute("aria-label", parts.filter(Boolean).join(", "));
      element.classList.toggle("target", targets.has(name));
      element.classList.toggle("movable", movable.has(name));
    }
  }

  /** @param {Move | null} move Is pointed out with an arrow, or with a ring if it comes from no cell. */
  advise(move) {
    fill(this.#arrow);
    if (move?.to) fill(this.#arrow, this.#pointer(move.from ?? "", move.to, ""));
  }

  /** @param {Pointer[]} pointers */
  point(pointers) {
    fill(this.#pointers, ...pointers.map(({ pen, from, to }) => this.#pointer(from, to, pen)));
  }

  /**
   * @param {string} from
   * @param {string} to
   * @param {string} style
   */
  #pointer(from, to, style) {
    const [width, [x, y]] = [this.view.geometry.side / 7, this.centre(to, from)];
    if (from === to || !this.cells.has(from)) {
      return svg("circle", { class: style, cx: x, cy: y, r: this.#room, "stroke-width": width * 0.6 });
    }
    const [across, down] = this.#offset(from, to);
    const [length, head] = [Math.hypot(across, down), width * 2.2];
    const half = [
      [0, 0],
      [-head, head * 0.7],
      [-head, width / 2],
      [-length, width / 2],
    ];
    const points = [...half, ...half.map(([along, out]) => [along, -out]).reverse()].join(" ");
    const transform = `translate(${x} ${y}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`;
    return svg("polygon", { class: style, points, transform });
  }
}
