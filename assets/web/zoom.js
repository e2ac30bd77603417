// Zooming and panning a board, by changing the part of its drawing that is in view.

const MOST = 4;
const STEP = 1.8;

export class Zoom {
  #svg;
  /** The whole drawing. */
  #box = [0, 0, 1, 1];
  #scale = 1;
  /** The corner of the part in view, as shares of the whole. */
  #corner = [0, 0];

  /** @param {SVGSVGElement} svg */
  constructor(svg) {
    this.#svg = svg;
    // A touchpad reports a pinch as the wheel with Control.
    const onWheel = (/** @type {WheelEvent} */ event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.by(Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 100), event.clientX, event.clientY);
    };
    svg.addEventListener("wheel", onWheel, { passive: false });
  }

  /** @param {number[]} box */
  fit(box) {
    this.#box = box;
    this.#apply();
  }

  /** Goes in on the viewer's own side, or back out. */
  toggle() {
    const { x, width, bottom } = this.#svg.getBoundingClientRect();
    this.by(this.#scale > 1 ? 0 : STEP, x + width / 2, bottom);
  }

  /**
   * Zooms about a point of the screen.
   * @param {number} factor
   * @param {number} x
   * @param {number} y
   */
  by(factor, x, y) {
    const frame = this.#svg.getBoundingClientRect();
    const scale = Math.max(1, Math.min(MOST, this.#scale * factor));
    const shares = [(x - frame.x) / frame.width, (y - frame.y) / frame.height];
    this.#corner = this.#corner.map((part, axis) => part + shares[axis] * (1 / this.#scale - 1 / scale));
    this.#scale = scale;
    this.#apply();
  }

  /** @param {number[]} pixels Across, and down. */
  pan(...pixels) {
    const { width, height } = this.#svg.getBoundingClientRect();
    this.#corner = this.#corner.map((part, axis) => part - pixels[axis] / [width, height][axis] / this.#scale);
    this.#apply();
  }

  /** @param {Element} cell Is brought into view. */
  reveal(cell) {
    const [frame, at] = [this.#svg.getBoundingClientRect(), cell.getBoundingClientRect()];
    const across = Math.max(0, frame.left - at.left) - Math.max(0, at.right - frame.right);
    this.pan(across, Math.max(0, frame.top - at.top) - Math.max(0, at.bottom - frame.bottom));
  }

  #apply() {
    const [x, y, width, height] = this.#box;
    this.#corner = this.#corner.map((part) => Math.max(0, Math.min(1 - 1 / this.#scale, part)));
    const view = [x + this.#corner[0] * width, y + this.#corner[1] * height, width / this.#scale, height / this.#scale];
    this.#svg.setAttribute("viewBox", view.join(" "));
    this.#svg.classList.toggle("zoomed", this.#scale > 1);
  }
}
