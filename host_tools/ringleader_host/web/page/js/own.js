// One's own games and the last played: keeping, changing and removing them.
import { ask } from "./core.js";
import { addressOf, gamesAt } from "./games.js";
import { site } from "./site.js";
import { load, loadList, save } from "./store.js";

/** @typedef {import("./games.js").Game} Game */

const RECENT = 6;
const LISTS = ["own", "recent", "shelf"]; // wherever an address is kept

/** @param {Game} game */
export const stateKey = (game) => `game/${addressOf(game)}`;

export const recentGames = () => gamesAt(loadList("recent"));

/** The game that was played last, or else the first. */
export const lastGame = () => gamesAt(loadList("recent").slice(0, 1))[0] ?? site.games[0];

/** @param {Game} game */
export const isKept = (game) => !!game.name || loadList("own").includes(addressOf(game));

/** @param {Game} game */
export function keep(game) {
  if (!isKept(game)) save("own", [addressOf(game), ...loadList("own")]);
}

/** @param {Game} game */
export function remember(game) {
  keep(game);
  save("recent", [...new Set([addressOf(game), ...loadList("recent")])].slice(0, RECENT));
}

/** With its state, and from every list. @param {Game} game @returns {() => void} what brings it back */
export function remove(game) {
  const [address, state] = [addressOf(game), load(stateKey(game), null)];
  const places = LISTS.map((list) => loadList(list).indexOf(address));
  swap(address, []);
  save(stateKey(game), null);
  return () => {
    LISTS.forEach((list, n) => {
      if (places[n] >= 0) save(list, [...new Set(loadList(list).toSpliced(places[n], 0, address))]);
    });
    save(stateKey(game), state);
  };
}

/** A listed game stays as it is, beside the changed copy.
 * @param {Game} old @param {Game} changed @returns {() => void} what undoes it */
export function replace(old, changed) {
  const keys = [...LISTS, stateKey(old), stateKey(changed)];
  const before = keys.map((key) => load(key, null));
  const { at, states } = load(stateKey(old), /** @type {Partial<import("./sitting.js").Stored>} */ ({}));
  const carried = states ? ask("editing.carried", states, old, changed) : [];
  if (carried.length && !load(stateKey(changed), null)) save(stateKey(changed), { at, states: carried });
  if (!old.name) {
    swap(addressOf(old), [addressOf(changed)]);
    save(stateKey(old), null);
  }
  return () => {
    for (const [n, key] of keys.entries()) save(key, before[n]);
  };
}

/** @param {string} address @param {string[]} others to stand in its place */
function swap(address, others) {
  for (const list of LISTS) {
    const all = loadList(list);
    if (all.includes(address))
      save(list, [...new Set(all.flatMap((each) => (each === address ? others : each)))]);
  }
}
