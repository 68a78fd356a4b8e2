// Game night. The server sends whole screens, and this page only shows them and sends moves back.
import { keepAwake } from "../../page/js/awake.js";
import { byId } from "../../page/js/dom.js";
import { showLights } from "../../page/js/lights.js";
import { Piezo } from "../../page/js/sound.js";
import { focusUsual } from "./controls.js";
import { connect } from "./link.js";
import { morph } from "./morph.js";
import { followPad } from "./pad.js";

const isTable = location.pathname === "/";
const piezo = new Piezo(() => {
  byId("unlock").hidden = true;
});
/** @type {[number[], number][]} */
let lights = [];

/** @param {string} html */
function show(html) {
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  const before = new Set(document.querySelectorAll("[data-from], input"));
  morph(byId("screen"), template.content);
  const dialog = document.querySelector("dialog");
  if (dialog && !dialog.open) {
    dialog.showModal();
    dialog.querySelector(".scrolls")?.scrollTo(0, 0);
    /** @type {HTMLElement | null} */ (dialog.querySelector("input, textarea, .primary"))?.focus();
  }
  for (const card of document.querySelectorAll("[data-from]")) if (!before.has(card)) fly(card);
  for (const field of document.querySelectorAll("input"))
    if (field.autofocus && !before.has(field)) field.focus();
  followPad();
  focusUsual();
  keepAwake(true);
}

/** A card goes from one place to another. One that this screen lacks is taken to be where the card is.
 * @param {Element} card */
function fly(card) {
  const home = card.getBoundingClientRect();
  const frames = ["data-from", "data-to"].map((end) => {
    const { x, y, width, height } = byId(card.getAttribute(end) ?? "")?.getBoundingClientRect() ?? home;
    const [across, down] = [
      x + width / 2 - home.x - home.width / 2,
      y + height / 2 - home.y - home.height / 2,
    ];
    return { translate: `${across}px ${down}px`, scale: height / home.height };
  });
  if (!matchMedia("(prefers-reduced-motion)").matches)
    card.animate(frames, {
      duration: Number(card.getAttribute("data-ms")),
      easing: "ease-in-out",
      fill: "both",
    });
}

document.documentElement.classList.add(isTable ? "table" : "phone");
for (const kind of isTable ? ["pointerup", "keydown"] : []) addEventListener(kind, () => piezo.unlock());
connect((news) => {
  if (news.html) show(news.html);
  lights = news.lights ?? lights;
  if (byId("ring")) showLights(lights);
  if (news.sound) {
    byId("unlock").hidden = !piezo.isBlocked;
    piezo.realign();
    piezo.schedule([[0, 0, 0], ...news.sound], 0);
  }
});
