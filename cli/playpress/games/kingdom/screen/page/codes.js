// Game codes. `normalise` must agree with kit/codes.py, or the paper would differ.

import { book, say } from "./book.js";

// What Python strips, which is not quite what trim() does.
const SPACE_AROUND = /^[\p{White_Space}\x1c-\x1f]+|[\p{White_Space}\x1c-\x1f]+$/gu;
const LOOSE_CODE = /^([A-Z]{3,})[ _\u2010-\u2015\u2212-]*([2-9]{3})$/;
const UNPRINTABLE = /(?! )[\p{C}\p{Z}]/u;
// Digits and letters that are taken for one another.
/** @type {Record<string, string>} */
const AS_LETTER = { 0: "O", 1: "I", 2: "Z", 5: "S", 8: "B" };
/** @type {Record<string, string>} */
const AS_DIGIT = { Z: "2", S: "5", B: "8" };

/** @param {string} typed */
export function normalise(typed) {
  const letters = [...typed.replace(SPACE_AROUND, "")];
  const code = letters.map((letter) => book.capitals[letter] ?? letter).join("").normalize("NFC");
  return code.replace(LOOSE_CODE, "$1-$2");
}

/**
 * What is wrong with a normalised code, if anything.
 * @param {string} code
 */
export function codeProblem(code) {
  if (!code) return say("code_empty");
  if (UNPRINTABLE.test(code)) return say("code_unprintable");
  if ([...code].length > book.longestCode) return say("code_too_long", { count: book.longestCode });
  return "";
}

/**
 * Two spaces would look like one, and deal other cards.
 * @param {string} code
 */
export const shownCode = (code) => code.replace(/ {2,}/g, (spaces) => "␣".repeat(spaces.length));

/**
 * The next of the playtested codes.
 * @param {string} code
 */
export function codeAfter(code) {
  return book.codes[(book.codes.indexOf(code) + 1) % book.codes.length];
}

/**
 * The code that was probably meant, if that is another. Every code deals a game, so this is only a suggestion.
 * @param {string} code
 * @param {string[]} played
 */
export function likelyCode(code, played) {
  // Other kinds of code, such as WEEK 3 and WEEK 4, are often one letter apart on purpose.
  const known = [...book.codes, ...Object.keys(book.words.byCode), ...played.filter((other) => LOOSE_CODE.test(other))];
  if (known.includes(code)) return null;
  const bare = bareCode(code);
  const likely =
    known.find((other) => bareCode(other) === bare) ??
    known.find((other) => isOneTypo(bareCode(other), bare)) ??
    generatedLike(bare) ??
    played.find((other) => other !== code && bareCode(other) === bare && other === tidyCode(other)) ??
    tidyCode(code);
  return likely === code || codeProblem(likely) ? null : likely;
}

/** @param {string} code */
const bareCode = (code) => code.normalize("NFKD").replace(/[\p{P}\p{Z}\u0300-\u036f\u2212`´]/gu, "");

/** @param {string} code */
function tidyCode(code) {
  const plain = code.normalize("NFKC").replace(/ +/g, " ").replace(/ ?[\u2010-\u2015\u2212-]+ ?/g, "-");
  return normalise(plain.replace(/^["'“‘«]+|[.,;:"'”’»]+$/g, ""));
}

/**
 * A generated code is a word from one list, and three digits.
 * @param {string} bare
 */
function generatedLike(bare) {
  const word = bare.slice(0, -3).replace(/\d/g, (digit) => AS_LETTER[digit] ?? digit);
  const number = bare.slice(-3).replace(/[A-Z]/g, (letter) => AS_DIGIT[letter] ?? letter);
  if (!/^[2-9]{3}$/.test(number)) return null;
  // Short words are too often one typo apart, and a code with two typos is probably deliberate.
  const mayHaveTypo = word.length > 3 && bare.endsWith(number);
  const meant = book.codeWords.includes(word) ? word : mayHaveTypo && book.codeWords.find((each) => isOneTypo(each, bare.slice(0, -3)));
  return meant ? `${meant}-${number}` : null;
}

/**
 * Whether one letter was added, dropped or changed, or two neighbours were swapped.
 * @param {string} one
 * @param {string} other
 */
function isOneTypo(one, other) {
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  /** @type {(skip: number, otherSkip: number) => boolean} */
  const agree = (skip, otherSkip) => one.slice(at + skip) === other.slice(at + otherSkip);
  return agree(1, 1) || agree(1, 0) || agree(0, 1) || (one[at] === other[at + 1] && one[at + 1] === other[at] && agree(2, 2));
}
