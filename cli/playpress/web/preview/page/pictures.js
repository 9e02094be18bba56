// Loads faces' pictures a few at a time, so that one scrolled past before its turn is never rendered.

/** @import { Face, PictureListener, Wanted } from "./types" */

const AT_ONCE = 5;
// Milliseconds before each new try. A first failure is not shown: the server keeps only a few builds.
const PAUSES = [0, 500, 2000, 5000];

export class Pictures {
  #wanted;
  #listener;
  /** @type {Set<Face>} */
  #loading = new Set();
  /** @type {Set<Face>} */
  #waiting = new Set(); // faces that failed, until the next try
  #tries = 0; // since every picture last loaded

  /**
   * `wanted` gives the most urgent first.
   * @param {() => Iterable<Wanted>} wanted
   * @param {PictureListener} listener
   */
  constructor(wanted, listener) {
    this.#wanted = wanted;
    this.#listener = listener;
  }

  update() {
    const missing = [];
    for (const want of this.#wanted()) {
      const { face, subject, address } = want;
      face.classList.toggle("outdated", face.shown?.subject !== subject);
      if (face.shown?.address === address) face.classList.remove("failed");
      else missing.push(want);
    }
    for (const want of missing) {
      const isFree = !this.#loading.has(want.face) && !this.#waiting.has(want.face);
      if (isFree && this.#loading.size < AT_ONCE) this.#load(want);
    }
    if (!missing.length) this.#tries = 0;
    const haveAllFailed = missing.every(({ face }) => face.classList.contains("failed"));
    this.#listener.onProgress(!missing.length ? "done" : haveAllFailed ? "failed" : "loading");
  }

  /**
   * The old picture stays until the new one is ready, so a redraw does not flicker.
   * @param {Wanted} wanted
   */
  async #load({ face, subject, address, alt }) {
    this.#loading.add(face);
    const picture = Object.assign(new Image(), { alt, draggable: false });
    const loaded = await new Promise((resolve) => {
      picture.onload = () => resolve(true);
      picture.onerror = () => resolve(false);
      picture.src = address;
    });
    if (loaded) {
      face.querySelector("img")?.remove();
      face.prepend(picture);
      face.shown = { subject, address };
    } else {
      this.#retryLater(face);
    }
    face.classList.toggle("failed", !loaded && this.#tries > 0);
    this.#loading.delete(face);
    this.update();
  }

  /** @param {Face} face */
  #retryLater(face) {
    if (this.#waiting.add(face).size > 1) return;
    const tryAgain = async () => {
      await this.#listener.renew();
      this.#tries++;
      this.#waiting.clear();
      this.update();
    };
    setTimeout(tryAgain, PAUSES[this.#tries] ?? PAUSES.at(-1));
  }
}
