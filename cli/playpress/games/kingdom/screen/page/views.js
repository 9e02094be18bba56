// Moves between screens. Each view is an entry in the tab's history,
// so that the browser's Back goes to the one before, and a reload stays put, even with no storage.

import { attempt, book, say } from "./book.js";
import { announce, byId } from "./dom.js";
import { noteScreenChange } from "./double-tap.js";
import { fragmentOf } from "./links.js";
import { forgottenAt, games, store, unstored } from "./storage.js";
import { keepScreenOn } from "./wake-lock.js";

/** @import { Game, View } from "./types" */

/** @type {Record<string, () => HTMLElement | null>} By name, what draws each screen. It returns the element to focus. */
export const screens = {};
/** @type {typeof screens} The same for dialogs. */
export const dialogs = {};
/** @type {View} */
export let view = { screen: "" };

/** With no arguments, it has the code and symbols of the paper that was made with this file. */
export const setupView = (code = book.codes[0], symbols = book.symbols) => ({ screen: "setup", draft: { code, symbols } });
export const playersView = () => ({ screen: "players", game: view.game });
/** @type {(player: number, question: string, isChange?: boolean) => View} */
export const questionView = (player, question, isChange) => ({ screen: "question", game: view.game, player, question, isChange });
/** @param {number} player */
export const answersView = (player) => ({ screen: "answers", game: view.game, player });
export const resultView = () => ({ screen: "result", game: view.game });
/** @param {number} player */
export const chartView = (player) => ({ screen: "chart", game: view.game, player });

/**
 * The screen that a game was left on.
 * @param {Game} game
 */
export function viewOf(game) {
  const screen = game.isScored ? "result" : game.isScoring ? "players" : "play";
  return { screen, game: game.id };
}

/** @param {View} view */
export const gameOf = (view) => games.get(view.game ?? "");
/** For the screens that have one, which are all but the first. */
export const currentGame = () => /** @type {Game} */ (gameOf(view));
/** @param {number} index */
export const nameOf = (index) => currentGame().players[index].name.trim() || say("player", { number: index + 1 });
/** @param {View} view */
const keyOf = ({ screen, game, player, question, dialog }) => [screen, game, player, question, dialog].join();

/**
 * The history is written first, since drawing a screen may save the game into the entry that is current.
 * @param {View} next
 * @param {"pushState" | "replaceState"} method
 */
export function show(next, method = "replaceState") {
  const isNewScreen = keyOf({ ...next, dialog: null }) !== keyOf({ ...view, dialog: null });
  view = next;
  writeHistory(method);
  for (const dialog of document.querySelectorAll("dialog")) if (dialog.open && dialog.id !== view.dialog) dialog.close();
  if (isNewScreen) {
    announce("");
    redraw()?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
  if (view.dialog && !byId(view.dialog, HTMLDialogElement).open) {
    byId(view.dialog, HTMLDialogElement).showModal();
    dialogs[view.dialog]()?.focus();
  }
  updateWakeLock();
  noteScreenChange();
}

/**
 * Makes a view current without drawing it.
 * @param {View} next
 */
export function setView(next) {
  view = next;
  writeHistory();
}

// The browser releases the lock whenever the page is hidden.
const updateWakeLock = () => keepScreenOn(view.screen === "play" && !document.hidden);
document.addEventListener("visibilitychange", updateWakeLock);

export function redraw() {
  document.body.dataset.screen = view.screen;
  const main = ["setup", "play"].includes(view.screen) ? view.screen : "scoring";
  for (const id of ["needs-script", "setup", "play", "scoring"]) byId(id).hidden = id !== main;
  return screens[view.screen]();
}

/** @param {View} next */
export const go = (next) => show({ ...next, from: keyOf(view) }, "pushState");
/** @param {View} next */
export const goInstead = (next) => show({ ...next, from: view.from });

/** @param {View} next */
export function goBack(next) {
  if (view.from !== keyOf(next) || pendingWrites) return goInstead(next);
  pendingWrites = [];
  history.back();
  show({ ...next, from: null });
}

/** @type {(dialog: string, more?: Partial<View>) => void} */
export const openDialog = (dialog, more = {}) => go({ ...view, ...more, dialog });
export const closeDialog = () => goBack({ ...view, dialog: null });

/**
 * Call after any change to the game on the screen.
 * @param {Partial<Game>} changes
 */
export function save(changes = {}) {
  store(Object.assign(currentGame(), changes));
  writeHistory();
}

/** @type {{ view: View, write: () => void }[] | null} `history.back()` is asynchronous, so writes queue here until it ends. */
let pendingWrites = null;

/** @param {"pushState" | "replaceState"} method */
export function writeHistory(method = "replaceState") {
  const game = gameOf(view);
  const recorded = view;
  const address = `#${!game ? "" : game.isOnPaper ? "score" : fragmentOf(game)}`;
  const write = () => {
    const state = { edition: book.edition, view: recorded, game: game && unstored.has(game.id) ? game : null, forgottenAt };
    if (attempt(() => history[method](state, "", address)) === null) recorded.from = null;
  };
  if (pendingWrites) pendingWrites.push({ view, write });
  else write();
}

/** @param {() => void} listener */
export function onHistory(listener) {
  addEventListener("popstate", ({ state }) => {
    if (!pendingWrites) return listener();
    const writes = pendingWrites;
    pendingWrites = null;
    writes[0].view.from = state?.view.from;
    for (const { write } of writes) write();
  });
}

for (const dialog of document.querySelectorAll("dialog")) {
  const dismiss = () => view.dialog === dialog.id && closeDialog();
  dialog.addEventListener("cancel", dismiss);
  dialog.addEventListener("close", () => dialog.open || dismiss());
  // A click beside the dialog lands on the dialog itself.
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog || /** @type {Element} */ (target).closest("[data-close]")) dismiss();
  });
}
