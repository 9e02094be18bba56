// Draws cards, and names them for screen readers.

import { book, say } from "./book.js";
import { shownCode } from "./codes.js";
import { html, populate, svg } from "./dom.js";
import { picture } from "./sprites.js";

/** @import { Attributes, Card, Game, WordPlace } from "./types" */

const faceIndexes = new Map(book.faces.map((face, index) => [JSON.stringify(face), index]));
// How much of a card's width a word may take.
const WORD_ROOM = 0.72;

/** @param {Card} card */
function cardName({ kind, colour, symbol, word }) {
  const name = book.specials[kind]?.name;
  if (name && !colour) return name;
  const names = { colour: book.colourNames[colour ?? ""], symbol: book.symbolNames[symbol ?? ""], word, name };
  return say(name ? "special_name" : "spell_name", names);
}

/** @param {Card} card */
export function spokenCard(card) {
  const reminder = book.specials[card.kind]?.reminder;
  return say(reminder ? "heard_special" : "heard_spell", { card: cardName(card), reminder });
}

/**
 * A word that this file was not made with is written on a blank card.
 * @param {string} label
 * @param {Card} card
 * @param {Attributes} attributes
 */
function cardPicture(label, { kind, colour, symbol, word }, attributes) {
  const face = faceIndexes.get(JSON.stringify([kind, colour, symbol, word]));
  if (face !== undefined) return picture(label, face, attributes);
  const blank = book.faces.length + book.blanks.findIndex((pair) => pair[0] === colour && pair[1] === symbol);
  const { size, word: places = [] } = book.art[label][blank];
  return populate(picture(label, blank, attributes), {}, places.map((place) => fittedWord(word ?? "", place, size[0] * WORD_ROOM)));
}

const measurer = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/**
 * @param {string} word
 * @param {WordPlace} place
 * @param {number} room
 */
function fittedWord(word, { matrix, size, fill }, room) {
  const text = svg("text", { class: "word", transform: `matrix(${matrix})`, fill }, word);
  const font = '100px "card", sans-serif';
  const fit = () => {
    measurer.font = font;
    const fitted = Math.min(size, (100 * room) / Math.hypot(matrix[0], matrix[1]) / measurer.measureText(word).width);
    // A smaller word keeps its middle where it was.
    populate(text, { "font-size": fitted, y: 0.35 * (fitted - size) }, []);
  };
  fit();
  document.fonts.load(font).then(fit, fit);
  return text;
}

/**
 * A card in both its shapes, of which the style shows one, with its reminder if it is special.
 * @param {Card} card
 */
export function largeCard(card) {
  const special = book.specials[card.kind];
  const sides = [
    cardPicture("card", card, { class: "tall face" }),
    picture("back", 0, { class: "tall reverse" }),
    cardPicture("wide-card", card, { class: "wide face" }),
    picture("wide-back", 0, { class: "wide reverse" }),
  ];
  return html(
    "div",
    { class: "place", "data-kind": card.kind },
    html("div", { class: "card", role: "img", "aria-label": cardName(card) }, ...sides),
    special ? html("p", { class: "reminder" }, html("strong", {}, special.name), " ", html("span", {}, special.reminder)) : null,
  );
}

/**
 * @param {Card[]} cards
 * @param {number} index
 */
export function pastTurn(cards, index) {
  const pictures = cards.map((card) => cardPicture("wide-card", card, { role: "img", "aria-label": cardName(card) }));
  return html("li", {}, html("h3", {}, say("turn", { turn: index + 1 })), ...pictures);
}

/**
 * @param {string} symbol
 * @param {Attributes} [attributes]
 */
export function symbolPicture(symbol, attributes) {
  return picture("symbol", book.allSymbols.indexOf(symbol), attributes);
}

/**
 * What tells one game from another: its code and its symbols.
 * @param {Game} game
 */
export function gameName({ code, symbols, isOnPaper }) {
  const pictures = symbols.map((symbol) => symbolPicture(symbol, { role: "img", "aria-label": book.symbolNames[symbol] }));
  const name = html("bdi", {}, isOnPaper ? say("paper_game") : shownCode(code));
  return html("span", { class: "game-name" }, name, " ", html("span", {}, ...pictures));
}
