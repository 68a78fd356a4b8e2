// The puck that is being set up: its ring, and its menu as it is to be.
import { ask } from "./core.js";
import { Refusal } from "./dom.js";
import { addressOf, gamesAt } from "./games.js";
import { hardware } from "./hardware.js";
import { gamesOn, includes, onRing, without } from "./held.js";
import { site } from "./site.js";
import { load, save } from "./store.js";

/**
 * @typedef {import("./games.js").Game} Game
 * @typedef {Record<string, string>} Settings
 * @typedef {{spec: string, games: Game[], isRemoved: boolean}} Place Games with the same tool share one.
 */

// What a trial and a new board take from a puck.
const PLAYED_BY = ["leds", "shape", "counting", "dial", "seconds", "duel_tie"];
/** @type {Settings} */
const NEW_PUCK = ask("shelves.defaults", [...PLAYED_BY, "shelf", "presets", "game", "slot", "power"]);

/** @param {Game[]} games */
export const titlesOf = (games) => games.map((game) => game.title).join(", ");

/** @param {Game[]} games @returns {Place[]} */
export const placesOf = (games) =>
  [...new Set(games.map((game) => game.spec))].map((spec) => ({
    spec,
    games: games.filter((game) => game.spec === spec),
    isRemoved: false,
  }));

export class Draft {
  /** @type {Place[]} A removed one stays on show, so that nothing moves and it can be put back. */
  places = [];

  /** As this browser last kept it. */
  constructor() {
    /** @type {Settings} Those of the puck that the list began from, and the ring and dial as chosen. */
    this.settings = { ...NEW_PUCK, ...load("puck", {}) };
    if (!hardware.sizes.includes(Number(this.settings.leds))) this.settings = { ...NEW_PUCK };
    this.held = gamesOn(this.settings);
    const addresses = load("shelf", /** @type {string[] | null} */ (null));
    this.places = placesOf(Array.isArray(addresses) ? this.#gamesAt(addresses) : this.held);
  }

  /** @returns {number} on its ring, or 0 if it has none */
  get leds() {
    return ask("shelves.ring_of", this.settings);
  }

  /** Whether it tells results in beeps. */
  get counts() {
    return !this.leds || this.settings.counting === "on";
  }

  /** The ready-made board that it is, if any. */
  get board() {
    return hardware.readyMade.find(({ settings }) =>
      Object.entries(settings).every(([key, value]) => this.settings[key] === value),
    );
  }

  get games() {
    return this.places.flatMap((place) => (place.isRemoved ? [] : place.games));
  }

  /** What a puck holds comes first: it may be older than the page's, or unknown. @param {string[]} addresses */
  #gamesAt(addresses) {
    return addresses.flatMap(
      (address) =>
        this.held.find((game) => addressOf(game) === address) ??
        gamesAt([address]).map((game) => onRing(game, this.leds)),
    );
  }

  keep() {
    save("puck", this.settings);
    save("shelf", this.games.map(addressOf));
  }

  /** @param {Settings} settings a ready-made board's, or only how many lights */
  setBuild(settings = { leds: NEW_PUCK.leds }) {
    Object.assign(this.settings, { shape: NEW_PUCK.shape, power: NEW_PUCK.power }, settings);
    this.settings.dial = `${Math.min(Number(this.settings.dial), ...this.dials.slice(-1))}`;
    this.#list(this.#gamesAt(this.games.map(addressOf)));
  }

  /** A duel takes two of a ring's lights for each number. */
  get dials() {
    const { leds } = this;
    return hardware.dials.filter((highest) => !leds || 2 * highest <= leds);
  }

  /** The list becomes this puck's, and keeps the games that were ticked for it. Any other change carries
   * over only if it was made to the very same menu. @param {Settings} settings */
  startFrom(settings) {
    const [before, heldBefore] = [this.games, this.held];
    this.rebase(settings);
    const isSameMenu = `${this.held.map(addressOf)}` === `${heldBefore.map(addressOf)}`;
    this.places = placesOf(this.held);
    if (isSameMenu) this.#list(this.#gamesAt(before.map(addressOf)));
    else for (const game of without(without(before, heldBefore), this.held)) this.add(game);
  }

  /** The list becomes exactly this puck's. @param {Settings} settings @param {Game[]} held */
  returnTo(settings, held) {
    this.rebase(settings, held);
    this.#list(this.held);
  }

  /** Leaves the list as it is. @param {Settings} settings */
  rebase(settings, held = gamesOn(settings)) {
    this.settings = { ...settings };
    this.held = held;
  }

  /** Places that this empties stay where they were, as removed ones. @param {Game[]} games */
  #list(games) {
    const places = placesOf(games);
    this.places.forEach((old, at) => {
      const isGone = places.every(({ spec }) => spec !== old.spec) && without(old.games, games).length;
      if (isGone) places.splice(at, 0, { ...old, isRemoved: true });
    });
    this.places = places;
  }

  /** @param {Game} ticked */
  add(ticked) {
    const [game] = this.#gamesAt([addressOf(ticked)]);
    const place = this.places.find(({ spec }) => spec === game.spec);
    if (place) {
      Object.assign(place, { games: place.isRemoved ? [game] : [...place.games, game], isRemoved: false });
      return;
    }
    // A game goes before the settings at the menu's end.
    const isSetting = (/** @type {{spec: string}} */ { spec }) =>
      site.settingSlots.some((slot) => slot.spec === spec);
    const at = isSetting(game)
      ? this.places.length
      : this.places.findLastIndex((each) => !isSetting(each)) + 1;
    this.places.splice(at, 0, ...placesOf([game]));
  }

  /** @param {Game} game */
  remove(game) {
    for (const place of this.places.filter((each) => includes(each.games, game))) {
      if (place.games.length > 1) place.games = without(place.games, [game]);
      else place.isRemoved = true;
    }
  }

  /** @param {Place} place @param {Place} other whose number it takes */
  move(place, other) {
    const to = this.places.indexOf(other);
    this.places = this.places.filter((each) => each !== place).toSpliced(to, 0, place);
  }

  /** For a new board, a trial or the faces. Throws a Refusal if the games won't do. */
  plan() {
    const { games } = this;
    const kept = Object.fromEntries(PLAYED_BY.map((key) => [key, this.settings[key]]));
    const changes = ask("shelves.changes", games, this.held, { ...NEW_PUCK, ...kept });
    const places = placesOf(games);
    const menu = { shelf: `${places.map(({ spec }) => spec)}`, game: ask("shelves.first_game", games) };
    /** @type {Settings} */
    const settings = { ...kept, ...changes, ...menu };
    return { games, settings, menu: places.map((place) => titlesOf(place.games)) };
  }

  /** Only what differs. Throws a Refusal if the games won't do.
   * @param {Settings} old a puck's @param {Game[]} held its games @returns {Settings} */
  changesTo(old, held) {
    const { leds } = this.settings;
    if (leds !== old.leds || this.leds !== ask("shelves.ring_of", old)) {
      throw new Refusal(
        `This puck is set for ${old.leds} lights, which can’t be changed over the cable. ` +
          `Connect it again in step 1, or use “A new board”.`,
      );
    }
    const chosen = ["dial", "counting"]
      .filter((key) => this.settings[key] !== old[key])
      .map((key) => [key, this.settings[key]]);
    return { ...ask("shelves.changes", this.games, held, old), ...Object.fromEntries(chosen) };
  }
}
