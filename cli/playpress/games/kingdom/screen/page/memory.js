// Keeps a game, {code, symbols, turn}, in two places: the address, for a reload, and storage, for another day.
// A browser may refuse either. The edition tells this file's games from those of one with other cards.

const STORAGE_KEY = `playpress-kingdom-${book.edition}`;

function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

/** `onScreen` is false while the next game is being chosen. */
function remember(game, onScreen) {
  const note = new URLSearchParams({ edition: book.edition, ...game });
  attempt(() => localStorage.setItem(STORAGE_KEY, note));
  if (!onScreen) note.set("paused", "");
  attempt(() => history.replaceState(null, "", `#${note}`));
}

function recall() {
  const address = new URLSearchParams(location.hash.slice(1));
  const current = readGame(address);
  const stored = attempt(() => localStorage.getItem(STORAGE_KEY));
  return {
    game: current ?? readGame(new URLSearchParams(stored ?? "")),
    onScreen: current !== null && !address.has("paused"),
  };
}

function readGame(note) {
  const code = note.get("code") ?? "";
  const symbols = note.get("symbols");
  const turn = Number(note.get("turn"));
  const isSound =
    note.get("edition") === book.edition &&
    !codeProblem(code) &&
    Object.keys(book.decks).includes(symbols) &&
    Number.isInteger(turn) &&
    turn >= 1 &&
    turn <= TURNS + 1;
  return isSound ? { code, symbols: symbols.split(",").map(Number), turn } : null;
}
