// Mouse, touch and keyboard on the editor's board.

import { SIDES, apart, familyOf, hexAt, hexUnder, indexOf, plus, pointOf } from "./chart.js";
import { MOST_REACH } from "./easel.js";

/** @typedef {import("./easel.js").Easel} Easel */

/** Each tool's name, key and icon. */
export const TOOLS = {
  brush: ["Brush", "b", "M20 4L10 13l2 2zM9 15c-4 0-2 4-5 5 5 1 8-1 7-4z"],
  fill: ["Fill", "f", "M9 3l9 9-7 7-7-7 7-7M4 12h14M20 16c-3 5 3 5 0 0"],
  erase: ["Erase", "x", "M14 4l7 7-9 9H7l-4-4zM8 11l7 6M12 20h9"],
  pick: ["Pick", "i", "M13 6l5 5M14 7l3-3c2-2 5 1 3 3l-3 3M14 7L5 16l-1 4 4-1 9-9"],
  sight: ["Sight", "l", "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0"],
  pan: ["Pan", "h", "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3"],
};

const SIDE_KEYS = ["KeyW", "KeyE", "KeyD", "KeyS", "KeyA", "KeyQ"];
/** @type {Record<string, Point>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

/**
 * One finger or button uses the tool. Two fingers, or the middle button, move the board.
 * @param {Easel} easel
 */
export function followPointers(easel) {
  const { element, camera } = easel;
  /** @type {Map<number, Point>} */
  const down = new Map();
  let steering = false;
  /** @type {(event: MouseEvent) => Point} */
  const at = (event) => [event.clientX, event.clientY];

  element.addEventListener("pointerdown", (event) => {
    element.setPointerCapture(event.pointerId);
    down.set(event.pointerId, at(event));
    steering = down.size > 1 || event.button === 1 || easel.kit.tool === "pan";
    easel.release(!steering);
    if (!steering) easel.press(camera.toBoard(at(event)), { erasing: event.button === 2, picking: event.altKey });
  });
  element.addEventListener("pointermove", (event) => {
    const [before, now] = [down.get(event.pointerId), at(event)];
    if (before) down.set(event.pointerId, now);
    if (!before || !steering) return easel.move(camera.toBoard(now), Boolean(before));
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    camera.pan((now[0] - before[0]) / down.size, (now[1] - before[1]) / down.size);
    if (other) camera.zoomBy(apart(now, other) / apart(before, other) || 1, plus(now, plus(other, now, -1), 0.5));
  });
  for (const name of /** @type {const} */ (["pointerup", "pointercancel"])) {
    element.addEventListener(name, (event) => {
      if (down.delete(event.pointerId)) easel.release(name === "pointerup");
    });
  }
  element.addEventListener("pointerleave", () => easel.move(null, false));
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  element.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
      camera.zoomBy(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.0016)), at(event));
    },
    { passive: false },
  );
}

/**
 * The keys that work while the board has the focus. With Shift, a move draws, until Shift is let go.
 * @param {Easel} easel
 */
export function followCursorKeys(easel) {
  const { element, camera } = easel;
  let drawing = false;
  element.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { chart, kit } = easel;
    let hex = hexUnder(chart, easel.cursor ?? camera.centre);
    if (indexOf(chart, hex) < 0) hex = hexAt(chart, chart.columns >> 1, chart.rows >> 1);
    const [arrow, side] = [ARROWS[event.key], SIDES[SIDE_KEYS.indexOf(event.code)]];
    const erasing = ["Delete", "Backspace"].includes(event.key);
    const onSide = side && event.shiftKey && familyOf(kit.layer) === "border" && kit.tool !== "sight";
    if (onSide || erasing || ["Enter", " "].includes(event.key)) {
      easel.release();
      easel.press(pointOf(chart, onSide ? plus(hex, side, 0.8) : hex), { erasing });
      easel.release();
    } else if (arrow || side) {
      const next = side ? plus(hex, side, 2) : hexAt(chart, hex[0] / 2 + arrow[0], (hex[1] >> 2) + arrow[1]);
      const point = pointOf(chart, indexOf(chart, next) < 0 ? hex : next);
      if (event.shiftKey && !drawing) easel.press(pointOf(chart, hex));
      drawing = event.shiftKey;
      easel.move(point, drawing);
      camera.reveal([point]);
    } else return;
    event.preventDefault();
  });

  function lift() {
    if (drawing) easel.release();
    drawing = false;
  }
  element.addEventListener("keyup", (event) => event.key === "Shift" && lift());
  element.addEventListener("blur", lift);
}

/**
 * The keys that work anywhere on the page, but in a field.
 * @param {Easel} easel
 * @param {string} key
 */
export function toolKey(easel, key) {
  const { kit, camera } = easel;
  const tool = Object.entries(TOOLS).find(([, [, letter]]) => letter === key)?.[0];
  if (tool) easel.take({ tool });
  else if (key === "[") easel.take({ reach: Math.max(0, kit.reach - 1) });
  else if (key === "]") easel.take({ reach: Math.min(MOST_REACH, kit.reach + 1) });
  else if (key === "+" || key === "=") camera.zoomBy(1.4);
  else if (key === "-") camera.zoomBy(1 / 1.4);
  else if (key === "0") camera.zoomBy(0.01);
  else if (key === "escape") easel.release(false);
}
