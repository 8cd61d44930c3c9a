// A scenario's units: on their starting hexes, or in a tray if they have none.
import { $, make, shape } from "../shared/dom.js";
import { apart } from "../shared/gestures.js";
import { isErasing } from "./drawing.js";
import { ask, board, changed, choose, fill, session, stroke } from "./session.js";

/** @typedef {import("../shared/board.js").Spot} Spot */
/** @typedef {{side: string, unit: import("./state.js").Unit, hex: string | null}} Piece */

const COUNTER = 0.68;
/** @type {HTMLSelectElement} */
const picker = $("#scenario");
/** @type {Piece | null} Picked with a click, for the next hex that is clicked. */
let inHand = null;

const scenario = () => session.map?.scenarios.find(({ id }) => id === picker.value);
const takeUp = () => choose({ kind: "units", id: "", name: scenario()?.name ?? "", color: "#ffffff" });

/** @returns {Piece[]} Those on the map, bottom first. */
function pieces() {
  const units = (scenario()?.forces ?? []).flatMap(({ id, units }) => units.map((unit) => ({ side: id, unit })));
  const placed = units.flatMap((piece) => Object.entries(piece.unit.at).flatMap(([hex, number]) => Array(number).fill({ ...piece, hex })));
  return placed.filter(({ hex }) => board.grid.has(hex));
}

/** @param {string | null} hex */
export const unitsIn = (hex) => pieces().filter((piece) => piece.hex === hex);

/** @type {(piece: Piece, end: string | null) => void} It moves at once, and the server's word follows. */
function move({ side, unit, hex }, end) {
  inHand = null;
  if (hex === end) return changed();
  if (hex) unit.at[hex]--;
  else unit.spare--;
  if (end) unit.at[end] = (unit.at[end] ?? 0) + 1;
  else unit.spare++;
  const keys = { do: "place", scenario: picker.value, side, unit: unit.id, start: hex, end };
  stroke(keys).then((isDone) => isDone || ask("state"));
  if (!hex && unit.spare) inHand = { side, unit, hex };
  changed();
}

/** @param {Piece} piece */
function ghostOf({ unit }) {
  const width = Math.max(32, COUNTER * board.grid.across * board.view.scale);
  const ghost = document.body.appendChild(make("img", { className: "ghost", src: unit.counter, width, hidden: true }));
  /** @param {{x: number, y: number}} inWindow */
  function follow({ x, y }) {
    ghost.hidden = false;
    ghost.style.translate = `${x - width / 2}px ${y - width / 2}px`;
  }
  return { follow, remove: () => ghost.remove() };
}

/** @type {(inWindow: {x: number, y: number}) => string | null} */
const hexUnder = (at) => (document.elementFromPoint(at.x, at.y)?.closest("#board") ? board.spotAt(at).hex : null);

/** @type {(spot: Spot, event: PointerEvent) => import("../shared/board.js").BoardDrag | null} */
export function pressUnit(start, event) {
  const piece = unitsIn(start.hex).at(-1);
  if (!piece) return null;
  const ghost = ghostOf(piece);
  return {
    move: (spot) => ghost.follow(board.view.toWindow(spot)),
    end(spot) {
      ghost.remove();
      if (spot.hex === start.hex) tapUnit(spot, event);
      else move(piece, hexUnder(board.view.toWindow(spot)));
    },
    cancel: ghost.remove,
  };
}

/** @type {(spot: Spot, event: {altKey: boolean}) => void} */
export function tapUnit({ hex }, event) {
  const top = unitsIn(hex).at(-1);
  if (top && isErasing(event)) return move(top, null);
  // The state has been replaced since it was picked up.
  const fresh = inHand && inTray(inHand.side, inHand.unit.id);
  if (inHand && fresh && hex) return move({ ...fresh, hex: inHand.hex }, hex);
  inHand = top ?? null;
  changed();
}

