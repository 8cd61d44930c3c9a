// The page of play. It draws what the engine answers, and sends back what the player picks.
import { $, make } from "../shared/dom.js";
import { Art, showDialog } from "../table/art.js";
import { Panels } from "../table/panels.js";
import { describe, piecesIn } from "../table/scene.js";
import { Table } from "../table/table.js";
import { connect, followStudy } from "./engine.js";
import { Journal } from "./journal.js";
import { Orders } from "./orders.js";
import { Saves } from "./saves.js";
import { SetupDialog } from "./setup.js";

/** @typedef {import("./answers.js").Option} Option */
/** @typedef {import("./answers.js").Position} Position */
/** @typedef {import("./answers.js").Request} Request */

/** @type {import("./answers.js").Contents} */
const contents = JSON.parse($("#contents").textContent ?? "");
const art = new Art(contents.art);
const table = new Table($(".map"), art);
const panels = new Panels(document.body, art);
const orders = new Orders(table);
const journal = new Journal(table, panels);
const saves = new Saves(contents);
const setup = new SetupDialog(contents);
const ask = connect(contents.engine, (words) => setup.show(undefined, words));
/** @type {Position | undefined} */
let position;
let map = "";

/** @type {(words?: string) => void} */
const notify = (words) => void ($("#notice").textContent = words ?? "");
/** @type {(id: string | null | undefined) => string | undefined} */
const hexOf = (id) => table.scene.pieces[table.scene.pieces[id ?? ""]?.carrier ?? id ?? ""]?.hex;
/** @type {(id: string | null) => Promise<void>} */
const hold = (id) => send({ ask: "hold", held: id });

/**
 * One request at a time: a click is about the position that was on the screen.
 * @param {Request} request
 */
async function send(request) {
  if (document.body.ariaBusy === "true") return;
  document.body.ariaBusy = "true";
  const isOpening = request.ask === "start" || request.ask === "open";
  try {
    const whole = { at: position?.at, held: orders.menu?.held, ...request };
    let answer = await ask(whole);
    if (answer.is_lost) {
      const opened = await ask({ ask: "open", saved: position?.saved });
      answer = opened.refused ? { refused: `${opened.refused} Your game is kept: save it from “Game”.` } : await ask(whole);
    }
    if (answer.refused && isOpening) setup.show(position?.saved, answer.refused, position ? null : saves.latest());
    else await receive(answer, isOpening);
  } catch (problem) {
    const { message } = /** @type {Error} */ (problem);
    if (isOpening) setup.show(position?.saved, message);
    else notify(message);
  } finally {
    document.body.ariaBusy = "false";
  }
}

/** @type {(answer: import("./answers.js").Answer, isOpening: boolean) => Promise<void>} */
async function receive(answer, isOpening) {
  notify();
  if (answer.art) art.add(answer.art);
  if (answer.scene) {
    position = /** @type {Position} */ (answer);
    if (!saves.keep(position.saved)) answer.notice ??= "This browser will not keep the game, so save it to a file before you leave.";
    if (isOpening) begin(position);
    orders.show(null);
    await journal.tell(position, setup.pace, showPause);
  }
  // Once the player picks a unit up, the last shot would only be taken for a target.
  else if (answer.menu) table.draw("over", []);
  if (answer.scene || answer.menu) showMenu(answer.menu ?? null);
  if (answer.scene && (isOpening || position?.frames.length !== 1 || position.frames[0].is_a_bots)) lookAtWhatIsNext();
  if (answer.hint) {
    const { hex, label, note } = answer.hint;
    orders.popUp(hex, [{ ...answer.hint, label: `Hint: ${label}`, note: [note, "click to do it"].filter(Boolean).join("; "), group: undefined, heading: undefined }]);
  }
  notify(answer.notice ?? answer.refused);
}

/** @param {Position} opened */
function begin({ saved, frames, past, scene }) {
  setup.close();
  const battle = contents.battles.find(({ id }) => id === saved.scenario);
  if (battle) showMap(battle.map);
  // The first frame of a new game is from an empty table, and that of an old one from where it was left.
  table.show(past?.length || !frames.length ? scene : { ...scene, pieces: {}, piles: {}, control: {} });
  $(".map").focus();
}

/** @param {string} id */
function showMap(id) {
  if (id !== map) table.setMap((map = id));
}

/** @param {import("../table/scene.js").Frame} frame */
function showPause({ title }) {
  $("#phase").textContent = title;
  $("#prompt").textContent = "Watch what happens, or skip it.";
  showButtons("Skip", "", true);
}

/** @param {import("./answers.js").Menu | null} menu */
function showMenu(menu) {
  orders.show(menu);
  $("#phase").textContent = position?.title ?? "";
  $("#prompt").textContent = menu?.prompt ?? position?.prompt ?? "";
  $("#prompt").style.setProperty("--side", position?.side ? art.data.sides[position.side].color : null);
  $("#beside").scrollTop = $("aside").scrollTop = 0;
  const { main } = orders;
  if (!menu) showButtons("New game", "", true);
  else showButtons(main?.label ?? (menu.attack ? "Attack" : "End"), main?.note ?? "", Boolean(main), main?.why);
}

/** @type {(label: string, note: string, isEnabled: boolean, why?: string) => void} */
function showButtons(label, note, isEnabled, why) {
  $("#main").replaceChildren(label, make("small", {}, note));
  Object.assign($("#main"), { disabled: !isEnabled, ariaDisabled: why ? "true" : null });
  Object.assign($("#undo"), { disabled: !position?.can_undo || label === "Skip" });
  Object.assign($("#hint"), { disabled: !orders.menu });
  Object.assign($("#next"), { disabled: !orders.menu?.ready.length });
}

