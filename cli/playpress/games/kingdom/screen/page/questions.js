// Asks one player what is on their playmat, in the order of its score chart.

const mostRoom = roomWith(rules.towers.map(() => true));
const lists = new Intl.ListFormat(language);

/** Each draws its controls for a player's answers, which they change in place. */
const QUESTIONS = {
  towers: (answers) =>
    ticks("towers", rules.towers, answers, ({ stories }, index) => [
      say("tower", { number: index + 1, count: stories }),
      picture("tower", index, { class: "picture" }),
    ]),

  pair(answers) {
    const [one, other = one] = rules.colours;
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
    ticks("doors", rules.doors, answers, (door, index) => [
      say("door", { number: index + 1, colours: lists.format(door.colours.map((colour) => book.colourNames[colour])) }),
      doorPicture(door),
    ]),

  moon: (answers) => pictured(answers, "holes", say("holes"), rules.holes, moonPicture),

  bonus: (answers) =>
    ticks("bonus", rules.towers, answers, ({ sameColour }, index) => {
      const rule = say(sameColour ? "bonus_same" : "bonus_different");
      const art = [picture("tower", index, { class: "picture above" }), picture("bonus", 0, { class: "picture kitten" })];
      return [say("bonus_space", { number: index + 1, rule }), ...art, html("small", {}, rule)];
    }),

  wilds: (answers) => pictured(answers, "wilds", say("stripes"), rules.colours.length, rainbowPicture),

  windows: (answers) =>
    pictured(answers, "windows", say("windows"), rules.colours.length * rules.junior.windows, (count) => juniorPicture(count, 0)),

  matches: (answers) =>
    pictured(answers, "matches", say("matches"), rules.colours.length, (count) => juniorPicture(answers.windows, count)),
};

const JUNIOR_QUESTIONS = ["windows", "matches"];

/** The questions that this game, and the answers so far, call for. */
function questionsFor(answers) {
  if (answers.isJunior) return JUNIOR_QUESTIONS;
  const isNeeded = { pair: fullOneColourTowers(answers).length > 1, doors: rules.doors.length, moon: rules.holes, bonus: rules.bonusCards };
  return Object.keys(QUESTIONS).filter((question) => isNeeded[question] ?? !JUNIOR_QUESTIONS.includes(question));
}

function answer(holder, key, value) {
  holder[key] = value;
  showProblem(null);
  save({ isScored: false, youngest: null });
}

/** `describe` gives a thing's spoken name, and then its pictures. */
function ticks(key, things, answers, describe) {
  const tiles = things.map((thing, index) => {
    const [name, ...art] = describe(thing, index);
    const onChange = (isTicked) => answer(answers[key], index, isTicked);
    return tickTile({ "aria-label": name, checked: answers[key][index], onChange }, ...art);
  });
  return [html("div", { class: `ticks ${key}` }, ...tiles)];
}

const steppers = (counters, style = "") => [html("div", { class: `steppers ${style}` }, ...counters.map(stepper))];

function counter(holder, key, thing, most, art) {
  return { thing, art, most, value: holder[key], onChange: (value) => answer(holder, key, value) };
}

/** One stepper, beside a picture that follows it. */
function pictured(answers, key, thing, most, drawFor) {
  const frame = html("div", {}, drawFor(answers[key]));
  const onChange = (value) => {
    frame.replaceChildren(drawFor(value));
    answer(answers, key, value);
  };
  return [html("div", { class: "pictured" }, frame, stepper({ thing, most, value: answers[key], onChange }))];
}

const questionView = (player, question) => ({ screen: "question", game: view.game, player, question });

screens.question = () => {
  const { players, symbols } = currentGame();
  const { answers, passed } = players[view.player];
  const name = nameOf(view.player);
  const neighbour = (by) => questionsFor(answers)[questionsFor(answers).indexOf(view.question) + by];

  function next() {
    const asked = questionsFor(answers).slice(0, questionsFor(answers).indexOf(view.question) + 1);
    const problem = answerProblem(answers, symbols, asked);
    if (problem) {
      const recount = button({}, () => go(questionView(view.player, problem.question)), say("recount"));
      return showProblem(problem, ...(problem.question === view.question ? [] : [recount]));
    }
    if (!passed.includes(view.question)) passed.push(view.question);
    save();
    go(neighbour(1) ? questionView(view.player, neighbour(1)) : playersView());
  }

  const all = questionsFor(answers);
  const at = all.indexOf(view.question);
  const stars = all.map((_, index) => picture("twinkle", 0, { class: index <= at ? "" : "to-come" }));
  const progress = html("span", { class: "progress", role: "img", "aria-label": say("progress", { name, number: at + 1, count: all.length }) }, ...stars);
  return sheet({
    top: [html("bdi", { class: "who" }, name), progress],
    heading: say(`ask_${view.question}`),
    help: say(`ask_${view.question}_help`),
    body: QUESTIONS[view.question](answers),
    actions: [backButton(() => goBack(neighbour(-1) ? questionView(view.player, neighbour(-1)) : playersView())), nextButton("next", next)],
  });
};
