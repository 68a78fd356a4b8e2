// The puck on screen: its face, and where its lights are.
import { ask } from "./core.js";
import { byId, html } from "./dom.js";
import { faceOnScreen } from "./face.js";
import { polar } from "./lettering.js";
import { site } from "./site.js";

const [puck, ring] = [byId("puck"), byId("ring")];
let latest = 0; // of the faces asked for, since an earlier one may be slower to arrive

/** The face for the open tool, with its lights all dark if there are now more or fewer.
 * @param {import("./face.js").Plan} plan @param {string} spec */
export async function showFace(plan, spec) {
  const asked = ++latest;
  const hasRing = ask("shelves.ring_of", plan.settings) > 0;
  puck.classList.toggle("lamp", !hasRing);
  if (!hasRing) {
    layOut(site.builds[0], plan.settings.leds === "0" ? [] : [0]); // its lights are all alike
    byId("face").replaceChildren(html("p", {}, "No ring: count the beeps"));
    return;
  }
  const face = ask("faces.of_tool", plan, spec);
  const { build, picture } = faceOnScreen(face, plan.menu);
  layOut(build, face.lights);
  const drawn = await picture;
  if (asked === latest) byId("face").replaceChildren(drawn);
}

/** @param {import("./face.js").Build} build @param {number[]} lights each one's degrees */
function layOut({ radius, window: [inner, outer], button }, lights) {
  const sizes = { radius, "window-inner": inner, "window-outer": outer, button, leds: lights.length };
  for (const [name, size] of Object.entries(sizes)) puck.style.setProperty(`--${name}`, `${size}`);
  if (ring.children.length !== lights.length) ring.replaceChildren(...lights.map(() => html("i", {})));
  ring.querySelectorAll("i").forEach((led, index) => {
    const [x, y] = polar((inner + outer) / 2, lights[index]);
    led.style.translate = `calc(${x} * var(--mm)) calc(${y} * var(--mm))`;
  });
}
