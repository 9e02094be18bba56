// Moves between screens. Each view is an entry in the tab's history,
// so that the browser's Back goes to the one before, and a reload stays put, even with no storage.

// By name, what fills each from the view. A screen may return the element to focus.
const screens = {};
const dialogs = {};
/** @type {View} */
let view = { screen: "" };

const currentGame = () => games.get(view.game);
/** @param {View} view */
const keyOf = ({ screen, game, player, question, dialog }) => [screen, game, player, question, dialog].join();

/** The history is written first, since drawing a screen may save the game into the entry that is current. */
function show(next, method = "replaceState") {
  const isNewScreen = keyOf({ ...next, dialog: null }) !== keyOf({ ...view, dialog: null });
  view = next;
  record(method);
  for (const dialog of document.querySelectorAll("dialog")) if (dialog.open && dialog.id !== view.dialog) dialog.close();
  if (isNewScreen) {
    announce("");
    redraw()?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
  if (view.dialog && !byId(view.dialog).open) {
    byId(view.dialog).showModal();
    dialogs[view.dialog]()?.focus();
  }
  keepAwake();
  leapt();
}

function redraw() {
  document.body.dataset.screen = view.screen;
  const main = ["setup", "play"].includes(view.screen) ? view.screen : "scoring";
  for (const id of ["needs-script", "setup", "play", "scoring"]) byId(id).hidden = id !== main;
  return screens[view.screen]();
}

const go = (next) => show({ ...next, from: keyOf(view) }, "pushState");
const goInstead = (next) => show({ ...next, from: view.from });

function goBack(next) {
  if (view.from !== keyOf(next) || waiting) return goInstead(next);
  waiting = [];
  history.back();
  show({ ...next, from: null });
}

const openDialog = (dialog, more = {}) => go({ ...view, ...more, dialog });
const closeDialog = () => goBack({ ...view, dialog: null });

/** Call after any change to the game on the screen. */
function save(changes = {}) {
  store(Object.assign(currentGame(), changes));
  record();
}

// The history goes back in its own time. What is to be written meanwhile waits here.
let waiting = null;

function record(method = "replaceState") {
  const game = currentGame();
  const recorded = view;
  const address = `#${!game ? "" : game.isOnPaper ? "score" : fragmentOf(game)}`;
  const write = () => {
    const state = { edition: book.edition, view: recorded, game };
    if (attempt(() => history[method](state, "", address)) === null) recorded.from = null;
  };
  if (waiting) waiting.push({ view, write });
  else write();
}

function onHistory(arrive) {
  addEventListener("popstate", ({ state }) => {
    if (!waiting) return arrive();
    const writes = waiting;
    waiting = null;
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
