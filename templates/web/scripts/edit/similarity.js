// Two points and where they are to go -> the matrix that turns, scales and moves them there.

/** @typedef {import("../shared/gestures.js").Point} Point */

/** @type {(from: Point[], to: Point[]) => number[]} In the order of an SVG matrix. */
export function similarity([a, b], [c, d]) {
  const [x, y, u, v] = [b.x - a.x, b.y - a.y, d.x - c.x, d.y - c.y];
  const squared = x * x + y * y;
  const [cos, sin] = [(x * u + y * v) / squared, (x * v - y * u) / squared];
  return [cos, sin, -sin, cos, c.x - cos * a.x + sin * a.y, c.y - sin * a.x - cos * a.y];
}
