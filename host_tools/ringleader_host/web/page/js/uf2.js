// A UF2 with the user's settings. The build left a file of a fixed size in it, which we overwrite.
import { Refusal, saveFile } from "./dom.js";
import { hardware } from "./hardware.js";

/** @typedef {{title: string, file: string, drive: string}} Board */

const PAGE = 256; // bytes of flash in each block of a UF2
const NOT_MADE = 424; // the status with which `ringleader web` says why it couldn't make one

/** @param {Board} board @param {string} settings the text of the puck's settings file */
export async function downloadUf2(board, settings) {
  const room = hardware.blankPages.length * PAGE;
  const content = new TextEncoder().encode(settings.padEnd(room, "#")); // the rest is a comment
  const file = await fetched(board.file);
  const text = new TextDecoder("latin1").decode(file); // a letter for each byte
  hardware.blankPages.forEach((start, page) => {
    file.set(content.subarray(page * PAGE, (page + 1) * PAGE), text.indexOf(start));
  });
  saveFile(file, "ringleader.uf2");
}

/** @param {string} path */
async function fetched(path) {
  const response = await fetch(path).catch(unreachable);
  if (response.status === NOT_MADE) {
    throw new Refusal(`The computer that serves this page couldn’t make the file. ${await response.text()}`);
  }
  if (!response.ok) throw new Refusal("The page has been updated. Reload it, and try again.");
  return new Uint8Array(await response.arrayBuffer().catch(unreachable));
}

/** @returns {never} */
function unreachable() {
  throw new Refusal(
    "The file can’t be fetched. Check your connection. If you started this page with “make web”, " +
      "that must still be running.",
  );
}
