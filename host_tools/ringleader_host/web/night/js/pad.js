// The sheet that a player draws on. The server says when the go starts and how long it is; this counts it off.
// The count stands still while the page is hidden or reloading, so that nobody loses any of their time.
import { byId, svg } from "../../page/js/dom.js";
import { isUnheard, ourTime, send } from "./link.js";

/** @typedef {{move: string, strokes: string[], left: number}} Go  `left` is in ms */

const MISSED_MS = 1500; // a go that would start later than this is somebody's pocket, not a slow network
const SHORTEST_STEP = 3; // a gaming mouse reports a thousand points a second
const MIDDLE = [320, 220]; // where the arrow keys find the pen
const KEY_SPEED = 0.32; // units a ms
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {Go | undefined} */
let go = JSON.parse(sessionStorage.getItem("go") ?? "null") ?? undefined;
/** @type {number | undefined} Set while the time runs. */
let endsAt;
let [pen, isInStroke, points, timer, handedIn] = [MIDDLE, false, 0, 0, ""];
const keys = new Set();

const ink = () => /** @type {SVGSVGElement} */ (document.querySelector("#ink"));

/** Call it with each new screen. */
export function followPad() {
  clearTimeout(timer);
  const { handsIn: move, starts, ms } = byId("pad")?.dataset ?? {};
  const now = performance.now();
  if (endsAt !== undefined && go) go.left = Math.max(0, endsAt - now);
  if (!move) handedIn = "";
  if (!move || move !== go?.move || document.hidden) endsAt = undefined;
  if (move && move !== go?.move) {
    const wait = (ourTime(Number(starts)) ?? Infinity) - now;
    if (wait > 0 || document.hidden) timer = setTimeout(followPad, Math.min(wait, 100));
    if (wait > 0 || document.hidden || wait < -MISSED_MS)
      return show(wait < -MISSED_MS ? "missed" : "before");
    go = { move, strokes: [], left: Number(ms) };
    pen = MIDDLE;
    navigator.vibrate?.(60);
  }
  if (!move || !go) return show("before");
  keep();
  if (go.left && endsAt === undefined && !document.hidden) open(go, Number(ms));
  if (endsAt !== undefined && go.left) timer = setTimeout(followPad, go.left);
  else if (!go.left) handIn(go);
}

/** @param {"before" | "during" | "after" | "missed"} state */
function show(state) {
  document.body.dataset.go = state;
  if (state !== "during" && state !== "after") ink()?.replaceChildren();
}

const keep = () =>
  go &&
  sessionStorage.setItem(
    "go",
    JSON.stringify({ ...go, left: endsAt ? Math.max(0, endsAt - performance.now()) : go.left }),
  );

/** @param {Go} opened @param {number} whole */
function open({ strokes, left }, whole) {
  [endsAt, isInStroke, points] = [performance.now() + left, false, strokes.join("").split(",").length - 1];
  show("during");
  ink().replaceChildren(...strokes.map((stroke) => svg("path", { d: `${stroke}h.1` })));
  byId("time-left").animate({ scale: [`${left / whole} 1`, "0 1"] }, { duration: left, fill: "forwards" });
  byId("done").focus({ preventScroll: true });
  steer(performance.now());
}

/** @param {Go} ended */
function handIn({ move, strokes }) {
  endsAt = undefined;
  show("after");
  if (handedIn === move || isUnheard(move)) return;
  handedIn = move;
  navigator.vibrate?.(300);
  send(move, strokes.join(""));
}

/** @param {number[]} to @param {number} at when the pen was there @param {boolean} marks */
function movePen(to, at, marks) {
  if (!go || endsAt === undefined || at > endsAt) return;
  const { width, height } = ink().viewBox.baseVal;
  const [mostStrokes, mostPoints] = (byId("pad").dataset.most ?? "").split(" ").map(Number);
  const next = [width, height].map((most, axis) => Math.round(Math.min(Math.max(to[axis], 3), most - 3)));
  if (isInStroke && Math.hypot(next[0] - pen[0], next[1] - pen[1]) < SHORTEST_STEP) return;
  pen = next;
  if (marks && points < mostPoints && (isInStroke || go.strokes.length < mostStrokes)) {
    go.strokes.push(isInStroke ? `${go.strokes.pop()} ${pen}` : `M${pen}`);
    const path = isInStroke ? ink().querySelector("path:last-of-type") : ink().appendChild(svg("path", {}));
    path?.setAttribute("d", `${go.strokes.at(-1)}h.1`);
    [isInStroke, points] = [true, points + 1];
  } else isInStroke = false;
}

/** The arrow keys move the pen, and Shift lifts it. @param {number} then */
function steer(then) {
  requestAnimationFrame(() => {
    if (endsAt === undefined) return;
    const now = performance.now();
    const [x, y] = [0, 1].map((axis) => [...keys].reduce((sum, key) => sum + (ARROWS[key]?.[axis] ?? 0), 0));
    if (x || y) {
      const step = (KEY_SPEED * (now - then)) / Math.hypot(x, y);
      movePen([pen[0] + x * step, pen[1] + y * step], now, !keys.has("Shift"));
      ink().querySelector("circle")?.remove();
      ink().prepend(svg("circle", { cx: pen[0], cy: pen[1], r: 10 }));
    }
    steer(now);
  });
}

/** The finger that draws. It may have been down before the ding, and a palm beside it draws nothing.
 * @type {number | undefined} */
let finger;

/** @param {PointerEvent} event */
function onPointer(event) {
  const isOnSheet = event.target instanceof Element && event.target.closest(".easel");
  if (event.type === "pointerdown" && isOnSheet && !event.button)
    [finger, isInStroke] = [event.pointerId, false];
  const toSheet = event.pointerId === finger && ink()?.getScreenCTM()?.inverse();
  if (!toSheet) return;
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toSheet);
  if (event.type !== "pointercancel") movePen([x, y], event.timeStamp, true);
  if (event.type !== "pointerup" && event.type !== "pointercancel") return;
  [finger, isInStroke] = [undefined, false];
  keep();
}

for (const kind of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"]))
  addEventListener(kind, onPointer);
addEventListener(
  "keydown",
  (event) => {
    keys.add(event.key);
    if (byId("pad") && event.key in ARROWS) event.preventDefault();
  },
  { capture: true },
);
addEventListener("keyup", ({ key }) => keys.delete(key));
addEventListener("blur", () => keys.clear());
addEventListener("click", ({ target }) => {
  if (target !== byId("done") || endsAt === undefined) return;
  endsAt = performance.now();
  followPad();
});
addEventListener("pagehide", keep);
document.addEventListener("visibilitychange", followPad);
