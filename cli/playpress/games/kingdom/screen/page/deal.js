// Deals a game, {code, symbols, words}. This must agree with games/kingdom/deal.py, or the paper would differ.

const TURNS = book.ids.length / 2;

/** The faces of the deck for these symbols, or nothing if they are not a choice. */
function deckOf(symbols) {
  const choice = symbols.map((symbol) => book.allSymbols.indexOf(symbol)).join();
  return Object.hasOwn(book.decks, choice) ? { choice, faces: book.decks[choice].map((face) => book.faces[face]) } : null;
}

/** Places in the deck, in the order that a code deals them. */
function shuffled(code) {
  const digests = book.ids.map((id) => sha256(`${code}\n${id}`));
  return [...digests.keys()].sort((one, other) => (digests[one] < digests[other] ? -1 : 1));
}

/** Each turn is two cards. */
function deal({ code, symbols, words }) {
  const { faces } = deckOf(symbols);
  const cards = shuffled(code).map((card) => {
    const [kind, colour, symbol] = faces[card];
    return { kind, colour, symbol, word: words[book.words.slots[card]] ?? null };
  });
  return Array.from({ length: TURNS }, (_, turn) => cards.slice(2 * turn, 2 * turn + 2));
}
