// The form that makes or changes a game. It only writes a spec: the core says whether that will do.
import { ask } from "./core.js";
import { byId, html, iconButton, Refusal, reasonOf, replaceScreen, setText } from "./dom.js";
import { linkOf, ownGame } from "./games.js";
import { BY_LINES, readingsOf, repeatsIn } from "./names.js";
import { isKept, replace } from "./own.js";
import { site } from "./site.js";
import { load, save } from "./store.js";
import { diceSpec, timeSpec } from "./typed.js";

/**
 * @typedef {import("./games.js").Game} Game
 * @typedef {{address: string, fields: Record<string, unknown>, weights: [string, number][], way: string}} Draft
 */

const { limits } = site;
const form = byId("make-form", "form");
/** @type {Game | undefined} */
let editing;
/** @type {string[]} */
let names = [];
/** @type {Map<string, number>} By name. */
let weights = new Map();
let chosenWay = "";
/** @type {string | undefined} */
let specAsOpened;

/** @param {string} name */
const input = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
/** Empty if it is hidden or unticked. @param {string} name */
const field = (name) => `${new FormData(form).get(name) ?? ""}`.trim();
/** @param {string} name */
const weightOf = (name) => weights.get(name) ?? 1;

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

/** @type {Record<string, {spec: () => string, advice?: string}>} `advice` stands for the core's refusal. */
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
    spec() {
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
    spec() {
      if (names.length < 2) throw new Refusal("Type or paste at least two names.");
      return names.length > limits.leds ? `dice:d${names.length}:deck` : `wheel:${names.length}:deck`;
    },
  },
};

/** Throws a Refusal if the form makes none. @param {string} kind @returns {Game} */
function gameOf(kind) {
  const spec = KINDS[kind].spec();
  const isAsOpened = editing && spec === specAsOpened; // and then keeps all that the form has no field for
  const hasNames = kind === "wheel" || kind === "names";
  const lot = (/** @type {string} */ text) => text.split(/\+(?=dice|wheel)/).at(-1);
  const labels = hasNames ? names : editing && lot(editing.spec) === lot(spec) ? editing.labels : [];
  const settings = kind === "timer" ? { seconds: field("seconds") } : undefined;
  if (names.length <= limits.labels) refuseInOwnWords(spec, settings, KINDS[kind].advice);
  return ownGame(isAsOpened && editing ? editing.spec : spec, field("title"), labels, settings);
}

/** @param {string} spec @param {Record<string, string> | undefined} settings @param {string | undefined} advice */
function refuseInOwnWords(spec, settings, advice) {
  try {
    ownGame(spec, "", [], settings);
  } catch (error) {
    reasonOf(error);
    throw new Refusal(advice ?? "Those dice can fall in too many ways to keep count. Untick No repeats.");
  }
}

/** Shows the fields of the chosen kind, and what they make. */
function update() {
  const kind = field("kind");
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
  try {
    showNames(kind);
    const game = gameOf(kind);
    tell(game.about, false);
    return game;
  } catch (error) {
    tell(reasonOf(error), true);
  }
}

