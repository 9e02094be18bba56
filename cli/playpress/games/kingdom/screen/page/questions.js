// Asks one player what is on their playmat, in the order of its score chart.

import { book, lists, rules, say } from "./book.js";
import { symbolPicture } from "./cards.js";
import { fullOneColourTowers, fullStories, matOf } from "./chart.js";
import { backButton, nextButton, sheet, showProblem, stepper, tickTile } from "./controls.js";
import { button, html } from "./dom.js";
import { chipPicture, doorPicture, juniorPicture, moonPicture, pairPicture, rainbowPicture, starterTower, wordsPicture } from "./pictures.js";
import { picture } from "./sprites.js";
import { answerProblem, roomWith } from "./validation.js";
import { answersView, currentGame, go, goBack, goInstead, nameOf, playersView, questionView, save, screens, view } from "./views.js";

/** @import { Answers, Counter, View } from "./types" */

const mostRoom = roomWith(rules.towers.map(() => true));

/**
 * Each draws its controls for a player's answers, which they change in place.
 * @type {Record<string, (answers: Answers) => Node[]>}
 */
const QUESTIONS = {
  towers: (answers) =>
    checkboxes("towers", rules.towers, answers, ({ stories }, index) => [
      say("tower", { number: index + 1, count: stories }),
      answers.isStarter ? starterTower(index) : picture("tower", index, { class: "picture" }),
    ]),

  pair(answers) {
    const [one, other = one] = rules.colours;
    /** @type {(isYes: boolean, key: string, art: Element) => Element} */
    const option = (isYes, key, art) =>
      tickTile({ type: "radio", name: "pair", checked: answers.pair === isYes, onChange: () => answer(answers, "pair", isYes) }, art, html("strong", {}, say(key)));
    return [html("div", { class: "ticks pair" }, option(true, "yes", pairPicture(one, one)), option(false, "no", pairPicture(one, other)))];
  },

  symbols: (answers) =>
    steppers(currentGame().symbols.map((symbol, index) => counter(answers.symbols, index, book.symbolNames[symbol], mostRoom.symbol, symbolPicture(symbol)))),

  colours: (answers) =>
    steppers(rules.colours.map((colour, index) => counter(answers.colours, index, book.colourNames[colour], mostRoom.colour(colour), chipPicture(colour)))),

  doubles: (answers) =>
    steppers([
      counter(answers, "doubles", say("circled"), mostRoom.words, wordsPicture(true)),
      counter(answers, "twice", say("written_twice"), Math.floor(mostRoom.words / 2), wordsPicture(false)),
    ], "cards"),

  doors: (answers) =>
    checkboxes("doors", rules.doors, answers, (door, index) => [
      say("door", { number: index + 1, colours: lists.format(door.colours.map((colour) => book.colourNames[colour])) }),
      doorPicture(door),
    ]),

  moon: (answers) => stepperWithPicture(answers, "holes", say("holes"), rules.holes, moonPicture),

  bonus: (answers) =>
    checkboxes("bonus", rules.towers, answers, ({ sameColour }, index) => {
      const rule = say(sameColour ? "bonus_same" : "bonus_different");
      const art = [picture("tower", index, { class: "picture above" }), picture("bonus", 0, { class: "picture kitten" })];
      return [say("bonus_space", { number: index + 1, rule }), ...art, html("small", {}, rule)];
    }),

  wilds: (answers) => stepperWithPicture(answers, "wilds", say("stripes"), rules.colours.length, rainbowPicture),

  windows: (answers) =>
    stepperWithPicture(answers, "windows", say("windows"), rules.colours.length * (rules.junior?.windows ?? 0), (count) => juniorPicture(count, 0)),

  matches: (answers) =>
    stepperWithPicture(answers, "matches", say("matches"), rules.colours.length, (count) => juniorPicture(answers.windows, count)),

  words(answers) {
    // The full towers' words are counted already.
    if (!answers.windows) answers.windows = fullStories(answers);
    return steppers([counter(answers, "windows", say("line_words"), mostRoom.words, wordsPicture(false))], "cards");
  },

  circles: (answers) => steppers([counter(answers, "doubles", say("circled"), mostRoom.words, wordsPicture(true))], "cards"),
};

const ASKED = {
  standard: ["towers", "pair", "symbols", "colours", "doubles", "doors", "moon", "bonus", "wilds"],
  starter: ["towers", "words", "circles"],
  junior: ["windows", "matches"],
};

/**
 * The questions that this game, and the answers so far, call for.
 * @param {Answers} answers
 */
