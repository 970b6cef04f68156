// Redrawing in place, so that the focus, the scrolling and a half-typed word all survive.

/**
 * Make the children of `holder` like these.
 * @param {Element} holder
 * @param {import("../dom.js").Child[]} children
 */
export function patch(holder, ...children) {
  const wanted = children.flatMap((child) => (child ? [typeof child === "string" ? new Text(child) : child] : []));
  wanted.forEach((fresh, index) => {
    const old = holder.childNodes[index];
    if (!old) holder.append(fresh);
    else if (old.nodeName !== fresh.nodeName) old.replaceWith(fresh);
    else if (old instanceof Element && fresh instanceof Element) update(old, fresh);
    else if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  });
  while (holder.childNodes.length > wanted.length) holder.lastChild?.remove();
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
  patch(old, ...fresh.childNodes);
  if (old instanceof HTMLInputElement && fresh instanceof HTMLInputElement) old.checked = fresh.checked;
  if (typing) old.setAttribute("data-typing", "");
  else if (isField(old) && value !== null && old.value !== value) old.value = value;
}
