// The form: made for a game from its kit.yaml, and read and written as plain values by field name.

import { all, byId, make, offer, say, pageData } from "./dom.js";
import { OPTION, optionField, optionValues } from "./options.js";
import { isClass } from "./state.js";
import { inTheme } from "./themes.js";

/** @import { Choices, Game } from "./types" */

export const form = byId("form", HTMLFormElement);
const TEXTS = ["preset", "theme", "part", "names", "words", "week", "code", "label", "players", "sets", "games", "group_size", "spares"];
const BLANK = { ...Object.fromEntries(TEXTS.map((name) => [name, ""])), ink: "colour", backs: "none", two_sided: false, booklet: false };

/** @param {Game} game */
export function buildForm(game) {
  byId("options").replaceChildren(...game.options.filter((each) => !each.personal).map(optionField));
  byId("player-options").replaceChildren(...game.options.filter((each) => each.personal).map(optionField));
  byId("group_size", HTMLInputElement).placeholder = String(game.players[1] ?? say("group_size_all"));
}

/**
 * What the form has until it is changed, under the theme and preset of these choices.
 * @param {Game} game
 * @param {Record<string, unknown>} choices
 * @returns {Choices}
 */
export function usualChoices(game, { theme, preset }, forAClass = isClass()) {
  const { options, presets } = inTheme(game, theme);
  const fromPreset = presets.find(({ name }) => name === preset)?.options ?? {};
  const values = optionValues(options, (each) => fromPreset[each.name] ?? (forAClass ? each.for_a_class : null) ?? each.default);
  return { ...BLANK, paper: localPaper(), ...values };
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
 * Writes the form, and gives every field's value. One that is not among its field's choices is passed over.
 * @param {Game} game
 * @param {Choices} chosen
 */
export function writeForm(game, chosen) {
  offerParts(game, String(chosen.part ?? ""));
  const preset = all("[name=preset]").some((each) => each.getAttribute("value") === chosen.preset) ? chosen.preset : "";
  const choices = usualChoices(game, { ...chosen, preset });
  for (const name of Object.keys(choices)) {
    const offered = all(`[name="${name}"][type=radio], [name="${name}"] option`, form).map((each) => each.getAttribute("value"));
    const isOffered = name === "week" || !offered.length || offered.includes(String(chosen[name]));
    if (name in chosen && isOffered) choices[name] = chosen[name];
    const [value, ticks] = [choices[name], all(`[name="${name}"][type=checkbox]`, form).map((each) => each.getAttribute("value"))];
    if (Array.isArray(value)) choices[name] = [...new Set(value)].filter((each) => ticks.includes(each));
  }
  for (const control of controls().filter(({ name }) => name in choices)) {
    const value = choices[control.name];
    if (isTicked(control)) control.checked = control.hasAttribute("value") ? [value].flat().includes(control.value) : value === true;
    // Writing the same text again would move the caret.
    else if (control.value !== value) control.value = String(value);
  }
  return choices;
}

/**
 * A saved job may print several parts.
 * @param {Game} game
 * @param {string} chosen
 */
function offerParts(game, chosen) {
  const labels = new Map(game.parts.filter((part) => !game.on_screen.includes(part.name)).map((part) => [part.name, part.help || part.name]));
  const several = chosen.split(" ");
  if (several.every((name) => labels.has(name))) labels.set(chosen, several.map((name) => labels.get(name)).join(" + "));
  offer(byId("part", HTMLSelectElement), [["", say("part_all")], ...labels]);
}

/** @param {string} name */
export function readField(name) {
  const own = controls().filter((control) => control.name === name);
  if (!isTicked(own[0])) return own[0].value;
  if (!own[0].hasAttribute("value")) return own[0].checked;
  const values = own.filter((each) => each.matches(":checked")).map((each) => each.value);
  return own[0].type === "radio" ? values[0] : values;
}

/**
 * Whether a field has a use in this game, with these players and parts. Its `data-when` says what it needs.
 * @param {Game} game
 * @param {Choices} choices
 * @returns {(field: Element) => boolean}
 */
function applying(game, { part, preset, words, games }) {
  const whole = game.presets.find(({ name }) => name === preset)?.parts ?? game.parts.filter((each) => !each.extra).map((each) => each.name);
  const printed = [...(part ? String(part).split(" ") : whole), ...game.on_screen];
  /** @type {Record<string, unknown>} */
  const has = { class: isClass(), words: String(words).trim(), games: Number(games) > 1 };
  // An option of no part is the cover's.
  const options = game.options.filter(({ parts, only_with }) => (!only_with || has[only_with]) && (!parts.length || parts.some((name) => printed.includes(name))));
  const facts = [isClass() ? "class" : "family", ...game.takes, game.has_backs && "backs", ...options.map(({ name }) => OPTION + name)];
  return (field) => field.closest("[data-when]")?.getAttribute("data-when")?.split(" ").every((fact) => facts.includes(fact)) ?? true;
}

/**
 * The fields that are in use and not as the engine would have them, as a request has them.
 * @param {Game} game
 * @param {Choices} choices
 */
export function changedFields(game, choices) {
  const [applies, usual] = [applying(game, choices), usualChoices(game, choices, false)];
  /** @type {Choices} */
  const options = {};
  /** @type {Choices} */
  const fields = { paper: choices.paper };
  for (const { name } of controls().filter((control) => isChanged(control, choices, usual) && applies(control))) {
    if (name.startsWith(OPTION)) options[name.slice(OPTION.length)] = choices[name];
    else fields[name] = choices[name];
  }
  return { ...fields, options };
}

/**
 * Shows the fields that apply, and on each group's heading, whatever in it is not as usual.
 * @param {Game} game
 * @param {Choices} choices
 * @param {string[]} kitHas A field with a `data-for` that is not among these is shown only if it was changed.
 */
export function showFields(game, choices, kitHas) {
  const [applies, usual] = [applying(game, choices), usualChoices(game, choices)];
  const changedIn = (/** @type {Element} */ field) => controls(field).filter((control) => isChanged(control, choices, usual));
  for (const field of all("[data-when], [data-for]", form)) {
    field.hidden = !applies(field) || Boolean(field.dataset.for && !kitHas.includes(field.dataset.for) && !changedIn(field).length);
  }
  const holder = byId(isClass() ? "words-for-class" : "words-at-home");
  if (!holder.contains(byId("words-field"))) holder.append(byId("words-field"));
  for (const group of all(".group")) {
    const fields = all("[data-field]:not([hidden])", group);
    const notes = fields.flatMap((field) => [
      ...(changedIn(field).length ? [described(field, changedIn(field))] : []),
      ...all("[data-own]", field).map((own) => String(own.dataset.own)),
    ]);
    group.hidden = !fields.length;
    all(".in-force", group)[0].replaceChildren(...notes.map((note) => make("span", { dir: "auto" }, note)));
  }
  byId("reset").hidden = !all(".in-force span").length;
}

/**
 * @param {HTMLElement} field
 * @param {ReturnType<typeof controls>} own
 */
function described(field, own) {
  const [control, label] = [own[0], all("legend, label", field)[0].textContent];
  if (control instanceof HTMLTextAreaElement) return label;
  if (control instanceof HTMLSelectElement) return say("in_force", { label, value: control.selectedOptions[0].text });
  if (!isTicked(control)) return say("in_force", { label, value: control.value });
  const ticked = own.filter((each) => each.matches(":checked")).map((each) => each.parentElement?.textContent);
  if (control.hasAttribute("value")) return say("in_force", { label, value: ticked.join(", ") });
  return control.checked ? label : say("in_force", { label, value: say("personal_no") });
}

/**
 * An emptied number is the usual one.
 * @param {ReturnType<typeof controls>[number]} control
 * @param {Choices} choices
 * @param {Choices} usual
 */
function isChanged({ name, dataset }, choices, usual) {
  return name in usual && differ(choices[name], usual[name]) && !("number" in dataset && !String(choices[name]).trim());
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
export function differ(one, other) {
  return JSON.stringify(one) !== JSON.stringify(other);
}

/** @param {Element} within */
function controls(within = form) {
  return /** @type {(HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement)[]} */ (all("[name]", within));
}

/**
 * @param {HTMLElement} control
 * @returns {control is HTMLInputElement & {type: "radio" | "checkbox"}}
 */
function isTicked(control) {
  return control.matches("[type=radio], [type=checkbox]");
}
