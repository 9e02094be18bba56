// A field that takes a file, chosen or dropped.

import { byId } from "./dom.js";

/**
 * @param {string} id Of the field's text box. Its file input's id has "-file" after that.
 * @param {(file: File) => void} take
 */
export function takeFiles(id, take) {
  const input = byId(`${id}-file`, HTMLInputElement);
  const field = /** @type {HTMLElement} */ (input.closest("[data-field]"));
  /** @param {FileList | null | undefined} files */
  const takeFirst = (files) => files?.length && take(files[0]);
  input.addEventListener("change", () => {
    takeFirst(input.files);
    // Or the same file, mended, could not be chosen again.
    input.value = "";
  });
  field.addEventListener("dragover", (event) => field.classList.toggle("catching", hasFiles(event)));
  field.addEventListener("dragleave", () => field.classList.remove("catching"));
  field.addEventListener("drop", (event) => {
    field.classList.remove("catching");
    takeFirst(event.dataTransfer?.files);
  });
}

/** @param {DragEvent} event */
function hasFiles(event) {
  return Boolean(event.dataTransfer?.types.includes("Files"));
}

// Or a file that just misses its field would take the page's place.
for (const type of /** @type {const} */ (["dragover", "drop"])) {
  addEventListener(type, (event) => hasFiles(event) && event.preventDefault());
}
