// Shows the screen that the address names.
import { byId, clearNotice, html, notify, reasonOf } from "./dom.js";
import { addressOf, gameAt } from "./games.js";
import { lastGame, remember, showLibrary } from "./library.js";
import { showMake } from "./make.js";
import { play } from "./play.js";
import { download, site } from "./site.js";
import { Sitting } from "./sitting.js";

byId("setup").innerHTML = await (await download("setup.html")).text();
const { showSetup, trial } = await import("./setup.js");

/** @type {Record<string, () => void>} A game goes on behind each of these. */
const SCREENS = { "#games": () => {}, "#make": showMake, "#setup": showSetup };

/** @param {import("./games.js").Game} game @returns {import("./play.js").Plan} */
function planFor(game) {
  const { title, spec, settings = {} } = game;
  return { key: addressOf(game), title, spec, games: [game], settings, menu: [] };
}

/** Throws a Refusal for a wrong link. @param {string} address */
function planAt(address) {
  if (address in SCREENS) return planFor(lastGame());
  if (address === "#try") {
    Sitting.forget(address); // the games may have changed
    return trial();
  }
  const game = address ? gameAt(address) : site.games[0];
  remember(game);
  return planFor(game);
}

function route() {
  const address = location.hash;
  clearNotice();
  let plan = planFor(site.games[0]);
  try {
    plan = planAt(address);
  } catch (error) {
    notify(`That link can’t be played, so here is the sketch timer. ${reasonOf(error)}`);
  }
  document.body.dataset.screen = address in SCREENS ? address.slice(1) : "play";
  play(plan);
  showLibrary(plan.key);
  for (const back of document.querySelectorAll("a.back")) back.setAttribute("href", plan.key);
  if (address in SCREENS) {
    SCREENS[address]();
    byId(`${address.slice(1)}-heading`).focus();
  }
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

addEventListener("hashchange", route);
route();
install();
