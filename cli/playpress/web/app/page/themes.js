// A game's themes, as pictures to choose from.

import { byId, make, radio } from "./dom.js";

/** @import { Game } from "./types" */

/** @param {Game} game */
export function buildThemes(game) {
  const pictures = (/** @type {string[]} */ tile) => tile.map((src) => make("img", { loading: "lazy", alt: "", src }));
  const tiles = [game, ...game.themes].map(({ theme, title, tile }) => radio("theme", theme, ...pictures(tile), title));
  byId("themes").hidden = !game.themes.length;
  byId("theme-tiles").replaceChildren(...tiles);
}

/**
 * The game under a theme's title, with the theme's names for its options and slots.
 * @param {Game} game
 * @param {unknown} theme
 * @returns {Game}
 */
export function inTheme(game, theme) {
  return { ...game, ...game.themes.find((each) => each.theme === theme), name: game.name, themes: game.themes };
}
