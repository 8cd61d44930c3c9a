// The kit's own pictures and texts, as workflows/web_box.py gives them.
import { make } from "../shared/dom.js";

/**
 * @typedef {{geometry: import("../shared/grid.js").Geometry, picture: string, key: string, terrain: Record<string, string[]>}} MapArt
 * @typedef {{picture: string, size: number[], boxes: [string, number, number, number, number, number][]}} RecordArt
 * @typedef {{title: string, parts: (string | string[][])[], pictures: string[]}} Reading
 * @typedef {object} ArtData
 * @property {number} size  Of a counter, in millimeters.
 * @property {Record<string, {name: string, color: string}>} sides
 * @property {Record<string, string>} pictures  The text of an SVG file, or an address.
 * @property {Record<string, MapArt>} maps
 * @property {Record<string, string>} faces
 * @property {Record<string, RecordArt[]>} records
 * @property {Record<string, Reading>} pages
 */

export class Art {
  /** @param {ArtData} data */
  constructor(data) {
    this.data = data;
  }

  /**
   * The counters and record cards of one more battle.
   * @param {ArtData} more
   */
  add({ pictures, faces, records }) {
    this.data.pictures = { ...pictures, ...this.data.pictures };
    Object.assign(this.data.faces, faces);
    Object.assign(this.data.records, records);
  }

  /** @param {string} picture */
  address(picture) {
    const { pictures } = this.data;
    if (pictures[picture].startsWith("<")) pictures[picture] = URL.createObjectURL(new Blob([pictures[picture]], { type: "image/svg+xml" }));
    return pictures[picture];
  }

  /** @param {string} key */
  face(key) {
    return this.address(this.data.faces[key]);
  }

  /**
   * A button that opens a rule or a card.
   * @param {string} page
   */
  link(page, label = this.data.pages[page].title) {
    return make("button", { type: "button", className: "link", onclick: () => this.read(page) }, label);
  }

  /** @param {string} page */
  read(page) {
    const { title, parts, pictures } = this.data.pages[page];
    const texts = parts.map((part) => (typeof part === "string" ? make("p", {}, part) : tableOf(part)));
    showDialog(title, ...texts, ...pictures.map((picture) => make("img", { src: this.address(picture), alt: title })));
  }
}

/** @param {string[][]} rows */
function tableOf(rows) {
  const cells = rows.map((row, index) => make("tr", {}, ...row.map((cell) => make(index ? "td" : "th", {}, cell))));
  return make("div", { className: "rows" }, make("table", {}, ...cells));
}

/** @type {(title: string, ...content: Node[]) => HTMLDialogElement} */
export function showDialog(title, ...content) {
  const close = make("button", { onclick: () => dialog.close() }, "Close");
  const dialog = make("dialog", { ariaLabel: title }, make("div", { className: "reading" }, make("h2", { tabIndex: -1, autofocus: true }, title), ...content, close));
  dialog.onclose = () => dialog.remove();
  dialog.onclick = (event) => event.target === dialog && dialog.close();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
