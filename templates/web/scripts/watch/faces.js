// Drawings, fetched once by digest.
import { shape } from "../shared/dom.js";

/**
 * One piece or page, as preview.py describes it. `was`, `outlines` and the rest are there if it has changed.
 * @typedef {object} Item
 * @property {string} id
 * @property {string} name
 * @property {string} selector  Finds its figure.
 * @property {string[]} faces
 * @property {number[]} size
 * @property {string} [mark]
 * @property {string[]} [was]
 * @property {string[][]} [outlines]
 * @property {string[][]} [old_outlines]
 * @property {number[][]} [stops]
 * @property {string[]} [hexes]
 */

/** @type {Map<string, Promise<Element>>} */
const drawings = new Map();
let copies = 0;

/** @param {string} digest */
async function fetchDrawing(digest) {
  const response = await fetch(`drawings/${digest}.svg`);
  if (!response.ok) throw new Error(`no drawing ${digest}`);
  const svg = new DOMParser().parseFromString(await response.text(), "image/svg+xml").documentElement;
  svg.querySelectorAll("style, title").forEach((element) => element.remove());
  return svg;
}

/** @param {string} digest */
export async function drawing(digest) {
  const fetched = drawings.get(digest) ?? fetchDrawing(digest);
  drawings.set(digest, fetched);
  const original = await fetched.catch((problem) => {
    drawings.delete(digest);
    throw problem;
  });
  // Ids are unique only within one drawing, and the page holds many.
  const svg = /** @type {SVGSVGElement} */ (original.cloneNode(true));
  const prefix = `d${++copies}-`;
  for (const element of svg.querySelectorAll("[id]")) element.id = prefix + element.id;
  for (const element of svg.querySelectorAll("use, [clip-path]")) {
    for (const attribute of element.attributes) {
      if (["href", "clip-path"].includes(attribute.localName)) attribute.value = attribute.value.replace("#", `#${prefix}`);
    }
  }
  return svg;
}

/** @type {(svg: SVGSVGElement, outlines?: string[]) => SVGSVGElement} */
export function highlight(svg, outlines = []) {
  svg.append(...outlines.map((d) => shape("path", { d, class: "highlight" })));
  return svg;
}

/** @param {Set<string>} digests */
export function keepOnly(digests) {
  for (const digest of drawings.keys()) if (!digests.has(digest)) drawings.delete(digest);
}
