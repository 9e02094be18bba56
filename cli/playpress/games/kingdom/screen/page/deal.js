// Codes and deals. These must agree with codes.py and deal.py in games/kingdom, or the paper would differ.

const TURNS = book.ids.length / 2;
// What Python strips, which is not quite what trim() does.
const SPACE_AROUND = /^[\p{White_Space}\x1c-\x1f]+|[\p{White_Space}\x1c-\x1f]+$/gu;
const AS_HEARD = /^([A-Z]{3,})[ _\u2010-\u2015\u2212-]*([2-9]{3})$/;
const UNPRINTABLE = /(?! )[\p{C}\p{Z}]/u;

function normalise(typed) {
  const letters = [...typed.replace(SPACE_AROUND, "")];
  const code = letters.map((letter) => book.capitals[letter] ?? letter).join("").normalize("NFC");
  return code.replace(AS_HEARD, "$1-$2");
}

/** What is wrong with a normalised code, if anything. */
function codeProblem(code) {
  if (!code) return say("code_empty");
  if (UNPRINTABLE.test(code)) return say("code_unprintable");
  if ([...code].length > book.longestCode) return say("code_too_long", { count: book.longestCode });
  return "";
}

/** `symbols` are places in book.allSymbols, in order. Each turn is two places in book.faces. */
function deal(code, symbols) {
  const deck = book.decks[symbols.join()];
  const cards = book.ids.map((id, index) => ({ digest: sha256(`${code}\n${id}`), face: deck[index] }));
  cards.sort((one, other) => (one.digest < other.digest ? -1 : 1));
  return Array.from({ length: TURNS }, (_, turn) => [cards[2 * turn].face, cards[2 * turn + 1].face]);
}

/** The next of the playtested codes. */
function codeAfter(code) {
  return book.codes[(book.codes.indexOf(code) + 1) % book.codes.length];
}
