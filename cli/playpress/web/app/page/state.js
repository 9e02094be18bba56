// All that the page keeps in the browser. Each change is made to a fresh reading, so tabs do not overwrite each other.

import { RELEASED_KEYS, migrated } from "./migration.js";

/** @import { Group, State, Tab } from "./types" */

export const HOME = "home";
const KEY = "playpress-page";
/** A browser may refuse storage, or have none left. The page then keeps everything until it is closed. */
export let isKept = true;
/** @type {State} */
export let state = { format: 1, current: HOME, lastClass: "1", printer: {}, groups: {} };
/** @type {Tab} */
export const tab = { group: HOME, linked: {}, code: "", codeFrom: "deal" };

/** @returns {Group} */
export function emptyGroup() {
  return { name: "", own: {}, games: {}, pupils: [], fileName: "", givenName: "" };
}

/** The family or class on show. */
export function group() {
  return state.groups[tab.group] ?? emptyGroup();
}

export function isClass() {
  return tab.group !== HOME;
}

/** @param {(group: Group, state: State) => unknown} edit */
export function change(edit) {
  load();
  state.current = tab.group;
  if (isClass()) state.lastClass = tab.group;
  edit((state.groups[tab.group] ??= emptyGroup()), state);
  save();
}

/**
 * Shows the form as the state now is, and makes the kit again.
 * @param {number} [delay] How long to wait, in case more is typed.
 */
export function refresh(delay = 0) {
  dispatchEvent(new CustomEvent("refresh", { detail: delay }));
}

/** @param {(before: State) => void} listener Called once another tab has changed something. */
export function onOtherTab(listener) {
  const reload = () => {
    const before = state;
    load();
    listener(before);
  };
  addEventListener("storage", ({ key }) => (key ?? KEY) === KEY && reload());
  // The Back button brings a page back as it was left.
  addEventListener("pageshow", ({ persisted }) => persisted && reload());
}

/** The games' screens keep names and words of their own. */
export function forgetScreens() {
  try {
    const others = Object.keys(localStorage).filter((key) => ![KEY, "playpress-language"].includes(key));
    for (const key of others) if (key.startsWith("playpress-")) localStorage.removeItem(key);
  } catch {}
}

/** @param {string} key */
function stored(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

function load() {
  if (!isKept) return;
  const found = stored(KEY);
  // What a later release wrote is left alone.
  if (found.format > 1) isKept = false;
  else state = found.groups ? found : { ...state, printer: {}, groups: {} };
}

function save() {
  try {
    if (isKept) localStorage.setItem(KEY, JSON.stringify(state));
  } catch {
    isKept = false;
  }
}

load();
if (!stored(KEY).groups && RELEASED_KEYS.some((key) => Object.keys(stored(key)).length)) {
  state = migrated(stored, emptyGroup);
  save();
  if (isKept) for (const key of RELEASED_KEYS) localStorage.removeItem(key);
}
