"use strict";
// Steps through frames that were taken from the real games. It knows no rule.
const SVG = "http://www.w3.org/2000/svg";
const PAUSE = 900;

function make(name, attributes = {}, ...children) {
  const isSvg = name.startsWith("svg:");
  const node = isSvg ? document.createElementNS(SVG, name.slice(4)) : document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
  node.append(...children);
  return node;
}

// A frame holds only what changed, so the table is rebuilt from the first.
function upTo(frames, step, part) {
  const all = Object.assign({}, ...frames.slice(0, step + 1).map(frame => frame[part]));
  return Object.entries(all).filter(([, value]) => value !== null);
}

function sprite([key, [face, x, y, scale, , label]], size) {
  const at = `translate(${x} ${y}) scale(${scale}) translate(${-size / 2} ${-size / 2})`;
  return make("svg:g", {transform: at, "data-piece": key},
    make("svg:title", {}, label),
    make("svg:rect", {class: "edge", width: size, height: size}),
    make("svg:use", {href: `#${face}`}));
}

function stroke([kind, points], size) {
  const [x, y] = points;
  if (kind === "hit") return make("svg:circle", {class: kind, cx: x, cy: y, r: size * 0.76});
  if (kind === "wreck") {
    const arm = size * 0.4;
    return make("svg:path", {class: kind, d: `M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`});
  }
  return make("svg:polyline", {class: kind, points: points.join(" ")});
}

function die(roll) {
  const face = roll <= 6 ? make("svg:use", {href: `#die-${roll}`}) : make("svg:text", {x: 6, y: 8.4}, roll);
  return make("svg:svg", {class: "die", viewBox: "0 0 12 12", "aria-hidden": true, "data-roll": roll}, face);
}

function sentence([text, dice, rule]) {
  const label = rule ? [make("b", {}, `${rule}: `)] : [];
  return make("li", {}, make("span", {}, ...label, text), make("span", {class: "dice"}, ...dice.map(die)));
}

function setUp(player) {
  const find = selector => player.querySelector(selector);
  const {size, frames: rows} = JSON.parse(find("script").textContent);
  const frames = rows.map(([clock, title, lines, strokes, sprites, crossed, status]) =>
    ({clock, title, lines, strokes, sprites, crossed, status}));
  const [view, map, slider, play] = [".view", ".view svg", "input[type=range]", "[data-do=play]"].map(find);
  const last = frames.length - 1;
  let step = 0;
  let timer = null;

  function crossOff() {
    const now = Object.fromEntries(upTo(frames, step, "crossed"));
    const before = Object.fromEntries(upTo(frames, Math.max(0, step - 1), "crossed"));
    for (const card of player.querySelectorAll("[data-card]")) {
      const id = card.dataset.card;
      card.hidden = !now[id];
      for (const cross of now[id] ? card.querySelectorAll("[data-run]") : []) {
        const {run, rank} = cross.dataset;
        cross.classList.toggle("crossed", rank < now[id][run]);
        cross.classList.toggle("new", rank >= (before[id] ?? now[id])[run]);
      }
    }
  }

  // Scrolls the map, never the page, and only when the action is out of sight.
  function follow() {
    const marks = [...map.querySelectorAll(".paths *, .shots *")];
    const boxes = (marks.length ? marks : step ? [] : [find(".pieces")]).map(mark => mark.getBoundingClientRect());
    if (!boxes.length) return;
    const frame = view.getBoundingClientRect();
    const margin = Math.min(frame.width, frame.height) / 5;
    const shift = (start, end) => {
      const low = Math.min(...boxes.map(box => box[start])), high = Math.max(...boxes.map(box => box[end]));
      const isSeen = low - margin >= frame[start] && high + margin <= frame[end];
      return isSeen ? 0 : (low + high - frame[start] - frame[end]) / 2;
    };
    view.scrollBy(shift("left", "right"), shift("top", "bottom"));
  }

  function show(wanted) {
    step = Math.max(0, Math.min(last, wanted));
    const frame = frames[step];
    const pieces = upTo(frames, step, "sprites").sort((a, b) => a[1][4] - b[1][4]);
    const strokes = isPath => frame.strokes.filter(([kind]) => (kind === "path") === isPath).map(one => stroke(one, size));
    find(".pieces").replaceChildren(...pieces.map(piece => sprite(piece, size)));
    find(".paths").replaceChildren(...strokes(true));
    find(".shots").replaceChildren(...strokes(false));
    find(".status").replaceChildren(...upTo(frames, step, "status").map(([key, text]) => make("li", {"data-of": key}, text)));
    find(".title").textContent = frame.title;
    find(".lines").replaceChildren(...frame.lines.map(sentence));
    find(".count").textContent = `Step ${step} of ${last}`;
    slider.value = step;
    slider.setAttribute("aria-valuetext", `${step} of ${last}, ${frame.title}`);
    crossOff();
    follow();
    if (step === last) stop();
  }

  function stop() {
    clearInterval(timer);
    timer = null;
    play.textContent = "Play";
  }

  const turnStarts = frames.flatMap((frame, index) => frame.clock === frames[index - 1]?.clock ? [] : [index]);
  const goals = {
    first: () => 0,
    "turn-back": () => turnStarts.findLast(index => index < step) ?? 0,
    back: () => step - 1,
    next: () => step + 1,
    "turn-next": () => turnStarts.find(index => index > step) ?? last,
    last: () => last,
  };

  function act(name) {
    const wasPlaying = timer !== null;
    stop();
    if (name !== "play") {
      show(goals[name]());
    } else if (!wasPlaying) {
      play.textContent = "Pause";
      timer = setInterval(() => show(step + 1), PAUSE);
      show(step === last ? 0 : step + 1);
    }
  }

  player.addEventListener("click", event => {
    const button = event.target.closest("[data-do]");
    if (button) act(button.dataset.do);
  });
  player.addEventListener("keydown", event => {
    const keys = event.shiftKey ? {ArrowLeft: "turn-back", ArrowRight: "turn-next"}
      : {ArrowLeft: "back", ArrowRight: "next", Home: "first", End: "last"};
    if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    act(keys[event.key]);
  });
  slider.addEventListener("input", () => {
    stop();
    show(Number(slider.value));
  });
  find(".whole").addEventListener("change", event => {
    view.classList.toggle("fitted", event.target.checked);
    follow();
  });
  return {refresh: () => show(step), stop};
}

for (const replays of document.querySelectorAll(".replays")) {
  const panels = [...replays.querySelectorAll(".player")];
  const players = panels.map(setUp);
  const choose = chosen => panels.forEach((panel, index) => {
    panel.hidden = index !== chosen;
    players[index].stop();
    if (index === chosen) players[index].refresh();
  });
  replays.hidden = false;
  replays.querySelectorAll("input[type=radio]").forEach((radio, index) => radio.addEventListener("change", () => choose(index)));
  choose(0);
}
