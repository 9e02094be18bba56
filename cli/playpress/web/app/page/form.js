// The form: made for a game from its kit.yaml, and read and written as plain values by field name.

import { all, byId, offer, say, pageData } from "./dom.js";
import { OPTION, optionField, optionValues } from "./options.js";

/** @import { Choices, Game } from "./types" */

export const form = byId("form", HTMLFormElement);
/** @type {Choices} */
let defaults = {};
/** @type {Choices} */
let forAClass = {};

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
  writeForm(optionValues(game, "default"));
  defaults = { ...readForm(), paper: localPaper() };
  forAClass = optionValues(game, "for_a_class");
}

/**
 * What the form starts with, at home or in class.
 * @param {unknown} who
 */
export function usualChoices(who) {
  return who === "class" ? { ...defaults, ...forAClass } : defaults;
}

/** After a change of who plays, moves on what was left as it was for the others. */
export function followWho() {
  const choices = readForm();
  const [before, now] = choices.who === "class" ? [defaults, forAClass] : [forAClass, defaults];
  const left = Object.keys(forAClass).filter((name) => !differ(choices[name], before[name]));
  writeForm(Object.fromEntries(left.map((name) => [name, now[name]])));
}

export function localPaper() {
  try {
    const { region = "" } = new Intl.Locale(navigator.language).maximize();
    return pageData.letter_regions.includes(region) ? "letter" : "a4";
  } catch {
    // WebKitGTK passes on the system's "C", which is no language.
    return "a4";
  }
}

/**
 * Shows the fields that this game has a use for, with these players and parts.
 * @param {Game} game
 */
export function showFields(game) {
  const { who, part } = readForm();
  const whole = game.parts.filter((each) => !each.extra).map((each) => each.name);
  const printed = [...(part ? [part] : whole), ...game.on_screen];
  // An option of no part is the cover's.
  const options = game.options.filter(({ parts }) => !parts.length || parts.some((name) => printed.includes(name)));
  const facts = [who, ...game.takes, game.has_backs && "backs", ...options.map(({ name }) => OPTION + name)];
  for (const field of all("[data-when]", form)) {
    field.hidden = !field.dataset.when?.split(" ").every((fact) => facts.includes(fact));
  }
  const holder = byId(who === "class" ? "words-for-class" : "words-at-home");
  if (!holder.contains(byId("words-field"))) holder.append(byId("words-field"));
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

/**
 * @param {unknown} one
 * @param {unknown} other
 */
export function differ(one, other) {
  return JSON.stringify(one) !== JSON.stringify(other);
}

/** The fields that are in use and not at their defaults, as a request has them. */
export function changedFields() {
  const choices = readForm();
  /** @type {Choices} */
  const options = {};
  /** @type {Choices} */
  const fields = { paper: choices.paper };
  for (const { name } of controls().filter((control) => !control.closest("[data-when][hidden]"))) {
    if (name === "who" || !differ(choices[name], defaults[name])) continue;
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
