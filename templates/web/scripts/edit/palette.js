// The inks to draw with: the pack's terrain, the stock terrain that a click adds, and the map's zones.
import { $, make, shape } from "../shared/dom.js";
import { ask, board, choose, fill, session } from "./session.js";

/** @typedef {import("./state.js").Ink} Ink */
/** @typedef {import("./state.js").Terrain} Terrain */

/** @type {Ink} */
const CLEAR = { kind: "hexes", id: "", name: "Clear", color: "#ffffff" };
/** @type {Ink[]} */
const OTHERS = [
  { kind: "label", id: "", name: "Name a place", color: "#ffffff" },
  { kind: "omit", id: "", name: "Leave out", color: "#6b5a45" },
];
const NEW_ZONE_COLOR = "#b3261e";
/** @type {HTMLSelectElement} */
const drawnAs = $("#drawn-as");

/** @type {(terrain: Terrain) => Ink} */
const inkOf = ({ layer, id, name, color }) => ({ kind: layer, id, name, color: color ?? "#6b5a45" });
/** @param {Ink} ink */
const isTerrain = ({ kind, id }) => Boolean(id) && ["hexes", "hexsides", "routes"].includes(kind);
/** @param {Ink} ink */
const keyOf = (ink) => `${isTerrain(ink) ? "terrain" : ink.kind} ${ink.id}`;
/** @param {Terrain} terrain */
const swatch = (terrain) => make("img", { src: terrain.swatch, alt: "", loading: "lazy", draggable: false });

/** @type {(ink: Ink, ...picture: Node[]) => HTMLElement} */
function inkButton(ink, ...picture) {
  const button = make("button", { type: "button", onclick: () => choose(ink) }, ...picture, make("span", {}, ink.name));
  button.dataset.ink = keyOf(ink);
  return button;
}

/** @param {string} color */
function chip(color) {
  const element = make("i");
  element.style.color = color;
  return element;
}

/** @param {Terrain} terrain */
function stockButton(terrain) {
  // It is chosen at once, since strokes are saved in order.
  function onclick() {
    ask("stroke", { do: "add_terrain", terrain: terrain.id });
    choose(inkOf(terrain));
  }
  return make("button", { type: "button", ariaLabel: `Add ${terrain.name}`, onclick }, swatch(terrain), make("span", {}, terrain.name));
}

export function showPalette() {
  const { map, ink } = session;
  if (!map) return;
  if (isTerrain(ink) && !session.unsaved && !map.terrain.some(({ id }) => id === ink.id)) return choose(CLEAR);
  const terrain = [...map.terrain].sort((a, b) => a.layer.localeCompare(b.layer) || a.name.localeCompare(b.name));
  fill($("#terrain"), terrain, () => [inkButton(CLEAR, chip("var(--hairline)")), ...terrain.map((each) => inkButton(inkOf(each), swatch(each)))]);
  fill($("#stock"), map.stock, () => map.stock.map(stockButton));
  /** @type {Ink[]} */
  const zones = map.zones.map(({ id, name, color }) => ({ kind: "zone", id, name, color }));
  if (ink.kind === "zone" && !zones.some(({ id }) => id === ink.id)) zones.push(ink);
  fill($("#zones"), zones, () => zones.map((zone) => inkButton(zone, chip(zone.color))));
  for (const button of document.querySelectorAll("button")) {
    if (button.dataset.ink) button.ariaPressed = String(button.dataset.ink === keyOf(ink));
  }
  drawnAs.value = ink.kind;
  $("#drawn-as-field").hidden = !isTerrain(ink);

  const zone = ink.kind === "zone" ? map.zones.find(({ id }) => id === ink.id) : undefined;
  const tint = () => (zone ? [shape("path", { class: "zone", color: zone.color, d: board.grid.outline(zone.hexes) })] : []);
  fill(board.layer("zone"), [zone, map.geometry], tint);
}

$("#others").append(...OTHERS.map((ink) => inkButton(ink)));
drawnAs.onchange = () => choose({ ...session.ink, kind: /** @type {Ink["kind"]} */ (drawnAs.value) });
$("#new-zone").onsubmit = (event) => {
  event.preventDefault();
  /** @type {HTMLInputElement} */
  const field = $("#new-zone input");
  const name = field.value.trim();
  const words = (name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().match(/[a-z0-9]+/g) ?? []).join("_").slice(0, 50);
  const stem = /[a-z]/.test(words) ? words : `zone${words}`;
  let id = stem;
  for (let number = 2; session.map?.zones.some((zone) => zone.id === id); number++) id = `${stem}_${number}`;
  field.value = "";
  if (name) choose({ kind: "zone", id, name, color: NEW_ZONE_COLOR });
};
