// Says what has just been replaced or forgotten, and offers to bring it back. Nothing here is stored.

import { all, byId, icon, make, say } from "./dom.js";
import { change, group, refresh, tab } from "./state.js";

/** @import { Group, State } from "./types" */
/** @typedef {{id: string, message: string, restore: (group: Group, state: State) => void, other?: [string, () => void]}} Step */

/** @type {Step[]} */
let steps = [];

/**
 * @param {string} message
 * @param {Step["restore"]} restore It is given the group that is on show now.
 * @param {Step["other"]} [other] Another button's label, and what it does after undoing.
 */
export function offerUndo(message, restore, other) {
  const step = { id: tab.group, message, restore, other };
  steps.push(step);
  draw();
  return step;
}

/**
 * What puts these fields of the group back as they are now.
 * @param {(keyof Group)[]} fields
 */
export function restoring(...fields) {
  const kept = structuredClone(Object.fromEntries(fields.map((field) => [field, group()[field]])));
  return (/** @type {Group} */ group) => Object.assign(group, kept);
}

/** @param {(step: Step) => boolean} [isStale] */
export function dropUndo(isStale = () => true) {
  steps = steps.filter((step) => !isStale(step));
  draw();
}

function draw() {
  const step = steps.at(-1);
  if (!step) return byId("undo").replaceChildren();
  /** @param {() => void} then */
  const closing = (then) => () => {
    then();
    draw();
    (all("#undo button")[0] ?? byId("title")).focus({ preventScroll: true });
  };
  /** @param {() => void} [then] */
  const undoing = (then) =>
    closing(() => {
      steps.pop();
      tab.group = step.id;
      change(step.restore);
      then?.();
      refresh();
    });
  byId("undo").replaceChildren(
    make("p", { dir: "auto" }, step.message),
    make("button", { type: "button", onclick: undoing() }, say("undo")),
    step.other ? make("button", { type: "button", onclick: undoing(step.other[1]) }, step.other[0]) : "",
    make("button", { type: "button", className: "dismiss", ariaLabel: say("close"), onclick: closing(dropUndo) }, icon("remove")),
  );
}
