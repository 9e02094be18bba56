// Every tile has an empty figure of the right size. Only those near the screen are filled in.

import { element } from "./dom.js";
import { plainGuides, shapedGuides } from "./guides.js";
import { Pictures } from "./pictures.js";

/** @import { Build, Figure, PictureListener, Point, Position, Scroll, Tile } from "./types" */

const CSS_DPI = 96;
const PX_PER_MM = CSS_DPI / 25.4;
const MOST_DPI = 1200;
const AHEAD = 300; // pixels above and below the screen
const AROUND = { x: 56, y: 76 }; // padding and caption

export class Gallery {
  #table;
  /** @type {Figure[]} */
  #figures = [];
  /** @type {Set<Figure>} */
  #filled = new Set();
  /** @type {Figure[]} */
  #near = [];
  #pictures;
  /** @type {Build | null} */
  #build = null;
  #filter = "normal";
  #zoom = 1;

  /**
   * `listener` is passed on to Pictures.
   * @param {HTMLElement} table
   * @param {PictureListener} listener
   */
  constructor(table, listener) {
    this.#table = table;
    this.#pictures = new Pictures(() => this.#wanted(), listener);
    table.addEventListener("scroll", () => this.#refresh(), { passive: true });
  }

  /**
   * Figures are reused, which keeps the scroll position and the old pictures through a redraw.
   * @param {Build | null} build
   * @param {boolean} isAnotherLayout
   */
  show(build, isAnotherLayout) {
    const tiles = build?.tiles ?? [];
    this.#build = build;
    for (const figure of this.#figures.splice(isAnotherLayout ? 0 : tiles.length)) figure.remove();
    const added = document.createDocumentFragment();
    tiles.forEach((tile, index) => {
      const figure = (this.#figures[index] ??= added.appendChild(Object.assign(element("figure"), { tile })));
      const shape = shapeOf(tile);
      if (figure.shape !== shape) figure.style.cssText = shape;
      Object.assign(figure, { tile, shape });
    });
    this.#table.append(added);
    if (isAnotherLayout) this.#near = [];
  }

  /**
   * @param {{ zoom: number, filter: string }} appearance
   * @param {Scroll} scroll
   */
  set({ zoom, filter }, { anchor, position } = {}) {
    const hold = zoom === this.#zoom ? null : this.#holdStill(anchor);
    this.#zoom = zoom;
    this.#filter = filter;
    this.#table.style.setProperty("--mm", `${zoom * PX_PER_MM}px`);
    if (position) this.#goTo(position);
    else hold?.();
    this.#refresh();
  }

  /**
   * The zoom at which one tile, or else each of them, fills the screen.
   * @param {Figure} [figure]
   */
  fit(figure) {
    const tiles = figure ? [figure.tile] : (this.#build?.tiles ?? []);
    const across = this.#table.clientWidth - AROUND.x;
    const down = this.#table.clientHeight - AROUND.y;
    const scales = tiles.map(({ size, faces }) => Math.min(across / size[0] / faces.length, down / size[1]));
    return scales.reduce((least, scale) => Math.min(least, scale), Infinity) / PX_PER_MM;
  }

  /** The first figure that is mostly on the screen. */
  get firstVisible() {
    const middleOf = (/** @type {Figure} */ figure) => figure.offsetTop + figure.offsetHeight / 2;
    return this.#near.find((figure) => middleOf(figure) > this.#table.scrollTop) ?? this.#near[0];
  }

  /** Where the table is scrolled to, in terms that still hold in a window of another size. */
  get position() {
    const { scrollTop, scrollLeft } = this.#table;
    const index = this.#rowAt(scrollTop);
    const figure = this.#figures[index];
    return figure && { index, down: (scrollTop - figure.offsetTop) / figure.offsetHeight, left: scrollLeft };
  }

  /** @param {Position} position */
  #goTo({ index = 0, down = -Infinity, left = 0 }) {
    const figure = this.#figures[index] ?? this.#figures.at(-1);
    if (figure) this.#table.scrollTo(left, Math.max(figure.offsetTop + down * figure.offsetHeight, 0));
  }

  /** @param {Point} [anchor] */
  #holdStill(anchor) {
    const screen = this.#table.getBoundingClientRect();
    const { x, y } = anchor ?? { x: screen.left + screen.width / 2, y: screen.top };
    const present = this.#near.filter((figure) => figure.isConnected);
    const [figure] = present.sort((a, b) => distance(a, x, y) - distance(b, x, y));
    if (!figure || (!anchor && this.#table.scrollTop === 0)) return null;
    const before = figure.getBoundingClientRect();
    return () => {
      const after = figure.getBoundingClientRect();
      this.#table.scrollBy(
        after.left + ((x - before.left) / before.width) * after.width - x,
        after.top + ((y - before.top) / before.height) * after.height - y,
      );
    };
  }

  /** @param {Figure} figure */
  #isOnScreen(figure) {
    const { scrollTop, clientHeight } = this.#table;
    return figure.offsetTop < scrollTop + clientHeight && bottomOf(figure) > scrollTop;
  }

  #refresh() {
    const { scrollTop, clientHeight } = this.#table;
    const isOnScreen = (/** @type {Figure} */ figure) => this.#isOnScreen(figure);
    const near = this.#figures.slice(this.#rowAt(scrollTop - AHEAD), this.#after(scrollTop + clientHeight + AHEAD));
    this.#near = [...near.filter(isOnScreen), ...near.filter((figure) => !isOnScreen(figure))];
    const filled = new Set(near);
    for (const figure of this.#filled) if (!filled.has(figure)) figure.replaceChildren();
    this.#filled = filled;
    for (const figure of near) fill(figure, this.#build?.outlines ?? {});
    this.#pictures.update();
  }

  /**
   * The index of the first figure whose top is below `y`.
   * @param {number} y
   */
  #after(y) {
    let [low, high] = [0, this.#figures.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#figures[middle].offsetTop > y) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  /**
   * The index of the first figure of the row that reaches `y`.
   * @param {number} y
   */
  #rowAt(y) {
    const last = this.#figures[this.#after(y) - 1];
    return last ? this.#after(last.offsetTop - 1) : 0;
  }

  *#wanted() {
    const dpi = Math.min(Math.ceil(this.#zoom * CSS_DPI * devicePixelRatio), MOST_DPI);
    for (const figure of this.#near) {
      const { caption, faces } = figure.tile;
      for (const [side, face] of figure.querySelectorAll(".face").entries()) {
        const subject = `pictures/${this.#build?.id}/${faces[side]}.png?filter=${this.#filter}`;
        yield { face, subject, address: `${subject}&dpi=${dpi}`, alt: side ? `${caption}, back` : caption };
      }
    }
  }
}

/** @param {Figure} figure */
const bottomOf = (figure) => figure.offsetTop + figure.offsetHeight;

/**
 * @param {Figure} figure
 * @param {number} x
 * @param {number} y
 */
function distance(figure, x, y) {
  const { left, top, right, bottom } = figure.getBoundingClientRect();
  return Math.hypot(Math.max(left - x, x - right, 0), Math.max(top - y, y - bottom, 0));
}

/** @param {Tile} tile */
function shapeOf({ size, faces, bleed = 0, safe = 0 }) {
  return `--width:${size[0]};--height:${size[1]};--faces:${faces.length};--bled:${bleed};--margin:${safe}`;
}

/**
 * @param {Figure} figure
 * @param {Build["outlines"]} outlines
 */
function fill(figure, outlines) {
  const { tile } = figure;
  const { caption, name = "", note = "", faces, isChanged } = tile;
  if (figure.firstElementChild?.childElementCount !== faces.length) {
    const empty = faces.map(() => element("div", { className: "face" }));
    figure.replaceChildren(element("div", { className: "faces" }, ...empty), element("figcaption"));
  } else if (figure.filledFrom === tile) return;
  figure.filledFrom = tile;
  figure.classList.toggle("changed", isChanged);
  for (const [side, face] of figure.querySelectorAll(".face").entries()) {
    const outline = outlines[faces[side]];
    face.classList.toggle("shaped", Boolean(outline));
    for (const guide of face.querySelectorAll(".guide")) guide.remove();
    face.append(...(outline ? shapedGuides(outline, tile) : plainGuides()));
  }
  const mark = isChanged ? [element("mark", {}, "changed")] : [];
  const label = /** @type {HTMLElement} */ (figure.lastChild);
  label.replaceChildren(caption, ...mark, element("strong", {}, name), element("span", {}, note));
  label.title = `${name} ${note}`.trim();
}
