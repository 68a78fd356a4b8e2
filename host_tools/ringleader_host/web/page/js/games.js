// The games, and the addresses that stand for them.
import { ask } from "./core.js";
import { Refusal, reasonOf } from "./dom.js";
import { site } from "./site.js";
import { loadList } from "./store.js";

/**
 * @typedef {object} Game
 * @property {string} name empty for one's own
 * @property {string} title
 * @property {string} spec
 * @property {string[]} labels
 * @property {string} about its tool, in words
 * @property {string[]} [also] other names
 * @property {string} [was] its spec in an earlier release
 * @property {Record<string, string>} [settings] that differ from the puck's defaults
 */

export const [SKETCH, MYSTERY, NEW_MYSTERY] = ["timer", "spinner", "new-game"];
const LONGEST_ADDRESS = 50_000; // room for the most labels, in any script
const FITS_A_LINE = 18; // letters, in a phone's heading
const INCOMPLETE = "This link is incomplete. Ask for it again, and copy all of it.";
const MISTYPED = "This link is incomplete or mistyped. Ask for it again, and copy all of it.";

/** Without case, accents or punctuation. @param {string} text */
export const wordsOf = (text) =>
  text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\p{M}’']/gu, "")
    .replaceAll("&", " and ")
    .match(/[\p{L}\p{N}\p{So}]+/gu) ?? [];

/** @param {Game} game */
export const namesOf = (game) => [game.name, game.title, ...(game.also ?? [])];

/** Its title and its tool or, without a title, its kind and the rest. @param {Game} game */
export function linesOf({ title, about }) {
  const [kind, ...rest] = about.split(", ");
  return title === about && rest.length && about.length > FITS_A_LINE
    ? [kind, rest.join(", ")]
    : [title, title === about ? "" : about];
}

/** What stands for a game in storage. @param {Game} game */
export function addressOf(game) {
  const query = new URLSearchParams({ game: game.name || game.spec, ...game.settings });
  if (!game.name) {
    if (game.title !== game.about) query.set("title", game.title);
    for (const label of game.labels) query.append("label", label);
  }
  return `#${query}`.replace(/%3A|%2F/g, decodeURIComponent);
}

/** Its address, behind a check that any cut breaks. @param {Game} game */
export function linkOf(game) {
  const query = addressOf(game).slice(1);
  // A messenger takes a mark at the end for part of the sentence.
  const whole = query.replace(/[^a-z\d]$/i, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `#check=${checkOf(new URLSearchParams(query))}&${whole}`;
}

/** FNV-1a, of what it says rather than how that was escaped on the way. @param {URLSearchParams} query */
function checkOf(query) {
  const bytes = new TextEncoder().encode(`${query}`);
  return (bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0).toString(36);
}

/** Throws a Refusal if there is none. @param {string} address or a link @returns {Game} */
export function gameAt(address) {
  if (address.length > LONGEST_ADDRESS) {
    throw new Refusal(
      `This link is over ${LONGEST_ADDRESS.toLocaleString("en")} characters long, so it is no game.`,
    );
  }
  // A checked link never ends in a mark, so that one belongs to the sentence round it.
  const query = new URLSearchParams(address.slice(1).replace(/^(check=.*?)[.,!?)]+$/, "$1"));
  const [check, asked] = [query.get("check"), query.get("game")?.trim()];
  query.delete("check");
  if (!asked || (check !== null && check !== checkOf(query))) throw new Refusal(INCOMPLETE);
  const bare = (/** @type {string} */ text) => wordsOf(text).join("");
  const known =
    site.games.find((game) => game.name === asked) ??
    site.games.find((game) => !asked.includes(":") && namesOf(game).map(bare).includes(bare(asked)));
  const [title, labels, seconds] = [query.get("title"), query.getAll("label"), query.get("seconds")];
  if (known && (!(title || labels.length || seconds) || [MYSTERY, NEW_MYSTERY].includes(known.spec)))
    return known;
  if (!known && !asked.includes(":")) {
    throw new Refusal(
      `There is no game called “${asked.slice(0, site.limits.letters)}”. Search for it under Games.`,
    );
  }
  try {
    let spec = known?.spec ?? asked.toLowerCase().replaceAll(" ", "+"); // a query reads + as a space
    if (seconds) spec = ask("games.with_seconds", spec, seconds);
    const usualTitle = known && spec !== SKETCH && seconds ? known.title : "";
    const settings = seconds && spec === SKETCH ? { seconds } : undefined;
    return ownGame(spec, title ?? usualTitle, labels.length ? labels : (known?.labels ?? []), settings);
  } catch (error) {
    reasonOf(error);
    throw new Refusal(MISTYPED);
  }
}

/**
 * Throws a Refusal if the puck can't play it.
 * @param {string} spec @param {string} title @param {string[]} labels @param {Record<string, string>} settings
 * @returns {Game}
 */
export function ownGame(spec, title = "", labels = [], settings = {}) {
  if (labels.length > site.limits.labels) {
    throw new Refusal(`There is room for ${site.limits.labels} names, not ${labels.length}. Leave some out.`);
  }
  const game = {
    name: "",
    title: title.trim() && checked(title),
    spec,
    labels: labels.map(checked),
    settings,
  };
  const about = ask("games.describe", game);
  return { ...game, title: game.title || about, about };
}

/** @param {string} text */
function checked(text) {
  const letters = [
    ...text
      .toWellFormed()
      .replace(/[\p{Cc}\s]+/gu, " ")
      .trim(),
  ];
  if (!letters.length) throw new Refusal("A name is empty. Fill it in, or leave it out.");
  if (letters.length <= site.limits.letters) return letters.join("");
  const start = letters.slice(0, 20).join("");
  throw new Refusal(`“${start}…” has ${letters.length} letters. Shorten it to ${site.limits.letters}.`);
}

/** The games at these addresses, without any that this release doesn't know. @param {string[]} addresses */
export function gamesAt(addresses) {
  return addresses.flatMap((address) => {
    try {
      return [site.settingSlots.find((slot) => addressOf(slot) === address) ?? gameAt(address)];
    } catch (error) {
      reasonOf(error);
      return [];
    }
  });
}

export const ownGames = () => gamesAt(loadList("own"));
