// Nobody touches the screen while they colour, so it is kept on during play, where the browser allows that.

/** @type {Promise<WakeLockSentinel | null> | null} */
let wakeLock = null;

/** @param {boolean} isWanted */
export function keepScreenOn(isWanted) {
  if (isWanted) {
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => null);
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = null;
  }
}
