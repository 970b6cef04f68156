// Redrawing in place, so that the focus, the scrolling and a half-typed word all survive.

/** @param {Node} node */
const keyOf = (node) => (node instanceof Element ? node.getAttribute("data-part") : null);

/**
 * Make the children of `holder` like these. A widget is matched by its key, and whatever is left in order.
 * @param {Element} holder
 * @param {import("../dom.js").Child[]} children
 */
export function patch(holder, ...children) {
  const wanted = children.flatMap((child) => (child ? [typeof child === "string" ? new Text(child) : child] : []));
  const spare = new Set(holder.childNodes);
  /** @param {(old: Node) => boolean} fits */
  function take(fits) {
    for (const old of spare) if (fits(old) && spare.delete(old)) return old;
  }
  const keyed = wanted.map(
    (fresh) => keyOf(fresh) && take((old) => keyOf(old) === keyOf(fresh) && old.nodeName === fresh.nodeName),
  );
  const kept = wanted.map((fresh, index) => keyed[index] || take((old) => old.nodeName === fresh.nodeName));
  for (const old of spare) old.remove();
  let next = holder.firstChild;
  wanted.forEach((fresh, index) => {
    const old = kept[index];
    // A node that is moved loses the focus, so the others move round the one that has it.
    if (old === next || old?.contains(document.activeElement)) next = old.nextSibling;
    else holder.insertBefore(old ?? fresh, next);
    if (old instanceof Element && fresh instanceof Element) update(old, fresh);
    else if (old && old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  });
}

/** @param {Element} element */
const isField = (element) =>
  element instanceof HTMLInputElement || element instanceof HTMLSelectElement || element instanceof HTMLTextAreaElement;

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function update(old, fresh) {
  const typing = old === document.activeElement && old.hasAttribute("data-typing");
  if (old instanceof SVGElement && old.isEqualNode(fresh)) return;
  const value = isField(fresh) ? fresh.value : null;
  for (const { name } of [...old.attributes]) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  if (!old.hasAttribute("data-own-children")) patch(old, ...fresh.childNodes);
  if (old instanceof HTMLInputElement && fresh instanceof HTMLInputElement) old.checked = fresh.checked;
  if (typing) old.setAttribute("data-typing", "");
  else if (isField(old) && value !== null && old.value !== value) old.value = value;
}
