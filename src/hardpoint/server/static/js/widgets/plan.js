// A Plan: a board to pan and zoom, on which things are dragged and turned, and hexes painted.

import { button, fill, h, s } from "../dom.js";
import { Camera } from "../table/camera.js";
import { HexGrid } from "./hex_grid.js";

/** @type {Record<string, Point>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
const SLOP = 4; // pixels that a click may stray
const GROUNDS_KEPT = 4;

/**
 * What one pointer is doing. A gesture that is given up, as for a pinch, does not `end`.
 * @typedef {{move: (at: Point, from: Point) => void, end?: () => void}} Gesture
 */

export class Planner {
  /**
   * @param {(edit: Api.Edit, gesture?: string) => Promise<unknown>} send
   * @param {(words: string) => unknown} announce
   */
  constructor(send, announce) {
    this.send = send;
    this.announce = announce;
    this.plan = /** @type {Api.Plan} */ ({});
    this.grid = new HexGrid(1);
    /** @type {Map<string, string>} */
    this.grounds = new Map();
    /** @type {Map<number, Point>} */
    this.pointers = new Map();
    /** @type {Gesture | null} */
    this.gesture = null;
    /** @type {Api.Thing | null} the one under the hand, which a reply must not put back */
    this.dragged = null;
    /** @type {Point} */
    this.caret = [0, 0];
    this.ground = s("svg", { class: "art", "aria-hidden": "true" });
    this.over = s("g", { "aria-hidden": "true" });
    this.things = s("g");
    this.wet = s("path", { class: "wet" });
    this.cursor = s("path", { class: "caret" });
    this.top = s("svg", { class: "art" }, this.over, this.things, this.wet, this.cursor);
    const paper = h("div", { class: "paper" }, this.ground, this.top);
    this.opening = h("div", { class: "opening", tabindex: 0, role: "application", "aria-label": "The board" }, paper);
    this.camera = new Camera(this.opening, paper, () =>
      this.top.style.setProperty("--pixel", `${1 / this.camera.scale}`),
    );
    this.ofThing = h("div", { class: "knobs of-thing" });
    this.zooms = h(
      "div",
      { class: "knobs" },
      knob("−", "Zoom out", () => this.camera.zoomBy(1 / 1.6)),
      knob("+", "Zoom in", () => this.camera.zoomBy(1.6)),
    );
    this.listen();
  }

  listen() {
    const { opening, camera } = this;
    opening.addEventListener("pointerdown", (event) => this.begin(event));
    opening.addEventListener("pointermove", (event) => this.follow(event));
    opening.addEventListener("pointerup", (event) => this.finish(event));
    opening.addEventListener("pointercancel", (event) => this.finish(event));
    opening.addEventListener("contextmenu", (event) => event.preventDefault());
    opening.addEventListener("keydown", (event) => this.press(event));
    opening.addEventListener("wheel", (event) => {
      event.preventDefault();
      camera.zoomBy(Math.exp(-Math.sign(event.deltaY) * Math.min(0.3, Math.abs(event.deltaY) / 300)), spot(event));
    });
  }

  /**
   * @param {HTMLElement} bench as it has just been drawn
   * @param {Part[]} parts
   * @returns {string | undefined} the key of the ground that is held
   */
  show(bench, parts) {
    const [plan, holder] = [parts.find((part) => part.kind === "Plan"), bench.querySelector(".plan")];
    if (!plan || !holder) return undefined;
    if (!holder.contains(this.opening)) fill(holder, this.opening, this.ofThing, this.zooms);
    if (plan.ground) this.grounds = new Map([...this.grounds].slice(1 - GROUNDS_KEPT)).set(plan.key, plan.ground);
    this.grid = new HexGrid(plan.hex_radius);
    if (plan.key !== this.plan.key) {
      this.ground.innerHTML = this.grounds.get(plan.key) ?? "";
      for (const svg of [this.ground, this.top]) svg.setAttribute("viewBox", `0 0 ${plan.width} ${plan.height}`);
      this.camera.frame(plan.width, plan.height, null);
      if (plan.hex_radius) this.caret = this.grid.under([plan.width / 2, plan.height / 2]);
    }
    if (plan.over !== this.plan.over) this.over.innerHTML = plan.over;
    const { dragged } = this;
    this.plan = { ...plan, things: plan.things.map((thing) => (thing.place === dragged?.place ? dragged : thing)) };
    this.opening.classList.toggle("painting", plan.stroke !== null);
    this.cursor.setAttribute("d", plan.stroke ? this.grid.outline(this.caret) : "");
    if (!this.gesture) this.wet.removeAttribute("d");
    this.drawThings();
    return plan.key;
  }

