// What a puck can be made of: see boards.py.
import { download } from "./site.js";

/**
 * @typedef {object} Hardware
 * @property {import("./uf2.js").Board[]} boards those that have a UF2 here
 * @property {string[]} blankPages how each page of a UF2's settings file begins
 * @property {SerialPortFilter[]} usbIds of boards with MicroPython
 * @property {number[]} rings how many lights one can have
 * @property {number[]} dials the highest numbers that the spinner can have
 */

/** @type {Hardware} */
export const hardware = await (await download("boards.json")).json();
