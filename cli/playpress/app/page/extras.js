// A game's parts for a screen, made when they are asked for, with the code and choices of the kit on show.

import { all, byId, icon, make, offer } from "./dom.js";
import { Latest } from "./latest.js";
import { failure, isError, showProblems } from "./problems.js";
import { save } from "./till.js";
import { ask } from "./transport.js";

/** @import { Game, Problem, Requests } from "./types" */

// Where screen.js looks.
const SCREEN_KEY = "playpress-screen";
const which = byId("which-code", HTMLSelectElement);
const making = new Latest();
/** @type {Requests["kit"] | null} */
let printed = null;

/** @param {Game} game */
export function buildExtras(game) {
  const parts = game.parts.filter((part) => game.on_screen.includes(part.name)).sort((a, b) => +b.web - +a.web);
  byId("extras").hidden = !parts.length;
  which.classList.toggle("idle", !parts.some((part) => part.web));
  byId("extra-buttons").replaceChildren(
    ...parts.map((part) => {
      const button = make("button", { type: "button" }, icon(part.web ? "play" : "download"), part.help || part.name);
      button.addEventListener("click", () => fetchPart(part, button));
      return button;
    }),
  );
  offerExtras(null, []);
}

/**
 * @param {Requests["kit"] | null} request Null while there is no kit to go with.
 * @param {string[]} codes
 */
export function offerExtras(request, codes) {
  making.cancel();
  printed = request && { ...request, ink: "colour", backs: "none", code: codes[0] ?? request.code ?? "" };
  offer(which, codes.map((code) => [code, code]));
  which.hidden = codes.length < 2;
  settle([]);
}

export function forgetExtras() {
  try {
    sessionStorage.removeItem(SCREEN_KEY);
  } catch {}
}

/** @param {Problem[]} problems */
function settle(problems) {
  for (const button of all("#extras button")) {
    button.ariaDisabled = String(!printed);
    button.classList.remove("busy");
  }
  showProblems("extras", problems.filter(isError).map((problem) => ({ ...problem, field: "extras" })));
}

/**
 * @param {Game["parts"][number]} part
 * @param {HTMLElement} button
 */
function fetchPart(part, button) {
  if (!printed) return;
  const request = { ...printed, part: part.name };
  button.classList.add("busy");
  making.run(
    0,
    (signal) => ask("kit", request, { signal }),
    ({ reply, files }) => {
      settle(reply.problems);
      if (files.length && part.web) openScreen(files[which.selectedIndex] ?? files[0]);
      else files.forEach(save);
    },
    (error) => settle([failure(error)]),
  );
}

/** @param {File} file */
async function openScreen(file) {
  const markup = await file.text();
  try {
    sessionStorage.setItem(SCREEN_KEY, markup);
  } catch {
    // It is too large to keep, or storage is refused. The file opens by itself, too.
    return save(file);
  }
  // A new tab starts with a copy of this one's storage. After a long wait, a browser may refuse to open one.
  if (open("screen.html")) forgetExtras();
  else location.assign("screen.html");
}
