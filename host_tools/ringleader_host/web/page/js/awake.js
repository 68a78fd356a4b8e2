// Keeps the screen on while a clock runs, where the browser allows that.

/** @type {Promise<WakeLockSentinel | void> | undefined} */
let lock;
let wasRefused = false;

/** A hidden page loses its lock, so call this again when it is shown. @param {boolean} isWanted */
export function keepAwake(isWanted) {
  if (!isWanted || document.hidden) {
    lock?.then((held) => held?.release());
    [lock, wasRefused] = [undefined, false];
  } else if (!lock) {
    lock = navigator.wakeLock?.request().catch(() => {
      wasRefused = true;
    });
  }
}

// WebKit grants the first lock only during a touch.
addEventListener("pointerup", () => {
  if (!wasRefused) return;
  keepAwake(false);
  keepAwake(true);
});