/** @type {(side: string, id: string) => Piece | null} */
function inTray(side, id) {
  const unit = scenario()?.forces.find((force) => force.id === side)?.units.find((each) => each.id === id);
  return unit ? { side, unit, hex: null } : null;
}

/** @type {(side: string, unit: import("./state.js").Unit) => HTMLElement} */
function trayButton(side, unit) {
  const picture = make("img", { src: unit.counter, alt: "", draggable: false });
  const button = make("button", { type: "button", title: unit.name, ariaLabel: unit.name }, picture, make("span", {}, `× ${unit.spare}`));
  button.dataset.unit = `${side} ${unit.id}`;
  let hasMoved = false;
  button.onclick = () => {
    if (!hasMoved) inHand = inTray(side, unit.id);
    hasMoved = false;
    takeUp();
  };
  button.onpointerdown = (down) => {
    const ghost = ghostOf({ side, unit, hex: null });
    hasMoved = false;
    button.setPointerCapture(down.pointerId);
    button.onpointermove = (event) => {
      hasMoved ||= apart(event, down) > 6;
      if (!hasMoved) return;
      ghost.follow(event);
      board.onPoint(hexUnder(event) ? board.spotAt(event) : null);
    };
    button.onpointerup = button.onpointercancel = (event) => {
      button.onpointermove = button.onpointerup = button.onpointercancel = null;
      ghost.remove();
      const piece = inTray(side, unit.id);
      if (!hasMoved || !piece || event.type !== "pointerup") return;
      move(piece, hexUnder(event));
      inHand = null;
      takeUp();
    };
  };
  return button;
}

/** @type {(piece: Piece, index: number, all: Piece[]) => SVGElement} */
function counter({ unit, hex }, index, all) {
  const stack = all.filter((other) => other.hex === hex).length;
  const depth = all.slice(0, index).filter((other) => other.hex === hex).length;
  const [{ x, y }, size] = [board.grid.center(hex ?? ""), COUNTER * board.grid.across];
  const shift = ((stack - 1) / 2 - depth) * Math.min(0.08, 0.3 / stack) * size - size / 2;
  const isHeld = inHand?.hex === hex && depth === stack - 1;
  return shape("image", { class: isHeld ? "unit held" : "unit", href: unit.counter, x: x + shift, y: y + shift, width: size, height: size });
}

export function showSetup() {
  const scenarios = session.map?.scenarios ?? [];
  const names = scenarios.map(({ id, name, is_here }) => [id, is_here ? name : `${name} (another map)`]);
  const picked = picker.value;
  fill(picker, names, () => [new Option("No scenario", ""), ...names.map(([id, name]) => new Option(name, id, false, id === picked))]);
  $("#setup").hidden = !scenarios.length;
  $("#use-map").hidden = scenario()?.is_here !== false;
  if (session.ink.kind !== "units") inHand = null;

  const forces = scenario()?.forces ?? [];
  const tray = forces.map(({ id, name, units }) => ({ id, name, units: units.filter(({ spare }) => spare).map((unit) => ({ ...unit, at: {} })) }));
  fill($("#tray"), tray, () =>
    tray.flatMap(({ id, name, units }) => [
      make("h3", {}, name),
      units.length ? make("div", { className: "inks" }, ...units.map((unit) => trayButton(id, unit))) : make("p", {}, "No units are left to place."),
    ]),
  );
  for (const button of $("#tray").querySelectorAll("button")) {
    button.ariaPressed = String(inHand?.hex === null && button.dataset.unit === `${inHand.side} ${inHand.unit.id}`);
  }
  fill(board.layer("units"), [forces, inHand?.hex, session.map?.geometry], () => pieces().map(counter));
  board.layer("units").classList.toggle("idle", session.ink.kind !== "units");
}

picker.onchange = () => {
  takeUp();
  $("#setup").scrollIntoView({ block: "start" });
};
$("#move-units").onclick = takeUp;
$("#use-map").onclick = () => stroke({ do: "use_map", scenario: picker.value });
