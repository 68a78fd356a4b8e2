// The Set up a puck screen: connects a puck, and puts the draft on it, in a UF2 or on paper.
import { ask } from "./core.js";
import { byId, html, Refusal, reasonOf, setText } from "./dom.js";
import { Draft } from "./draft.js";
import { buildsFor, sheetsFor, soundsSheet } from "./face.js";
import { hardware } from "./hardware.js";
import { noteSent } from "./held.js";
import { reviewOf } from "./review.js";
import { pickPort, whyNoSerial, withPuck } from "./serial.js";
import { showShelf } from "./shelf.js";
import { site } from "./site.js";
import { load, save, watchStore } from "./store.js";
import { downloadUf2 } from "./uf2.js";

/**
 * @typedef {import("./draft.js").Settings} Settings
 * @typedef {{settings: Settings, held: import("./games.js").Game[]}} Reading what a puck was last seen to have
 */

const [boards, builds] = [byId("board", "select"), byId("build", "select")];
let draft = new Draft();
/** @type {Reading | undefined} */
let connected;
/** @type {{before: Settings, changes: Settings, games: Reading["held"]} | undefined} What Undo takes back. */
let lastSave = load("last-save", /** @type {any} */ (null)) ?? undefined;
let cableJob = ""; // a port does one at a time

export function showSetup() {
  draft = new Draft(); // one's own games may have been edited meanwhile
  for (const outcome of byId("setup").querySelectorAll(".outcome")) outcome.replaceChildren();
  show();
}

/** Throws a Refusal if the games won't do. */
export const trial = () => new Draft().plan();

/** @type {import("./shelf.js").Edit} */
function edit(change, focus = document.activeElement?.id) {
  change();
  draft.keep();
  save("last-save", lastSave ?? null);
  show();
  if (focus) document.getElementById(focus)?.focus({ preventScroll: true });
}

function show() {
  showShelf(draft, (change, focus) => {
    for (const id of ["save", "download", "print"]) tell(id, ""); // they spoke of another list
    edit(change, focus);
  });
  const problem = problemWith(() => draft.plan());
  setText(byId("menu-problem"), problem);
  byId("try").ariaDisabled = problem ? "true" : null;
  showReview();
  showBoards();
  showBuilds();
}

/** @param {() => unknown} attempt @returns {string} why it is refused, if it is */
function problemWith(attempt) {
  try {
    attempt();
    return "";
  } catch (error) {
    return reasonOf(error);
  }
}

function showReview() {
  /** @type {[string, string][]} */
  let lines = [];
  const problem = problemWith(() => {
    if (!connected) throw new Refusal("Connect it in step 1. What would change is then listed here.");
    lines = reviewOf(draft.games, connected, draft.changesTo(connected.settings, connected.held));
  });
  const summary = lines.length
    ? "Saving will do this, and nothing else:"
    : "The puck has this menu. There is nothing to save.";
  setText(byId("review-summary"), problem || summary);
  byId("review").replaceChildren(
    ...lines.flatMap(([heading, text]) => [html("dt", {}, heading), html("dd", { dir: "auto" }, text)]),
  );
  byId("save").ariaDisabled = lines.length ? null : "true";
  byId("undo").ariaDisabled = lastSave && connected ? null : "true";
}

/** Only what the user chose, so that a ring which lacks that build doesn't change it. */
const choices = () => ({ build: "", board: "", ...load("choices", {}) });

function showBuilds() {
  const [offered, chosen] = [buildsFor(draft.leds), choices().build];
  builds.replaceChildren(
    ...offered.map(({ title }) => html("option", { selected: title === chosen }, title)),
  );
  builds.hidden = !draft.leds;
  byId("with-faces").hidden = !offered.length && draft.leds > 0;
  setText(byId("paper"), draft.leds ? "Print its faces" : "Print its cards");
  setText(byId("print"), draft.leds ? "Print the faces" : "Print the cards");
  setText(byId("faces-for"), aboutPaper(draft.leds));
}

