// A scan under the grid, lined up by two hexes. Its matrix leads to hexes, so it holds at any size of counter.
import { $, shape } from "../shared/dom.js";
import { apart } from "../shared/gestures.js";
import { ask, board, changed, fill, session, tell } from "./session.js";
import { similarity } from "./similarity.js";

/** @typedef {import("../shared/gestures.js").Point} Point */

const LARGEST_FILE = 20_000_000;
/** @type {HTMLInputElement[]} */
const [chooser, strength, hexField] = [$("#scan-file"), $("#scan-strength"), $("#scan-hex")];
/** @type {{onScan: Point, hex: string}[] | null} The hexes that have been pointed out, while it is being lined up. */
let marks = null;

export const isLiningUp = () => marks !== null;

/** @param {import("./state.js").Scan} scan */
function placement({ matrix, size: [width, height] }) {
  const { size, across } = board.grid.geometry;
  if (matrix && !marks) return new DOMMatrix().scale(across).multiply(new DOMMatrix(matrix));
  const scale = Math.min(size[0] / width, size[1] / height);
  return new DOMMatrix().translate((size[0] - width * scale) / 2, (size[1] - height * scale) / 2).scale(scale);
}

function startLiningUp() {
  marks = [];
  hexField.value = board.grid.hexes[0];
  board.view.fit();
  changed();
}

export function stopLiningUp() {
  marks = null;
  changed();
}

/** @param {Point} point */
export function markScan(point) {
  const [scan, hex] = [session.map?.scan, hexField.value.trim().toUpperCase()];
  if (!marks || !scan) return;
  const onScan = new DOMPoint(point.x, point.y).matrixTransform(placement(scan).inverse());
  if (!session.block.has(hex)) return tell(`This map has no hex ${hex}.`);
  if (marks.some((mark) => mark.hex === hex || apart(mark.onScan, onScan) < 5)) return tell("Pick a second hex, far from the first.");
  tell("");
  marks.push({ onScan, hex });
  hexField.value = board.grid.hexes.at(-1) ?? "";
  if (marks.length < 2) return changed();
  const { across } = board.grid;
  const centers = marks.map((mark) => session.block.center(mark.hex)).map(({ x, y }) => ({ x: x / across, y: y / across }));
  scan.matrix = similarity(marks.map((mark) => mark.onScan), centers);
  stopLiningUp();
  board.view.fit();
  ask("line-up-scan", scan.matrix);
}

export function showScan() {
  const { map } = session;
  const scan = map?.scan;
  if (!scan) marks = null;
  $("#scan-tools").hidden = !scan;
  $("#lining-up").hidden = !marks;
  $("#scan-step").textContent = marks?.length ? "2" : "1";
  document.body.classList.toggle("lining-up", Boolean(marks));
  const layer = board.layer("scan");
  // A map's own picture is traced in the same way, and needs no lining up.
  const href = scan ? `scans/${encodeURIComponent(map.id)}.jpg?${scan.digest}` : map?.painting;
  const [width, height] = scan?.size ?? board.grid.geometry.size;
  fill(layer, [href, width, height], () => (href ? [shape("image", { href, width, height })] : []));
  $("#scan-fader").hidden = !href;
  layer.style.opacity = marks ? "1" : strength.value;
  layer.setAttribute("transform", String(scan ? placement(scan) : new DOMMatrix()));
  const crosses = scan && marks?.map(({ onScan }) => new DOMPoint(onScan.x, onScan.y).matrixTransform(placement(scan)));
  const hasGrid = Boolean(href) && !marks && Number(strength.value) > 0;
  fill(board.layer("grid"), [hasGrid && map?.geometry, crosses], () => [
    ...(hasGrid ? [shape("path", { class: "over-scan", d: board.grid.outline(board.grid.hexes) })] : []),
    ...(crosses || []).map(({ x, y }) => shape("circle", { class: "mark", cx: x, cy: y, r: board.grid.across / 10 })),
  ]);
}

chooser.onchange = async () => {
  const file = chooser.files?.[0];
  if (!file) return;
  if (file.size > LARGEST_FILE) tell("This scan is over 20 MB. Save it smaller, or as a JPEG.");
  else if (await ask("lay-scan", file)) startLiningUp();
  chooser.value = "";
};
strength.oninput = changed;
$("#scan-choose").onclick = () => chooser.click();
$("#scan-line-up").onclick = startLiningUp;
$("#scan-cancel").onclick = stopLiningUp;
$("#scan-remove").onclick = () => ask("remove-scan");
