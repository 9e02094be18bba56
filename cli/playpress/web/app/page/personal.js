// Options that each player may have their own way, such as a title. They are kept by name, so no link has them.

import { byId, make, offer, say } from "./dom.js";
import { store, stored } from "./storage.js";
import { choicesOf } from "./options.js";

/** @import { Choices, Game, Option, Pupil } from "./types" */

const KEY = "playpress-personal";
/** By game, option and name. @type {Record<string, string>} */
let chosen = stored(KEY);

/**
 * Gives each player a control under each such option, and returns what is chosen, as a request has it.
 * @param {Game} game
 * @param {Pupil[]} players
 * @param {() => void} onChange
 */
export function personalOptions(game, players, onChange) {
  const names = players.map((player) => player.name);
  /** @type {Choices} */
  const options = {};
  for (const option of game.options.filter((each) => each.personal)) {
    const fold = byId(`personal-${option.name}`);
    const keys = names.map((name) => JSON.stringify([game.name, option.name, name]));
    fold.hidden = !names.some(Boolean);
    const listed = players.map((player) => player.columns?.[option.column] ?? "");
    if (fold.dataset.keys !== String([keys, listed])) {
      fold.dataset.keys = String([keys, listed]);
      const rows = names.map(
        (name, index) => name && make("label", {}, name, control(option, keys[index], listed[index], onChange)),
      );
      fold.lastElementChild?.replaceChildren(...rows);
    }
    keys.forEach((key, index) => chosen[key] && (options[`${index + 1}.${option.name}`] = chosen[key]));
  }
  return options;
}

export function forgetPersonal() {
  chosen = {};
}

/**
 * @param {Option} option
 * @param {string} key
 * @param {string} listed What the class list gives this player, which holds while nothing is chosen.
 * @param {() => void} onChange
 */
function control(option, key, listed, onChange) {
  const usual = listed ? say("personal_listed", { value: listed }) : say("personal_same");
  const flags = [["true", say("personal_yes")], ["false", say("personal_no")]];
  const choices = option.count ? [] : option.type === "bool" ? flags : choicesOf(option);
  const field = choices.length ? make("select") : make("input", { placeholder: usual, dir: "auto" });
  if (field instanceof HTMLSelectElement) offer(field, [["", usual], ...choices]);
  field.value = chosen[key] ?? "";
  field.addEventListener("input", () => {
    chosen[key] = field.value.trim();
    store(KEY, chosen);
    onChange();
  });
  return field;
}
