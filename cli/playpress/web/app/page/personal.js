// Options that each player may have their own way, such as a title.

import { all, byId, make, offer, redraw, say } from "./dom.js";
import { TYPING_PAUSE } from "./latest.js";
import { choicesOf } from "./options.js";
import { changeMember, nameOf, players } from "./pupils.js";
import { refresh } from "./state.js";

/** @import { Game, Member, Option } from "./types" */

/**
 * Gives each player a control under each such option. One that is set has a `data-own`, for its group's heading.
 * @param {Game} game
 */
export function drawPersonal(game) {
  const named = players().filter(nameOf);
  for (const option of game.options.filter((each) => each.personal)) {
    const fold = byId(`personal-${option.name}`);
    fold.hidden = !named.length;
    const rows = () => named.map((member) => make("label", {}, nameOf(member), control(game, option, member)));
    redraw(all("div", fold)[0], named.map((member) => [member.id, nameOf(member), member.listed]), rows);
    /** @type {(HTMLInputElement | HTMLSelectElement)[]} */ (all("input, select", fold)).forEach((field, index) => {
      const value = named[index].options[game.name]?.[option.name] ?? "";
      if (field.value.trim() !== value) field.value = value;
      const shown = field instanceof HTMLSelectElement ? field.selectedOptions[0]?.text : value;
      const own = value === "true" ? option.help : value === "false" ? say("in_force", { label: option.help, value: shown }) : shown;
      if (value) field.dataset.own = say("in_force", { label: nameOf(named[index]), value: own });
      else delete field.dataset.own;
    });
  }
}

/**
 * What the class list gives this player holds while nothing is chosen.
 * @param {Game} game
 * @param {Option} option
 * @param {Member} member
 */
function control(game, option, { id, listed }) {
  const cell = listed?.columns[option.column];
  const usual = cell ? say("personal_listed", { value: cell }) : say("personal_same");
  const flags = [["true", say("personal_yes")], ["false", say("personal_no")]];
  const choices = option.count ? [] : option.type === "bool" ? flags : choicesOf(option);
  const field = choices.length ? make("select") : make("input", { placeholder: usual, dir: "auto" });
  if (field instanceof HTMLSelectElement) offer(field, [["", usual], ...choices]);
  field.addEventListener("input", () => {
    changeMember(id, ({ options }) => {
      const own = (options[game.name] ??= {});
      if (field.value.trim()) own[option.name] = field.value.trim();
      else delete own[option.name];
    });
    refresh(TYPING_PAUSE);
  });
  return field;
}
