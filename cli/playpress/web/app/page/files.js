// A field that takes a file, chosen or dropped.

import { byId } from "./dom.js";

/**
 * @param {string | HTMLInputElement[]} inputs The field's file inputs, or the id of its one without the "-file".
 * @param {(file: File) => void} take
 */
export function takeFiles(inputs, take) {
  if (typeof inputs === "string") inputs = [byId(`${inputs}-file`, HTMLInputElement)];
  const field = /** @type {HTMLElement} */ (inputs[0].closest("[data-field]"));
  /** @param {FileList | null | undefined} files */
  const takeFirst = (files) => files?.length && take(files[0]);
  for (const input of inputs) {
    input.addEventListener("change", () => {
      takeFirst(input.files);
      // Or the same file, mended, could not be chosen again.
      input.value = "";
    });
  }
  field.addEventListener("dragover", (event) => field.classList.toggle("catching", hasFiles(event)));
  field.addEventListener("dragleave", () => field.classList.remove("catching"));
  field.addEventListener("drop", (event) => {
    field.classList.remove("catching");
    takeFirst(event.dataTransfer?.files);
  });
}

/**
 * A chosen file cannot be read once it has been saved again, so this keeps its bytes.
 * @param {File} file
 */
export function copyOf(file) {
  return file.arrayBuffer().then(
    (bytes) => new File([bytes], file.name),
    () => file,
  );
}

/** @param {DragEvent} event */
function hasFiles(event) {
  return Boolean(event.dataTransfer?.types.includes("Files"));
}

// Or a file that just misses its field would take the page's place.
for (const type of /** @type {const} */ (["dragover", "drop"])) {
  addEventListener(type, (event) => hasFiles(event) && event.preventDefault());
}
