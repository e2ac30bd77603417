// Fingers, the mouse and the keyboard on a board: taps, drags, pinches, and going from cell to cell.

import { svg } from "./dom.js";

/** @import {Board} from "./board.js" */
/** @import {MoveInput} from "./input.js" */

/** A finger that moves less than this, in pixels, is tapping. */
const SLACK = 8;

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @typedef {object} Press
 * @property {PointerEvent} start
 * @property {string | null} spot
 * @property {boolean} holdsPiece
 * @property {boolean} wasSelected
 * @property {boolean} hasMoved
 * @property {SVGElement} [ghost] The piece under the finger.
 */

/**
 * @param {HTMLElement} area Holds the board and the hands.
 * @param {Board} board
 * @param {Pick<MoveInput, "selected" | "canPick" | "isTarget" | "select" | "cancel" | "tap" | "drop">} input
 */
export function listen(area, board, input) {
  /** @type {Press | null} */
  let press = null;
  /** @type {Map<number, PointerEvent>} */
  const fingers = new Map();
  let releasedAt = -Infinity;
  const spotUnder = (/** @type {PointerEvent} */ event) => document.elementFromPoint(event.clientX, event.clientY);

  const letGo = () => {
    press?.ghost?.remove();
    for (const marked of area.querySelectorAll(".lifted, .under")) marked.classList.remove("lifted", "under");
    press = null;
  };

  area.addEventListener("pointerdown", (event) => {
    const spot = board.spotOf(event.target);
    if (!spot && !board.svg.contains(/** @type {Node} */ (event.target))) return;
    letGo();
    if (event.button !== 0) return input.cancel();
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, event);
    if (fingers.size > 1) return input.select(null);
    const holdsPiece = spot !== null && input.canPick(spot) && !input.isTarget(spot);
    press = { start: event, spot, holdsPiece, wasSelected: spot === input.selected, hasMoved: false };
    if (holdsPiece) input.select(spot);
  });

  addEventListener("pointermove", (event) => {
    const last = fingers.get(event.pointerId);
    if (!last) return;
    fingers.set(event.pointerId, event);
    const other = [...fingers.values()].find((finger) => finger !== event);
    const step = [event.clientX - last.clientX, event.clientY - last.clientY];
    if (other) {
      board.zoom.by(distance(event, other) / Math.max(1, distance(last, other)), other.clientX, other.clientY);
      board.zoom.pan(step[0] / 2, step[1] / 2);
    }
    if (!press) return;
    press.hasMoved ||= distance(event, press.start) > SLACK;
    if (!press.hasMoved) return;
    if (!press.holdsPiece || !press.spot) return board.zoom.pan(...step);
    press.ghost ??= document.body.appendChild(ghostOf(board, press.spot, press.start));
    press.ghost.style.translate = `${event.clientX}px ${event.clientY}px`;
    for (const part of board.partsOn(press.spot)) part.classList.add("lifted");
    area.querySelector(".under")?.classList.remove("under");
    spotUnder(event)?.closest(".target")?.classList.add("under");
  });

  addEventListener("pointerup", (event) => {
    if (!fingers.delete(event.pointerId)) return;
    const ended = press;
    releasedAt = event.timeStamp;
    letGo();
    if (!ended) return;
    if (ended.holdsPiece && ended.hasMoved) input.drop(board.spotOf(spotUnder(event)));
    else if (!ended.hasMoved && (!ended.holdsPiece || ended.wasSelected)) input.tap(ended.spot);
  });

  addEventListener("pointercancel", (event) => {
    fingers.delete(event.pointerId);
    letGo();
  });

  // A screen reader, or Enter on a pile, clicks with no pointer.
  area.addEventListener("click", (event) => {
    const spot = board.spotOf(event.target);
    if (spot && event.timeStamp - releasedAt > 100) input.tap(spot);
    releasedAt = -Infinity;
  });

  // The focus stays where it was, so that the arrows go on stepping through the moves.
  board.svg.addEventListener("mousedown", (event) => event.preventDefault());
  // The click that follows a tap would land on whatever the tap has opened.
  board.svg.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  board.svg.addEventListener("contextmenu", (event) => event.preventDefault());

  // Tab comes back to the cell that last had the focus.
  board.element.addEventListener("focusin", ({ target }) => {
    if (!(target instanceof SVGElement)) return;
    for (const spot of board.svg.querySelectorAll("[tabindex]"))
      spot.setAttribute("tabindex", spot === target ? "0" : "-1");
  });
  board.svg.addEventListener("keydown", (event) => {
    const here = /** @type {SVGElement} */ (event.target);
    if (event.key === "Enter" || event.key === " ") input.tap(board.spotOf(here));
    else if (event.key in ARROWS) focusNext(board, here, ARROWS[event.key]);
    else return;
    event.preventDefault();
    event.stopPropagation();
  });
}

/**
 * @param {PointerEvent} a
 * @param {PointerEvent} b
 */
function distance(a, b) {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}

/**
 * A copy of a piece, to carry across the whole page. Under a finger it is larger, so that it can still be seen.
 * @param {Board} board
 * @param {string} spot
 * @param {PointerEvent} start
 */
function ghostOf(board, spot, start) {
  const { side } = board.view.geometry;
  const [x, y] = board.centre(spot);
  const ghost = board.cells.has(spot)
    ? svg(
        "svg",
        { viewBox: [x - side / 2, y - side / 2, side, side].join(" ") },
        ...board.partsOn(spot).map((part) => part.cloneNode(true)),
      )
    : /** @type {SVGElement} */ (
        /** @type {Element} */ (start.target).closest("[data-pile]")?.querySelector("svg")?.cloneNode(true)
      );
  const size = side * (board.svg.getScreenCTM()?.a ?? 1) * (start.pointerType === "touch" ? 1.7 : 1.1);
  ghost.setAttribute("class", "drawing ghost");
  ghost.style.setProperty("--size", `${size}px`);
  return ghost;
}

/**
 * Moves the focus to the nearest cell or camp in a direction.
 * @param {Board} board
 * @param {SVGElement} here
 * @param {[number, number]} direction
 */
function focusNext(board, here, [across, down]) {
  const middle = (/** @type {Element} */ element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const [x, y] = middle(here);
  const cost = (/** @type {Element} */ element) => {
    const [dx, dy] = middle(element).map((part, axis) => part - [x, y][axis]);
    const [ahead, aside] = [dx * across + dy * down, Math.abs(dx * down - dy * across)];
    return ahead > 2 && aside < 1.2 * ahead ? ahead + 3 * aside : Infinity;
  };
  const spots = /** @type {SVGElement[]} */ ([...board.svg.querySelectorAll("[tabindex]")]);
  const next = spots.reduce((best, spot) => (cost(spot) < cost(best) ? spot : best), here);
  next.focus({ preventScroll: true });
  board.zoom.reveal(next);
}
