// The big ticks and steppers, and the frame of every scoring screen.

import { say } from "./book.js";
import { announce, button, byId, html, icon } from "./dom.js";
import { picture } from "./sprites.js";

/** @import { Child, Counter } from "./types" */

/**
 * @param {{ type?: string, checked?: boolean, onChange?: (isTicked: boolean) => void, name?: string, "aria-label"?: string }} options
 * @param {Child[]} contents
 */
export function tickTile({ type = "checkbox", checked = false, onChange, ...attributes }, ...contents) {
  const input = html("input", { type, ...attributes });
  input.checked = checked;
  if (onChange) input.addEventListener("change", () => onChange(input.checked));
  return html("label", { class: "choice" }, input, html("span", { class: "tile" }, ...contents, icon("tick", "tick")));
}

/** @param {Counter} counter */
export function stepper({ thing, art = null, value, most, onChange }) {
  const shown = html("span", { class: "value" }, String(value));
  /** @param {number} by */
  const move = (by) => () => {
    if (value + by > most) return showProblem({ text: say("at_most", { count: most }) });
    value = Math.max(0, value + by);
    shown.textContent = String(value);
    fewer.setAttribute("aria-disabled", String(value === 0));
    announce(say("heard_count", { thing, count: value }));
    onChange(value);
  };
  const fewer = button({ "aria-label": say("one_fewer", { thing }), "aria-disabled": value === 0 }, move(-1), icon("minus"));
  const more = button({ "aria-label": say("one_more", { thing }), class: "more" }, move(1), icon("plus"));
  const name = html("span", { class: "thing" }, art, html("span", {}, thing));
  return html("div", { class: "stepper", role: "group", "aria-label": thing }, name, html("span", { class: "steps" }, fewer, shown, more));
}

/** @param {() => unknown} action */
export const backButton = (action) => button({ id: "sheet-back" }, action, icon("onward", "mirrored"), say("back"));
/** @type {(key: string, action: () => unknown) => HTMLButtonElement} */
export const nextButton = (key, action) => button({ id: "sheet-next", class: "go" }, action, say(key), icon("onward"));

/**
 * Fills the scoring screen, and returns what to focus.
 * @param {{ top?: Node[], heading: string, help?: string, body: Node[], actions: Node[] }} parts
 */
export function sheet({ top = [], heading, help = "", body, actions }) {
  byId("sheet-top").replaceChildren(...top);
  byId("sheet-heading").textContent = heading;
  byId("sheet-help").textContent = help;
  byId("sheet-body").replaceChildren(...body);
  byId("sheet-actions").replaceChildren(...actions);
  showProblem(null);
  return byId("sheet-heading");
}

/**
 * @param {{ text: string } | null} problem
 * @param {Node[]} buttons
 */
export function showProblem(problem, ...buttons) {
  byId("sheet-problem").replaceChildren(...(problem ? [picture("kitty"), html("p", {}, problem.text), ...buttons] : []));
}
