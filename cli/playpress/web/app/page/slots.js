// The fields for a visitor's own pictures. None has a name, so no link or storage gets them, and they go with the tab.

import { cropper } from "./cropper.js";
import { byId, icon, make, say } from "./dom.js";
import { takeFiles } from "./files.js";
import { Photo } from "./photo.js";
import { showProblems } from "./problems.js";

/** @import { Answer, Game, Requests, Slot } from "./types" */

// Along the longer side: what a drawing is studied at, and enough to cover a board.
const [FIGURE_PIXELS, OTHER_PIXELS] = [1600, 2400];
/** By game and slot. @type {Map<string, Map<string, SlotField>>} */
const byGame = new Map();
/** Those of the game on show. @type {Map<string, SlotField>} */
let fields = new Map();

/**
 * The first slot is in view, and the others are folded away.
 * @param {Game} game
 * @param {() => void} onChange
 */
export function buildSlots(game, onChange) {
  fields = byGame.get(game.name) ?? new Map(game.pictures.map((slot) => [slot.name, new SlotField(slot, onChange)]));
  byGame.set(game.name, fields);
  for (const slot of game.pictures) fields.get(slot.name)?.title.replaceChildren(slot.help || slot.name);
  const [first, ...others] = [...fields.values()].map((field) => field.element);
  byId("slots").hidden = !first;
  byId("first-slot").replaceChildren(first ?? "");
  byId("more-slots").hidden = !others.length;
  byId("other-slots").replaceChildren(...others);
}

/** What a request needs: its `pictures`, and a file for each. */
export function chosenPictures() {
  /** @type {Requests["kit"]["pictures"]} */
  const pictures = {};
  const files = [];
  for (const [name, { photo, cutout, slot }] of fields) {
    if (!photo) continue;
    pictures[name] = { name: photo.name, cutout };
    files.push(photo.file(name, slot.figure ? FIGURE_PIXELS : OTHER_PIXELS));
  }
  return { pictures, files };
}

/**
 * @param {Answer<"kit">} answer
 * @param {boolean} printsBacks
 */
export function showSamples({ reply, files }, printsBacks) {
  for (const [name, field] of fields) {
    const made = reply.pictures?.[name];
    field.show(made?.kind, files.find((file) => file.name === `${name}.png`), Boolean(made?.is_on_back) && !printsBacks);
  }
}

export function forgetPictures() {
  for (const each of byGame.values()) for (const field of each.values()) field.use(null);
}

class SlotField {
  /** @type {Photo | null} */
  photo = null;
  /** With null, the engine judges by what the picture shows. @type {boolean | null} */
  cutout = null;
  title = make("span", { className: "slot-title" });
  #editor = make("div", { className: "editor" });
  #status = make("p", { className: "made", role: "status" });
  #sample = make("div", { className: "sample" });
  #choose = make("input", { type: "file", accept: "image/*" });
  #redraw = () => {};
  /** The last file chosen, which wins over one that is slower to decode. @type {File | null} */
  #wanted = null;

  /**
   * @param {Slot} slot
   * @param {() => void} onChange
   */
  constructor(slot, onChange) {
    this.slot = slot;
    this.onChange = onChange;
    const id = `picture-${slot.name}`;
    const camera = make("input", { type: "file", accept: "image/*" });
    camera.setAttribute("capture", "environment");
    const buttons = make(
      "div",
      { className: "row choosers" },
      make("label", { className: "button camera" }, camera, icon("camera"), make("span", {}, say("picture_take"))),
      make("label", { className: "button" }, this.#choose, icon("picture"), make("span", {}, say("picture_choose"))),
    );
    this.element = make("div", { id, className: "slot", role: "group" }, this.title, buttons, this.#editor);
    this.element.dataset.field = id;
    this.element.setAttribute("aria-labelledby", (this.title.id = `${id}-title`));
    this.ways = [true, false].map((cutout) => {
      const onclick = () => {
        this.#setCutout(cutout);
        onChange();
      };
      return make("button", { type: "button", onclick }, say(cutout ? "picture_cut" : slot.figure ? "picture_frame" : "picture_whole"));
    });
    this.switch = make("div", { className: "row ways" }, ...this.ways);
    takeFiles([this.#choose, camera], (file) => this.#take(file));
  }

  /** @param {File} file */
  async #take(file) {
    this.#wanted = file;
    const photo = await Photo.from(file).catch(() => null);
    if (this.#wanted !== file) return;
    const hint = say("picture_unreadable_hint");
    const message = say("picture_unreadable", { file: file.name });
    showProblems("pictures", photo ? [] : [{ field: this.element.id, severity: "error", message, hint, rows: [] }]);
    if (!photo) return;
    this.use(photo);
    this.onChange();
  }

  /** @param {Photo | null} photo */
  use(photo) {
    this.photo = photo;
    this.#wanted = null;
    this.#editor.replaceChildren();
    if (!photo) return;
    const { view, controls, redraw } = cropper(photo, this.onChange);
    const onclick = () => {
      this.use(null);
      showProblems("pictures", []);
      this.#choose.focus();
      this.onChange();
    };
    const remove = make("button", { type: "button", className: "plain", onclick }, icon("remove"), say("picture_remove"));
    const help = make("p", { className: "aside" }, say("picture_crop_help"));
    const pair = make("div", { className: "before-after" }, make("div", {}, view), icon("back"), this.#sample);
    this.#editor.append(pair, this.#status, this.switch, controls, help, remove);
    this.#redraw = redraw;
    this.#setCutout(null);
    this.show(undefined);
  }

  /** @param {boolean | null} cutout */
  #setCutout(cutout) {
    this.cutout = cutout;
    this.ways.forEach((button, index) => (button.ariaPressed = String(cutout === !index)));
    if (this.photo) this.photo.isSquare = this.slot.figure && cutout === false;
    this.#redraw();
  }

  /**
   * @param {string | undefined} kind What the engine made of it, if it printed it.
   * @param {File} [sample]
   */
  show(kind, sample, needsBacks = false) {
    if (!this.photo) return;
    // Once judged, it stays as it is while it is cropped.
    if (kind !== undefined) this.#setCutout(kind === "sticker" ? null : kind === "cut-out");
    this.switch.hidden = kind === "sticker";
    const made = kind === "cut-out" ? say("picture_was_cut") : kind === "portrait" ? say("picture_was_framed") : "";
    this.#status.textContent = `${made} ${needsBacks ? say("picture_needs_backs") : ""}`.trim();
    if (!sample) return this.#sample.replaceChildren();
    const image = make("img", { alt: say("picture_sample"), src: URL.createObjectURL(new Blob([sample], { type: "image/png" })) });
    image.onload = () => URL.revokeObjectURL(image.src);
    this.#sample.replaceChildren(image);
  }
}
