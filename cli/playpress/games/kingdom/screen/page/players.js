// Who played, and whose playmat is still to count.

import { rules, say } from "./book.js";
import { gameName } from "./cards.js";
import { blankAnswers, matOf } from "./chart.js";
import { backButton, nextButton, sheet, showProblem } from "./controls.js";
import { button, byId, html, icon, populate } from "./dom.js";
import { noteScreenChange } from "./double-tap.js";
import { questionsFor } from "./questions.js";
import { picture } from "./sprites.js";
import { recentGames } from "./storage.js";
import { answerProblem } from "./validation.js";
import { answersView, currentGame, go, goBack, nameOf, playersView, questionView, redraw, resultView, save, screens, setupView, view } from "./views.js";

/** @import { Answers, Mat, Player, Removed, View } from "./types" */

const LONGEST_NAME = 40;
const NAME_LABELS = { standard: "player_name", starter: "name_of_starter", junior: "junior_name" };
/** @type {Record<string, keyof Answers>} Where a question's answer is kept, if not under its own name. */
const KEPT_AS = { moon: "holes", words: "windows", circles: "doubles" };

/** @type {(name?: string, mat?: Mat) => Player} */
const newPlayer = (name = "", mat = "standard") => ({
  name,
  answers: { ...blankAnswers(), isJunior: mat === "junior", isStarter: mat === "starter" },
  passed: [],
});

/**
 * The first question that a player has not answered, or must answer again.
 * @param {Player} player
 */
export function openQuestion({ answers, passed }, game = currentGame()) {
  const all = questionsFor(answers);
  return all.find((question) => !passed.includes(question)) ?? answerProblem(answers, game.symbols, all)?.question;
}

/**
 * @param {(players: Player[]) => unknown} change
 * @param {string} focusId
 */
function changePlayers(change, focusId) {
  change(currentGame().players);
  save({ isScored: false, youngest: null });
  redraw();
  byId(focusId).focus();
  noteScreenChange();
}

function hasDistinctNames() {
  const names = currentGame().players.map((_, index) => nameOf(index));
  const name = names.find((each, index) => names.findIndex((other) => other.toLowerCase() === each.toLowerCase()) < index);
  if (name) showProblem({ text: say("same_name", { name }) });
  return !name;
}

/** @param {number} index */
export function countFor(index) {
  const open = openQuestion(currentGame().players[index]);
  const isChange = currentGame().players[index].passed.includes(open ?? "");
  if (hasDistinctNames()) go(open ? questionView(index, open, isChange) : answersView(index));
}

const stillToCount = () => currentGame().players.findIndex((player) => openQuestion(player));

function goOn() {
  if (stillToCount() >= 0) countFor(stillToCount());
  else if (hasDistinctNames()) go(resultView());
}

const goOnButton = () => nextButton(stillToCount() >= 0 ? "count_next" : "see_winner", goOn);

/**
 * Whoever is removed is kept, so that it can be undone.
 * @param {number} index
 */
function removePlayer(index) {
  const game = currentGame();
  const player = game.players[index];
  if (player.name || player.passed.length) (game.removed ??= []).push({ index, player, name: nameOf(index) });
  changePlayers((players) => players.splice(index, 1), "add-player");
}

/**
 * @param {Player} player
 * @param {number} index
 * @param {Player[]} players
 */
function playerRow(player, index, players) {
  const number = index + 1;
  const mat = matOf(player.answers);
  const isDone = !openQuestion(player);
  const field = html("input", { id: `name-${index}`, "aria-label": say(NAME_LABELS[mat], { number }), placeholder: say("player", { number }) });
  populate(field, { value: player.name, maxlength: LONGEST_NAME, dir: "auto", autocomplete: "off", autocapitalize: "words", spellcheck: false }, []);
  const count = button({ class: isDone ? "done" : "" }, () => countFor(index), isDone ? icon("tick") : null, say(isDone ? "counted" : "count_player"));
  const remove = button({ class: "remove" }, () => removePlayer(index), icon("cross"));
  const label = () => {
    count.setAttribute("aria-label", say(isDone ? "counted_named" : "count_named", { name: nameOf(index) }));
    remove.setAttribute("aria-label", say("remove_player", { name: nameOf(index) }));
  };
  field.addEventListener("input", () => {
    player.name = field.value;
    label();
    showProblem(null);
    save();
  });
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (number < players.length) byId(`name-${number}`).focus();
    else goOn();
  });
  label();
  return html("li", {}, mat === "standard" ? null : picture(mat === "junior" ? "twinkle" : "kitty"), field, count, players.length > 1 ? remove : null);
}

screens.players = () => {
  const game = currentGame();
  if (!game.players.length) {
    // The same people usually play again.
    const before = recentGames().find((other) => other.players.length)?.players;
    save({ players: before?.map(({ name, answers }) => newPlayer(name, matOf(answers))) ?? [newPlayer(), newPlayer()] });
  }
  const { players, removed = [] } = game;
  /** @param {Mat} mat */
  const add = (mat) => () => changePlayers(() => players.push(newPlayer("", mat)), `name-${players.length}`);
  /** @type {(gone: Removed, place: number) => Element} */
  const restoreButton = ({ index, player, name }, place) => {
    const restore = () => {
      removed.splice(place, 1);
      players.splice(index, 0, player);
    };
    return button({}, () => changePlayers(restore, "add-player"), say("restore_player", { name }));
  };
  const back = () => goBack(game.isOnPaper ? setupView(game.code, game.symbols) : { screen: "play", game: game.id });
  return sheet({
    top: [gameName(game)],
    heading: say("players"),
    help: say("players_help"),
    body: [
      html("ul", { class: "players" }, ...players.map(playerRow)),
      html(
        "div",
        { class: "actions" },
        button({ id: "add-player" }, add("standard"), icon("plus"), say("add_player")),
        rules.starter ? button({}, add("starter"), icon("plus"), say("add_starter")) : null,
        rules.junior ? button({}, add("junior"), icon("plus"), say("add_junior")) : null,
        ...removed.map(restoreButton),
      ),
    ],
    actions: [backButton(back), goOnButton()],
  });
};

/**
 * An answer in a few figures.
 * @param {Answers} answers
 * @param {string} question
 */
function inBrief(answers, question) {
  const given = question === "doubles" ? [answers.doubles, answers.twice] : answers[KEPT_AS[question] ?? question];
  if (question === "pair") return given === null ? "" : say(given ? "yes" : "no");
  const all = [given].flat();
  return typeof all[0] === "boolean" ? String(all.filter(Boolean).length) : all.join(" · ");
}

screens.answers = () => {
  const { player } = /** @type {Required<View>} */ (view);
  const { answers } = currentGame().players[player];
  /** @param {string} question */
  const row = (question) => {
    const parts = [html("span", {}, say(`ask_${question}`)), " ", html("strong", {}, inBrief(answers, question))];
    return html("li", {}, button({ class: "row" }, () => go(questionView(player, question, true)), ...parts, icon("onward")));
  };
  return sheet({
    top: [html("bdi", { class: "who" }, nameOf(player))],
    heading: say("which_answer"),
    body: [html("ul", { class: "answers" }, ...questionsFor(answers).map(row))],
    actions: [backButton(() => goBack(playersView())), goOnButton()],
  });
};
