// The zoom and scroll position of each layout and view. They last as long as the tab does.

/** @import { Position, Zoom } from "./types" */

const KEY = "places";
/** @type {Record<string, { zoom?: Zoom, place?: Position }>} */
const places = JSON.parse(stored((storage) => storage.getItem(KEY)) ?? "{}");

/** @param {string | null} subject */
export const recall = (subject) => (subject && places[subject]) || {};

/**
 * @param {string | null} subject
 * @param {(typeof places)[string]} changes
 */
export function remember(subject, changes) {
  if (subject) places[subject] = { ...recall(subject), ...changes };
}

addEventListener("pagehide", () => stored((storage) => storage.setItem(KEY, JSON.stringify(places))));

/**
 * A browser that blocks cookies refuses storage too, and then only a reload loses the place.
 * @template Result
 * @param {(storage: Storage) => Result} use
 */
function stored(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}
