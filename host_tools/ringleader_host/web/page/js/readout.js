// A result, as large as its room allows.
import { setText } from "./dom.js";
import { widthOf } from "./lettering.js";

/** @param {HTMLElement} readout @param {{headline: string, detail: string}} words @param {boolean} isNews */
export function showResult(readout, { headline, detail }, isNews) {
  const [large, small] = [readout.firstElementChild, readout.lastElementChild].map(
    (line) => /** @type {HTMLElement} */ (line),
  );
  if (isNews || large.textContent !== headline) {
    readout.ariaLive = isNews ? "polite" : "off"; // a screen reader shouldn't count the seconds
  }
  setText(large, headline);
  setText(small, detail);
  const shape = headline.replace(/\d/g, "0"); // so that a running time keeps its size
  large.style.setProperty("--ems", `${widthOf(shape, 1) || 1}`);
  large.style.setProperty(
    "--word-ems",
    `${Math.max(1, ...shape.split(" ").map((word) => widthOf(word, 1)))}`,
  );
}
