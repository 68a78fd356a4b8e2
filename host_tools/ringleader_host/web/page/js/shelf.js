// Ticking and ordering the games for a puck's menu.
import { ask } from "./core.js";
import { byId, html, iconButton, setText } from "./dom.js";
import { addressOf, found, gamesAt, ownGames } from "./games.js";
import { caption } from "./library.js";
import { site } from "./site.js";
import { load, save } from "./store.js";

/** @typedef {import("./games.js").Game} Game */

const search = byId("shelf-search", "input");

/** @param {Record<string, string>} settings a puck's @returns {Game[]} */
export function gamesOn(settings) {
  const named = site.games.filter((game) => settings.presets.split(",").includes(game.name));
  return ask("shelves.slots", settings.shelf).flatMap((/** @type {string} */ spec) => {
    const sharing = named.filter((game) => game.spec === spec || game.was === spec);
    const own = ownGames().filter((game) => game.spec === spec && !game.settings?.seconds);
    return sharing.length ? sharing : own.length ? own[0] : gamesAt([`#game=${spec}`]);
  });
}

export function chosen() {
  const addresses = load("shelf", /** @type {string[] | null} */ (null));
  return addresses ? gamesAt(addresses) : gamesOn({ shelf: "classic", presets: "" });
}

/** Games with the same tool share a slot. */
function slots(games = chosen()) {
  return [...new Set(games.map((game) => game.spec))].map((spec) =>
    games.filter((game) => game.spec === spec),
  );
}

/** @param {Game[]} slot */
const nameOf = (slot) => slot.map((game) => game.title).join(", ");

export const menuOf = (games = chosen()) => slots(games).map(nameOf);

/** Throws a Refusal if they won't do. @param {Record<string, string>} old the puck's settings, if known
 * @returns {Record<string, string>} */
export const changesFor = (old = {}) => ask("shelves.shelf_changes", chosen(), old);

/** @param {Game[]} games */
export function choose(games) {
  save("shelf", games.map(addressOf));
  const focused = document.activeElement?.id;
  showShelf();
  if (focused) document.getElementById(focused)?.focus();
}

export function showShelf() {
  const [games, order] = [chosen(), slots()];
  const all = [...ownGames(), ...games, ...site.games, ...site.settingSlots];
  const listed = new Set([...site.games, ...site.settingSlots]);
  const others = new Map(all.filter((game) => !listed.has(game)).map((game) => [addressOf(game), game]));
  const offered = found([...others.values(), ...listed], search.value);
  byId("ticks").replaceChildren(...offered.map((game) => tick(game, games)));
  byId("order").replaceChildren(...order.map((_, place) => slotRow(order, place)));
  const over = order.length - site.limits.slots;
  const count = `${order.length} of ${site.limits.slots} slots`;
  setText(byId("slot-count"), over > 0 ? `${count}: leave ${over} out` : count);
  byId("slot-count").classList.toggle("wrong", over > 0);
}

/** @param {Game} game @param {Game[]} games */
function tick(game, games) {
  const others = games.filter((each) => addressOf(each) !== addressOf(game));
  const checked = others.length < games.length;
  // A new game goes before the settings at the menu's end.
  const place = others.findLastIndex((each) => !site.settingSlots.includes(each)) + 1;
  const added = others.toSpliced(site.settingSlots.includes(game) ? others.length : place, 0, game);
  const onchange = () => choose(checked ? others : added);
  const box = html("input", { type: "checkbox", id: `tick${addressOf(game)}`, checked, onchange });
  return html("label", {}, box, caption(game));
}

/** @param {Game[][]} order @param {number} place */
function slotRow(order, place) {
  const [slot, others] = [order[place], order.toSpliced(place, 1)];
  /** @param {string} way @param {number} to */
  const mover = (way, to) =>
    Object.assign(
      iconButton(way, `Move ${nameOf(slot)} ${way}`, () => choose(others.toSpliced(to, 0, slot).flat())),
      { id: `${way}-${slot[0].spec}`, disabled: !(to in order) },
    );
  const remove = iconButton("close", `Remove ${nameOf(slot)}`, () => choose(others.flat()));
  return html(
    "li",
    {},
    html("b", { dir: "auto" }, nameOf(slot)),
    mover("up", place - 1),
    mover("down", place + 1),
    remove,
  );
}

search.oninput = showShelf;
