// The list of games: searching it, and changing, removing, saving and loading one's own.
import { loadGames, saveGames } from "./backup.js";
import { byId, html, icon, iconButton, notify, reasonOf } from "./dom.js";
import { addressOf, linesOf, linkOf, ownGames } from "./games.js";
import { recentGames, remove } from "./own.js";
import { found, offered } from "./search.js";
import { site } from "./site.js";
import { resume } from "./sitting.js";

/** @typedef {import("./games.js").Game} Game */

const search = byId("search", "input");
let current = "";
/** @type {Game[]} As they were when the list was opened, so that no row moves while it is in use. */
let own = [];
/** @type {Map<Game, () => void>} Those of them that have been removed, and what brings each back. */
const removed = new Map();

/** @param {Game} playing */
export function showLibrary(playing) {
  [current, own, search.value] = [addressOf(playing), ownGames(), ""];
  removed.clear();
  showList();
}

/** @param {Game} game */
function iconOf({ spec, about }) {
  if (/^dice/.test(spec) && !/^Picker/.test(about)) return icon("dice");
  return icon(/^Picker/.test(about) ? "names" : /^(wheel|spinner|new-game)/.test(spec) ? "wheel" : "clock");
}

/** @param {Game} game */
export function caption(game) {
  const [title, about] = linesOf(game);
  return html("span", {}, html("b", { dir: "auto" }, title), " ", html("small", {}, about));
}

/** @param {Game} game @param {(Node | string)[]} children */
const link = (game, ...children) =>
  html("a", { href: linkOf(game), ariaCurrent: addressOf(game) === current ? "page" : null }, ...children);

function showList() {
  const games = found([...own, ...site.games], search.value);
  const isOwn = (/** @type {Game} */ game) => own.some((each) => addressOf(each) === addressOf(game));
  const typed = search.value.trim() ? offered(search.value).filter((game) => !isOwn(game)) : [];
  // A game's own name comes before what else the words could mean.
  const named = games.filter((game) => game.title.toLowerCase() === search.value.trim().toLowerCase());
  byId("list").replaceChildren(...[...new Set([...named, ...typed, ...games])].map(row));
  byId("none-found").hidden = !search.value;
  const recent = search.value ? [] : recentGames();
  byId("recent").replaceChildren(...recent.map((game) => link(game, game.title)));
}

/** @param {Game} game */
function row(game) {
  const item = html("li", {});
  const bringBack = removed.get(game);
  if (bringBack) {
    const undo = html("button", { ariaLabel: `Undo removing ${game.title}` }, "Undo");
    undo.onclick = () => changeRow(item, game, () => bringBack() ?? removed.delete(game));
    item.append(undo, html("small", { dir: "auto" }, `${game.title} is removed.`));
  } else {
    item.append(link(game, iconOf(game), caption(game)));
  }
  if (own.includes(game) && !bringBack) {
    const edit = () => location.assign(`#edit/${addressOf(game).slice(1)}`);
    item.append(
      iconButton("edit", `Change ${game.title}`, edit),
      iconButton("close", `Remove ${game.title}`, () =>
        changeRow(item, game, () => removed.set(game, remove(game))),
      ),
    );
  }
  return item;
}

/** @param {HTMLElement} item @param {Game} game @param {() => unknown} act */
function changeRow(item, game, act) {
  act();
  const changed = row(game);
  item.replaceWith(changed);
  /** @type {HTMLElement} */ (changed.firstElementChild).focus({ preventScroll: true });
  for (const chip of byId("recent").querySelectorAll("a")) {
    if (chip.hash === linkOf(game)) chip.style.visibility = removed.has(game) ? "hidden" : "";
  }
  dispatchEvent(new Event("gameschange"));
}

/** @param {() => string | Promise<string>} job */
async function tell(job) {
  try {
    notify(await job());
  } catch (error) {
    notify(reasonOf(error));
  }
}

search.oninput = showList;
search.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  byId("list").querySelector("a")?.click();
  search.blur();
});
byId("save-games").onclick = () => tell(saveGames);
byId("load-games").onclick = () => byId("games-file").click();
byId("games-file").onchange = async () => {
  const picker = byId("games-file", "input");
  const file = picker.files?.[0];
  if (file) await tell(() => loadGames(file));
  [picker.value, own] = ["", ownGames()];
  removed.clear();
  showList();
  resume(); // the open game may have been among them
};
