// The board in the editor: it shows the chart, and does what the tool in hand does wherever it is pressed.

import { h } from "../dom.js";
import { toast } from "../popups.js";
import { Camera } from "../table/camera.js";
import { NOTHING, disc, familyOf, hexUnder, indexOf, labelOf, shapeOf, sizeOf, twinOf, valueAt } from "./chart.js";
import { Chunks } from "./chunks.js";
import { Probe } from "./probe.js";
import { Stroke, sideUnder } from "./stroke.js";

export const MOST_REACH = 4;

export class Easel {
  /**
   * @param {import("./work.js").Work} work
   * @param {Api.MapKit} offered
   * @param {import("./glass.js").Glass} glass
   * @param {AbortSignal} left
   */
  constructor(work, offered, glass, left) {
    const { game } = work.draft;
    const [plain, first] = offered.brushes;
    this.work = work;
    this.offered = offered;
    this.glass = glass;
    /** @type {import("./stroke.js").Kit} */
    this.kit = { tool: "brush", layer: first.layer, value: first.value, reach: 0, axis: "", plain: plain.value };
    /** @type {Stroke | null} */
    this.stroke = null;
    /** @type {Point | null} on the board */
    this.cursor = null;
    this.busy = false; // while the server reshapes the chart, which a stroke would be lost to
    this.frame = 0;
    this.changed = () => {};
    this.probe = new Probe(game, offered.viewers[0], () => this.redraw());
    const eye = () => this.cursor ?? this.camera.centre;
    this.chunks = new Chunks(game, offered, this.chart, { eye, drawn: () => this.redraw(), left });
    this.status = h("p", { class: "readout", role: "status" });
    const sheet = h("div", { class: "ground" }, this.chunks.element);
    const label = "The map. Arrow keys move, and Enter paints.";
    this.element = h("div", { class: "easel", tabindex: 0, role: "application", "aria-label": label }, sheet);
    this.element.append(glass.element);
    /** @type {Camera} */
    this.camera = new Camera(this.element, sheet, () => this.redraw());
  }

  /** @returns {Api.Chart} */
  get chart() {
    return this.stroke?.chart ?? this.work.now.chart;
  }

  /** After any change but a stroke's. */
  refresh() {
    const { chart, kit } = this;
    if (shapeOf(chart) !== shapeOf(this.chunks.chart) || kit.tool !== "sight") this.probe.forget();
    if (familyOf(kit.layer) === "zone" && !(kit.layer in chart.layers)) {
      Object.assign(kit, { layer: "terrain", value: kit.plain });
    }
    this.camera.frame(...sizeOf(chart), null);
    this.element.dataset.tool = kit.tool;
    this.probe.ask(chart);
    this.chunks.show(chart);
    this.redraw();
    this.changed();
  }

  /** @param {Partial<import("./stroke.js").Kit>} change */
  take(change) {
    Object.assign(this.kit, change);
    this.refresh();
  }

  /** @param {Partial<import("./work.js").Version>} change */
  commit(change) {
    this.work.commit(change);
    this.refresh();
  }

  /** @param {boolean} forward */
  travel(forward) {
    if (this.stroke || this.busy) return;
    this.work.travel(forward);
    this.refresh();
  }

  /** @param {(chart: Api.Chart) => Promise<Api.Chart>} change */
  async reshape(change) {
    if (this.stroke || this.busy) return;
    this.busy = true;
    this.redraw();
    const chart = await change(this.chart).catch(toast);
    this.busy = false;
    this.commit(chart ? { chart } : {});
  }

  /**
   * @param {Point} point
   * @param {{erasing?: boolean, picking?: boolean}} held
   */
  press(point, { erasing = false, picking = false } = {}) {
    const { chart, kit, probe } = this;
    const index = indexOf(chart, hexUnder(chart, point));
    this.cursor = point;
    if (this.busy || kit.tool === "pan") return;
    if (kit.tool === "sight") {
      probe.ask(chart, probe.start >= 0 && probe.start === probe.end ? probe.start : index, index);
    } else if (kit.tool === "pick" || picking) {
      const layer = kit.layer === "level" ? "level" : "terrain";
      if (index >= 0) this.take({ tool: "brush", layer, value: valueAt(chart, layer, index) });
    } else {
      this.stroke = new Stroke(chart, kit, erasing || kit.tool === "erase", point);
      this.chunks.show(this.chart);
    }
    this.redraw();
  }

  /**
   * @param {Point | null} point
   * @param {boolean} pressed
   */
  move(point, pressed) {
    const { chart, probe, stroke } = this;
    this.cursor = point;
    if (point && pressed && stroke) {
      stroke.reach(point);
      if (stroke.chart !== chart) this.chunks.show(stroke.chart);
    } else if (point && pressed) probe.ask(chart, probe.start, indexOf(chart, hexUnder(chart, point)));
    this.redraw();
  }

  /** @param {boolean} kept false takes the stroke back */
  release(kept = true) {
    const { stroke } = this;
    if (!stroke) return;
    this.stroke = null;
    stroke.finish();
    this.commit(kept ? { chart: stroke.chart } : {});
  }

  redraw() {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.draw();
    });
  }

  draw() {
    const { chart, glass, kit, cursor, chunks, probe } = this;
    if (!this.camera.scale) return;
    glass.clear(this.camera);
    glass.sketch(chart, chunks.behind());
    glass.showZones(chart, kit.layer);
    if (kit.layer === "level") glass.levels(chart);
    if (kit.axis) glass.symmetry(chart, kit.axis);
    glass.sight(chart, probe);
    const probed = cursor && probe.end >= 0 && probe.end === indexOf(chart, hexUnder(chart, cursor));
    if (cursor && kit.tool !== "pan" && !probed) this.drawCursor(cursor);
    const words = this.words();
    if (words !== this.status.textContent) this.status.textContent = words;
    this.element.ariaBusy = `${this.busy || chunks.stale.length > 0}`;
  }

  /** @param {Point} cursor */
  drawCursor(cursor) {
    const { chart, glass, kit } = this;
    const [family, paints] = [familyOf(kit.layer), ["brush", "erase", "fill"].includes(kit.tool)];
    /** @type {(spots: Point[]) => Point[]} */
    const both = (spots) => [...spots, ...(kit.axis && paints ? spots.map((at) => twinOf(chart, at, kit.axis)) : [])];
    if (paints && family === "border") both([sideUnder(chart, cursor)]).forEach((side) => glass.side(chart, side));
    const wide = paints && kit.tool !== "fill" && !["route", "border"].includes(family);
    const hexes = both(disc(hexUnder(chart, cursor), wide ? kit.reach : 0));
    glass.ring(chart, hexes, paints && family === "border" ? "#ffffff" : undefined);
  }

  words() {
    const { chart, cursor } = this;
    if (this.chunks.failing) return "The server cannot be reached. Paint on: this browser keeps your work.";
    if (this.kit.tool === "sight") return this.probe.words(chart);
    const index = cursor ? indexOf(chart, hexUnder(chart, cursor)) : -1;
    if (index < 0) return `${chart.columns} × ${chart.rows} hexes`;
    const things = Object.keys(chart.layers).flatMap((layer) => {
      const value = valueAt(chart, layer, index);
      if (value === NOTHING && layer !== "terrain") return [];
      const brush = this.offered.brushes.find((one) => one.layer === layer && [value, ""].includes(one.value));
      return [brush?.name ?? layer.replace("zone:", "Zone ")];
    });
    return [labelOf(chart, index), ...things].join(" · ");
  }
}
