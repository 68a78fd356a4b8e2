// A game's rules, as its kit prints them, and the kit itself.
import { byId, html, setText } from "./dom.js";
import { download } from "./site.js";

/** @type {Record<string, {title: string, aim: string, sections: [string, string[]][]}>} */
const all = await (await download("rules.json")).json();

/** @param {string} name */
export function showRules(name) {
  const known = Object.hasOwn(all, name) ? name : Object.keys(all)[0];
  const { title, aim, sections } = all[known];
  setText(byId("rules-heading"), title);
  for (const paper of ["a4", "letter"]) byId(`kit-${paper}`, "a").href = `kits/${known}-${paper}.pdf`;
  const parts = sections.flatMap(([heading, paragraphs]) => [
    html("h2", {}, heading),
    ...paragraphs.map((text) => html("p", {}, text)),
  ]);
  byId("rules").replaceChildren(html("p", {}, aim), ...parts);
}
