// The lights of a puck on screen.
import { byId } from "./dom.js";

/** @param {[number[], number][]} lights each one's colour and strength */
export function showLights(lights) {
  byId("ring")
    .querySelectorAll("i")
    .forEach((led, index) => {
      const [rgb, strength] = lights[index] ?? [[0, 0, 0], 0];
      led.style.setProperty("--hue", rgb.join(" "));
      led.style.setProperty("--lit", strength.toFixed(2));
    });
}
