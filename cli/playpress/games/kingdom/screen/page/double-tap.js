// Children often tap twice, or hold a key down. If the first press changes the screen, the second would land on
// a button that nobody has seen yet, so it is ignored. So is one that would undo a tick.

const DOUBLE_TAP_MS = 500;
const FINGER_PX = 60;

/** @type {{ x: number, y: number } | null} The tap that is being handled. */
let tap = null;
/** @type {{ x: number, y: number, at: number } | null} The last tap that changed the screen. */
let lastChange = null;
/** @type {{ box: EventTarget, at: number } | null} The last tap, if it was on a checkbox. Its neighbour may be tapped at once. */
let lastTick = null;

export function noteScreenChange() {
  if (tap) lastChange = { ...tap, at: performance.now() };
}

/** @param {MouseEvent} event */
function isSecondTap({ detail, clientX, clientY, target }) {
  // A click from a keyboard has no detail.
  if (!detail) return false;
  if (lastTick?.box === target && performance.now() - lastTick.at <= DOUBLE_TAP_MS) return true;
  if (!lastChange || performance.now() - lastChange.at > DOUBLE_TAP_MS) return false;
  return Math.hypot(clientX - lastChange.x, clientY - lastChange.y) < FINGER_PX;
}

/** @param {MouseEvent} event */
function ignoreSecondTap(event) {
  if (isSecondTap(event)) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.type === "click" && event.detail) {
    tap = { x: event.clientX, y: event.clientY };
    const box = event.target;
    lastTick = box instanceof HTMLInputElement && box.type === "checkbox" ? { box, at: performance.now() } : null;
    setTimeout(() => (tap = null));
  }
}

addEventListener("mousedown", ignoreSecondTap, true);
addEventListener("click", ignoreSecondTap, true);
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault(), true);
