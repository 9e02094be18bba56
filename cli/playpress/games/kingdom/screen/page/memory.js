// Recent games. Each has its own key in storage and is written only when it changes, so no tab overwrites another's.

const MOST_GAMES = 20;
const MOST_UNBEGUN = 3;
const FIRST_RELEASE_KEY = "playpress-kingdom-";
const KEY = `playpress-kingdom-${book.family}-`;
/** @type {Map<string, Game>} */
const games = new Map();

/** Keeps a copy from storage or from the tab's history, unless a later one is known. */
function adopt(game) {
  if (!attempt(() => isPlayable(game) && game.players.every(isPlayer))) return;
  if (!games.has(game.id) || games.get(game.id).saved < game.saved) games.set(game.id, game);
}

function readStorage() {
  for (const [key, text] of attempt(() => Object.entries(localStorage)) ?? []) {
    if (key.startsWith(KEY)) adopt(attempt(() => JSON.parse(text)));
    else if (key.startsWith(FIRST_RELEASE_KEY)) adopt(readFirstRelease(new URLSearchParams(text)));
  }
}

function store(game) {
  game.saved = Math.max(Date.now(), game.saved + 1);
  games.set(game.id, game);
  attempt(() => localStorage.setItem(KEY + game.id, JSON.stringify(game)));
}

function forget({ id }) {
  games.delete(id);
  for (const key of [KEY, FIRST_RELEASE_KEY]) attempt(() => localStorage.removeItem(key + id));
}

const recentGames = () => [...games.values()].sort((one, other) => other.saved - one.saved);
const hasScores = (game) => game.players.some((player) => player.passed.length);
const hasBegun = (game) => game.turn > 1 || game.isEnding || hasScores(game);

/** A game at this place: a kept one that is there already and has no scores to lose, or else a new one. */
function gameAt(place) {
  const isSame = (game) => fragmentOf(game) === fragmentOf(place) && game.isOnPaper === place.isOnPaper;
  const kept = recentGames().find((game) => isSame(game) && !hasScores(game));
  const game = kept ?? { id: Math.random().toString(36).slice(2), saved: 0, players: [], ...place };
  game.edition = book.edition;
  store(game);
  // Games that never began are counted apart, so that a row of STARTs pushes out nothing that matters.
  const stored = recentGames().filter((other) => other.saved);
  stored.filter(hasBegun).slice(MOST_GAMES).forEach(forget);
  stored.filter((other) => other !== game && !hasBegun(other)).slice(MOST_UNBEGUN).forEach(forget);
  return game;
}
