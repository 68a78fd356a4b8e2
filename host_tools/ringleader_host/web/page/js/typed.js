// Times and dice as people type them. The core says whether they will do.

const COUNTS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
/** @type {Record<string, number>} */
const NUMBERS = {
  ...Object.fromEntries(COUNTS.map((word, place) => [word, place + 1])),
  ...{ fifteen: 15, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, ninety: 90 },
};
const UNITS = /** @type {Record<string, number>} */ ({ h: 3600, m: 60, s: 1 });
const TIME = /(\d+(?:[.,]\d+)?)[\s-]*(h(?:ours?|rs?)?|m(?:inutes?|ins?)?|s(?:econds?|ecs?)?)(?![a-z])/g;

/** In small letters, with figures for number words. @param {string} text */
export function withFigures(text) {
  return text
    .toLowerCase()
    .replace(/[a-z]+/g, (word) => (Object.hasOwn(NUMBERS, word) ? `${NUMBERS[word]}` : word))
    .replace(/\b([2-9])0[ -]([1-9])\b(?= *(min|sec))/g, "$1$2")
    .replace(/\bhalf an? (?=hour|minute)/g, "0.5 ")
    .replace(/\ban? (?=hour|minute|die\b|dice)/g, "1 ")
    .replace(/\b(\d+) and a half /g, "$1.5 ");
}

/** "1 min 30 s", "1:30" or "ninety seconds". @param {string} text
 * @returns {{seconds: number, rest: string}} 0 if it has none, and its other words */
export function timeIn(text) {
  let seconds = 0;
  const rest = withFigures(text)
    .replace(/\b(\d+):(\d\d)\b/, "$1m $2s")
    .replace(/(\d\s*h[a-z]*\s*\d+)$/, "$1m")
    .replace(/(\d\s*m[a-z]*\s*\d\d)$/, "$1s")
    .replace(TIME, (_, number, unit) => {
      seconds += +number.replace(",", ".") * UNITS[unit[0]];
      return " ";
    });
  return { seconds: Math.round(seconds), rest };
}

/** @param {number} seconds */
export const timeSpec = (seconds) => (seconds % 60 ? `${seconds}s` : `${seconds / 60}min`);

/** "15+10", "90 min + 30 s" or "5 min, 3 s delay". @param {string} text @returns {string} a spec, or none */
export function chessClockIn(text) {
  const plain = withFigures(text);
  const [, base, extra] =
    plain.match(/(?<![d\d])(\d+[^+|d\d]*)[+|]\s*(\d+)(?!\d*d\d)/) ??
    plain.match(/(\d+\D+)(\d+)\D*(increment|delay)/) ??
    [];
  if (!base) return "";
  const seconds = timeIn(base).seconds || 60 * Number.parseInt(base, 10);
  return `bank:2x${timeSpec(seconds)}${+extra ? `+${+extra}s${/delay/.test(plain) ? ":delay" : ""}` : ""}`;
}

/** "2 D6 + 1", "two dice" or a set, "d20, d6 d8", as the core writes them. @param {string} text */
export function diceSpec(text) {
  return withFigures(text)
    .replace(/(\d+)[\s-]*sided(\s+(dice|die))?/g, "d$1")
    .replace(/(d\d+)\s+(dice|die)\b/g, "$1")
    .replace(/\b(dice|die)\b/g, "d6")
    .replace(/^(?:random )?(?:number )?(?:from |between )?1\s*(?:-|to|and)\s*(\d+)$/, "d$1")
    .replace(/d%/g, "d100")
    .replace(/[−–]/g, "-")
    .replace(/\s*(\+|\bplus\b)\s*/g, "+")
    .replace(/\s*-\s*/g, "-")
    .replace(/d\s+(?=\d)/g, "d")
    .replace(/(?<![d\d+-])(\d+)\s*[x×]?\s*(?=d)/g, "$1")
    .replace(/(?<!\d)1d/g, "d")
    .split(/[\s,;/]+/)
    .filter((kind) => kind && kind !== "and")
    .join("/");
}
