// The firmware and its words, on MicroPython. wasm/bridge.py has the other end.
import { loadMicroPython } from "../runtime/micropython.mjs";
import { Refusal } from "./dom.js";
import { download } from "./site.js";

const [python, modules] = await Promise.all([
  loadMicroPython(),
  download("python.json").then((response) => response.json()),
]);
for (const [folder, files] of Object.entries(modules)) {
  python.FS.mkdirTree(`/${folder}`);
  for (const [name, base64] of Object.entries(files))
    python.FS.writeFile(`/${folder}/${name}`, bytesOf(base64));
}
const askBridge = python.pyimport("ringleader_host.web.wasm.bridge").ask;

export { python };

/** @param {string} base64 */
function bytesOf(base64) {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
}

/** See bridge.py. @param {string} question @param {unknown[]} values @returns {any} */
export function ask(question, ...values) {
  const reply = JSON.parse(askBridge(question, JSON.stringify(values)));
  if ("refusal" in reply) throw new Refusal(reply.refusal);
  return reply.answer;
}
