// The form's names as they were understood, with how to read them and how likely each is.
import { byId, html, iconButton, setText } from "./dom.js";
import { readingsOf, repeatsIn } from "./names.js";
import { site } from "./site.js";

/** The user's own. Without a `way`, the likeliest reading is used. */
export const choices = { way: "", weights: /** @type {Map<string, number>} */ (new Map()) };

/** @param {string} name */
export const weightOf = (name) => choices.weights.get(name) ?? 1;

/** Throws a Refusal if it is too long. @param {string} typed @param {boolean} hasWeights */
export function showNames(typed, hasWeights) {
  byId("understood").hidden = true;
  const readings = typed.trim() ? readingsOf(typed) : [];
  const reading = readings.find(({ way }) => way === choices.way) ?? readings[0];
  const names = reading?.names ?? [];
  byId("understood").hidden = !names.length;
  byId("ways-label").hidden = readings.length < 2;
  const options = readings.map(({ way, names }) =>
    html(
      "option",
      { value: way, selected: way === reading.way },
      `${way}: ${names.slice(0, 2).join(" · ")}…`,
    ),
  );
  byId("ways").replaceChildren(...options);
  const repeats = repeatsIn(names);
  const twice = repeats.length ? ` More than once: ${repeats.slice(0, 5).join(", ")}. Each time counts.` : "";
  setText(byId("name-count"), `${names.length} name${names.length === 1 ? "" : "s"}.${twice}`);
  const total = names.reduce((sum, name) => sum + weightOf(name), 0);
  const rows = names.slice(0, site.limits.labels).map((name, place) => {
    const row = html("li", {}, html("b", { dir: "auto" }, name));
    if (hasWeights)
      row.append(
        stepper(name, place, -1),
        html("span", {}, `${weightOf(name)} in ${total}`),
        stepper(name, place, 1),
      );
    return row;
  });
  const focused = document.activeElement?.id;
  byId("name-list").replaceChildren(...rows);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  return names;
}

/** @param {string} name @param {number} place @param {number} step */
function stepper(name, place, step) {
  const [picture, word] = step > 0 ? ["plus", "more"] : ["minus", "less"];
  const button = iconButton(picture, `Make ${name} ${word} likely`, () => {
    choices.weights.set(name, Math.max(1, weightOf(name) + step));
    byId("name-list").dispatchEvent(new Event("input", { bubbles: true }));
  });
  return Object.assign(button, { id: `${word}-${place}`, ariaDisabled: `${weightOf(name) + step < 1}` });
}

byId("ways").addEventListener("input", () => {
  choices.way = byId("ways", "select").value;
});
byId("names").addEventListener("paste", () => {
  choices.way = ""; // what is pasted may have another shape
});
