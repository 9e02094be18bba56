// The fields for a game's own options.

import { make, offer, say } from "./dom.js";

/** @import { Choices, Game, Option } from "./types" */

/** Before an option's name, this makes its field's. */
export const OPTION = "option-";

/**
 * The values that kit.yaml gives under this key, as the fields hold them.
 * @param {Game} game
 * @param {"default" | "for_a_class"} key
 */
export function optionValues(game, key) {
  /** @type {Choices} */
  const values = {};
  for (const { name, type, choices, [key]: value } of game.options) {
    const isFlag = type === "bool" && !choices.length;
    if (value === null) continue;
    values[OPTION + name] = Array.isArray(value) ? value.map(String) : isFlag ? Boolean(value) : String(value);
  }
  return values;
}

/**
 * Each value and its label.
 * @param {Option} option
 */
export function choicesOf(option) {
  return option.choices.map((choice, index) => [String(choice), option.labels[index]]);
}

/** @param {Option} option */
export function optionField(option) {
  const name = OPTION + option.name;
  const label = option.help || option.name;
  const choices = choicesOf(option);
  let field;
  if (option.count) {
    const ticks = choices.map(([value, text]) => make("label", {}, make("input", { type: "checkbox", name, value }), text));
    const help = make("p", { className: "help" }, say("choose_count", { count: option.count }));
    field = make("fieldset", { id: name }, make("legend", {}, label), help, make("div", { className: "tiles several" }, ...ticks));
  } else if (option.type === "bool" && !choices.length) {
    field = make("div", {}, make("label", { className: "tick" }, make("input", { type: "checkbox", id: name, name }), label));
  } else {
    const control = make(choices.length ? "select" : "input", { id: name, name });
    if (control instanceof HTMLSelectElement) offer(control, choices);
    // Not type=number, which hides what was mistyped, and lacks a minus key on some phones.
    else if (option.type === "int" && option.least !== null && option.least >= 0) control.inputMode = "numeric";
    field = make("div", {}, make("label", { htmlFor: name }, label), control);
  }
  if (option.personal) {
    const summary = make("summary", {}, say("personal"));
    field.append(make("details", { id: `personal-${option.name}`, className: "aside-fold" }, summary, make("div")));
  }
  field.dataset.field = field.dataset.when = name;
  return field;
}
