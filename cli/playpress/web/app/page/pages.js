// Pictures of the PDF's own pages. Only those in view are drawn, one at a time.

import { all, byId, make, say } from "./dom.js";
import { Latest } from "./latest.js";
import { ask } from "./transport.js";

/** @import { Replies } from "./types" */

const ZOOM_PIXELS = 2200;
const list = byId("pages");
const zoom = byId("zoom", HTMLDialogElement);
const zooming = new Latest();
/** @type {File | null} */
let pdf = null;
/** @type {Set<Element>} */
const inView = new Set();
/** The PDF that each sheet's picture is of. @type {WeakMap<Element, File>} */
const drawnFrom = new WeakMap();
export let isDrawing = false;
let wanted = new AbortController();

const watcher = new IntersectionObserver(
  (changes) => {
    for (const { target, isIntersecting } of changes) inView[isIntersecting ? "add" : "delete"](target);
    drawNext();
  },
  { rootMargin: "200px" },
);

/**
 * A picture in view stays until its successor is ready, so that nothing flickers.
 * @param {File | null} file
 * @param {Pick<Replies["kit"], "pages" | "contents">} reply
 */
export function showPages(file, { pages, contents }) {
  pdf = file;
  if (!file) zoom.close();
  wanted.abort();
  wanted = new AbortController();
  all("button", list).forEach((sheet, index) => {
    if (index >= pages || !inView.has(sheet)) setPicture(sheet, null);
    if (index < pages) return;
    watcher.unobserve(sheet);
    inView.delete(sheet);
    sheet.parentElement?.remove();
  });
  for (let index = list.children.length; index < pages; index++) {
    const sheet = make("button", { type: "button", className: "sheet", onclick: () => enlarge(sheet, index) });
    list.append(make("li", {}, sheet, make("span", { ariaHidden: "true" }, String(index + 1))));
    watcher.observe(sheet);
  }
  all("button", list).forEach((sheet, index) => {
    const number = index + 1;
    const title = contents.find(({ first, last }) => first <= number && number <= last)?.title;
    sheet.ariaLabel = title ? say("page", { number, title }) : say("page_number", { number });
    sheet.classList.add("old");
  });
  drawNext();
}

/**
 * Pictures of the ready-made kit, which stand in until a site's engine has made the visitor's own.
 * @param {string[]} addresses
 */
export function showReadyMade(addresses) {
  showPages(null, { pages: addresses.length, contents: [] });
  const { signal } = wanted;
  all("button", list).forEach((sheet, index) => {
    const picture = make("img", { alt: "", src: addresses[index] });
    picture.onload = () => signal.aborted || setPicture(sheet, picture);
  });
}

async function drawNext() {
  const [file, sheets] = [pdf, all("button", list)];
  const index = sheets.findIndex((sheet) => inView.has(sheet) && drawnFrom.get(sheet) !== file);
  if (isDrawing || !file || index < 0) return;
  isDrawing = true;
  const sheet = sheets[index];
  // Enough for a sheet on its side, which is the larger.
  const pixels = Math.round(sheet.clientHeight * 1.42 * Math.max(devicePixelRatio, 1.5));
  const picture = await pictureOf(file, index, pixels, wanted.signal).catch(() => say("no_picture"));
  if (file === pdf) {
    setPicture(sheet, picture);
    drawnFrom.set(sheet, file);
    sheet.classList.remove("old");
  }
  isDrawing = false;
  drawNext();
}

/**
 * @param {File} file
 * @param {number} page
 * @param {number} pixels
 * @param {AbortSignal} signal
 */
async function pictureOf(file, page, pixels, signal) {
  const { files } = await ask("picture", { page, pixels }, { files: [file], signal });
  const picture = make("img", { alt: "", src: URL.createObjectURL(new Blob(files, { type: "image/png" })) });
  await picture.decode().finally(() => URL.revokeObjectURL(picture.src));
  return picture;
}

/**
 * @param {HTMLElement} sheet
 * @param {HTMLImageElement | string | null} picture
 */
function setPicture(sheet, picture) {
  sheet.replaceChildren(picture ?? "");
  if (picture instanceof HTMLImageElement) sheet.style.aspectRatio = `${picture.naturalWidth / picture.naturalHeight}`;
}

/**
 * @param {HTMLElement} sheet
 * @param {number} index
 */
function enlarge(sheet, index) {
  const [file, frame] = [pdf, byId("zoom-picture")];
  if (!file) return;
  byId("zoom-title").textContent = sheet.ariaLabel;
  frame.replaceChildren();
  zoom.showModal();
  zooming.run(
    0,
    (signal) => pictureOf(file, index, ZOOM_PIXELS, signal),
    (picture) => frame.replaceChildren(picture),
    () => frame.replaceChildren(say("no_picture")),
  );
}

byId("zoom-close").addEventListener("click", () => zoom.close());
zoom.addEventListener("click", (event) => event.target === zoom && zoom.close());
zoom.addEventListener("close", () => {
  zooming.cancel();
  byId("zoom-picture").replaceChildren();
});
