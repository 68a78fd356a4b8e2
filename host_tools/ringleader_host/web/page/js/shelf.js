// Steps 1 to 3 of setting up, as they are shown: the ring, the games to tick, and the menu.

import { byId, html, iconButton, setText } from "./dom.js";
import { titlesOf } from "./draft.js";
import { addressOf, ownGames } from "./games.js";
import { hardware } from "./hardware.js";
import { includes, ledsNeeded, onRing } from "./held.js";
import { caption } from "./library.js";
import { found } from "./search.js";
import { site } from "./site.js";

/**
 * @typedef {import("./games.js").Game} Game
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {import("./draft.js").Place} Place
 * @typedef {(change: () => void, focus?: string) => void} Edit makes a change, and shows it
 */

/** @param {Draft} draft @param {Edit} edit */
export function showShelf(draft, edit) {
  showRing(draft, edit);
  showTicks(draft, edit);
  byId("shelf-search").oninput = () => showTicks(draft, edit);

  const menu = draft.places.filter((place) => !place.isRemoved);
  const rows = draft.places.map((place) =>
    place.isRemoved ? removedRow(place, edit) : row(place, menu, draft, edit),
  );
  byId("order").replaceChildren(...rows);
  setText(byId("place-count"), `${menu.length} of ${site.limits.slots} places`);
  byId("place-count").classList.toggle("wrong", menu.length > site.limits.slots);
}

/** @param {number[]} numbers @param {number} chosen @param {(number: number) => string} words */
const options = (numbers, chosen, words) =>
  numbers.map((number) => html("option", { value: `${number}`, selected: number === chosen }, words(number)));

/** @param {Draft} draft @param {Edit} edit */
function showRing(draft, edit) {
  const [ring, dial] = [byId("ring-size", "select"), byId("dial-size", "select")];
  const { board, leds } = draft;
  const lamps = hardware.sizes.filter((size) => !hardware.rings.includes(size));
  const lamp = board || leds ? -1 : Number(draft.settings.leds);
  /** @param {string} label @param {HTMLElement[]} choices */
  const group = (label, choices) => html("optgroup", { label }, ...choices);
  ring.replaceChildren(
    group(
      "With a ring",
      options(hardware.rings, leds, (size) => `${size} lights`),
    ),
    group(
      "Ready-made, with no wiring",
      hardware.readyMade.map((each) => html("option", { selected: each === board }, each.title)),
    ),
    group(
      "With no ring",
      options(
        [...new Set([...lamps, Math.max(0, lamp)])],
        lamp,
        (size) => `No ring, ${size} light${size === 1 ? "" : "s"}`,
      ),
    ),
  );
  dial.replaceChildren(...options(draft.dials, Number(draft.settings.dial), (highest) => `1 to ${highest}`));
  const readyMade = () => hardware.readyMade.find(({ title }) => title === ring.value);
  ring.onchange = () => edit(() => draft.setBuild(readyMade()?.settings ?? { leds: ring.value }));
  dial.onchange = () => edit(() => Object.assign(draft.settings, { dial: dial.value }));
  const counting = byId("counting", "input");
  Object.assign(counting, { checked: draft.counts, disabled: !leds });
  counting.onchange = () =>
    edit(() => Object.assign(draft.settings, { counting: counting.checked ? "on" : "off" }));
}

/** @param {Draft} draft @param {Edit} edit */
function showTicks(draft, edit) {
  const offered = found(
    [...ownGames(), ...site.games, ...site.settingSlots],
    byId("shelf-search", "input").value,
  );
  const none = html("p", {}, "No game matches. ", html("a", { href: "#make" }, "Make your own"));
  byId("ticks").replaceChildren(
    ...(offered.length ? offered.map((game) => tick(game, draft, edit)) : [none]),
  );
}

/** @param {Game} offered @param {Draft} draft @param {Edit} edit */
function tick(offered, draft, edit) {
  const listed = draft.games.find((each) => includes([each], offered));
  const { leds } = draft;
  const game = listed ?? onRing(offered, leds);
  const needed = ledsNeeded(game, leds);
  const onchange = () => edit(() => (listed ? draft.remove(game) : draft.add(game)));
  const box = html("input", { type: "checkbox", id: `tick${addressOf(game)}`, checked: !!listed, onchange });
  return html(
    "label",
    {},
    box,
    caption(needed > leds ? { ...game, about: leds ? `Needs ${needed} lights` : "Needs a ring" } : game),
  );
}

/** Its number is chosen from a list: arrows would leave another game's arrow under the finger.
 * @param {Place} place @param {Place[]} menu @param {Draft} draft @param {Edit} edit */
function row(place, menu, draft, edit) {
  const name = titlesOf(place.games);
  const number = html(
    "select",
    { id: `place-${place.spec}`, ariaLabel: `Place of ${name}` },
    ...options([...menu.keys()], menu.indexOf(place), (at) => `${at + 1}`),
  );
  number.onchange = () => edit(() => draft.move(place, menu[number.selectedIndex]));
  const remove = iconButton("close", `Remove ${name}`, () =>
    edit(() => setRemoved(place, true), `back-${place.spec}`),
  );
  return html("li", {}, number, html("b", { dir: "auto", title: name }, name), remove);
}

/** Put back is beside where Remove was, so a double tap only removes. @param {Place} place @param {Edit} edit */
function removedRow(place, edit) {
  const name = titlesOf(place.games);
  const onclick = () => edit(() => setRemoved(place, false), `place-${place.spec}`);
  const back = html(
    "button",
    { id: `back-${place.spec}`, ariaLabel: `Put back ${name}`, onclick },
    "Put back",
  );
  return html("li", { className: "removed" }, html("s", { dir: "auto" }, name), back);
}

/** @param {Place} place @param {boolean} isRemoved */
const setRemoved = (place, isRemoved) => Object.assign(place, { isRemoved });
