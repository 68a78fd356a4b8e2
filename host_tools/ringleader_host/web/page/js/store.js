// What this browser keeps, as JSON under these keys. An address is a link without its check.
//
//   own, recent, shelf     lists of addresses
//   game/ADDRESS, trial    `states`: the last is that of the time `at`, and the others are for Undo. Each is
//                          the tool's value, a seed, the random bytes drawn, and a screen's own notes
//   was/ADDRESS            the last 10 versions, each an `address` and, while Undo can reach it, its `state`
//   draft, draft/ADDRESS   what has been typed into the form
//   clock                  the `offset` of the games' time from Unix milliseconds, and a time that was `seen`
//   options                `sound` and `speak`, true or false
//   puck                   the settings of the puck that is being set up
//   last-save, choices     what Undo would send back to that puck; the `board` and the `build` as chosen
//   sent                   the games last given to a puck, which can't tell two wheels of three apart
import { notify } from "./dom.js";

const PREFIX = "ringleader/2/";
/** @type {Map<string, unknown>} What the browser refused, which lasts until the page is closed. */
const unsaved = new Map();

/** @param {unknown} value */
const shapeOf = (value) => Object.prototype.toString.call(value);

/** What is damaged, or of another shape than a `fallback` that isn't null, counts as missing.
 * @template T @param {string} key @param {T} fallback @returns {T} */
export function load(key, fallback, prefix = PREFIX) {
  try {
    const value = unsaved.has(key)
      ? unsaved.get(key)
      : JSON.parse(localStorage.getItem(prefix + key) ?? "null");
    return fallback === null || shapeOf(value) === shapeOf(fallback) ? value : fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} key @returns {string[]} */
export const loadList = (key, prefix = PREFIX) =>
  load(key, /** @type {unknown[]} */ ([]), prefix).filter((each) => typeof each === "string");

/** @param {string} key @param {unknown} value null removes it */
export function save(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    if (!unsaved.size) notify("This browser keeps nothing for the page, so a reload starts afresh.");
    unsaved.set(key, value);
  }
}

/** @param {string} prefix @returns {string[]} without it */
export function keysUnder(prefix) {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(prefix) ? key.slice(prefix.length) : [],
    );
  } catch {
    return []; // storage is forbidden
  }
}

/** @param {(key: string) => void} onChange called for what another tab has saved */
export function watchStore(onChange) {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && onChange(key.slice(PREFIX.length)));
}
