// A real puck, over Web Serial. docs/link.md describes the lines.
import { Refusal } from "./dom.js";
import { hardware } from "./hardware.js";
import { site } from "./site.js";

const PATIENCE_MS = 5000; // for each answer
const [BUSY_TRIES, BUSY_PAUSE_MS] = [12, 250]; // a spin or a sound is over by then
const LONGEST_LINE = 1023;
const PROMPT = ">>> "; // MicroPython's, when no program is running
const INSTALL = "Use “A new board” in step 4";
const UPDATE = `${INSTALL}. Or run “make flash” in Ringleader’s folder, which keeps its games and wiring.`;

/** @type {SerialPort | undefined} The last that answered, so that it needn't be picked again. */
let known;
navigator.serial?.addEventListener("disconnect", (event) => {
  if (event.target === known) known = undefined;
});

/** Why this browser has no serial ports, or nothing if it has. */
export function whyNoSerial() {
  if (navigator.serial) return "";
  return isSecureContext
    ? "This browser can’t connect to a puck. Chrome and Edge on a computer can, and so can Firefox from " +
        "version 151 and Chrome for Android from 148."
    : "A browser connects to a puck only from an https address, or on the computer that serves this page.";
}

/** Asks the user for a port. @param {SerialPortFilter[]} filters none lists them all */
export async function pickPort(filters = hardware.usbIds) {
  const android = /Android/.test(navigator.userAgent) ? " On Android it takes Chrome 148 or later." : "";
  return await navigator.serial.requestPort(filters.length ? { filters } : {}).catch(() => {
    throw new Refusal(
      "No puck was picked. It is listed as “Board in FS mode” or a USB serial port. If it isn’t there, try " +
        `another cable: some only charge.${android} A board with nothing on it yet needs step 4 first.`,
    );
  });
}

/** Greets a puck, lends it to `use`, and frees its port for other programs.
 * @template T @param {(puck: Puck) => Promise<T>} use @param {SerialPort} [picked] else the last one */
export async function withPuck(use, picked = known) {
  known = undefined;
  const port = picked ?? (await pickPort());
  await port.open({ baudRate: 115200 }).catch(wontOpen);
  const puck = new Puck(port);
  try {
    await puck.greet();
    known = port;
    return await use(puck);
  } finally {
    await puck.hangUp();
  }
}

/** @returns {never} */
function wontOpen() {
  const linux = /Linux(?!.*Android)/.test(navigator.userAgent)
    ? " On Linux you also need permission: run “sudo usermod -aG dialout $USER” (uucp on Arch), and log in again."
    : "";
  throw new Refusal(
    `The port won’t open. Close whatever else is using it, such as Thonny or another tab.${linux}`,
  );
}

class Puck {
  /** @type {Record<string, string>} */
  settings = {};
  #port;
  #reader;
  #writer;
  #decoder = new TextDecoder();
  #unread = "";
  #ifLost = "The cable came out, and nothing on the puck has changed. Plug it in, and try again.";
  #lost = () => Promise.reject(new Refusal(this.#ifLost));

  /** @param {SerialPort} port */
  constructor(port) {
    this.#port = port;
    this.#reader = /** @type {ReadableStream<Uint8Array>} */ (port.readable).getReader();
    this.#writer = /** @type {WritableStream<Uint8Array>} */ (port.writable).getWriter();
  }

  async greet() {
    await this.#port.setSignals({ dataTerminalReady: true }).catch(this.#lost); // or MicroPython writes nothing
    await this.#say("\nhello");
    const silent = `Nothing answered. If that is a puck, it needs an update. ${UPDATE}`;
    const [, , release] = await this.#hear(["hello"], silent);
    if (release !== site.release) {
      throw new Refusal(`This puck has Ringleader ${release}, and the page needs ${site.release}. ${UPDATE}`);
    }
    for (;;) {
      const [kind, key, value] = await this.#hear(["setting", "playing"]);
      if (kind === "playing") return;
      this.settings[key] = value;
    }
  }

  /** The puck checks them, and keeps every other setting. @param {Record<string, string>} changes */
  async save(changes) {
    const assignments = Object.entries(changes).map((pair) => pair.join("="));
    const line = `save ${assignments.join(" ")}`;
    if (line.length > LONGEST_LINE)
      throw new Refusal("That is too much to save at once. Remove a game or two.");
    this.#ifLost =
      "The cable came out. The puck has either its old games or all the new ones: plug it in, and try again.";
    for (let tries = 0; tries < BUSY_TRIES; tries++) {
      await this.#say(line);
      const [answer, why] = await this.#hear(["ok", "no"]);
      if (answer === "ok") return;
      if (why !== "busy") throw new Refusal(`The puck is unchanged. ${inTableWords(why)}`);
      await new Promise((resolve) => setTimeout(resolve, BUSY_PAUSE_MS));
    }
    throw new Refusal("The puck’s clock is running. Pause it or let it finish, and try again.");
  }

  async hangUp() {
    await this.#say("bye").catch(() => {}); // each of these fails if the cable is out
    await Promise.allSettled([this.#reader.cancel(), this.#writer.close()]);
    this.#reader.releaseLock();
    this.#writer.releaseLock();
    await this.#port.close().catch(() => {});
  }

  /** @param {string} line */
  #say(line) {
    return this.#writer.write(new TextEncoder().encode(`${line}\n`)).catch(this.#lost);
  }

  /** The fields of the next line of one of these kinds, without its stamp.
   * @param {string[]} kinds @param {string} ifSilent */
  async #hear(kinds, ifSilent = "The puck stopped answering. Plug it in again, and try again.") {
    let isLate = false;
    const timer = setTimeout(() => {
      isLate = true;
      this.#reader.cancel();
    }, PATIENCE_MS);
    try {
      for (;;) {
        if (this.#unread.startsWith(PROMPT)) {
          throw new Refusal(`This board has MicroPython, but Ringleader isn’t running on it. ${INSTALL}.`);
        }
        const end = this.#unread.indexOf("\n");
        if (end < 0) {
          const { value, done } = await this.#reader.read().catch(this.#lost);
          if (done) throw new Refusal(isLate ? ifSilent : this.#ifLost);
          this.#unread += this.#decoder.decode(value, { stream: true });
          continue;
        }
        const fields = this.#unread.slice(0, end).trimEnd().split("\t").slice(1);
        this.#unread = this.#unread.slice(end + 1);
        if (kinds.includes(fields[0])) return fields;
      }
    } finally {
      clearTimeout(timer);
    }
  }
}

/** A puck quotes, as a terminal would, a game that it can't play. @param {string} why */
const inTableWords = (why) =>
  why.includes("'")
    ? "It can’t play one of these games. Choose another game on the puck, and connect again."
    : why;
