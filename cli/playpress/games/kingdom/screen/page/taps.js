// Small hands tap twice, and hold keys down. After a press that changes the screen, the second would land on
// something that nobody has seen yet, so it is dropped.

const SETTLING_MS = 500;
const FINGER_PX = 60;

let tap = null;
let leap = null;

/** Call when the screen has changed. */
function leapt() {
  if (tap) leap = { ...tap, at: performance.now() };
}

function isEcho({ detail, clientX, clientY }) {
  // A click from a keyboard has no detail.
  if (!leap || !detail || performance.now() - leap.at > SETTLING_MS) return false;
  return Math.hypot(clientX - leap.x, clientY - leap.y) < FINGER_PX;
}

function dropEcho(event) {
  if (isEcho(event)) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.type === "click" && event.detail) {
    tap = { x: event.clientX, y: event.clientY };
    setTimeout(() => (tap = null));
  }
}

addEventListener("mousedown", dropEcho, true);
addEventListener("click", dropEcho, true);
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault(), true);
