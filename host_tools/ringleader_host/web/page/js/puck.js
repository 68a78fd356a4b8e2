// The puck on screen: its face, its lights and its button.
import { ask } from "./core.js";
import { byId, html, setText } from "./dom.js";
import { faceOnScreen } from "./face.js";
import { polar } from "./lettering.js";

const [puck, ring, button] = [byId("puck"), byId("ring"), byId("button")];
let latest = 0; // of the faces asked for, since an earlier one may be slower to arrive

/** The face for the open tool, with its lights all dark if there are now more or fewer.
 * @param {any} plan @param {string | string[]} spec */
export async function showFace(plan, spec) {
  const asked = ++latest;
  // TEMPORARY: play.js still passes a face and a menu.
  const [face, menu] = Array.isArray(spec) ? [plan, spec] : [ask("faces.of_tool", plan, spec), plan.menu];
  const { build, picture } = faceOnScreen(face, menu);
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

/** @param {[number[], number][]} lights each one's colour and strength */
export function showLights(lights) {
  ring.querySelectorAll("i").forEach((led, index) => {
    const [rgb, strength] = lights[index] ?? [[0, 0, 0], 0];
    led.style.setProperty("--hue", rgb.join(" "));
    led.style.setProperty("--lit", strength.toFixed(2));
  });
}

// TEMPORARY: all that follows is for the old play.js.

/** @param {import("./sitting.js").View} view */
export function showPuck(view) {
  showLights(view.lights);
  button.classList.toggle("down", view.down);
  if (view.down) return; // its label stays under the finger
  setText(button, view.tap);
  button.ariaLabel = view.tap ? null : "The button";
}

/** A finger or the mouse anywhere on the puck, or the space bar. @param {(isDown: boolean) => void} onMove */
export function watchButton(onMove) {
  /** @type {Set<number | string>} */
  const holders = new Set();
  /** @param {number | string} holder @param {boolean} isDown */
  function move(holder, isDown) {
    const wasDown = holders.size > 0;
    holders[isDown ? "add" : "delete"](holder);
    if (wasDown !== holders.size > 0) onMove(!wasDown);
  }

  puck.onpointerdown = (event) => {
    if (event.button) return;
    puck.setPointerCapture(event.pointerId);
    move(event.pointerId, true);
  };
  puck.onpointerup = puck.onpointercancel = (event) => move(event.pointerId, false);
  puck.oncontextmenu = (event) => event.preventDefault(); // a long touch is a hold
  button.onclick = (event) => {
    if (event.detail) return; // the pointer's events have done it. This is Enter, or a screen reader
    move("click", true);
    move("click", false);
  };
  document.onkeydown = document.onkeyup = (event) => {
    const isOurs =
      event.target === button || !document.activeElement?.matches("button, input, select, textarea");
    if (event.key !== " " || !(holders.has("space") || (isOurs && puck.offsetParent))) return;
    event.preventDefault();
    move("space", event.type === "keydown");
  };
  window.onblur = () => {
    for (const holder of holders) move(holder, false); // its release would go to another window
  };
}
