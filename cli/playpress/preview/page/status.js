// Says whether what is on the screen can be trusted. "Up to date" needs everything to agree.

import { byId } from "./dom.js";

const WORDS = {
  stopped: "Stopped: run playpress preview again",
  drawing: "Drawing",
  broken: "Waiting for a fix",
  failed: "A picture failed: trying again",
  live: "Up to date",
};

const facts = {
  connection: "opening", // open, lost
  proof: "awaited", // good, broken
  pictures: "loading", // done, failed
};

export function report(news) {
  const { connection, proof, pictures } = Object.assign(facts, news);
  const isUnsure = connection !== "open" || proof === "awaited";
  const holds = {
    stopped: connection === "lost",
    drawing: isUnsure || pictures === "loading",
    broken: proof === "broken",
    failed: pictures === "failed",
    live: true,
  };
  const state = Object.keys(holds).find((name) => holds[name]);
  const [table, status] = [byId("table"), byId("status")];
  table.ariaBusy = state === "drawing";
  table.classList.toggle("unsure", isUnsure);
  if (status.dataset.state !== state) status.textContent = WORDS[state];
  status.dataset.state = state;
}
