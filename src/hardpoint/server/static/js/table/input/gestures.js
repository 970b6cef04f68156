// Mouse and touch: hovering, clicking, dragging one thing onto another or onto a point, panning and zooming.

/** @typedef {{from: Point, last: Point, thing: Element | null, onBoard: boolean, mode: "" | "pan" | "drag" | "pinch"}} Press */

const SLOP = 7; // pixels that a press may wander and still be a click

/**
 * @param {MouseEvent} event
 * @returns {Point}
 */
const pointOf = (event) => [event.clientX, event.clientY];

/** @type {(a: Point, b: Point) => number} */
const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

export class Gestures {
  /** @param {import("./picker.js").Picker} picker */
  constructor(picker) {
    this.picker = picker;
    this.stage = picker.stage;
    /** @type {Press | null} */
    this.press = null;
    /** @type {Map<number, Point>} */
    this.fingers = new Map();
    /** @type {Element | null} */
    this.hovered = null;
    /** @type {HTMLElement | null} */
    this.carried = null;
    /** @type {Point} where the mouse was last used */
    this.mouse = [-Infinity, -Infinity];
    this.offButtons = false; // whether the last press began away from any button
    const { element, board } = this.stage;
    element.addEventListener("pointerdown", (event) => this.down(event));
    element.addEventListener("pointermove", (event) => this.move(event));
    element.addEventListener("pointerup", (event) => this.up(event));
    element.addEventListener("pointercancel", (event) => this.drop(event));
    element.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && this.hover(null));
    element.addEventListener("click", (event) => this.guard(event), true);
    board.window.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
  }

  get zooms() {
    return this.stage.scene?.layout === "map";
  }

  /** @param {WheelEvent} event */
  wheel(event) {
    if (!this.zooms) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    this.stage.board.camera.zoomBy(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.0018)), pointOf(event));
  }

  /**
   * A tap can make the bar grow under the finger. Its click is not meant for the button that is then there.
   * @param {MouseEvent} event
   */
  guard(event) {
    if (this.offButtons && event.detail && event.target instanceof Element && event.target.closest(".bar button"))
      event.stopPropagation();
  }

  /** @param {PointerEvent} event */
  down(event) {
    if (event.button !== 0 || !(event.target instanceof Element)) return;
    this.picker.resting = false;
    this.offButtons = !event.target.closest("button");
    if (event.target.closest(".tip")) return;
    if (event.target.closest("button, a, select, input, .side")) return this.stage.tip.hide();
    this.stage.side.shut();
    const point = pointOf(event);
    this.fingers.set(event.pointerId, point);
    if (this.press && this.fingers.size > 1) {
      this.press.mode = "pinch";
      return;
    }
    const onBoard = this.stage.board.window.contains(event.target);
    this.press = { from: point, last: point, thing: this.picker.thingAt(event.target), onBoard, mode: "" };
  }

  /** @param {PointerEvent} event */
  move(event) {
    const { press } = this;
    const point = pointOf(event);
    if (press && event.pointerType === "mouse" && !event.buttons) return this.drop(event); // let go outside the page
    if (!press) return event.pointerType === "mouse" && this.roam(point);
    if (press.mode === "pinch") return this.pinch(event.pointerId, point);
    this.fingers.set(event.pointerId, point);
    if (!press.mode && apart(press.from, point) > SLOP) this.begin(press);
    if (press.mode === "pan" && press.onBoard && this.zooms) {
      this.stage.board.camera.pan(point[0] - press.last[0], point[1] - press.last[1]);
    } else if (press.mode === "drag") {
      this.carried?.style.setProperty("translate", `${point[0]}px ${point[1]}px`);
      this.over(document.elementFromPoint(...point), point);
    }
    if (press.mode) press.last = point;
  }

  /** @param {Point} point */
  roam(point) {
    const { picker, stage } = this;
    if (picker.resting && apart(this.mouse, point) <= SLOP) return;
    picker.resting = false;
    this.mouse = point;
    stage.tip.giveWay(point);
    const target = document.elementFromPoint(...point);
    if (!target?.closest(".tip")) this.over(target, point);
  }

  /** @param {Press} press */
  begin(press) {
    const outcome = this.picker.outcomeAt(press.thing);
    press.mode = outcome?.goesOn ? "drag" : "pan";
    this.hover(null);
    if (!outcome?.goesOn || !press.thing) return;
    this.picker.selection.path = outcome.path;
    this.picker.disarm();
    if (press.thing instanceof HTMLElement && press.thing.matches(".card")) {
      this.carried = /** @type {HTMLElement} */ (press.thing.cloneNode(true));
      this.carried.removeAttribute("data-id");
      this.carried.className = "carried";
      this.carried.style.width = `${press.thing.clientWidth}px`;
      this.stage.air.append(this.carried);
    }
  }

  /**
   * @param {number} finger
   * @param {Point} point
   */
  pinch(finger, point) {
    const before = this.fingers.get(finger);
    const other = [...this.fingers].find(([id]) => id !== finger)?.[1];
    if (!before || !other || !this.zooms) return;
    this.fingers.set(finger, point);
    const { camera } = this.stage.board;
    camera.zoomBy(apart(point, other) / Math.max(1, apart(before, other)), [
      (point[0] + other[0]) / 2,
      (point[1] + other[1]) / 2,
    ]);
    camera.pan((point[0] - before[0]) / 2, (point[1] - before[1]) / 2);
  }

  /**
   * Whether the pointer, and not a piece, takes what happens here. A dragged piece is no target for itself.
   * @param {EventTarget | null} target
   */
  aimsAt(target) {
    const { picker, press } = this;
    if (!(target instanceof Element) || !this.stage.board.window.contains(target) || !picker.selection.pointer)
      return false;
    const thing = picker.thingAt(target);
    if (press?.mode === "drag") return (picker.outcomeAt(thing)?.path.length ?? 0) < 2 || picker.isPointing(thing);
    return picker.isPointing(thing);
  }

  /**
   * @param {EventTarget | null} target
   * @param {Point} point
   */
  over(target, point) {
    const { picker } = this;
    const { pointer } = picker.selection;
    if (!pointer || !this.aimsAt(target)) return this.hover(picker.thingAt(target));
    this.hovered = this.stage.board.window;
    if (!picker.armed) picker.aim.moveTo(pointer, this.stage.board.camera.toBoard(point));
  }

  /** @param {Element | null} thing */
  hover(thing) {
    if (thing === this.hovered) return;
    this.hovered = thing;
    this.picker.hover(thing);
  }

  /** @param {PointerEvent} event */
  up(event) {
    const { press, picker } = this;
    const point = pointOf(event);
    const target = document.elementFromPoint(...point);
    const aimed = this.aimsAt(target);
    if (event.pointerType === "mouse") this.mouse = point;
    this.drop(event);
    if (!press || press.mode === "pan" || press.mode === "pinch") return;
    const unseen = event.pointerType !== "mouse" && press.mode !== "drag";
    const thing = picker.thingAt(target);
    if (aimed) picker.clickPoint(this.stage.board.camera.toBoard(point), unseen, event.shiftKey);
    else if (press.mode === "drag" && (picker.outcomeAt(thing)?.path.length ?? 0) < 2) return;
    else if (thing && press.onBoard) picker.clickPiece(thing, unseen);
    else if (thing) picker.click(thing, unseen);
    else if (!(target instanceof Element && this.stage.bar.contains(target))) picker.cancel();
  }

  /** @param {PointerEvent} event */
  drop(event) {
    this.fingers.delete(event.pointerId);
    if (!this.fingers.size) this.press = null;
    this.carried?.remove();
    this.carried = null;
  }
}
