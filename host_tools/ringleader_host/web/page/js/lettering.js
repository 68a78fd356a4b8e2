// Users' words in a slot of a face. The browser sets them, so any script will do. Lengths are millimetres.
import { svg } from "./dom.js";

/** @typedef {{inner: number, outer: number, start: number, end: number}} Cell Degrees from twelve o'clock. */

const FONT = "Ringleader, system-ui, sans-serif";
const [SMALLEST, PADDING, LEADING] = [1.8, 0.5, 1.08];
const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
await document.fonts.load(`bold 100px ${FONT}`);
ruler.font = `bold 100px ${FONT}`;
const UNEVEN = 1.25; // the largest label beside the smallest
let paths = 0;

/** @param {string} text @param {number} size */
export const widthOf = (text, size) => (ruler.measureText(text).width * size) / 100;
/** @param {number} degrees */
const radians = (degrees) => (degrees * Math.PI) / 180;
/** @param {number} radius @param {number} degrees */
export const polar = (radius, degrees) => [
  radius * Math.sin(radians(degrees)),
  -radius * Math.cos(radians(degrees)),
];

/** Path data, after its first point. @param {number} radius @param {number} from @param {number} to */
export const arc = (radius, from, to) =>
  `${polar(radius, from)}A${radius} ${radius} 0 ${+(Math.abs(to - from) > 180)} ${+(to > from)} ${polar(radius, to)}`;

/** As large as it goes: upright if it is a figure, or else along the ring or across it.
 * @param {string} text @param {Cell} cell @param {number} largest @param {string} ink */
export function letter(text, cell, largest, ink) {
  const [radius, degrees] = [(cell.inner + cell.outer) / 2, (cell.start + cell.end) / 2];
  const { lines, size, isRadial } = fit(text, cell, largest);
  const group = svg("g", { fill: ink, "font-family": FONT, "font-size": size, "font-weight": "bold" });
  const centred = { "text-anchor": "middle", "dominant-baseline": "central" };
  lines.forEach((line, row) => {
    const below = (row - (lines.length - 1) / 2) * size * LEADING;
    if (isRadial || isFigure(text)) {
      const turn = isFigure(text) ? 0 : degrees + (degrees > 180 ? 90 : -90);
      const transform = `translate(${polar(radius, degrees)}) rotate(${turn})`;
      group.append(svg("text", { ...centred, y: below, transform }, line));
    } else {
      const way = Math.cos(radians(degrees)) < -0.17 ? -1 : 1; // upright at the bottom too
      const [id, d] = [
        `line-${paths++}`,
        `M${arc(radius - way * below, degrees - way * 179, degrees + way * 179)}`,
      ];
      const along = svg("textPath", { href: `#${id}`, startOffset: "50%" }, line);
      group.append(svg("path", { id, d, fill: "none" }), svg("text", centred, along));
    }
  });
  return group;
}

/** A wheel's labels, of much the same size.
 * @param {{text: string, edges: number[]}[]} wedges @param {number[]} radii the inner and the outer
 * @param {{figure: number, words: number}} largest @param {string} ink */
export function letterWedges(wedges, [inner, outer], largest, ink) {
  const cells = wedges.map(({ edges: [start, end] }) => ({ inner, outer, start, end }));
  const sizes = wedges.map(
    ({ text }, n) => fit(text, cells[n], largest[text.length > 2 ? "words" : "figure"]).size,
  );
  return wedges.map(({ text }, n) =>
    letter(text, cells[n], Math.min(sizes[n], UNEVEN * Math.min(...sizes)), ink),
  );
}

/** @param {string} text */
const isFigure = (text) => /^(.|\d\d)$/u.test(text);

/** @param {string} text @param {Cell} cell @param {number} largest
 * @returns {{lines: string[], size: number, isRadial: boolean}} */
function fit(text, cell, largest) {
  const depth = cell.outer - cell.inner - 2 * PADDING;
  const length = (cell.inner + depth / 4) * radians(Math.min(cell.end - cell.start, 150)) - 2 * PADDING;
  if (isFigure(text)) {
    const size = Math.min(largest, Math.min(depth, length) / Math.hypot(widthOf(text, 1), 0.5));
    return { lines: [text], size, isRadial: false };
  }
  for (let size = largest; size >= SMALLEST; size *= 0.95) {
    for (const isRadial of [false, true]) {
      const [width, height] = isRadial ? [depth, length] : [length, depth];
      const lines = wrap(text, size, width);
      const fits = lines.length * size <= height && lines.every((line) => widthOf(line, size) <= width);
      if (fits) return { lines, size, isRadial };
    }
  }
  const letters = [...text.replace(/…$/, "")];
  if (letters.length < 2) return { lines: letters, size: SMALLEST, isRadial: false };
  return fit(`${letters.slice(0, -1).join("")}…`, cell, SMALLEST);
}

/** @param {string} text @param {number} size @param {number} width */
function wrap(text, size, width) {
  const [first, ...words] = text.split(" ");
  const lines = [first];
  for (const word of words) {
    if (widthOf(`${lines.at(-1)} ${word}`, size) <= width) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}
