// The game in the browser's own storage, and in files. Each version of a pack has a place of its own, so none overwrites another's.
import { make } from "../shared/dom.js";

export class Saves {
  #stem;
  #key;

  /** @param {{id: string, fingerprint: string}} pack */
  constructor({ id, fingerprint }) {
    this.#stem = `bagkit play ${id} `;
    this.#key = this.#stem + fingerprint;
  }

  /**
   * False if the browser will not keep it.
   * @param {import("./answers.js").Saved} saved
   */
  keep(saved) {
    try {
      localStorage.setItem(this.#key, JSON.stringify(saved));
      localStorage.setItem(`${this.#stem}latest`, this.#key);
      return true;
    } catch {
      return false;
    }
  }

  /** @returns {import("./answers.js").Saved | null} This version's game, or else the last of any version. */
  latest() {
    try {
      return JSON.parse(localStorage.getItem(this.#key) ?? localStorage.getItem(localStorage.getItem(`${this.#stem}latest`) ?? "") ?? "null");
    } catch {
      return null;
    }
  }
}

/** @type {(saved: import("./answers.js").Saved, pack: string) => void} */
export function download(saved, pack) {
  const href = URL.createObjectURL(new Blob([JSON.stringify(saved)], { type: "application/json" }));
  make("a", { href, download: `${pack}-${String(saved.scenario).replace("/", "-")}.json` }).click();
}
