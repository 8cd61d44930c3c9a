// Presses on the board -> strokes of the chosen ink, which show at once and stay until the real drawing has come.
import { $, shape } from "../shared/dom.js";
import { pathThrough } from "../shared/grid.js";
import { board, session, stroke } from "./session.js";
import * as traces from "./traces.js";

/** @typedef {import("../shared/board.js").Spot} Spot */
/** @typedef {import("./state.js").Ink} Ink */

/** @type {HTMLInputElement} */
const eraser = $("#erase");
export const tool = () => /** @type {HTMLInputElement} */ ($("[name=tool]:checked")).value;
/** @param {{altKey: boolean}} [event] */
export const isErasing = (event) => eraser.checked || Boolean(event?.altKey);
/** @param {Ink} ink */
export const isLine = ({ kind }) => kind === "hexsides" || kind === "routes";
const gridFor = (ink = session.ink) => (ink.kind === "omit" ? session.block : board.grid);

/** @type {(ink: Ink, found: string[]) => string} */
export function pathOf(ink, found) {
  const grid = gridFor(ink);
  if (ink.kind === "hexsides") return found.map((side) => pathThrough(grid.ends(side))).join("");
  if (ink.kind !== "routes") return grid.outline(found);
  return found.length ? `${pathThrough(found.map((hex) => grid.center(hex)))}h0` : "";
}

/** @type {(ink: Ink, found: string[], erase: boolean, share: boolean) => object} */
function keysOf({ kind, id, name }, found, erase, share) {
  if (kind === "hexsides") return { do: "line", terrain: id, sides: found.map((side) => side.split("/")), erase };
  if (kind === "routes") return { do: "route", terrain: id, hexes: found, erase };
  if (kind === "zone") return { do: "zone", zone: id, name, hexes: found, erase };
  if (kind === "omit") return { do: "omit", hexes: found, erase };
  return { do: "paint", terrain: (!erase && id) || null, hexes: found, share: share && !erase && Boolean(id) };
}

/** @type {(first: string) => string[]} A river or a ridge holds it back. */
function filled(first) {
  const { ink, map } = session;
  const zone = map?.zones.find(({ id }) => id === ink.id);
  const kinds = ink.kind === "zone" ? [zone?.hexes] : Object.values(map?.hexes ?? {});
  const sets = (ink.kind === "omit" ? [...kinds, board.grid.hexes] : kinds).map((hexes) => new Set(hexes));
  const walls = new Set(Object.values(map?.hexsides ?? {}).flat());
  return traces.flood(gridFor(), first, (hex) => String(sets.map((hexes) => hexes.has(hex))), walls);
}

/** @type {(start: Spot) => import("./traces.js").Trace} */
function traceFrom(start) {
  const [{ kind }, grid] = [session.ink, gridFor()];
  if (kind === "hexsides") return traces.hexsides(grid, start);
  if (kind === "routes") return traces.route(grid, start);
  if (tool() !== "fill") return (tool() === "block" ? traces.block : traces.brush)(grid, start);
  const first = grid.hexAt(start);
  const hexes = first ? filled(first) : [];
  return { to() {}, found: () => hexes };
}

/** @type {(trace: import("./traces.js").Trace, event: PointerEvent | KeyboardEvent) => import("../shared/board.js").BoardDrag} */
function shown(trace, event) {
  const [ink, erase] = [session.ink, isErasing(event)];
  const wet = shape("path", { class: `wet ${isLine(ink) ? "line" : "area"} ${erase ? "erased" : ""}`, color: ink.color, "stroke-width": board.grid.across / 7 });
  const show = () => wet.setAttribute("d", pathOf(ink, trace.found()));
  board.layer("strokes").append(wet);
  show();
  return {
    move(spot) {
      trace.to(spot);
      show();
    },
    async end() {
      if (trace.found().length) await stroke(keysOf(ink, trace.found(), erase, event.shiftKey));
      wet.remove();
    },
    cancel: () => wet.remove(),
  };
}

/** @type {(start: Spot, event: PointerEvent) => import("../shared/board.js").BoardDrag} */
export const startStroke = (start, event) => shown(traceFrom(start), event);

/** @type {Spot | null} Where Enter was last pressed, for what takes two hexes. */
let anchor = null;

/** @type {(spot: Spot, event: KeyboardEvent) => void} */
export function strokeByKey(spot, event) {
  const [from, { kind }] = [anchor, session.ink];
  const takesTwo = isLine(session.ink) || tool() === "block";
  anchor = takesTwo ? spot : null;
  if (!takesTwo) return shown(traceFrom(spot), event).end(spot);
  if (!from?.hex || !spot.hex || !board.grid.has(from.hex)) return;
  if (isLine(session.ink) && !board.grid.neighbors(spot.hex).includes(from.hex)) return;
  const side = board.grid.side(from.hex, spot.hex);
  const drag = shown(kind === "hexsides" ? { to() {}, found: () => [side] } : traceFrom(from), event);
  if (kind !== "routes") anchor = null;
  drag.move(spot);
  drag.end(spot);
}
