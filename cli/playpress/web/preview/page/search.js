// Which tiles the last save changed, and which of them the search and the "changed" button let through.

import { byId } from "./dom.js";

/** @import { Build, Tile } from "./types" */

const [search, button] = [byId("search", HTMLInputElement), byId("changed", HTMLButtonElement)];
// Letters and marks that have no plain form in Unicode.
/** @type {Record<string, string>} */
const PLAIN = { ø: "o", ł: "l", đ: "d", ð: "d", ħ: "h", ı: "i", þ: "th", ß: "ss", æ: "ae", œ: "oe", ς: "σ" };

/** @param {Build | null} build */
export function markChanges(build) {
  const [changed, removed] = [new Set(build?.changed), build?.removed];
  build?.tiles.forEach((tile, index) => (tile.isChanged = changed.has(index)));
  const counts = [changed.size && `${changed.size} changed`, removed && `${removed} removed`];
  button.textContent = counts.filter(Boolean).join(", ");
  button.hidden = !button.textContent;
  button.disabled = !changed.size;
  if (!changed.size) button.ariaPressed = "false";
}

/** @param {string} text */
const plain = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[‘’‚ʼ`]/g, "'")
    .replace(/[“”„«»]/g, '"')
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/[^ -~]/g, (letter) => PLAIN[letter] ?? letter);

/**
 * A number is looked for whole, so that 2 does not find 12.
 * @param {Tile} tile
 * @param {string} word
 */
function has(tile, word) {
  tile.words ??= plain([tile.name, tile.cells].join("\n"));
  return (/^\d+$/.test(word) ? tile.words.split(/\D+/) : tile.words).includes(word);
}

/**
 * @param {Tile[]} tiles
 * @param {boolean} arePieces
 */
export function matching(tiles, arePieces) {
  search.disabled = !arePieces;
  const words = arePieces ? plain(search.value).split(/\s+/).filter(Boolean) : [];
  const onlyChanged = button.ariaPressed === "true";
  return tiles.filter((tile) => (tile.isChanged || !onlyChanged) && words.every((word) => has(tile, word)));
}

/** @param {() => void} onChange */
export function listenForSearch(onChange) {
  search.addEventListener("input", onChange);
  button.addEventListener("click", () => {
    button.ariaPressed = String(button.ariaPressed !== "true");
    onChange();
  });
}
