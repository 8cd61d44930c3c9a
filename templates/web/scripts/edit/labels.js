// A field over a hex, for its name.
import { $, clamp } from "../shared/dom.js";
import { board, session, stroke } from "./session.js";

/** @type {HTMLInputElement} */
const field = $("#label");
let hex = "";

/** @param {string} at */
export function askForName(at) {
  hex = at;
  Object.assign(field, { hidden: false, value: session.map?.labels[hex] ?? "", placeholder: `Name of ${hex}` });
  const { x, y } = board.view.toWindow(board.grid.center(hex));
  field.style.left = `${clamp(x - field.offsetWidth / 2, 0, innerWidth - field.offsetWidth)}px`;
  field.style.top = `${y - field.offsetHeight / 2}px`;
  field.focus();
  field.select();
}

field.onblur = () => {
  if (hex && field.value.trim() !== (session.map?.labels[hex] ?? "")) stroke({ do: "label", hex, name: field.value });
  [hex, field.hidden] = ["", true];
};
field.onkeydown = (event) => {
  if (event.key === "Escape") hex = "";
  if (!event.isComposing && ["Enter", "Escape"].includes(event.key)) $("#board").focus();
};
