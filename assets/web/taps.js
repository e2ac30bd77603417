// A button that goes when it is tapped leaves something else under the finger, which a second tap must not reach.

/** Two taps this close, in time and in pixels, are one double tap. */
const DOUBLE_MS = 500;
const DOUBLE_PX = 32;

export function guardDoubleTaps() {
  /** @type {{button: Element, event: MouseEvent} | null} */
  let last = null;

  /** @param {MouseEvent} event */
  const isStray = (event) =>
    last !== null &&
    event.timeStamp - last.event.timeStamp < DOUBLE_MS &&
    Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY) < DOUBLE_PX &&
    !(event.target instanceof Node && last.button.contains(event.target));

  /** @param {MouseEvent} event */
  const guard = (event) => {
    // A click without a count comes from the keyboard.
    if (event.type === "click" && event.detail === 0) return;
    if (isStray(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click") {
      const button = event.target instanceof Element ? event.target.closest("button") : null;
      last = button && { button, event };
    }
  };
  addEventListener("pointerdown", guard, true);
  addEventListener("click", guard, true);
}
