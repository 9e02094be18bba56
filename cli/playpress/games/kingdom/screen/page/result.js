// The winner, and each player's chart as it should be written on their playmat.

import { book, lists, numeral, rules, say } from "./book.js";
import { symbolPicture } from "./cards.js";
import { chartOf, standings, starsOf, totalOf } from "./chart.js";
import { backButton, nextButton, sheet } from "./controls.js";
import { button, html, icon } from "./dom.js";
import { noteScreenChange } from "./double-tap.js";
import { chipPicture } from "./pictures.js";
import { countFor } from "./players.js";
import { chooseNextGame } from "./setup.js";
import { picture } from "./sprites.js";
import { chartView, currentGame, go, goBack, nameOf, playersView, redraw, resultView, save, screens, view } from "./views.js";

/** @import { ChartLine, Child, View } from "./types" */

const CONFETTI = 28;

/** @param {number} player */
const answersOf = (player) => currentGame().players[player].answers;
// Juniors count stars among themselves, and take no part in the contests of the full playmats.
/** @param {boolean} areJuniors */
const playersWho = (areJuniors) => [...currentGame().players.keys()].filter((player) => answersOf(player).isJunior === areJuniors);

screens.result = () => {
  const game = currentGame();
  const seats = playersWho(false);
  const { totals, order, leaders, decidedBy } = standings(seats.map(answersOf));
  const tied = leaders.length > 1 ? leaders.map((seat) => seats[seat]) : [];
  const youngest = game.youngest ?? -1;
  if (tied.length && !tied.includes(youngest)) return askYoungest(tied);
  if (!game.isScored) save({ isScored: true });
  const winner = tied.length ? youngest : seats[order[0]];
  const rows = order.sort((one, other) => Number(seats[other] === winner) - Number(seats[one] === winner)).map((seat) => {
    const points = say("points", { count: totals[seat], points: numeral(totals[seat]) });
    return rankingRow(seats[seat], seats[seat] === winner, points, () => go(chartView(seats[seat])));
  });
  const [juniorsHeading, juniorsList] = juniorResults();
  const back = () => {
    // So that a wrong choice of the youngest can be corrected.
    if (tied.length) save({ youngest: null, isScored: false });
    goBack(playersView());
  };
  return sheet({
    top: [html("div", { class: "party" }, picture("castle"), picture("kitty", 0, { class: "cat" })), confetti()],
    heading: seats.length ? say(game.players.length > 1 ? "wins" : "well_done", { name: nameOf(winner) }) : juniorsHeading,
    help: decidedBy === "points" ? "" : say(`tie_${decidedBy}`),
    body: [
      ...(seats.length ? [html("ol", { class: "ranking" }, ...rows), html("p", {}, say("see_chart_help"))] : []),
      ...(seats.length && juniorsList ? [html("h2", {}, juniorsHeading)] : []),
      ...(juniorsList ? [juniorsList] : []),
    ],
    actions: [backButton(back), nextButton("new_game", chooseNextGame)],
  });
};

/**
 * @param {number} player
 * @param {boolean} isWinner
 * @param {string} score
 * @param {() => unknown} action
 */
function rankingRow(player, isWinner, score, action) {
  const parts = [isWinner ? icon("crown", "crown") : null, html("bdi", {}, nameOf(player)), " ", html("strong", {}, score)];
  return html("li", {}, button({ class: isWinner ? "row winner" : "row" }, action, ...parts, icon("onward")));
}

/**
 * A heading and a list, which is null with no juniors. Juniors who tie share the win.
 * @returns {[string, Element | null]}
 */
function juniorResults() {
  /** @param {number} player */
  const stars = (player) => starsOf(answersOf(player));
  const order = playersWho(true).sort((one, other) => stars(other) - stars(one));
  if (!order.length) return ["", null];
  const winners = order.filter((player) => stars(player) === stars(order[0]));
  const names = lists.format(winners.map(nameOf));
  /** @param {number} player */
  const row = (player) => rankingRow(player, winners.includes(player), say("stars", { count: stars(player) }), () => countFor(player));
  const heading = order.length > 1 ? say("juniors_win", { names, count: winners.length }) : say("well_done", { name: names });
  return [heading, html("ol", { class: "ranking" }, ...order.map(row))];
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
  let name = [stories ? say("line_both", { count: stories }) : null];
  if (id === "most_symbols") {
    const symbol = currentGame().symbols[index];
    name = [symbolPicture(symbol), book.symbolNames[symbol]];
  } else if (id === "most_colours") {
    name = [chipPicture(rules.colours[index]), book.colourNames[rules.colours[index]]];
  } else if (!stories) {
    name = [say(`line_${id}`)];
  }
  const tally = count === undefined ? null : html("dd", { class: "tally" }, String(count));
  return html("div", {}, html("dt", {}, ...name), tally, html("dd", { class: points ? "box" : "box nought" }, numeral(points)));
}

screens.chart = () => {
  const { player } = /** @type {Required<View>} */ (view);
  const chart = chartOf(answersOf(player), playersWho(false).map(answersOf));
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
