// Joins it all: the address chooses the screen, and each change to the form makes the kit again.

import { all, byId, language, say, pageData } from "./dom.js";
import { buildExtras, offerExtras } from "./extras.js";
import { takeFiles } from "./files.js";
import { buildForm, changedFields, differ, followWho, form, localPaper, readForm, showFields, usualChoices, writeForm } from "./form.js";
import { Latest, TYPING_PAUSE } from "./latest.js";
import { forgetAll, recall, remember } from "./storage.js";
import { showPages } from "./pages.js";
import { forgetPersonal, personalOptions } from "./personal.js";
import { failure, focusFirstError, isError, prepareFields, showProblems } from "./problems.js";
import { forgetClass, isListBroken, isReading, listProblems, pupils, startClassList } from "./class_list.js";
import { download, setState, showKit, showProgress, showSettings } from "./download_panel.js";
import { buildSlots, chosenPictures, forgetPictures, showSamples } from "./slots.js";
import { buildThemes, inTheme } from "./themes.js";
import { ask } from "./transport.js";

/** @import { Answer, Choices, Game, Requests } from "./types" */

const NO_PAGES = { pages: 0, contents: [] };
const [making, readingWords] = [new Latest(), new Latest()];
/** The last code of each game in this visit. @type {Map<string, string>} */
const codes = new Map();
/** @type {Game | undefined} */
let game;
const forgetting = new BroadcastChannel("playpress-forget");
/** The first code of the kit on show. */
let dealt = "";
let isDownloadWanted = false;

function route() {
  const link = new URLSearchParams(location.hash.slice(1));
  const earlier = game;
  game = pageData.games.find(({ name }) => name === link.get("game"));
  byId("game-list").hidden = Boolean(game);
  byId("game-screen").hidden = !game;
  making.cancel();
  isDownloadWanted = false;
  showPages(null, NO_PAGES);
  if (!game) {
    document.title = say("page_title");
    if (earlier) all(".choose", boxOf(earlier))[0].focus();
    return;
  }
  byId("facts").replaceChildren(...all(".facts, .needs", boxOf(game)).map((fact) => fact.cloneNode(true)));
  buildThemes(game);
  buildForm(game);
  // The theme comes first, since it may have other defaults.
  buildFields(game, recall(game, link, pupilNames()).theme);
  const choices = recall(game, link, pupilNames());
  writeForm({ ...choices, code: choices.code || (codes.get(game.name) ?? "") });
  showSettings(readForm());
  update(0);
  scrollTo(0, 0);
  byId("title").focus({ preventScroll: true });
}

/**
 * @param {Game} game
 * @param {unknown} theme
 */
function buildFields(game, theme) {
  const themed = inTheme(game, theme);
  document.title = say("game_title", { title: themed.title });
  byId("title").textContent = themed.title;
  buildForm(themed);
  buildSlots(themed, typed);
  prepareFields();
  showProblems("pictures", []);
  buildExtras(themed);
}

/**
 * Goes over to the theme of these choices. What was left at its default takes that theme's.
 * @param {Game} game
 * @param {Choices} choices
 */
function followTheme(game, choices) {
  const changed = Object.entries(choices).filter(([name, value]) => differ(value, usualChoices(choices.who)[name]));
  buildFields(game, choices.theme);
  writeForm({ ...usualChoices(choices.who), ...Object.fromEntries(changed) });
}

/** @param {Game} game */
function boxOf(game) {
  return all(".box")[pageData.games.indexOf(game)];
}

function pupilNames() {
  return pupils().map((pupil) => pupil.name);
}

/**
 * Parted as the engine parts them.
 * @param {Game} game
 */
function familyNames(game) {
  const names = game.takes.includes("names") ? String(readForm().names) : "";
  return names.split(/[,;，、،]/).map((name) => name.trim()).filter(Boolean);
}

function typed() {
  update(TYPING_PAUSE);
}

/** @param {Game} game */
function keep(game) {
  const choices = readForm();
  remember(game, choices, pupilNames());
  codes.set(game.name, String(choices.code));
  byId("forget").hidden = choices.who !== "class" && !(choices.names || choices.words || pupils().length);
}

/** @param {number} delay */
function update(delay) {
  if (!game) return;
  showFields(game);
  keep(game);
  making.cancel();
  dealt = "";
  offerExtras(null, []);
  byId("link-status").textContent = "";
  const isClass = readForm().who === "class";
  const problems = isClass ? listProblems() : [];
  showProblems("list", problems);
  if (isClass && isReading) return setState("working");
  if (isClass && isListBroken()) return stop("blocked");
  setState("working");
  const { pictures, files } = chosenPictures();
  const request = { game: game.name, language, ...changedFields(), pictures, pupils: isClass ? pupils() : [] };
  const players = isClass ? pupils() : familyNames(game).map((name) => ({ name }));
  Object.assign(request.options, personalOptions(inTheme(game, readForm().theme), players, typed));
  making.run(
    delay,
    (signal) => ask("kit", { ...request, samples: true }, { files, signal, onProgress: (share) => signal.aborted || showProgress(share) }),
    (answer) => show(request, answer),
    (error) => {
      showProblems("kit", [failure(error)]);
      stop("failed");
    },
  );
}

