// The form: made for a game from its kit.yaml, and read and written as plain values by field name.

import { all, byId, make, offer, say, shop } from "./dom.js";

/** @import { Choices, Game, Option } from "./types" */

export const form = byId("form", HTMLFormElement);
const OPTION = "option-";
/** @type {Choices} */
export let defaults = {};

/** @param {Game} game */
export function buildForm(game) {
  byId("options").replaceChildren(...game.options.map(optionField));
  const parts = game.parts.filter((part) => !game.on_screen.includes(part.name));
  offer(byId("part", HTMLSelectElement), [["", say("part_all")], ...parts.map((part) => [part.name, part.help || part.name])]);
  byId("group_size", HTMLInputElement).placeholder = String(game.players[1] ?? say("group_size_all"));
  for (const control of controls()) {
    if (control instanceof HTMLSelectElement) control.selectedIndex = 0;
    else if (isTicked(control)) control.checked = control.defaultChecked;
    else control.value = control.defaultValue;
  }
  for (const { name, default: value } of game.options) {
    if (value === null) continue;
    const isFlag = byId(OPTION + name).matches("[type=checkbox]");
    writeForm({ [OPTION + name]: Array.isArray(value) ? value.map(String) : isFlag ? Boolean(value) : String(value) });
  }
  defaults = { ...readForm(), paper: localPaper() };
}

export function localPaper() {
  const { region = "" } = new Intl.Locale(navigator.language || "en").maximize();
  return shop.letter_regions.includes(region) ? "letter" : "a4";
}

/**
 * Shows the fields that this game has a use for, at home or in class.
 * @param {Game} game
 */
export function showFields(game) {
  const { who } = readForm();
  const facts = [who, ...game.takes, game.has_backs && "backs"];
  for (const field of all("[data-when]", form)) {
    field.hidden = !field.dataset.when?.split(" ").every((fact) => facts.includes(fact));
  }
  const shelf = byId(who === "class" ? "words-for-class" : "words-at-home");
  if (!shelf.contains(byId("words-field"))) shelf.append(byId("words-field"));
  byId("forget-label").textContent = say(`forget_${who}`);
}

export function readForm() {
  /** @type {Choices} */
  const choices = {};
  for (const control of controls()) {
    const { name, value } = control;
    if (!isTicked(control)) choices[name] = value;
    else if (control.type === "radio") choices[name] = control.checked ? value : (choices[name] ?? "");
    else if (!control.hasAttribute("value")) choices[name] = control.checked;
    else choices[name] = [.../** @type {string[]} */ (choices[name] ?? []), ...(control.checked ? [value] : [])];
  }
  return choices;
}

/** @param {Choices} choices A value that is not among its field's choices is passed over. */
export function writeForm(choices) {
  for (const control of controls()) {
    const value = choices[control.name];
    if (value === undefined) continue;
    if (control instanceof HTMLSelectElement && ![...control.options].some((each) => each.value === value)) continue;
    if (!isTicked(control)) control.value = String(value);
    else if (control.type === "radio") control.checked ||= value === control.value;
    else control.checked = Array.isArray(value) ? value.includes(control.value) : value === true;
  }
}

/** @param {string} name */
export function isChanged(name, choices = readForm()) {
  return JSON.stringify(choices[name]) !== JSON.stringify(defaults[name]);
}

/** The fields that are in use and not at their defaults, as a request has them. */
export function changedFields() {
  const choices = readForm();
  /** @type {Choices} */
  const options = {};
  /** @type {Choices} */
  const fields = { paper: choices.paper };
  for (const { name } of controls().filter((control) => !control.closest("[data-when][hidden]"))) {
    if (name === "who" || !isChanged(name, choices)) continue;
    if (name.startsWith(OPTION)) options[name.slice(OPTION.length)] = choices[name];
    else fields[name] = choices[name];
  }
  return { ...fields, options };
}

function controls() {
  return /** @type {(HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement)[]} */ (all("[name]", form));
}

/**
 * @param {HTMLElement} control
 * @returns {control is HTMLInputElement & {type: "radio" | "checkbox"}}
 */
function isTicked(control) {
  return control.matches("[type=radio], [type=checkbox]");
}

/** @param {Option} option */
function optionField(option) {
  const name = OPTION + option.name;
  const label = option.help || option.name;
  const choices = option.choices.map((choice, index) => [String(choice), option.labels[index]]);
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
  field.dataset.field = name;
  return field;
}
