import assert from "node:assert/strict";
import { test } from "node:test";
import { similarity } from "../../templates/web/scripts/edit/similarity.js";
import { block, brush, flood, hexsides, route } from "../../templates/web/scripts/edit/traces.js";
import { Grid, placeOf } from "../../templates/web/scripts/shared/grid.js";

// Five by five flat hexes, 10 across, with the even columns high.
const SIDE = 10 / Math.sqrt(3);
const numbers = [1, 2, 3, 4, 5];
const grid = new Grid({
  size: [8 * SIDE, 55],
  across: 10,
  corners: [[-0.5, -5], [0.5, -5], [1, 0], [0.5, 5], [-0.5, 5], [-1, 0]].map(([x, y]) => [x * SIDE, y]),
  hexes: numbers.flatMap((column) => numbers.map((row) => [`0${column}0${row}`, (1.5 * column - 0.5) * SIDE, 10 * row - (column % 2 ? 0 : 5)])),
  omitted: [],
});

function at(place) {
  const centers = place.split("/").map((hex) => grid.center(hex));
  const mean = (axis) => centers.reduce((sum, center) => sum + center[axis], 0) / centers.length;
  return { x: mean("x"), y: mean("y") };
}

function traced(tool, first, ...places) {
  const trace = tool(grid, at(first));
  for (const place of places) trace.to(at(place));
  return trace.found().join(" ");
}

test("a quick brush skips no hex", () => assert.equal(traced(brush, "0101", "0104"), "0101 0102 0103 0104"));

test("a block goes by its last corner", () => assert.equal(traced(block, "0303", "0505", "0202"), "0202 0203 0302 0303"));

test("going back takes steps off a route", () => assert.equal(traced(route, "0101", "0104", "0102", "0203"), "0101 0102 0203"));

test("a route keeps a sharp turn that was meant", () => assert.equal(traced(route, "0101", "0102", "0202"), "0101 0102 0202"));

test("a click takes one hexside", () => assert.equal(traced(hexsides, "0202/0302"), "0202/0302"));

test("a river runs from the hexside where it starts to the one where it ends", () => {
  assert.equal(traced(hexsides, "0202/0301", "0203/0303"), "0202/0301 0202/0302 0203/0302 0203/0303");
});

test("going back takes hexsides off", () => {
  assert.equal(traced(hexsides, "0202/0301", "0204/0304", "0202/0302"), "0202/0301 0202/0302");
});

test("a fill stops at a wall", () => {
  const walls = new Set(numbers.flatMap((row) => grid.neighbors(`010${row}`).filter((hex) => hex > "02").map((hex) => grid.side(`010${row}`, hex))));
  assert.deepEqual(flood(grid, "0103", (hex) => hex === "0105", walls).sort(), ["0101", "0102", "0103", "0104"]);
});

test("lettered columns go on past Z", () => assert.deepEqual(["0110", "A10", "AB3"].map(placeOf), [[1, 10], [1, 10], [28, 3]]));

test("two points give a turn, a scale and a move", () => {
  const matrix = similarity([{ x: 1, y: 1 }, { x: 2, y: 1 }], [{ x: 5, y: 5 }, { x: 5, y: 7 }]);
  assert.deepEqual(matrix, [0, 2, -2, 0, 7, 3]);
});
