// Shows each problem beside its field, and ties it to that field for a screen reader.

import { all, byId, icon, make, say, pageData } from "./dom.js";

/** @import { Problem } from "./types" */
/** @typedef {Problem & { offersKit?: boolean, retry?: () => void }} Failure */

const CONTROLS = "input:not([type=file], [type=range]), textarea, select";
// Failures that trying again is unlikely to mend.
const WITHOUT_ENGINE = ["too_old", "engine_cannot_run"];
/** @type {Map<string, Problem[]>} */
const bySource = new Map();

/** Gives each field its place for problems. A live region is only heard if it was there before its words. */
export function prepareFields() {
  for (const field of all("[data-field]")) {
    // Not with :has(), so that a browser without it gets far enough to say that it is too old.
    if (field.querySelector(":scope > .problems")) continue;
    const id = field.dataset.field;
    const box = make("div", { id: `problems-${id}`, className: "problems" });
    box.setAttribute("aria-live", "polite");
    field.append(box);
    const help = field.querySelector(".help");
    if (help) help.id = `help-${id}`;
    for (const control of field.matches("fieldset") ? [field] : all(CONTROLS, field)) {
      control.setAttribute("aria-describedby", help ? `${help.id} ${box.id}` : box.id);
    }
  }
}

/**
 * @param {string} source Whose they are. They take the place of its earlier ones.
 * @param {Problem[]} problems
 */
export function showProblems(source, problems) {
  bySource.set(source, problems);
  const everyOne = [...bySource.values()].flat();
  for (const field of all("[data-field]")) {
    const own = everyOne.filter((problem) => fieldFor(problem) === field);
    const box = byId(`problems-${field.dataset.field}`);
    const notes = make("div", {}, ...own.map(note));
    if (notes.innerHTML !== box.innerHTML) {
      box.replaceChildren(...notes.children);
      if (own.length) field.closest("details")?.setAttribute("open", "");
    }
    const errors = own.filter(isError);
    all(field.id === "pupil-list" ? "input" : CONTROLS, field).forEach((control, index) => {
      const isMeant = errors.some(({ rows }) => field.id !== "pupil-list" || rows.includes(index + 1));
      control.setAttribute("aria-invalid", String(isMeant));
    });
  }
}

export function focusFirstError() {
  const error = document.querySelector(".problem.error");
  const field = error?.closest("[data-field]");
  field?.closest("details")?.setAttribute("open", "");
  if (field) [...all("[aria-invalid=true]", field), ...all(`${CONTROLS}, input`, field)][0]?.focus({ preventScroll: true });
  error?.scrollIntoView({ block: "center" });
}

/** @param {Problem} problem */
export function isError(problem) {
  return problem.severity === "error";
}

/**
 * What to show when the engine gave no answer.
 * @param {unknown} error
 * @param {() => void} [retry] It gets a button, if trying again may help.
 * @returns {Failure}
 */
export function failure(error, field = "", retry) {
  const key = error instanceof Error && error.message in pageData.wording ? error.message : "failed";
  const offersKit = WITHOUT_ENGINE.includes(key);
  return { field, severity: "error", message: say(key), hint: "", rows: [], offersKit, retry: offersKit || key === "too_large" ? undefined : retry };
}

/** @param {Problem} problem */
function fieldFor(problem) {
  const field = document.getElementById(`problems-${problem.field}`)?.parentElement;
  return field && !field.closest("[hidden]") ? field : byId("problems-").parentElement;
}

/** @param {Failure} problem */
function note({ severity, message, hint, offersKit, retry }) {
  const kind = make("span", { className: "unseen" }, say(severity));
  const words = make("div", {}, kind, make("p", { className: "message" }, message), hint && make("p", {}, hint));
  if (retry) words.append(make("button", { type: "button", onclick: retry }, say("try_again")));
  if (offersKit) words.append(...readyMadeLinks());
  return make("div", { className: `problem ${severity}` }, icon(severity), words);
}

/** Those of the chosen game, copied from the list of games. */
function readyMadeLinks() {
  const game = new URLSearchParams(location.hash.slice(1)).get("game");
  const boxes = all(".box").filter((box) => box.dataset.game === game);
  return boxes.flatMap((box) => all(".ready", box)).map((links) => links.cloneNode(true));
}
