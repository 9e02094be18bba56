// A game's presets, each with the sheets and cuts that it takes for these players.

import { all, byId, make, pageData, radio, redraw, say } from "./dom.js";
import { Latest } from "./latest.js";
import { OPTION } from "./options.js";
import { isDrawing } from "./pages.js";
import { isClass } from "./state.js";
import { ask } from "./transport.js";

/** @import { Game, Replies, Requests } from "./types" */

const PAUSE = 600;
const counting = new Latest();
/** By what the count depends on. @type {Map<string, string>} */
const counts = new Map();

/** @param {Game} game */
export function drawPresets(game) {
  const forAClass = game.options.filter((each) => each.for_a_class !== null || each.only_with === "class");
  const presets = game.presets.filter(({ options }) => isClass() || !forAClass.some(({ name }) => name in options));
  const offered = [...presets, { name: "", help: say("preset_usual_help") }];
  byId("presets").hidden = !presets.length;
  redraw(byId("preset-tiles"), offered, () =>
    offered.map(({ name, help }) => {
      const key = `preset_${name || "usual"}`;
      const title = key in pageData.wording ? say(key) : name;
      return radio("preset", name, make("strong", {}, title), make("span", { className: "count" }), make("span", { className: "aside" }, help));
    }),
  );
}

/**
 * The choices that picking a preset puts back: those that it makes itself.
 * @param {Game} game
 * @param {string} preset
 */
export function clearedBy(game, preset) {
  return Object.keys(game.presets.find(({ name }) => name === preset)?.options ?? {}).map((name) => OPTION + name);
}

export function stopCounting() {
  counting.cancel();
}

/**
 * @param {Requests["kit"]} request That of the kit on show.
 * @param {Replies["kit"]} reply
 * @param {(preset: string) => Requests["kit"]} requestWith
 */
export function showCounts(request, reply, requestWith) {
  counts.set(keyOf(request), said(reply));
  const tiles = all("#presets:not([hidden]) label").map((tile) => {
    const { checked, value } = /** @type {HTMLInputElement} */ (tile.children[0]);
    return { count: tile.children[2], asked: checked ? request : requestWith(value) };
  });
  const countNext = (delay = 0) => {
    for (const { count, asked } of tiles) count.textContent = counts.get(keyOf(asked)) ?? "";
    const { asked } = tiles.find(({ asked }) => !counts.has(keyOf(asked))) ?? {};
    if (!asked) return;
    const done = (/** @type {{reply: Replies["kit"]}} */ answer) => {
      counts.set(keyOf(asked), said(answer.reply));
      countNext();
    };
    const count = async (/** @type {AbortSignal} */ signal) => {
      // The engine does one thing at a time, and the pages' pictures come first.
      while (isDrawing && !signal.aborted) await new Promise((resolve) => setTimeout(resolve, PAUSE));
      return ask("kit", { ...asked, pictures: {} }, { signal });
    };
    counting.run(delay, count, done, () => {});
  };
  countNext(PAUSE);
}

/** @param {Requests["kit"]} request */
function keyOf({ code, is_dealt, words, week, ink, label, theme, pictures, names, pupils, ...others }) {
  const players = pupils.map(({ group, table, columns, options }) => [group, table, columns, options]);
  return JSON.stringify([others, players]);
}

/** @param {Replies["kit"]} reply */
function said({ sheets, cuts }) {
  return sheets ? `${say("sheet_count", { count: sheets })} · ${cuts ? say("cuts", { count: cuts }) : say("no_cuts")}` : "";
}
