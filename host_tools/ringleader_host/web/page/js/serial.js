// A real puck, over Web Serial. docs/link.md describes the lines.
import { Refusal } from "./dom.js";
import { site } from "./site.js";

const PATIENCE_MS = 5000; // for each answer
const [BUSY_TRIES, BUSY_PAUSE_MS] = [12, 250]; // a spin or a sound is over by then
const UPDATE = "run “ringleader flash”, or use Download the UF2 here.";
const LOST =
  "The cable came out. The puck has either its old games or all the new ones: plug it in, and send again.";

/** Why this browser has no serial ports, or nothing if it has. */
export function whyNoSerial() {
  if (navigator.serial) return "";
  return isSecureContext
    ? "This browser can’t reach USB serial ports. Open the page in Chrome or Edge on a computer, or use the UF2."
    : "Browsers reach USB only from an https address, or on the computer that serves the page. Open it there.";
}

/** Greets the puck that the user picks, lends it to `use`, and frees its port.
 * @template T @param {(puck: Puck) => Promise<T>} use */
export async function withPuck(use) {
  const port = await openPort();
  const puck = new Puck(port);
  try {
    await puck.greet();
    return await use(puck);
  } finally {
    await puck.hangUp();
  }
}

async function openPort() {
  if (whyNoSerial()) throw new Refusal(whyNoSerial());
  const port = await navigator.serial.requestPort().catch(() => {
    throw new Refusal(
      "No puck was picked. It is listed as “Board in FS mode” or a USB serial port. If it isn’t there, try " +
        "another cable: some only charge. A new board needs the UF2 first.",
    );
  });
  await port.open({ baudRate: 115200 }).catch(() => {
    const linux = /Linux(?!.*Android)/.test(navigator.userAgent)
      ? " On Linux you also need permission: run “sudo usermod -aG dialout $USER” (uucp on Arch), and log in again."
      : "";
    throw new Refusal(
      `The port won’t open. Close whatever else is using it, such as Thonny or another tab.${linux}`,
    );
  });
  return port;
}

class Puck {
  /** @type {Record<string, string>} */
  settings = {};
  #port;
  #reader;
  #writer;
  #unread = "";

  /** @param {SerialPort} port */
  constructor(port) {
    this.#port = port;
    this.#reader = /** @type {ReadableStream<Uint8Array>} */ (port.readable).getReader();
    this.#writer = /** @type {WritableStream<Uint8Array>} */ (port.writable).getWriter();
  }

  async greet() {
    await this.#port.setSignals({ dataTerminalReady: true }).catch(lost); // or MicroPython writes nothing
    await this.#say("\nhello");
    const silent = `Nothing answered. If that is a puck, ${UPDATE}`;
    const [, , release] = await this.#hear(["hello"], silent);
    if (release !== site.release) throw new Refusal(`This puck has another release; ${UPDATE}`);
    for (;;) {
      const [kind, key, value] = await this.#hear(["setting", "playing"], LOST);
      if (kind === "playing") return;
      this.settings[key] = value;
    }
  }

  /** The puck checks them, and keeps every other setting. @param {Record<string, string>} changes */
  async save(changes) {
    const assignments = Object.entries(changes).map((pair) => pair.join("="));
    for (let tries = 0; tries < BUSY_TRIES; tries++) {
      await this.#say(`save ${assignments.join(" ")}`);
      const [answer, why] = await this.#hear(["ok", "no"], "The puck didn’t answer. Plug it in again.");
      if (answer === "ok") return;
      if (why !== "busy") throw new Refusal(`The puck refused, and is unchanged. ${why}`);
      await new Promise((resolve) => setTimeout(resolve, BUSY_PAUSE_MS));
    }
    throw new Refusal("The puck’s clock is running. Pause it or let it finish, and send again.");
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
    return this.#writer.write(new TextEncoder().encode(`${line}\n`)).catch(lost);
  }

  /** The fields of the next line of one of these kinds, without its stamp.
   * @param {string[]} kinds @param {string} ifSilent */
  async #hear(kinds, ifSilent) {
    let isLate = false;
    const timer = setTimeout(() => {
      isLate = true;
      this.#reader.cancel();
    }, PATIENCE_MS);
    try {
      for (;;) {
        const end = this.#unread.indexOf("\n");
        if (end < 0) {
          const { value, done } = await this.#reader.read().catch(lost);
          if (done) throw new Refusal(isLate ? ifSilent : LOST);
          this.#unread += String.fromCharCode(...value);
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

/** @returns {never} */
function lost() {
  throw new Refusal(LOST);
}
