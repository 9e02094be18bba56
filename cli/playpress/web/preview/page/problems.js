// The errors and warnings, below the last good pictures.

import { byId, element } from "./dom.js";

/** @import { Problems, Shown } from "./types" */

/** @param {Pick<Shown, "errors" | "warnings" | "build">} shown */
export function showProblems({ errors, warnings, build }) {
  const note = build ? " · showing the last good version" : "";
  fill(byId("errors"), errors, counted(errors, "error") + note);
  fill(byId("warnings"), warnings, counted(warnings, "warning"));
}

/**
 * @param {Problems} problems
 * @param {string} thing
 */
function counted({ count }, thing) {
  return `${count.toLocaleString("en")} ${thing}${count === 1 ? "" : "s"}`;
}

/**
 * @param {HTMLElement} panel
 * @param {Problems} problems
 * @param {string} heading
 */
function fill(panel, { count, first }, heading) {
  panel.hidden = count === 0;
  panel.firstElementChild?.replaceChildren(heading);
  const items = first.map(item);
  if (count > first.length) {
    items.push(element("li", {}, `… and ${count - first.length} more. playpress check lists them all.`));
  }
  panel.querySelector("ul")?.replaceChildren(...items);
}

/** @param {Problems["first"][number]} parts */
function item(parts) {
  const given = Object.entries(parts).filter(([, words]) => words);
  return element("li", {}, ...given.map(([className, words]) => element("p", { className }, words ?? "")));
}
