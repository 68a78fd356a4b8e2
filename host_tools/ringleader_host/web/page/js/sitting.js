// The open game, in real time: it steps the core, schedules its sound and stores its state after each move.
import { keepAwake } from "./awake.js";
import { now } from "./clock.js";
import { ask } from "./core.js";
import { Piezo } from "./sound.js";
import { load, save, watchStore } from "./store.js";

/**
 * @typedef {object} View What every sitting shows. wasm/play.py and wasm/trial.py add more.
 * @property {string} headline
 * @property {string} detail
 * @property {string | null} main what the button would do, if anything; null if the tool has none
 * @property {boolean} down the button
 * @property {boolean} timing a clock runs
 * @property {number} wait ms until it may change
 * @property {number} moves counts them
 *
 * @typedef {{at: number, states: object[]}} Stored The last state is that of the time `at`.
 * @typedef {{key: string, kind: "play.Play" | "trial.Trial", what: object, onView: (view: any) => void}} Seat
 */

// A move's own sound is scheduled first. The rest takes longer to foresee, and outlasts the timers of a hidden
// tab, which may fire only once a minute.
const NEAR = { ms: 500, next: 150 };
const FAR = { ms: 180_000, next: 60_000 };
const CLOCK_REDRAW_MS = 100;
const SILENCE = /** @type {import("./sound.js").Tone[]} */ ([[0, 0, 0]]);

export const piezo = new Piezo(refresh);
/** @type {Seat | undefined} */
let seat;
/** @type {View} */
let view;
let openedAt = 0; // by the clock, at the core's 0 ms
let [redraw, rehearse] = [0, 0];

/** There is one core, so this ends any other sitting. The game goes on from what is stored.
 * @param {Seat} next */
export function sit(next) {
  seat = next;
  const stored = load(seat.key, /** @type {Partial<Stored>} */ ({}));
  try {
    open(next, stored.states ?? [], Math.min(stored.at ?? Infinity, now()));
  } catch (error) {
    console.warn("A saved game is damaged, so it starts afresh.", error);
    open(next, [], now());
  }
  piezo.realign();
  refresh();
}

/** @param {Seat} seat @param {object[]} states @param {number} at */
function open({ kind, what }, states, at) {
  ask(kind, what, crypto.getRandomValues(new Uint32Array(4)).join(), states);
  openedAt = at;
  view = ask("open.view", elapsed());
}

/** @param {string} method of the open game @param {unknown[]} values */
export function move(method, ...values) {
  const [time, moves] = [elapsed(), view.moves];
  ask("open.catch_up", time);
  ask(`open.${method}`, ...values);
  show(time);
  if (view.moves !== moves) piezo.realign();
  sound(NEAR, time);
}

/** Brings screen and sound up to date. */
export function refresh() {
  if (!seat) return;
  const time = elapsed();
  show(time);
  sound(FAR, time);
}

const elapsed = () => now() - openedAt;

/** @param {number} time */
function show(time) {
  const moves = view.moves;
  view = ask("open.view", time);
  if (seat && view.moves !== moves) {
    const { ms, states } = ask("open.stored");
    save(seat.key, { at: openedAt + ms, states });
  }
  clearTimeout(redraw);
  const wait = Math.min(view.wait, view.timing ? CLOCK_REDRAW_MS : Infinity);
  redraw = setTimeout(() => (view.down ? refresh() : show(elapsed())), wait); // a press may hold a cue back
  keepAwake(view.timing);
  seat?.onView(view);
}

/** @param {{ms: number, next: number}} reach @param {number} time */
function sound(reach, time) {
  piezo.schedule(piezo.isOn ? ask("open.foresee", reach.ms) : SILENCE, time);
  clearTimeout(rehearse);
  rehearse = setTimeout(refresh, reach.next);
}

/** From what is stored now. */
export const resume = () => seat && sit(seat);

watchStore((key) => key === seat?.key && resume());
addEventListener("pageshow", (event) => event.persisted && resume()); // it heard no other tab meanwhile
for (const type of ["visibilitychange", "resume"]) document.addEventListener(type, refresh);
for (const type of ["pointerdown", "pointerup", "keydown"])
  addEventListener(type, () => piezo.unlock(), true);
