// Shows the screen that the address names.
import { byId, clearNotice, html, notify, reasonOf, setText } from "./dom.js";
import { addressOf, gameAt, linkOf, MYSTERY, NEW_MYSTERY } from "./games.js";
import { showLibrary } from "./library.js";
import { currentOf, isKept, lastGame, remember } from "./own.js";
import { play, startOver } from "./play.js";
import { download } from "./site.js";
import { keysUnder, watchStore } from "./store.js";

/** @typedef {import("./games.js").Game} Game */

const VERSION_1 = "ringleader/1/";
/** @type {Game | undefined} It goes on behind every screen but the trial. */
let playing;
/** @type {Promise<unknown> | undefined} */
let formsLibrary;
/** @type {Promise<void> | undefined} */
let setupMarkup;

/** @param {Game} [game] */
async function showMake(game) {
  formsLibrary ??= new Promise((onload) =>
    document.head.append(html("script", { src: "runtime/papaparse.min.js", onload })),
  );
  await formsLibrary;
  (await import("./make.js")).showMake(game);
}

/** Its scripts look for their elements as they load. */
function fetchSetup() {
  setupMarkup ??= download("setup.html").then(async (response) => {
    byId("setup").innerHTML = await response.text();
  });
  return setupMarkup;
}

/** Each is loaded when it is first opened, and gets the rest of the address.
 * @type {Record<string, {screen: string, show: (rest: string) => Promise<unknown>}>} */
const SCREENS = {
  "#games": { screen: "games", show: async () => {} },
  "#make": { screen: "make", show: () => showMake() },
  "#edit": { screen: "make", show: (rest) => showMake(gameAt(`#${rest}`)) },
  "#rules": { screen: "rules", show: async (rest) => (await import("./rules.js")).showRules(rest) },
  "#setup": {
    screen: "setup",
    show: () => fetchSetup().then(async () => (await import("./setup.js")).showSetup()),
  },
  "#try": {
    screen: "try",
    async show() {
      await fetchSetup();
      (await import("./trial.js")).showTrial();
      playing = undefined;
    },
  },
};

/** @param {Game} game */
function open(game) {
  if (!playing || addressOf(game) !== addressOf(playing)) play(game);
  playing = game;
  document.title = `${game.title} – Ringleader`;
  for (const back of document.querySelectorAll("a.back")) back.setAttribute("href", linkOf(game));
}

/** Throws a Refusal for a wrong link. @param {string} address */
function openAt(address) {
  let game = address ? gameAt(address) : lastGame();
  const isSeen = history.state === "seen";
  const isRevisit = isSeen && document.body.dataset.screen; // by Back, and not by a reload
  // An old address of a changed game leads to the new one. But a fresh link to 5 minutes means just that.
  const isMine = isSeen || game.labels.length || game.title !== game.about;
  const current = isMine ? currentOf(game) : undefined;
  if (current && current !== game && !isSeen) notify("You have changed this game since that link.");
  game = current ?? (isRevisit ? lastGame() : game);
  const isNewMystery = game.spec === NEW_MYSTERY;
  if (isNewMystery) game = gameAt(`#game=${MYSTERY}`); // so that a reload doesn't begin another
  history.replaceState("seen", "", linkOf(game));
  remember(game);
  open(game);
  if (isNewMystery && !isRevisit) startOver();
}

async function route() {
  const address = location.hash;
  const [, name, rest] = address.match(/^([^/]*)\/?(.*)$/s) ?? [];
  let screen = SCREENS[name]?.screen ?? "play";
  if (document.body.dataset.screen) clearNotice();
  try {
    if (screen === "play") openAt(address);
    else await SCREENS[name].show(rest);
  } catch (error) {
    screen = "wrong";
    setText(byId("why"), reasonOf(error));
  }
  if (screen !== "play" && address !== location.hash) return; // another has been asked for meanwhile
  if (screen !== "play" && screen !== "try") open(playing ?? lastGame());
  document.body.dataset.screen = screen;
  if (byId("games-screen").clientHeight) showLibrary(playing ?? lastGame());
  if (screen !== "play") byId(`${screen}-heading`).focus();
}

/** After the open game has been removed, or changed in another tab. */
function leaveWhatIsGone() {
  if (!playing || (isKept(playing) && location.hash !== "#games")) return;
  open((location.hash !== "#games" && currentOf(playing)) || lastGame());
  if (document.body.dataset.screen === "play") history.replaceState("seen", "", linkOf(playing));
}

/** The page then works offline. A plain http address on a network has no service worker. */
function install() {
  const workers = navigator.serviceWorker;
  const reload = html("button", { onclick: () => location.reload() }, "Reload");
  let isInstalled = !!workers?.controller;
  workers?.addEventListener("controllerchange", () => {
    if (isInstalled) notify("There is a new version. Your game will carry on.", reload);
    isInstalled = true;
  });
  workers?.register("worker.js");
  // An installed page may stay open for weeks. Offline, this fails and does no harm.
  document.addEventListener("visibilitychange", async () => {
    (await workers?.getRegistration())?.update().catch(() => {});
  });
}

if (keysUnder(VERSION_1).length) (await import("./storage_v1.js")).migrate(VERSION_1);
addEventListener("hashchange", route);
addEventListener("gameschange", leaveWhatIsGone);
addEventListener("resize", () => byId("list").childElementCount || showLibrary(playing ?? lastGame()));
watchStore((key) => {
  if (key !== "own") return;
  leaveWhatIsGone();
  showLibrary(playing ?? lastGame());
});
await route();
install();
