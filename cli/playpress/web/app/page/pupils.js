// The children of the family or class on show: their names, their seats, and the boxes to change them in.

import { all, byId, icon, make, offer, redraw, say } from "./dom.js";
import { TYPING_PAUSE } from "./latest.js";
import { change, group, isClass, refresh, tab } from "./state.js";
import { offerUndo, restoring } from "./undo.js";

/** @import { Choices, Game, Member, Pupil, Replies } from "./types" */

/** What the list said of each pupil that is not stored. @type {Map<string, {row: number, private_group: string}>} */
export const unstored = new Map();
/** Each size of table has its own seats, so trying another size loses none. A list's own tables have no size. */
let seating = "";
/** The seats in the last kit, by pupil. They are stored once it is downloaded. @type {Map<string, string>} */
let seats = new Map();
let mostAtATable = Infinity;

/**
 * @param {Partial<Member>} facts
 * @returns {Member}
 */
export function newMember(facts) {
  return { id: Math.random().toString(36).slice(2), listed: null, tables: {}, options: {}, ...facts };
}

/** @param {Member} member */
export function nameOf(member) {
  return member.name ?? member.listed?.name ?? "";
}

export function present(members = group().pupils) {
  return members.filter((member) => !member.isAway && !member.isRemoved);
}

/** One for each box in the list, so that a problem's row is its box. An empty name is a place left blank. */
export function players() {
  return present().slice(0, present().findLastIndex((member) => nameOf(member).trim()) + 1);
}

/**
 * @param {Game} game
 * @param {Choices} choices
 */
export function seatingFor(game, { group_size }) {
  const size = String(group_size).trim() || String(game.players[1] ?? "");
  return group().pupils.some((member) => member.listed?.group) ? "list" : size;
}

/**
 * As a request has them.
 * @param {Member} member
 * @param {Game} game
 * @returns {Pupil}
 */
export function asPupil(member, game) {
  const fromList = { ...member.listed, private_group: unstored.get(member.id)?.private_group };
  const isMoved = member.moved?.from === (member.listed?.group ?? "");
  return {
    cohort: group().pupils.findLast((each) => each.listed)?.listed?.cohort,
    ...fromList,
    ...(isMoved && { group: "", private_group: "", cohort: member.moved?.cohort }),
    name: nameOf(member),
    table: member.tables[seating],
    options: member.options[game.name],
    away: member.isAway || member.isRemoved,
  };
}

/**
 * @param {string} id
 * @param {(member: Member) => unknown} edit
 */
export function changeMember(id, edit) {
  change(({ pupils }) => pupils.filter((member) => member.id === id).forEach(edit));
}

/**
 * The family as it is typed. Someone whose name is being mended stays who they were.
 * @param {string} typed
 */
export function takeFamily(typed) {
  const parts = typed.split(/[,;\n，、،&]/).flatMap((part) => ` ${part} `.split(` ${say("names_and")} `));
  const names = parts.map((name) => name.trim()).filter(Boolean);
  const initial = (/** @type {string} */ name) => name.normalize("NFD").toLowerCase()[0];
  change((family) => {
    const waiting = new Set(family.pupils);
    /** @param {(member: Member) => boolean} isMeant */
    const take = (isMeant) => [...waiting].find((member) => isMeant(member) && waiting.delete(member));
    const same = names.map((name) => take((member) => member.name === name));
    family.pupils = names.map((name, index) => {
      const known = same[index] ?? take((member) => member === family.pupils[index] && initial(nameOf(member)) === initial(name));
      return newMember({ ...known, name });
    });
  });
}

/**
 * @param {Member[]} members
 * @param {Replies["kit"]} reply
 */
export function takeSeats(members, reply) {
  seats = new Map(isClass() && reply.tables.length > 1 ? members.map(({ id }, index) => [id, reply.seats[index]]) : []);
}

/** From now on, nobody changes table when another pupil joins or leaves. */
export function keepSeats() {
  if (!seats.size) return;
  change(({ pupils }) => {
    for (const { id, tables } of pupils) if (seats.has(id)) tables[seating] = String(seats.get(id));
  });
}

/**
 * @param {Game} game
 * @param {Choices} choices
 */
