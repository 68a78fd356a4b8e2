// The screen that makes a game or changes one.
import { byId, clearNotice, html, notify, reasonOf, replaceScreen, setText } from "./dom.js";
import { allFields, form, readForm, resetForm, setFields } from "./form.js";
import { addressOf, linkOf, ownGame } from "./games.js";
import { choices } from "./name_list.js";
import { currentOf, draftKey, isKept, keep, replace } from "./own.js";
import { startOver } from "./play.js";
import { site } from "./site.js";
import { load, save } from "./store.js";

/**
 * @typedef {import("./games.js").Game} Game
 * @typedef {{fields: Record<string, unknown>, weights: [string, number][], way: string}} Draft
 */

/** @type {Game | undefined} */
let editing;
/** @type {Game | undefined} What the form first made of it, which may spell the same tool in another way. */
let asOpened;

/** What was typed and not saved waits until the form is next opened. @param {Game} [game] to change */
export function showMake(game) {
  editing = game && (currentOf(game) ?? game);
  resetForm(editing);
  asOpened = update();
  const draft = load(draftKey(editing), /** @type {Partial<Draft>} */ ({}));
  if (draft.fields) {
    setFields(draft.fields);
    Object.assign(choices, { weights: new Map(draft.weights), way: draft.way });
    update();
    notify("You hadn’t saved this yet.", html("button", { onclick: discard }, "Discard"));
  }
  setText(byId("make-heading"), editing ? `Change ${editing.title}` : "Make your own");
  setText(byId("make-submit"), editing ? "Save" : "Play it");
  byId("make-copy").hidden = !editing || !!editing.name;
}

function discard() {
  save(draftKey(editing), null);
  clearNotice();
  showMake(editing);
}

/** Says what the form makes, or why it makes nothing. */
function update() {
  const verdict = byId("make-verdict");
  try {
    const game = readForm(editing);
    setText(verdict, game.about);
    verdict.classList.remove("wrong");
    return game;
  } catch (error) {
    setText(verdict, reasonOf(error));
    verdict.classList.add("wrong");
  }
}

/** A game is known by what it is, so a second of the same needs a number. @param {Game} game */
function distinct(game) {
  const title = [...game.title.replace(/ \(\d+\)$/, "")].slice(0, site.limits.letters - 5).join("");
  let other = game;
  for (let number = 2; isKept(other); number++)
    other = ownGame(game.spec, `${title} (${number})`, game.labels, game.settings);
  return other;
}

/** @param {Game} old @param {Game} changed @param {boolean} isCopy */
function saveChange(old, changed, isCopy) {
  if (!isCopy && asOpened && addressOf(changed) === addressOf(asOpened)) {
    location.replace(linkOf(old));
  } else if (old.name && isKept(changed)) {
    addEventListener("hashchange", startOver, { once: true }); // the same change was made on another day
    location.replace(linkOf(changed));
  } else if (isCopy || !isKept(old)) {
    const copy = distinct(changed);
    keep(copy);
    replaceScreen(
      linkOf(copy),
      isCopy ? "This is the copy." : "Another tab changed it too, so you have both.",
    );
  } else {
    const game = distinct(changed);
    replace(old, game);
    replaceScreen(linkOf(game), old.name ? "Saved among your own games." : "Changed. Undo takes that back.");
  }
}

form.addEventListener("input", () => {
  save(draftKey(editing), { fields: allFields(), weights: [...choices.weights], way: choices.way });
  update();
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const game = update();
  if (!game) return;
  save(draftKey(editing), null);
  navigator.storage?.persist?.(); // or Safari erases it after a week
  if (editing) return saveChange(editing, game, event.submitter?.id === "make-copy");
  keep(game);
  location.replace(linkOf(game));
});
