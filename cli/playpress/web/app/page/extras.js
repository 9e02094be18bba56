// A game's parts for a screen, with the code and choices of the kit on show.

import { all, byId, icon, make, offer, say } from "./dom.js";
import { Latest } from "./latest.js";
import { failure, isError, showProblems } from "./problems.js";
import { save } from "./download_panel.js";
import { chosenPictures } from "./slots.js";
import { ask } from "./transport.js";

/** @import { Game, Problem, Replies, Requests } from "./types" */

const which = byId("which-code", HTMLSelectElement);
const making = new Latest();
/** @type {Requests["kit"] | null} */
let printed = null;
/** @type {string[]} */
let links = [];

/** @param {Game} game */
export function buildExtras(game) {
  const parts = game.parts.filter((part) => game.on_screen.includes(part.name)).sort((a, b) => +b.web - +a.web);
  byId("extras").hidden = !parts.length;
  byId("extra-buttons").replaceChildren(
    ...parts.map((part) => {
      const button = make("button", { type: "button" }, icon(part.web ? "play" : "download"), part.help || part.name);
      button.addEventListener("click", () => fetchPart(part, button, game.screens[part.name]));
      return button;
    }),
  );
  offerExtras(null);
}

/**
 * @param {Requests["kit"] | null} request Null while there is no kit to go with.
 * @param {Pick<Replies["kit"], "codes" | "links" | "tables">} reply
 */
export function offerExtras(request, { codes, tables, ...reply } = { codes: [], links: [], tables: [] }) {
  links = reply.links;
  making.cancel();
  printed = request && { ...request, ink: "colour", backs: "none", booklet: false, is_dealt: false, code: codes[0] ?? request.code ?? "" };
  const labelled = codes.map((code, index) => {
    const label = tables[Math.floor((index * tables.length) / codes.length)];
    return [String(index), label && tables.length > 1 ? say("in_force", { label, value: code }) : code];
  });
  // The choice is kept while the kit is made again.
  if (request) offer(which, labelled);
  byId("which").hidden = which.length < 2;
  settle([]);
}

/** @param {Problem[]} problems */
function settle(problems) {
  for (const button of all("#extra-buttons button")) {
    button.ariaDisabled = String(!printed);
    button.classList.remove("busy");
  }
  showProblems("extras", problems.filter(isError).map((problem) => ({ ...problem, field: "extras" })));
}

/**
 * @param {Game["parts"][number]} part
 * @param {HTMLElement} button
 * @param {string} screen The address of a web part's ready-made file, which a link turns to any game.
 */
function fetchPart(part, button, screen) {
  if (!printed) return;
  const { pictures, files: pixels } = chosenPictures();
  // No link can hold a picture, so a screen that has one is a file to keep.
  const isLinked = part.web && !pixels.length;
  if (isLinked && links.length) return openScreen(screen, links[which.selectedIndex]);
  const request = { ...printed, pictures, part: part.name, deal: which.length > 1 ? which.selectedIndex : null };
  button.classList.add("busy");
  making.run(
    0,
    (signal) => ask("kit", request, { files: pixels, signal }),
    ({ reply, files }) => {
      settle(reply.problems);
      if (files.length && isLinked) openScreen(screen, reply.links[0]);
      else files.forEach(save);
    },
    (error) => settle([failure(error, "extras", () => fetchPart(part, button, screen))]),
  );
}

/**
 * @param {string} screen
 * @param {string} link
 */
function openScreen(screen, link) {
  const address = `${screen}#${link}`;
  // After a long wait, a browser may refuse to open a tab.
  if (!open(address)) location.assign(address);
}
