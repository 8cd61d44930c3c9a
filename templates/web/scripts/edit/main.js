// The page of `bagkit edit`. It knows no YAML: it sends strokes, and shows what the files then say.
import { $, shape } from "../shared/dom.js";
import { ZOOM_STEP } from "../shared/gestures.js";
import { follow } from "../shared/server.js";
import { isErasing, isLine, pathOf, startStroke, strokeByKey, tool } from "./drawing.js";
import { askForName } from "./labels.js";
import "./map-form.js";
import { checkSoon, findingsIn } from "./marks.js";
import { showPalette } from "./palette.js";
import { isLiningUp, markScan, showScan, stopLiningUp } from "./scan.js";
import { afterSaves, ask, board, changed, fill, openMap, session, stroke, tell } from "./session.js";
import { pressUnit, showSetup, tapUnit, unitsIn } from "./setup.js";

/** What to do with each kind of ink, and with the eraser. */
const HINTS = {
  hexes: ["Paint hexes. With Shift, it shares them with what is there.", "Erase the terrain in hexes."],
  hexsides: ["Drag along hexsides, or click one.", "Drag along it, or click one hexside, to erase."],
  routes: ["Drag through hexes.", "Drag along it, or click a hex, to erase."],
  zone: ["Paint its hexes. A fill stops at a river.", "Take hexes out of it."],
  omit: ["Paint the hexes that are no part of the map.", "Put hexes back."],
  label: ["Click a hex, and type.", "Click a hex to take its name off."],
  units: ["Drag a unit to its hex, or off the map.", "Click a unit to take it off the map."],
};
/** @type {HTMLSelectElement} */
const mapPicker = $("#map");
let isOffline = false;
let isSpaceDown = false;

const canDraw = () => Boolean(session.map) && !session.state?.is_broken && !isLiningUp() && tool() !== "move" && !isSpaceDown;

board.onPress = (spot, event) => {
  if (!canDraw() || session.ink.kind === "label") return null;
  return session.ink.kind === "units" ? pressUnit(spot, event) : startStroke(spot, event);
};

board.onTap = (spot, event) => {
  const { kind } = session.ink;
  if (isLiningUp()) markScan(spot);
  else if (!canDraw()) return;
  else if (kind === "units") tapUnit(spot, event);
  else if (kind === "label" && spot.hex && isErasing(event)) stroke({ do: "label", hex: spot.hex, name: "" });
  else if (kind === "label" && spot.hex) askForName(spot.hex);
  else if (event instanceof KeyboardEvent) strokeByKey(spot, event);
};

board.onPoint = (spot) => {
  const { ink, map, block } = session;
  const side = spot && (ink.kind === "hexsides" ? board.grid.sideAt(spot) : spot.side);
  const hex = spot && block.hexAt(spot);
  /** @type {(by: Record<string, string[]> | undefined, place: string | null) => string[]} */
  const terrainAt = (by, place) => (map?.terrain ?? []).filter(({ id }) => place && by?.[id]?.includes(place)).map(({ name }) => name);
  const zones = (map?.zones ?? []).filter(({ hexes }) => hex && hexes.includes(hex)).map(({ name }) => name);
  const inHex = [hex && map?.labels[hex], ...terrainAt(map?.hexes, hex), ...zones, ...new Set(unitsIn(hex).map(({ unit }) => unit.name))];
  const onSide = terrainAt(map?.hexsides, side);
  const isOnSide = side && ink.kind === "hexsides";
  const notes = isOnSide ? onSide : [...inHex, side && `hexside ${[side, ...onSide].join(" ")}`];
  notes.push(...findingsIn(hex).map(({ message }) => message));
  $("#under").textContent = isLiningUp() ? "" : isOnSide ? side : hex;
  $("#under-notes").textContent = isLiningUp() ? "" : notes.filter(Boolean).join(" · ");
  const d = isOnSide ? pathOf(ink, [side]) : block.outline(hex ? [hex] : []);
  board.layer("pointer").replaceChildren(shape("path", { class: "pointer", d }));
};

function showHeader() {
  const { state, map, ink, unsaved } = session;
  const maps = state?.maps ?? [];
  document.title = `${map?.name ?? state?.title ?? "Maps"} · bagkit edit`;
  $("h1").textContent = state?.title ?? "bagkit";
  fill(mapPicker, maps, () => maps.map(({ id, name }) => new Option(name, id)));
  mapPicker.value = map?.id ?? "";
  for (const action of /** @type {const} */ (["undo", "redo"])) {
    const title = state?.[action] ? `${$(`#${action}`).textContent} ${state[action]}` : "";
    Object.assign($(`#${action}`), { disabled: !title && !(unsaved && action === "undo"), title });
  }
  const saved = map?.is_inherited ? "Saves as a house rule" : "Saved";
  $("#status").textContent = isOffline ? "Editor stopped" : state?.is_broken ? "Mend the error first" : unsaved ? "Saving…" : saved;
  document.body.dataset.status = isOffline ? "offline" : state?.is_broken ? "broken" : unsaved || !state ? "saving" : "ready";
  document.body.classList.toggle("has-map", Boolean(map));
  $("#no-map").hidden = !state || Boolean(map) || state.is_broken;
  $("#overwritten").hidden = !state?.is_overwritten;
  const takesShapes = !isLine(ink) && ink.kind !== "label" && ink.kind !== "units";
  for (const shapeTool of document.querySelectorAll(".shape-tool")) shapeTool.classList.toggle("idle", !takesShapes);
  $("#board").classList.toggle("draws", canDraw() && ink.kind !== "units");
  $("#hint").textContent = tool() === "move" ? "Drag to move the map." : `${ink.name}: ${HINTS[ink.kind][Number(isErasing())]}`;
}

/** @type {Record<string, string>} The control that each key presses. */
const KEYS = { b: "[value=brush]", r: "[value=block]", f: "[value=fill]", m: "[value=move]", e: "#erase" };

document.addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const target = /** @type {Element} */ (event.target);
  if (target.matches("input[type=text], dialog *")) return key === "escape" && stopLiningUp();
  if ((event.ctrlKey || event.metaKey) && "zy".includes(key)) ask(key === "y" || event.shiftKey ? "redo" : "undo");
  else if (event.ctrlKey || event.metaKey || event.altKey || target.matches("select")) return;
  else if (key in KEYS) $(KEYS[key]).click();
  else if (key === "escape") stopLiningUp();
  else if (key === " " && target.matches("body, #board")) isSpaceDown = true;
  else return;
  event.preventDefault();
});
document.addEventListener("keyup", (event) => (isSpaceDown &&= event.key !== " "));
addEventListener("blur", () => (isSpaceDown = false));
addEventListener("beforeunload", (event) => session.unsaved && event.preventDefault());

for (const action of ["undo", "redo", "put-back"]) $(`#${action}`).onclick = () => ask(action);
$("#zoom-in").onclick = () => board.view.zoom(ZOOM_STEP);
$("#zoom-out").onclick = () => board.view.zoom(1 / ZOOM_STEP);
$("#fit").onclick = () => board.view.fit();
$("#tools").onchange = changed;
mapPicker.onchange = () => openMap(mapPicker.value);

session.listeners.push(showHeader, showPalette, showSetup, showScan);
session.onDrawn = checkSoon;
follow(
  "revisions",
  (revision) => {
    const wasOffline = isOffline;
    isOffline = false;
    if (wasOffline) tell("");
    // A stroke's own answer brings the revision that it made.
    afterSaves().then(() => (wasOffline || revision !== session.state?.revision) && ask("state"));
  },
  () => {
    isOffline = true;
    changed();
  },
);
