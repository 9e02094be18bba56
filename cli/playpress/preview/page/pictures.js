// Loads faces' pictures a few at a time, so that one scrolled past before its turn is never rendered.

const AT_ONCE = 5;
// Milliseconds before each new try. A first failure is no news: the server keeps only a few proofs.
const PAUSES = [0, 500, 2000, 5000];

export class Pictures {
  #wanted;
  #listener;
  #loading = new Set();
  #resting = new Set(); // faces that failed, until the next try
  #tries = 0; // since all was last well

  /**
   * `wanted()` gives each face near the screen, the most urgent first, with the `address` of its picture and
   * the `subject`, which is the same at any zoom. `listener.onProgress` is told "loading", "failed" or "done".
   * `listener.renew()` asks the server for the proof again, before a picture that failed is.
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
      const isFree = !this.#loading.has(want.face) && !this.#resting.has(want.face);
      if (isFree && this.#loading.size < AT_ONCE) this.#load(want);
    }
    if (!missing.length) this.#tries = 0;
    const haveAllFailed = missing.every(({ face }) => face.classList.contains("failed"));
    this.#listener.onProgress(!missing.length ? "done" : haveAllFailed ? "failed" : "loading");
  }

  // The old picture stays until the new one is ready, so a redraw does not flicker.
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
      this.#rest(face);
    }
    face.classList.toggle("failed", !loaded && this.#tries > 0);
    this.#loading.delete(face);
    this.update();
  }

  #rest(face) {
    if (this.#resting.add(face).size > 1) return;
    const tryAgain = async () => {
      await this.#listener.renew();
      this.#tries++;
      this.#resting.clear();
      this.update();
    };
    setTimeout(tryAgain, PAUSES[this.#tries] ?? PAUSES.at(-1));
  }
}
