// The errors and warnings, below the last good pictures.

import { byId, element } from "./dom.js";

export function showProblems({ errors, warnings, proof }) {
  const behind = proof ? " · showing the last good version" : "";
  fill(byId("errors"), errors, counted(errors, "error") + behind);
  fill(byId("warnings"), warnings, counted(warnings, "warning"));
}

function counted({ count }, thing) {
  return `${count.toLocaleString("en")} ${thing}${count === 1 ? "" : "s"}`;
}

function fill(panel, { count, first }, heading) {
  panel.hidden = count === 0;
  panel.firstElementChild.textContent = heading;
  const items = first.map(item);
  if (count > first.length) {
    items.push(element("li", {}, `… and ${count - first.length} more. playpress check lists them all.`));
  }
  panel.querySelector("ul").replaceChildren(...items);
}

function item(parts) {
  const given = Object.entries(parts).filter(([, words]) => words);
  return element("li", {}, ...given.map(([className, words]) => element("p", { className }, words)));
}
