// The lines over a face that show its bleed, its cut and its safe margin.

import { element } from "./dom.js";

const LINE = 0.3; // mm
let masks = 0;

export const plainGuides = () => ["bleed", "trim", "safe"].map((name) => element("i", { className: `guide ${name}` }));

/** A margin follows a shape as a thick line along its cut, of which a mask leaves the part that is wanted. */
export function shapedGuides({ cut, slits, folds }, { size: [width, height], bleed, safe }) {
  const box = { x: -width / 2, y: -height / 2, width, height };
  const guide = (name, ...parts) => svg("svg", { class: `guide ${name}`, viewBox: Object.values(box).join(" ") }, ...parts);
  const masked = (thickness, ...mask) => [
    svg("mask", { id: `mask${++masks}`, maskUnits: "userSpaceOnUse", ...box }, ...mask),
    svg("path", { d: cut + slits, "stroke-width": thickness, mask: `url(#mask${masks})` }),
  ];
  const outside = [svg("rect", { ...box, fill: "#fff", stroke: "none" }), svg("path", { d: cut, fill: "#000", stroke: "none" })];
  const wellInside = [
    svg("path", { d: cut, fill: "#fff", stroke: "none" }),
    svg("path", { d: cut + slits, stroke: "#000", "stroke-width": 2 * safe }),
  ];
  return [
    guide("bleed", ...masked(2 * bleed, ...outside)),
    guide("trim", svg("path", { d: cut + slits }), svg("path", { d: folds, "stroke-dasharray": "5 4" })),
    guide("safe", ...masked(2 * (safe + LINE), ...wellInside)),
  ];
}

function svg(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}
