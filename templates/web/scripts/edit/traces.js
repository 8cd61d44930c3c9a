// The points that a pointer passes -> the hexes or hexsides of one stroke. None is skipped, however fast it moves.
import { apart, between } from "../shared/gestures.js";
import { placeOf } from "../shared/grid.js";

/** @typedef {import("../shared/gestures.js").Point} Point */
/** @typedef {import("../shared/grid.js").Grid} Grid */
/** @typedef {{to: (point: Point) => void, found: () => string[]}} Trace */

/**
 * @param {Grid} grid
 * @param {Point} start
 * @param {(point: Point) => void} visit
 */
function inSteps(grid, start, visit) {
  let last = start;
  visit(start);
  /** @param {Point} point */
  return (point) => {
    const steps = Math.ceil((8 * apart(last, point)) / grid.across);
    for (let step = 1; step <= steps; step++) visit(between(last, point, step / steps));
    last = point;
  };
}

/** @type {(grid: Grid, start: Point) => Trace} Every hex that it enters, and does not merely graze. */
export function brush(grid, start) {
  const hexes = new Set();
  const to = inSteps(grid, start, (point) => {
    const hex = grid.hexAt(point);
    if (hex && (point === start || apart(point, grid.center(hex)) < 0.45 * grid.across)) hexes.add(hex);
  });
  return { to, found: () => [...hexes] };
}

/** @type {(grid: Grid, start: Point) => Trace} The rows and columns between its first hex and its last. */
export function block(grid, start) {
  /** @type {number[][]} */
  let corners = [];
  const to = inSteps(grid, start, (point) => {
    const hex = grid.hexAt(point);
    if (hex) corners = [corners[0] ?? placeOf(hex), placeOf(hex)];
  });
  /** @param {string} hex */
  const isInside = (hex) => placeOf(hex).every((at, axis) => (at - corners[0][axis]) * (at - corners[1][axis]) <= 0);
  return { to, found: () => (corners.length ? grid.hexes.filter(isInside) : []) };
}

/** @type {(grid: Grid, start: Point) => Trace} Hexes in order. Going back takes steps off, and corners are cut. */
export function route(grid, start) {
  /** @type {string[]} */
  const hexes = [];
  /** @type {(hex: string, back: number) => boolean} */
  const touches = (hex, back) => hexes.length >= back && grid.neighbors(hex).includes(hexes[hexes.length - back]);
  // A hex whose middle was visited was meant, even in a sharp turn.
  const meant = new Set();
  const to = inSteps(grid, start, (point) => {
    const hex = grid.hexAt(point);
    if (!hex) return;
    if (hex === hexes.at(-2)) hexes.pop();
    else if (hex !== hexes.at(-1) && touches(hex, 2) && !meant.has(hexes.at(-1))) hexes[hexes.length - 1] = hex;
    else if (!hexes.length || touches(hex, 1)) hexes.push(hex);
    if (apart(point, grid.center(hex)) < 0.25 * grid.across) meant.add(hex);
  });
  return { to, found: () => [...hexes] };
}

/** @type {(grid: Grid, start: Point) => Trace} Hexsides from corner to corner. A click is the nearest one alone. */
export function hexsides(grid, start) {
  /** @type {{corner: Point, side?: string}[]} */
  const walked = [];
  /** @type {(a: Point, b: Point) => boolean} */
  const isSame = (a, b) => apart(a, b) < grid.across / 10;
  let tip = start;
  const to = inSteps(grid, start, (point) => {
    tip = point;
    const last = walked.at(-1);
    if (!last) {
      const hex = grid.hexAt(point);
      if (hex) walked.push({ corner: grid.corners(hex).sort((a, b) => apart(a, point) - apart(b, point))[0] });
      return;
    }
    const [next] = waysFrom(grid, last.corner).sort((a, b) => apart(a.corner, point) - apart(b.corner, point));
    if (!next || apart(next.corner, point) >= apart(last.corner, point)) return;
    if (walked.length > 1 && isSame(next.corner, walked[walked.length - 2].corner)) walked.pop();
    else walked.push(next);
  });
  /**
   * A stroke that starts or ends halfway along a hexside takes that in.
   * @type {(point: Point, at: number) => string | null}
   */
  function halfWalked(point, at) {
    const side = grid.sideAt(point, 0.12);
    const ends = side ? grid.ends(side) : [];
    const isHalfway = ends.every((end) => apart(end, point) > grid.across / 5);
    return isHalfway && ends.some((end) => isSame(end, walked[at].corner)) ? side : null;
  }
  function found() {
    const sides = walked.length > 1 ? [halfWalked(start, 0), ...walked.map(({ side }) => side), halfWalked(tip, walked.length - 1)] : [grid.sideAt(start), walked.length ? halfWalked(tip, 0) : null];
    return [...new Set(sides.flatMap((side) => side || []))];
  }
  return { to, found };
}

/**
 * The rim of the map is no hexside, so a way along it has an empty `side`.
 * @type {(grid: Grid, corner: Point) => {corner: Point, side: string}[]}
 */
function waysFrom(grid, corner) {
  const hexes = grid.hexesAround(corner);
  const length = grid.across / Math.sqrt(3);
  const ends = hexes.flatMap((hex) => grid.corners(hex)).filter((end) => Math.abs(apart(end, corner) - length) < length / 10);
  return ends.map((end) => {
    const [first, second] = grid.hexesAround(end).filter((hex) => hexes.includes(hex));
    return { corner: end, side: second ? grid.side(first, second) : "" };
  });
}

/**
 * The hexes that are like the first and join it, up to any of the `walls`.
 * @param {Grid} grid
 * @param {string} first
 * @param {(hex: string) => unknown} kindOf
 * @param {Set<string>} walls
 */
export function flood(grid, first, kindOf, walls) {
  const hexes = new Set([first]);
  for (const hex of hexes) {
    for (const other of grid.neighbors(hex)) {
      if (kindOf(other) === kindOf(first) && !walls.has(grid.side(hex, other))) hexes.add(other);
    }
  }
  return [...hexes];
}
