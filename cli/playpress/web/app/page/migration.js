// Converts what release 0.2.0 kept in the browser: one class and one set of choices, under several keys.

import { pageData } from "./dom.js";

/** @import { Group, Member, State } from "./types" */

const GAMES = pageData.games.map((game) => game.name);
export const RELEASED_KEYS = ["class", "names", "choices", "personal", ...GAMES.map((game) => `game-${game}`)].map((key) => `playpress-${key}`);

/**
 * @param {(key: string) => any} stored
 * @param {() => Group} emptyGroup
 * @returns {State}
 */
export function migrated(stored, emptyGroup) {
  const { who, spares, ...printer } = stored("playpress-choices");
  const { names = "", words = "" } = stored("playpress-names");
  const { entries = [], fileName = "", given = "", ways = ["", "", given] } = stored("playpress-class");
  const family = String(names).split(/[,;，、،]/).map((name) => ({ name: name.trim() }));
  const groups = {
    home: { ...emptyGroup(), own: { names }, pupils: members(family.filter(({ name }) => name)) },
    1: { ...emptyGroup(), pupils: members(entries), fileName, givenName: ways[2] },
  };
  const current = who === "class" ? "1" : "home";
  Object.assign(groups[current].own, { words });
  for (const game of GAMES) groups[current].games[game] = { ...stored(`playpress-game-${game}`), ...(spares && { spares }) };
  // A player's own options were kept under their printed name.
  for (const [key, value] of Object.entries(stored("playpress-personal"))) {
    const [game, option, name] = JSON.parse(key);
    for (const each of [...groups.home.pupils, ...groups[1].pupils]) {
      if ((each.name ?? each.listed?.name) === name) (each.options[game] ??= {})[option] = value;
    }
  }
  return { format: 1, current, lastClass: "1", printer, groups };
}

/**
 * It did not say whether a group's name may be shown, so groups become numbers.
 * @param {any[]} entries
 * @returns {Member[]}
 */
function members(entries) {
  const groups = [...new Set(entries.map((entry) => entry.read?.group).filter(Boolean))];
  groups.sort(new Intl.Collator("en", { numeric: true }).compare);
  const areNumbers = groups.every((group) => /^\d+$/.test(group));
  return entries.map(({ read, name, isRemoved }, index) => {
    const member = { id: String(index), listed: null, name, isRemoved, tables: {}, options: {} };
    if (!read) return member;
    const { name: asRead, group, cohort, place, own, ...cells } = read;
    const columns = cells.columns ?? Object.fromEntries(Object.entries(cells).filter(([, cell]) => cell));
    const table = !group || areNumbers ? (group ?? "") : String(groups.indexOf(group) + 1);
    return { ...member, name: name === asRead ? undefined : name, listed: { name: asRead, full_name: "", group: table, cohort, columns } };
  });
}
