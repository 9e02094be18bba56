// The class list: read by the engine from text or a file, and then the teacher's to correct.

import { all, byId, icon, language, make, offer, say, pageData } from "./dom.js";
import { takeFiles } from "./files.js";
import { Latest, TYPING_PAUSE } from "./latest.js";
import { store, stored } from "./storage.js";
import { failure, isError } from "./problems.js";
import { ask } from "./transport.js";

/** @import { Problem, Pupil } from "./types" */
/** @typedef {{read: Pupil | null, name: string, isRemoved?: boolean}} Entry `read` is null for one added here. */

const KEY = "playpress-class";
const text = byId("list", HTMLTextAreaElement);
const [column, classes, givenName] = ["name_column", "classes", "given_name"].map((id) => byId(id, HTMLSelectElement));
const COLUMNS = pageData.games.flatMap((game) => game.columns);
const reading = new Latest();
/** @type {File | null} */
let file = null;
let state = empty();
let changed = () => {};
export let isReading = false;

function empty() {
  return { entries: /** @type {Entry[]} */ ([]), problems: /** @type {Problem[]} */ ([]), fileName: "" };
}

/** @param {() => void} onChange */
export function startClassList(onChange) {
  changed = onChange;
  // Only release 0.2.0 stored `typed` and `ways`. They are read once more, and saved no more.
  const { entries = [], fileName = "", given = "", typed = "", ways = ["", "", given] } = stored(KEY);
  state = { ...state, entries: upToDate(entries), fileName };
  text.value = typed;
  offerWays([], []);
  [column, classes, givenName].forEach((select, index) => {
    if (select !== givenName && typed && ways[index]) offer(select, [[ways[index], ways[index]]]);
    select.value = ways[index] ?? "";
    select.addEventListener("change", () => read(0));
  });
  drawEntries();
  save();
  if (typed) read(0);

  text.addEventListener("input", () => {
    file = null;
    state.fileName = "";
    read(TYPING_PAUSE);
  });
  takeFiles("list", (chosen) => {
    column.value = classes.value = "";
    file = chosen;
    read(0);
  });
  byId("add-pupil").addEventListener("click", () => {
    state.entries.push({ read: null, name: "" });
    drawEntries();
    all("#pupils input").at(-1)?.focus();
  });
}

/**
 * Release 0.2.0 kept a pupil's columns beside the name, and did not say whether a group's name may be shown.
 * @param {any[]} entries
 * @returns {Entry[]}
 */
function upToDate(entries) {
  const groups = [...new Set(entries.map((entry) => entry.read?.group).filter(Boolean))];
  groups.sort(new Intl.Collator("en", { numeric: true }).compare);
  const areNumbers = groups.every((group) => /^\d+$/.test(group));
  return entries.map((entry) => {
    if (!entry.read || entry.read.columns) return entry;
    const { name, group, cohort, place, own, ...cells } = entry.read;
    const columns = Object.fromEntries(Object.entries(cells).filter(([, cell]) => cell));
    const seat = group && !areNumbers ? { group: `${groups.indexOf(group) + 1}`, private_group: group } : { group };
    return { ...entry, read: { name, cohort, columns, ...seat } };
  });
}

/** One for each box in the list, so that a problem's row is its box. An empty name is a place left blank. */
export function pupils() {
  const listed = state.entries.filter((entry) => !entry.isRemoved);
  const cohort = listed.findLast((entry) => entry.read)?.read?.cohort ?? "";
  const named = listed.slice(0, listed.findLastIndex((entry) => entry.name.trim()) + 1);
  return named.map((entry) => ({ cohort, ...entry.read, name: entry.name }));
}

/** @returns {Problem[]} */
export function listProblems() {
  const names = pupils().map((pupil) => pupil.name.trim()).filter(Boolean);
  const twice = new Set(names.filter((name, index) => names.indexOf(name) !== index));
  const notes = [...twice].map((name) => say("same_names", { name }));
  return [
    ...state.problems,
    ...notes.map((message) => /** @type {Problem} */ ({ field: "pupils", severity: "warning", message, hint: "", rows: [] })),
  ];
}