/** As they were understood. @param {string} kind */
function showNames(kind) {
  const [ways, typed] = [byId("ways", "select"), field("names")];
  [names, byId("understood").hidden] = [[], true];
  const readings = typed ? readingsOf(input("names").value) : [];
  const reading = readings.find(({ way }) => way === chosenWay) ?? readings[0];
  names = reading?.names ?? [];
  byId("understood").hidden = !names.length;
  input("wedges").disabled = names.length > 0;
  byId("ways-label").hidden = readings.length < 2;
  const options = readings.map(({ way, names }) =>
    html(
      "option",
      { value: way, selected: way === reading.way },
      `${way}: ${names.slice(0, 2).join(" · ")}…`,
    ),
  );
  ways.replaceChildren(...options);
  const repeats = repeatsIn(names);
  const twice = repeats.length ? ` More than once: ${repeats.slice(0, 5).join(", ")}. Each time counts.` : "";
  setText(byId("name-count"), `${names.length} name${names.length === 1 ? "" : "s"}.${twice}`);
  const total = names.reduce((sum, name) => sum + weightOf(name), 0);
  const rows = names.slice(0, limits.labels).map((name, place) => {
    const row = html("li", {}, html("b", { dir: "auto" }, name));
    if (kind === "wheel")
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
}

/** @param {string} name @param {number} place @param {number} step */
function stepper(name, place, step) {
  const [picture, word] = step > 0 ? ["plus", "more"] : ["minus", "less"];
  const button = iconButton(picture, `Make ${name} ${word} likely`, () => {
    weights.set(name, Math.max(1, weightOf(name) + step));
    edited();
  });
  return Object.assign(button, { id: `${word}-${place}`, ariaDisabled: `${weightOf(name) + step < 1}` });
}

/** @param {string} text @param {boolean} isWrong */
function tell(text, isWrong) {
  setText(byId("make-verdict"), text);
  byId("make-verdict").classList.toggle("wrong", isWrong);
}

/** A draft outlasts a reload. A new game's also waits until the form is next opened, but going back from a
 * change calls that off. @param {Game} [game] to change */
export function showMake(game) {
  const [draft, isReload] = [
    load("draft", /** @type {Partial<Draft>} */ ({})),
    !document.body.dataset.screen,
  ];
  form.reset();
  [editing, weights, chosenWay, specAsOpened] = [game, new Map(), "", undefined];
  for (const option of form.querySelectorAll("option.its-own")) option.remove();
  if (game) fillIn(game);
  if (draft.address === location.hash && (isReload || !game)) {
    setFields(draft.fields ?? {});
    [weights, chosenWay] = [new Map(draft.weights), draft.way ?? ""];
  }
  setText(byId("make-heading"), game ? `Change ${game.title}` : "Make your own");
  setText(byId("make-submit"), game ? "Save" : "Play it");
  byId("make-copy").hidden = !game || !!game.name;
  update();
}

function edited() {
  const named = [.../** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("[name]"))];
  const fields = named.map(({ name, type, checked }) => [
    name,
    type === "checkbox" ? checked : input(name).value,
  ]);
  save("draft", {
    address: location.hash,
    fields: Object.fromEntries(fields),
    weights: [...weights],
    way: chosenWay,
  });
  update();
}

/** @param {Record<string, unknown>} values by name */
function setFields(values) {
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
  weights = new Map(
    labels.map((/** @type {string} */ name, /** @type {number} */ n) => [name, shares[n] ?? 1]),
  );
  chosenWay = BY_LINES;
  if (update()) specAsOpened = KINDS[field("kind")].spec();
}

/** @param {Game} game @param {Game} old */
function isSame(game, old) {
  const facts = (/** @type {Game} */ { spec, title, labels, about }) =>
    JSON.stringify([spec, title, labels, about]);
  return facts(game) === facts(old);
}

for (let seat = limits.seats - 1; seat > 0; seat--) {
  const group = /** @type {HTMLElement} */ (byId("time0").cloneNode(true));
  group.id = `time${seat}`;
  for (const each of group.querySelectorAll("input")) each.name = each.name.replace("time0", group.id);
  byId("time0").after(group);
}
for (let count = 1; count <= limits.seats; count++)
  input("players").append(new Option(`${count}`, `${count}`, count === 2));

form.addEventListener("input", ({ target }) => {
  if (target === byId("ways")) chosenWay = byId("ways", "select").value;
  edited();
});
input("names").onpaste = () => {
  chosenWay = ""; // what is pasted may have another shape
};
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const game = update();
  if (!game) return;
  save("draft", null);
  navigator.storage?.persist?.(); // or Safari erases it after a week
  if (!editing || isSame(game, editing)) return location.replace(linkOf(editing ?? game));
  if (event.submitter?.id === "make-copy" || !isKept(editing)) {
    return replaceScreen(linkOf(game), "Saved as another game, beside the first.");
  }
  replace(editing, game);
  replaceScreen(
    linkOf(game),
    editing.name ? "Saved among your own games." : "Changed. Undo takes that back.",
  );
});
