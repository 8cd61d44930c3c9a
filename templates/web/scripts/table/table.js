// Draws a scene on the hex board, with the strokes that show what has just happened.
import { Board } from "../shared/board.js";
import { make, shape } from "../shared/dom.js";
import { ZOOM_STEP } from "../shared/gestures.js";
import { pathThrough } from "../shared/grid.js";
import { describe, EMPTY, piecesIn } from "./scene.js";

/** @typedef {import("./scene.js").Scene} Scene */

// As shares of a counter's size.
const [STACKED, PASSENGER, MARKER, FAN] = [0.82, 0.6, 0.48, 0.45];
// The least that a counter is shown at first, in pixels. A map that would be smaller is shown in part.
const READABLE = 38;
const SLIDE_MS = 280;
// A wreck lies under the counters, so that the unit which drove onto it does not look destroyed.
const UNDER = ["path", "spot", "wreck"];

export class Table {
  scene = EMPTY;
  /** @type {Map<string, {element: SVGGElement, look: string}>} */
  #drawn = new Map();
  #readout = make("p", { className: "readout" });
  /** @type {Record<string, string[]>} */
  #terrain = {};
  #frame;

  /**
   * @param {HTMLElement} frame
   * @param {import("./art.js").Art} art
   */
  constructor(frame, art) {
    this.art = art;
    this.#frame = frame;
    this.board = new Board(frame);
    for (const name of ["control", "lit", "under", "pieces", "piles", "over", "pointed"]) this.board.layer(name);
    const { view } = this.board;
    /** @type {(sign: string, label: string, onclick: () => void) => HTMLElement} */
    const button = (sign, label, onclick) => make("button", { ariaLabel: label, title: label, onclick }, sign);
    const zoom = [button("+", "Zoom in", () => view.zoom(ZOOM_STEP)), button("−", "Zoom out", () => view.zoom(1 / ZOOM_STEP))];
    const buttons = make("div", { className: "zoom" }, ...zoom, button("□", "Show the whole map", () => view.fit()));
    for (const type of ["pointerdown", "keydown"]) buttons.addEventListener(type, (event) => (type === "pointerdown" || /** @type {KeyboardEvent} */ (event).key === "Enter") && event.stopPropagation());
    frame.append(buttons, this.#readout);
    this.board.onPoint = (spot) => this.readOut(spot?.hex);
  }

  /** @param {string} id */
  setMap(id) {
    const map = this.art.data.maps[id];
    this.#terrain = map.terrain;
    this.show(EMPTY);
    this.board.setGeometry(map.geometry);
    this.board.view.fit();
    const tooSmall = READABLE / (this.art.data.size * this.board.view.scale);
    if (tooSmall > 1.1) this.board.view.zoom(tooSmall);
    return this.board.setPicture(this.art.address(map.picture));
  }

  /**
   * Names a hex and what is in it, in type that can be read at any zoom.
   * @param {string | null | undefined} hex
   */
  readOut(hex, more = "") {
    const { pieces, piles } = this.scene;
    const things = hex ? [...piecesIn(this.scene, hex).map((id) => describe(pieces[id])), ...(piles[hex] ?? []).map(([, name]) => name)] : [];
    this.#readout.textContent = hex ? [[hex, ...(this.#terrain[hex] ?? [])].join(" "), ...things, more].filter(Boolean).join(" · ") : "";
  }

  /**
   * @param {Scene} scene
   * @param {string[][]} strokes
   */
  show(scene, strokes = []) {
    const { board, art } = this;
    const before = this.scene;
    this.scene = scene;
    const control = Object.entries(scene.control).map(([hex, side]) => shape("path", { class: "control", d: board.grid.outline([hex], 0.9), stroke: art.data.sides[side].color }));
    board.layer("control").replaceChildren(...control);
    const piles = Object.entries(scene.piles).flatMap(([hex, markers]) => {
      const { x, y } = board.grid.center(hex);
      return this.#markers(markers, x, y + art.data.size * 0.45);
    });
    board.layer("piles").replaceChildren(...piles);
    this.#showPieces(before, strokes);
    this.draw("under", strokes.filter(([kind]) => UNDER.includes(kind)));
    this.draw("over", strokes.filter(([kind]) => !UNDER.includes(kind)));
  }

  /**
   * To the top of its stack, with any passenger.
   * @param {string} id
   */
  raise(id) {
    const riders = Object.keys(this.scene.pieces).filter((other) => this.scene.pieces[other].carrier === id);
    this.board.layer("pieces").append(...[id, ...riders].flatMap((one) => this.#drawn.get(one)?.element ?? []));
  }

  /** @type {(layer: string, strokes: string[][]) => void} */
  draw(layer, strokes) {
    const lines = strokes.map(([kind, ...hexes]) => ({ kind, d: this.#outline(kind, hexes) }));
    const halos = lines.filter(({ kind }) => kind !== "fire").map(({ d }) => shape("path", { class: "stroke halo", d }));
    this.board.layer(layer).replaceChildren(...halos, ...lines.map(({ kind, d }) => shape("path", { class: `stroke ${kind}`, d })));
  }

  /**
   * Pans until these hexes are in view, and the last of them for certain.
   * @param {string[]} hexes
   */
  follow(hexes) {
    for (const hex of hexes) this.board.reveal(hex);
  }

  /**
   * Pans to the middle one of these, unless one of them is in view.
   * @param {string[]} hexes
   */
  showAnyOf(hexes) {
    const { grid, view } = this.board;
    const { left, right, top, bottom } = this.#frame.getBoundingClientRect();
    const margin = (grid.across * view.scale) / 2;
    const places = hexes.map((hex) => view.toWindow(grid.center(hex)));
    if (places.some(({ x, y }) => x > left + margin && x < right - margin && y > top + margin && y < bottom - margin)) return;
    if (hexes.length) view.reveal(grid.center(hexes[Math.floor(hexes.length / 2)]), 3 * grid.across);
  }

  /** @type {(kind: string, hexes: string[]) => string} */
  #outline(kind, hexes) {
    const { grid } = this.board;
    if (kind === "hit" || kind === "spot") return grid.outline(hexes, 0.95);
    if (kind !== "wreck") return pathThrough(hexes.map((hex) => grid.center(hex)));
    const { x, y } = grid.center(hexes[0]);
    const arm = grid.across / 5;
    return `M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
  }

  /** @type {(before: Scene, strokes: string[][]) => void} */
  #showPieces(before, strokes) {
    const places = this.#places();
    for (const [id, { element }] of this.#drawn) {
      if (!places.has(id)) this.#drawn.delete(id) && element.remove();
    }
    for (const [id, { x, y, scale, isOnTop }] of places) {
      const piece = this.scene.pieces[id];
      const element = this.#counter(id, piece);
      element.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
      if (isOnTop || !element.isConnected) this.board.layer("pieces").append(element);
      const [from, to] = [before, this.scene].map(({ pieces }) => pieces[pieces[id]?.carrier ?? id]?.hex);
      const path = from !== to && strokes.find(([kind, ...hexes]) => kind === "path" && hexes.at(-1) === to);
      if (path && !matchMedia("(prefers-reduced-motion)").matches) {
        const passed = path.slice(1, -1).map((hex) => this.board.grid.center(hex));
        element.animate([...passed, { x, y }].map((at) => ({ transform: `translate(${at.x}px, ${at.y}px) scale(${scale})` })), SLIDE_MS);
      }
    }
  }

  /** Where each counter lies. A stack is fanned out, and a passenger sits on its carrier's corner. */
  #places() {
    const { size } = this.art.data;
    const entries = Object.entries(this.scene.pieces);
    /** @type {Map<string, string[]>} */
    const stacks = new Map();
    for (const [id, { hex }] of entries) if (hex) stacks.set(hex, [...(stacks.get(hex) ?? []), id]);
    /** @type {Map<string, {x: number, y: number, scale: number, isOnTop: boolean}>} */
    const places = new Map();
    for (const [hex, stack] of stacks) {
      const { x, y } = this.board.grid.center(hex);
      const isStack = stack.length > 1;
      stack.forEach((id, index) => {
        const shift = isStack ? size * FAN * (index / (stack.length - 1) - 0.5) : 0;
        places.set(id, { x: x + shift, y: y + shift * 0.8, scale: isStack ? STACKED : 1, isOnTop: isStack });
      });
    }
    for (const [id, { carrier }] of entries) {
      const seat = places.get(carrier ?? "");
      if (seat) places.set(id, { x: seat.x + size * 0.38, y: seat.y - size * 0.28, scale: PASSENGER, isOnTop: true });
    }
    return places;
  }

  /** @type {(id: string, piece: import("./scene.js").Piece) => SVGGElement} */
  #counter(id, piece) {
    const drawn = this.#drawn.get(id) ?? { element: shape("g", { class: "piece", "data-piece": id, role: "img" }), look: "" };
    this.#drawn.set(id, drawn);
    const { element } = drawn;
    const look = JSON.stringify([piece.face, piece.markers]);
    if (look !== drawn.look) {
      const { size } = this.art.data;
      const box = { x: -size / 2, y: -size / 2, width: size, height: size };
      const markers = this.#markers(piece.markers ?? [], -size * 0.42, -size * 0.1);
      const edges = ["rim", "edge"].map((name) => shape("rect", { class: name, ...box }));
      element.replaceChildren(...edges, shape("image", { href: this.art.face(piece.face), ...box }), ...markers);
      drawn.look = look;
    }
    element.classList.toggle("is-warned", Boolean(piece.is_warned));
    element.setAttribute("aria-label", piece.hex ? `${describe(piece)}, in ${piece.hex}` : describe(piece));
    return element;
  }

  /** @type {(markers: string[][], x: number, y: number) => SVGElement[]} */
  #markers(markers, x, y) {
    const side = this.art.data.size * MARKER;
    const step = side * Math.min(0.55, 1.5 / markers.length);
    return markers.map(([face, name], index) => {
      const left = x - side / 2 + step * (index - (markers.length - 1) / 2);
      return shape("image", { class: "marker", href: this.art.face(face), x: left, y: y - side / 2, width: side, height: side, "aria-label": name });
    });
  }
}
