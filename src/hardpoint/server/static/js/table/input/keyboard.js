// Playing by keyboard. Focus stands in for hover, and a button with `data-key` answers to that key.

import { isDrawn } from "../layout/fitting.js";

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const PRESSES = /^(Enter|[ \dus])$/i;

export const KEYS = [
  ["Tab, arrows", "Go through what is lit. On the board, the arrows move the point that you aim at."],
  ["Enter", "Click it, or press the gold button"],
  ["Escape", "Cancel the selection, or skip the playback"],
  ["U, S", "Undo, Suggest"],
  ["+, −", "Zoom a map"],
];

/**
 * @param {import("./picker.js").Picker} picker
 * @param {AbortSignal} signal
 */
export function listenToKeys(picker, signal) {
  const { stage } = picker;
  stage.element.addEventListener("focusin", ({ target }) => {
    if (!(target instanceof Element) || !target.matches(":focus-visible")) return;
    const boxes = stage.board.boxesOf([target.getAttribute("data-id") ?? ""]);
    if (boxes.length && stage.scene?.layout === "map") stage.board.camera.hold(boxes);
    picker.hover(picker.thingAt(target));
  });
  addEventListener("keydown", (event) => handles(picker, event) && event.preventDefault(), { signal });
  addEventListener("keydown", () => (picker.resting = false), { signal, capture: true });
  let typing = false;
  const use = (/** @type {Event} */ { type }) => (typing = type === "keydown");
  for (const type of ["keydown", "pointerdown"]) addEventListener(type, use, { signal, capture: true });
  const refocus = () => typing && keepFocus(picker);
  // The bar is redrawn at every step of every decision.
  const watcher = new MutationObserver(refocus);
  watcher.observe(stage.bar, { childList: true, subtree: true });
  watcher.observe(stage.lesson, { attributeFilter: ["hidden"] });
  addEventListener("close", () => setTimeout(refocus), { signal, capture: true });
}

/**
 * When what had the focus is gone or done with, it goes to the next thing to do.
 * @param {import("./picker.js").Picker} picker
 */
function keepFocus({ stage, selection, armed, menu }) {
  const { board, element } = stage;
  const focused = document.activeElement ?? document.body;
  if (!element.matches("[data-state=ready], [data-state=over]") || document.querySelector("dialog[open]")) return;
  const asking = Boolean(armed) || menu.length > 0;
  const spent =
    focused === board.window
      ? asking || !selection.pointer
      : focused.matches("[data-id]") && (asking || !focused.matches(".lit"));
  if (focused !== document.body && !spent && !focused.closest("[hidden]")) return;
  const first = (/** @type {string} */ selector) =>
    /** @type {HTMLElement | undefined} */ ([...element.querySelectorAll(selector)].find(isDrawn));
  const [gold, lit, any] = [
    first(".bar button.main"),
    first(".lit[data-id]"),
    first(".bar :is(.choices, .tools) button"),
  ];
  const aiming = selection.pointer ? board.window : null;
  // Enter must go on meaning "pass" where that is the gold button, until the player has picked something.
  const picked = selection.path.length > (selection.forced ? 1 : 0);
  const next = asking ? any : picked ? (aiming ?? lit ?? gold ?? any) : (gold ?? aiming ?? lit ?? any);
  next?.focus({ preventScroll: true });
}

/**
 * @param {import("./picker.js").Picker} picker
 * @param {KeyboardEvent} event
 */
function handles(picker, event) {
  const { stage } = picker;
  const { key } = event;
  const focused = document.activeElement ?? document.body;
  // A held key would go on to answer what comes next, unread, or to lift the next player's curtain.
  if (event.repeat && PRESSES.test(key) && !focused.matches("input, select, textarea")) return true;
  const elsewhere = focused.matches("input, select, textarea") || document.querySelector("dialog[open]");
  if (elsewhere || event.ctrlKey || event.metaKey || event.altKey) return false;
  const shortcut = stage.element.querySelector(`button[data-key="${CSS.escape(key.toLowerCase())}"]:enabled`);
  if (shortcut instanceof HTMLElement) shortcut.click();
  else if (key === "Escape") (stage.side.shut(), picker.cancel());
  else if ("+=-".includes(key) && stage.scene?.layout === "map") stage.board.camera.zoomBy(key === "-" ? 1 / 1.5 : 1.5);
  else if (key in ARROWS) arrow(picker, focused, ARROWS[key]);
  else if ((key === "Enter" || key === " ") && !focused.matches("button, a, summary"))
    press(picker, focused, event.shiftKey);
  else return false;
  return true;
}

/**
 * @param {import("./picker.js").Picker} picker
 * @param {Element} focused
 * @param {Point} step
 */
function arrow(picker, focused, [dx, dy]) {
  const { stage, aim } = picker;
  const { pointer } = picker.selection;
  const { camera, placed, window } = stage.board;
  if (pointer && (focused === window || focused === document.body || focused.matches(".selected, button.main"))) {
    window.focus({ preventScroll: true });
    if (picker.armed) picker.withhold();
    const [x, y] = aim.at?.point ?? placed.get(pointer.piece)?.pose ?? camera.centre;
    /** @type {Point} */
    const point = [x + dx * pointer.step, y + dy * pointer.step];
    camera.reveal([point]);
    aim.moveTo(pointer, point);
    return;
  }
  const stops = [...stage.element.querySelectorAll(".lit[data-id], .choices button")].filter(isDrawn);
  const at = stops.indexOf(focused);
  const next = stops.at(at < 0 ? 0 : (at + dx + dy) % stops.length);
  if (next instanceof HTMLElement || next instanceof SVGElement)
    next.focus({ preventScroll: next instanceof SVGElement });
}

/**
 * @param {import("./picker.js").Picker} picker
 * @param {Element} focused
 * @param {boolean} shifted
 */
function press(picker, focused, shifted) {
  const { stage, aim } = picker;
  if (focused === stage.board.window && aim.at) picker.clickPoint(aim.at.point, false, shifted);
  else if (picker.outcomeAt(focused)) picker.click(focused, false);
  else /** @type {HTMLElement | null} */ (stage.bar.querySelector("button.main"))?.click();
}
