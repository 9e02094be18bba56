// The score chart, and who wins. This must agree with scoring.py, junior.py and starter.py in games/kingdom.

import { book, rules, sum } from "./book.js";

/** @import { Answers, Chart, ChartLine, Mat } from "./types" */

/** @returns {Answers} */
export function blankAnswers() {
  return {
    towers: rules.towers.map(() => false),
    pair: null,
    symbols: book.symbols.map(() => 0),
    colours: rules.colours.map(() => 0),
    doubles: 0,
    twice: 0,
    doors: rules.doors.map(() => false),
    holes: 0,
    bonus: rules.towers.map(() => false),
    wilds: 0,
    // A junior playmat has only these.
    isJunior: false,
    windows: 0,
    matches: 0,
  };
}

/** @type {(answers: Answers) => Mat} */
export const matOf = ({ isJunior, isStarter }) => (isJunior ? "junior" : isStarter ? "starter" : "standard");
/** @type {<Thing>(things: Thing[], ticks: boolean[]) => Thing[]} */
export const ticked = (things, ticks) => things.filter((_, index) => ticks[index]);
/** @param {Answers} answers */
const hasAllTowers = (answers) => answers.towers.every(Boolean);
/** @param {Answers} answers */
const hasAllDoors = (answers) => answers.doors.length > 0 && answers.doors.every(Boolean);
/** @param {Answers} answers */
export const fullOneColourTowers = (answers) => ticked(rules.towers, answers.towers).filter((tower) => tower.sameColour);
/** @param {Answers} answers */
export const hasPair = (answers) => answers.pair === true && fullOneColourTowers(answers).length > 1;
/** @param {Answers} answers */
const shinyScore = (answers) => rules.points.shiny * (rules.holes - answers.holes);

/**
 * One player's chart, as the playmat's columns of lines. `table` has everyone's answers.
 * @param {Answers} answers
 * @param {Answers[]} table
 * @returns {Chart}
 */
export function chartOf(answers, table) {
  const { points } = rules;
  /** @type {(id: string, score: number, more?: Partial<ChartLine>) => ChartLine} */
  const line = (id, score, more = {}) => ({ id, points: score || 0, ...more });
  /** @type {(id: string, isEarned: boolean, more?: Partial<ChartLine>) => ChartLine} */
  const bonus = (id, isEarned, more) => line(id, isEarned ? points[id] : 0, more);
  /** @type {(things: { points: number }[], ticks: boolean[]) => number} */
  const worth = (things, ticks) => sum(ticked(things, ticks).map((thing) => thing.points));
  /** @type {(kind: "symbols" | "colours", prize: number) => ChartLine[]} */
  const mostLines = (kind, prize) =>
    answers[kind].map((count, index) => {
      const hasMost = count > 0 && table.every((other) => other[kind][index] <= count);
      return line(`most_${kind}`, hasMost ? prize : 0, { index, count });
    });
  /** @param {[string, number]} pair */
  const pairLine = ([id, stories]) => {
    const ticks = answers.towers.filter((_, index) => rules.towers[index].stories === stories);
    return bonus(id, ticks.length > 1 && ticks.every(Boolean), { stories });
  };
  const doubles = answers.doubles * points.double;
  return {
    towers: [line("towers", worth(rules.towers, answers.towers)), ...rules.pairs.map(pairLine), bonus("same_colour_towers", hasPair(answers))],
    symbols: mostLines("symbols", points.most_symbol),
    colours: mostLines("colours", points.most_colour),
    doubles: [
      line("doubles", doubles),
      line("most_doubles", table.every((other) => other.doubles <= answers.doubles) ? doubles : 0),
      line("bad_doubles", answers.twice * points.bad_double),
      line("doors", worth(rules.doors, answers.doors)),
      bonus("all_doors", hasAllDoors(answers)),
    ],
    shinies: [
      line("shiny", shinyScore(answers)),
      bonus("no_shiny_used", answers.holes === 0),
      bonus("no_shiny_left", answers.holes === rules.holes),
      line("bonus_spaces", sum(answers.bonus.map(Number)) * points.bonus_space),
    ],
    wilds: [bonus("no_wilds", answers.wilds === 0), bonus("all_wilds", answers.wilds === rules.colours.length)],
  };
}

/** @param {Answers} answers */
export const fullStories = (answers) => sum(ticked(rules.towers, answers.towers).map((tower) => tower.stories));

/**
 * @param {Answers} answers
 * @returns {Chart}
 */
export function starterChartOf(answers) {
  const { word = 0, double = 0, story = 0 } = rules.starter ?? {};
  const points = { words: answers.windows * word, circles: answers.doubles * double, flags: fullStories(answers) * story };
  return { starter: Object.entries(points).map(([id, points]) => ({ id, points })) };
}

/** @param {Answers} answers */
export const starsOf = (answers) => answers.windows + answers.matches * (rules.junior?.matchStars ?? 0);
/** @param {Chart} chart */
export const totalOf = (chart) => sum(Object.values(chart).flat().map((line) => line.points));

/**
 * The players' places in `table`, best first; those who share the lead; and the tie-break that decided it.
 * @param {Answers[]} table
 */
export function standings(table) {
  const totals = table.map((answers) => totalOf(chartOf(answers, table)));
  const steps = Object.entries({
    points: totals,
    towers: table.map(hasAllTowers).map(Number),
    doors: table.map(hasAllDoors).map(Number),
    shiny: table.map(shinyScore),
  });
  /** @type {(one: number, other: number) => [string, number[]] | undefined} */
  const firstDifference = (one, other) => steps.find(([, scores]) => scores[one] !== scores[other]);
  /** @type {(one: number, other: number) => number} */
  const compare = (one, other) => {
    const scores = firstDifference(one, other)?.[1];
    return scores ? scores[other] - scores[one] : 0;
  };
  const order = [...table.keys()].sort(compare);
  const leaders = order.filter((player) => !firstDifference(player, order[0]));
  const decidedBy = leaders.length > 1 ? "youngest" : order.length > 1 ? firstDifference(order[0], order[1])?.[0] : "points";
  return { totals, order, leaders, decidedBy };
}
