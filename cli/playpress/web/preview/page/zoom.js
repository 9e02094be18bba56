// The ways of zooming: buttons, keys, Ctrl with the wheel or a pinch, and a double click on a tile.

import { byId } from "./dom.js";

/** @import { Figure, Point, Zoom } from "./types" */

const STEP = 1.25;
const LEAST = 0.1;
export const MOST = 8;

/**
 * @param {HTMLElement} table
 * @param {import("./gallery.js").Gallery} gallery
 * @param {{ get(): number, set(value: Zoom, anchor?: Point): void }} zoom
 */
export function listenForZoom(table, gallery, zoom) {
  /** @type {(value: number, anchor?: Point) => void} */
  const to = (value, anchor) => zoom.set(Math.min(Math.max(value, LEAST), MOST), anchor);
  /** @type {(figure: Figure | undefined, value: Zoom) => void} */
  const centreOn = (figure, value) => {
    zoom.set(value);
    figure?.scrollIntoView({ block: "center", inline: "center" });
  };
  /** @type {Record<string, () => void>} */
  const actions = {
    "+": () => to(zoom.get() * STEP),
    "=": () => to(zoom.get() * STEP),
    "-": () => to(zoom.get() / STEP),
    0: () => zoom.set(null),
    f: () => centreOn(gallery.firstVisible, "fit"),
  };
  byId("zoom-in").onclick = actions["+"];
  byId("zoom-out").onclick = actions["-"];
  byId("zoom").onclick = actions[0];
  byId("zoom-fit").onclick = actions.f;
  addEventListener("keydown", (event) => {
    if (event.target === byId("search")) return;
    if (!event.ctrlKey && !event.metaKey && !event.altKey) actions[event.key]?.();
  });

  /** @param {WheelEvent} event */
  const onWheel = (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const steps = Math.min(Math.max(-event.deltaY / 40, -1), 1);
    to(zoom.get() * STEP ** steps, event);
  };
  table.addEventListener("wheel", onWheel, { passive: false });

  table.addEventListener("dblclick", (event) => {
    const figure = /** @type {Figure | null} */ (/** @type {Element} */ (event.target).closest("figure"));
    if (!figure) return;
    const filling = Math.min(gallery.fit(figure), MOST);
    centreOn(figure, Math.abs(zoom.get() - filling) < 0.001 ? null : filling);
  });
}
