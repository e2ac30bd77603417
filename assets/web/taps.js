// A button that goes when it is tapped leaves something else under the finger, which a second tap must not reach.

import { lastTap } from "./preferences.js";

/** Two taps this close, in time and in pixels, are one double tap. */
const DOUBLE_MS = 500;
const DOUBLE_PX = 32;

export function guardDoubleTaps() {
  /** @type {{at: number, x: number, y: number} | null} It is stored, since the button may have led to this page. */
  let last = JSON.parse(lastTap.get() ?? "null");
  /** @type {Element | null} */
  let button = null;
  /** @param {MouseEvent} event */
  const isStray = (event) =>
    last !== null &&
    Math.abs(Date.now() - last.at) < DOUBLE_MS &&
    Math.hypot(event.clientX - last.x, event.clientY - last.y) < DOUBLE_PX &&
    !(event.target instanceof Node && button?.contains(event.target));

  /** @param {MouseEvent} event */
  const guard = (event) => {
    // A click without a count comes from the keyboard.
    if (event.type === "click" && event.detail === 0) return;
    if (isStray(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click") {
      button = event.target instanceof Element ? event.target.closest("button, a") : null;
      last = button && { at: Date.now(), x: event.clientX, y: event.clientY };
      lastTap.set(JSON.stringify(last));
    }
  };
  addEventListener("pointerdown", guard, true);
  addEventListener("click", guard, true);
}
