// Steps through a playtest's typical games, on the board that is used for play.
import { $, clamp } from "../shared/dom.js";
import { Art } from "../table/art.js";
import { lineItems, Panels } from "../table/panels.js";
import { after, EMPTY, readingTime } from "../table/scene.js";
import { Table } from "../table/table.js";

/** @type {Record<string, string | undefined>} */
const KEYS = { ArrowLeft: "back", ArrowRight: "next", ShiftArrowLeft: "turn-back", ShiftArrowRight: "turn-next", Home: "first", End: "last" };

/** @type {(replays: HTMLElement, arts: Art[]) => void} */
function setUp(replays, arts) {
  replays.hidden = false;
  const player = $(".player", replays);
  /** @type {{box: number, map: string, games: import("../table/scene.js").Frame[][]}} */
  const { box, map, games } = JSON.parse($("script", player).textContent ?? "");
  const [table, panels] = [new Table($(".map", player), arts[box]), new Panels(player, arts[box])];
  /** @type {HTMLInputElement} */
  const slider = $("[type=range]", player);
  let [frames, scenes, step, timer] = [games[0], [EMPTY], 0, 0];

  /** @param {number} wanted */
  function go(wanted, keepPlaying = false) {
    step = clamp(wanted, 0, frames.length - 1);
    const { title, lines, strokes } = frames[step];
    table.show(scenes[step], strokes);
    table.follow(strokes.length ? strokes.flatMap(([, ...hexes]) => hexes) : Object.values(scenes[step].pieces).flatMap(({ hex }) => (step ? [] : (hex ?? []))));
    panels.show(scenes[step], scenes[step - 1] ?? scenes[step]);
    $(".title", player).textContent = title;
    $(".lines", player).replaceChildren(...lineItems(lines, arts[box]));
    $(".count", player).textContent = `Step ${step} of ${frames.length - 1}`;
    slider.value = String(step);
    clearTimeout(timer);
    timer = keepPlaying && step < frames.length - 1 ? setTimeout(() => go(step + 1, true), readingTime(frames[step])) : 0;
    $("[data-do=play]", player).textContent = timer ? "Pause" : "Play";
  }

  /** @param {number} game */
  function choose(game) {
    frames = games[game];
    let scene = EMPTY;
    scenes = frames.map((frame) => (scene = after(scene, frame)));
    slider.max = String(frames.length - 1);
    go(0);
  }

  /** @type {Record<string, () => void>} */
  const deeds = {
    first: () => go(0),
    last: () => go(Infinity),
    back: () => go(step - 1),
    next: () => go(step + 1),
    "turn-back": () => go(frames.findIndex(({ clock }) => clock === frames[Math.max(step - 1, 0)].clock)),
    "turn-next": () => go(frames.findLastIndex(({ clock }) => clock === frames[step].clock) + 1),
    play: () => (timer ? go(step) : go(step + 1 < frames.length ? step + 1 : 0, true)),
  };
  for (const [name, deed] of Object.entries(deeds)) $(`[data-do=${name}]`, player).onclick = deed;
  slider.oninput = () => go(Number(slider.value));
  replays.querySelectorAll("[type=radio]").forEach((radio, game) => radio.addEventListener("change", () => choose(game)));
  // It comes first, since the map and the choice of game would both take the arrow keys for themselves.
  replays.addEventListener("keydown", onKey, true);
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const name = KEYS[`${event.shiftKey ? "Shift" : ""}${event.key}`];
    if (!name || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    deeds[name]();
  }
  table.board.hasCursor = false;
  table.setMap(map);
  choose(0);
}

/** @type {import("../table/art.js").ArtData[]} */
const boxes = JSON.parse($("#arts").textContent ?? "");
for (const image of document.querySelectorAll("symbol image")) {
  for (const { pictures } of boxes) pictures[image.parentElement?.id ?? ""] = image.getAttribute("href") ?? "";
}
const arts = boxes.map((data) => new Art(data));
for (const replays of document.querySelectorAll(".replays")) setUp(/** @type {HTMLElement} */ (replays), arts);
