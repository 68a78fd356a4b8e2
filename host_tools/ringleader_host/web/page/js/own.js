// One's own games and the last played: keeping, changing and removing them.
import { ask } from "./core.js";
import { addressOf, gamesAt, ownGames } from "./games.js";
import { site } from "./site.js";
import { load, loadList, save } from "./store.js";

/** @typedef {import("./games.js").Game} Game */

const [RECENT, VERSIONS] = [6, 10];
const LISTS = ["own", "recent", "shelf"]; // wherever an address is kept

/** @param {Game} game */
export const stateKey = (game) => `game/${addressOf(game)}`;

/** Of what has been typed into its form, or into that of a new game. @param {Game} [game] */
export const draftKey = (game) => (game ? `draft/${addressOf(game)}` : "draft");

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

/** Where a game's earlier versions are kept, the latest first. @param {Game} game */
const wasKey = (game) => `was/${addressOf(game)}`;

/** Those that Undo can still go back to have their `state`. @param {Game} game */
const versionsOf = (game) => load(wasKey(game), /** @type {{address: string, state?: object}[]} */ ([]));

/** Itself, or what it has been changed into, or nothing if it is removed. @param {Game} game */
export function currentOf(game) {
  if (isKept(game)) return game;
  return ownGames().find((own) => versionsOf(own).some(({ address }) => address === addressOf(game)));
}

/** With its state, and from every list. @param {Game} game @returns {() => void} what brings it back */
export function remove(game) {
  const address = addressOf(game);
  const places = LISTS.map((list) => loadList(list).indexOf(address));
  const putBack = noting([stateKey(game), wasKey(game), draftKey(game)]);
  swap(address, []);
  forget(game);
  return () => {
    LISTS.forEach((list, n) => {
      if (places[n] >= 0) save(list, [...new Set(loadList(list).toSpliced(places[n], 0, address))]);
    });
    putBack();
  };
}

/** A listed game stays as it is, beside the changed copy. @param {Game} old @param {Game} changed a new one */
export function replace(old, changed) {
  const state = load(stateKey(old), /** @type {Partial<import("./sitting.js").Stored>} */ ({}));
  const states = state.states ? ask("editing.carried", state.states, old, changed) : [];
  save(stateKey(changed), states.length ? { at: state.at, states } : null);
  save(wasKey(changed), [{ address: addressOf(old), state }, ...versionsOf(old)].slice(0, VERSIONS));
  if (old.name) return keep(changed);
  swap(addressOf(old), [addressOf(changed)]);
  forget(old);
}

/** @param {Game} game */
export const canTakeBackChange = (game) => !!versionsOf(game)[0]?.state;

/** Once more moves have followed than Undo can take back. @param {Game} game */
export function settleChanges(game) {
  if (canTakeBackChange(game))
    save(
      wasKey(game),
      versionsOf(game).map(({ address }) => ({ address })),
    );
}

/** @param {Game} changed */
export function takeBackChange(changed) {
  const [{ address, state }, ...earlier] = versionsOf(changed);
  const [old = lastGame()] = gamesAt([address]);
  const redo = noting([...LISTS, stateKey(old), wasKey(old), stateKey(changed), wasKey(changed)]);
  if (!isKept(old)) {
    save(stateKey(old), state);
    save(wasKey(old), earlier);
  }
  swap(addressOf(changed), old.name ? [] : [address]);
  forget(changed);
  return { old, redo };
}

/** @param {Game} game */
function forget(game) {
  save(stateKey(game), null);
  save(wasKey(game), null);
  save(draftKey(game), null);
}

/** @param {string[]} keys @returns {() => void} what stores them again as they are now */
function noting(keys) {
  const values = keys.map((key) => load(key, null));
  return () => {
    for (const [n, key] of keys.entries()) save(key, values[n]);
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
