// The ways back into a game that was left.

function viewOf(game) {
  const screen = game.isScored ? "result" : game.isScoring ? "players" : "play";
  return { screen, game: game.id };
}

function resumeLabel(game) {
  const turn = say("resume", { turn: Math.min(game.turn, TURNS) });
  const words = game.isScored ? say("resume_scores") : game.isScoring ? say("resume_scoring") : turn;
  return [html("strong", {}, words), " ", gameName(game)];
}

/** The game to offer first: this file's latest, unless it is over. */
function gameToResume() {
  const latest = recentGames().find((game) => game.edition === book.edition && hasBegun(game));
  return latest?.isScored ? undefined : latest;
}

const listedGames = () => recentGames().filter((game) => hasBegun(game) || !game.isOnPaper);

dialogs.recent = () => {
  const dates = new Intl.DateTimeFormat(language, { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "numeric" });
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
  redraw().focus();
});
