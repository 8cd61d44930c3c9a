// The form that starts a map, or renames and resizes one.
import { $ } from "../shared/dom.js";
import { ask, openMap, session, stroke } from "./session.js";

/** @type {HTMLDialogElement} */
const dialog = $("#map-form");
/** @type {HTMLFormElement} */
const form = $("form", dialog);
/** @type {HTMLFieldSetElement} */
const forNewMap = $("fieldset", form);

/** @param {import("./state.js").MapState | null} map  Null starts one. */
function open(map) {
  form.reset();
  forNewMap.hidden = forNewMap.disabled = Boolean(map);
  $("#resize-note").hidden = !map;
  $("h2", form).textContent = map ? "Resize this map" : "Start a map";
  for (const key of /** @type {const} */ (["name", "columns", "rows"])) {
    if (map) /** @type {HTMLInputElement} */ ($(`[name=${key}]`, form)).value = String(map[key]);
  }
  dialog.showModal();
}

form.onsubmit = async () => {
  const typed = Object.fromEntries(new FormData(form));
  const keys = { ...typed, columns: Number(typed.columns), rows: Number(typed.rows) };
  if (forNewMap.disabled) return stroke({ do: "resize", ...keys });
  const known = session.state?.maps.map(({ id }) => id) ?? [];
  await ask("stroke", { do: "new_map", ...keys });
  const started = session.state?.maps.find(({ id }) => !known.includes(id));
  if (started) openMap(started.id);
};
$("#new-map").onclick = $("#first-map").onclick = () => open(null);
$("#resize").onclick = () => open(session.map);
$("#map-form-cancel").onclick = () => dialog.close();
