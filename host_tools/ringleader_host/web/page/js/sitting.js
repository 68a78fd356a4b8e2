// One game on the puck, in real time: it steps the core, schedules its sound and saves its journal.
import { ask } from "./core.js";
import { load, save } from "./store.js";

/**
 * @typedef {object} View
 * @property {string} spec
 * @property {[rgb: number[], strength: number][]} lights
 * @property {string} headline
 * @property {string} detail
 * @property {{name: string, text: string, colour: string, current: boolean}[]} parts
 * @property {string} tap what it would do, if anything
 * @property {string} hold what it would do, if that differs
 * @property {boolean} down the button
 * @property {boolean} running something will end by itself
 * @property {boolean} timing that is a clock
 * @property {boolean} remembers it has a paused clock or a part-used deck
 * @property {boolean} begun the button has done something
 * @property {number} wait ms until it may change
 * @property {number} news counts events
 * @property {number} moves counts the journal's changes
 *
 * @typedef {{key: string, spec: string, games: import("./games.js").Game[], settings: object}} Plan
 * @typedef {{poweredOn: number, moved: number, journal: object}} Saved
 */

// A press's answer is scheduled first. The rest takes longer to foresee, and outlasts the timers of a hidden
// tab, which may fire only once a minute.
const NEAR = { ms: 500, next: 150 };
const FAR = { ms: 180_000, next: 60_000 };
const CLOCK_REDRAW_MS = 100;
const STALE_MS = 4 * 3_600_000; // an older result is of no interest
const SILENCE = /** @type {import("./sound.js").Tone[]} */ ([[0, 0, 0]]);

export class Sitting {
  #key;
  #piezo;
  #onView;
  #poweredOn = 0;
  #now = 0;
  #redraw = 0;
  #rehearse = 0;
  /** @type {View} */
  view;
  isMuted = false;

  /** There is one core, so this ends any other: `close` that first.
   * @param {Plan} plan @param {import("./sound.js").Piezo} piezo @param {(view: View) => void} onView */
  constructor(plan, piezo, onView) {
    this.#key = `sitting/${plan.key}`;
    this.#piezo = piezo;
    this.#onView = onView;
    this.view = this.#resume(plan) ?? this.#begin(plan);
    piezo.realign();
  }

  /** Returns what undoes that. @param {string} key */
  static forget(key) {
    const saved = load(`sitting/${key}`, null);
    save(`sitting/${key}`, null);
    return () => save(`sitting/${key}`, saved);
  }

  /** @param {boolean} isDown */
  moveButton(isDown) {
    ask("button", this.#time(), isDown);
    if (this.view.tap) this.#piezo.realign();
    this.#sound(NEAR);
    this.#show();
  }

  hold() {
    ask("hold", this.#time());
    this.#piezo.realign();
    this.#sound(NEAR);
    this.#show();
  }

  /** Brings screen and sound up to date. */
  refresh() {
    this.#show();
    this.#sound(FAR);
  }

  close() {
    clearTimeout(this.#redraw);
    clearTimeout(this.#rehearse);
    this.#piezo.schedule(SILENCE, this.#now);
  }

  /** @param {Plan} plan @returns {View | undefined} */
  #resume(plan) {
    const saved = load(this.#key, /** @type {Saved | null} */ (null));
    if (!saved) return;
    try {
      const view = this.#open(plan, saved.journal, saved.poweredOn, saved.moved);
      return view.running || view.remembers || this.#now - saved.moved < STALE_MS ? view : undefined;
    } catch (error) {
      console.warn("A saved game is damaged, so it starts afresh.", error);
    }
  }

  /** @param {Plan} plan */
  #begin(plan) {
    const seed = crypto.getRandomValues(new Uint32Array(4)).join();
    return this.#open(plan, { seed, drawn: 0, spec: plan.spec }, Date.now(), 0);
  }

  /** @param {Plan} plan @param {object} journal @param {number} poweredOn @param {number} moved
   * @returns {View} */
  #open(plan, journal, poweredOn, moved) {
    ask("open", plan.games, plan.settings, journal);
    [this.#poweredOn, this.#now] = [poweredOn, moved];
    return ask("view", this.#time());
  }

  /** By the calendar's clock, which goes on through a reload or a sleep. If that is put back, we aren't. */
  #time() {
    this.#poweredOn = Math.min(this.#poweredOn, Date.now() - this.#now);
    this.#now = Date.now() - this.#poweredOn;
    return this.#now;
  }

  #show() {
    /** @type {View} */
    const view = ask("view", this.#time());
    if (view.moves !== this.view.moves) {
      save(this.#key, { poweredOn: this.#poweredOn, moved: this.#now, journal: ask("journal") });
    }
    this.view = view;
    clearTimeout(this.#redraw);
    this.#redraw = setTimeout(
      () => this.#show(),
      Math.min(view.wait, view.running ? CLOCK_REDRAW_MS : view.wait),
    );
    this.#onView(view);
  }

  /** @param {{ms: number, next: number}} reach */
  #sound(reach) {
    const now = this.#now;
    this.#piezo.schedule(this.isMuted ? SILENCE : ask("foresee", reach.ms), now);
    clearTimeout(this.#rehearse);
    this.#rehearse = setTimeout(() => this.refresh(), reach.next);
  }
}