/** A map that is shown in part must show something to click on. */
function lookAtWhatIsNext() {
  const { options = [], ready = [], held } = orders.menu ?? {};
  const lit = options.flatMap(({ hex }) => hex ?? []);
  const wanted = hexOf(held) ? [hexOf(held)] : lit.length ? lit : ready.map(hexOf);
  table.showAnyOf(wanted.flatMap((hex) => hex ?? []));
}

/** @param {Option} option */
function take(option) {
  orders.closePopup();
  if (option.why) notify(option.why);
  else send(option.send).then(() => option.kind === "set_up" && lookAtOwnForce());
}

function lookAtOwnForce() {
  const hexes = Object.values(table.scene.pieces).flatMap(({ side, hex }) => (side === position?.side && hex ? [hex] : []));
  if (hexes.length) table.showAnyOf([hexes[Math.floor(hexes.length / 2)]]);
}

/** @param {string | null} hex */
function tap(hex) {
  const { menu } = orders;
  if (!menu || !hex) return;
  const { pieces } = table.scene;
  const options = orders.at(hex);
  const there = piecesIn(table.scene, hex).filter((id) => id !== menu.held);
  const isOrdering = menu.held && pieces[menu.held].side === position?.side;
  // Of the pieces there, those that the player may have meant to pick up.
  const wanted = there.filter((id) => (options.length ? menu.ready.includes(id) && menu.held && !menu.attack : !isOrdering || pieces[id].side === position?.side));
  const picks = wanted.map((id) => ({ label: `Pick ${describe(pieces[id])}`, kind: "hold", send: { ask: "hold", held: id } }));
  const all = [...options, ...picks];
  if (all.length === 1 && !options[0]?.asks) take(all[0]);
  else if (all.length) orders.popUp(hex, all);
  else if (hexOf(menu.held) === hex || (menu.held && !isOrdering)) hold(null);
  else send({ ask: "why", hex });
}

async function nextUnit(isByKey = true) {
  const { ready = [], held } = orders.menu ?? {};
  if (!ready.length) return;
  const id = ready[(ready.indexOf(held ?? "") + 1) % ready.length];
  await hold(id);
  const hex = hexOf(id) ?? orders.menu?.options.find((option) => option.hex)?.hex;
  if (!hex) return;
  table.board.reveal(hex);
  if (!isByKey) return;
  $(".map").focus();
  table.board.pointAt(hex);
}

function pressMain() {
  if (journal.skip) journal.skip();
  else if (orders.main) take(orders.main);
  else if (!orders.menu) setup.show(position?.saved);
}

function showRules() {
  const ids = Object.keys(art.data.pages);
  /** @type {(heading: string, links: Node[]) => Node[]} */
  const part = (heading, links) => (links.length ? [make("h3", {}, heading), make("p", { className: "row" }, ...links)] : []);
  /** @type {(stem: string) => Node[]} */
  const links = (stem) => ids.filter((id) => id.startsWith(stem)).map((id) => art.link(id));
  const booklet = contents.booklet ? [make("a", { href: contents.booklet, target: "_blank" }, "The booklet")] : [];
  const battle = position ? [art.link(`battles.${position.saved.scenario}`, "How to win, and the map’s key")] : [];
  showDialog("Rules", ...part("This game", [...battle, art.link("combat"), ...booklet]), ...part("Cards", links("cards.")), ...part("Special rules", links("rules.")));
}

/** @type {Record<string, (() => unknown) | undefined>} */
const KEYS = {
  e: pressMain,
  h: () => $("#hint").click(),
  n: nextUnit,
  u: () => $("#undo").click(),
  escape: () => (journal.skip ? journal.skip() : orders.closePopup() || (orders.menu?.held && hold(null))),
};

function listen() {
  document.addEventListener("keydown", (event) => {
    const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
    const key = hasModifier ? event.key === "z" && "u" : event.key.toLowerCase();
    if (key && !event.repeat && !document.querySelector("dialog[open]")) KEYS[key]?.();
  });
  table.board.onPoint = (spot) => orders.point(spot?.hex);
  table.board.onTap = (spot) => tap(spot.hex);
  orders.onTake = take;
  panels.onPick = (id) => orders.menu && hold(id).then(lookAtWhatIsNext);
  setup.onRequest = (request) => {
    journal.skip?.();
    if (!position) $("#prompt").textContent = "Starting the game…";
    setTimeout(() => send(request));
  };
  setup.onBattle = (battle) => {
    if (!position) showMap(battle.map);
    if (!contents.engine) followStudy(battle.id);
  };
  // A double click must not end two phases.
  $("#main").onclick = (event) => event.detail > 1 || pressMain();
  $("#undo").onclick = () => send({ ask: "undo" });
  $("#hint").onclick = () => send({ ask: "hint" });
  $("#next").onclick = (event) => nextUnit(event.detail === 0);
  $("#rules").onclick = showRules;
  $("#game").onclick = () => setup.show(position?.saved);
}

listen();
const kept = saves.latest();
if (kept) {
  showMap((contents.battles.find(({ id }) => id === kept.scenario) ?? contents.battles[0]).map);
  await send({ ask: "open", saved: kept });
}
if (!kept || (position && contents.first && contents.first !== kept.scenario)) setup.show(position?.saved, "", null, contents.first ?? undefined);
if (!position) $("#prompt").textContent = "Start a game, from “Game”.";
