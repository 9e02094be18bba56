// The ways of zooming: buttons, keys, Ctrl with the wheel or a pinch, and a double click on a tile.

import { byId } from "./dom.js";

const STEP = 1.25;
const LEAST = 0.1;
export const MOST = 8;

/** `zoom.get()` gives the present zoom, and `zoom.set(value, anchor)` changes it: to a
 * number, to "fit", which follows the window, or to null for the usual. */
export function listenForZoom(table, gallery, zoom) {
  const to = (value, anchor) => zoom.set(Math.min(Math.max(value, LEAST), MOST), anchor);
  const centreOn = (figure, value) => {
    zoom.set(value);
    figure?.scrollIntoView({ block: "center", inline: "center" });
  };
  const actions = {
    "+": () => to(zoom.get() * STEP),
    "=": () => to(zoom.get() * STEP),
    "-": () => to(zoom.get() / STEP),
    0: () => zoom.set(null),
    f: () => centreOn(gallery.foremost, "fit"),
  };
  byId("zoom-in").onclick = actions["+"];
  byId("zoom-out").onclick = actions["-"];
  byId("zoom").onclick = actions[0];
  byId("zoom-fit").onclick = actions.f;
  addEventListener("keydown", (event) => {
    if (event.target.type === "search") return;
    if (!event.ctrlKey && !event.metaKey && !event.altKey) actions[event.key]?.();
  });

  const onWheel = (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const steps = Math.min(Math.max(-event.deltaY / 40, -1), 1);
    to(zoom.get() * STEP ** steps, event);
  };
  table.addEventListener("wheel", onWheel, { passive: false });

  table.addEventListener("dblclick", (event) => {
    const figure = event.target.closest("figure");
    if (!figure) return;
    const filling = Math.min(gallery.fit(figure), MOST);
    centreOn(figure, Math.abs(zoom.get() - filling) < 0.001 ? null : filling);
  });
}
