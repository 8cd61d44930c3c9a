// Drawings, fetched once by digest, and the few helpers that the page's scripts share.
export const $ = (selector, within = document) => within.querySelector(selector);
const drawings = new Map(); // digest -> a promise of its <svg>
let copies = 0;

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

async function fetchDrawing(digest) {
  const response = await fetch(`drawings/${digest}.svg`);
  if (!response.ok) throw new Error(`no drawing ${digest}`);
  const svg = new DOMParser().parseFromString(await response.text(), "image/svg+xml").documentElement;
  svg.querySelectorAll("style, title").forEach((element) => element.remove());
  return svg;
}

export async function drawing(digest) {
  if (!drawings.has(digest)) drawings.set(digest, fetchDrawing(digest));
  const original = await drawings.get(digest).catch((problem) => {
    drawings.delete(digest);
    throw problem;
  });
  // Ids are unique only within one drawing, and the page holds many.
  const svg = original.cloneNode(true);
  const prefix = `d${++copies}-`;
  for (const element of svg.querySelectorAll("[id]")) element.id = prefix + element.id;
  for (const element of svg.querySelectorAll("use, [clip-path]")) {
    for (const attribute of element.attributes) {
      if (["href", "clip-path"].includes(attribute.localName)) attribute.value = attribute.value.replace("#", `#${prefix}`);
    }
  }
  return svg;
}

export function highlight(svg, outlines = []) {
  svg.append(...outlines.map((d) => shape("path", { d, class: "highlight" })));
  return svg;
}

export function keepOnly(digests) {
  for (const digest of drawings.keys()) if (!digests.has(digest)) drawings.delete(digest);
}
