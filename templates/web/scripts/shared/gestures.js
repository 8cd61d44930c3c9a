// A mouse, a wheel and fingers -> taps, drags, pans and zooms. Places are in pixels of the window.
import { clamp } from "./dom.js";

/** @typedef {{x: number, y: number}} Point */
/**
 * A drag that the page has taken for itself. A second finger or Escape cancels it.
 * @typedef {{move: (at: Point) => void, end: (at: Point) => void, cancel: () => void}} Drag
 */
/**
 * @typedef {object} Handlers
 * @property {(right: number, down: number) => void} pan  What is shown moves this far.
 * @property {(factor: number, about: Point) => void} zoom
 * @property {(event: PointerEvent) => Drag | null | undefined} [press]  With no Drag, the press is a tap or a pan.
 * @property {(event: PointerEvent) => void} [tap]
 */

export const ZOOM_STEP = 1.5;
// A press that strays no farther than this is still a tap.
const SLOP = { mouse: 4, finger: 10 };

/** @type {(a: Point, b: Point) => number} */
export const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
/** @type {(a: Point, b: Point, share?: number) => Point} */
export const between = (a, b, share = 0.5) => ({ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share });

/**
 * Only the main button taps and drags. Any other pans.
 * @param {HTMLElement} element
 * @param {Handlers} handlers
 */
export function followGestures(element, { pan, zoom, press, tap }) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /** @type {Drag | null | undefined} */
  let drag;
  let mayBeTap = false;

  function cancel() {
    drag?.cancel();
    [drag, mayBeTap] = [null, false];
  }

  element.addEventListener("pointerdown", (event) => {
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, event);
    if (pointers.size > 1 || event.button !== 0) return cancel();
    drag = press?.(event);
    mayBeTap = !drag;
  });

  element.addEventListener("pointermove", (event) => {
    const last = pointers.get(event.pointerId);
    if (!last || (mayBeTap && apart(last, event) <= SLOP[event.pointerType === "mouse" ? "mouse" : "finger"])) return;
    mayBeTap = false;
    pointers.set(event.pointerId, event);
    const other = [...pointers.values()].find((point) => point !== event);
    if (drag) {
      // A quick stroke arrives as one event, which would cut its corners.
      const passed = event.getCoalescedEvents?.() ?? [];
      for (const point of passed.length ? passed : [event]) drag.move(point);
    } else if (other) {
      pan((event.x - last.x) / 2, (event.y - last.y) / 2);
      zoom(Math.max(apart(event, other), 1) / Math.max(apart(last, other), 1), between(event, other));
    } else {
      pan(event.x - last.x, event.y - last.y);
    }
  });

  element.addEventListener("pointerup", (event) => {
    if (!pointers.delete(event.pointerId)) return;
    const [ended, isTap] = [drag, mayBeTap];
    [drag, mayBeTap] = [null, false];
    ended?.end(event);
    if (isTap) tap?.(event);
  });

  for (const type of /** @type {const} */ (["pointercancel", "lostpointercapture"])) {
    element.addEventListener(type, (event) => pointers.delete(event.pointerId) && cancel());
  }
  element.addEventListener("keydown", (event) => event.key === "Escape" && cancel());
  element.addEventListener("contextmenu", (event) => event.preventDefault());

  /** @param {WheelEvent} event */
  function onWheel(event) {
    event.preventDefault();
    // A pinch on a touchpad comes as small turns of the wheel with Ctrl held. Some mice count in lines.
    const notch = event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL ? 3 : event.ctrlKey ? 40 : 100;
    zoom(ZOOM_STEP ** clamp(-event.deltaY / notch, -1, 1), event);
  }
  element.addEventListener("wheel", onWheel, { passive: false });
}