/** A file that cannot be read leaves the earlier list in force, if there is one. */
export function isListBroken() {
  return state.problems.some(isError) && !(file && pupils().length);
}

export function forgetClass() {
  reading.cancel();
  [file, state, isReading] = [null, empty(), false];
  text.value = column.value = classes.value = givenName.value = "";
  offerWays([], []);
  drawEntries();
  save();
}

/** @param {number} delay */
function read(delay) {
  const source = file ?? (text.value.trim() ? new File([text.value], "pasted.txt") : null);
  const request = { name_column: column.value, classes: classes.value, given_name: givenName.value, columns: COLUMNS };
  isReading = true;
  changed();
  reading.run(
    delay,
    async (signal) => (source ? (await ask("names", { ...request, language }, { files: [source], signal })).reply : null),
    (reply) => {
      offerWays(reply?.columns ?? [], reply?.classes ?? []);
      // A column or class that was chosen for another list has just been unchosen.
      if (request.name_column !== column.value || request.classes !== classes.value) read(0);
      else take(reply?.pupils ?? [], reply?.problems ?? []);
    },
    (error) => take([], [failure(error, "list")]),
  );
}

/**
 * Corrections outlast a new reading. After an error, the list stays as it was.
 * @param {Pupil[]} found
 * @param {Problem[]} problems
 */
function take(found, problems) {
  isReading = false;
  state.problems = problems;
  if (!problems.some(isError)) {
    const earlier = new Map(state.entries.map((entry) => [entry.read?.name, entry]));
    const fresh = found.map((read) => ({ name: read.name, ...earlier.get(read.name), read }));
    state.entries = [...fresh, ...state.entries.filter((entry) => !entry.read)];
    state.fileName = file?.name ?? "";
    if (file) text.value = "";
  }
  drawEntries();
  save();
  changed();
}

/**
 * @param {string[]} columns
 * @param {string[]} names Of the classes.
 */
function offerWays(columns, names) {
  const numbered = columns.map((sample, index) => [`${index + 1}`, say("name_column", { number: index + 1, sample })]);
  offer(column, [["", say("name_column_found")], ...(columns.length > 1 ? numbered : [])]);
  const several = [["*", say("classes_apart")], ...names.map((name) => [name, say("classes_only", { name })])];
  offer(classes, [["", say("classes_together")], ...(names.length > 1 ? several : [])]);
}

function drawEntries() {
  const listed = state.entries.filter((entry) => !entry.isRemoved);
  byId("pupils").replaceChildren(...listed.map(row));
  byId("pupils-count").textContent = say("pupils_count", { count: listed.length });
  byId("pupil-list").hidden = !listed.length;
  const kept = !text.value && listed.some((entry) => entry.read) ? say("list_kept") : "";
  byId("list-source").textContent = state.fileName ? say("list_from_file", { file: state.fileName }) : kept;
  for (const select of [column, classes]) /** @type {HTMLElement} */ (select.parentElement).hidden = select.length < 2;
  byId("misread").hidden = !(file || text.value.trim());
  if (state.problems.some(isError)) byId("misread", HTMLDetailsElement).open = true;
}

/**
 * @param {Entry} entry
 * @param {number} index
 */
function row(entry, index) {
  const ariaLabel = say("pupil", { number: index + 1 });
  const input = make("input", { value: entry.name, ariaLabel, spellcheck: false, dir: "auto" });
  const remove = make("button", { type: "button" }, icon("remove"));
  const label = () => (remove.ariaLabel = say("remove_pupil", { name: entry.name || ariaLabel }));
  label();
  input.addEventListener("input", () => {
    entry.name = input.value;
    label();
    save();
    changed();
  });
  remove.addEventListener("click", () => {
    entry.isRemoved = true;
    drawEntries();
    const left = all("#pupils button");
    (left[index] ?? left.at(-1) ?? text).focus();
    save();
    changed();
  });
  return make("li", {}, input, remove);
}

/** A list holds more than names, and a problem may quote it, so neither is stored. */
function save() {
  const entries = state.entries.map((entry) => ({ ...entry, read: entry.read && { ...entry.read, private_group: "" } }));
  store(KEY, entries.length ? { entries, fileName: state.fileName, given: givenName.value } : null);
}
