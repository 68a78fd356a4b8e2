// What the build made: see site.py.

/**
 * @typedef {object} Site
 * @property {string} release
 * @property {import("./games.js").Game[]} games
 * @property {import("./games.js").Game[]} settingSlots the menu's slots that are no game
 * @property {Record<string, number>} limits by the names in site.py
 * @property {{name: string, spec: string, summary: string}[]} rules of the games that have a kit
 * @property {Record<string, string>} colours by name
 * @property {import("./face.js").Build[]} builds the screen shows the first
 */

/** @param {string} path */
export async function download(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

/** @type {Site} */
export const site = await (await download("site.json")).json();
