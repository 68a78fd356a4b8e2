// The form's fields, filled in from a game and read as one. They only make a spec: the core says whether
// that will do.
import { ask } from "./core.js";
import { byId, html, Refusal, reasonOf, setText } from "./dom.js";
import { ownGame } from "./games.js";
import { choices, showNames, weightOf } from "./name_list.js";
import { BY_LINES } from "./names.js";
import { site } from "./site.js";
import { diceSpec, timeSpec } from "./typed.js";

/** @typedef {import("./games.js").Game} Game */

const { limits } = site;
export const form = byId("make-form", "form");

/** @param {string} name */
const input = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
/** Empty if it is hidden or unticked. @param {string} name */
const field = (name) => `${new FormData(form).get(name) ?? ""}`.trim();

/** @param {string} name of a pair of fields */
function time(name) {
  const seconds = Math.round(60 * +field(`${name}-minutes`) + +field(`${name}-seconds`));
  if (seconds >= limits.shortest && seconds <= limits.longest) return timeSpec(seconds);
  throw new Refusal(`Give a time from ${limits.shortest} seconds to ${limits.longest / 3600} hours.`);
}

/** @param {string} name @param {number} seconds */
function setTime(name, seconds) {
  input(`${name}-minutes`).value = `${Math.floor(seconds / 60)}`;
  input(`${name}-seconds`).value = `${seconds % 60}`;
}

function seatTimes() {
  if (!field("uneven")) return `${field("players")}x${time("time0")}`;
  return Array.from({ length: +field("players") }, (_, seat) => time(`time${seat}`)).join("/");
}

/** @param {string} option */
const optional = (option) => (option ? `:${option}` : "");

/** @type {Record<string, {spec: (names: string[]) => string, advice?: string}>} `advice` stands for the core's refusal. */
const KINDS = {
  sand: { spec: () => `sand:${time("time0")}${field("die") && `+${field("die")}`}` },
  turns: { spec: () => `turns:${seatTimes()}` },
  bank: {
    spec: () =>
      `bank:${seatTimes()}${+field("extra") ? `+${+field("extra")}s${field("delay")}` : ""}${field("overtime")}`,
    advice: "Give 1 or more seconds a move, or 0 for none.",
  },
  potato: {
    spec: () => `potato:${time("shortest")}-${time("time0")}`,
    advice: "Make the first time the shorter.",
  },
  timer: {
    spec: () => "timer",
    advice: `Give ${limits.fewestSeconds} to ${limits.mostSeconds} seconds to draw.`,
  },
  dice: {
    spec() {
      const spec = `dice:${diceSpec(field("dice"))}`;
      if (!/^dice:\d*d\d/.test(spec)) throw new Refusal("Type the dice, such as 2d6 for two with six sides.");
      ownGame(spec);
      if (field("deck") && spec.includes("/"))
        throw new Refusal("A set of dice always has repeats. Untick No repeats.");
      return spec + field("deck");
    },
  },
  wheel: {
    spec(names) {
      if (names.length > limits.leds)
        throw new Refusal(`A wheel takes ${limits.leds} names. For more, choose Name picker.`);
      if (names.length === 1) throw new Refusal("Add at least one more name.");
      const parts = names.some((name) => weightOf(name) !== weightOf(names[0]))
        ? names.map(weightOf).join("/")
        : names.length;
      return `wheel:${parts || field("wedges")}${optional(field("colours"))}${field("deck")}`;
    },
    advice: `A wheel has 2 to ${limits.leds} parts, and each needs at least 1 chance in ${limits.leds}.`,
  },
  names: {
    spec(names) {
      if (names.length < 2) throw new Refusal("Type or paste at least two names.");
      return names.length > limits.leds ? `dice:d${names.length}:deck` : `wheel:${names.length}:deck`;
    },
  },
};

/** @param {string} spec @param {Record<string, string> | undefined} settings @param {string | undefined} advice */
function refuseInOwnWords(spec, settings, advice) {
  try {
    ownGame(spec, "", [], settings);
  } catch (error) {
    reasonOf(error);
    throw new Refusal(advice ?? "Those dice can fall in too many ways to keep count. Untick No repeats.");
  }
}

