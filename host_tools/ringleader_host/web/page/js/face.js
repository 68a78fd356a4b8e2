// A face: the build's drawings laid together, with users' words lettered on them. Lengths are millimetres.
import { ask } from "./core.js";
import { Refusal, reasonOf, svg } from "./dom.js";
import { letter, letterWedges, polar } from "./lettering.js";
import { download, site } from "./site.js";

/**
 * @typedef {object} Build
 * @property {string} title
 * @property {string} folder of its drawings: see faces.py
 * @property {number} leds
 * @property {number} radius of what its case leaves in view
 * @property {number[]} window the radii of the band that the lights shine through
 * @property {number} button its width
 *
 * @typedef {object} Blank
 * @property {string} rim the menu's boxes or a wheel's gestures, as SVG
 * @property {string} layout of its scales. Empty if it has no room for any
 * @property {import("./lettering.js").Cell[]} slots the menu's, or on a wheel its title's
 * @property {number[]} band the radii of a wedge: at its lights, and on either side of its label
 *
 * @typedef {{text: string, colour: string, edges: number[], first: number, span: number}} Wedge
 * @typedef {{kind: string, title: string, wedges: Wedge[]}} Wheel
 * @typedef {{lights: number[], dial: number, pieces: string[], wheel?: Wheel}} Face See wasm/faces.py.
 * @typedef {{games: import("./games.js").Game[], settings: Record<string, string>, menu: string[]}} Plan
 */

const LARGEST = { figure: 10, words: 5 };
/** @type {Map<string, any>} */
const fetched = new Map();

/** @param {number | string} leds */
export const buildsFor = (leds) => site.builds.filter((build) => build.leds === Number(leds));

/** A page at true size for the shared face, and one for each wheel's. @param {Build} build @param {Plan} plan */
export async function sheetsFor(build, plan) {
  if (build.leds !== Number(plan.settings.leds))
    throw new Refusal(`That face is for ${build.leds} LEDs, and this puck has ${plan.settings.leds}.`);
  /** @type {Face[]} */
  const faces = ask("faces.of_shelf", plan);
  return Promise.all(faces.map(async (face) => sheet(build, await layers(build, face, plan.menu))));
}

/** The card of what the sounds mean. */
export const soundsSheet = () => sheet({ folder: "faces/sounds" }, []);

/** @param {{folder: string}} build @param {Element[]} parts */
async function sheet(build, parts) {
  const { box, drawing } = await drawings(build, "sheet");
  return svg(
    "svg",
    { viewBox: box.join(" "), width: `${box[2]}mm`, height: `${box[3]}mm` },
    drawn(drawing),
    ...parts,
  );
}

/** A ring that has no drawings, or none within reach, still gets its lights and a wheel's wedges.
 * @param {Face} face @param {string[]} menu */
export function faceOnScreen(face, menu) {
  const [build = site.builds[0]] = buildsFor(face.lights.length);
  const frame = svg("svg", {
    viewBox: [-1, -1, 2, 2].map((side) => side * build.radius).join(" "),
    "aria-hidden": "true",
  });
  const fits = build.leds === face.lights.length;
  const picture = layers(build, fits ? face : { ...face, dial: 0, pieces: [] }, fits ? menu : []).then(
    (parts) => frame.append(...parts),
    reasonOf,
  );
  return { build, picture: picture.then(() => frame) };
}

/** @param {Build} build @param {Face} face @param {string[]} menu each slot's name */
async function layers(build, { lights, dial, pieces, wheel }, menu) {
  const [common, ofDial] = await Promise.all([
    drawings(build, "pieces"),
    dial ? drawings(build, `dial-${dial}`) : null,
  ]);
  /** @type {Blank} */
  const { rim, layout, slots, band } = common.blanks[wheel?.kind ?? `menu-${menu.length}`];
  const scales = layout ? pieces.map((piece) => `${layout}: ${piece}`) : [];
  const [texts, ink] = wheel ? [[wheel.title], site.colours.ink] : [menu, site.colours.menu];
  return [
    drawn(common.paper),
    ...scales.map((name) => drawn(common.pieces[name] ?? ofDial[name])),
    ...wedges(wheel?.wedges ?? [], lights.length, band),
    drawn(rim),
    ...texts.map((text, slot) => letter(text, slots[slot], LARGEST.words, ink)),
    drawn(common.guides),
  ];
}

/** @param {{folder: string}} build @param {string} name */
async function drawings(build, name) {
  const path = `${build.folder}/${name}.json`;
  try {
    if (!fetched.has(path)) fetched.set(path, await (await download(path)).json());
  } catch {
    throw new Refusal("The faces can’t be fetched. Printing needs a connection.");
  }
  return fetched.get(path);
}

/** @param {string} markup one of the build's drawings, and never a user's words */
function drawn(markup) {
  const drawing = new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;
  return svg("g", { "stroke-linecap": "round", "stroke-linejoin": "round" }, ...drawing.children);
}

/** @param {Wedge[]} all @param {number} leds @param {number[]} band */
function wedges(all, leds, band) {
  const labels = letterWedges(all, band.slice(1), LARGEST, site.colours.ink);
  return all.flatMap(({ colour, edges, first, span }, n) => {
    /** @type {[number, number][]} */
    const corners = ask("faces.outline", first, span, edges, leds, band);
    return [
      svg("polygon", {
        points: corners.map((corner) => polar(...corner)).join(" "),
        fill: site.colours[`pale ${colour || "white"}`],
        stroke: site.colours.ink,
        "stroke-width": 0.3,
      }),
      labels[n],
    ];
  });
}
