// A picture that the browser has decoded, and the part of it that is wanted. The engine gets only that part.

import { make } from "./dom.js";

export const MOST_ZOOM = 6;

export class Photo {
  /** Quarter turns, clockwise. */
  turns = 0;
  zoom = 1;
  /** The middle of the part, in shares of the turned picture. @type {number[] | null} */
  focus = null;
  isSquare = false;
  /** @type {{ key: string, file: File } | null} */
  #last = null;

  /**
   * @param {HTMLImageElement | ImageBitmap} image
   * @param {File} file
   */
  constructor(image, file) {
    this.image = image;
    this.name = file.name;
  }

  /**
   * The browser turns it upright, and converts its colours to sRGB. It fails if the file is no picture.
   * @param {File} file
   */
  static async from(file) {
    // An <img> would show half of a file that was cut short, but only an <img> reads SVG.
    if (file.type !== "image/svg+xml") return new Photo(await createImageBitmap(file), file);
    const image = make("img", { src: URL.createObjectURL(file) });
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror })).finally(() => URL.revokeObjectURL(image.src));
    if (!(image.width && image.height)) throw new Error("it has no size");
    return new Photo(image, file);
  }

  get #size() {
    const size = [this.image.width, this.image.height];
    return this.turns % 2 ? size.reverse() : size;
  }

  /** In pixels of the turned picture. A square starts high up, where a face usually is. */
  get #part() {
    const whole = this.#size;
    const size = whole.map((side) => (this.isSquare ? Math.min(...whole) : side) / this.zoom);
    const focus = this.focus ?? [0.5, this.isSquare ? 0.2 + (0.3 * Math.min(...whole)) / whole[1] : 0.5];
    const start = whole.map((side, axis) => Math.min(Math.max(focus[axis] * side - size[axis] / 2, 0), side - size[axis]));
    return { start, size };
  }

  turn() {
    this.turns = (this.turns + 1) % 4;
    this.focus &&= [1 - this.focus[1], this.focus[0]];
  }

  /** @param {number[]} shares How far the picture slides, across and down, in shares of the part that shows. */
  slide(shares) {
    const { start, size } = this.#part;
    this.focus = this.#size.map((side, axis) => (start[axis] + size[axis] * (0.5 - shares[axis])) / side);
  }

  /**
   * Draws the part with this many pixels along its longer side.
   * @param {HTMLCanvasElement} canvas
   * @param {number} pixels
   */
  draw(canvas, pixels) {
    const { start, size } = this.#part;
    [canvas.width, canvas.height] = size.map((side) => Math.max(1, Math.round((side * pixels) / Math.max(...size))));
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.imageSmoothingQuality = "high";
    context.scale(canvas.width / size[0], canvas.height / size[1]);
    context.translate(this.#size[0] / 2 - start[0], this.#size[1] / 2 - start[1]);
    context.rotate((this.turns * Math.PI) / 2);
    const { width, height } = this.image;
    context.drawImage(this.image, -width / 2, -height / 2, width, height);
    return context;
  }

  /**
   * The part as a PAM file, which holds pixels and nothing else: no place, date or camera.
   * @param {string} name
   * @param {number} most Pixels along the longer side.
   */
  file(name, most) {
    const key = JSON.stringify([this.turns, this.#part]);
    if (this.#last?.key === key) return this.#last.file;
    const canvas = make("canvas");
    const context = this.draw(canvas, this.image instanceof HTMLImageElement ? most : Math.min(most, Math.max(...this.#part.size)));
    const { data, width, height } = context.getImageData(0, 0, canvas.width, canvas.height);
    const header = `P7\nWIDTH ${width}\nHEIGHT ${height}\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n`;
    this.#last = { key, file: new File([header, data], name) };
    return this.#last.file;
  }
}
