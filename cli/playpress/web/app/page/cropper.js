// Shows the part of a photo that will print, and lets it be dragged, zoomed and turned.

import { icon, make, say } from "./dom.js";
import { MOST_ZOOM } from "./photo.js";

const PIXELS = 440;
const [KEY_SLIDE, KEY_ZOOM] = [0.06, 0.25];
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number>} */
const ZOOMS = { "+": 1, "=": 1, "-": -1 };

/**
 * @param {import("./photo.js").Photo} photo
 * @param {() => void} onChange Called when a move is over.
 */
export function cropper(photo, onChange) {
  const view = make("canvas", { className: "crop", tabIndex: 0, role: "application", ariaLabel: say("picture_crop") });
  const slider = make("input", { type: "range", min: 1, max: MOST_ZOOM, step: 0.05 });
  const turn = make("button", { type: "button", className: "turn" }, icon("turn"), say("picture_turn"));
  /** @type {PointerEvent | null} */
  let last = null;
  let hasMoved = false;

  function redraw() {
    photo.draw(view, PIXELS);
    slider.value = String(photo.zoom);
    // Where there is nothing to drag, a finger scrolls the page.
    view.classList.toggle("movable", photo.zoom > 1 || photo.isSquare);
  }
  function finish() {
    redraw();
    onChange();
  }

  view.addEventListener("pointerdown", (event) => {
    if (event.button || !view.matches(".movable")) return;
    view.setPointerCapture(event.pointerId);
    [last, hasMoved] = [event, false];
  });
  view.addEventListener("pointermove", (event) => {
    if (event.pointerId !== last?.pointerId) return;
    photo.slide([(event.clientX - last.clientX) / view.clientWidth, (event.clientY - last.clientY) / view.clientHeight]);
    [last, hasMoved] = [event, true];
    redraw();
  });
  view.addEventListener("lostpointercapture", () => {
    if (last && hasMoved) onChange();
    last = null;
  });
  view.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in ARROWS) photo.slide(ARROWS[event.key].map((way) => way * KEY_SLIDE));
    else if (event.key in ZOOMS) photo.zoom = Math.min(Math.max(photo.zoom + ZOOMS[event.key] * KEY_ZOOM, 1), MOST_ZOOM);
    else return;
    event.preventDefault();
    finish();
  });
  slider.addEventListener("input", () => {
    photo.zoom = slider.valueAsNumber;
    redraw();
  });
  slider.addEventListener("change", finish);
  turn.addEventListener("click", () => {
    photo.turn();
    finish();
  });
  redraw();
  return { view, controls: make("div", { className: "row" }, make("label", { className: "zoom" }, say("picture_zoom"), slider), turn), redraw };
}
