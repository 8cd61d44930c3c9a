// Findings: a list beside the map, and a mark on each of their hexes.
import { $, make, plural, shape } from "../shared/dom.js";
import { post } from "../shared/server.js";
import { findingItem } from "../watch/findings.js";
import { board, fill, session } from "./session.js";

/** @typedef {import("./state.js").Finding} Finding */

// Checking waits for a pause, so that it never holds up the next stroke.
const PAUSE_MS = 150;
/** @type {Finding[]} */
let findings = [];
let timer = 0;

/** @param {string | null} hex */
export const findingsIn = (hex) => findings.filter(({ hexes }) => hex && hexes.includes(hex));

export function checkSoon() {
  clearTimeout(timer);
  timer = setTimeout(async () => {
    findings = await post(`findings/${encodeURIComponent(session.map?.id ?? "")}`).catch(() => findings);
    show();
  }, PAUSE_MS);
}

/** @param {Finding} finding */
function entry(finding) {
  const item = findingItem(finding);
  const [hex] = finding.hexes;
  function onclick() {
    board.view.zoom(Math.max(1, 70 / (board.grid.across * board.view.scale)));
    board.view.reveal(session.block.center(hex), Infinity);
  }
  if (hex) item.append(make("button", { type: "button", onclick }, `Show ${hex}`));
  return item;
}

/** @param {Finding} finding */
function mark({ severity, hexes }) {
  const shown = hexes.filter((hex) => session.block.has(hex));
  const element = shape("path", { class: `finding ${severity}`, d: session.block.outline(shown, 0.9) });
  element.dataset.hexes = shown.join(" ");
  return element;
}

function show() {
  const errors = findings.filter(({ severity }) => severity === "error").length;
  const counts = [errors && plural(errors, "error"), findings.length > errors && plural(findings.length - errors, "warning")];
  $("#findings").hidden = !findings.length;
  $("#findings").classList.toggle("has-errors", errors > 0);
  $("#findings summary").textContent = counts.filter(Boolean).join(", ");
  fill($("#findings ol"), findings, () => findings.map(entry));
  board.layer("findings").replaceChildren(...findings.filter(({ hexes }) => hexes.length).map(mark).reverse());
}
