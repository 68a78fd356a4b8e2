// The Set up a puck screen: what can be done with the chosen games.
import { ask } from "./core.js";
import { byId, html, Refusal, reasonOf } from "./dom.js";
import { faceOnPaper } from "./face.js";
import { whyNoSerial, withPuck } from "./serial.js";
import { changesFor, choose, chosen, gamesOn, menuOf } from "./shelf.js";
import { site } from "./site.js";
import { downloadUf2 } from "./uf2.js";

export { showShelf as showSetup } from "./shelf.js";

site.boards = await (await fetch("boards.json")).json();
const [boards, builds] = [byId("board", "select"), byId("build", "select")];

/** Throws a Refusal if the games won't do. @returns {import("./play.js").Plan} */
export function trial() {
  const settings = changesFor();
  return { key: "#try", title: "Your puck", spec: settings.game, games: chosen(), settings, menu: menuOf() };
}

/** Runs a button's job, and tells its outcome in the same card.
 * @param {string} id @param {(tell: (text: string) => void) => Promise<string>} job */
function action(id, job) {
  const button = byId(id, "button");
  const outcome = /** @type {HTMLElement} */ (button.closest(".card")?.querySelector(".outcome"));
  const tell = (/** @type {string} */ text, className = "") =>
    Object.assign(outcome, { textContent: text, className: `outcome ${className}` });
  button.onclick = async () => {
    if (button.ariaDisabled) return;
    button.ariaDisabled = "true"; // a disabled one would lose the focus
    try {
      tell(await job(tell), "done");
    } catch (error) {
      tell(reasonOf(error), "wrong");
    } finally {
      button.ariaDisabled = null;
    }
  };
}

action("try", async () => {
  location.hash = trial().key;
  return "";
});

action("read", (tell) => {
  tell("Pick your puck in the browser’s list…");
  return withPuck(async ({ settings }) => {
    choose(gamesOn(settings));
    return `The list above is now this puck’s menu: ${menuOf().join(" · ")}.`;
  });
});

action("send", (tell) => {
  changesFor(); // a wrong list needs no puck to tell
  tell("Pick your puck in the browser’s list…");
  return withPuck(async (puck) => {
    tell("Sending…");
    const changes = changesFor(puck.settings);
    await puck.save(changes);
    const had = menuOf(gamesOn(puck.settings)).join(" · ");
    return `Sent. The puck has your games, and its wiring is unchanged. It had: ${had}.`;
  });
});

action("download", async (tell) => {
  const settings = ask("shelves.settings_text", changesFor());
  tell("Fetching…");
  await downloadUf2(site.boards[boards.selectedIndex], settings);
  return "ringleader.uf2 is in your downloads.";
});

action("print", async () => {
  changesFor();
  const wheels = chosen()
    .filter((game) => !site.settingSlots.includes(game))
    .map((game) => ask("faces.face_of", game))
    .filter((face) => face.wedges.length);
  const sheets = [null, ...wheels].map((face) =>
    faceOnPaper(site.builds[builds.selectedIndex], face, menuOf()),
  );
  byId("sheets").replaceChildren(...sheets);
  await Promise.all([...byId("sheets").querySelectorAll("image")].map(loaded));
  print();
  return `${sheets.length === 1 ? "One face" : `${sheets.length} faces`}. Print at 100%, and check the ruler.`;
});

/** @param {SVGImageElement} image */
const loaded = (image) =>
  new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () => reject(new Refusal("The faces can’t be fetched. Printing needs a connection."));
  });

byId("no-serial").textContent = whyNoSerial();
byId("serial-buttons").hidden = !!whyNoSerial();
byId("no-boards").hidden = site.boards.length > 0;
byId("with-boards").hidden = !site.boards.length;
builds.append(...site.builds.map((build) => html("option", {}, build.title)));
boards.append(...site.boards.map((board) => html("option", {}, board.title)));
boards.onchange = () => {
  byId("drive").textContent = site.boards[boards.selectedIndex]?.drive ?? "";
};
boards.dispatchEvent(new Event("change"));
