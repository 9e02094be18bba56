// Where each choice is kept, and the page's address, which holds those that cannot be a child's name.
// A link's choices lie over the stored ones in its tab, so opening it erases nothing.

import { differ, usualChoices } from "./form.js";
import { OPTION } from "./options.js";
import { HOME, change, group, isClass, state, tab } from "./state.js";

/** @import { Choices, Game, Group, OptionValue, State } from "./types" */

const PRINTER = ["ink", "paper", "backs", "two_sided"];
/** A family or class has these whatever the game. */
const OWN = ["names", "words", "week"];

/**
 * What differs from the usual.
 * @param {Game} game
 * @returns {Choices}
 */
export function chosen(game) {
  return { ...state.printer, ...group().own, ...group().games[game.name], ...tab.linked, code: tab.code };
}

/**
 * What is as usual is not kept, so that it follows the game's defaults and the browser's region.
 * @param {Game} game
 * @param {Record<string, OptionValue | undefined>} choices Each goes back to the usual if it is undefined.
 */
export function choose(game, { code, ...choices }) {
  if (code !== undefined) Object.assign(tab, { code, codeFrom: code ? "user" : "deal" });
  for (const name of Object.keys(choices)) delete tab.linked[name];
  const usual = usualChoices(game, { ...chosen(game), ...choices });
  change((group, state) => {
    for (const [name, value] of Object.entries(choices)) {
      const holder = holderOf(name, game, group, state);
      if (value !== undefined && differ(value, usual[name])) holder[name] = value;
      else delete holder[name];
    }
  });
}

/**
 * @param {string} name
 * @param {Game} game
 * @param {Group} group
 * @param {State} state
 */
function holderOf(name, game, group, state) {
  return PRINTER.includes(name) ? state.printer : OWN.includes(name) ? group.own : (group.games[game.name] ??= {});
}

/** Another week or class has a new game, unless its code was typed. */
export function dealAfresh() {
  if (tab.codeFrom !== "user") Object.assign(tab, { code: "", codeFrom: "deal" });
}

/**
 * A link that names a paper is a whole set of choices. One with only a game brings back the last ones.
 * @param {Game} game
 * @param {URLSearchParams} link
 * @param {string} lastCode
 */
export function openLink(game, link, lastCode) {
  // The page was reloaded, or gone back to.
  if (history.state?.linked) return void Object.assign(tab, history.state);
  const who = link.get("who") ?? (link.has("paper") || state.current === HOME ? "family" : "class");
  const code = link.get("code");
  Object.assign(tab, { group: who === "class" ? state.lastClass : HOME, linked: {}, code: code ?? lastCode, codeFrom: code ? "link" : "deal" });
  const usuals = usualChoices(game, { ...(!link.has("paper") && chosen(game)), ...Object.fromEntries(link) });
  const kept = { ...usuals, ...chosen(game) };
  for (const [name, usual] of Object.entries(usuals)) {
    const values = link.getAll(name);
    if ([...OWN, "code"].includes(name) || !(values.length || (link.has("paper") && !isFreeText(game, name)))) continue;
    const given = Array.isArray(usual) ? values.filter(Boolean) : typeof usual === "boolean" ? values[0] === "true" : values[0];
    const value = values.length ? given : usual;
    if (differ(value, kept[name])) tab.linked[name] = value;
  }
}

/**
 * @param {Game} game
 * @param {Choices} choices
 */
export function writeAddress(game, choices) {
  const usual = usualChoices(game, choices);
  const link = new URLSearchParams({ game: game.name, paper: String(choices.paper), ...(isClass() && { who: "class" }) });
  for (const [name, value] of Object.entries(choices)) {
    if (OWN.includes(name) || name === "paper" || isFreeText(game, name) || !differ(value, usual[name])) continue;
    const values = Array.isArray(value) ? value : [value];
    for (const each of values.length ? values : [""]) link.append(name, String(each));
  }
  // Safari allows only so many of these in a minute.
  if (location.hash !== `#${link}` || differ(history.state, tab)) history.replaceState(tab, "", `#${link}`);
}

/**
 * Nobody can tell whether it has a name in it, as "Hugo's birthday" does.
 * @param {Game} game
 * @param {string} name
 */
function isFreeText(game, name) {
  return name === "label" || game.options.some((each) => OPTION + each.name === name && each.type === "text" && !each.choices.length);
}
