// Starts on the right screen: the one that this tab was on, or the one that a link asks for.

function arrive() {
  readStorage();
  const kept = history.state;
  adopt(kept?.game);
  if (kept?.edition === book.edition) return show(standing(kept.view));
  // A file made anew under the old name starts afresh. The game that was on the screen is among the recent ones.
  const linked = kept?.edition ? setupView() : linkedView(new URLSearchParams(location.hash.slice(1)));
  const game = games.get(linked.game);
  view = { screen: "" };
  if (!game) return goInstead(linked);
  // The first screen goes underneath, for the browser's Back to find.
  view = setupView(game.code, game.symbols);
  record();
  go(linked);
}

function linkedView(note) {
  if (note.has("score")) return viewOf(paperGame(book.symbols));
  if (note.has("edition")) {
    adopt(readFirstRelease(note));
    const game = games.get(note.get("edition"));
    return game?.edition === book.edition && !note.has("paused") ? viewOf(game) : setupView();
  }
  const place = readLink(note);
  return place ? { screen: "play", game: gameAt(place).id } : { ...setupView(), hasBadLink: String(note) !== "" };
}

/** A view from the history, or the nearest that still makes sense: its game or its player may have changed since. */
function standing(kept) {
  if (kept.screen === "setup") return kept;
  const game = games.get(kept.game);
  if (!game) return setupView();
  const player = game.players[kept.player];
  const isCounted = game.players.length > 0 && !game.players.some((each) => openQuestion(each, game));
  const holds = { question: player && questionsFor(player.answers).includes(kept.question), result: isCounted, chart: isCounted && player?.answers.isJunior === false };
  return !(kept.screen in holds) || holds[kept.screen] ? kept : { screen: "players", game: kept.game };
}

/** Another tab may be playing the same game. This one follows, rather than later putting it back. */
function followStorage() {
  const [game, paused] = [currentGame(), gameToResume()];
  readStorage();
  if (currentGame() === game && (game || gameToResume() === paused)) return;
  view = standing(view);
  redraw();
  record();
}

for (const place of document.querySelectorAll("[data-art]")) {
  const drawn = picture(place.getAttribute("data-art"));
  filled(place, { viewBox: drawn.getAttribute("viewBox") }, [...drawn.children]);
}
onHistory(arrive);
addEventListener("storage", followStorage);
addEventListener("pageshow", followStorage);
arrive();
