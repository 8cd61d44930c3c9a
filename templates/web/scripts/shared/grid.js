// A map's geometry -> which hex or hexside is where. It knows no rule. Lengths are in millimeters of the printed map.
import { apart, between } from "./gestures.js";

/** @typedef {import("./gestures.js").Point} Point */
/**
 * What `geometry` in workflows/web_board.py gives. `hexes` go column by column, and `corners` are from a hex's middle.
 * @typedef {object} Geometry
 * @property {number[]} size
 * @property {number} across  The width of a hex across its flats.
 * @property {number[][]} corners
 * @property {[string, number, number][]} hexes
 * @property {[string, number, number][]} omitted
 */

export class Grid {
  /** @type {Map<string, Point & {order: number}>} */
  #centers = new Map();
  /** @type {Map<string, string[]>} The hexes by squares one hex wide, so that a large map is no slower to search. */
  #squares = new Map();

  /** @param {Geometry} geometry */
  constructor(geometry) {
    this.geometry = geometry;
    this.across = geometry.across;
    this.hexes = geometry.hexes.map(([name]) => name);
    geometry.hexes.forEach(([name, x, y], order) => {
      this.#centers.set(name, { x, y, order });
      const square = this.#square({ x, y }, 0, 0);
      this.#squares.set(square, [...(this.#squares.get(square) ?? []), name]);
    });
  }

  /** @param {string} hex */
  has(hex) {
    return this.#centers.has(hex);
  }

  /** @param {string} hex */
  center(hex) {
    const center = this.#centers.get(hex);
    if (!center) throw new Error(`the map has no hex ${hex}`);
    return center;
  }

  /**
   * Clockwise.
   * @param {string} hex
   * @returns {Point[]}
   */
  corners(hex, scale = 1) {
    const { x, y } = this.center(hex);
    return this.geometry.corners.map(([right, down]) => ({ x: x + right * scale, y: y + down * scale }));
  }

  /**
   * As the data of an SVG path.
   * @param {Iterable<string>} hexes
   */
  outline(hexes, scale = 1) {
    return [...hexes].map((hex) => `${pathThrough(this.corners(hex, scale))}Z`).join("");
  }

  /** @param {string} hex */
  neighbors(hex) {
    const center = this.center(hex);
    return this.#near(center).filter((other) => other !== hex && apart(center, this.center(other)) < 1.1 * this.across);
  }

  /**
   * The three that meet at a corner, or fewer at the rim.
   * @param {Point} corner
   */
  hexesAround(corner) {
    return this.#near(corner).filter((hex) => apart(corner, this.center(hex)) < 0.7 * this.across);
  }

  /**
   * Null off the map.
   * @param {Point} point
   */
  hexAt(point) {
    const [nearest] = this.#near(point);
    if (!nearest) return null;
    const corners = this.corners(nearest, 1.001);
    const isInside = corners.every((a, index) => {
      const b = corners[(index + 1) % 6];
      return (b.x - a.x) * (point.y - a.y) >= (b.y - a.y) * (point.x - a.x);
    });
    return isInside ? nearest : null;
  }

  /**
   * The nearest hexside that has a hex on both sides, such as "0102/0203", if that is within `reach`, in hexes.
   * @param {Point} point
   */
  sideAt(point, reach = 0.5) {
    const [first, second] = this.#near(point);
    if (!second || first !== this.hexAt(point) || !this.neighbors(first).includes(second)) return null;
    const [near, far] = [first, second].map((hex) => apart(point, this.center(hex)) / this.across);
    return (far ** 2 - near ** 2) / 2 <= reach ? this.side(first, second) : null;
  }

  /** @type {(first: string, second: string) => string} */
  side(first, second) {
    return this.center(first).order < this.center(second).order ? `${first}/${second}` : `${second}/${first}`;
  }

  /**
   * The two corners that a hexside runs between.
   * @param {string} side
   */
  ends(side) {
    const [first, second] = side.split("/");
    const middle = between(this.center(first), this.center(second));
    return this.corners(first).filter((corner) => apart(corner, middle) < this.across / 3);
  }

  /**
   * Nearest first.
   * @param {Point} point
   */
  #near(point) {
    const steps = [-2, -1, 0, 1, 2];
    const hexes = steps.flatMap((right) => steps.flatMap((down) => this.#squares.get(this.#square(point, right, down)) ?? []));
    return hexes.sort((a, b) => apart(point, this.center(a)) - apart(point, this.center(b)));
  }

  /** @type {(point: Point, right: number, down: number) => string} */
  #square({ x, y }, right, down) {
    return `${Math.floor(x / this.across) + right} ${Math.floor(y / this.across) + down}`;
  }
}

/** @type {(hex: string) => number[]} The numbers of its column and its row: 1 and 10, for 0110 or A10. */
export function placeOf(hex) {
  const letters = hex.match(/^[A-Z]+/)?.[0];
  if (!letters) return [Number(hex.slice(0, 2)), Number(hex.slice(2))];
  return [[...letters].reduce((column, letter) => 26 * column + parseInt(letter, 36) - 9, 0), Number(hex.slice(letters.length))];
}

/** @type {(points: Point[]) => string} */
export const pathThrough = (points) => `M${points.map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`).join("L")}`;
