// The games that a puck holds. It has only their tools and some names, so the titles come from here.
import { ask } from "./core.js";
import { addressOf, gamesAt } from "./games.js";
import { currentOf } from "./own.js";
import { site } from "./site.js";
import { loadList, save } from "./store.js";

/** @typedef {import("./games.js").Game} Game */

/** @param {Game[]} games @param {Game} game */
export const includes = (games, game) => games.some((each) => addressOf(each) === addressOf(game));

/** @param {Game[]} games @param {Game[]} others */
export const without = (games, others) => games.filter((game) => !includes(others, game));

/** The smallest ring from this one up that can play it, or -1. 0 is no ring. @param {Game} game @param {number} leds
 * @returns {number} */
export const ledsNeeded = (game, leds) => ask("shelves.leds_needed", game.spec, leds);

/** A game's earlier tool may fit a ring that is too small for today's. @param {Game} game @param {number} leds */
export function onRing(game, leds) {
  if (!game.was || ledsNeeded(game, leds) === leds) return game;
  return ledsNeeded(asItWas(game), leds) === leds ? asItWas(game) : game;
}

/** @param {Game} game */
function asItWas(game) {
  const { spec, about } = unnamed(game.was ?? game.spec);
  const labels = game.labels.length === ask("shelves.results_of", spec) ? game.labels : [];
  return { ...game, spec, about, labels, was: "" };
}

/** @param {string} spec @returns {Game} */
function unnamed(spec) {
  const [game] = gamesAt([`#${new URLSearchParams({ game: spec })}`]);
  if (game && (!game.name || game.spec === spec)) return { ...game, spec };
  const title = ask("shelves.title_of", spec);
  return { name: "", title, spec, labels: [], about: title };
}

const sent = () => gamesAt(loadList("sent"));

/** Two of one's own wheels may look alike to a puck, so this notes which it was given. @param {Game[]} games */
export function noteSent(games) {
  const others = sent().filter(({ spec }) => games.every((game) => game.spec !== spec));
  save("sent", [...games, ...others].map(addressOf));
}

/** Every place in its menu has at least one, known to the page or not.
 * @param {Record<string, string>} settings a puck's @returns {Game[]} */
export function gamesOn(settings) {
  /** @type {string[]} */
  const specs = ask("shelves.slots", settings.shelf);
  const named = site.games
    .filter((game) => settings.presets.split(",").includes(game.name))
    .map((game) => (!specs.includes(game.spec) && specs.includes(game.was ?? "") ? asItWas(game) : game));
  /** Even if it has been changed since. @param {Game} game */
  const isOwn = (game) => currentOf(game) && [undefined, settings.seconds].includes(game.settings?.seconds);
  const isNamedOnPuck = (/** @type {Game} */ { name, spec }) => name !== spec && /^[ -~]+$/.test(name);
  const isUntitled = (/** @type {Game} */ game) => includes([unnamed(game.spec)], game);
  const given = sent().filter((game) =>
    game.name ? !isNamedOnPuck(game) && !includes(named, game) : isOwn(game) || isUntitled(game),
  );
  return specs.flatMap((spec) => {
    const here = (/** @type {Game[]} */ games) => games.filter((game) => game.spec === spec);
    const known = here([...named, ...given]);
    return known.length ? known : unnamed(spec);
  });
}
