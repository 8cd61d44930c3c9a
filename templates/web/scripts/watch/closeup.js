// One piece, large, beside what it was. It fills the window below the header, so the status and findings stay in view.
import { $, clamp, make, shape } from "../shared/dom.js";
import { followGestures, ZOOM_STEP } from "../shared/gestures.js";
import { drawing, highlight } from "./faces.js";

/** @typedef {import("./faces.js").Item} Item */

/** @type {HTMLDialogElement} */
const dialog = $("dialog");
const stage = $("#closeup");
// In millimeters: how much is shown around a change, and the narrowest view.
const CONTEXT = [90, 60];
const NARROWEST = 8;
const PAN_STEP = 80;
const MOST_HEXES = 8;

/** @type {Item[]} */
let items = [];
let onlyChanged = false;
/** @type {Item} The one that is open, or was last. */
let item;
let stop = 0;
// The center and size of what every pane shows, in millimeters.
let view = { x: 0, y: 0, width: 1, height: 1 };

const panes = () => /** @type {SVGSVGElement[]} */ ([...stage.querySelectorAll(".pane")]);
const pixelsPerMm = () => panes()[0]?.getScreenCTM()?.a ?? 1;

/** @type {(x: number, y: number, width: number, height: number) => void} */
function look(x, y, width, height) {
  view = { x: clamp(x, 0, item.size[0]), y: clamp(y, 0, item.size[1]), width, height };
  for (const pane of panes()) pane.setAttribute("viewBox", [view.x - width / 2, view.y - height / 2, width, height].join(" "));
}

function fit() {
  const [width, height] = item.size;
  look(width / 2, height / 2, width * 1.04, height * 1.04);
}

/** @param {number} index */
function goToStop(index) {
  if (!item.stops?.length) return fit();
  stop = index % item.stops.length;
  const [x, y, width, height] = item.stops[stop];
  look(x + width / 2, y + height / 2, Math.max(width + 10, CONTEXT[0]), Math.max(height + 10, CONTEXT[1]));
  label();
}

/**
 * @param {number} factor
 * @param {{x: number, y: number}} about  The point that stays where it is.
 */
function zoom(factor, about = view) {
  const widest = Math.max(2 * item.size[0], view.width);
  const share = clamp(view.width / factor, NARROWEST, widest) / view.width;
  look(about.x + (view.x - about.x) * share, about.y + (view.y - about.y) * share, view.width * share, view.height * share);
}

/** @type {(right: number, down: number) => void} */
function pan(right, down) {
  look(view.x + right / pixelsPerMm(), view.y + down / pixelsPerMm(), view.width, view.height);
}

const round = () => items.filter((other) => other.mark || !onlyChanged || other.selector === item.selector);

/** @param {number} by */
function step(by) {
  const pieces = round();
  const next = pieces.at((pieces.findIndex((other) => other.selector === item.selector) + by) % pieces.length);
  if (next) openCloseup(next.selector);
}

function label() {
  const { name, hexes = [], stops = [] } = item;
  const place = round().findIndex((other) => other.selector === item.selector) + 1;
  const more = hexes.length > MOST_HEXES ? ` and ${hexes.length - MOST_HEXES} more` : "";
  const where = hexes.length ? ` · Changed: ${hexes.slice(0, MOST_HEXES).join(", ")}${more}` : "";
  $("#closeup-name").textContent = name;
  $("#closeup-note").textContent = place ? `${place} of ${round().length}${where}` : "No longer in the kit";
  stage.classList.toggle("gone", !place);
  const text = stops.length > 1 ? `Change ${stop + 1} of ${stops.length}` : "Show change";
  Object.assign($("[data-key=c]"), { hidden: !stops.length, textContent: text });
}

/** @type {(digest: string, outlines?: string[]) => Promise<SVGSVGElement>} */
async function pane(digest, outlines) {
  const svg = await drawing(digest);
  const { width, height } = svg.viewBox.baseVal;
  svg.setAttribute("width", String(width));
  svg.setAttribute("height", String(height));
  return highlight(shape("svg", { class: "pane" }, shape("rect", { width, height, fill: "#fff" }), svg), outlines);
}

