// Shows part of a large sheet in a frame, and zooms and pans it. The sheet is measured in millimeters.
import { clamp } from "./dom.js";

/** @typedef {import("./gestures.js").Point} Point */

const MOST_PIXELS_PER_MM = 14;
// In pixels: the gap around a sheet that fits, and how much of a sheet always stays in the frame.
const GAP = 8;
const KEPT = 80;
const SETTLE_MS = 160;

export class Viewport {
  /** Pixels to a millimeter. */
  scale = 1;
  #corner = { x: 0, y: 0 };
  #size = [1, 1];
  #laidOutScale = 1;
  #isFitted = true;
  #timer = 0;
  #frameWidth = 0;
  #frame;
  #sheet;

  /**
   * @param {HTMLElement} frame
   * @param {HTMLElement} sheet
   */
  constructor(frame, sheet) {
    this.#frame = frame;
    this.#sheet = sheet;
    new ResizeObserver(() => this.#followFrame()).observe(frame);
  }

  /** @param {number[]} size */
  setSize(size) {
    if (String(size) === String(this.#size)) return;
    this.#size = size;
    this.fit();
  }

  fit() {
    const [width, height] = this.#size;
    this.scale = this.#scaleThatFits();
    this.#corner = { x: (this.#frame.clientWidth - width * this.scale) / 2, y: (this.#frame.clientHeight - height * this.scale) / 2 };
    this.#isFitted = true;
    this.#frameWidth = this.#frame.clientWidth;
    this.#layOut();
  }

  /**
   * @param {number} factor
   * @param {Point} [about]  The place in the window that stays where it is. Left out, it is the frame's middle.
   */
  zoom(factor, about) {
    const frame = this.#frame.getBoundingClientRect();
    const [x, y] = about ? [about.x - frame.x, about.y - frame.y] : [frame.width / 2, frame.height / 2];
    const fits = this.#scaleThatFits();
    const growth = clamp(this.scale * factor, fits / 2, Math.max(MOST_PIXELS_PER_MM, fits)) / this.scale;
    this.scale *= growth;
    this.pan((this.#corner.x - x) * (growth - 1), (this.#corner.y - y) * (growth - 1));
    // Stretching what is already drawn is quick. It is drawn sharp again once the zoom rests.
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#layOut(), SETTLE_MS);
  }

  /** @type {(right: number, down: number) => void} */
  pan(right, down) {
    this.#corner = { x: this.#corner.x + right, y: this.#corner.y + down };
    this.#isFitted = false;
    this.#show();
  }

  /**
   * Pans as little as will show this point, with so many millimeters around it.
   * @param {Point} point
   */
  reveal(point, room = 0) {
    /** @type {(corner: number, along: number, whole: number, length: number) => number} */
    const shift = (corner, along, whole, length) => {
      // There is nothing to show beyond the sheet's edge.
      const [before, after] = [along, whole - along].map((left) => Math.min(Math.min(room, left) * this.scale, length / 2));
      const at = corner + along * this.scale;
      return clamp(at, before, length - after) - at;
    };
    const right = shift(this.#corner.x, point.x, this.#size[0], this.#frame.clientWidth);
    const down = shift(this.#corner.y, point.y, this.#size[1], this.#frame.clientHeight);
    if (!this.#isFitted && (right || down)) this.pan(right, down);
  }

  /** @type {(inWindow: Point) => Point} */
  toSheet({ x, y }) {
    const frame = this.#frame.getBoundingClientRect();
    return { x: (x - frame.x - this.#corner.x) / this.scale, y: (y - frame.y - this.#corner.y) / this.scale };
  }

  /** @type {(onSheet: Point) => Point} */
  toWindow({ x, y }) {
    const frame = this.#frame.getBoundingClientRect();
    return { x: frame.x + this.#corner.x + x * this.scale, y: frame.y + this.#corner.y + y * this.scale };
  }

  /** When a panel opens beside it, what was in the middle stays there. */
  #followFrame() {
    const growth = this.#frame.clientWidth - this.#frameWidth;
    if (this.#isFitted) this.fit();
    else this.pan(growth / 2, 0);
    this.#frameWidth += growth;
  }

  #scaleThatFits() {
    const [width, height] = [this.#frame.clientWidth, this.#frame.clientHeight].map((side) => Math.max(side - 2 * GAP, 1));
    return Math.min(width / this.#size[0], height / this.#size[1]);
  }

  #layOut() {
    this.#laidOutScale = this.scale;
    const [width, height] = this.#size.map((length) => `${length * this.scale}px`);
    Object.assign(this.#sheet.style, { width, height });
    this.#show();
  }

  #show() {
    const [width, height] = this.#size.map((length) => length * this.scale);
    if (!this.#isFitted) {
      this.#corner.x = clamp(this.#corner.x, KEPT - width, this.#frame.clientWidth - KEPT);
      this.#corner.y = clamp(this.#corner.y, KEPT - height, this.#frame.clientHeight - KEPT);
    }
    const { x, y } = this.#corner;
    this.#sheet.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px) scale(${this.scale / this.#laidOutScale})`;
  }
}
