// Which tiles the last save changed, and which of them the search and the "changed" button let through.

import { byId } from "./dom.js";

/** @import { Tile } from "./types" */

const [search, button] = [byId("search", HTMLInputElement), byId("changed", HTMLButtonElement)];
/** @type {{ subject: string | null, settings: string, digests: string[], changed: Set<number>, removed: number }} */
let earlier = { subject: null, settings: "", digests: [], changed: new Set(), removed: 0 };

/**
 * `settings` is everything but a save that can change a digest, such as the ink.
 * @param {Tile[]} tiles
 * @param {string | null} subject
 * @param {string} settings
 */
export function markChanges(tiles, subject, settings) {
  const digests = tiles.map(({ digest }) => digest);
  const isSameLength = digests.length === earlier.digests.length;
  let { changed, removed } = earlier;
  if (subject !== earlier.subject || (settings !== earlier.settings && !isSameLength)) {
    [changed, removed] = [new Set(), 0];
  } else if (settings === earlier.settings && digests.join() !== earlier.digests.join()) {
    [changed, removed] = [newIndexes(earlier.digests, digests), Math.max(earlier.digests.length - digests.length, 0)];
  }
  earlier = { subject, settings, digests, changed, removed };
  tiles.forEach((tile, index) => (tile.isChanged = changed.has(index)));
  const counts = [changed.size && `${changed.size} changed`, removed && `${removed} removed`];
  button.textContent = counts.filter(Boolean).join(", ");
  button.hidden = !button.textContent;
  button.disabled = !changed.size;
  if (!changed.size) button.ariaPressed = "false";
}

/**
 * The indexes of the digests that `now` has more of than `before`. Order is ignored, so moving a row changes nothing.
 * @param {string[]} before
 * @param {string[]} now
 */
function newIndexes(before, now) {
  const left = new Map();
  for (const digest of before) left.set(digest, (left.get(digest) ?? 0) + 1);
  /** @param {string} digest */
  const isNew = (digest) => left.set(digest, (left.get(digest) ?? 0) - 1).get(digest) < 0;
  return new Set([...now.keys()].filter((index) => isNew(now[index])));
}

/** @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").toLowerCase();

/**
 * @param {Tile[]} tiles
 * @param {boolean} arePieces
 */
export function matching(tiles, arePieces) {
  search.disabled = !arePieces;
  const words = arePieces ? plain(search.value).split(/\s+/).filter(Boolean) : [];
  /** @type {(tile: Tile, word: string) => boolean} */
  const has = (tile, word) => (tile.words ??= plain([tile.name, tile.note, tile.cells].join("\n"))).includes(word);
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
