// The zoom and scroll position of each layout and view. They last as long as the tab does.

const KEY = "places";
const places = JSON.parse(stored((storage) => storage.getItem(KEY)) ?? "{}");

export const recall = (subject) => places[subject] ?? {};

export function remember(subject, changes) {
  if (subject) places[subject] = { ...recall(subject), ...changes };
}

addEventListener("pagehide", () => stored((storage) => storage.setItem(KEY, JSON.stringify(places))));

/** A browser that blocks cookies refuses storage too, and then only a reload loses the place. */
function stored(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}