/** @param {number} leds */
function aboutPaper(leds) {
  if (!leds)
    return "With no ring, it counts each result in beeps. The cards say what its sounds and numbers mean.";
  if (buildsFor(leds).length)
    return `The paper that goes on top, at true size for ${leds} lights. A picker of over ${site.limits.leds} names gets a numbered list.`;
  const withFaces = hardware.rings.filter((size) => buildsFor(size).length);
  const rings = new Intl.ListFormat("en-GB").format(withFaces.map(String));
  return `This page has faces for rings of ${rings} lights, but not ${leds}. The guide to faceplates shows how to draw any other.`;
}

/** @param {string} title */
const readyMade = (title) => hardware.readyMade.find((board) => board.title === title);

/** Step 1 may have chosen a ready-made one. */
function showBoards() {
  const bare = hardware.boards.filter(({ title }) => !readyMade(title));
  const wanted = draft.board ?? bare.find(({ title }) => title === choices().board) ?? bare[0];
  boards.selectedIndex = Math.max(
    0,
    hardware.boards.findIndex(({ title }) => title === wanted?.title),
  );
  setText(byId("drive"), hardware.boards[boards.selectedIndex]?.drive ?? "");
}

/** In the button's own part of the screen. @param {string} id @param {string} text */
function tell(id, text, kind = "") {
  const outcome = /** @type {HTMLElement} */ (byId(id).closest(".job")?.querySelector(".outcome"));
  Object.assign(outcome, { textContent: text, className: `outcome ${kind}` });
}

/** Runs a button's job once at a time, and tells how it went.
 * @param {string} id @param {() => Promise<string>} job */
function action(id, job) {
  const button = byId(id, "button");
  button.onclick = async () => {
    if (button.ariaDisabled || button.classList.contains("busy")) return;
    button.classList.add("busy"); // a disabled one would lose the focus
    try {
      tell(id, await job(), "done");
    } catch (error) {
      tell(id, reasonOf(error), "wrong");
    } finally {
      button.classList.remove("busy");
    }
  };
}

/** @param {string} id @param {string} doing @param {() => Promise<string>} job */
function cableAction(id, doing, job) {
  action(id, async () => {
    if (cableJob) throw new Refusal(`The page is still ${cableJob}. Try again when that is done.`);
    cableJob = doing;
    const review = byId("to-save"); // as it empties, Save and Undo must stay where they are
    review.style.minHeight = `${review.getBoundingClientRect().height}px`;
    tell(id, `Now ${doing}…`);
    try {
      return await job();
    } finally {
      cableJob = "";
    }
  });
}

/** Shows a puck as it now is. @param {() => void} change gives the draft its settings */
function follow(change) {
  edit(() => {
    change();
    connected = { settings: { ...draft.settings }, held: draft.held };
  });
}

/** @param {SerialPortFilter[]} filters */
async function connect(filters) {
  const port = await pickPort(filters).catch((error) => {
    byId("any-port").hidden = false;
    throw error;
  });
  const settings = await withPuck(async (puck) => puck.settings, port);
  if (lastSave && !isAlike(settings, { ...lastSave.before, ...lastSave.changes })) lastSave = undefined;
  follow(() => draft.startFrom(settings));
  tell("save", "");
  return `Connected. This puck ${draft.board ? `is a ${draft.board.title}` : `has ${settings.leds} lights`}, and its games are in step 3.`;
}

/** @param {Settings} one @param {Settings} other */
const isAlike = (one, other) =>
  ["shelf", "presets", "leds", "shape", "dial"].every((key) => one[key] === other[key]);

/** Nothing is saved over games that the user hasn't seen. @param {Settings} settings @param {Settings} expected */
function refuseIfChanged(settings, expected) {
  if (isAlike(settings, expected)) return;
  lastSave = undefined;
  follow(() => draft.startFrom(settings));
  tell("connect", "");
  throw new Refusal("This puck has changed since it was read, so it is left as it is. Check step 3 again.");
}

cableAction("connect", "looking for a puck", () => connect(hardware.usbIds));
cableAction("any-port", "looking for a puck", () => connect([]));

cableAction("save", "saving to the puck", () =>
  withPuck(async (puck) => {
    const { settings, held } = /** @type {Reading} */ (connected);
    refuseIfChanged(puck.settings, settings);
    const [changes, games] = [draft.changesTo(puck.settings, held), draft.games];
    if (JSON.stringify(changes) !== JSON.stringify(draft.changesTo(settings, held))) {
      connected = { settings: puck.settings, held };
      show();
      throw new Refusal(
        "The puck has been played since, so the list above has changed. Check it, and save again.",
      );
    }
    if (Object.keys(changes).length) await puck.save(changes);
    noteSent(games);
    lastSave = { before: puck.settings, changes, games: held };
    follow(() => draft.rebase({ ...puck.settings, ...changes }, games));
    return "Saved. You can unplug the puck, or undo this.";
  }),
);

