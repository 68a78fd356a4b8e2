// The time that games run by, in milliseconds. It goes on through a reload or a sleep, and ignores the
// setting of the phone's clock. Neither of the browser's clocks does both: the calendar's can be set, and the
// page's own may stand still in a sleep. So this is the page's own, tied to the calendar by a stored offset.
import { load, save } from "./store.js";

const MOST_DRIFT_MS = 250;

/** `seen` is a time that has certainly passed. */
const stored = () => ({ offset: 0, seen: 0, ...load("clock", {}) });

let origin = -Infinity; // this time, when the page's own was 0
let offset = stored().offset;
let wasAway = true;

export function now() {
  if (wasAway && (!document.hidden || origin === -Infinity)) comeBack();
  const time = Math.round(origin + performance.now());
  const jump = Date.now() + offset - time;
  // Out of sight, a jump forward may have been a sleep. In sight, or backward, the clock has been set.
  if (jump < -MOST_DRIFT_MS || (jump > MOST_DRIFT_MS && !wasAway)) note(time);
  return time;
}

function comeBack() {
  const clock = stored(); // another tab may have seen the clock being set
  offset = clock.offset;
  origin = Math.max(origin, Math.max(Date.now() + offset, clock.seen) - performance.now());
  wasAway = document.hidden;
}

/** @param {number} time */
function note(time) {
  offset = time - Date.now();
  save("clock", { offset, seen: time });
}

function leave() {
  const time = now();
  if (!wasAway) note(time);
  wasAway = true;
}

addEventListener("pagehide", leave);
document.addEventListener("freeze", leave);
document.addEventListener("visibilitychange", () => document.hidden && leave());