async function draw() {
  const { faces, was } = item;
  /** @type {(caption: string, digests: string[], outlines?: string[][]) => Promise<HTMLElement>} */
  const version = async (caption, digests, outlines) => {
    const sides = await Promise.all(digests.map((digest, side) => pane(digest, outlines?.[side])));
    return make("figure", {}, make("figcaption", {}, caption), make("div", { className: "sides" }, ...sides));
  };
  const versions = was ? [version("Before your changes", was, item.old_outlines), version("Now", faces, item.outlines)] : [version("", faces)];
  // Once the watch has stopped, a drawing cannot be had. The last piece must not stand in for it.
  const figures = await Promise.all(versions).catch(() => null);
  if (String(item.faces) !== String(faces)) return;
  stage.replaceChildren(...(figures ?? [make("p", {}, "This cannot be shown until the watch is running.")]));
  look(view.x, view.y, view.width, view.height);
}

/** @param {string} selector */
export function openCloseup(selector) {
  item = items.find((other) => other.selector === selector) ?? item;
  stage.replaceChildren();
  goToStop(0);
  label();
  draw();
  if (!dialog.open) dialog.show();
  $("main").ariaHidden = "true";
}

/**
 * After a save the view stays where it was put, unless there is a change in a new place.
 * @param {Item[]} allItems
 * @param {boolean} isOnlyChanged
 */
export function closeupFollows(allItems, isOnlyChanged) {
  [items, onlyChanged] = [allItems, isOnlyChanged];
  if (!dialog.open) return;
  const old = item;
  item = items.find((other) => other.selector === old.selector) ?? old;
  /** @param {number[]} box */
  const isNew = (box) => !old.stops?.some((known) => box.every((value, index) => Math.abs(value - known[index]) < 2));
  const fresh = item.stops?.findIndex(isNew) ?? -1;
  if (fresh >= 0) goToStop(fresh);
  if (stop >= (item.stops?.length ?? 0)) stop = 0;
  label();
  if (String([item.faces, item.was]) !== String([old.faces, old.was]) || !panes().length) draw();
}

function close() {
  if (!dialog.open) return;
  /** @type {HTMLElement | null} */
  const button = document.querySelector(`${item.selector} button`);
  $("main").ariaHidden = null;
  dialog.close();
  button?.focus();
}

/** @type {Record<string, () => void>} */
const KEYS = {
  ArrowLeft: () => step(-1),
  ArrowRight: () => step(1),
  ArrowUp: () => pan(0, -PAN_STEP),
  ArrowDown: () => pan(0, PAN_STEP),
  "Shift+ArrowLeft": () => pan(-PAN_STEP, 0),
  "Shift+ArrowRight": () => pan(PAN_STEP, 0),
  "+": () => zoom(ZOOM_STEP),
  "=": () => zoom(ZOOM_STEP),
  "-": () => zoom(1 / ZOOM_STEP),
  0: fit,
  C: () => goToStop(stop + 1),
  c: () => goToStop(stop + 1),
  Escape: close,
};

for (const button of dialog.querySelectorAll("button")) button.onclick = KEYS[button.dataset.key ?? ""];
// What the close-up covers is not made `inert`: in Chromium, a piece that is animated meanwhile can stay so for good.
$("main").addEventListener("focusin", () => dialog.open && $("button", dialog).focus());
$("nav").addEventListener("click", close);
document.addEventListener("keydown", (event) => {
  const action = (event.shiftKey && KEYS[`Shift+${event.key}`]) || KEYS[event.key];
  if (!dialog.open || !action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
});
followGestures(stage, {
  pan: (right, down) => pan(-right, -down),
  zoom(factor, { x, y }) {
    const under = document.elementFromPoint(x, y);
    const matrix = panes().find((pane) => pane.contains(under))?.getScreenCTM()?.inverse();
    if (matrix) zoom(factor, new DOMPoint(x, y).matrixTransform(matrix));
  },
});
