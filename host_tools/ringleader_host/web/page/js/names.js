// A typed or pasted list, in each way that it could be meant. The form shows the likeliest and offers the rest.
import { Refusal } from "./dom.js";

/** @typedef {{way: string, names: string[]}} Reading */

export const BY_LINES = "Each line, as it is";
const LONGEST = 20_000; // characters
const NAMES =
  /^((first|last|full|given|family|pupil|student|player)[ _]?)?(names?|pupils?|students?|players?):?$|^(surname|forename|first|last)$/i;
const HEADING = new RegExp(`${NAMES.source}|\\bnames?\\b|^(no\\.?|id|e-?mail|timestamp)$`, "i");
const TITLE_ROWS = 3; // that may stand above a table's heading

/** Without a bullet, a number or an email address. @param {string} text */
const bare = (text) => text.replace(/^\s*([-*•]|\d+[.)])\s+|\s<\S+@\S+>/g, "").trim();
/** @param {string[]} names */
const tidied = (names) => names.map(bare).filter(Boolean);

/** @param {string} text @returns {Reading[]} the likeliest first */
export function readingsOf(text) {
  if (text.length > LONGEST) {
    throw new Refusal(
      `That is over ${LONGEST.toLocaleString("en")} characters. Paste only the column of names.`,
    );
  }
  const lines = text.split(/\r\n?|\n/).filter((line) => line.trim());
  const asLines = [{ way: BY_LINES, names: tidied(lines) }];
  if (NAMES.test(lines[0]?.trim())) {
    asLines.unshift({ way: "Each line, without the heading", names: tidied(lines.slice(1)) });
  }
  const marks = ["\t", ";", ",", "，", "、"].filter((mark) => text.includes(mark));
  const delimiter =
    marks.find((mark) => 2 * lines.filter((line) => line.includes(mark)).length >= lines.length) ?? marks[0];
  if (!delimiter) return asLines;

  const rows = Papa.parse(lines.join("\n"), { delimiter }).data.map((row) => row.map((cell) => cell.trim()));
  const asCells = { way: "Every item is a name", names: tidied(rows.flat()) };
  if (rows.length === 1) return [asCells, ...asLines];
  const width = Math.max(...rows.map((row) => row.length));
  const heading = rows
    .slice(0, TITLE_ROWS + 1)
    .findIndex((row) => row.length > 1 && row.some((cell) => HEADING.test(cell)));
  const hasHeading = heading >= 0;
  const isTable = delimiter === "\t" || hasHeading || rows.every((row) => row.length === width && row.at(-1));
  if (!isTable) {
    const areMostSplit = 2 * rows.filter((row) => row.length > 1).length >= rows.length;
    return areMostSplit ? [asCells, ...asLines] : [...asLines, asCells];
  }
  const asRows = byRows(rows.slice(Math.max(0, heading)), width, hasHeading);
  if (hasHeading || delimiter === "\t" || asRows.hasOtherColumns)
    return [...asRows.readings, asCells, ...asLines];
  // Typed rather than copied: "Marsh, Ines" is a person, and "Ines, Tobi, Lu" are three.
  return width > 2 ? [asCells, ...asLines, ...asRows.readings] : [...asLines, asCells, ...asRows.readings];
}

/** A row is one person. @param {string[][]} rows @param {number} width @param {boolean} hasHeading */
function byRows(rows, width, hasHeading) {
  const body = rows.slice(+hasHeading).filter((row) => !/^totals?:?$/i.test(row[0]));
  const columns = Array.from({ length: width }, (_, column) => column);
  /** Numbers, ids, grades and addresses aren't. @param {number} column */
  const isOfWords = (column) =>
    2 * body.filter((row) => /^(?![a-z]$)[^\d@]+$/i.test(row[column] ?? "")).length > body.length;
  const headed = (/** @type {RegExp} */ words) =>
    columns.filter((column) => hasHeading && words.test(rows[0][column]));
  const likely =
    [headed(NAMES), headed(/name/i).slice(0, 1)].find((some) => some.length) ?? columns.filter(isOfWords);
  /** @param {number[]} chosen @returns {Reading} */
  const reading = (chosen) => ({
    way: chosen.map((column) => (hasHeading && rows[0][column]) || `Column ${column + 1}`).join(" and "),
    names: tidied(body.map((row) => chosen.map((column) => row[column] ?? "").join(" "))),
  });
  const choices = [likely, ...columns.map((column) => [column])].filter((chosen) => chosen.length);
  const readings = [...new Map(choices.map((chosen) => [`${chosen}`, reading(chosen)])).values()];
  return { readings, hasOtherColumns: likely.length < width };
}

/** Those that come more than once. @param {string[]} names */
export function repeatsIn(names) {
  const plain = names.map((name) => name.toLowerCase());
  return [...new Set(names.filter((_, place) => plain.indexOf(plain[place]) < place))];
}