  drawThings() {
    const focused = this.things.contains(document.activeElement) && document.activeElement?.getAttribute("data-place");
    const elements = this.plan.things.map((thing) => {
      const { place, name, radius, chosen } = thing;
      const marks = { class: `thing${chosen ? " chosen" : ""}`, "data-place": place };
      const element = s("g", { ...marks, role: "button", tabindex: this.plan.stroke ? null : 0 });
      element.innerHTML = thing.art;
      element.prepend(s("title", {}, name), s("circle", { class: "reach", r: Math.min(radius, 24) }));
      element.append(s("circle", { class: "ring", r: radius + 6 }));
      const ahead = s("g", { transform: `rotate(${this.plan.hex_radius ? -90 : 0}) translate(${radius + 6})` });
      ahead.append(s("circle", { class: "handle", r: 12 }));
      if (thing.angle !== null) element.append(ahead);
      return element;
    });
    fill(this.things, ...elements);
    this.plan.things.forEach((thing) => this.pose(thing));
    if (focused)
      (elements.find((element) => element.dataset.place === focused) ?? this.opening).focus({ preventScroll: true });
    const chosen = this.plan.things.find((thing) => thing.chosen);
    const names = `${chosen?.place} ${chosen?.angle === null} ${!chosen?.remove}`;
    if (this.ofThing.dataset.of !== names) fill(this.ofThing, ...(chosen ? this.knobs(chosen) : []));
    this.ofThing.dataset.of = names;
  }

  /** @param {Api.Thing} first */
  knobs({ place, angle, remove }) {
    /** @type {(act: (thing: Api.Thing) => unknown) => () => unknown} */
    const on = (act) => () => this.plan.things.filter((thing) => thing.place === place).forEach(act);
    return [
      angle !== null &&
        knob(
          "⟲",
          "Turn left",
          on((thing) => this.rotate(thing, -1)),
        ),
      angle !== null &&
        knob(
          "⟳",
          "Turn right",
          on((thing) => this.rotate(thing, 1)),
        ),
      remove &&
        button(
          "Delete",
          on((thing) => thing.remove && this.send(thing.remove)),
        ),
    ];
  }

  /** @param {Api.Thing} thing */
  pose(thing) {
    const element = this.things.children[this.plan.things.indexOf(thing)];
    element?.setAttribute("transform", `translate(${thing.x} ${thing.y}) rotate(${thing.angle ?? 0})`);
  }

  /**
   * @param {Api.Thing} thing
   * @param {Point} to
   */
  shift(thing, [x, y]) {
    /** @type {Point} */
    const inside = [Math.max(1, Math.min(this.plan.width - 1, x)), Math.max(1, Math.min(this.plan.height - 1, y))];
    [thing.x, thing.y] = this.plan.hex_radius ? this.grid.centre(this.grid.under(inside)) : inside;
    this.pose(thing);
  }

  /**
   * @param {Api.Thing} thing
   * @param {number} steps
   */
  rotate(thing, steps) {
    if (thing.angle === null) return;
    thing.angle += steps * this.plan.turn;
    this.pose(thing);
    this.report(thing, `turn ${thing.place}`);
  }

  /**
   * @param {Api.Thing} thing
   * @param {string} [gesture]
   */
  report(thing, gesture) {
    this.send({ ...thing.move, value: [thing.x, thing.y, thing.angle ?? 0] }, gesture);
  }

  /** @param {Json} view */
  look(view) {
    this.send({ op: "look", path: [], value: null, then: view });
  }

  /** @param {Event} event */
  thingOf(event) {
    const element = /** @type {Element} */ (event.target).closest(".thing");
    return element && this.plan.things[[...this.things.children].indexOf(element)];
  }

