// The word list, and the weeks of a term's.

import { byId, isPaste, language, radio, redraw, say } from "./dom.js";
import { copyOf, takeFiles } from "./files.js";
import { Latest } from "./latest.js";
import { failure, isError, showProblems } from "./problems.js";
import { change, group, refresh, tab } from "./state.js";
import { ask } from "./transport.js";
import { offerUndo, restoring } from "./undo.js";

const box = byId("words", HTMLTextAreaElement);
const reading = new Latest();
/** What the engine last found in each group's words. @type {Map<string, string[]>} */
const weeksOf = new Map();

/** @param {number[]} weeks */
export function takeWeeks(weeks) {
  weeksOf.set(tab.group, weeks.map(String));
}

/** Gives the week in force, which is the first if the list lacks the one that was chosen. */
export function drawWeeks() {
  const { words, week = "" } = /** @type {Record<string, string>} */ (group().own);
  const weeks = words ? (weeksOf.get(tab.group) ?? [week].filter(Boolean)) : [];
  const tile = (/** @type {string} */ number) => {
    const label = radio("week", number, number);
    label.children[0].ariaLabel = say("week", { number });
    return label;
  };
  redraw(byId("week-tiles"), weeks, () => weeks.map(tile));
  return weeks.includes(week) ? week : (weeks[0] ?? "");
}

/** @param {Promise<File>} file */
function read(file) {
  const id = tab.group;
  reading.run(
    0,
    async (signal) => ask("words", { language }, { files: [await file], signal }),
    ({ reply }) => {
      if (id !== tab.group) return;
      showProblems("words", reply.problems);
      if (reply.problems.some(isError)) return;
      offerOldWords(reply.words);
      change(({ own }) => (own.words = reply.words));
      refresh();
    },
    (error) => showProblems("words", [failure(error, "words", () => read(file))]),
  );
}

/** @param {string} words Those that take their place. */
function offerOldWords(words) {
  if (!words.includes(String(group().own.words ?? "").trim())) offerUndo(say("words_replaced"), restoring("own"));
}

box.addEventListener("input", (event) => {
  reading.cancel();
  showProblems("words", []);
  if (isPaste(event) || !box.value) offerOldWords(box.value);
});
takeFiles("words", (file) => read(copyOf(file)));