/** Shows the fields of the chosen kind, and returns what they make. Throws a Refusal if that is no game.
 * @param {Game} [old] whose labels a timer's wheel or a die keeps, since the form has no field for them */
export function readForm(old) {
  const kind = field("kind");
  showFieldsOf(kind);
  const names = showNames(`${new FormData(form).get("names") ?? ""}`, kind === "wheel");
  input("wedges").disabled = names.length > 0;
  const spec = KINDS[kind].spec(names);
  const lot = (/** @type {string} */ text) => text.split(/\+(?=dice|wheel)/).at(-1);
  const keepsLabels = old && /sand|dice/.test(kind) && lot(old.spec) === lot(spec);
  const settings = kind === "timer" ? { seconds: field("seconds") } : undefined;
  if (names.length <= limits.labels) refuseInOwnWords(spec, settings, KINDS[kind].advice);
  return ownGame(spec, field("title"), keepsLabels ? old.labels : names, settings);
}

/** @param {string} kind */
function showFieldsOf(kind) {
  for (const group of form.querySelectorAll("fieldset")) {
    if (group.dataset.for) group.hidden = group.disabled = !group.dataset.for.split(" ").includes(kind);
  }
  for (let seat = 0; seat < limits.seats; seat++) {
    const [group, isOwn] = [byId(`time${seat}`, "fieldset"), !!field("uneven")];
    if (seat) group.hidden = group.disabled = !isOwn || seat >= +field("players");
    const usual = kind === "potato" ? "And never after" : /turns|bank/.test(kind) ? "Time each" : "Time";
    setText(
      /** @type {HTMLElement} */ (group.firstElementChild),
      isOwn ? `Player ${seat + 1}’s time` : usual,
    );
  }
}

/** @param {Game} [game] */
export function resetForm(game) {
  form.reset();
  Object.assign(choices, { way: "", weights: new Map() });
  for (const option of form.querySelectorAll("option.its-own")) option.remove();
  if (game) fillIn(game);
}

/** As `setFields` takes them. */
export function allFields() {
  const named = [.../** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("[name]"))];
  return Object.fromEntries(
    named.map(({ name, type, checked }) => [name, type === "checkbox" ? checked : input(name).value]),
  );
}

/** @param {Record<string, unknown>} values by name */
export function setFields(values) {
  for (const [name, value] of Object.entries(values)) {
    const control = input(name);
    if (
      control instanceof HTMLSelectElement &&
      ![...control.options].some((each) => each.value === `${value}`)
    ) {
      control.append(html("option", { value: `${value}`, className: "its-own" }, "As it is"));
    }
    Object.assign(control ?? {}, typeof value === "boolean" ? { checked: value } : { value });
  }
}

/** @param {Game} game */
function fillIn(game) {
  const {
    times = [],
    shortest,
    names: labels = [],
    weights: shares = [],
    ...rest
  } = ask("editing.fields", game);
  setFields(rest);
  for (let seat = 0; times.length && seat < limits.seats; seat++)
    setTime(`time${seat}`, times[seat] ?? times[0]);
  if (shortest) setTime("shortest", shortest);
  input("names").value = labels.join("\n");
  input("title").value = game.title === game.about ? "" : game.title;
  choices.weights = new Map(
    labels.map((/** @type {string} */ name, /** @type {number} */ n) => [name, shares[n] ?? 1]),
  );
  choices.way = BY_LINES;
}

for (let seat = limits.seats - 1; seat > 0; seat--) {
  const group = /** @type {HTMLElement} */ (byId("time0").cloneNode(true));
  group.id = `time${seat}`;
  for (const each of group.querySelectorAll("input")) each.name = each.name.replace("time0", group.id);
  byId("time0").after(group);
}
for (let count = 1; count <= limits.seats; count++)
  input("players").append(new Option(`${count}`, `${count}`, count === 2));
