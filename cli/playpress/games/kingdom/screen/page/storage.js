// Recent games. Each has its own key in storage and is written only when it changes, so no tab overwrites another's.

import { attempt, book, rules } from "./book.js";
import { blankAnswers } from "./chart.js";
import { fragmentOf, isPlayable, readFirstRelease } from "./links.js";

/** @import { Game, Player, Position } from "./types" */

const MOST_GAMES = 20;
const MOST_NOT_STARTED = 3;
const FIRST_RELEASE_KEY = "playpress-kingdom-";
const KEY = `playpress-kingdom-${book.family}-`;
/** @type {Map<string, Game>} */
export const games = new Map();

/**
 * Whether what storage gave back has a player's shape.
 * @param {Player} player
 */
function isPlayer({ name, answers, passed }) {
  const given = new Map(Object.entries(answers));
  /** @param {[string, unknown]} entry */
  const fits = ([key, blank]) => (Array.isArray(blank) ? given.get(key).length === blank.length : given.has(key));
  return typeof name === "string" && Array.isArray(passed) && (!answers.isJunior || rules.junior) && Object.entries(blankAnswers()).every(fits);
}

/**
 * Keeps a copy from storage or from the tab's history, unless a later one is known.
 * @param {Game | null} game
 */
export function keepIfNewer(game) {
  if (!game || !attempt(() => isPlayable(game) && game.players.every(isPlayer))) return;
  const known = games.get(game.id);
  if (!known || known.saved < game.saved) games.set(game.id, game);
}

export function readStorage() {
  for (const [key, text] of attempt(() => Object.entries(localStorage)) ?? []) {
    if (key.startsWith(KEY)) keepIfNewer(attempt(() => JSON.parse(text)));
    else if (key.startsWith(FIRST_RELEASE_KEY)) keepIfNewer(readFirstRelease(new URLSearchParams(text)));
  }
}

/** @param {Game} game */
export function store(game) {
  game.saved = Math.max(Date.now(), game.saved + 1);
  games.set(game.id, game);
  attempt(() => localStorage.setItem(KEY + game.id, JSON.stringify(game)));
}

/** @param {Game} game */
export function forget({ id }) {
  games.delete(id);
  for (const key of [KEY, FIRST_RELEASE_KEY]) attempt(() => localStorage.removeItem(key + id));
}

export const recentGames = () => [...games.values()].sort((one, other) => other.saved - one.saved);
/** @param {Game} game */
const hasScores = (game) => game.players.some((player) => player.passed.length);
/** @param {Game} game */
export const hasBegun = (game) => game.turn > 1 || game.isEnding || hasScores(game);

/**
 * A game at this position: a stored one that has no scores to lose, or else a new one.
 * @param {Position} position
 */
export function gameAt(position) {
  /** @param {Game} game */
  const isSame = (game) => fragmentOf(game) === fragmentOf(position) && game.isOnPaper === position.isOnPaper;
  const kept = recentGames().find((game) => isSame(game) && !hasScores(game));
  const game = kept ?? { id: Math.random().toString(36).slice(2), edition: book.edition, saved: 0, players: [], ...position };
  game.edition = book.edition;
  store(game);
  // Games that never began are counted apart, so that pressing START many times evicts no real game.
  const stored = recentGames().filter((other) => other.saved);
  stored.filter(hasBegun).slice(MOST_GAMES).forEach(forget);
  stored.filter((other) => other !== game && !hasBegun(other)).slice(MOST_NOT_STARTED).forEach(forget);
  return game;
}
