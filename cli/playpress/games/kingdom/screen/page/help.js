// "How to play", for someone who has only a link. Its numbers and names are the game's own.

import { book, language, lists, numeral, rules, say } from "./book.js";
import { byId, html } from "./dom.js";
import { doorPicture, juniorPicture, moonPicture, starterTower, wordsPicture } from "./pictures.js";
import { picture } from "./sprites.js";
import { dialogs } from "./views.js";

/** @param {{ points: number }[]} things */
function pointsOf(things) {
  const points = [...new Set(things.map((thing) => thing.points))].sort((one, other) => one - other);
  return new Intl.ListFormat(language, { type: "disjunction" }).format(points.map(numeral));
}

/**
 * @param {string} key
 * @param {Element} art
 * @param {Record<string, unknown>} [values]
 */
const topic = (key, art, values) => html("li", {}, art, html("h3", {}, say(`how_${key}`)), html("p", {}, say(`how_${key}_text`, values)));

dialogs.help = () => {
  const names = Object.values(book.specials).map(({ name }) => name);
  const topics = [
    topic("need", picture("kitty"), { button: say("continue") }),
    topic("turn", picture("card", book.faces.findIndex(([kind]) => kind === "spell"))),
    topic("towers", picture("tower"), { points: pointsOf(rules.towers) }),
    rules.doors.length > 0 && topic("doors", doorPicture(rules.doors[0]), { points: pointsOf(rules.doors) }),
    topic("doubles", wordsPicture(true)),
    rules.holes > 0 && topic("moon", moonPicture(1), { count: rules.holes }),
    names.length > 0 && topic("specials", picture("card", book.faces.findIndex(([kind]) => kind !== "spell")), { names: lists.format(names) }),
    topic("end", picture("castle"), { button: say("end_game") }),
    rules.starter && topic("starter", starterTower(0)),
    rules.junior && topic("junior", juniorPicture(rules.junior.windows + 1, 1)),
  ];
  byId("topics").replaceChildren(...topics.filter((each) => each instanceof Element));
  byId("topics").scrollTop = 0;
  return byId("topics");
};
