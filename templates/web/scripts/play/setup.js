// The dialog in which a game is started, saved or opened.
import { $, make } from "../shared/dom.js";
import { download } from "./saves.js";

/** @typedef {import("./answers.js").Saved} Saved */

const LARGEST_SAVE = 20e6;

export class SetupDialog {
  /** @type {(request: import("./answers.js").Request) => void} */
  onRequest = () => {};
  /** @type {(battle: import("./answers.js").Battle) => void} */
  onBattle = () => {};
  /** @type {HTMLDialogElement} */
  #dialog = $("#setup");
  /** @type {HTMLSelectElement} */
  #scenario = $("[name=scenario]");
  #contents;

  /** @param {import("./answers.js").Contents} contents */
  constructor(contents) {
    this.#contents = contents;
    this.#scenario.append(...contents.battles.map(({ id, name }) => make("option", { value: id, selected: id === contents.first }, name)));
    this.#scenario.onchange = () => this.#showBattle({});
    $("form", this.#dialog).onsubmit = () => this.#start();
    $("#back").onclick = () => this.#dialog.close();
    /** @type {HTMLInputElement} */
    const file = $("#file");
    $("#open").onclick = () => file.click();
    file.onchange = () => file.files?.[0] && this.#open(file.files[0]).finally(() => (file.value = ""));
  }

  /** How long the bot's steps take, as a multiple of the usual. */
  get pace() {
    return Number(/** @type {HTMLSelectElement} */ ($("[name=pace]")).value);
  }

  /**
   * @param {Saved | undefined} current  The game in play.
   * @param {Saved | null} [stale]  One that could not be opened, which the player may take away.
   */
  show(current, trouble = "", stale = null, scenario = current?.scenario) {
    $("#trouble").textContent = trouble;
    $("#back").hidden = $("#save").hidden = !current;
    $("#save").onclick = () => current && download(current, this.#contents.id);
    if (stale) Object.assign($("#rescue"), { hidden: false, onclick: () => download(stale, this.#contents.id) });
    if (this.#dialog.open) return;
    if (scenario) this.#scenario.value = scenario;
    this.#showBattle(current && current.scenario === scenario ? { bots: current.bots } : {});
    this.#dialog.showModal();
  }

  close() {
    this.#dialog.close();
  }

  /** @param {{bots?: Record<string, string>}} seated */
  #showBattle({ bots: seated }) {
    const { battles, bots, art } = this.#contents;
    const battle = battles[this.#scenario.selectedIndex];
    $("#story").replaceChildren(...battle.story.map((words) => make("p", {}, words)));
    const seats = battle.sides.map((side) => {
      const options = [make("option", { value: "" }, "A person"), ...bots.map((value) => make("option", { value }, `The ${value} bot`))];
      const select = make("select", { name: side }, ...options);
      select.value = seated ? (seated[side] ?? "") : side === battle.person ? "" : bots[0];
      return make("label", {}, art.sides[side].name, select);
    });
    $("#seats").replaceChildren(...seats);
    this.onBattle(battle);
  }

  #start() {
    const seats = [...$("#seats").querySelectorAll("select")].filter(({ value }) => value);
    const typed = /** @type {HTMLInputElement} */ ($("input[name=seed]")).value;
    const seed = typed ? Number(typed) : Math.floor(Math.random() * 1e9);
    this.onRequest({ ask: "start", scenario: this.#scenario.value, seed, bots: Object.fromEntries(seats.map(({ name, value }) => [name, value])) });
  }

  /** @param {File} file */
  async #open(file) {
    try {
      if (file.size > LARGEST_SAVE) throw new RangeError();
      this.onRequest({ ask: "open", saved: JSON.parse(await file.text()) });
    } catch {
      $("#trouble").textContent = `${file.name} is not a saved game.`;
    }
  }
}
