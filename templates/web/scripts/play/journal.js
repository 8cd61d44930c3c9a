// What has happened, the latest first, and the showing of it at a pace that can be followed.
import { $, make } from "../shared/dom.js";
import { lineItems } from "../table/panels.js";
import { after, readingTime } from "../table/scene.js";

/** @typedef {import("../table/scene.js").Frame} Frame */

export class Journal {
  /** @type {(() => void) | null} While frames are being shown, this ends the wait. */
  skip = null;
  #list = $("#journal");
  #table;
  #panels;

  /**
   * @param {import("../table/table.js").Table} table
   * @param {import("../table/panels.js").Panels} panels
   */
  constructor(table, panels) {
    this.#table = table;
    this.#panels = panels;
  }

  /**
   * What the player has just done needs no pause, unless more follows.
   * @param {import("./answers.js").Position} position
   * @param {number} pace
   * @param {(frame: Frame) => void} onPause
   */
  async tell({ past, frames, scene }, pace, onPause) {
    const table = this.#table;
    if (past) this.#list.replaceChildren();
    for (const frame of past ?? []) this.#write(frame);
    let isSkipped = !pace;
    for (const frame of frames) {
      this.#write(frame);
      if (isSkipped || (frame === frames.at(-1) && !frame.is_a_bots)) continue;
      this.#show(after(table.scene, frame), frame);
      onPause(frame);
      await new Promise((resolve) => {
        this.skip = () => resolve((isSkipped = true));
        setTimeout(resolve, readingTime(frame) * pace);
      });
    }
    this.skip = null;
    this.#show(scene, frames.at(-1));
  }

  /** @type {(scene: import("../table/scene.js").Scene, frame?: Frame) => void} */
  #show(scene, frame) {
    this.#table.show(scene, frame?.strokes);
    this.#table.follow(frame?.strokes.flatMap(([, ...hexes]) => hexes) ?? []);
    this.#panels.show(scene);
  }

  /** @param {Frame} frame */
  #write({ title, lines }) {
    if (this.#list.querySelector("h4")?.textContent !== title) this.#list.prepend(make("section", {}, make("h4", {}, title)));
    $("h4", this.#list).after(make("ol", { className: "lines" }, ...lineItems(lines, this.#table.art)));
  }
}
