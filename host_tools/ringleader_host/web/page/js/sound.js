// The piezo. Tones are scheduled ahead on the audio clock, which a hidden tab doesn't slow down.

/** @typedef {[ms: number, hz: number, duty: number]} Tone */

const VOLUME = 0.2; // a full-scale 4 kHz is painful
const GLIDE_S = 0.0005; // so that no edge clicks
const LEAD_S = 0.02; // for a tone to reach the audio thread before it is due
const MOST_DRIFT_S = 0.15; // between the audio clock and the page's

export class Piezo {
  /** @type {{context: AudioContext, pitch: AudioParam, level: AudioParam} | undefined} */
  #voice;
  /** @type {number | undefined} The audio clock's time at the puck's 0 ms. */
  #origin;
  #onResume;
  isOn = true;

  /** @param {() => void} onResume called when the audio clock starts, to schedule afresh */
  constructor(onResume) {
    this.#onResume = onResume;
  }

  get isBlocked() {
    return this.#voice?.context.state !== "running";
  }

  /** Browsers allow sound only from a touch or a key, so call it from each. */
  unlock() {
    if (!this.isOn || !this.isBlocked) return;
    if (this.#voice?.context.state === "suspended") {
      this.#voice.context.resume();
      return;
    }
    this.#voice?.context.close(); // one that iOS has interrupted may never resume
    const context = new AudioContext();
    const oscillator = new OscillatorNode(context, { type: "square" });
    const amplifier = new GainNode(context, { gain: 0 });
    oscillator.connect(amplifier).connect(context.destination);
    oscillator.start();
    this.#voice = { context, pitch: oscillator.frequency, level: amplifier.gain };
    context.onstatechange = () => this.#changed();
    this.#changed();
  }

  #changed() {
    this.realign();
    if (!this.isBlocked) this.#onResume();
  }

  /** Matches the two clocks again at the next `schedule`. Within a round that would shift the buzz. */
  realign() {
    this.#origin = undefined;
  }

  /** Replaces all that is to come. @param {Tone[]} tones @param {number} now the puck's time */
  schedule(tones, now) {
    if (!this.#voice) return;
    const { context, pitch, level } = this.#voice;
    const origin = context.currentTime + LEAD_S - now / 1000;
    let from = (this.#origin ?? Infinity) + now / 1000;
    if (this.#origin === undefined || Math.abs(origin - this.#origin) > MOST_DRIFT_S) {
      [this.#origin, from] = [origin, context.currentTime];
    }
    pitch.cancelScheduledValues(Math.max(0, from));
    level.cancelScheduledValues(Math.max(0, from));
    for (const [ms, hz, duty] of tones) {
      const at = Math.max(0, this.#origin + Math.max(ms, now) / 1000);
      if (hz) pitch.setValueAtTime(hz, at);
      level.setTargetAtTime(VOLUME * Math.sin((Math.PI * duty) / 65536), at, GLIDE_S); // a pulse's fundamental
    }
  }
}
