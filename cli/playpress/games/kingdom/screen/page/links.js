// A game in an address's fragment, which a browser never sends: #code=PANDA-472&turn=7&symbols=heart,star,crown,gem
// Its words go before the symbols, each as &w=, since the file that opens it may have others.
// No name ever goes in one, and anyone may have written one.

import { book } from "./book.js";
import { codeProblem, normalise } from "./codes.js";
import { deckOf, TURNS } from "./deal.js";
import { classWordsFor, wordsFor } from "./words.js";

/** @import { Game, Position } from "./types" */

const LONGEST_WORD = 200;

/** @param {Position} position */
export function fragmentOf({ code, symbols, words, turn, isEnding, isOneCard }) {
  const params = new URLSearchParams({ code, turn: String(turn) });
  if (isEnding) params.set("last", isOneCard ? "one-card" : "1");
  for (const word of words) params.append("w", word);
  // Last, so that a link that was cut short is refused.
  params.set("symbols", symbols.join());
  return String(params).replaceAll("%2C", ",");
}

/**
 * The game that a link names, or null.
 * @param {URLSearchParams} params
 * @returns {Position | null}
 */
export function readLink(params) {
  const code = normalise(params.get("code") ?? "");
  const named = (params.get("symbols") ?? "").split(",");
  const symbols = book.allSymbols.filter((symbol) => named.includes(symbol));
  if (symbols.length !== named.length || !deckOf(symbols)) return null;
  const words = params.has("w") ? params.getAll("w") : wordsFor(code, symbols, []);
  const ending = { isEnding: params.has("last"), isOneCard: params.get("last") === "one-card" };
  const game = { code, symbols, words, turn: Number(params.get("turn") ?? 1), ...ending };
  return isPlayable(game) ? game : null;
}

/**
 * The first release wrote this, in the address and in storage. It has indexes for symbols, and no words.
 * @param {URLSearchParams} params
 * @returns {Game | null}
 */
export function readFirstRelease(params) {
  const symbols = (params.get("symbols") ?? "").split(",").map((place) => book.allSymbols[Number.parseInt(place)]);
  const game = readLink(new URLSearchParams({ code: params.get("code") ?? "", turn: params.get("turn") ?? "", symbols: symbols.join() }));
  if (!game) return null;
  // A game from another class's file may have had other words, so it is listed but not offered first.
  const isOurs = !classWordsFor(game.code).length || game.code === book.codes[0];
  const words = wordsFor(game.code, game.symbols);
  return { ...game, words, id: params.get("edition") ?? "", edition: isOurs ? book.edition : "", saved: 0, players: [], wordsMayDiffer: true };
}

/** @param {Position} position */
export function isPlayable({ code, symbols, words, turn }) {
  return (
    !codeProblem(code) &&
    deckOf(symbols) !== null &&
    words.length === book.words.count &&
    words.every((word) => word.trim() && word.length <= LONGEST_WORD) &&
    Number.isInteger(turn) &&
    turn >= 1 &&
    turn <= TURNS + 1
  );
}
