// The first screen, where the symbols and the code are chosen. The view's `draft` keeps them for a reload.

import { book, say } from "./book.js";
import { symbolPicture } from "./cards.js";
import { codeAfter, codeProblem, likelyCode, normalise, shownCode } from "./codes.js";
import { tickTile } from "./controls.js";
import { announce, button, byId, html } from "./dom.js";
import { gameToResume, listedGames, resumeLabel } from "./recent.js";
import { gameAt, recentGames } from "./storage.js";
import { currentGame, dialogs, go, goInstead, openDialog, screens, setupView, view, viewOf, writeHistory } from "./views.js";
import { wordsFor } from "./words.js";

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
  byId("symbols-status").textContent = spare ? problem : say("chosen");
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
 * @param {Partial<Game>} more
 */
function newGame(code, symbols, more = {}) {
  // A link may have brought this game's words, and there may be paper to match them.
  /** @param {Game} game */
  const isEarlier = (game) => game.edition === book.edition && game.code === code && String(game.symbols) === String(symbols);
  const words = recentGames().find(isEarlier)?.words ?? wordsFor(code, symbols);
  return gameAt({ code, symbols, words, turn: 1, ...more });
}

/** @param {string[]} symbols */
export function paperGame(symbols) {
  return newGame(book.codes[0], symbols, { isOnPaper: true, isScoring: true });
}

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
  else go(viewOf(newGame(code, chosenSymbols())));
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
    const play = () => goInstead(viewOf(newGame(code, chosenSymbols())));
    return button({ class: style }, play, say(key, { code: shownCode(code) }));
  };
  byId("suggestion-heading").textContent = say("did_you_mean", { code: shownCode(likely) });
  byId("suggested").replaceChildren(choice("go", "use_suggested", likely), choice("", "use_typed", typed));
  return byId("suggested").querySelector("button");
};

byId("choose").textContent = say("choose", { count: book.symbols.length });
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
  if (checkSymbols()) go(viewOf(paperGame(chosenSymbols())));
  else symbolBoxes[0].focus();
});
