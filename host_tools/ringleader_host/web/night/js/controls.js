// Turns clicks, keys, typing and files into the moves that the screen offers in its `data-` attributes.
import { notify } from "../../page/js/dom.js";
import { isUnheard, send } from "./link.js";

const DOUBLE_MS = 500; // as desktops have it
const WOBBLE = 24; // how far a child's hand moves between two taps
const LONGEST_TEXT = 1e6; // far more cards than a deck may have, and within the limit of a message
const FIELDS = "input, textarea, select";

/** @type {{at: number, x: number, y: number, move: string} | undefined} */
let lastClick;
/** @type {string | undefined} The move of the puck's button, while it is down. */
let pressing;

/** @param {string} selector @returns {HTMLElement[]} those that an open dialog doesn't cover */
const usable = (selector) =>
  /** @type {HTMLElement[]} */ ([
    ...(document.querySelector("dialog") ?? document).querySelectorAll(selector),
  ]).filter((each) => each.offsetParent && !each.matches(":disabled"));

/** @param {Event} event @param {string} selector */
const around = ({ target }, selector) =>
  /** @type {HTMLElement | null} */ (target instanceof Element ? target.closest(selector) : null);

/** So that Enter does the usual thing, once whatever had the focus has gone. */
export function focusUsual() {
  if (document.activeElement?.matches("body, main, dialog"))
    usable("main input:not([readonly]), .primary, .usual")[0]?.focus({ preventScroll: true });
}

// The second half of a double click, or of Enter struck twice, mustn't act on the screen that follows.
addEventListener("click", (event) => {
  const button = around(event, "[data-move]");
  if (!button) return;
  const [last, move] = [lastClick, button.dataset.move ?? ""];
  const [at, x, y] = [event.timeStamp, event.detail && event.clientX, event.detail && event.clientY];
  const isSecond = last && at - last.at < DOUBLE_MS && Math.hypot(x - last.x, y - last.y) < WOBBLE;
  if (isSecond && !(move === last.move && "repeats" in button.dataset)) return;
  lastClick = { at, x, y, move };
  send(move);
  if (event.detail) button.blur(); // Enter is still for the usual next step
});

addEventListener("submit", (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  send(
    form.dataset.sends ?? "",
    /** @type {HTMLInputElement} */ (form.elements[0]).value.slice(0, LONGEST_TEXT),
  );
});

addEventListener("input", (event) => {
  const move = around(event, "[data-typing]")?.dataset.typing;
  if (move && !isUnheard(move)) send(move);
});

addEventListener("change", (event) => {
  const field = /** @type {HTMLInputElement} */ (event.target);
  if (field.dataset.sends) send(field.dataset.sends, field.value.slice(0, LONGEST_TEXT));
  if (field.files?.length) sendFile(field.files[0]);
  if (field.files) field.value = ""; // so that it can be chosen again once it is mended
});

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  sendFile(event.dataTransfer.files[0]);
});

/** @param {File} file */
function sendFile(file) {
  const { drops, most } =
    /** @type {HTMLElement | null} */ (document.querySelector("[data-drops]"))?.dataset ?? {};
  const reader = new FileReader();
  reader.onload = () => send(drops ?? "", `${file.name}\n${`${reader.result}`.split("base64,")[1] ?? ""}`);
  reader.onerror = () => notify(`${file.name} can’t be read. Choose a file, not a folder.`);
  if (!drops) notify("To use your own phrases, drop their file on the set-up of a sketch game.");
  else if (file.size > Number(most))
    notify(`${file.name} is over ${Number(most) / 1e6} MB. Choose a shorter list.`);
  else reader.readAsDataURL(file);
}

/** @param {HTMLElement | null | undefined} puck */
function press(puck) {
  if (!puck || pressing) return;
  pressing = puck.dataset.presses ?? "";
  puck.querySelector("button")?.classList.add("down");
  send(pressing, "down");
}

function release() {
  if (pressing) send(pressing, "up");
  document.querySelector("#button")?.classList.remove("down");
  pressing = undefined;
}

addEventListener("pointerdown", (event) => event.button || press(around(event, "[data-presses]")));
for (const kind of ["pointerup", "pointercancel", "blur"]) addEventListener(kind, release);
addEventListener("keyup", ({ key }) => [" ", "Enter"].includes(key) && release());

addEventListener("keydown", (event) => {
  const { key } = event;
  const [dialog, field] = [document.querySelector("dialog"), around(event, FIELDS)];
  if (key !== "Enter" && key !== " ") lastClick = undefined;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  const [puck] = usable("[data-presses]");
  const [shortcut] = usable(`[data-key="${CSS.escape(key)}" i]`);
  if (key === "Escape" && dialog) {
    field?.blur(); // which sends what has been typed
    send(dialog.dataset.closes ?? "");
  } else if (key === "Enter" && field?.matches("input[data-sends]")) {
    const stops = usable("input[data-sends], main .primary");
    stops[stops.indexOf(field) + 1]?.focus();
  } else if (field && key !== "F1") return;
  else if (puck && (key === " " || (key === "Enter" && around(event, "#button")))) press(puck);
  else if (event.repeat && (shortcut || key === "Enter")) event.preventDefault();
  else if (shortcut) send(shortcut.dataset.move ?? "");
  else if (key.startsWith("Page") && usable(".log")[0]) {
    (dialog?.querySelector(".scrolls") ?? usable(".log")[0]).scrollBy(0, key === "PageUp" ? -200 : 200);
  } else if (key.startsWith("Arrow") && !around(event, ".scrolls:focus, .log")) {
    const stops = usable("main button, dialog button");
    const from = stops.indexOf(/** @type {HTMLElement} */ (document.activeElement));
    stops.at(/Left|Up/.test(key) ? Math.max(from, 0) - 1 : (from + 1) % stops.length)?.focus();
  } else return;
  event.preventDefault();
});
