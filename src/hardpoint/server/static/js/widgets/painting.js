// Painting a canvas's cells with a mouse, a finger or the keys.

import { editOf } from "./parts.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

/** @param {Element} element */
function middle(element) {
  const { left, top, width, height } = (element.querySelector(".rim") ?? element).getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

export class Painter {
  /**
   * @param {HTMLElement} root
   * @param {(edit: Api.Edit, gesture?: string) => Promise<unknown>} send
   * @param {(words: string) => unknown} announce
   */
  constructor(root, send, announce) {
    this.root = root;
    this.send = send;
    this.announce = announce;
    /** @type {{edit: Api.Edit, name: string, seen: Set<string>, waiting: string[], busy: boolean, at: number[]} | null} */
    this.stroke = null;
    this.strokes = 0;
    this.cursor = "";
    /** @type {number | null} the height that Left and Right keep to, as a caret keeps its column */
    this.row = null;
    root.addEventListener("pointerdown", (event) => this.begin(event));
    root.addEventListener("pointermove", (event) => this.extend(event));
    root.addEventListener("pointerup", () => (this.stroke = null));
    root.addEventListener("pointercancel", () => (this.stroke = null));
    root.addEventListener("contextmenu", (event) => this.canvasOf(event) && event.preventDefault());
    root.addEventListener("keydown", (event) => this.press(event));
    root.addEventListener("focusin", () => this.showCursor());
  }

  /** @param {Event} event */
  canvasOf(event) {
    return /** @type {Element} */ (event.target).closest("svg.canvas");
  }

  /** @param {PointerEvent} event */
  begin(event) {
    const canvas = this.canvasOf(event);
    if (!canvas) return;
    canvas.setPointerCapture(event.pointerId);
    const edit = editOf(canvas, event.button === 2 ? "erase" : "paint");
    const at = [event.clientX, event.clientY];
    this.stroke = { edit, name: `stroke ${++this.strokes}`, seen: new Set(), waiting: [], busy: false, at };
    this.extend(event);
  }

  /**
   * A quick hand skips cells between two events, so the line between them is followed.
   * @param {PointerEvent} event
   */
  extend(event) {
    const { stroke } = this;
    if (!stroke) return;
    const [x, y] = stroke.at;
    const steps = Math.max(1, Math.ceil(Math.hypot(event.clientX - x, event.clientY - y) / 8));
    for (let step = 1; step <= steps; step++) {
      const share = step / steps;
      const under = document.elementFromPoint(x + (event.clientX - x) * share, y + (event.clientY - y) * share);
      const cell = under?.closest(".cell");
      const id = cell?.getAttribute("data-place");
      if (!id || stroke.seen.has(id)) continue;
      stroke.seen.add(id);
      stroke.waiting.push((this.cursor = id));
      cell?.classList.add("wet");
    }
    stroke.at = [event.clientX, event.clientY];
    this.flush(stroke);
  }

  /** @param {NonNullable<Painter["stroke"]>} stroke */
  async flush(stroke) {
    if (stroke.busy) return;
    stroke.busy = true;
    while (stroke.waiting.length) await this.send({ ...stroke.edit, value: stroke.waiting.splice(0) }, stroke.name);
    stroke.busy = false;
  }

  /** The cell under the cursor: at first, the middle one. */
  current() {
    const cells = [...this.root.querySelectorAll(".cell")];
    return cells.find((cell) => cell.getAttribute("data-place") === this.cursor) ?? cells[cells.length >> 1];
  }

  showCursor() {
    this.root.querySelector(".cursor")?.classList.remove("cursor");
    this.current()?.classList.add("cursor");
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const canvas = this.canvasOf(event);
    if (!canvas || event.ctrlKey || event.metaKey) return;
    const tool = { " ": "paint", Enter: "paint", Delete: "erase", Backspace: "erase" }[event.key];
    if (event.key in ARROWS) this.move(ARROWS[event.key]);
    else if (!tool) return;
    event.preventDefault();
    if (tool || event.shiftKey) {
      const edit = editOf(canvas, tool ?? "paint");
      this.send({ ...edit, value: [this.current().getAttribute("data-place")] });
    }
  }

  /** @param {[number, number]} arrow */
  move([across, down]) {
    const [x, y] = middle(this.current());
    this.row = across ? (this.row ?? y) : null;
    let [best, least] = [this.current(), Infinity];
    for (const cell of this.root.querySelectorAll(".cell")) {
      const [cx, cy] = middle(cell);
      const ahead = (cx - x) * across + (cy - y) * down;
      const aside = Math.abs(across ? cy - (this.row ?? y) : cx - x);
      if (ahead > 1 && (across || aside < 1) && ahead + aside < least) [best, least] = [cell, ahead + aside];
    }
    this.cursor = best.getAttribute("data-place") ?? "";
    this.showCursor();
    this.announce(best.querySelector("title")?.textContent ?? "");
  }
}
