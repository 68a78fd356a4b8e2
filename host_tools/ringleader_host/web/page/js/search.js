// Finding a game by its name, its time, its dice or everyday words for its tool.
import { reasonOf } from "./dom.js";
import { addressOf, namesOf, ownGame, wordsOf } from "./games.js";
import { chessClockIn, diceSpec, timeIn, timeSpec, withFigures } from "./typed.js";

/** @typedef {import("./games.js").Game} Game */

/** @type {[RegExp, string][]} By what a game is `about`: other words for it. */
const ALSO = [
  [/^Drawing/, "draw sketch really bad art"],
  [/^Spins|^Colours/, "spinner mystery quick draw mcgraw private eye detective"],
  [/^Timer/, "sand egg hourglass countdown clock alarm"],
  [/^Turn/, "timer"],
  [/^Chess/, "timer"],
  [/^Hot/, "timer random bomb"],
  [/dice/i, "die roll roller random number"],
  [/wheel/i, "spinner spin random choose"],
  [/^Picker/, "names random pick raffle class list"],
];
/** @type {[RegExp, string][]} What to offer for a word, where TIME is the one typed, or a minute. */
const CLOCKS = [
  [/^(timer?|sand|egg|hourglass|countdown|clock|alarm)$/, "sand:TIME"],
  [/^(chess|clock)$/, "bank:2xTIME"],
  [/^(turns?|clock)$/, "turns:2xTIME"],
];
const FILLERS = new Set(["a", "an", "the", "of", "for", "and", "game", "games", "roll"]);

/** @param {string} text */
const keywordsOf = (text) => wordsOf(withFigures(text)).filter((word) => !FILLERS.has(word));

/** Those with a name that begins so, then those that have every word, or that time or those dice.
 * @param {Game[]} games @param {string} search */
export function found(games, search) {
  const chess = chessClockIn(search);
  if (chess) return games.filter((game) => game.spec === chess);
  const [bare, { seconds, rest }, dice] = [wordsOf(search).join(""), timeIn(search), diceSpec(search)];
  const wanted = keywordsOf(rest);
  /** @param {Game} game */
  function matches(game) {
    const also = ALSO.flatMap(([about, words]) => (about.test(game.about) ? words : []));
    const words = keywordsOf([...namesOf(game), game.about, ...also, ...game.labels].join(" "));
    /** @param {string} word */
    const has = (word) => words.some((each) => (/\d$/.test(word) ? each === word : each.startsWith(word)));
    const hasTime = !seconds || game.spec.split(/[:x+]/)[/x/.test(game.spec) ? 2 : 1] === timeSpec(seconds);
    return (seconds || wanted.length) && hasTime && wanted.every(has);
  }
  const isNamed = (/** @type {Game} */ game) =>
    namesOf(game).some((name) => wordsOf(name).join("").startsWith(bare));
  const hasDice = (/** @type {Game} */ game) => game.spec.split(/[:/]/).includes(dice);
  const isOfDice = /^\d*d\d/.test(dice) && /\d/.test(withFigures(search));
  return [...new Set([...games.filter(isNamed), ...games.filter(isOfDice ? hasDice : matches)])];
}

/** What was typed, as games that can be played at once. @param {string} search @returns {Game[]} */
export function offered(search) {
  const chess = chessClockIn(search);
  if (chess) return playable(chess);
  const { seconds, rest } = timeIn(search);
  const words = keywordsOf(rest);
  const choices = search
    .split(/,| or /i)
    .map((choice) => choice.trim().replace(/\?$/, ""))
    .filter(Boolean);
  const number = words.find((word) => /^\d+$/.test(word));
  const clocks = CLOCKS.filter(([named]) =>
    words.length ? words.some((word) => named.test(word)) : seconds,
  );
  const dice = playable(`dice:${diceSpec(search.replace(/\broll\b/i, ""))}`);
  const games = [
    ...clocks.flatMap(([, spec]) =>
      playable(
        spec
          .replace("TIME", timeSpec(seconds || 60 * +(number ?? 1)))
          .replace("2x", `${(seconds && number) || 2}x`),
      ),
    ),
    ...dice,
    ...(number && words.some((word) => /^(wheel|spin)/.test(word)) ? playable(`wheel:${number}`) : []),
    ...(choices.length > 1 && !dice.length && !seconds ? playable(`wheel:${choices.length}`, choices) : []),
  ];
  return [...new Map(games.map((game) => [addressOf(game), game])).values()];
}

/** @param {string} spec @param {string[]} labels @returns {Game[]} one or none */
function playable(spec, labels = []) {
  try {
    return [ownGame(spec, labels.join(" or ").length > 40 ? "" : labels.join(" or "), labels)];
  } catch (error) {
    reasonOf(error);
    return [];
  }
}
