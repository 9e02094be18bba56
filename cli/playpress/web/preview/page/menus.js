// The controls that depend on the project: its layouts, and its kit's options.

import { byId, element } from "./dom.js";

/** @import { Menu, Shown } from "./types" */

export const OPTION = "set."; // before an option's name, in the address

/**
 * @param {Shown} shown
 * @param {URLSearchParams} choices
 */
export function showMenus({ layouts, layout, options, build }, choices) {
  rebuild(byId("menus"), [layouts, options], () => [
    menu({ name: "layout", legend: "Layout", choices: layouts }),
    ...options.map((option) => menu({ ...option, name: OPTION + option.name })),
  ]);
  const [layoutMenu, ...optionMenus] = byId("menus").querySelectorAll("fieldset");
  tick(layoutMenu, [layout]);
  options.forEach(({ name }, index) => {
    // What is ticked is what the pictures were drawn with, and an option that they ignore is not offered.
    const ticks = build ? new Map(Object.entries(build.ticks)).get(name) : choices.getAll(OPTION + name);
    optionMenus[index].hidden = !ticks;
    tick(optionMenus[index], ticks ?? []);
  });
}

/**
 * The values of an option after a click. Where it takes several, a new one replaces the oldest.
 * @param {HTMLInputElement} input
 * @param {URLSearchParams} choices
 */
export function afterClick(input, choices) {
  const menu = /** @type {HTMLFieldSetElement} */ (input.closest("fieldset"));
  if (input.type === "radio") return [input.value];
  const order = choices.getAll(input.name);
  const others = [...menu.querySelectorAll("input")].filter((each) => each.checked && each !== input).map(({ value }) => value);
  others.sort((a, b) => order.indexOf(a) - order.indexOf(b));
  const values = [...others.slice(input.checked && others.length >= Number(menu.dataset.count) ? 1 : 0), input.value];
  tick(menu, values);
  return values;
}

/**
 * Only when they have changed, so that a redraw does not lose the keyboard's focus.
 * @param {HTMLElement} parent
 * @param {unknown} description
 * @param {() => Element[]} children
 */
function rebuild(parent, description, children) {
  const text = JSON.stringify(description);
  if (parent.dataset.description !== text) parent.replaceChildren(...children());
  parent.dataset.description = text;
}

/** @param {Menu} menu */
function menu({ name, legend, count, choices }) {
  const type = count ? "checkbox" : "radio";
  const items = choices.map(({ value, label }) => element("label", {}, element("input", { type, name, value }), label));
  const heading = element("legend", {}, count ? `${legend} (${count})` : legend);
  const fieldset = element("fieldset", { className: "list" }, heading, ...items);
  fieldset.dataset.count = String(count);
  return fieldset;
}

/**
 * @param {Element} menu
 * @param {string[]} values
 */
function tick(menu, values) {
  for (const input of menu.querySelectorAll("input")) input.checked = values.includes(input.value);
}
