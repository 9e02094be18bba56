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
/** @type {Set<string>} The games that storage does not hold. Only these go into the tab's history, which cannot be erased. */
export const unstored = new Set();
/** When everything was last forgotten, so that the history does not bring it back. */
export let forgottenAt = -1;

/**
 * Whether what storage gave back has a player's shape.
 * @param {Player} player
 */
function isPlayer({ name, answers, passed }) {
  const given = new Map(Object.entries(answers));
  /** @param {[string, unknown]} entry */
  const fits = ([key, blank]) => (Array.isArray(blank) ? given.get(key).length === blank.length : given.has(key));
  const hasMat = (!answers.isJunior || rules.junior) && (!answers.isStarter || rules.starter);
  return typeof name === "string" && Array.isArray(passed) && hasMat && Object.entries(blankAnswers()).every(fits);
}

/**
 * Whether the game was sound and later than the copy that is known, and so was kept.
 * @param {Game} game
 */
function keepIfNewer(game) {
  // Release 0.2 kept only the last player who was removed.
  const removed = [game.removed ?? []].flat();
  const isSound = attempt(() => isPlayable(game) && [...game.players, ...removed.map(({ player }) => player)].every(isPlayer));
  const known = games.get(game.id);
  return isSound && (!known || known.saved < game.saved) && games.set(game.id, { ...game, removed });
}

/**
 * Takes a game from the tab's history or its address.
 * @param {Game | null | undefined} game
 */
export function recover(game, forgotten = forgottenAt) {
  forgottenAt = Math.max(forgottenAt, forgotten);
  if (game && game.saved > forgottenAt && keepIfNewer(game)) unstored.add(game.id);
}

export function readStorage() {
  const present = new Set(unstored);
  for (const [key, text] of attempt(() => Object.entries(localStorage)) ?? []) {
    const isFirstRelease = !key.startsWith(KEY) && key.startsWith(FIRST_RELEASE_KEY);
    const game = isFirstRelease ? readFirstRelease(new URLSearchParams(text)) : key.startsWith(KEY) && attempt(() => JSON.parse(text));
    if (!game) continue;
    keepIfNewer(game);
    present.add(game.id);
  }
  // Another tab has forgotten the rest.
  for (const id of games.keys()) if (!present.has(id)) games.delete(id);
}

/** @param {Game} game */
export function store(game) {
  game.saved = Math.max(Date.now(), game.saved + 1, forgottenAt + 1);
  games.set(game.id, game);
  const isRefused = attempt(() => localStorage.setItem(KEY + game.id, JSON.stringify(game))) === null;
  unstored[isRefused ? "add" : "delete"](game.id);
}

/** @param {Game} game */
function forget({ id }) {
  games.delete(id);
  for (const key of [KEY, FIRST_RELEASE_KEY]) attempt(() => localStorage.removeItem(key + id));
}

export function forgetAll() {
  forgottenAt = Math.max(forgottenAt, ...recentGames().map((game) => game.saved));
  recentGames().forEach(forget);
}

export const recentGames = () => [...games.values()].sort((one, other) => other.saved - one.saved);
/** @param {Game} game */
export const hasScores = (game) => game.players.some((player) => player.passed.length);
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
