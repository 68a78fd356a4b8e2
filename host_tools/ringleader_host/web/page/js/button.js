// The puck's button, as fingers, the mouse and the space bar move it. Any element with `data-presses` is one.
import { move } from "./sitting.js";

const DOUBLE_TAP_MS = 450;
const HOLD_MS = 2500; // longer than any slow tap, and shorter than the puck's way to its menu

/** @type {number | string | undefined} The pointer or key that has it. */
let holder;
let acts = 0;
let last = { element: /** @type {Element | null} */ (null), at: 0 };

/** The second half of a double tap would undo the first: Start and then Pause. @param {Element} element */
export function isRepeat(element) {
  if (element === last.element && performance.now() - last.at < DOUBLE_TAP_MS) return true;
  last = { element, at: performance.now() };
  return false;
}

/** On the play screen a long press acts without its release. A labelled button still does what it says.
 * @param {number | string} by @param {Element | null} element */
function press(by, element) {
  const isPuck = document.body.dataset.screen === "try";
  if (holder !== undefined || (!isPuck && typeof by === "number" && element && isRepeat(element))) return;
  holder = by;
  move("button", true);
  if (!isPuck) acts = setTimeout(() => end(by, element?.id === "main" ? "tap" : "hold"), HOLD_MS);
}

/** @param {number | string | undefined} by @param {"tap" | "hold" | "slip"} how */
function end(by, how) {
  if (by === undefined || by !== holder) return;
  holder = undefined;
  clearTimeout(acts);
  if (how === "tap") move("button", false);
  else move(how);
}

/** @param {Event} event */
const pressable = ({ target }) => (target instanceof Element ? target.closest("[data-presses]") : null);
/** @param {Event} event */
const isHeard = (event) => pressable(event)?.getAttribute("data-presses") === "true";

addEventListener(
  "pointerdown",
  (event) => !event.button && isHeard(event) && press(event.pointerId, pressable(event)),
);
addEventListener("pointerup", (event) => end(event.pointerId, "tap"));
addEventListener("pointercancel", (event) => end(event.pointerId, "slip"));
addEventListener("blur", () => end(holder, "slip")); // its release would go to another window
addEventListener("contextmenu", (event) => pressable(event) && event.preventDefault());
addEventListener("click", (event) => {
  if (event.detail || !isHeard(event)) return; // without a pointer, it is Enter or a screen reader
  press("click", null);
  end("click", "tap");
});

/** @param {KeyboardEvent} event */
function onKey(event) {
  const isOthers = document.activeElement?.matches("button:not([data-presses]), input, select, textarea");
  const isInSight = [...document.querySelectorAll("#play-screen, #try-screen")].some(
    (each) => each.clientHeight,
  );
  if (event.key !== " " || (holder !== "space" && (isOthers || !isInSight))) return;
  event.preventDefault();
  if (event.type === "keyup") end("space", "tap");
  else if (!event.repeat) press("space", null);
}
addEventListener("keydown", onKey);
addEventListener("keyup", onKey);