cableAction("undo", "undoing the save", () =>
  withPuck(async (puck) => {
    const { before, changes, games } = /** @type {NonNullable<typeof lastSave>} */ (lastSave);
    refuseIfChanged(puck.settings, { ...before, ...changes });
    // What has been chosen on the puck itself since then stays.
    const keys = Object.keys(changes).filter((key) => puck.settings[key] === changes[key]);
    const old = Object.fromEntries(keys.map((key) => [key, before[key]]));
    if (old.game && before.slot !== "none") old.game = before.slot; // where a game of another time waits
    if (keys.length) await puck.save(old);
    noteSent(games);
    lastSave = undefined;
    follow(() => draft.returnTo({ ...puck.settings, ...old }, games));
    return "Undone. The puck has the menu that it had before.";
  }),
);

byId("try").onclick = () => {
  if (byId("try").ariaDisabled) return;
  draft.keep(); // over any other tab's
  location.hash = "#try";
};

action("download", async () => {
  const chosen = hardware.boards[boards.selectedIndex];
  if (draft.board && draft.board.title !== chosen.title)
    throw new Refusal(
      `This copy of the page has no file for the ${draft.board.title}. To get one, run “make web”.`,
    );
  const board = readyMade(chosen.title);
  if (board) edit(() => draft.setBuild(board.settings));
  const settings = ask("shelves.settings_text", { ...draft.plan().settings, ...board?.settings });
  tell("download", "Making the file. The first one for a board can take a minute…");
  await downloadUf2(chosen, settings);
  noteSent(draft.games);
  const what = board ? `the ${board.title}. To play, press ${board.button}` : `${draft.settings.leds} lights`;
  return `ringleader.uf2 is in your downloads, set for ${what}.`;
});

action("print", () => (draft.leds ? printFaces() : printCards()));

async function printFaces() {
  const sheets = await sheetsFor(buildsFor(draft.leds)[builds.selectedIndex], draft.plan());
  const pickers = draft.games.filter((game) => game.spec.startsWith("dice") && game.labels.length);
  byId("sheets").replaceChildren(...sheets, ...(draft.counts ? await cards() : pickers.map(keyTo)));
  print();
  return `${sheets.length === 1 ? "One face" : `${sheets.length} faces`}. Print at 100%, and check the ruler.`;
}

async function cards() {
  const plan = draft.plan();
  const keys = [{ title: "The menu", labels: plan.menu }, ...ask("faces.keys", plan)];
  return [await soundsSheet(), html("div", { className: "keys" }, ...keys.map(keyTo))];
}

async function printCards() {
  byId("sheets").replaceChildren(...(await cards()));
  print();
  return "A card of its sounds, and a page of what its numbers stand for.";
}

/** The puck gives a number, and this says what that is. @param {{title: string, labels: string[]}} game */
function keyTo({ title, labels }) {
  const names = labels.map((label) => html("li", { dir: "auto" }, label));
  return html("div", { className: "key" }, html("h2", { dir: "auto" }, title), html("ol", {}, ...names));
}

watchStore((key) => {
  if (key !== "shelf" && key !== "puck") return;
  draft = new Draft(); // or the next tick here would undo the other tab's
  show();
});
setText(byId("no-serial"), whyNoSerial());
for (const part of document.querySelectorAll(".by-cable")) part.toggleAttribute("hidden", !!whyNoSerial());
byId("no-boards").hidden = hardware.boards.length > 0;
byId("with-boards").hidden = !hardware.boards.length;
boards.append(...hardware.boards.map(({ title }) => html("option", {}, title)));
boards.onchange = () => {
  const board = readyMade(boards.value);
  if (!board) save("choices", { ...choices(), board: boards.value });
  tell("download", "");
  edit(() => (board || draft.board) && draft.setBuild(board?.settings));
};
builds.onchange = () => save("choices", { ...choices(), build: builds.value });
