// Keeps the page in step with `bagkit watch`. Each event holds the whole state, with drawings named by digest.
import { $, make, plural } from "../shared/dom.js";
import { follow } from "../shared/server.js";
import { closeupFollows, openCloseup } from "./closeup.js";
import { drawing, highlight, keepOnly } from "./faces.js";
import { findingItem } from "./findings.js";

/** @typedef {import("./faces.js").Item} Item */
/** @typedef {HTMLElement & {item: Item}} Figure */
/** @typedef {{items: Item[], removed: string[]}} Section */
/**
 * @typedef {object} State
 * @property {"drawing" | "ready" | "broken" | "offline"} status
 * @property {string} title
 * @property {string} edition
 * @property {string} style
 * @property {boolean} gray
 * @property {Record<string, Section>} sections
 * @property {import("./findings.js").Finding[]} findings
 * @property {number} errors
 * @property {number} warnings
 */

const LANES = 4;
/** @type {HTMLInputElement} */
const onlyChanged = $("#only-changed");

/** @type {Map<Figure, Item>} What each figure must show. */
const waiting = new Map();
/** @type {State} */
let state = { status: "drawing", title: "bagkit", edition: "", style: "", gray: false, sections: {}, findings: [], errors: 0, warnings: 0 };
/** @type {Set<string> | undefined} */
let knownWarnings;
let shownFindings = "";
let lanes = 0;

/** @type {(digest: string, outlines?: string[]) => Promise<HTMLElement>} */
async function face(digest, outlines) {
  const svg = highlight(await drawing(digest), outlines);
  return frame([svg.viewBox.baseVal.width, svg.viewBox.baseVal.height], svg);
}

/** @type {(size: number[], ...content: Node[]) => HTMLElement} */
function frame([width, height], ...content) {
  const box = make("div", { className: "face" }, ...content);
  box.style.aspectRatio = `${width} / ${height}`;
  return box;
}

/** @type {(figure: Figure, item: Item) => void} */
function mark(figure, item) {
  if (item.mark) figure.dataset.mark = item.mark;
  else delete figure.dataset.mark;
}

// The old drawing stays until the new one is ready, so nothing blinks.
async function drawWaiting() {
  lanes++;
  for (const [figure, item] of waiting) {
    waiting.delete(figure);
    const faces = await Promise.all(item.faces.map((digest, side) => face(digest, item.outlines?.[side]))).catch(() => null);
    if (!faces || String(figure.item.faces) !== String(item.faces)) continue;
    if (figure.dataset.digest && !matchMedia("(prefers-reduced-motion)").matches) {
      figure.animate({ transform: ["scale(1.06)", "none"] }, 350);
    }
    $(".faces", figure).replaceChildren(...faces);
    figure.dataset.digest = String(item.faces);
    mark(figure, figure.item);
  }
  lanes--;
}

/** @type {(item: Item) => Figure} */
function newFigure(item) {
  const button = make("button", { className: "faces", type: "button" }, frame(item.size));
  const figure = Object.assign(make("figure", {}, button, make("figcaption")), { item });
  figure.dataset.piece = item.id;
  button.onclick = () => openCloseup(figure.item.selector);
  return figure;
}

/** @type {(section: HTMLElement, content: Section) => number} */
function showSection(section, { items, removed }) {
  const grid = $(".pieces", section);
  const present = new Map(/** @type {Figure[]} */ ([...grid.children]).map((figure) => [figure.dataset.piece, figure]));
  const figures = items.map((item) => {
    const figure = present.get(item.id) ?? newFigure(item);
    const caption = $("figcaption", figure);
    if (caption.textContent !== item.name) caption.textContent = $("button", figure).ariaLabel = item.name;
    // An id is unique only within its section.
    item.selector = `#${section.id} [data-piece="${CSS.escape(item.id)}"]`;
    figure.item = item;
    if (figure.dataset.digest === String(item.faces)) mark(figure, item);
    else waiting.set(figure, item);
    return figure;
  });
  if (figures.length !== present.size || figures.some((figure, index) => figure !== grid.children[index])) {
    grid.replaceChildren(...figures);
  }
  const changes = items.filter((item) => item.mark).length + removed.length;
  $("small", section).textContent = items.length + (changes ? ` · ${plural(changes, "change")}` : "");
  Object.assign($(".removed", section), { hidden: !removed.length, textContent: `No longer in the kit: ${removed.join(", ")}` });
  section.hidden = $(`nav a[href="#${section.id}"]`).hidden = !items.length && !removed.length;
  section.classList.toggle("marked", changes > 0);
  return changes;
}

/** @param {State} state */
function showFindings({ findings, errors, warnings, edition }) {
  /** @type {HTMLDetailsElement} */
  const panel = $("#findings");
  const counts = [errors && plural(errors, "error"), warnings && plural(warnings, "warning")].filter(Boolean);
  const summary = counts.join(", ") + (errors && edition ? ". Showing the last good kit." : "");
  // The panel covers part of the kit, so it opens only for errors and for warnings that an edit has brought.
  const messages = findings.map((finding) => finding.message);
  const known = (knownWarnings ??= new Set(messages));
  if (String(messages) !== shownFindings) panel.open = errors > 0 || messages.some((message) => !known.has(message));
  if (!errors) knownWarnings = new Set(messages);
  shownFindings = String(messages);
  panel.hidden = !findings.length;
  $("summary", panel).textContent = summary;
  $("ol", panel).replaceChildren(...findings.map(findingItem));
}

/** @param {string} digest */
function restyle(digest) {
  const old = $("#style");
  if (old.dataset.digest === digest) return;
  const link = make("link", { id: "style", rel: "stylesheet", href: `watch.css?${digest}`, onload: () => old.remove() });
  link.dataset.digest = digest;
  old.removeAttribute("id");
  old.after(link);
}

function show() {
  const { status, title, edition, sections } = state;
  let changes = 0;
  for (const [name, section] of Object.entries(sections)) changes += showSection($(`#${name}`), section);
  for (let idle = LANES - lanes; idle > 0; idle--) drawWaiting();
  const items = Object.values(sections).flatMap((section) => section.items);
  keepOnly(new Set(items.flatMap((item) => [...item.faces, ...(item.was ?? [])])));
  closeupFollows(items, onlyChanged.checked);

  restyle(state.style);
  if (status === "ready" || status === "broken") showFindings(state);
  document.title = `${status === "broken" ? "(!) " : ""}${title} · bagkit watch`;
  document.body.dataset.status = status;
  document.body.classList.toggle("gray", state.gray);
  document.body.classList.toggle("only-changed", onlyChanged.checked);
  $("h1").textContent = title;
  $("#edition").textContent = edition;
  const settled = changes ? plural(changes, "change") : "No changes";
  $("#status").textContent = { drawing: "Drawing…", broken: plural(state.errors, "error"), ready: settled, offline: "Watch stopped" }[status];
  $("#status").classList.toggle("marked", changes > 0);
  $("#empty").hidden = items.length > 0 && (changes > 0 || !onlyChanged.checked);
  $("#empty").textContent = items.length
    ? "Nothing has changed since the watch began."
    : { drawing: "Drawing the kit…", broken: "The kit will appear once its errors are mended.", ready: "This pack has nothing to print yet.", offline: "" }[status];
}

onlyChanged.onchange = show;
follow(
  "events",
  (next) => {
    state = next;
    show();
  },
  () => {
    state.status = "offline";
    show();
  },
);
