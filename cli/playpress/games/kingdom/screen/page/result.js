// The winner, and each player's chart as it should be written on their playmat.

import { book, lists, numeral, rules, say } from "./book.js";
import { symbolPicture } from "./cards.js";
import { chartOf, matOf, standings, starsOf, starterChartOf, totalOf } from "./chart.js";
import { backButton, nextButton, sheet } from "./controls.js";
import { button, html, icon } from "./dom.js";
import { noteScreenChange } from "./double-tap.js";
import { chipPicture } from "./pictures.js";
import { countFor } from "./players.js";
import { chooseNextGame } from "./setup.js";
import { picture } from "./sprites.js";
import { chartView, currentGame, go, goBack, nameOf, playersView, redraw, resultView, save, screens, view } from "./views.js";

/** @import { ChartLine, Child, Mat, View } from "./types" */

const CONFETTI = 28;

/** @param {number} player */
const answersOf = (player) => currentGame().players[player].answers;
// Juniors and starters have winners of their own, and take no part in the contests of the full playmats.
/** @param {Mat} mat */
const playersWith = (mat) => [...currentGame().players.keys()].filter((player) => matOf(answersOf(player)) === mat);
/** @param {number} count */
const inPoints = (count) => say("points", { count, points: numeral(count) });

screens.result = () => {
  const game = currentGame();
  const seats = playersWith("standard");
  const { totals, order, leaders, decidedBy } = standings(seats.map(answersOf));
  const tied = leaders.length > 1 ? leaders.map((seat) => seats[seat]) : [];
  const youngest = game.youngest ?? -1;
  if (tied.length && !tied.includes(youngest)) return askYoungest(tied);
  if (!game.isScored) save({ isScored: true });
  const winner = tied.length ? youngest : seats[order[0]];
  order.sort((one, other) => Number(seats[other] === winner) - Number(seats[one] === winner));
  const rows = order.map((seat) => rankingRow(seats[seat], seats[seat] === winner, inPoints(totals[seat])));
  const contests = [...easyContest("starter"), ...easyContest("junior")];
  if (seats.length) contests.unshift({ heading: say(game.players.length > 1 ? "wins" : "well_done", { name: nameOf(winner) }), rows });
  const back = () => {
    // So that a wrong choice of the youngest can be corrected.
    if (tied.length) save({ youngest: null, isScored: false });
    goBack(playersView());
  };
  return sheet({
    top: [html("div", { class: "party" }, picture("castle"), picture("kitty", 0, { class: "cat" })), confetti()],
    heading: contests[0].heading,
    help: decidedBy === "points" ? "" : say(`tie_${decidedBy}`),
    body: [
      ...contests.flatMap(({ heading, rows }, index) => [...(index ? [html("h2", {}, heading)] : []), html("ol", { class: "ranking" }, ...rows)]),
      ...(playersWith("junior").length < game.players.length ? [html("p", {}, say("see_chart_help"))] : []),
    ],
    actions: [backButton(back), nextButton("new_game", chooseNextGame)],
  });
};

/**
 * @param {number} player
 * @param {boolean} isWinner
 * @param {string} score
 */
function rankingRow(player, isWinner, score) {
  const action = () => (answersOf(player).isJunior ? countFor(player) : go(chartView(player)));
  const parts = [isWinner ? icon("crown", "crown") : null, html("bdi", {}, nameOf(player)), " ", html("strong", {}, score)];
  return html("li", {}, button({ class: isWinner ? "row winner" : "row" }, action, ...parts, icon("onward")));
}

/**
 * Its heading and rows, or nothing if nobody has that playmat. Those who tie share the win.
 * @param {"junior" | "starter"} mat
 */
function easyContest(mat) {
  const isJunior = mat === "junior";
  /** @param {number} player */
  const score = (player) => (isJunior ? starsOf(answersOf(player)) : totalOf(starterChartOf(answersOf(player))));
  const order = playersWith(mat).sort((one, other) => score(other) - score(one));
  const winners = order.filter((player) => score(player) === score(order[0]));
  const names = lists.format(winners.map(nameOf));
  /** @param {number} player */
  const row = (player) => rankingRow(player, winners.includes(player), isJunior ? say("stars", { count: score(player) }) : inPoints(score(player)));
  const heading = order.length > 1 ? say(isJunior ? "juniors_win" : "best_starters", { names, count: winners.length }) : say("well_done", { name: names });
  return order.length ? [{ heading, rows: order.map(row) }] : [];
}

/** @param {number[]} leaders */
function askYoungest(leaders) {
  /** @param {number} player */
  const choose = (player) => () => {
    save({ youngest: player });
    redraw()?.focus();
    noteScreenChange();
  };
  /** @param {number} player */
  const row = (player) => html("li", {}, button({ class: "row" }, choose(player), html("bdi", {}, nameOf(player)), icon("onward")));
  return sheet({
    heading: say("ask_youngest"),
    help: say("ask_youngest_help"),
    body: [picture("kitty", 0, { class: "mascot" }), html("ul", { class: "ranking" }, ...leaders.map(row))],
    actions: [backButton(() => goBack(playersView()))],
  });
}

function confetti() {
  const { symbols } = currentGame();
  /** @type {(_: unknown, index: number) => Element} */
  const flake = (_, index) => {
    // Steps of the golden ratio spread them evenly, in no pattern that shows.
    const style = `--across: ${(index * 61.8) % 100}%; --wait: ${(index * 0.37) % 2.2}s; --spin: ${index % 2 ? 300 : -260}deg`;
    return index % 3 ? symbolPicture(symbols[index % symbols.length], { style }) : picture("twinkle", 0, { style });
  };
  return html("div", { class: "confetti" }, ...Array.from({ length: CONFETTI }, flake));
}

/** @param {ChartLine} line */
function chartLine({ id, points, index = 0, count, stories }) {
  /** @type {Child[]} */
  let name;
  if (id === "most_symbols") {
    const symbol = currentGame().symbols[index];
    name = [symbolPicture(symbol), book.symbolNames[symbol]];
  } else if (id === "most_colours") {
    name = [chipPicture(rules.colours[index]), book.colourNames[rules.colours[index]]];
  } else {
    name = [stories ? say("line_both", { count: stories }) : say(`line_${id}`)];
  }
  const tally = count === undefined ? null : html("dd", { class: "tally" }, String(count));
  return html("div", {}, html("dt", {}, ...name), tally, html("dd", { class: points ? "box" : "box nought" }, numeral(points)));
}

screens.chart = () => {
  const { player } = /** @type {Required<View>} */ (view);
  const answers = answersOf(player);
  const chart = answers.isStarter ? starterChartOf(answers) : chartOf(answers, playersWith("standard").map(answersOf));
  const columns = Object.entries(chart).map(([id, lines]) =>
    html("section", {}, html("h2", {}, say(`chart_${id}`)), html("dl", {}, ...lines.map(chartLine))),
  );
  const total = html("p", { class: "total" }, picture("rosette"), html("span", {}, say("total")), " ", html("strong", {}, numeral(totalOf(chart))));
  columns.at(-1)?.append(total);
  const change = button({}, () => countFor(player), say("change_answers"));
  return sheet({
    heading: say("chart", { name: nameOf(player) }),
    body: [html("div", { class: "chart" }, ...columns)],
    actions: [backButton(() => goBack(resultView())), change],
  });
};
