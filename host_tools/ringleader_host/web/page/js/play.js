// The Play screen: a game's result, its stage and its controls.
import { isRepeat } from "./button.js";
import { byId, clearNotice, html, notify, replaceScreen, setText } from "./dom.js";
import { addressOf, linesOf, linkOf, MYSTERY } from "./games.js";
import { canTakeBackChange, isKept, settleChanges, stateKey, takeBackChange } from "./own.js";
import { showResult } from "./readout.js";
import { site } from "./site.js";
import { move, piezo, refresh, sit } from "./sitting.js";
import { canSpeak, speak } from "./speech.js";
import { showStage } from "./stages.js";
import { load, save } from "./store.js";

/** @typedef {import("./stages.js").View} View */

const options = { sound: true, speak: false, ...load("options", {}) };
/** @type {import("./games.js").Game} */
let game;
/** @type {View | undefined} */
let shown;

/** Goes on from where that game was left. @param {import("./games.js").Game} next */
export function play(next) {
  if (shown?.timing && isKept(game) && addressOf(game) !== addressOf(next))
    notify(`${game.title} runs on, in silence.`);
  [game, shown] = [next, undefined];
  const about = site.rules.find((rules) => rules.spec === game.spec);
  const [title, subtitle] = linesOf(game);
  setText(byId("title"), title);
  setText(byId("subtitle"), subtitle);
  byId("about").hidden = !about;
  setText(byId("about-text"), about?.summary ?? "");
  byId("rules-link", "a").href = `#rules/${about?.name}`;
  setText(byId("afresh-label"), game.spec === MYSTERY ? "New game" : "Start over");
  byId("change", "button").disabled = game.spec === MYSTERY;
  sit({ key: stateKey(game), kind: "play.Play", what: game, onView: show });
}

/** @param {View} view */
function show(view) {
  const isNews = !!shown && (view.moves !== shown.moves || resultOf(view) !== resultOf(shown));
  if (shown && view.moves !== shown.moves) clearNotice(); // it spoke of the game as it was
  byId("play-screen").dataset.stage = view.stage;
  showResult(byId("readout"), view, isNews);
  showStage(view, !shown);
  showActions(view);
  if (view.undosAreFull && isNews) settleChanges(game);
  byId("take-back").ariaDisabled = `${!view.canUndo && !canTakeBackChange(game)}`;
  byId("afresh").ariaDisabled = `${view.isNew}`;
  setText(byId("hint"), hintFor(view));
  if (options.speak && isNews && resultOf(view)) speak(resultOf(view));
  shown = view;
}

/** In words, once there is one. @param {View} view */
function resultOf({ headline, detail, timing, landsIn, mood, tiles, isNew }) {
  const isOver = mood === "over" || tiles?.every((tile) => tile.mood !== "running");
  if (isNew || landsIn || (timing && !isOver)) return "";
  if (mood === "over") return headline === "Stop!" ? "Time’s up" : headline;
  return detail.includes(` ${headline}.`) ? detail : [headline, detail].filter(Boolean).join(". ");
}

/** @param {View} view */
function showActions({ stage, main, idle, second, choices, down, landsIn }) {
  const [mainButton, secondButton, row] = [byId("main"), byId("second"), byId("choices")];
  mainButton.hidden = main === null || !!choices;
  mainButton.classList.toggle("down", down);
  if (!down) setText(mainButton, main || idle || (shown ? `${mainButton.textContent}` : "…"));
  mainButton.dataset.presses = `${!!main}`;
  mainButton.ariaDisabled = `${!main && !down}`;
  byId("stage").dataset.presses = `${!!main && stage !== "picker"}`; // whose names are buttons
  secondButton.hidden = !second || !!choices;
  secondButton.ariaDisabled = `${!second?.action}`;
  setText(secondButton, second?.label ?? "");
  row.hidden = !choices;
  if (`${choices?.map((each) => each.label)}` !== `${shown?.choices?.map((each) => each.label)}`) {
    row.replaceChildren(...(choices ?? []).map(choiceButton));
  }
  choices?.forEach(({ note }, place) => {
    row.children[place].ariaDisabled = `${!!landsIn}`;
    setText(/** @type {HTMLElement} */ (row.children[place].lastElementChild), note);
  });
}

/** @param {{value: number, label: string}} choice */
const choiceButton = ({ value, label }) =>
  control(
    html("button", { type: "button", className: "primary" }, html("b", {}, label), " ", html("small", {})),
    () => move("choose", value),
  );

/** @param {View} view */
function hintFor(view) {
  if (view.stage === "picker" && !view.main && !view.landsIn) return "Start over goes round again.";
  if (view.stage === "picker") return "Tap a name to leave it out, or to bring it back.";
  if (!view.timing) return matchMedia("(hover)").matches && !view.choices ? "The space bar works too." : "";
  if (!options.sound) return "Sound is off.";
  if (piezo.isBlocked) return "Touch the page to allow its sound.";
  if (matchMedia("(hover)").matches) return "";
  return `A locked ${navigator.audioSession ? "or silenced " : ""}phone may not buzz.`;
}

/** @param {HTMLElement} button @param {() => void} act */
function control(button, act) {
  button.onclick = (event) => {
    if (button.ariaDisabled !== "true") act();
    if (event.detail) button.blur(); // so that the space bar is still the game's
  };
  return button;
}

/** @param {"sound" | "speak"} option @param {() => void} onChange */
function toggle(option, onChange) {
  byId(option).ariaPressed = `${options[option]}`;
  control(byId(option), () => {
    options[option] = !options[option];
    byId(option).ariaPressed = `${options[option]}`;
    save("options", options);
    onChange();
  });
}

/** Behind the game's first move lies the change that made it. */
function undo() {
  if (shown?.canUndo) return move("undo");
  const changed = game;
  const { old, redo } = takeBackChange(changed);
  function again() {
    redo();
    replaceScreen(linkOf(changed), "Changed again.");
  }
  replaceScreen(linkOf(old), "Your change is taken back.", html("button", { onclick: again }, "Redo"));
}

export function startOver() {
  if (shown?.isNew) return;
  move("start_over");
  notify("Undo brings the last game back.");
}

async function share() {
  const url = location.href.split("#")[0] + linkOf(game);
  try {
    if (navigator.share) return await navigator.share({ title: game.title, url });
    await navigator.clipboard.writeText(url);
    notify("The link to this game is copied.");
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) {
      history.replaceState(history.state, "", url);
      notify("To share this game, copy the page’s address.");
    }
  }
}

piezo.isOn = options.sound;
control(byId("second"), () => isRepeat(byId("second")) || move("do", shown?.second?.action));
control(byId("take-back"), () => isRepeat(byId("take-back")) || undo());
control(byId("afresh"), startOver);
control(byId("change"), () => {
  location.hash = `#edit/${addressOf(game).slice(1)}`;
});
control(byId("share"), share);
toggle("sound", () => {
  piezo.isOn = options.sound;
  piezo.unlock();
  refresh();
});
toggle("speak", () => speak(options.speak ? "Results will be spoken." : "")); // an iPhone must begin from a tap
byId("speak").hidden = !canSpeak;
