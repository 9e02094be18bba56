// Starts on the right screen: the one that this tab was on, or the one that a link asks for.

import { book } from "./book.js";
import { populate } from "./dom.js";
import { fragmentOf, readFirstRelease, readLink } from "./links.js";
import { openQuestion } from "./players.js";
import { questionsFor } from "./questions.js";
import { gameToResume } from "./recent.js";
import { paperPosition } from "./setup.js";
import { picture } from "./sprites.js";
import { gameAt, games, hasBegun, hasScores, readStorage, recentGames, recover } from "./storage.js";
import { gameOf, go, goInstead, onHistory, redraw, setupView, setView, show, view, viewOf } from "./views.js";
// These add their screens and dialogs to those of views.js.
import "./help.js";
import "./play.js";
import "./result.js";
import "./share.js";

/** @import { Game, Position, View } from "./types" */

function showRequestedView() {
  readStorage();
  const kept = history.state;
  recover(kept?.game, kept?.forgottenAt);
  if (kept?.edition === book.edition) return show(nearestValidView(kept.view));
  // A file made anew under the old name starts afresh. The game that was on the screen is among the recent ones.
  const linked = kept?.edition ? setupView() : linkedView(new URLSearchParams(location.hash.slice(1)));
  const game = gameOf(linked);
  if (game) {
    // The first screen goes underneath, for the browser's Back to find.
    setView(setupView(game.code, game.symbols));
    go(linked);
  } else {
    // So that the first screen is drawn again, even if it is on show.
    setView({ screen: "" });
    goInstead(linked);
  }
}

/**
 * @param {URLSearchParams} params
 * @returns {View}
 */
function linkedView(params) {
  if (params.has("score")) return viewAt(paperPosition(book.symbols));
  if (params.has("edition")) {
    recover(readFirstRelease(params));
    const game = games.get(params.get("edition") ?? "");
    return game?.edition === book.edition && !params.has("paused") ? viewOf(game) : setupView();
  }
  const place = readLink(params);
  return place ? viewAt(place) : { ...setupView(), hasBadLink: String(params) !== "" };
}

/**
 * The game that a link names may be under way here. If it has moved on since, the player chooses.
 * @param {Position} linked
 * @returns {View}
 */
function viewAt(linked) {
  /** @param {Position} position */
  const dealOf = (position) => fragmentOf({ ...position, turn: 1, isEnding: false });
  /** @param {Game} game */
  const isSameGame = (game) => (linked.isOnPaper ? game.isOnPaper && hasScores(game) : !game.isOnPaper && dealOf(game) === dealOf(linked));
  const begun = recentGames().filter((game) => hasBegun(game) && isSameGame(game));
  const there = begun.find((game) => !game.isOnPaper && fragmentOf(game) === fragmentOf(linked) && (game.isEnding || game.isScoring));
  const latest = begun.find((game) => game.isOnPaper || !game.isScored);
  if (there) return viewOf(there);
  if (!latest || (!latest.isOnPaper && fragmentOf(latest) === fragmentOf(linked))) return viewOf(gameAt(linked));
  return { ...setupView(linked.code, linked.symbols), dialog: "offer", offer: { saved: latest.id, linked } };
}

/**
 * A view from the history, or the nearest that still makes sense: its game or its player may have changed since.
 * @param {View} kept
 * @returns {View}
 */
function nearestValidView(kept) {
  if (kept.screen === "setup") return kept;
  const game = gameOf(kept);
  if (!game) return setupView();
  const player = game.players[kept.player ?? -1];
  const isCounted = game.players.length > 0 && !game.players.some((each) => openQuestion(each, game));
  /** @type {Record<string, boolean>} */
  const isValid = {
    question: player !== undefined && questionsFor(player.answers).includes(kept.question ?? ""),
    answers: player !== undefined,
    result: isCounted,
    chart: isCounted && player?.answers.isJunior === false,
  };
  return (isValid[kept.screen] ?? true) ? kept : { screen: "players", game: kept.game };
}

/** Another tab may be playing the same game. This one takes its changes, so as not to overwrite them later. */
function syncWithStorage() {
  const [game, paused] = [gameOf(view), gameToResume()];
  readStorage();
  if (gameOf(view) === game && (game || gameToResume() === paused)) return;
  setView(nearestValidView(view));
  redraw();
  // Closes a dialog about a game that is gone.
  show(view);
}

for (const place of document.querySelectorAll("[data-art]")) {
  const drawn = picture(place.getAttribute("data-art") ?? "");
  populate(place, { viewBox: drawn.getAttribute("viewBox") ?? "" }, [...drawn.children]);
}
onHistory(showRequestedView);
addEventListener("storage", syncWithStorage);
addEventListener("pageshow", syncWithStorage);
showRequestedView();
