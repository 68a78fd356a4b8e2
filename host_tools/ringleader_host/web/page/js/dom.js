// The few helpers that stand in for a framework. Strings only ever become text, never markup.

/**
 * @template {keyof HTMLElementTagNameMap} [Tag="div"]
 * @param {string} id
 * @param {Tag} [_tag] only for the type
 */
export const byId = (id, _tag) => /** @type {HTMLElementTagNameMap[Tag]} */ (document.getElementById(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[NoInfer<Tag>]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function html(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** @param {string} name one of the symbols in index.html */
export const icon = (name) =>
  svg("svg", { class: "icon", "aria-hidden": "true" }, svg("use", { href: `#icon-${name}` }));

/** @param {string} name @param {string} label @param {() => void} onclick */
export const iconButton = (name, label, onclick) =>
  html("button", { type: "button", className: "round", ariaLabel: label, title: label, onclick }, icon(name));

/** Leaves the same text alone, or a screen reader would say it again.
 * @param {HTMLElement} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Something that the user can put right. The message names the cause and the fix. */
export class Refusal extends Error {}

/** @param {unknown} error @returns {string} a refusal's message. Any other error is a fault, and goes on. */
export function reasonOf(error) {
  if (error instanceof Refusal) return error.message;
  throw error;
}

const NOTICE_MS = 10_000;
let noticeGoes = 0;

/** In the line at the foot of the screen, for a while. @param {string} text @param {Node[]} actions */
export function notify(text, ...actions) {
  clearNotice();
  byId("notice").append(html("p", { dir: "auto" }, text), ...actions);
  noticeGoes = setTimeout(clearNotice, NOTICE_MS);
}

export function clearNotice() {
  clearTimeout(noticeGoes);
  byId("notice").replaceChildren();
}

/** In place of this one in the history, with a notice once it is shown.
 * @param {string} address @param {string} text @param {Node[]} actions */
export function replaceScreen(address, text, ...actions) {
  addEventListener("hashchange", () => notify(text, ...actions), { once: true });
  location.replace(address);
}

/** @param {BlobPart} content @param {string} name */
export function saveFile(content, name) {
  const href = URL.createObjectURL(new Blob([content]));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
