// Game codes. `normalise` must agree with rules/codes.py, or the paper would differ.

// What Python strips, which is not quite what trim() does.
const SPACE_AROUND = /^[\p{White_Space}\x1c-\x1f]+|[\p{White_Space}\x1c-\x1f]+$/gu;
const AS_HEARD = /^([A-Z]{3,})[ _\u2010-\u2015\u2212-]*([2-9]{3})$/;
const UNPRINTABLE = /(?! )[\p{C}\p{Z}]/u;
// Digits and letters that are taken for one another.
const AS_LETTER = { 0: "O", 1: "I", 2: "Z", 5: "S", 8: "B" };
const AS_DIGIT = { Z: "2", S: "5", B: "8" };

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

/** Two spaces would look like one, and deal other cards. */
const shownCode = (code) => code.replace(/ {2,}/g, (spaces) => "␣".repeat(spaces.length));

/** The next of the playtested codes. */
function codeAfter(code) {
  return book.codes[(book.codes.indexOf(code) + 1) % book.codes.length];
}

/** The code that was probably meant, if that is another. Every code deals a game, so this is only to ask. */
function likelyCode(code, played) {
  const own = [...book.codes, ...Object.keys(book.words.byCode)];
  if (own.includes(code)) return null;
  const bare = bareCode(code);
  const known = [...own, ...played.filter((other) => other !== code)];
  const likely =
    own.find((other) => bareCode(other) === bare) ??
    own.find((other) => isOneSlip(bareCode(other), bare)) ??
    generatedLike(bare) ??
    known.find((other) => bareCode(other) === bare && other === tidyCode(other)) ??
    tidyCode(code);
  return likely === code || codeProblem(likely) ? null : likely;
}

const bareCode = (code) => code.normalize("NFKD").replace(/[\p{P}\p{Z}\u0300-\u036f\u2212`´]/gu, "");

function tidyCode(code) {
  const plain = code.normalize("NFKC").replace(/ +/g, " ").replace(/ ?[\u2010-\u2015\u2212-]+ ?/g, "-");
  return normalise(plain.replace(/^["'“‘«]+|[.,;:"'”’»]+$/g, ""));
}

/** A generated code is a word from one list, and three digits. */
function generatedLike(bare) {
  const word = bare.slice(0, -3).replace(/\d/g, (digit) => AS_LETTER[digit] ?? digit);
  const number = bare.slice(-3).replace(/[A-Z]/g, (letter) => AS_DIGIT[letter] ?? letter);
  if (!/^[2-9]{3}$/.test(number)) return null;
  // Too many short words are one slip from each other, and two slips make it a code of the typist's own.
  const maySlip = word.length > 3 && bare.endsWith(number);
  const meant = book.codeWords.includes(word) ? word : maySlip && book.codeWords.find((each) => isOneSlip(each, bare.slice(0, -3)));
  return meant ? `${meant}-${number}` : null;
}

/** Whether one letter was added, dropped or changed, or two neighbours were swapped. */
function isOneSlip(one, other) {
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  const agree = (skip, otherSkip) => one.slice(at + skip) === other.slice(at + otherSkip);
  return agree(1, 1) || agree(1, 0) || agree(0, 1) || (one[at] === other[at + 1] && one[at + 1] === other[at] && agree(2, 2));
}
