// Making elements. People's text only ever becomes a text node.

/** @import {Drawing} from "./types.js" */
/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes A function listens for the event of its name, and false leaves an attribute out.
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value === true) element.setAttribute(name, "");
    else if (value || value === 0 || value === "") element.setAttribute(name, String(value));
  }
  return fill(element, ...children);
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replaces an element's children.
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
  return element;
}

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * Fills an element only if its data has changed, so that a button is not replaced under a finger or the focus.
 * @param {Element} element
 * @param {unknown} data
 * @param {() => Child[]} children
 */
export function refresh(element, data, children) {
  const key = JSON.stringify(data);
  if (shown.get(element) !== key) fill(element, ...children());
  shown.set(element, key);
}

const unchanged = { createHTML: (/** @type {string} */ markup) => markup };
// The content security policy lets markup in through this one door.
const policy = /** @type {any} */ (window).trustedTypes?.createPolicy("drawing", unchanged) ?? unchanged;

/**
 * @template {SVGElement} E
 * @param {E} element
 * @param {string} markup SVG that the server has drawn.
 */
export function draw(element, markup) {
  element.innerHTML = policy.createHTML(markup);
  return element;
}

/**
 * @param {Drawing} drawing
 * @param {string | null} [alt]
 */
export function picture(drawing, alt) {
  const meaning = alt ? { role: "img", "aria-label": alt } : { "aria-hidden": "true" };
  return draw(svg("svg", { class: "drawing", viewBox: drawing.view_box.join(" "), ...meaning }), drawing.svg);
}

/** @param {string} markup */
export function piecePicture(markup) {
  return picture({ svg: markup, view_box: [0, 0, 100, 100] });
}
