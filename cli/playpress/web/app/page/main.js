// Joins it all: the address chooses the screen, and each change to the state draws the form and makes the kit again.

import { choose, chosen, dealAfresh, openLink, writeAddress } from "./choices.js";
import { drawClassList, isListBroken, isReading, listProblems } from "./class_list.js";
import { drawClasses, forgetGroup } from "./classes.js";
import { all, byId, language, say, pageData } from "./dom.js";
import { download, setState, showKit, showProgress, showSettings } from "./download_panel.js";
import { buildExtras, offerExtras } from "./extras.js";
import { buildForm, changedFields, differ, form, localPaper, readField, showFields, usualChoices, writeForm } from "./form.js";
import { openedTexts, saveJob } from "./job_file.js";
import { Latest, TYPING_PAUSE } from "./latest.js";
import { showPages, showReadyMade } from "./pages.js";
import { drawPersonal } from "./personal.js";
import { clearedBy, drawPresets, showCounts, stopCounting } from "./presets.js";
import { failure, focusFirstError, isError, prepareFields, showProblems } from "./problems.js";
import { asPupil, drawPupils, keepSeats, nameOf, players, takeFamily, takeSeats } from "./pupils.js";
import { buildSlots, chosenPictures, forgetPictures, showSamples } from "./slots.js";
import { change, group, isClass, onOtherTab, refresh, state, tab } from "./state.js";
import { buildThemes, inTheme } from "./themes.js";
import { ask } from "./transport.js";
import { dropUndo, offerUndo, restoring } from "./undo.js";
import { drawWeeks, takeWeeks } from "./words.js";

/** @import { Answer, Choices, Game, Member, Requests } from "./types" */

const NO_PAGES = { pages: 0, contents: [] };
const making = new Latest();
/** The last code of each game in this visit. @type {Map<string, string>} */
const codes = new Map();
/** @type {Game | undefined} */
let game;
/** Every field's value. @type {Choices} */
let choices = {};
/** What the fields were made for. */
let built = { look: "", group: "" };
/** @type {string[]} */
let kitHas = [];
let isDownloadWanted = false;

function route() {
  const link = new URLSearchParams(location.hash.slice(1));
  const earlier = game;
  game = pageData.games.find(({ name }) => name === link.get("game"));
  byId("game-list").hidden = Boolean(game);
  byId("game-screen").hidden = !game;
  making.cancel();
  stopCounting();
  [isDownloadWanted, kitHas] = [false, []];
  showPages(null, NO_PAGES);
  if (!game) {
    document.title = say("page_title");
    if (earlier) all(".choose", boxOf(earlier))[0].focus();
    return;
  }
  byId("facts").replaceChildren(...all(".facts, .needs", boxOf(game)).map((fact) => fact.cloneNode(true)));
  buildThemes(game);
  openLink(game, link, codes.get(game.name) ?? "");
  update(0);
  if (!choices.theme) showReadyMade(game.pages);
  showSettings(choices);
  scrollTo(0, 0);
  byId("title").focus({ preventScroll: true });
}

/** @param {Game} game */
function boxOf(game) {
  return all(".box")[pageData.games.indexOf(game)];
}

/**
 * Makes the whole form show the state.
 * @param {Game} game
 */
function draw(game) {
  const themed = inTheme(game, chosen(game).theme);
  const look = `${game.name} ${themed.theme}`;
  document.title = say("game_title", { title: themed.title });
  if (built.look !== look) {
    byId("title").textContent = themed.title;
    buildForm(themed);
    buildSlots(themed, () => refresh(TYPING_PAUSE));
    prepareFields();
    showProblems("pictures", []);
    buildExtras(themed);
  }
  if (built.group !== tab.group) {
    showPages(null, NO_PAGES);
    for (const source of ["kit", "words", "job"]) showProblems(source, []);
  }
  built = { look, group: tab.group };
  drawClasses();
  drawPresets(themed);
  const week = game.takes.includes("words") ? drawWeeks() : "";
  choices = writeForm(themed, { ...chosen(game), week });
  // While someone is typing a code, an emptied field is left empty.
  if (tab.codeFrom === "deal" && document.activeElement === byId("code")) byId("code", HTMLInputElement).value = "";
  drawClassList();
  drawPupils(themed, choices);
  drawPersonal(themed);
  showFields(themed, { ...choices, code: tab.codeFrom === "user" ? tab.code : "" }, kitHas);
  byId("weeks").hidden = !week;
  byId("from-link").hidden = !(Object.keys(tab.linked).length && state.groups[tab.group]?.games[game.name]);
  writeAddress(game, { ...choices, code: tab.codeFrom !== "deal" || kitHas.includes("deal") ? tab.code : "" });
  codes.set(game.name, tab.code);
}

/**
 * @param {Game} game
 * @param {Choices} choices
 * @returns {Requests["kit"]}
 */
function requestFor(game, choices) {
  const fields = changedFields(inTheme(game, choices.theme), { ...choices, week: group().own.week ?? "" });
  const members = isClass() || game.takes.includes("names") ? players() : [];
  const pupils = members.map((member) => asPupil(member, game));
  const names = isClass() ? "" : members.map(nameOf).join(", ");
  return { game: game.name, language, ...fields, names, pupils, pictures: chosenPictures().pictures, is_dealt: tab.codeFrom === "deal" };
}

