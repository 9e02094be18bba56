// The game's data and wording, as playpress wrote them into this file.

import { byId } from "./dom.js";

/** @import { Book } from "./types" */

/** @type {Book} */
export const book = JSON.parse(byId("book").textContent);
export const language = attempt(() => Intl.getCanonicalLocales(document.documentElement.lang)) ?? "en";
export const rules = book.rules;
export const lists = new Intl.ListFormat(language);
const plurals = new Intl.PluralRules(language);

/**
 * Null if the action throws, as storage does where a browser refuses it.
 * @template Result
 * @param {() => Result} action
 */
export function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {Record<string, unknown>} values
 */
export function say(key, values = {}) {
  const known = new Map(Object.entries(values));
  const phrase = book.wording[key];
  const text = typeof phrase === "string" ? phrase : (phrase[plurals.select(Number(values.count))] ?? phrase.other);
  return text.replace(/\{(\w+)\}/g, (whole, name) => String(known.get(name) ?? whole));
}

/** @param {number} number */
export const numeral = (number) => String(number).replace("-", "−");
/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
