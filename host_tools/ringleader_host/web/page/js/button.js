// The puck's button, as fingers, the mouse and the space bar move it. Any element with `data-presses` is one.
import { move } from "./sitting.js";

/** @type {number | string | undefined} The pointer or key that has it. */
let holder;
let longestMs = Infinity;
let letsGo = 0;

/** A press that lasts this long acts without waiting for its release. @param {number} ms */
export function limitPresses(ms) {
  longestMs = ms;
}

/** @param {number | string} by */
function press(by) {
  if (holder !== undefined) return;
  holder = by;
  move("button", true);
  if (longestMs < Infinity) letsGo = setTimeout(() => end(by, true), longestMs);
}

/** @param {number | string | undefined} by @param {boolean} counts */
function end(by, counts) {
  if (by === undefined || by !== holder) return;
  holder = undefined;
  clearTimeout(letsGo);
  if (counts) move("button", false);
  else move("slip");
}

/** @param {Event} event */
const isOnButton = ({ target }) =>
  target instanceof Element && target.closest("[data-presses]")?.getAttribute("data-presses") === "true";

addEventListener("pointerdown", (event) => !event.button && isOnButton(event) && press(event.pointerId));
addEventListener("pointerup", (event) => end(event.pointerId, true));
addEventListener("pointercancel", (event) => end(event.pointerId, false));
addEventListener("blur", () => end(holder, false)); // its release would go to another window
addEventListener("contextmenu", (event) => {
  if (event.target instanceof Element && event.target.closest("[data-presses]")) event.preventDefault();
});
addEventListener("click", (event) => {
  if (event.detail || !isOnButton(event)) return; // without a pointer, it is Enter or a screen reader
  press("click");
  end("click", true);
});

/** @param {KeyboardEvent} event */
function onKey(event) {
  const isOthers = document.activeElement?.matches("button:not([data-presses]), input, select, textarea");
  const isInSight = [...document.querySelectorAll("#play-screen, #try-screen")].some(
    (each) => each.clientHeight,
  );
  if (event.key !== " " || (holder !== "space" && (isOthers || !isInSight))) return;
  event.preventDefault();
  if (event.type === "keyup") end("space", true);
  else if (!event.repeat) press("space");
}
addEventListener("keydown", onKey);
addEventListener("keyup", onKey);
