// What a puck can be made of: see boards.py.
import { download } from "./site.js";

/**
 * @typedef {{title: string, settings: Record<string, string>, button: string}} ReadyMade a board that needs no wiring
 *
 * @typedef {object} Hardware
 * @property {import("./uf2.js").Board[]} boards those that have a UF2 here
 * @property {ReadyMade[]} readyMade
 * @property {string[]} blankPages how each page of a UF2's settings file begins
 * @property {SerialPortFilter[]} usbIds of boards with MicroPython
 * @property {number[]} sizes how many lights one can have
 * @property {number[]} rings those of them that are enough for a ring
 * @property {number[]} dials the highest numbers that the spinner can have
 */

/** @type {Hardware} */
export const hardware = await (await download("boards.json")).json();
