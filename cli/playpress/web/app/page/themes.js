// A game's themes, as pictures to choose from.

import { byId, make } from "./dom.js";

/** @import { Game } from "./types" */

/** @param {Game} game */
export function buildThemes(game) {
  const tiles = [game, ...game.themes].map(({ theme, title, tile }) => {
    const radio = make("input", { type: "radio", name: "theme", value: theme, defaultChecked: !theme });
    return make("label", {}, radio, ...tile.map((src) => make("img", { loading: "lazy", alt: "", src })), title);
  });
  byId("themes").hidden = !game.themes.length;
  byId("theme-tiles").replaceChildren(...(game.themes.length ? tiles : []));
}

/**
 * The game under a theme's title, with the theme's names for its options and slots.
 * @param {Game} game
 * @param {unknown} theme
 * @returns {Game}
 */
export function inTheme(game, theme) {
  return { ...game, ...game.themes.find((each) => each.theme === theme), themes: game.themes };
}
