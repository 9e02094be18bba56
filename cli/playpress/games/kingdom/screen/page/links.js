// A game in an address's fragment, which a browser never sends: #code=PANDA-472&turn=7&symbols=heart,star,crown,gem
// A class's words go before the symbols, each as &w=. No name ever goes in one, and anyone may have written one.

const LONGEST_WORD = 200;

/** @param {Game} game */
function fragmentOf({ code, symbols, words, turn, isEnding }) {
  const note = new URLSearchParams({ code, turn: String(turn) });
  if (isEnding) note.set("last", "1");
  const areUsual = !classWordsFor(code).length && String(words) === String(wordsFor(code, symbols));
  if (!areUsual) for (const word of words) note.append("w", word);
  // Last, so that a link that was cut short is refused.
  note.set("symbols", symbols.join());
  return String(note).replaceAll("%2C", ",");
}

/** The game that a link names, or null. */
function readLink(note) {
  const code = normalise(note.get("code") ?? "");
  const named = (note.get("symbols") ?? "").split(",");
  const symbols = book.allSymbols.filter((symbol) => named.includes(symbol));
  if (symbols.length !== named.length || !deckOf(symbols)) return null;
  const words = note.has("w") ? note.getAll("w") : wordsFor(code, symbols);
  const game = { code, symbols, words, turn: Number(note.get("turn") ?? 1), isEnding: note.has("last") };
  return isPlayable(game) ? game : null;
}

/** The first release wrote this, in the address and in storage. It has places for symbols, and no words. */
function readFirstRelease(note) {
  const symbols = (note.get("symbols") ?? "").split(",").map((place) => book.allSymbols[place]);
  const game = readLink(new URLSearchParams({ code: note.get("code") ?? "", turn: note.get("turn"), symbols }));
  if (!game) return null;
  // Another class's file is the likeliest to have had other words, so its game is listed and not pressed on anyone.
  const isOurs = !classWordsFor(game.code).length || game.code === book.codes[0];
  return { ...game, id: note.get("edition"), edition: isOurs ? book.edition : "", saved: 0, players: [], wordsMayDiffer: true };
}

function isPlayable({ code, symbols, words, turn }) {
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
