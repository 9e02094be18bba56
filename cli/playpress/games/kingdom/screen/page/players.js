// Who played, and whose playmat is still to count.

import { rules, say } from "./book.js";
import { gameName } from "./cards.js";
import { blankAnswers } from "./chart.js";
import { backButton, nextButton, sheet, showProblem } from "./controls.js";
import { button, byId, html, icon, populate } from "./dom.js";
import { noteScreenChange } from "./double-tap.js";
import { questionsFor } from "./questions.js";
import { picture } from "./sprites.js";
import { recentGames } from "./storage.js";
import { answerProblem } from "./validation.js";
import { currentGame, go, goBack, nameOf, questionView, redraw, save, screens, setupView } from "./views.js";

/** @import { Player, Removed } from "./types" */

const LONGEST_NAME = 40;

/** @returns {Player} */
const newPlayer = (name = "", isJunior = false) => ({ name, answers: { ...blankAnswers(), isJunior }, passed: [] });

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
  const player = currentGame().players[index];
  if (hasDistinctNames()) go(questionView(index, openQuestion(player) ?? questionsFor(player.answers)[0]));
}

/**
 * The last one removed is kept, so that it can be undone.
 * @param {number} index
 */
function removePlayer(index) {
  const game = currentGame();
  const player = game.players[index];
  if (player.name || player.passed.length) game.removed = { index, player, name: nameOf(index) };
  changePlayers((players) => players.splice(index, 1), "add-player");
}

/**
 * @param {Player} player
 * @param {number} index
 * @param {Player[]} players
 */
function playerRow(player, index, players) {
  const number = index + 1;
  const { isJunior } = player.answers;
  const isDone = !openQuestion(player);
  const field = html("input", { id: `name-${index}`, "aria-label": say(isJunior ? "junior_name" : "player_name", { number }), placeholder: say("player", { number }) });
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
  field.addEventListener("keydown", ({ key, isComposing }) => key === "Enter" && !isComposing && byId(number < players.length ? `name-${number}` : "add-player").focus());
  label();
  return html("li", {}, isJunior ? picture("twinkle") : null, field, count, players.length > 1 ? remove : null);
}

screens.players = () => {
  const game = currentGame();
  if (!game.players.length) {
    // The same people usually play again.
    const before = recentGames().find((other) => other.players.length)?.players;
    save({ players: before?.map(({ name, answers }) => newPlayer(name, answers.isJunior)) ?? [newPlayer(), newPlayer()] });
  }
  const { players, removed } = game;
  const waitingFor = players.findIndex((player) => openQuestion(player));
  /** @param {boolean} isJunior */
  const add = (isJunior) => () => changePlayers(() => players.push(newPlayer("", isJunior)), `name-${players.length}`);
  const restore = (/** @type {Removed} */ { index, player }) => {
    game.removed = null;
    changePlayers(() => players.splice(index, 0, player), "add-player");
  };
  const next = () => (waitingFor >= 0 ? countFor(waitingFor) : hasDistinctNames() && go({ screen: "result", game: game.id }));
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
        button({ id: "add-player" }, add(false), icon("plus"), say("add_player")),
        rules.junior ? button({}, add(true), icon("plus"), say("add_junior")) : null,
        removed ? button({}, () => restore(removed), say("restore_player", { name: removed.name })) : null,
      ),
    ],
    actions: [backButton(back), nextButton(waitingFor >= 0 ? "count_next" : "see_winner", next)],
  });
};
