// Sends strokes in the order that they were made, and keeps the board in step with the files.
import { Board } from "../shared/board.js";
import { $ } from "../shared/dom.js";
import { Grid } from "../shared/grid.js";
import { post } from "../shared/server.js";

/** @typedef {import("./state.js").State} State */

export const board = new Board($("#board"));
for (const name of ["scan", "grid", "zone", "strokes", "units", "findings", "pointer"]) board.layer(name);

export const session = {
  /** @type {State | null} */
  state: null,
  /** @type {import("./state.js").MapState | null} The last that could be shown. */
  map: null,
  /** With the hexes that are left out. */
  block: board.grid,
  /** @type {import("./state.js").Ink} */
  ink: { kind: "hexes", id: "", name: "Clear", color: "#ffffff" },
  unsaved: 0,
  /** @type {(() => void)[]} */
  listeners: [],
  /** @type {() => void} The picture has caught up. */
  onDrawn: () => {},
};

let mapId = decodeURIComponent(location.hash.slice(1));
/** @type {Promise<unknown>} */
let sending = Promise.resolve();
let drawing = Promise.resolve();
let shownPicture = "";

export const afterSaves = () => sending;
export const changed = () => session.listeners.forEach((listener) => listener());

/** @param {import("./state.js").Ink} ink */
export function choose(ink) {
  session.ink = ink;
  changed();
}

/** @param {string} words  Empty takes the last trouble away. */
export function tell(words) {
  $("#trouble").textContent = words && words[0].toUpperCase() + words.slice(1);
}

/** @param {string} id */
export function openMap(id) {
  mapId = id;
  return ask("state");
}

/**
 * Resolves once the outcome is on the board: true, unless it was refused.
 * @param {string} action
 * @param {object} [data]
 */
export async function ask(action, data) {
  const [isChange, id] = [action !== "state", mapId];
  if (isChange) tell("");
  session.unsaved += Number(isChange);
  changed();
  const answered = sending.then(() => post(`${action}/${encodeURIComponent(id)}`, data)).then((state) => id === mapId && take(state));
  const outcome = answered.then(() => true, refused);
  sending = outcome;
  const isDone = await outcome;
  session.unsaved -= Number(isChange);
  changed();
  await (drawing = drawing.then(redraw));
  return isDone;
}

/** @param {Error} problem */
function refused(problem) {
  tell(problem.message);
  return false;
}

/** @param {object} keys  As workflows/edit/strokes.py reads them. */
export const stroke = (keys) => ask("stroke", { map: session.map?.id, ...keys });

/** @param {State} state */
function take(state) {
  session.state = state;
  if (state.is_broken) return;
  const geometry = state.map?.geometry;
  if (geometry && JSON.stringify(geometry) !== JSON.stringify(board.grid.geometry)) {
    board.setGeometry(geometry);
    session.block = new Grid({ ...geometry, hexes: [...geometry.hexes, ...geometry.omitted] });
  }
  session.map = state.map;
  mapId = state.map?.id ?? "";
  history.replaceState(null, "", `#${encodeURIComponent(mapId)}`);
}

// One drawing at a time, and only of the latest state.
async function redraw() {
  const { map, state } = session;
  if (map && !state?.is_broken && map.picture !== shownPicture) {
    try {
      const { picture, tiles } = await post(`draw/${encodeURIComponent(map.id)}`);
      await board.setTiles(tiles);
      shownPicture = picture;
    } catch (problem) {
      refused(/** @type {Error} */ (problem));
    }
  }
  session.onDrawn();
}

/** @type {WeakMap<Element, string>} */
const shownIn = new WeakMap();

/**
 * Fills an element, unless it already shows this data. What stays keeps its focus and its pictures.
 * @param {Element} element
 * @param {unknown} data
 * @param {() => (Node | string)[]} content
 */
export function fill(element, data, content) {
  const gist = JSON.stringify(data);
  if (shownIn.get(element) !== gist) element.replaceChildren(...content());
  shownIn.set(element, gist);
}
