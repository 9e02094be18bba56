// The class list: the engine reads it from text or a file, and says which of the class's pupils each name is.

import { addClass } from "./classes.js";
import { byId, isPaste, language, offer, say, pageData } from "./dom.js";
import { copyOf, takeFiles } from "./files.js";
import { differ } from "./form.js";
import { Latest, TYPING_PAUSE } from "./latest.js";
import { failure, isError } from "./problems.js";
import { nameOf, newMember, players, present, unstored } from "./pupils.js";
import { change, group, refresh, tab } from "./state.js";
import { ask } from "./transport.js";
import { dropUndo, offerUndo, restoring } from "./undo.js";

/** @import { Member, Problem, Replies } from "./types" */

const text = byId("list", HTMLTextAreaElement);
const [column, classes, givenName] = ["name_column", "classes", "given_name"].map((id) => byId(id, HTMLSelectElement));
const COLUMNS = pageData.games.flatMap((game) => game.columns);
const reading = new Latest();
/** @type {Promise<File> | null} */
let file = null;
/** @type {Problem[]} */
let problems = [];
/** Whose list the box has, and what was read from it. */
let shown = "";
/**
 * While the box is being edited, each reading is compared with the class as it was `before`. So a half-typed list,
 * or one that is cut and pasted back, loses nothing. Any other change to the pupils ends that.
 * @type {{before: Member[], after: Member[], fileName: string, undo?: unknown} | null}
 */
let editing = null;
export let isReading = false;

/** @returns {Problem[]} */
export function listProblems() {
  const names = players().map((member) => nameOf(member).trim()).filter(Boolean);
  const twice = new Set(names.filter((name, index) => names.indexOf(name) !== index));
  const notes = [...twice].map((name) => say("same_names", { name }));
  const asRead = present().filter((member) => member.name === undefined);
  return [
    ...problems.filter(({ about }) => !about || asRead.some(({ id }) => about.includes(unstored.get(id)?.row ?? 0))),
    ...notes.map((message) => /** @type {Problem} */ ({ field: "pupils", severity: "warning", message, hint: "", rows: [] })),
  ];
}

/** A file that cannot be read leaves the earlier list in force, if there is one. */
export function isListBroken() {
  return problems.some(isError) && !(file && players().length);
}

/** The box is emptied once it is no longer the source of the names on show. */
export function drawClassList() {
  if (shown !== listedNow()) {
    reading.cancel();
    [file, problems, editing, isReading, shown] = [null, [], null, false, listedNow()];
    [text.value, givenName.value] = ["", group().givenName];
    offerWays([], []);
  }
  const { fileName, pupils } = group();
  const kept = !text.value.trim() && pupils.length ? say("list_kept") : "";
  byId("list-source").textContent = fileName ? say("list_from_file", { file: fileName }) : kept;
  text.rows = pupils.length && !text.value ? 1 : 4;
  for (const select of [column, classes]) /** @type {HTMLElement} */ (select.parentElement).hidden = select.length < 2;
  byId("misread").hidden = !(file || text.value.trim());
}

function listedNow() {
  return JSON.stringify([tab.group, group().pupils.flatMap(({ listed, isAway }) => (listed && !isAway ? listed : []))]);
}

/**
 * @param {number} delay
 * @param {boolean} isWhole Whether the list came all at once.
 */
function read(delay, isWhole = true) {
  const ways = { name_column: column.value, classes: classes.value, given_name: givenName.value, columns: COLUMNS };
  const start = () => (editing && !differ(editing.after, group().pupils) ? editing : { before: group().pupils, after: group().pupils, fileName: group().fileName });
  isReading = true;
  refresh();
  reading.run(
    delay,
    async (signal) => {
      const source = (await file) ?? (text.value.trim() ? new File([text.value], "pasted.txt") : null);
      const { before } = start();
      const earlier = before.map((member) => ({ name: nameOf(member), ...member.listed, away: member.isAway }));
      const answer = source && (await ask("names", { ...ways, earlier, language }, { files: [source], signal }));
      return { reply: answer?.reply, ids: before.map(({ id }) => id), fileName: file && source ? source.name : "" };
    },
    ({ reply, ids, fileName }) => {
      offerWays(reply?.columns ?? [], reply?.classes ?? []);
      // A column or class that was chosen for another list has just been unchosen.
      if (ways.name_column !== column.value || ways.classes !== classes.value) return read(0);
      [isReading, problems, editing] = [false, reply?.problems ?? [], start()];
      if (problems.some(isError)) byId("misread", HTMLDetailsElement).open = true;
      else if (reply) take(editing, merged(editing.before, reply.pupils, ids), fileName, isWhole);
      else take(editing, editing.before, editing.fileName, true);
      refresh();
    },
    (error) => {
      [isReading, problems] = [false, [failure(error, "list", () => read(0))]];
      refresh();
    },
  );
}

/**
 * Those who have left are remembered if anything was chosen for them, unless this is another class altogether.
 * @param {Member[]} before
 * @param {Replies["names"]["pupils"]} found
 * @param {string[]} ids Those of the pupils that the engine was told of.
 */
function merged(before, found, ids) {
  const fresh = found.map(({ was, row, private_group, ...listed }) => {
    const known = before.find(({ id }) => id === ids[was ?? -1]);
    const member = newMember({ ...known, listed, isAway: undefined, name: known?.name === listed.name ? undefined : known?.name });
    unstored.set(member.id, { row, private_group });
    return member;
  });
  const others = before.filter(({ id }) => !fresh.some((member) => member.id === id));
  if (others.length === before.length && before.some((member) => member.listed)) return fresh;
  const remembered = others.filter((each) => each.name !== undefined || each.isRemoved || Object.keys({ ...each.tables, ...each.options }).length);
  return [...fresh, ...remembered.map((member) => (member.listed ? { ...member, isAway: true } : member))];
}

/**
 * @param {NonNullable<typeof editing>} edit
 * @param {Member[]} pupils
 * @param {string} fileName
 * @param {boolean} isWhole
 */
function take(edit, pupils, fileName, isWhole) {
  // What was pasted a moment ago can be brought back too, but not each half-typed name.
  const earlier = isWhole ? { pupils: group().pupils, fileName: group().fileName } : { pupils: edit.before, fileName: edit.fileName };
  const lost = present(earlier.pupils).filter((old) => !pupils.some((each) => !each.isAway && (each.id === old.id || !differ(each.listed, old.listed))));
  const isAnother = 2 * lost.length > present(earlier.pupils).length;
  const list = { pupils, fileName, givenName: givenName.value };
  if (!isWhole) dropUndo((step) => step === edit.undo);
  if (lost.length) {
    const message = isAnother ? say("list_replaced") : say("pupils_left", { names: lost.map(nameOf).join(", ") });
    const restore = restoring("givenName");
    const keepBoth = () => addClass(structuredClone(list));
    const step = offerUndo(message, (group) => Object.assign(restore(group), earlier), isAnother && pupils.length ? [say("keep_both"), keepBoth] : undefined);
    edit.undo = isWhole ? undefined : step;
  }
  change((group) => Object.assign(group, list));
  [edit.after, shown] = [structuredClone(pupils), listedNow()];
  if (file) [text.value, editing] = ["", null];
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

for (const select of [column, classes, givenName]) select.addEventListener("change", () => read(0));
text.addEventListener("input", (event) => {
  file = null;
  read(TYPING_PAUSE, isPaste(event));
});
takeFiles("list", (chosen) => {
  column.value = classes.value = "";
  file = copyOf(chosen);
  read(0);
});
