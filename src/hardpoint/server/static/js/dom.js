// Building elements. Strings always become text nodes; only `drawing` takes markup, and only the server's.

const SVG = "http://www.w3.org/2000/svg";

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>} Attributes */

/**
 * @param {Element} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function dress(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined) element.setAttribute(name, `${value}`);
  }
  fill(element, ...children);
}

/**
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * Like `fill`, but it leaves alone the children that stay. One that is put back is styled and laid out anew.
 * @param {Element} element
 * @param {(Element | "" | false)[]} children
 */
export function keep(element, children) {
  const wanted = new Set(children.flatMap((child) => (child ? [child] : [])));
  for (const child of [...element.children]) if (!wanted.has(child)) child.remove();
  let next = element.firstElementChild;
  for (const child of wanted) {
    if (child === next?.nextElementSibling) {
      next.remove(); // it comes later now, and is put back in its turn
      next = child;
    }
    if (child === next) next = next.nextElementSibling;
    else element.insertBefore(child, next);
  }
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  dress(element, attributes, children);
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function s(tag, attributes = {}, ...children) {
  const element = document.createElementNS(SVG, tag);
  dress(element, attributes, children);
  return element;
}

/**
 * @param {string} art
 * @param {number} width
 * @param {number} height
 */
export function drawing(art, width, height) {
  const svg = s("svg", { viewBox: `0 0 ${width} ${height}`, class: "art", "aria-hidden": "true" });
  svg.innerHTML = art;
  return svg;
}

/**
 * Make a drawing one picture with this name, which a button that holds it then goes by.
 * @template {Element} T
 * @param {T} picture
 * @param {string} name
 */
export function named(picture, name) {
  picture.removeAttribute("aria-hidden");
  picture.setAttribute("role", "img");
  picture.setAttribute("aria-label", name);
  return picture;
}

/**
 * Put a whole SVG document from the server into `holder`.
 * @param {HTMLElement} holder
 * @param {string} svg
 */
export function showDocument(holder, svg) {
  holder.innerHTML = svg;
  return holder;
}

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} action
 * @param {Attributes} attributes
 */
export function button(label, action, attributes = {}) {
  return h("button", { type: "button", onclick: action, ...attributes }, label);
}

/**
 * A double click presses a button once, even if another has taken its place by the second click. A longer run of
 * clicks is meant, so the third and those after it count.
 * One that is meant to be pressed in quick succession, such as a stepper, is marked `data-repeats`.
 */
export function ignoreSecondClicks() {
  /** @param {MouseEvent} event */
  function guard(event) {
    const pressed = event.target instanceof Element && event.target.closest("button, a");
    if (event.detail !== 2 || !pressed || pressed.closest("[data-repeats]")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  addEventListener("click", guard, true);
}

/**
 * For what must not be done twice by accident: it ignores any press while it works.
 * @param {() => Promise<unknown>} task
 */
export function oneAtATime(task) {
  let working = false;
  return async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (working) return;
    working = true;
    await task().finally(() => (working = false));
  };
}

/**
 * @param {[string, string][]} choices values with their labels
 * @param {string} chosen
 * @param {(value: string) => unknown} changed
 * @param {Attributes} attributes
 */
export function select(choices, chosen, changed, attributes = {}) {
  const options = choices.map(([value, label]) => h("option", { value, selected: value === chosen }, label));
  const element = h("select", attributes, ...options);
  element.addEventListener("change", () => changed(element.value));
  return element;
}

/**
 * @param {string} label
 * @param {Child[]} controls
 */
export function field(label, ...controls) {
  return h("label", { class: "field" }, h("span", {}, label), ...controls);
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} changed
 * @param {string} [note]
 */
export function checkbox(label, checked, changed, note) {
  const box = h("input", { type: "checkbox", checked });
  box.addEventListener("change", () => changed(box.checked));
  return h("label", { class: "check" }, box, h("span", {}, label, note && h("small", {}, note)));
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {string[]} items */
export function listed(items) {
  return new Intl.ListFormat("en-GB").format(items);
}
