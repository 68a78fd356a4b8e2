// Moves what version 1 of the page kept to where this one keeps it.
import { ask } from "./core.js";
import { addressOf, gamesAt, NEW_MYSTERY, SKETCH } from "./games.js";
import { stateKey } from "./own.js";
import { site } from "./site.js";
import { keysUnder, load, loadList, save } from "./store.js";

const SITTING = "sitting/";

/** `seconds` changed only the sketch timer then. @param {string} address */
function gameOf(address) {
  const isSketch = address.startsWith(`#game=${SKETCH}&`);
  return gamesAt([isSketch ? address : address.replace(/&seconds=\d+/, "")]);
}

/** @param {string} prefix of its keys */
export function migrate(prefix) {
  const keys = keysUnder(prefix);
  for (const list of ["own", "recent", "shelf"].filter((key) => keys.includes(key))) {
    const addresses = loadList(list, prefix).map((old) => gameOf(old).map(addressOf)[0] ?? old);
    save(list, [...new Set([...loadList(list), ...addresses])]);
  }
  save("options", { ...load("options", {}, prefix), ...load("options", {}) });
  const sittings = keys
    .filter((key) => key.startsWith(SITTING))
    .map((key) => ({ key, poweredOn: 0, moved: 0, journal: {}, ...load(key, {}, prefix) }))
    .sort((a, b) => a.poweredOn + a.moved - (b.poweredOn + b.moved));
  for (const { key, poweredOn, journal } of sittings) {
    let [game] = gameOf(key.slice(SITTING.length));
    if (game?.spec === NEW_MYSTERY) game = site.games[1];
    try {
      const { ms, states } = ask("journal_v1.replayed", game, journal);
      // The spinner and its new game were kept apart. Undo leads to the older.
      const older = load(stateKey(game), { states: /** @type {object[]} */ ([]) }).states;
      save(stateKey(game), { at: poweredOn + ms, states: [...older, ...states.slice(-1)] });
    } catch (error) {
      if (game) console.warn("A saved game is damaged, so it starts afresh.", error);
    }
  }
  for (const key of keys) localStorage.removeItem(prefix + key);
}
