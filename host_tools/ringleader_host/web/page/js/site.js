// What the build made: see site.py.

/**
 * @typedef {object} Site
 * @property {string} release
 * @property {import("./games.js").Game[]} games
 * @property {import("./games.js").Game[]} settingSlots the menu's slots that are no game
 * @property {{labels: number, letters: number, slots: number}} limits
 * @property {Record<string, string>} colours by name
 * @property {import("./face.js").Build[]} builds the screen shows the first
 * @property {number[]} sheet x, y, width and height of a printed page, from its face's centre
 * @property {{leds: [number, number][], window: [number, number], button: number}} plate in millimetres
 * @property {import("./uf2.js").Board[]} boards
 */

/** @param {string} path */
export async function download(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

/** @type {Site} */
export const site = await (await download("site.json")).json();
