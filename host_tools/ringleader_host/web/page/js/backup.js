// One's own games in a file, since a browser may erase what it keeps. docs/formats.md describes the format.
import { Refusal, saveFile } from "./dom.js";
import { addressOf, gamesAt, ownGames } from "./games.js";
import { isKept, keep, stateKey } from "./own.js";
import { site } from "./site.js";
import { load, save } from "./store.js";

const [FORMAT, VERSION] = ["Ringleader games", 1];
const MOST_MEGABYTES = 5; // as much as a browser keeps

/** @param {number} count */
const counted = (count) => `${count} game${count === 1 ? "" : "s"}`;

/** @returns {string} what happened */
export function saveGames() {
  const games = [...ownGames(), ...site.games]
    .map((game) => ({ game, state: load(stateKey(game), null) }))
    .flatMap(({ game, state }) => (state || !game.name ? { address: addressOf(game), state } : []));
  if (!games.length) throw new Refusal("You have no games to save yet.");
  saveFile(JSON.stringify({ format: FORMAT, version: VERSION, games }, null, 1), "ringleader-games.json");
  return `ringleader-games.json, with ${counted(games.length)}, is in your downloads.`;
}

/** Adds to those that are here, and changes none that has been played. @param {File} file @returns {Promise<string>} */
export async function loadGames(file) {
  const entries = await entriesIn(file);
  let [added, known] = [0, 0];
  for (const entry of entries.toReversed()) {
    const [game] = gamesAt([`${entry?.address}`]);
    if (!game) continue;
    known++;
    if (isKept(game) && (load(stateKey(game), null) || !entry.state)) continue;
    added++;
    keep(game);
    save(stateKey(game), entry.state ?? null);
  }
  const had = known > added ? ` Kept yours for the other ${known - added}.` : "";
  const damaged = known < entries.length ? ` ${counted(entries.length - known)} in it can’t be read.` : "";
  return `Added ${counted(added)}.${had}${damaged}`;
}

/** @param {File} file @returns {Promise<{address: unknown, state: unknown}[]>} */
async function entriesIn(file) {
  const wrong = "That file has no games in it. Choose one that this page saved.";
  if (file.size > MOST_MEGABYTES * 1e6)
    throw new Refusal(`That file is over ${MOST_MEGABYTES} MB, so it is no file of games.`);
  const saved = await new Response(file).json().catch(() => null);
  if (saved?.format !== FORMAT || !Array.isArray(saved.games)) throw new Refusal(wrong);
  if (saved.version > VERSION)
    throw new Refusal("A newer Ringleader saved that file. Reload the page, and try again.");
  return saved.games;
}
