// Beside the download: how many sheets, what to choose in the print window, and whether it is ready.

import { byId, make, say } from "./dom.js";

/** @import { Choices, Replies } from "./types" */

export const download = byId("download", HTMLAnchorElement);
const progress = byId("progress", HTMLProgressElement);

/** @param {"working" | "ready" | "blocked" | "failed"} state */
export function setState(state) {
  byId("game-screen").dataset.state = state;
  progress.hidden = state !== "working";
  progress.removeAttribute("value");
  download.hidden = state === "blocked" || state === "failed";
  byId("show-problem").hidden = state !== "blocked";
  byId("try-again").hidden = state !== "failed";
  if (state === "ready") return;
  // So that a file for earlier choices can never be taken for the new one.
  URL.revokeObjectURL(download.href);
  download.href = location.hash;
  download.removeAttribute("download");
  byId("total").textContent = say(state === "failed" ? "not_made" : state);
  byId("codes").textContent = "";
}

/** @param {number} share */
export function showProgress(share) {
  if (share > 0) progress.value = share;
}

/**
 * @param {File} file
 * @param {Replies["kit"]} reply
 * @param {Choices} choices
 * @param {string[]} whose The class and the week, which tell one pack's file from another's.
 */
export function showKit(file, { sheets, pages, codes, sides }, { paper, ink }, whose) {
  setState("ready");
  download.href = URL.createObjectURL(new Blob([file], { type: "application/pdf" }));
  download.download = file.name.replace(/(?=\.\w+$)/, () => whose.map((each) => `-${each.replace(/[^\p{L}\p{N}]+/gu, "-")}`).join(""));
  const total = sheets ? say("sheets", { count: sheets, paper: say(`paper_${paper}`) }) : say("slides", { count: pages });
  byId("total").textContent = total;
  byId("codes").textContent = [...whose, ...codes.slice(0, 1).map((code) => say("codes", { count: codes.length, code }))].join(" · ");
  showSettings({ paper, ink }, sides);
}

/** @param {Choices} choices */
export function showSettings({ paper, ink }, sides = "one") {
  const keys = [`paper_${paper}`, "print_scale", `print_sides_${sides}`, ink === "mono" ? "print_mono" : "print_colour"];
  byId("settings").replaceChildren(...keys.map((key) => make("li", {}, say(key))));
}

/** @param {File} file */
export function save(file) {
  const href = URL.createObjectURL(file);
  make("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// A double click would download twice.
addEventListener(
  "click",
  (event) => {
    if (event.detail < 2 || !(event.target instanceof Element && event.target.closest("#download, [download], #save-job, #extras button"))) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);
