// Keeps the choices in the browser's storage, and those that hold no name in the address too.

import { differ, usualChoices } from "./form.js";

/** @import { Choices, Game } from "./types" */

/** These may hold children's names. They never go in a link, and one button forgets them. */
const PRIVATE = ["names", "words"];
const SHARED = ["who", "ink", "paper", "backs", "two_sided", "spares"];
const NAMES_KEY = "playpress-names";

/**
 * A browser may refuse storage, or have none left. The page works without it.
 * @param {string} key
 * @param {unknown} value
 */
export function store(key, value) {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
  } catch {}
}

/** @param {string} key */
export function stored(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/**
 * @param {Game} game
 * @param {Choices} choices
 * @param {string[]} pupils
 */
export function remember(game, choices, pupils) {
  // What was never changed is not kept, so that it follows the game's defaults and the browser's region.
  const usual = usualChoices(choices.who);
  const changed = Object.entries(choices).filter(([name, value]) => differ(value, usual[name]));
  /** @param {(name: string) => boolean} isWanted */
  const some = (isWanted) => Object.fromEntries(changed.filter(([name]) => isWanted(name)));
  const secrets = some((name) => PRIVATE.includes(name));
  store(NAMES_KEY, Object.keys(secrets).length ? secrets : null);
  store("playpress-choices", some((name) => SHARED.includes(name)));
  // The code is only in the address, so that another day brings a new game.
  store(`playpress-game-${game.name}`, some((name) => ![...PRIVATE, ...SHARED, "code"].includes(name)));

  const link = new URLSearchParams({ game: game.name, paper: String(choices.paper) });
  for (const [name, value] of changed) {
    if (isPrivate(name, choices, pupils)) continue;
    link.delete(name);
    const values = Array.isArray(value) ? value : [value];
    for (const each of values.length ? values : [""]) link.append(name, String(each));
  }
  history.replaceState(null, "", `#${link}`);
}

/**
 * A link that names a paper is a whole set of choices. One with only a game brings back the last ones.
 * @param {Game} game
 * @param {URLSearchParams} link
 * @param {string[]} pupils
 */
export function recall(game, link, pupils) {
  const keys = [NAMES_KEY, "playpress-choices", `playpress-game-${game.name}`];
  const kept = Object.assign({}, ...keys.map(stored));
  const defaults = usualChoices(link.has("paper") ? link.get("who") : kept.who);
  /** @type {Choices} */
  const choices = { ...defaults, ...kept };
  for (const [name, usual] of Object.entries(defaults)) {
    const values = PRIVATE.includes(name) ? [] : link.getAll(name);
    if (values.length) {
      choices[name] = Array.isArray(usual) ? values : typeof usual === "boolean" ? values[0] === "true" : values[0];
    } else if (link.has("paper") && !isPrivate(name, choices, pupils)) choices[name] = usual;
  }
  return choices;
}

/**
 * Empties storage of all that playpress keeps, the games' screens too, and gives the choices with no name left.
 * @param {Choices} choices
 * @param {string[]} pupils
 */
export function forgetAll(choices, pupils) {
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith("playpress-")) store(key, null);
  } catch {}
  const named = Object.keys(choices).filter((name) => isPrivate(name, choices, pupils));
  return Object.fromEntries(named.map((name) => [name, usualChoices(choices.who)[name]]));
}

/**
 * Other free text is private while it has a player's name in it, as "Ada's party" does.
 * @param {string} field
 * @param {Choices} choices
 * @param {string[]} pupils
 */
function isPrivate(field, choices, pupils) {
  if (PRIVATE.includes(field)) return true;
  if (!document.getElementById(field)?.matches("#options input:not([type]), #label")) return false;
  /** @param {unknown} text */
  const wordsOf = (text) => String(text).toLowerCase().match(/[\p{L}\p{M}]{2,}/gu) ?? [];
  /** @type {Set<string>} */
  const names = new Set(wordsOf([choices.names, ...pupils]));
  return wordsOf(choices[field]).some((word) => names.has(word));
}
