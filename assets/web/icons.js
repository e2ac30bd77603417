// The icons, as strokes in a box of 24 by 24, and the buttons that carry them.

import { html, svg } from "./dom.js";

const STROKES = {
  first: "M6 5v14M18 5l-7 7 7 7",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  last: "M18 5v14M6 5l7 7-7 7",
  up: "M6 13l6-6 6 6M6 19l6-6 6 6",
  games: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  zoom: "M4 11a7 7 0 1 0 14 0 7 7 0 1 0-14 0M16 16l5 5M8 11h6M11 8v6",
  settings: "M4 7h9M19 7h1M4 17h1M11 17h9M13 7a3 3 0 1 0 6 0 3 3 0 1 0-6 0M5 17a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  undo: "M9 4L4 9l5 5M4 9h10a6 6 0 0 1 0 12h-3",
  draw: "M5 9h14M5 15h14",
  resign: "M5 21V4M5 4h13l-3 4.5 3 4.5H5",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  time: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M12 7v5l3 2",
  rules: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  study: "M6 3v18M6 15c0-6 12-2 12-8V3M3 6l3-3 3 3M15 6l3-3 3 3",
  review: "M3 4v16h18M7 14l4-5 4 3 5-7",
  puzzle: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0M12 12h.01",
  play: "M7 4l13 8-13 8z",
  share: "M12 4v11M7 10l5 5 5-5M4 20h16",
  file: "M12 16V5M7 10l5-5 5 5M4 20h16",
  note: "M4 5h16v11H10l-4 4v-4H4z",
  pen: "M5 19L19 5M10 5h9v9",
  library: "M5 4v16M10 4v16M14 5l5 15",
  more: "M4 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0M11 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0M18 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0",
  open: "M14 4h6v6M20 4l-9 9M18 14v6H4V6h6",
  close: "M6 6l12 12M18 6L6 18",
};

/** @typedef {keyof typeof STROKES} Icon */

/** @param {Icon} name */
export function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: STROKES[name] }));
}

/**
 * A button that shows only its icon.
 * @param {Icon} name
 * @param {string} label
 * @param {() => unknown} click
 */
export function iconButton(name, label, click) {
  return html("button", { type: "button", class: "bare", title: label, "aria-label": label, click }, icon(name));
}

/**
 * A link or a button, with a word beside its icon.
 * @param {Icon} name
 * @param {string} label
 * @param {string | (() => unknown)} action
 * @param {string} [style]
 */
export function control(name, label, action, style = "") {
  const children = [icon(name), html("span", {}, label)];
  return typeof action === "string"
    ? html("a", { class: `button ${style}`, href: action }, ...children)
    : html("button", { type: "button", class: `button ${style}`, click: action }, ...children);
}
