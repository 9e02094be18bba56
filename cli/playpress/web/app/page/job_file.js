// Saves the form as a job's file, which `playpress print` also takes, and opens one.

import { choose } from "./choices.js";
import { classIds, isEmpty, switchTo, unusedId } from "./classes.js";
import { byId, language, pageData, say } from "./dom.js";
import { save } from "./download_panel.js";
import { copyOf, takeFiles } from "./files.js";
import { usualChoices } from "./form.js";
import { Latest } from "./latest.js";
import { failure, isError, showProblems } from "./problems.js";
import { asPupil, keepSeats, nameOf, newMember, seatingFor } from "./pupils.js";
import { HOME, change, emptyGroup, group, isClass, refresh, state, tab } from "./state.js";
import { ask } from "./transport.js";
import { offerUndo } from "./undo.js";

/** @import { Game, Replies, Requests } from "./types" */

const working = new Latest();
/** The text of each group's opened file, for its comments. It may have surnames, so it is not stored. @type {Map<string, string>} */
export const openedTexts = new Map();

/**
 * @param {Game} game
 * @param {Requests["kit"]} request
 */
export function saveJob(game, request) {
  keepSeats();
  const pupils = group().pupils.filter((member) => nameOf(member).trim()).map((member) => asPupil(member, game));
  const job = { ...request, pupils, pictures: {}, is_dealt: tab.codeFrom !== "user", earlier: openedTexts.get(tab.group) ?? "" };
  const name = `${group().name.trim() || game.name}.toml`;
  working.run(
    0,
    (signal) => ask("save", job, { signal }),
    ({ reply, files }) => {
      showProblems("job", reply.problems.map((problem) => ({ ...problem, field: "job" })));
      if (!files.length) return;
      save(new File(files, name));
      byId("job-status").textContent = say(Object.keys(request.pictures).length ? "job_saved_no_pictures" : "job_saved", { file: name });
    },
    (error) => showProblems("job", [failure(error, "job", () => saveJob(game, request))]),
  );
}

/** @param {Promise<File>} chosen */
async function open(chosen) {
  const file = await chosen;
  working.run(
    0,
    (signal) => ask("open", { language }, { files: [file], signal }),
    ({ reply }) => {
      if (!reply.problems.some(isError)) take(reply, file.name);
      showProblems("job", reply.problems);
    },
    (error) => showProblems("job", [failure(error, "job", () => open(chosen))]),
  );
}

/**
 * A class is named after its file, and takes the place of one with that name.
 * @param {Replies["open"]} job
 * @param {string} fileName
 */
function take(job, fileName) {
  const game = /** @type {Game} */ (pageData.games.find(({ name }) => name === job.game));
  const name = fileName.replace(/( ?\(\d+\))?\.\w+$/, "");
  const named = classIds().find((id) => state.groups[id]?.name.trim().toLowerCase() === name.toLowerCase());
  // A class's job has no pupils until its list is pasted.
  const isForAClass = job.is_class || (isClass() && !job.choices.names);
  switchTo(isForAClass ? (named ?? classIds().find((id) => isEmpty(state.groups[id])) ?? unusedId()) : HOME);
  const { before, printer } = structuredClone({ before: group(), printer: state.printer });
  offerUndo(say("job_opened", { file: fileName }), (group, state) => Object.assign(group, before) && Object.assign(state, { printer }));
  openedTexts.set(tab.group, job.text);

  const pupils = job.pupils.map(({ table, options, away, is_corrected, ...listed }) => {
    const own = Object.fromEntries(Object.entries(options).map(([option, value]) => [option, String(value)]));
    const member = newMember({ name: listed.name, isAway: away, options: { [game.name]: own } });
    if (!isForAClass) return member;
    const asRead = is_corrected ? listed.full_name.split(" ")[0] : listed.name;
    // What they have in the class's other games stays.
    const known = before.pupils.find((each) => each.listed?.full_name === listed.full_name && nameOf(each) === listed.name);
    return { ...member, listed: { ...listed, name: asRead }, name: is_corrected ? listed.name : undefined, options: { ...known?.options, ...member.options } };
  });
  change((group) => Object.assign(group, emptyGroup(), { name: isForAClass ? before.name || name : "", own: before.own, games: before.games, pupils }));
  const cleared = Object.fromEntries(Object.keys(usualChoices(game, {})).map((field) => [field, undefined]));
  // The job of a game with no words leaves the class's words alone.
  const words = game.takes.includes("words") ? {} : { words: before.own.words, week: before.own.week };
  choose(game, { ...cleared, paper: state.printer.paper, code: "", ...job.choices, ...words });
  const seating = seatingFor(game, { group_size: "", ...job.choices });
  change(({ pupils }) => pupils.forEach((member, index) => job.pupils[index].table && (member.tables[seating] = job.pupils[index].table)));
  if (new URLSearchParams(location.hash.slice(1)).get("game") === game.name) return refresh();
  history.pushState(tab, "", `#${new URLSearchParams({ game: game.name })}`);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

takeFiles("job", (file) => open(copyOf(file)));
