// Trying a menu: a whole puck on screen, with its face, its lights and its one button.

import { byId, setText } from "./dom.js";
import { showLights } from "./lights.js";
import { showFace } from "./puck.js";
import { showResult } from "./readout.js";
import { trial } from "./setup.js";
import { sit } from "./sitting.js";

/** @typedef {import("./sitting.js").View & {spec: string, lights: [rgb: number[], strength: number][]}} View */

/** Throws a Refusal if the games won't do. */
export function showTrial() {
  const plan = trial();
  /** @type {View | undefined} */
  let shown;
  /** @param {View} view */
  function onView(view) {
    if (view.spec !== shown?.spec) showFace(plan, view.spec);
    showLights(view.lights);
    showResult(byId("try-readout"), view, view.moves !== shown?.moves);
    byId("button").classList.toggle("down", view.down);
    if (!view.down) setText(byId("button"), view.main ?? ""); // its label stays under the finger
    byId("button").ariaLabel = view.main ? null : "The button";
    setText(byId("hint"), "Hold the puck for 3 seconds to open its menu.");
    shown = view;
  }
  sit({ key: "trial", kind: "trial.Trial", what: plan, onView });
}
