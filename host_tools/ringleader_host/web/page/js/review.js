// What saving would do to a puck, in words.
import { placesOf, titlesOf } from "./draft.js";
import { without } from "./held.js";

/** @typedef {import("./games.js").Game} Game */

/**
 * @param {Game[]} games those that it is to have
 * @param {import("./setup.js").Reading} puck
 * @param {Record<string, string>} changes to its settings
 * @returns {[string, string][]} a heading and its text, for each kind of change
 */
export function reviewOf(games, { held, settings }, changes) {
  const [before, after] = [held, games].map((each) => placesOf(each).map((place) => place.spec));
  const isReordered =
    `${before.filter((spec) => after.includes(spec))}` !== `${after.filter((spec) => before.includes(spec))}`;
  const [added, removed] = [without(games, held), without(held, games)];
  const changed = added.filter(({ title }) => removed.some((old) => old.title === title));
  const others = (/** @type {Game[]} */ some) =>
    some.filter(({ title }) => changed.every((game) => game.title !== title));
  /** @type {[string, string | false][]} */
  const lines = [
    ["Add", titlesOf(others(added))],
    ["Remove", titlesOf(others(removed))],
    ["Change", changed.map(({ title, about }) => `${title} (${about})`).join(", ")],
    ["Reorder", isReordered && "The menu, as in step 3"],
    ["Switch to", changes.game && titlesOf(games.filter((game) => game.spec === changes.game))],
    ["Sketch timer", changes.seconds && `${changes.seconds} s instead of ${settings.seconds} s`],
    ["Spinner", changes.dial && `1 to ${changes.dial} instead of 1 to ${settings.dial}`],
    ["Counting in beeps", changes.counting && `Goes ${changes.counting} when the puck is next switched on`],
  ];
  return lines.flatMap(([heading, text]) => (text ? [[heading, text]] : []));
}