export function questionsFor(answers) {
  /** @type {Record<string, boolean>} */
  const isNeeded = {
    pair: fullOneColourTowers(answers).length > 1,
    doors: rules.doors.length > 0,
    moon: rules.holes > 0,
    bonus: rules.bonusCards > 0,
  };
  return ASKED[matOf(answers)].filter((question) => isNeeded[question] ?? true);
}

/**
 * @template Holder
 * @template {keyof Holder} Key
 * @param {Holder} holder
 * @param {Key} key
 * @param {Holder[Key]} value
 */
function answer(holder, key, value) {
  holder[key] = value;
  showProblem(null);
  save({ isScored: false, youngest: null });
}

/**
 * `describe` gives a thing's spoken name, and then its pictures.
 * @template Thing
 * @param {"towers" | "doors" | "bonus"} key
 * @param {Thing[]} things
 * @param {Answers} answers
 * @param {(thing: Thing, index: number) => [string, ...Element[]]} describe
 */
function checkboxes(key, things, answers, describe) {
  const tiles = things.map((thing, index) => {
    const [name, ...art] = describe(thing, index);
    const onChange = (/** @type {boolean} */ isTicked) => answer(answers[key], index, isTicked);
    return tickTile({ "aria-label": name, checked: answers[key][index], onChange }, ...art);
  });
  return [html("div", { class: `ticks ${key}` }, ...tiles)];
}

/** @param {Counter[]} counters */
const steppers = (counters, style = "") => [html("div", { class: `steppers ${style}` }, ...counters.map(stepper))];

/**
 * @template {string | number} Key
 * @param {Record<NoInfer<Key>, number>} holder
 * @param {Key} key
 * @param {string} thing
 * @param {number} most
 * @param {Element} art
 * @returns {Counter}
 */
function counter(holder, key, thing, most, art) {
  return { thing, art, most, value: holder[key], onChange: (value) => answer(holder, key, value) };
}

/**
 * The picture is redrawn as the number changes.
 * @param {Answers} answers
 * @param {"holes" | "wilds" | "windows" | "matches"} key
 * @param {string} thing
 * @param {number} most
 * @param {(count: number) => Element} drawFor
 */
function stepperWithPicture(answers, key, thing, most, drawFor) {
  const frame = html("div", {}, drawFor(answers[key]));
  const onChange = (/** @type {number} */ value) => {
    frame.replaceChildren(drawFor(value));
    answer(answers, key, value);
  };
  return [html("div", { class: "pictured" }, frame, stepper({ thing, most, value: answers[key], onChange }))];
}

screens.question = () => {
  const { players, symbols } = currentGame();
  const { player, question, isChange } = /** @type {Required<View>} */ (view);
  const { answers, passed } = players[player];
  const name = nameOf(player);
  /** @param {number} by */
  const neighbour = (by) => questionsFor(answers)[questionsFor(answers).indexOf(question) + by];

  const unasked = () => questionsFor(answers).find((each) => each !== question && !passed.includes(each));

  function next() {
    // A changed answer is held to all the others, once any question that it raises has been asked.
    const asked = questionsFor(answers).slice(0, isChange && !unasked() ? undefined : questionsFor(answers).indexOf(question) + 1);
    const problem = answerProblem(answers, symbols, asked);
    const isSound = isChange ? problem?.question !== question : !problem;
    if (isSound && !passed.includes(question)) passed.push(question);
    save();
    if (problem) {
      const recount = button({}, () => (isChange ? goInstead : go)(questionView(player, problem.question, isChange)), say("recount"));
      return showProblem(problem, ...(problem.question === question ? [] : [recount]));
    }
    const raised = unasked();
    if (!isChange) go(neighbour(1) ? questionView(player, neighbour(1)) : playersView());
    else if (raised) goInstead(questionView(player, raised, true));
    else goBack(answersView(player));
  }

  const back = () => goBack(isChange ? answersView(player) : neighbour(-1) ? questionView(player, neighbour(-1)) : playersView());
  const all = questionsFor(answers);
  const at = all.indexOf(question);
  const stars = all.map((_, index) => picture("twinkle", 0, { class: index <= at ? "" : "to-come" }));
  const progress = html("span", { class: "progress", role: "img", "aria-label": say("progress", { name, number: at + 1, count: all.length }) }, ...stars);
  return sheet({
    top: [html("bdi", { class: "who" }, name), ...(isChange ? [] : [progress])],
    heading: say(`ask_${question}`),
    help: say(answers.isStarter && question === "towers" ? "tap_full_towers" : `ask_${question}_help`),
    body: QUESTIONS[question](answers),
    actions: [backButton(back), nextButton(isChange ? "counted" : "next", next)],
  });
};
