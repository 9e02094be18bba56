// Nobody touches the screen while they colour, so it is kept on during play, where the browser allows that.

let wakeLock = null;

function keepAwake() {
  // The browser lets go whenever the page is hidden.
  const isWanted = view.screen === "play" && !document.hidden;
  if (isWanted) {
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => null);
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = null;
  }
}

document.addEventListener("visibilitychange", keepAwake);
