// Who is playing: the family, or one of several classes.

import { dealAfresh } from "./choices.js";
import { all, byId, radio, redraw, say } from "./dom.js";
import { TYPING_PAUSE } from "./latest.js";
import { HOME, change, emptyGroup, forgetScreens, group, isClass, isKept, refresh, state, tab } from "./state.js";
import { dropUndo, offerUndo } from "./undo.js";

/** @import { Group } from "./types" */

const nameBox = byId("class-name", HTMLInputElement);

export function classIds() {
  return Object.keys({ ...state.groups, [tab.group]: null }).filter((id) => id !== HOME);
}

export function unusedId() {
  return String(Math.max(0, ...classIds().map(Number)) + 1);
}

/**
 * One that has never had a game starts it with the theme and preset that were on show.
 * @param {string} id
 */
export function switchTo(id) {
  const { games } = group();
  tab.group = id;
  dealAfresh();
  dropUndo();
  change((group) => {
    for (const [game, { theme, preset }] of Object.entries(games)) group.games[game] ??= { ...(theme && { theme }), ...(preset && { preset }) };
  });
}

/** @param {Partial<Group>} facts */
export function addClass(facts = {}) {
  switchTo(unusedId());
  change((group) => Object.assign(group, facts));
}

export function drawClasses() {
  const nameOf = (/** @type {string} */ id) => state.groups[id]?.name.trim() || say("class_number", { number: id });
  redraw(byId("class-tiles"), classIds(), () => classIds().map((id) => radio("class", id, "")));
  for (const input of /** @type {HTMLInputElement[]} */ (all("[name=who], [name=class]"))) {
    input.checked = input.value === (input.name === "class" ? tab.group : isClass() ? "class" : "family");
    if (input.name === "class" && input.nextSibling) input.nextSibling.textContent = nameOf(input.value);
  }
  byId("class-tiles").hidden = classIds().length < 2;
  if (nameBox.value !== group().name) nameBox.value = group().name;
  byId("forget-label").textContent = say(isClass() ? "forget_class" : "forget_family");
  byId("forget").hidden = !isClass() && !(group().own.names || group().own.words || Object.values(group().games).some((each) => Object.keys(each).length));
  byId("not-kept").hidden = isKept;
}

export function forgetGroup() {
  const kept = group();
  const next = isClass() ? (classIds().find((id) => id !== tab.group) ?? tab.group) : HOME;
  dropUndo();
  offerUndo(say("forgotten"), (group) => Object.assign(group, kept));
  change((_, state) => {
    delete state.groups[tab.group];
    state.current = tab.group = next;
    if (isClass()) state.lastClass = next;
  });
  tab.linked = {};
  forgetScreens();
}

/** @param {Group} group */
export function isEmpty({ name, own, pupils } = emptyGroup()) {
  return !(name || own.words || pupils.length);
}

byId("form").addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement && ["who", "class"].includes(target.name))) return;
  switchTo(target.name === "class" ? target.value : target.value === "class" ? state.lastClass : HOME);
  refresh();
});
nameBox.addEventListener("input", () => {
  change((group) => (group.name = nameBox.value));
  refresh(TYPING_PAUSE);
});
byId("add-class").addEventListener("click", () => {
  if (!isEmpty(group())) addClass();
  refresh();
  nameBox.focus();
});
