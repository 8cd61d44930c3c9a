// A hex board: the kit's drawn map, layers over it, and what the pointer or the keyboard is on.
// It knows no rule and asks no server for anything. Its looks are in board.css.j2.
import { make, shape } from "./dom.js";
import { followGestures, ZOOM_STEP } from "./gestures.js";
import { Grid, placeOf } from "./grid.js";
import { Viewport } from "./viewport.js";

/** @typedef {import("./gestures.js").Point} Point */
/**
 * A place on the board, in millimeters. `side` is the hexside that it is close to, if any.
 * @typedef {Point & {hex: string | null, side: string | null}} Spot
 */
/** @typedef {{move: (spot: Spot) => void, end: (spot: Spot) => void, cancel: () => void}} BoardDrag */

const NO_MAP = { size: [1, 1], across: 1, corners: [], hexes: [], omitted: [] };
const NEAR_A_SIDE = 0.12;
const PAN_STEP = 80;
/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Board {
  grid = new Grid(NO_MAP);
  /** @type {(spot: Spot | null) => void} The pointer or the keyboard's cursor has moved, or has left. */
  onPoint = () => {};
  /** @type {(spot: Spot, event: PointerEvent | KeyboardEvent) => void} A click, a tap, or Enter on the cursor. */
  onTap = () => {};
  /** @type {(spot: Spot, event: PointerEvent) => BoardDrag | null | undefined} With no drag, it is a tap or a pan. */
  onPress = () => null;
  /** Whether the plain arrow keys move a cursor from hex to hex. With Shift they always pan. */
  hasCursor = true;

  #picture = make("div", { className: "board-picture" });
  #layers = shape("svg", { class: "board-layers" });
  #cursorMark = shape("path", { class: "board-cursor" });
  /** @type {string | null} */
  #cursor = null;
  /** @type {unknown} */
  #wantedTiles;

  /** @param {HTMLElement} frame  The page gives it a size, and the board fills it. */
  constructor(frame) {
    const sheet = make("div", { className: "board-sheet" }, this.#picture, this.#layers);
    this.#layers.append(this.#cursorMark);
    frame.classList.add("board");
    frame.tabIndex = 0;
    frame.append(sheet);
    this.view = new Viewport(frame, sheet);
    followGestures(frame, {
      pan: (right, down) => this.view.pan(right, down),
      zoom: (factor, about) => this.view.zoom(factor, about),
      tap: (event) => this.onTap(this.spotAt(event), event),
      press: (event) => this.#press(event),
    });
    frame.addEventListener("pointermove", (event) => this.onPoint(this.spotAt(event)));
    frame.addEventListener("pointerleave", (event) => event.pointerType === "touch" || this.onPoint(null));
    frame.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** @param {import("./grid.js").Geometry} geometry */
  setGeometry(geometry) {
    this.grid = new Grid(geometry);
    this.#layers.setAttribute("viewBox", `0 0 ${geometry.size.join(" ")}`);
    this.view.setSize(geometry.size);
    this.#setCursor(null);
  }

  /** @param {string} address */
  setPicture(address) {
    return this.setTiles([{ address, box: [0, 0, ...this.grid.geometry.size] }]);
  }

  /**
   * A picture in parts, each over those before it, of which only the new are fetched.
   * The old one stays until all are ready, so nothing blinks.
   * False if a later picture has overtaken it.
   * @param {{address: string, box: number[]}[]} tiles
   */
  async setTiles(tiles) {
    this.#wantedTiles = tiles;
    const shown = new Map([...this.#picture.querySelectorAll("img")].map((image) => [image.getAttribute("src"), image]));
    const images = tiles.map(({ address }) => shown.get(address) ?? make("img", { alt: "", draggable: false, src: address }));
    await Promise.all(images.map((image) => image.isConnected || image.decode()));
    if (this.#wantedTiles !== tiles) return false;
    for (const image of shown.values()) if (!images.includes(image)) image.remove();
    const { size } = this.grid.geometry;
    images.forEach((image, index) => {
      const [left, top, width, height] = tiles[index].box.map((length, axis) => `${(100 * length) / size[axis % 2]}%`);
      Object.assign(image.style, { left, top, width, height, zIndex: index });
      if (!image.isConnected) this.#picture.append(image);
    });
    return true;
  }

  /**
   * An SVG group in millimeters, made when it is first asked for, above those made before it.
   * @param {string} name
   * @returns {SVGGElement}
   */
  layer(name) {
    return this.#layers.querySelector(`:scope > [data-layer="${name}"]`) ?? this.#layers.insertBefore(shape("g", { "data-layer": name }), this.#cursorMark);
  }

  /** @type {(inWindow: Point) => Spot} */
  spotAt(inWindow) {
    const point = this.view.toSheet(inWindow);
    return { ...point, hex: this.grid.hexAt(point), side: this.grid.sideAt(point, NEAR_A_SIDE) };
  }

  /** @param {string} hex */
  reveal(hex) {
    this.view.reveal(this.grid.center(hex), 1.5 * this.grid.across);
  }

  /** @type {(event: PointerEvent) => import("./gestures.js").Drag | null | undefined} */
  #press(event) {
    this.#setCursor(null);
    this.onPoint(this.spotAt(event));
    const drag = this.onPress(this.spotAt(event), event);
    return drag && { move: (at) => drag.move(this.spotAt(at)), end: (at) => drag.end(this.spotAt(at)), cancel: () => drag.cancel() };
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS[event.key];
    if (arrow && event.shiftKey) this.view.pan(-arrow[0] * PAN_STEP, -arrow[1] * PAN_STEP);
    else if (arrow && this.hasCursor) this.#moveCursor(arrow);
    else if (event.key === "Enter" && this.#cursor) this.onTap(this.#spotOn(this.#cursor), event);
    else if (event.key === "+" || event.key === "=") this.view.zoom(ZOOM_STEP);
    else if (event.key === "-") this.view.zoom(1 / ZOOM_STEP);
    else if (event.key === "0") this.view.fit();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  /**
   * To the next hex of its row or column, over any that are left out.
   * @param {number[]} arrow
   */
  #moveCursor([right, down]) {
    const { grid } = this;
    let next = grid.hexes[Math.floor(grid.hexes.length / 2)];
    if (this.#cursor) {
      const axis = right ? 1 : 0;
      const line = placeOf(this.#cursor)[axis];
      const hexes = grid.hexes.filter((hex) => placeOf(hex)[axis] === line);
      next = hexes[hexes.indexOf(this.#cursor) + right + down] ?? this.#cursor;
    }
    if (next) this.pointAt(next);
  }

  /**
   * Puts the keyboard's cursor there.
   * @param {string} hex
   */
  pointAt(hex) {
    this.#setCursor(hex);
    this.reveal(hex);
    this.onPoint(this.#spotOn(hex));
  }

  /** @param {string | null} hex */
  #setCursor(hex) {
    this.#cursor = hex;
    this.#cursorMark.setAttribute("d", hex ? this.grid.outline([hex]) : "");
  }

  /** @type {(hex: string) => Spot} */
  #spotOn(hex) {
    const { x, y } = this.grid.center(hex);
    return { x, y, hex, side: null };
  }
}