  /** @param {PointerEvent} event */
  begin(event) {
    const [thing, at] = [this.thingOf(event), spot(event)];
    const { stroke, erase } = this.plan;
    this.opening.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, at);
    if (this.pointers.size > 1) {
      this.giveUp();
      this.gesture = null;
    } else if (stroke && erase && event.button !== 1) this.gesture = this.painting(event.button ? erase : stroke, at);
    else if (thing && event.button === 0) {
      this.gesture = this.dragging(thing, at, /** @type {Element} */ (event.target).matches(".handle"));
    } else this.gesture = { move: ([x, y], from) => this.camera.pan(x - from[0], y - from[1]) };
  }

  giveUp() {
    if (this.dragged) this.look({}); // the reply puts it back
    this.dragged = null;
    this.wet.removeAttribute("d");
  }

  /** @param {PointerEvent} event */
  follow(event) {
    const [from, at] = [this.pointers.get(event.pointerId), spot(event)];
    if (!from) return;
    const other = [...this.pointers].find(([id]) => id !== event.pointerId)?.[1];
    this.pointers.set(event.pointerId, at);
    if (!other) return this.gesture?.move(at, from);
    this.camera.pan((at[0] - from[0]) / 2, (at[1] - from[1]) / 2);
    this.camera.zoomBy(apart(at, other) / (apart(from, other) || 1), [(at[0] + other[0]) / 2, (at[1] + other[1]) / 2]);
  }

  /** @param {PointerEvent} event */
  finish(event) {
    if (!this.pointers.delete(event.pointerId)) return;
    if (event.type === "pointerup") this.gesture?.end?.();
    else this.giveUp();
    this.gesture = this.dragged = null;
  }

  /**
   * @param {Api.Thing} thing
   * @param {Point} start
   * @param {boolean} turning
   * @returns {Gesture}
   */
  dragging(thing, start, turning) {
    const [grabX, grabY] = this.camera.toBoard(start);
    const [dx, dy] = [thing.x - grabX, thing.y - grabY];
    let moved = false;
    this.dragged = thing;
    return {
      move: (at) => {
        if (!(moved ||= apart(at, start) > SLOP)) return;
        const [x, y] = this.camera.toBoard(at);
        if (!turning) return this.shift(thing, [x + dx, y + dy]);
        const [notch, ahead] = this.plan.hex_radius ? [60, 90] : [5, 0];
        thing.angle = Math.round(((Math.atan2(y - thing.y, x - thing.x) * 180) / Math.PI + ahead) / notch) * notch;
        this.pose(thing);
      },
      end: () => (moved ? this.report(thing) : this.look(thing.move.then)),
    };
  }

  /**
   * The stroke shows at once, and is sent when it ends.
   * @param {Api.Edit} edit
   * @param {Point} start
   * @returns {Gesture}
   */
  painting(edit, start) {
    const [crossed, { grid, camera, wet }] = [new Set(), this];
    wet.classList.toggle("erasing", edit.op === "erase");
    /** @type {Gesture["move"]} */
    const move = (at, from) => {
      const [[x, y], [fromX, fromY]] = [camera.toBoard(at), camera.toBoard(from)];
      const steps = Math.ceil((4 * Math.hypot(x - fromX, y - fromY)) / grid.radius) || 1; // a quick hand skips hexes
      let outlines = wet.getAttribute("d") ?? "";
      for (let step = 1; step <= steps; step++) {
        const hex = grid.under([fromX + ((x - fromX) * step) / steps, fromY + ((y - fromY) * step) / steps]);
        if (!this.holds(hex) || crossed.has(grid.label(hex))) continue;
        crossed.add(grid.label((this.caret = hex)));
        outlines += grid.outline(hex);
      }
      wet.setAttribute("d", outlines);
    };
    move(start, start);
    return { move, end: () => this.send({ ...edit, value: [...crossed] }) };
  }

  /** @param {Point} hex */
  holds(hex) {
    const [x, y] = this.grid.centre(hex);
    return Math.min(...hex) >= 0 && x < this.plan.width - 1 && y < this.plan.height - 1;
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [thing, arrow] = [this.thingOf(event), ARROWS[event.key]];
    const zoom = { "+": 1.6, "=": 1.6, "-": 1 / 1.6 }[event.key];
    if (zoom) this.camera.zoomBy(zoom);
    else if (this.plan.stroke) {
      if (!this.paintByKey(event)) return;
    } else if (thing) {
      if (!this.moveByKey(thing, event)) return;
    } else if (arrow) this.camera.pan(-60 * arrow[0], -60 * arrow[1]);
    else return;
    event.preventDefault();
  }

  /**
   * @param {Api.Thing} thing
   * @param {KeyboardEvent} event
   */
  moveByKey(thing, { key, shiftKey }) {
    if (key in ARROWS) {
      const [[across, down], far] = [ARROWS[key], this.plan.step * (shiftKey ? 10 : 1)];
      const [column, row] = this.grid.under([thing.x, thing.y]);
      if (this.plan.hex_radius) this.shift(thing, this.grid.centre([column + across, row + down]));
      else this.shift(thing, [thing.x + across * far, thing.y + down * far]);
      this.camera.reveal([[thing.x, thing.y]]);
      this.report(thing, `move ${thing.place}`);
    } else if (key.toLowerCase() === "r") this.rotate(thing, shiftKey ? -1 : 1);
    else if (key === "Enter" || key === " ") this.look(thing.move.then);
    else if ((key === "Delete" || key === "Backspace") && thing.remove) this.send(thing.remove);
    else return false;
    return true;
  }

  /** @param {KeyboardEvent} event */
  paintByKey({ key, shiftKey }) {
    const { stroke, erase } = this.plan;
    const edit = { " ": stroke, Enter: stroke, Delete: erase, Backspace: erase }[key] ?? (shiftKey && stroke);
    if (key in ARROWS) {
      /** @type {Point} */
      const next = [this.caret[0] + ARROWS[key][0], this.caret[1] + ARROWS[key][1]];
      if (this.holds(next)) this.caret = next;
      this.cursor.setAttribute("d", this.grid.outline(this.caret));
      this.camera.reveal([this.grid.centre(this.caret)]);
      this.announce(`Hex ${this.grid.label(this.caret)}`);
    } else if (![" ", "Enter", "Delete", "Backspace"].includes(key)) return false;
    if (edit) this.send({ ...edit, value: [this.grid.label(this.caret)] });
    return true;
  }
}

/** @type {(sign: string, name: string, act: () => unknown) => HTMLElement} */
const knob = (sign, name, act) => button(sign, act, { "aria-label": name, title: name, "data-repeats": true });

/** @type {(event: MouseEvent) => Point} */
const spot = (event) => [event.clientX, event.clientY];

/** @type {(one: Point, other: Point) => number} */
const apart = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
