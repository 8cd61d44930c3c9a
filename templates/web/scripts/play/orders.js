// A menu -> lit hexes, buttons and the attack's chances. It offers only what the engine has listed.
import { $, clamp, make, shape } from "../shared/dom.js";
import { describe, piecesIn } from "../table/scene.js";

/** @typedef {import("./answers.js").Option} Option */
/** @typedef {import("./answers.js").Menu} Menu */

// These are buttons, whether or not they light a hex too.
const LISTED = ["add", "lose", "use", "spend", "resolve", "load"];
const MAIN = ["fire", "roll", "pass", "set_up", "end"];

export class Orders {
  /** @type {Menu | null} */
  menu = null;
  /** @type {(option: Option) => void} */
  onTake = () => {};
  #popup = $("#popup");
  #table;

  /** @param {import("../table/table.js").Table} table */
  constructor(table) {
    this.#table = table;
    document.addEventListener("pointerdown", ({ target }) => this.#popup.contains(/** @type {Node} */ (target)) || this.closePopup(), true);
  }

  /** The one that has the large button. */
  get main() {
    return MAIN.flatMap((wanted) => this.menu?.options.find(({ kind }) => kind === wanted) ?? [])[0];
  }

  /** @param {string | null | undefined} hex */
  at(hex) {
    return this.menu?.options.filter((option) => hex && option.hex === hex) ?? [];
  }

  /** @param {Menu | null} menu */
  show(menu) {
    this.menu = menu;
    this.closePopup();
    const options = menu?.options ?? [];
    this.#light(options);
    for (const element of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-piece], [data-waiting]"))) {
      const id = element.dataset.piece ?? element.dataset.waiting ?? "";
      element.classList.toggle("is-ready", Boolean(menu?.ready.includes(id)));
      element.classList.toggle("is-held", id === menu?.held);
    }
    $("#options").replaceChildren(...this.#rows(options.filter((option) => option !== this.main && !(option.kind === "end" && option.why) && (!option.hex || LISTED.includes(option.kind)))));
    if (menu?.held) this.#table.raise(menu.held);
    this.#showHeld(menu);
    this.#showAttack(menu?.attack);
    const strokes = [...(menu?.declared ?? []), ...(menu?.attack?.strokes ?? [])];
    if (strokes.length) this.#table.draw("over", strokes);
  }

  /**
   * Shows the path to a hex, and its cost.
   * @param {string | null | undefined} hex
   */
  point(hex, options = this.at(hex)) {
    const [first] = options;
    this.#table.draw("pointed", hex && first ? [...(first.path ? [["path", ...first.path]] : []), ["spot", hex]] : []);
    const said = options.length === 1 && this.#popup.hidden ? [first.group ?? first.label, first.note].filter(Boolean).join(", ") : "";
    this.#table.readOut(hex, said);
    const isOnSomething = Boolean(first || (hex && piecesIn(this.#table.scene, hex).length));
    $(".map").classList.toggle("is-on-something", isOnSomething);
  }

  /**
   * A short list of options, beside a hex or else the orders.
   * @type {(hex: string | undefined, options: Option[]) => void}
   */
  popUp(hex, options) {
    const { board } = this.#table;
    const popup = this.#popup;
    popup.replaceChildren(...this.#rows(options));
    popup.hidden = false;
    if (hex) board.reveal(hex);
    const { x, bottom } = $("nav").getBoundingClientRect();
    const at = hex ? board.view.toWindow(board.grid.center(hex)) : { x: x + popup.offsetWidth / 2, y: bottom };
    const gap = hex ? 0.6 * board.grid.across * board.view.scale : 0;
    const top = at.y + gap + popup.offsetHeight < innerHeight ? at.y + gap : at.y - gap - popup.offsetHeight;
    popup.style.left = `${clamp(at.x - popup.offsetWidth / 2, 8, innerWidth - popup.offsetWidth - 8)}px`;
    popup.style.top = `${clamp(top, 8, innerHeight - popup.offsetHeight - 8)}px`;
    $("button", popup).focus({ preventScroll: true });
    // The tap that opened it must not also press what has appeared under the finger.
    popup.style.pointerEvents = "none";
    setTimeout(() => (popup.style.pointerEvents = ""), 120);
  }

  /** False if it was not open. */
  closePopup() {
    if (this.#popup.hidden) return false;
    if (this.#popup.contains(document.activeElement)) $(".map").focus({ preventScroll: true });
    this.#popup.hidden = true;
    return true;
  }

  /** @param {Option[]} options */
  #light(options) {
    const { board, scene } = this.#table;
    const { grid } = board;
    const taken = new Set(Object.values(scene.pieces).map(({ hex }) => hex));
    const byHex = new Map(options.toReversed().flatMap((option) => (option.hex ? [[option.hex, option]] : [])));
    const costs = [...byHex].flatMap(([hex, { cost }]) => {
      const { x, y } = grid.center(hex);
      return cost && !taken.has(hex) ? shape("text", { class: "cost", x, y: y + 2 }, cost) : [];
    });
    const lit = shape("path", { class: byHex.size > 100 ? "lit is-own-ground" : "lit", d: grid.outline(byHex.keys(), 0.94) });
    const targets = [...byHex].filter(([hex, { kind }]) => taken.has(hex) && !["move", "place", "unload"].includes(kind));
    const rings = targets.map(([hex, { kind }]) => shape("path", { class: `ring ${kind}`, d: grid.outline([hex]) }));
    board.layer("lit").replaceChildren(lit, ...costs, ...rings);
    this.point(null);
  }

  /** @param {Option[]} options */
  #rows(options) {
    /** @type {HTMLElement[]} */
    const rows = [];
    options.forEach((option, index) => {
      const { label, note, why, group, heading, page } = option;
      const [before, next] = [options[index - 1], options[index + 1]];
      if (heading && heading !== before?.heading) rows.push(make("h4", {}, heading));
      if (!group || group !== before?.group) rows.push(make("div", { className: "option" }, ...(group ? [make("span", {}, group)] : [])));
      const about = { ariaDisabled: why ? "true" : null, ariaLabel: group ? `${label} ${group}` : null, onclick: () => this.onTake(option) };
      const button = make("button", about, label, make("small", {}, note ?? ""));
      button.dataset.kind = option.kind;
      button.onpointerenter = button.onfocus = () => option.hex && this.point(option.hex, [option]);
      rows.at(-1)?.append(button);
      if (page && (!group || group !== next?.group)) rows.at(-1)?.append(Object.assign(this.#table.art.link(page, "?"), { ariaLabel: "Read about it" }));
    });
    return rows;
  }

  /** @param {Menu | null} menu */
  #showHeld(menu) {
    const { art, scene } = this.#table;
    const piece = scene.pieces[menu?.held ?? ""];
    $("#held").hidden = !piece;
    if (!piece || !menu) return;
    const words = make("div", {}, make("p", {}, make("b", {}, describe(piece))), ...menu.rules.map((rule) => art.link(rule)));
    $("#held").replaceChildren(make("img", { src: art.face(piece.face), alt: "" }), words);
  }

  /** @param {import("./answers.js").Attack | null | undefined} attack */
  #showAttack(attack) {
    $("#attack").hidden = !attack;
    if (!attack) return;
    const chances = attack.chances.map(([result, fraction, share]) => {
      const item = make("li", {}, make("span", {}, result), make("span", {}, share === 1 ? "certain" : `${fraction} · ${Math.round(share * 100)}%`));
      item.style.setProperty("--share", `${share * 100}%`);
      return item;
    });
    const title = make("h3", {}, attack.title, make("b", {}, attack.column ?? ""));
    $("#attack").replaceChildren(title, make("p", {}, attack.figures), make("ul", {}, ...chances));
  }
}
