// The lines over a face that show its bleed, its cut and its safe margin.

import { element } from "./dom.js";

/** @import { Outline, Tile } from "./types" */

const LINE = 0.3; // mm
let masks = 0;

export const plainGuides = () => ["bleed", "trim", "safe"].map((name) => element("i", { className: `guide ${name}` }));

/**
 * A margin follows a shape as a thick line along its cut, of which a mask leaves the part that is wanted.
 * @param {Outline} outline
 * @param {Tile} tile
 */
export function shapedGuides({ cut, slits, folds }, { size: [width, height], bleed = 0, safe = 0 }) {
  const box = { x: -width / 2, y: -height / 2, width, height };
  /** @type {(name: string, ...parts: Element[]) => Element} */
  const guide = (name, ...parts) => svg("svg", { class: `guide ${name}`, viewBox: Object.values(box).join(" ") }, ...parts);
  /** @type {(thickness: number, ...mask: Element[]) => Element[]} */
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

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {Element[]} children
 */
function svg(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}
