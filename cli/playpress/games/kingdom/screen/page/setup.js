// The first screen, where the symbols and the code are chosen. The view's `draft` keeps them for a reload.

import { book, say } from "./book.js";
import { symbolPicture } from "./cards.js";
import { codeAfter, codeProblem, likelyCode, normalise, shownCode } from "./codes.js";
import { tickTile } from "./controls.js";
import { announce, button, byId, html } from "./dom.js";
import { gameToResume, listedGames, resumeLabel } from "./recent.js";
import { gameAt, recentGames } from "./storage.js";
import { currentGame, dialogs, go, goInstead, openDialog, screens, setupView, view, viewOf, writeHistory } from "./views.js";
import { classWordsFor, wordsFor } from "./words.js";

/** @import { Game, View } from "./types" */

const codeField = byId("code", HTMLInputElement);
const symbolBoxes = book.allSymbols.map((symbol) => {
  const name = html("span", {}, book.symbolNames[symbol]);
  const tile = tickTile({}, symbolPicture(symbol, { class: "picture" }), name);
  byId("symbols").append(tile);
  return /** @type {HTMLInputElement} */ (tile.querySelector("input"));
});

const chosenSymbols = () => book.allSymbols.filter((_, index) => symbolBoxes[index].checked);

export function chooseNextGame() {
  const { code, symbols } = currentGame();
  go(setupView(codeAfter(code), symbols));
}

function keepDraft() {
  view.draft = { code: codeField.value, symbols: chosenSymbols() };
  writeHistory();
}

function checkSymbols() {
  const spare = chosenSymbols().length - book.symbols.length;
  const problem = say(spare > 0 ? "choose_fewer" : "choose_more", { count: Math.abs(spare) });
  const arePrinted = String(chosenSymbols()) === String(book.symbols);
  byId("symbols-status").textContent = spare ? problem : say(arePrinted ? "as_printed" : "not_as_printed");
  byId("symbols-status").classList.toggle("problem", spare !== 0);
  byId("start").classList.toggle("waiting", spare !== 0);
  return spare === 0;
}

/** @param {string} problem */
function showCodeProblem(problem) {
  byId("code-status").textContent = problem || say("code_help");
  byId("code-status").classList.toggle("problem", problem !== "");
  codeField.setAttribute("aria-invalid", String(problem !== ""));
}

/**
 * @param {string} code
 * @param {string[]} symbols
 */
function firstTurn(code, symbols) {
  // A link may have brought this game's words, and there may be paper to match them. This file's own paper comes first.
  const wasPrinted = classWordsFor(code).length > 0 && (code === book.codes[0] || Object.hasOwn(book.words.byCode, code));
  /** @param {Game} game */
  const isEarlier = (game) => !wasPrinted && game.edition === book.edition && game.code === code && String(game.symbols) === String(symbols);
  return { code, symbols, words: recentGames().find(isEarlier)?.words ?? wordsFor(code, symbols), turn: 1 };
}

/** @param {string} code */
const newGame = (code) => gameAt(firstTurn(code, chosenSymbols()));
/** @param {string[]} symbols */
export const paperPosition = (symbols) => ({ ...firstTurn(book.codes[0], symbols), isOnPaper: true, isScoring: true });

/** @param {Event} event */
function start(event) {
  event.preventDefault();
  const code = normalise(codeField.value);
  const problem = codeProblem(code);
  showCodeProblem(problem);
  if (!checkSymbols()) return symbolBoxes[0].focus();
  if (problem) return codeField.focus();
  const likely = likelyCode(code, recentGames().map((game) => game.code));
  if (likely) openDialog("suggestion", { codes: { likely, typed: code } });
  else go(viewOf(newGame(code)));
}

screens.setup = () => {
  const { draft } = /** @type {Required<View>} */ (view);
  symbolBoxes.forEach((box, index) => (box.checked = draft.symbols.includes(book.allSymbols[index])));
  codeField.value = draft.code;
  checkSymbols();
  showCodeProblem("");
  const paused = gameToResume();
  byId("resume").replaceChildren(...(paused ? resumeLabel(paused) : []));
  byId("resume").hidden = !paused;
  byId("setup").classList.toggle("resuming", Boolean(paused));
  byId("show-recent").hidden = !listedGames().length;
  byId("notice").textContent = view.hasBadLink ? say("bad_link") : "";
  return byId(paused ? "resume" : "choose");
};

dialogs.suggestion = () => {
  const { likely, typed } = /** @type {Required<View>} */ (view).codes;
  /** @type {(style: string, key: string, code: string) => Element} */
  const choice = (style, key, code) => {
    const play = () => goInstead(viewOf(newGame(code)));
    return button({ class: style }, play, say(key, { code: shownCode(code) }));
  };
  byId("suggestion-heading").textContent = say("did_you_mean", { code: shownCode(likely) });
  byId("suggested").replaceChildren(choice("go", "use_suggested", likely), choice("", "use_typed", typed));
  return byId("suggested").querySelector("button");
};

byId("setup-help").addEventListener("click", () => openDialog("help"));
byId("choices").addEventListener("submit", start);
byId("choices").addEventListener("input", () => {
  checkSymbols();
  showCodeProblem("");
  keepDraft();
});
byId("other-code").addEventListener("click", () => {
  codeField.value = codeAfter(normalise(codeField.value));
  showCodeProblem("");
  announce(codeField.value);
  keepDraft();
});
byId("resume").addEventListener("click", () => {
  const paused = gameToResume();
  if (paused) go(viewOf(paused));
});
byId("score-paper").addEventListener("click", () => {
  if (checkSymbols()) go(viewOf(gameAt(paperPosition(chosenSymbols()))));
  else symbolBoxes[0].focus();
});
