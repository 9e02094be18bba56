// Resuming a game: the first one to offer, and the list of recent games.

import { book, language, say } from "./book.js";
import { gameName } from "./cards.js";
import { TURNS } from "./deal.js";
import { button, byId, html } from "./dom.js";
import { forget, hasBegun, recentGames } from "./storage.js";
import { closeDialog, dialogs, goInstead, openDialog, redraw, view, viewOf } from "./views.js";

/** @import { Game } from "./types" */

/** @param {Game} game */
export function resumeLabel(game) {
  const turn = say("resume", { turn: Math.min(game.turn, TURNS) });
  const words = game.isScored ? say("resume_scores") : game.isScoring ? say("resume_scoring") : turn;
  return [html("strong", {}, words), " ", gameName(game)];
}

/** The game to offer first: this file's latest, unless it is over. */
export function gameToResume() {
  const latest = recentGames().find((game) => game.edition === book.edition && hasBegun(game));
  return latest?.isScored ? undefined : latest;
}

export const listedGames = () => recentGames().filter((game) => hasBegun(game) || !game.isOnPaper);

dialogs.recent = () => {
  const dates = new Intl.DateTimeFormat(language, { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "numeric" });
  /** @param {Game} game */
  const row = (game) => {
    const note = game.wordsMayDiffer ? say("other_file") : game.saved ? dates.format(game.saved) : "";
    const resume = () => goInstead(viewOf(game));
    return html("li", {}, button({ class: "row" }, resume, ...resumeLabel(game), " ", html("small", {}, note)));
  };
  byId("recent-games").replaceChildren(...listedGames().map(row));
  return byId("recent-games").querySelector("button");
};

dialogs.forgetting = () => byId("forget-no");
byId("show-recent").addEventListener("click", () => openDialog("recent"));
byId("forget").addEventListener("click", () => goInstead({ ...view, dialog: "forgetting" }));
byId("forget-yes").addEventListener("click", () => {
  recentGames().forEach(forget);
  closeDialog();
  redraw()?.focus();
});
