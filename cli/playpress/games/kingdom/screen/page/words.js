// Puts a class's words on the cards. This must agree with games/kingdom/word_slots.py, or the paper would differ.
// screen/decks.py says what rows and slots are.

import { book } from "./book.js";
import { deckOf, shuffled } from "./deal.js";

/** @import { Deck } from "./types" */

/**
 * A code that was printed with this file may have its own share of a long list.
 * @param {string} code
 */
export function classWordsFor(code) {
  const { lists, byCode } = book.words;
  return lists[Object.hasOwn(byCode, code) ? byCode[code] : 0];
}

/**
 * The words that this file has for a game, one for each slot.
 * @param {string} code
 * @param {string[]} symbols
 */
export function wordsFor(code, symbols, listed = classWordsFor(code)) {
  const { own, byChoice, early } = book.words;
  const { choice } = /** @type {Deck} */ (deckOf(symbols));
  const { rows, even } = byChoice[choice];
  const taken = (early && listed.length ? mostShownFirst(code, rows, early) : even).slice(0, listed.length);
  // Where one of the game's words is also the class's, a word that lost its card stands in.
  const used = new Set(listed.map(([, row]) => row));
  const words = own.map((_, row) => {
    if (taken.includes(row)) return listed[taken.indexOf(row)][0];
    const source = [row, ...taken].find((each) => !used.has(each)) ?? row;
    used.add(source);
    return own[source];
  });
  return rows.map((row) => words[row]);
}

/**
 * @param {string} code
 * @param {number[]} rows
 * @param {number} early
 */
function mostShownFirst(code, rows, early) {
  const dealt = shuffled(code).map((card) => rows[book.words.slots[card] ?? -1]);
  /** @param {number} row */
  const shown = (row) => dealt.slice(0, early).filter((each) => each === row).length;
  return [...new Set(dealt)].filter((row) => row !== undefined).sort((one, other) => shown(other) - shown(one));
}