/** @param {"blocked" | "failed"} state */
function stop(state) {
  setState(state);
  if (isDownloadWanted) focusFirstError();
  isDownloadWanted = false;
}

/**
 * @param {Requests["kit"]} request
 * @param {Answer<"kit">} answer
 */
function show(request, { reply, files }) {
  showProblems("kit", reply.problems);
  showSamples({ reply, files }, Boolean(request.backs));
  if (!game || reply.problems.some(isError)) return stop("blocked");
  // From now on it is asked for, so that other choices do not deal a new game.
  dealt = reply.codes[0] ?? "";
  if (!request.code && dealt && document.activeElement !== byId("code")) keepCode(game, dealt);
  showKit(files[0], reply, readForm());
  showPages(files[0], reply);
  offerExtras(request, reply.codes, reply.links);
  if (isDownloadWanted) download.click();
  isDownloadWanted = false;
}

/**
 * @param {Game} game
 * @param {string} code
 */
function keepCode(game, code) {
  writeForm({ code });
  keep(game);
}

/** @param {MouseEvent} event */
function downloadEarly(event) {
  if (!game || download.hasAttribute("download")) return;
  event.preventDefault();
  const { paper, options, code = game.code, ...others } = /** @type {Record<string, any>} */ (changedFields());
  const hasClass = readForm().who === "class" && (isReading || pupils().length);
  isDownloadWanted = Boolean(hasClass || chosenPictures().files.length || code !== game.code || Object.keys({ ...options, ...others }).length);
  if (isDownloadWanted) return;
  // Nothing has been chosen, so the ready-made kit will do, and that needs no engine.
  all(`[data-paper=${paper}]`, boxOf(game))[0].click();
  keepCode(game, game.code);
  update(0);
}

function forget() {
  writeForm(forgetAll(readForm(), pupilNames()));
  forgetClass();
  forgetPersonal();
  forgetPictures();
  readingWords.cancel();
  for (const source of ["kit", "words"]) showProblems(source, []);
  showPages(null, NO_PAGES);
  update(0);
}

/** @param {File} file */
function readWords(file) {
  readingWords.run(
    0,
    (signal) => ask("words", { language }, { files: [file], signal }),
    ({ reply }) => {
      showProblems("words", reply.problems);
      if (reply.problems.some(isError)) return;
      writeForm({ words: reply.words });
      update(0);
    },
    (error) => showProblems("words", [failure(error, "words")]),
  );
}

async function copyLink() {
  try {
    await navigator.clipboard.writeText(location.href);
    byId("link-status").textContent = say("link_copied");
  } catch {
    byId("link-status").textContent = say("link_not_copied");
  }
}

for (const each of pageData.games) {
  for (const link of all("[data-paper]", boxOf(each))) {
    link.classList.toggle("local", link.dataset.paper === localPaper());
    // So that the game's own screen goes on to show what was printed.
    link.addEventListener("click", () => codes.set(each.name, each.code));
  }
}
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLElement && target.hasAttribute("name"))) return;
  if (target.matches("[name=who]")) followWho();
  if (target.matches("[name=theme]") && game) followTheme(game, readForm());
  if (target.id === "words") showProblems("words", []);
  update(target.matches("select, [type]") ? 0 : TYPING_PAUSE);
});
download.addEventListener("click", downloadEarly);
byId("show-problem").addEventListener("click", focusFirstError);
byId("try-again").addEventListener("click", () => update(0));
byId("copy-link").addEventListener("click", copyLink);
// While someone is typing a code, an emptied field is left empty.
byId("code").addEventListener("blur", () => game && dealt && !readForm().code && keepCode(game, dealt));
byId("new-code").addEventListener("click", () => {
  writeForm({ code: "" });
  update(0);
});
byId("reset").addEventListener("click", () => {
  const { who, names, words, code } = readForm();
  if (game) followTheme(game, { ...usualChoices(who), who, names, words, code });
  update(0);
});
byId("forget").addEventListener("click", () => {
  forget();
  forgetting.postMessage(null);
  byId("link-status").textContent = say("forgotten");
  if (byId("forget").hidden) byId("copy-link").focus();
});
// A class that is forgotten in one tab must not come back from another.
forgetting.addEventListener("message", forget);
addEventListener("hashchange", route);
takeFiles("words", readWords);
prepareFields();
startClassList(typed);
route();
