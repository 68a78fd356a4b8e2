// Changes a screen into the next in place, so that the focus, typed text and running animations survive.

/** Elements with the same name are taken for the same thing. @param {Node} node */
const nameOf = (node) =>
  node instanceof Element
    ? [
        node.tagName,
        ...["id", "data-move", "data-sends", "data-title"].map((key) => node.getAttribute(key)),
      ].join()
    : node.nodeName;

/** @param {Node} parent @param {Node} wanted its children are taken */
export function morph(parent, wanted) {
  const unused = [...parent.childNodes];
  const pairs = [...wanted.childNodes].map((next) => {
    const at = unused.findIndex((old) => nameOf(old) === nameOf(next));
    return { next, old: at < 0 ? undefined : unused.splice(at, 1)[0] };
  });
  for (const old of unused) old.remove();
  pairs.forEach(({ next, old }, place) => {
    if (old) update(old, next);
    if (parent.childNodes[place] !== (old ?? next))
      parent.insertBefore(old ?? next, parent.childNodes[place] ?? null);
  });
}

/** What has `data-keep` belongs to the page's own script. @param {Node} old @param {Node} next */
function update(old, next) {
  if (!(old instanceof Element && next instanceof Element)) {
    if (old.nodeValue !== next.nodeValue) old.nodeValue = next.nodeValue;
    return;
  }
  if (old.hasAttribute("data-keep")) return;
  const value = next.getAttribute("value");
  if (old instanceof HTMLInputElement && value !== null && old !== document.activeElement) old.value = value;
  for (const name of old.getAttributeNames())
    if (!next.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  for (const { name, value } of next.attributes)
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  morph(old, next);
  if (old instanceof HTMLSelectElement) old.value = old.querySelector("[selected]")?.textContent ?? "";
}
