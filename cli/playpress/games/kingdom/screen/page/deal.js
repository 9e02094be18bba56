// Deals a game. This must agree with games/kingdom/deal.py, or the paper would differ.

import { book } from "./book.js";
import { sha256 } from "./sha256.js";

/** @import { Card, Deck, Position } from "./types" */

export const TURNS = book.ids.length / 2;

/**
 * The faces of the deck for these symbols, or nothing if they are not a choice.
 * @param {string[]} symbols
 * @returns {Deck | null}
 */
export function deckOf(symbols) {
  const choice = symbols.map((symbol) => book.allSymbols.indexOf(symbol)).join();
  return Object.hasOwn(book.decks, choice) ? { choice, faces: book.decks[choice].map((face) => book.faces[face]) } : null;
}

/**
 * Places in the deck, in the order that a code deals them.
 * @param {string} code
 */
export function shuffled(code) {
  const digests = book.ids.map((id) => sha256(`${code}\n${id}`));
  return [...digests.keys()].sort((one, other) => (digests[one] < digests[other] ? -1 : 1));
}

/**
 * Each turn is two cards.
 * @param {Position} position
 * @returns {Card[][]}
 */
export function deal({ code, symbols, words }) {
  const { faces } = /** @type {Deck} */ (deckOf(symbols));
  const cards = shuffled(code).map((card) => {
    const [kind, colour, symbol] = faces[card];
    return { kind, colour, symbol, word: words[book.words.slots[card] ?? -1] ?? null };
  });
  return Array.from({ length: TURNS }, (_, turn) => cards.slice(2 * turn, 2 * turn + 2));
}
