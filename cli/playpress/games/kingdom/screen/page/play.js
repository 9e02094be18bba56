// The game: a turn at a time, and one step past the last turn, the end of the deck.

// A presenter's clicker sends the page keys.
const STEPS = { " ": 1, ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

function playScreen(onNewGame) {
  let game = null;
  let turns = [];

  const isOver = () => game.turn > TURNS;
  const focusMain = () => byId(isOver() ? "end-heading" : "continue").focus();

  function showTurn() {
    const wasOver = document.body.dataset.screen === "end";
    document.body.dataset.screen = isOver() ? "end" : "play";
    byId("back").setAttribute("aria-disabled", game.turn === 1);
    if (isOver()) announce("");
    else showCards(turns[game.turn - 1]);
    if (wasOver !== isOver()) focusMain();
    remember(game, true);
  }

  function showCards(faces) {
    const number = say("turn", { turn: game.turn });
    byId("turn-number").textContent = number;
    byId("turn-count").textContent = game.turn === TURNS ? say("last_turn") : say("out_of", { turns: TURNS });
    byId("table").replaceChildren(...faces.map(largeCard));
    announce(`${number}. ${faces.map(spokenCard).join(" ")}`);
  }

  function step(by) {
    const turn = game.turn + by;
    if (turn < 1 || turn > TURNS + 1) return;
    game = { ...game, turn };
    byId("table").classList.toggle("looking-back", by < 0);
    showTurn();
  }

  function onKey(event) {
    if (byId("play").hidden || byId("past").open || event.altKey || event.ctrlKey || event.metaKey) return;
    const pressesButton = event.target.matches("button") && [" ", "Enter"].includes(event.key);
    const by = pressesButton ? 0 : STEPS[event.key];
    // A key held down must not race through the deck.
    if (by || (pressesButton && event.repeat)) event.preventDefault();
    if (by && !event.repeat) step(by);
  }

  function showPast() {
    byId("past-turns").replaceChildren(...turns.slice(0, game.turn).map(pastTurn).reverse());
    byId("past").showModal();
    byId("past-turns").scrollTop = 0;
  }

  function toggleFullScreen() {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    change.catch(() => (byId("full-screen").hidden = true));
  }

  /** After a click, the space bar should still mean CONTINUE. Someone who came by Tab stays where they are. */
  function onPress(id, action) {
    byId(id).addEventListener("click", (event) => {
      if (event.detail > 0) focusMain();
      action();
    });
  }

  onPress("continue", () => step(1));
  onPress("back", () => step(-1));
  onPress("show-past", showPast);
  onPress("full-screen", toggleFullScreen);
  onPress("new-game", () => onNewGame(game));
  onPress("again", () => onNewGame(game));
  byId("close-past").addEventListener("click", () => byId("past").close());
  // A click beside the dialog lands on the dialog itself.
  byId("past").addEventListener("click", (event) => event.target === byId("past") && byId("past").close());
  byId("full-screen").hidden = !document.fullscreenEnabled;
  document.addEventListener("keydown", onKey);
  document.addEventListener("fullscreenchange", () => {
    byId("full-screen").setAttribute("aria-pressed", document.fullscreenElement !== null);
  });

  return function show(chosen) {
    game = chosen;
    turns = deal(game.code, game.symbols);
    byId("game-code").textContent = game.code;
    byId("game-symbols").replaceChildren(...game.symbols.map(smallSymbol));
    byId("table").classList.remove("looking-back");
    showTurn();
    focusMain();
  };
}
