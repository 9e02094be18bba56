// Says whether what is on the screen can be trusted. "Up to date" needs everything to agree.

import { byId } from "./dom.js";

/** @import { Facts } from "./types" */

const WORDS = {
  stopped: "Stopped: run playpress preview again",
  drawing: "Drawing",
  broken: "Waiting for a fix",
  failed: "A picture failed: trying again",
  live: "Up to date",
};

/** @type {Facts} */
const facts = { connection: "opening", build: "awaited", pictures: "loading", step: null };

/** @param {Facts} facts */
function stateOf({ connection, build, pictures }) {
  if (connection === "lost") return "stopped";
  if (connection === "opening" || build === "awaited" || pictures === "loading") return "drawing";
  if (build === "broken") return "broken";
  return pictures === "failed" ? "failed" : "live";
}

/** @param {Partial<Facts>} changes */
export function report(changes) {
  const state = stateOf(Object.assign(facts, changes));
  const isUnsure = facts.connection !== "open" || facts.build === "awaited";
  const [table, status] = [byId("table"), byId("status")];
  table.ariaBusy = String(state === "drawing");
  table.classList.toggle("unsure", isUnsure);
  const step = state === "drawing" && facts.build === "awaited" ? facts.step : null;
  const words = step?.doing || WORDS[state];
  if (status.textContent !== words) status.textContent = words;
  // Kept out of the text, which a screen reader would say each second.
  status.dataset.count = step?.count ?? "";
  status.dataset.state = state;
}
