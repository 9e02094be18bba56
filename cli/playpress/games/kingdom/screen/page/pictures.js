// The parts of the playmat that scoring asks about, drawn for the game's own doors, colours and holes.

import { book, numeral, rules } from "./book.js";
import { svg } from "./dom.js";
import { piece } from "./sprites.js";

/** @import { Child, Door } from "./types" */

/** @type {(width: number, height: number, ...parts: Child[]) => Element} */
const drawing = (width, height, ...parts) => svg("svg", { class: "picture drawing", viewBox: `0 0 ${width} ${height}`, "aria-hidden": true }, ...parts);

/**
 * A colour with its pattern, or plain if the layout has no chips.
 * @param {string} colour
 */
function chip(colour, x = 0, y = 0, size = 10) {
  const box = { x, y, width: size, height: size };
  if (book.art.chip) return piece("chip", rules.colours.indexOf(colour), box);
  return svg("rect", { x: x + 0.3, y: y + 0.3, width: size - 0.6, height: size - 0.6, rx: size / 5, class: "inked", fill: book.paints[colour] });
}

/** @param {string} colour */
export const chipPicture = (colour) => drawing(10, 10, chip(colour));

/**
 * Two little towers, in these colours.
 * @param {string[]} colours
 */
export function pairPicture(...colours) {
  /** @type {(colour: string, index: number) => Element} */
  const tower = (colour, index) =>
    svg(
      "g",
      { transform: `translate(${2 + index * 17} 0)` },
      svg("rect", { x: 1, y: 9, width: 12, height: 22, rx: 1, class: "inked stone" }),
      svg("path", { d: "M7 1 14.5 10H-.5Z", class: "inked roof" }),
      chip(colour, 3, 11.5, 8),
      chip(colour, 3, 21, 8),
    );
  return drawing(35, 32, ...colours.map(tower));
}

/**
 * A junior playmat's towers, with this many windows filled, and stars over this many towers.
 * @param {number} filledIn
 * @param {number} starred
 */
export function juniorPicture(filledIn, starred) {
  const windows = rules.junior?.windows ?? 0;
  /** @type {(colour: string, index: number) => Element} */
  const tower = (colour, index) => {
    /** @type {(_: unknown, floor: number) => Element} */
    const pane = (_, floor) =>
      index * windows + floor < filledIn
        ? chip(colour, 3, 18.5 + floor * 9.5, 8)
        : svg("rect", { x: 3, y: 18.5 + floor * 9.5, width: 8, height: 8, rx: 1.5, class: "inked paper" });
    return svg(
      "g",
      { transform: `translate(${1 + index * 16} 0)` },
      svg("rect", { x: 1, y: 16, width: 12, height: 3 + windows * 9.5, rx: 1, class: "inked stone" }),
      svg("path", { d: "M7 8 14.5 17H-.5Z", class: "inked", fill: book.paints[colour] }),
      ...Array.from({ length: windows }, pane),
      index < starred ? piece("twinkle", 0, { x: 2 }) : null,
    );
  };
  return drawing(rules.colours.length * 16, 20 + windows * 9.5, ...rules.colours.map(tower));
}

/**
 * A starter's tower is worth its stories, so that number covers the usual one.
 * @param {number} index
 */
export function starterTower(index) {
  const [width, height] = book.art.tower[index].size;
  const points = numeral(rules.towers[index].stories * (rules.starter?.story ?? 0));
  const badge = svg("circle", { cx: width / 2, cy: 29, r: 8.5, class: "inked paper" });
  return drawing(width, height, piece("tower", index), badge, svg("text", { x: width / 2, y: 33, "font-size": 12 }, points));
}

/** @param {Door} door */
export function doorPicture({ colours, points }) {
  const size = Math.min(8.5, 31 / colours.length);
  return drawing(
    40,
    31,
    piece("door", 0, { x: 1 }),
    svg("circle", { cx: 20, cy: 9.5, r: 5.5, class: "inked paper" }),
    ...colours.map((colour, index) => chip(colour, 20 + (index - colours.length / 2) * size, 22.5 - size / 2, size)),
    piece("shield", 0, { x: 29.5 }),
    svg("text", { x: 34.5, y: 7.3, "font-size": 7 }, numeral(points)),
  );
}

/** @param {boolean} isCircled */
export function wordsPicture(isCircled) {
  /** @param {number} y */
  const scribble = (y) => svg("path", { class: "pen", d: `M6 ${y}q1.5-6 3-1t3-1 3 1 3-1 2 1` });
  if (isCircled) return drawing(26, 22, scribble(12.5), svg("ellipse", { class: "pen marked", cx: 13, cy: 11, rx: 11.5, ry: 7, transform: "rotate(-8 13 11)" }));
  return drawing(26, 22, scribble(7.5), scribble(17.5));
}

/**
 * The holes stand where the playmat has them.
 * @param {number} filledIn
 */
export function moonPicture(filledIn) {
  const step = Math.min(38, 170 / Math.max(rules.holes - 1, 1));
  /** @type {(_: unknown, index: number) => Element} */
  const hole = (_, index) => {
    const angle = (((index - (rules.holes - 1) / 2) * step - 14) * Math.PI) / 180;
    const place = { cx: 17 + 11.6 * Math.sin(angle), cy: 18 + 11.6 * Math.cos(angle), r: step * 0.08 };
    return svg("circle", { ...place, class: `inked ${index < filledIn ? "crayon" : "paper"}` });
  };
  return drawing(42, 35, piece("moon", 0, { width: 42, height: 42, y: -3.5 }), ...Array.from({ length: rules.holes }, hole));
}

const SPECTRUM = ["red", "orange", "yellow", "green", "blue", "purple"];

/**
 * Beside someone's own picture the stripes are straight, as on the playmat.
 * @param {number} coloured
 */
export function rainbowPicture(coloured) {
  const stripes = [...new Set([...SPECTRUM.filter((colour) => rules.colours.includes(colour)), ...rules.colours])];
  const width = 17 / rules.colours.length;
  /** @type {(colour: string, index: number) => Element} */
  const stripe = (colour, index) => {
    const [outer, inner] = [26 - index * width, 26 - (index + 1) * width];
    const arch = `M${29 - outer} 27a${outer} ${outer} 0 0 1 ${2 * outer} 0h${-width}a${inner} ${inner} 0 0 0 ${-2 * inner} 0Z`;
    const streamer = `M26 ${4.4 + 1.6 * index * width}h31l-3 ${0.8 * width}l3 ${0.8 * width}h-31Z`;
    return svg("path", { d: book.art.wild ? streamer : arch, class: "inked", fill: index < coloured ? book.paints[colour] : "#fff" });
  };
  const scenery = book.art.wild ? [piece("wild", 0, { y: 6 })] : [0, 36].map((x) => piece("puff", 0, { x, y: 17 }));
  return drawing(58, 36, ...stripes.map(stripe), ...scenery);
}
