// The controls that depend on the project: its layouts, and its kit's options.

import { byId, element } from "./dom.js";

export const OPTION = "set."; // before an option's name, in the address

export function showMenus({ layouts, layout, options, proof }, choices) {
  rebuild(byId("menus"), [layouts, options], () => [
    menu({ name: "layout", legend: "Layout", choices: layouts }),
    ...options.map((option) => menu({ ...option, name: OPTION + option.name })),
  ]);
  const [layoutMenu, ...optionMenus] = byId("menus").children;
  tick(layoutMenu, [layout]);
  options.forEach(({ name }, index) => {
    // What is ticked is what the pictures were drawn with, and an option that they ignore is not offered.
    const ticks = proof ? new Map(Object.entries(proof.ticks)).get(name) : choices.getAll(OPTION + name);
    optionMenus[index].hidden = !ticks;
    tick(optionMenus[index], ticks ?? []);
  });
}

/** The values of an option after a click. Where it takes several, a new one replaces the longest ticked. */
export function afterClick(input, choices) {
  const menu = input.closest("fieldset");
  if (input.type === "radio") return [input.value];
  const order = choices.getAll(input.name);
  const others = [...menu.querySelectorAll(":checked")].filter((each) => each !== input).map(({ value }) => value);
  others.sort((a, b) => order.indexOf(a) - order.indexOf(b));
  const values = [...others.slice(input.checked && others.length >= menu.count ? 1 : 0), input.value];
  tick(menu, values);
  return values;
}

/** Only when they have changed, so that a redraw does not take the keyboard's place away. */
function rebuild(parent, description, children) {
  const text = JSON.stringify(description);
  if (parent.description !== text) parent.replaceChildren(...children());
  parent.description = text;
}

function menu({ name, legend, count, choices }) {
  const type = count ? "checkbox" : "radio";
  const item = ({ value, label }) => element("label", {}, element("input", { type, name, value }), label);
  const heading = element("legend", {}, count ? `${legend} (${count})` : legend);
  return element("fieldset", { className: "list", count }, heading, ...choices.map(item));
}

function tick(menu, values) {
  for (const input of menu.elements) input.checked = values.includes(input.value);
}
