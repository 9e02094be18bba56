// Resuming a game: the first one to offer, and the list of recent games.

import { book, language, say } from "./book.js";
import { gameName } from "./cards.js";
import { TURNS } from "./deal.js";
import { button, byId, html } from "./dom.js";
import { forgetAll, gameAt, games, hasBegun, recentGames } from "./storage.js";
import { closeDialog, dialogs, goInstead, openDialog, redraw, view, viewOf } from "./views.js";

/** @import { Game, View } from "./types" */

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

dialogs.offer = () => {
  const { saved, linked } = /** @type {Required<View>} */ (view).offer;
  const game = games.get(saved);
  const words = linked.isOnPaper ? say("score_paper") : say("go_to_turn", { turn: Math.min(linked.turn, TURNS) });
  byId("offered").replaceChildren(
    game ? button({ class: "go" }, () => goInstead(viewOf(game)), ...resumeLabel(game)) : "",
    button({}, () => goInstead(viewOf(gameAt(linked))), words),
  );
  return byId("offered").querySelector("button");
};

dialogs.forgetting = () => byId("forget-no");
byId("show-recent").addEventListener("click", () => openDialog("recent"));
byId("forget").addEventListener("click", () => goInstead({ ...view, dialog: "forgetting" }));
byId("forget-yes").addEventListener("click", () => {
  forgetAll();
  closeDialog();
  redraw()?.focus();
});
