// Catches answers that no playmat could give. A question that has not been asked yet may have any answer.

import { book, rules, say, sum } from "./book.js";
import { fullOneColourTowers, fullStories, hasPair, ticked } from "./chart.js";

/** @import { Answers } from "./types" */

/**
 * How much a playmat can hold, when these of its towers are full.
 * @param {boolean[]} full
 */
export function roomWith(full) {
  const windows = rules.towers.map((tower, index) => tower.stories - (full[index] ? 0 : 1));
  /** @param {"sameColour" | "sameSymbol"} rule */
  const alike = (rule) => sum(windows.map((count, index) => (rules.towers[index][rule] ? count : Math.min(count, 1))));
  const squares = rules.doors.flatMap((door) => door.colours);
  const bonuses = Math.min(rules.towers.length, rules.bonusCards);
  return {
    words: sum(windows),
    symbol: alike("sameSymbol") + rules.doors.length,
    symbols: sum(windows) + rules.doors.length,
    colour: (/** @type {string} */ colour) => alike("sameColour") + squares.filter((square) => square === colour).length + bonuses,
    colours: sum(windows) + squares.length + bonuses,
  };
}

/**
 * The first thing wrong with the answers to the questions in `asked`.
 * @param {Answers} answers
 * @param {string[]} symbols
 * @param {string[]} asked
 */
export function answerProblem(answers, symbols, asked) {
  const [first] = problemsIn(answers, symbols, (question) => asked.includes(question));
  return first ?? null;
}

/**
 * @param {Answers} answers
 * @param {string[]} symbols
 * @param {(question: string) => boolean} isAsked
 */
function* problemsIn(answers, symbols, isAsked) {
  const room = roomWith(answers.towers);
  /** @type {(question: string, key: string, count?: number, names?: object) => { question: string, text: string }} */
  const problem = (question, key, count, names) => ({ question, text: say(key, { count, ...names }) });
  // Each blacked-out window cost a Dark Magic card and a Shiny.
  const blackedOut = Math.min(rules.darkCards, isAsked("moon") ? answers.holes : rules.holes);
  const showing = fullStories(answers) - blackedOut;
  const squares = isAsked("doors") ? ticked(rules.doors, answers.doors).flatMap((door) => door.colours) : [];
  const bonuses = isAsked("bonus") ? sum(answers.bonus.map(Number)) : 0;

  if (rules.junior && isAsked("matches")) {
    const full = Math.floor(answers.windows / rules.junior.windows);
    if (answers.matches > full) yield problem("matches", "matches_over", full);
  }
  if (isAsked("words")) {
    if (answers.windows < fullStories(answers)) yield problem("words", "too_few_words", fullStories(answers));
    if (answers.windows > room.words) yield problem("words", "too_many_words", room.words);
  }
  if (isAsked("circles") && answers.doubles > answers.windows) yield problem("circles", "circles_past_words", answers.windows);
  if (isAsked("pair") && answers.pair === null) yield problem("pair", "pick_one");
  if (isAsked("symbols")) {
    const over = symbols.find((_, index) => answers.symbols[index] > room.symbol);
    const withNoSymbol = (isAsked("wilds") ? answers.wilds : rules.colours.length) + rules.bonusCards - bonuses;
    if (over) yield problem("symbols", "symbol_over", room.symbol, { symbol: book.symbolNames[over] });
    if (sum(answers.symbols) > room.symbols) yield problem("symbols", "symbols_over", room.symbols);
    if (sum(answers.symbols) < showing - withNoSymbol) yield problem("symbols", "symbols_under", showing - withNoSymbol);
  }
  if (isAsked("colours")) {
    for (const [index, colour] of rules.colours.entries()) {
      const names = { colour: book.colourNames[colour] };
      const onDoors = squares.filter((square) => square === colour).length;
      if (answers.colours[index] > room.colour(colour)) yield problem("colours", "colour_over", room.colour(colour), names);
      if (answers.colours[index] < onDoors) yield problem("colours", "colour_under", onDoors, names);
    }
    const wilds = isAsked("wilds") ? answers.wilds - blackedOut : 0;
    const fewest = Math.max(Math.max(showing, 0) + squares.length, sum(answers.symbols), wilds) + bonuses;
    if (sum(answers.colours) > room.colours) yield problem("colours", "colours_over", room.colours);
    if (sum(answers.colours) < fewest) yield problem("colours", "colours_under", fewest);
    const [low, next] = fullOneColourTowers(answers).map((tower) => tower.stories).sort((one, other) => one - other);
    const paired = hasPair(answers) ? Math.max(2, low + next - blackedOut) : 0;
    if (Math.max(...answers.colours) < paired) yield problem("colours", "pair_under", paired);
  }
  if (isAsked("doubles")) {
    const pairs = Math.floor(room.words / 2);
    if (answers.doubles > room.words) yield problem("doubles", "doubles_over", room.words);
    if (answers.twice > pairs) yield problem("doubles", "twice_over", pairs);
  }
}