/** @param {number} delay */
function update(delay) {
  if (!game) return;
  draw(game);
  making.cancel();
  stopCounting();
  offerExtras(null);
  byId("link-status").textContent = byId("job-status").textContent = "";
  showProblems("list", listProblems());
  if (isReading) return setState("working");
  if (isListBroken()) return stop("blocked");
  setState("working");
  const [request, members, { files }] = [requestFor(game, choices), players(), chosenPictures()];
  making.run(
    delay,
    (signal) => ask("kit", { ...request, samples: true }, { files, signal, onProgress: (share) => signal.aborted || showProgress(share) }),
    (answer) => game && show(game, request, members, answer),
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
 * @param {Game} game
 * @param {Requests["kit"]} request
 * @param {Member[]} members
 * @param {Answer<"kit">} answer
 */
function show(game, request, members, { reply, files }) {
  const isMade = !reply.problems.some(isError);
  if (reply.weeks && game.takes.includes("words")) takeWeeks(reply.weeks);
  if (isMade) {
    // From now on it is asked for, so that other choices do not deal a new game.
    if (tab.codeFrom === "deal") tab.code = reply.codes[0] ?? tab.code;
    kitHas = reply.has;
    takeSeats(members, reply);
  }
  draw(game);
  showProblems("kit", reply.problems);
  showSamples({ reply, files }, Boolean(request.backs));
  if (!isMade) return stop("blocked");
  showKit(files[0], reply, choices, [group().name.trim(), choices.week ? say("week", { number: String(choices.week) }) : ""].filter(Boolean));
  showPages(files[0], reply);
  offerExtras(request, reply);
  showCounts(request, reply, (preset) => {
    const kept = Object.entries({ ...chosen(game), preset }).filter(([name]) => !clearedBy(game, preset).includes(name));
    return requestFor(game, { ...usualChoices(game, { ...choices, preset }), ...Object.fromEntries(kept) });
  });
  if (isDownloadWanted) download.click();
  isDownloadWanted = false;
}

/** @param {MouseEvent} event */
function downloading(event) {
  if (!game) return;
  if (download.hasAttribute("download")) {
    keepSeats();
    return draw(game);
  }
  if (event.type !== "click") return;
  event.preventDefault();
  const { paper, options, code = game.code, ...others } = /** @type {Record<string, any>} */ (changedFields(inTheme(game, choices.theme), choices));
  const hasClass = isClass() && (isReading || players().length);
  isDownloadWanted = Boolean(hasClass || chosenPictures().files.length || code !== game.code || Object.keys({ ...options, ...others }).length);
  if (isDownloadWanted) return;
  // Nothing has been chosen, so the ready-made kit will do, and that needs no engine.
  all(`[data-paper=${paper}]`, boxOf(game))[0].click();
  tab.code = game.code;
  kitHas = game.code ? ["deal"] : [];
  update(0);
}

/**
 * @param {Game} game
 * @param {HTMLInputElement} field
 */
function takeField(game, field) {
  const { name } = field;
  const value = readField(name);
  const cleared = name === "preset" ? clearedBy(game, String(value)) : [];
  choose(game, { ...Object.fromEntries(cleared.map((each) => [each, undefined])), [name]: value });
  if (name === "names") takeFamily(String(value));
  if (name === "week") dealAfresh();
  update(field.matches("select, [type]") ? 0 : TYPING_PAUSE);
}

/** @param {Game} game */
function reset(game) {
  const restore = restoring("games", "pupils");
  const printer = { ...state.printer };
  offerUndo(say("was_reset"), (group, state) => restore(group) && Object.assign(state, { printer }));
  const names = all(".group [name]:not(#words)").map((field) => [field.getAttribute("name"), undefined]);
  choose(game, { ...Object.fromEntries(names), code: "" });
  change(({ pupils }) => pupils.forEach((member) => delete member.options[game.name]));
  update(0);
  all("#undo button")[0].focus({ preventScroll: true });
}

function forgetUnstored() {
  forgetPictures();
  openedTexts.clear();
  built.group = "";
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
  const field = /** @type {HTMLInputElement} */ (target);
  if (game && field.name in choices) takeField(game, field);
});
// The browser's own menu can save the file too.
for (const type of /** @type {const} */ (["click", "auxclick", "contextmenu"])) download.addEventListener(type, downloading);
byId("show-problem").addEventListener("click", focusFirstError);
byId("try-again").addEventListener("click", () => update(0));
byId("copy-link").addEventListener("click", copyLink);
byId("save-job").addEventListener("click", () => game && saveJob(game, requestFor(game, choices)));
byId("reset").addEventListener("click", () => game && reset(game));
byId("code").addEventListener("blur", () => (byId("code", HTMLInputElement).value = tab.code));
byId("new-code").addEventListener("click", () => {
  if (game) choose(game, { code: "" });
  update(0);
});
byId("leave-link").addEventListener("click", () => {
  tab.linked = {};
  dealAfresh();
  update(0);
  byId("title").focus({ preventScroll: true });
});
byId("forget").addEventListener("click", () => {
  forgetGroup();
  forgetUnstored();
  update(0);
  all("#undo button")[0].focus({ preventScroll: true });
});
onOtherTab((before) => {
  const hasChanged = (/** @type {string} */ id) => differ(before.groups[id], state.groups[id]);
  // Undoing would overwrite the other tab's work.
  dropUndo(({ id }) => hasChanged(id));
  if (before.groups[tab.group] && !state.groups[tab.group]) forgetUnstored();
  if (hasChanged(tab.group) || differ(before.printer, state.printer)) update(TYPING_PAUSE);
  else drawClasses();
});
addEventListener("refresh", (event) => update(/** @type {CustomEvent<number>} */ (event).detail));
addEventListener("hashchange", route);
prepareFields();
route();
