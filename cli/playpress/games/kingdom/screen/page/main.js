// Moves between the two screens, and starts on the right one.

const showSetUp = setUpScreen(play);
const showPlay = playScreen(chooseNext);

function reveal(screen) {
  for (const id of ["needs-script", "setup", "play"]) byId(id).hidden = id !== screen;
  document.body.dataset.screen = screen;
  scrollTo(0, 0);
}

function play(game) {
  reveal("play");
  showPlay(game);
}

function chooseNext(game) {
  remember(game, false);
  reveal("setup");
  showSetUp(codeAfter(game.code), game.symbols, game);
  announce("");
  byId("choose").focus();
}

function begin() {
  const { game, onScreen } = recall();
  if (onScreen) return play(game);
  // The file always opens with its own code and symbols, which are those of the paper made with it.
  reveal("setup");
  showSetUp(book.codes[0], book.symbols.map((name) => book.allSymbols.indexOf(name)), game);
}

for (const svg of document.querySelectorAll("[data-art]")) draw(svg, svg.dataset.art);
addEventListener("hashchange", begin);
begin();
