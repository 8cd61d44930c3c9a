// What lies beside the map: the tallies, the pieces that are off it, the record cards, and the lines that tell the game.
import { $, make, shape } from "../shared/dom.js";
import { describe, EMPTY } from "./scene.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./art.js").Art} Art */

export class Panels {
  /** @type {(piece: string) => void} A piece that is off the map was clicked. */
  onPick = () => {};
  #scene = EMPTY;
  #within;
  #art;

  /**
   * @param {HTMLElement} within  It has a .tallies, a .tray and a .records.
   * @param {Art} art
   */
  constructor(within, art) {
    this.#within = within;
    this.#art = art;
  }

  /**
   * Boxes that were clear in the scene `before` stand out.
   * @param {Scene} scene
   */
  show(scene, before = this.#scene) {
    const tallies = scene.tallies.map(([label, value]) => make("div", {}, make("dt", {}, label), make("dd", {}, value)));
    $(".tallies", this.#within).replaceChildren(...tallies);
    if (JSON.stringify(waitingIn(scene)) !== JSON.stringify(waitingIn(this.#scene))) this.#showTray(scene);
    if (JSON.stringify(scene.cards) !== JSON.stringify(this.#scene.cards)) {
      const cards = Object.entries(scene.cards).map(([id, card]) => make("div", {}, ...this.#ownRules(card), ...this.#record(id, card, before.cards[id] ?? card)));
      $(".records", this.#within).replaceChildren(...cards);
      this.#scrollToNews();
    }
    this.#scene = scene;
  }

  /** Where the cards scroll by themselves, the boxes that were just crossed off come into view. */
  #scrollToNews() {
    const records = $(".records", this.#within);
    const news = records.querySelector(".tick.new")?.getBoundingClientRect();
    const { top, bottom } = records.getBoundingClientRect();
    if (news && (news.top < top || news.bottom > bottom)) records.scrollTop += news.top - (top + bottom) / 2;
  }

  /** @param {Scene} scene */
  #showTray(scene) {
    /** @type {Map<string, HTMLElement[]>} */
    const groups = new Map();
    for (const [id, piece] of waitingIn(scene)) {
      const heading = `${this.#art.data.sides[piece.side].name}, ${piece.is_lost ? "out of play" : "off the map"}`;
      const face = make("img", { src: this.#art.face(piece.face), alt: describe(piece) });
      const button = make("button", { title: describe(piece), onclick: () => this.onPick(id) }, face);
      button.dataset.waiting = id;
      groups.set(heading, [...(groups.get(heading) ?? []), button]);
    }
    $(".tray", this.#within).replaceChildren(...[...groups].map(([heading, buttons]) => make("div", {}, make("h4", {}, heading), ...buttons)));
  }

  /**
   * They stand over the card, since they may change what it says.
   * @param {import("./scene.js").Card} card
   */
  #ownRules({ name, rules }) {
    const lines = rules.map(([rule, words]) => make("p", {}, this.#art.link(rule), ": ", words));
    return lines.length ? [make("div", { className: "own-rules" }, make("h4", {}, `${name}, in this battle`), ...lines)] : [];
  }

  /** @type {(id: string, card: import("./scene.js").Card, before: import("./scene.js").Card) => SVGElement[]} */
  #record(id, card, before) {
    return this.#art.data.records[card.face].map(({ picture, size: [width, height], boxes }) => {
      const ticks = boxes.flatMap(([part, rank, x, y, side]) => {
        const mark = markIn(card, part, rank);
        if (!mark) return [];
        const slash = `M${x} ${y + side}l${side} ${-side}`;
        const d = { crossed: `M${x} ${y}h${side}v${side}h${-side}zl${side} ${side}${slash}`, slashed: slash, ticked: `M${x + 0.7} ${y + side / 2}l1.1 1.3l1.9 -2.8` }[mark];
        return shape("path", { class: `tick ${mark}${markIn(before, part, rank) ? "" : " new"}`, d, "data-part": part });
      });
      const about = { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": `The record card of ${card.name}`, "data-card": id };
      return shape("svg", about, shape("image", { href: this.#art.address(picture), width, height }), ...ticks);
    });
  }
}

/** @param {Scene} scene */
const waitingIn = ({ pieces }) => Object.entries(pieces).filter(([id, { carrier }]) => !pieces[carrier ?? id]?.hex);

/** @type {(card: import("./scene.js").Card, part: string, rank: number) => "crossed" | "slashed" | "ticked" | null} */
function markIn({ crossed, slashed, ticked }, part, rank) {
  if (rank < (crossed[part] ?? 0)) return "crossed";
  if (rank < (crossed[part] ?? 0) + (slashed[part] ?? 0)) return "slashed";
  return part.startsWith("form ") && ticked.some((name) => part.endsWith(` ${name}`)) ? "ticked" : null;
}

/**
 * A rule is named where it first takes over.
 * @type {(lines: import("./scene.js").Line[], art: Art) => HTMLElement[]}
 */
export function lineItems(lines, art) {
  return lines.map(([text, dice, rule], index) => {
    const named = rule && rule !== lines[index - 1]?.[2] ? [art.link(rule), ": "] : [];
    const faces = dice.map((roll) => make("span", { className: "die", ariaHidden: "true" }, String(roll)));
    return make("li", {}, make("span", {}, ...named, text), make("span", { className: "dice" }, ...faces));
  });
}
