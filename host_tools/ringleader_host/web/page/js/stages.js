// What stands beside each tool's result: a ring of time, players' clocks, a wheel, dice or names.
import { byId, html, setText, svg } from "./dom.js";
import { arc, letterWedges } from "./lettering.js";
import { site } from "./site.js";
import { move } from "./sitting.js";

/**
 * @typedef {{name: string, colour: string, text: string, note: string, mood: string, presses: boolean}} Tile
 * @typedef {{text: string, colour: string, edges: number[]}} Wedge
 * @typedef {{text: string, called: boolean, away: boolean}} Name
 *
 * @typedef {object} Screen See wasm/screens/.
 * @property {"ring" | "tiles" | "wheel" | "dice" | "picker"} stage
 * @property {string[]} parts each die, or the letter that was spun
 * @property {boolean} isNew nothing would be lost by starting over
 * @property {boolean} canUndo
 * @property {boolean} undosAreFull so the next move forgets the oldest
 * @property {string} [idle] the button's label while it has no job, if not the last one
 * @property {number} [landsIn] ms, while a result is on its way
 * @property {{label: string, action: string}} [second] the other control
 * @property {{value: number, label: string, note: string}[]} [choices] in place of both controls
 * @property {string} [mood] of a ring
 * @property {[from: number, length: number]} [arc] in turns
 * @property {Tile[]} [tiles]
 * @property {Wedge[]} [wedges]
 * @property {number | null} [pointer] in degrees
 * @property {string[]} [players] each one's colour
 * @property {Name[]} [names]
 *
 * @typedef {import("./sitting.js").View & Screen} View
 */

const picture = byId("picture");
/** @type {WeakMap<Element, string>} What each was last built from. */
const built = new WeakMap();

/** Leaves it alone if it can, so that it keeps a finger, the focus and its place.
 * @param {Element} parent @param {unknown} from @param {() => Node[]} build */
function keepBuilt(parent, from, build) {
  if (built.get(parent) !== JSON.stringify(from)) parent.replaceChildren(...build());
  built.set(parent, JSON.stringify(from));
}

/** @param {View} view @param {boolean} isFirst of this game */
export function showStage(view, isFirst) {
  if (isFirst) built.delete(picture);
  byId("stage").dataset.mood = view.mood ?? "ready";
  byId("readout").style.setProperty("--count", `${view.parts.length}`);
  keepBuilt(byId("parts"), view.parts, () => view.parts.map((text) => html("li", { dir: "auto" }, text)));
  byId("players").hidden = !view.players;
  keepBuilt(byId("players"), view.players, () =>
    (view.players ?? []).map((colour, seat) =>
      coloured(html("li", {}, `${seat + 1} ${colour}`), colour.toLowerCase()),
    ),
  );
  ({ ring, tiles, wheel, picker, dice: () => keepBuilt(picture, "dice", () => []) })[view.stage](view);
}

/** @param {HTMLElement} element @param {string} colour */
function coloured(element, colour) {
  element.style.setProperty("--colour", site.colours[colour]);
  return element;
}

/** @param {Node[]} parts */
const round = (...parts) => svg("svg", { viewBox: "-50 -50 100 100", "aria-hidden": "true" }, ...parts);

/** @param {View} view */
function ring({ arc: [from, length] = [0, 1] }) {
  keepBuilt(picture, "ring", () => [
    round(...["track", "time"].map((name) => svg("circle", { class: name, r: 47, pathLength: 1 }))),
  ]);
  const time = /** @type {SVGElement} */ (picture.querySelector(".time"));
  time.style.strokeDasharray = length < 1 ? `${length} 1` : "none";
  time.style.rotate = `${from - 0.25}turn`;
}

/** @param {View} view */
function tiles({ tiles = [] }) {
  const line = (/** @type {"span" | "b" | "small"} */ tag) => [html(tag, {}), " "];
  keepBuilt(picture, tiles.length, () =>
    tiles.map(({ colour }) =>
      coloured(
        html(
          "button",
          { type: "button", className: "tile" },
          ...line("span"),
          ...line("b"),
          ...line("small"),
        ),
        colour,
      ),
    ),
  );
  tiles.forEach(({ name, text, note, mood, presses }, seat) => {
    const tile = /** @type {HTMLElement} */ (picture.children[seat]);
    for (const [row, words] of [name, text, note].entries())
      setText(/** @type {HTMLElement} */ (tile.children[row]), words);
    Object.assign(tile.dataset, { mood, presses });
    tile.style.setProperty("--letters", `${Math.max(text.length, 5)}`); // so that 9:59 is no larger than 10:00
  });
}

const LABEL_RADII = [16, 48];
const LARGEST = { figure: 14, words: 7 };

/** @param {View} view */
function wheel({ wedges = [], pointer = null, landsIn }) {
  keepBuilt(picture, wedges, () => [drawWheel(wedges)]);
  const hand = /** @type {SVGElement} */ (picture.querySelector(".pointer"));
  const [from, to] = [Number.parseFloat(hand.style.rotate) || 0, pointer ?? 0];
  hand.style.rotate = `${to}deg`;
  if (!landsIn) for (const turn of hand.getAnimations()) turn.cancel();
  else if (!hand.getAnimations().length && !matchMedia("(prefers-reduced-motion)").matches) {
    const rotate = [`${from - (from > to ? 720 : 360)}deg`, `${to}deg`];
    hand.animate({ rotate }, { duration: landsIn, easing: "cubic-bezier(0.25, 0.45, 0.5, 0.93)" });
  }
  picture.querySelectorAll(".wedge").forEach((wedge, place) => {
    const [start, end] = wedges[place].edges;
    wedge.classList.toggle("passed", !landsIn && pointer !== null && !(start <= pointer && pointer < end));
  });
}

/** @param {Wedge[]} wedges */
function drawWheel(wedges) {
  const labels = letterWedges(wedges, LABEL_RADII, LARGEST, site.colours.ink);
  const parts = wedges.map(({ colour, edges: [start, end] }, n) =>
    svg(
      "g",
      { class: "wedge" },
      svg("path", { d: `M0 0L${arc(49, start, end)}Z`, fill: site.colours[`pale ${colour || "white"}`] }),
      labels[n],
    ),
  );
  const hand = svg("path", { class: "pointer", d: "M0-16 5.2-4A6.6 6.6 0 1 1-5.2-4Z" });
  return round(...parts, hand);
}

/** @param {View} view */
function picker({ names = [] }) {
  /** @param {Name} name @param {number} card */
  const chip = ({ text }, card) =>
    html("button", { type: "button", dir: "auto", onclick: () => move("leave_out", card) }, text);
  keepBuilt(picture, names.length, () => [html("div", { className: "names" }, ...names.map(chip))]);
  picture.querySelectorAll("button").forEach((button, card) => {
    const { text, called, away } = names[card];
    button.className = away ? "away" : called ? "called" : "";
    button.ariaLabel = text + (away ? ", left out" : called ? ", called" : "");
  });
}
