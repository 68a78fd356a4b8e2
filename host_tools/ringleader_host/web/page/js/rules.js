// A game's rules, as its kit prints them, and the kit itself.
import { byId, html, setText } from "./dom.js";
import { download } from "./site.js";

/** @typedef {{title: string, about: string, pdfs: Record<string, string>}} Kit its PDFs are by paper */
/** @type {Record<string, {title: string, aim: string, sections: [string, string[]][], kits: Kit[]}>} */
const all = await (await download("rules.json")).json();

/** @param {Kit} kit */
function offer({ title, about, pdfs }) {
  const links = Object.entries(pdfs).map(([paper, href]) =>
    html("a", { href, ariaLabel: `${title}, ${paper} PDF` }, `${paper} PDF`),
  );
  return html(
    "div",
    {},
    html("p", { className: "kit" }, html("b", {}, title), ...links),
    html("p", {}, about),
  );
}

/** @param {string} name */
export function showRules(name) {
  const known = Object.hasOwn(all, name) ? name : Object.keys(all)[0];
  const { title, aim, sections, kits } = all[known];
  setText(byId("rules-heading"), title);
  byId("kits").replaceChildren(html("h2", {}, "Print and play"), ...kits.map(offer));
  const parts = sections.flatMap(([heading, paragraphs]) => [
    html("h2", {}, heading),
    ...paragraphs.map((text) => html("p", {}, text)),
  ]);
  byId("rules").replaceChildren(html("p", {}, aim), ...parts);
}