export function drawPupils(game, choices) {
  if (seating !== seatingFor(game, choices) || !present().some(({ id }) => seats.has(id))) seats = new Map();
  [seating, mostAtATable] = [seatingFor(game, choices), game.players[1] ?? Infinity];
  const members = isClass() ? group().pupils.filter((member) => !member.isAway) : [];
  const [listed, removed] = [present(members), members.filter((member) => member.isRemoved)];
  const tables = [...new Set(seats.values())].sort(new Intl.Collator("en", { numeric: true }).compare);
  byId("pupil-list").hidden = !members.length;
  byId("pupils-count").textContent = say("pupils_count", { count: listed.length });
  byId("seats-help").hidden = !tables.length;
  byId("reseat").hidden = !tables.length || !listed.some((member) => (seating === "list" ? member.moved : member.tables[seating]));
  redraw(byId("pupils"), [tab.group, listed.map(({ id }) => id)], () => listed.map(row));
  listed.forEach((member, index) => {
    const [table, input, remove] = /** @type {[HTMLSelectElement, HTMLInputElement, HTMLElement]} */ (all("select, input, button", byId("pupils").children[index]));
    const name = nameOf(member) || String(input.ariaLabel);
    if (input.value !== nameOf(member)) input.value = nameOf(member);
    remove.ariaLabel = say("remove_pupil", { name });
    offer(table, tables.map((each) => [each, each]));
    Object.assign(table, { hidden: !tables.length, value: seats.get(member.id) ?? "", ariaLabel: say("table_of", { name }) });
  });
  byId("left-out").hidden = !removed.length;
  redraw(byId("removed"), removed, () => removed.map(putBackButton));
}

/**
 * @param {Member} member
 * @param {number} index
 */
function row({ id }, index) {
  const input = make("input", { ariaLabel: say("pupil", { number: index + 1 }), spellcheck: false, dir: "auto" });
  const table = make("select", { onchange: () => move(id, table.value) });
  const remove = make("button", { type: "button" }, icon("remove"));
  input.addEventListener("input", () => {
    changeMember(id, (member) => (member.name = input.value === member.listed?.name ? undefined : input.value));
    refresh(TYPING_PAUSE);
  });
  remove.addEventListener("click", () => {
    change((group) => {
      for (const member of group.pupils) member.isRemoved ||= member.id === id || undefined;
      group.pupils = group.pupils.filter((member) => member.listed || !member.isRemoved);
    });
    refresh(TYPING_PAUSE);
    const left = all("#pupils button");
    (left[index] ?? left.at(-1) ?? byId("list")).focus();
  });
  return make("li", {}, table, input, remove);
}

/** @param {Member} member */
function putBackButton(member) {
  const onclick = () => {
    changeMember(member.id, (each) => delete each.isRemoved);
    refresh();
    byId("add-pupil").focus();
  };
  return make("button", { type: "button", onclick, ariaLabel: say("put_back", { name: nameOf(member) }) }, icon("add"), nameOf(member));
}

/**
 * If the table is full, its last pupil takes the seat that is left.
 * @param {string} id
 * @param {string} table
 */
function move(id, table) {
  const there = present().filter((member) => seats.get(member.id) === table);
  /**
   * @param {string} who
   * @param {string} to
   */
  const seat = (who, to) => {
    const neighbour = present().find((member) => member.listed && seats.get(member.id) === to);
    changeMember(who, (member) => (member.moved = { from: member.listed?.group ?? "", cohort: neighbour?.listed?.cohort ?? "" }));
    return () => seats.set(who, to);
  };
  const moves = [seat(id, table), ...(there.length >= mostAtATable && seats.has(id) ? [seat(there[there.length - 1].id, String(seats.get(id)))] : [])];
  for (const each of moves) each();
  keepSeats();
  refresh();
}

byId("add-pupil").addEventListener("click", () => {
  // Or they would sit alone, at a table that the list does not have.
  if (seating === "list") keepSeats();
  change(({ pupils }) => pupils.push(newMember({ name: "" })));
  refresh(TYPING_PAUSE);
  all("#pupils input").at(-1)?.focus();
});
byId("reseat").addEventListener("click", () => {
  offerUndo(say("reseated"), restoring("pupils"));
  change(({ pupils }) => {
    for (const member of pupils) {
      delete member.tables[seating];
      delete member.moved;
    }
  });
  refresh();
  byId("add-pupil").focus();
});
