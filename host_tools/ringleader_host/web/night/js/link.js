// The socket. It mends itself, sends each move until the server has heard it, and learns the server's time.
import { byId, notify, setText } from "../../page/js/dom.js";

/**
 * @typedef {{serial: string, move: string, text: string}} Move
 * @typedef {object} News
 * @property {string} [html]
 * @property {[number[], number][]} [lights]
 * @property {import("../../page/js/sound.js").Tone[]} [sound]
 * @property {[number, number]} [pong]
 * @property {string} [heard]
 * @property {string} [late]
 * @property {boolean} [closed]
 */

const BEAT_MS = 250;
const PING_MS = 1000; // once there are enough samples
const SAMPLES = 30;
const SILENCE_MS = 4000;
const RETRY_MS = 1000;
const SLOW_MS = 1000; // for a move, after which people are told what became of it
const REFUSED = 4000;
const LOST = "Lost the connection to Ringleader. Trying again… Nothing is lost.";

/** @type {WebSocket | undefined} */
let socket;
/** @type {Move[]} Kept through a reload. */
let unheard = JSON.parse(sessionStorage.getItem("unheard") ?? "[]");
/** @type {{least: number, most: number}[]} What the server's clock, less ours, can be. */
let samples = [];
let [heardAt, pingedAt, triedAt, sentAt] = [0, 0, -Infinity, -Infinity];
let trouble = "";

/** @param {string} move @param {string} text */
export function send(move, text = "") {
  const sent = { serial: crypto.getRandomValues(new Uint32Array(2)).join("-"), move, text };
  if (!unheard.length) sentAt = performance.now();
  keep([...unheard, sent]);
  write(sent);
}

/** @param {string} move */
export const isUnheard = (move) => unheard.some((each) => each.move === move);

/** On `performance.now()`'s clock, or undefined until the server has answered. @param {number} serverMs */
export function ourTime(serverMs) {
  return samples.length ? serverMs - (bounds().least + bounds().most) / 2 : undefined;
}

const bounds = () => ({
  least: Math.max(...samples.map((each) => each.least)),
  most: Math.min(...samples.map((each) => each.most)),
});

/** @param {Move[]} moves */
function keep(moves) {
  unheard = moves;
  sessionStorage.setItem("unheard", JSON.stringify(moves.filter((each) => each.text.length < 100_000)));
}

/** @param {object} message */
function write(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function ping() {
  pingedAt = performance.now();
  write({ ping: pingedAt });
}

/** @param {News} news */
function hear({ pong, heard, late, closed }) {
  heardAt = performance.now();
  trouble = closed ? "Ringleader has stopped, and saved the game." : "";
  if (pong) {
    const sample = { least: pong[1] - heardAt, most: pong[1] - pong[0] };
    samples = [...samples.slice(1 - SAMPLES), sample];
    if (bounds().least > bounds().most + 2) samples = [sample]; // one of the clocks has slept
  }
  if (late && heardAt - sentAt > SLOW_MS) notify("The game had moved on before your last tap arrived.");
  if (heard) keep(unheard.slice(unheard.findIndex((each) => each.serial === heard) + 1));
}

/** @param {(news: News) => void} onNews */
function open(onNews) {
  const opened = new WebSocket(`ws://${location.host}${location.pathname.replace(/\/?$/, "/socket")}`);
  [socket, heardAt, triedAt] = [opened, performance.now(), performance.now()];
  opened.onopen = () => {
    samples = [];
    ping();
    unheard.forEach(write);
  };
  opened.onmessage = ({ data }) => {
    const news = JSON.parse(data);
    hear(news);
    onNews(news);
  };
  opened.onclose = ({ code, reason }) => drop(code === REFUSED ? reason : trouble || LOST);
}

/** @param {string} why */
function drop(why) {
  if (socket) Object.assign(socket, { onmessage: null, onclose: null }).close();
  [socket, trouble] = [undefined, why];
}

/** @param {(news: News) => void} onNews */
export function connect(onNews) {
  const beat = () => {
    const now = performance.now();
    // A hidden tab's timers are slow, so only a ping that went unanswered counts as silence.
    if (socket && now - heardAt > SILENCE_MS && (pingedAt > heardAt || socket.readyState !== WebSocket.OPEN))
      drop(LOST);
    if (!socket && now - triedAt >= RETRY_MS) open(onNews);
    if (samples.length < SAMPLES / 2 || now - pingedAt >= PING_MS) ping();
    const isStuck = unheard.length > 0 && (Boolean(trouble) || now - sentAt > SLOW_MS);
    setText(byId("link-state"), `${trouble} ${isStuck ? "Your last move is on its way." : ""}`.trim());
    document.body.classList.toggle("stuck", isStuck);
  };
  beat();
  setInterval(beat, BEAT_MS);
}
