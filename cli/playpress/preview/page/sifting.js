// Which tiles the last save changed, and which of them the search and the "changed" button let through.

import { byId } from "./dom.js";

const [search, button] = [byId("search"), byId("changed")];
let earlier = { subject: null, settings: "", looks: [], changed: new Set(), removed: 0 };

/** `settings` stands for whatever else but a save can change a look, such as the ink. */
export function noteChanges(tiles, subject, settings) {
  const looks = tiles.map(({ look }) => look);
  const isAlike = looks.length === earlier.looks.length;
  let { changed, removed } = earlier;
  if (subject !== earlier.subject || (settings !== earlier.settings && !isAlike)) {
    [changed, removed] = [new Set(), 0];
  } else if (settings === earlier.settings && looks.join() !== earlier.looks.join()) {
    [changed, removed] = [lacking(earlier.looks, looks), Math.max(earlier.looks.length - looks.length, 0)];
  }
  earlier = { subject, settings, looks, changed, removed };
  tiles.forEach((tile, index) => (tile.isChanged = changed.has(index)));
  const news = [changed.size && `${changed.size} changed`, removed && `${removed} removed`];
  button.textContent = news.filter(Boolean).join(", ");
  button.hidden = !button.textContent;
  button.disabled = !changed.size;
  if (!changed.size) button.ariaPressed = false;
}

/** The indexes of those in `now` for which `before` has no like one left, so that moving a row changes nothing. */
function lacking(before, now) {
  const left = new Map();
  for (const look of before) left.set(look, (left.get(look) ?? 0) + 1);
  const isNew = (look) => left.set(look, (left.get(look) ?? 0) - 1).get(look) < 0;
  return new Set([...now.keys()].filter((index) => isNew(now[index])));
}

const plain = (text) => text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").toLowerCase();

export function sifted(tiles, arePieces) {
  search.disabled = !arePieces;
  const words = arePieces ? plain(search.value).split(/\s+/).filter(Boolean) : [];
  const has = (tile, word) => (tile.words ??= plain([tile.name, tile.note, tile.cells].join("\n"))).includes(word);
  const onlyChanged = button.ariaPressed === "true";
  return tiles.filter((tile) => (tile.isChanged || !onlyChanged) && words.every((word) => has(tile, word)));
}

export function listenForSifting(sift) {
  search.addEventListener("input", sift);
  button.addEventListener("click", () => {
    button.ariaPressed = button.ariaPressed !== "true";
    sift();
  });
}
