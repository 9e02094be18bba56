// The fields for a game's own options.

import { make, offer, say } from "./dom.js";

/** @import { Choices, Option } from "./types" */

/** Before an option's name, this makes its field's. */
export const OPTION = "option-";

/**
 * The options' values as their fields hold them.
 * @param {Option[]} options
 * @param {(option: Option) => Option["default"]} valueOf
 * @returns {Choices}
 */
export function optionValues(options, valueOf) {
  const values = options.map((option) => {
    const { name, type, choices, count } = option;
    const value = valueOf(option) ?? (count ? [] : (choices[0] ?? ""));
    return [OPTION + name, Array.isArray(value) ? value.map(String) : type === "bool" && !choices.length ? Boolean(value) : String(value)];
  });
  return Object.fromEntries(values);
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
    else if (option.type !== "text") {
      control.dataset.number = control.placeholder = String(option.default ?? "");
      // Not type=number, which hides what was mistyped, and lacks a minus key on some phones.
      if (option.type === "int" && option.least !== null && option.least >= 0) control.inputMode = "numeric";
    }
    field = make("div", {}, make("label", { htmlFor: name }, label), control);
  }
  if (option.personal) {
    const summary = make("summary", {}, say("personal"));
    field.append(make("details", { id: `personal-${option.name}`, className: "aside-fold" }, summary, make("div")));
  }
  field.dataset.field = field.dataset.when = name;
  return field;
}
