// The board's real art, in chunks. Only those near a change are fetched again, the nearest to the eye first.

import { post } from "../api.js";
import { s } from "../dom.js";
import { APOTHEM, RADIUS, apart, bare, familyOf, shapeOf, sizeOf, valueAt } from "./chart.js";

/**
 * `shown` is a chart that its picture is right for.
 * @typedef {{across: number, down: number, middle: Point, element: SVGElement, shown: Api.Chart | null}} Chunk
 */

const AT_A_TIME = 6;
const RETRY_MS = 2000;
const OVERLAP = 8; // board units, so that no seam shows at any zoom

/** @type {(one: Api.Chart, other: Api.Chart) => string[]} */
function layersChanged(one, other) {
  const names = Object.keys({ ...one.layers, ...other.layers });
  return names.filter((name) => familyOf(name) !== "zone" && one.layers[name] !== other.layers[name]);
}

export class Chunks {
  /**
   * @param {string} game
   * @param {Api.MapKit} kit
   * @param {Api.Chart} chart
   * @param {{eye: () => Point, drawn: () => void, left: AbortSignal}} board
   */
  constructor(game, kit, chart, board) {
    this.game = game;
    this.kit = kit;
    this.chart = chart;
    this.board = board;
    this.element = s("svg", { class: "art", "aria-hidden": "true" });
    /** @type {Chunk[]} */
    this.all = [];
    this.fetching = false;
    this.failing = false;
  }

  get stale() {
    return this.all.filter((chunk) => chunk.shown !== this.chart);
  }

  /** @param {Api.Chart} chart */
  show(chart) {
    const reshaped = this.all.length === 0 || shapeOf(chart) !== shapeOf(this.chart);
    this.chart = chart;
    if (reshaped) this.layOut();
    this.passUnchanged();
    this.fetch();
  }

  layOut() {
    const { chart, kit } = this;
    const [width, height] = sizeOf(chart);
    const [wide, tall] = [1.5 * RADIUS * kit.chunk, 2 * APOTHEM * kit.chunk];
    this.all = [];
    for (let across = 0; across * kit.chunk < chart.columns; across++) {
      for (let down = 0; down * kit.chunk < chart.rows; down++) {
        const [west, y] = [across * wide + 1.5 * RADIUS * chart.first_column, down * tall];
        const x = across ? west : 0;
        const east = (across + 1) * kit.chunk < chart.columns ? west + wide + OVERLAP : width;
        const south = (down + 1) * kit.chunk < chart.rows ? y + tall + OVERLAP : height;
        const box = { x, y, width: east - x, height: south - y };
        const element = s("svg", { ...box, viewBox: Object.values(box).join(" ") });
        this.all.push({ across, down, middle: [x + wide / 2, y + tall / 2], element, shown: null });
      }
    }
    this.element.setAttribute("viewBox", `0 0 ${width} ${height}`);
    this.element.replaceChildren(...this.all.map((chunk) => chunk.element));
  }

  /**
   * Where each row of a chunk starts and stops in a layer.
   * @param {Chunk} chunk
   * @param {number} reach hexes beyond its edges
   */
  *rowsOf({ across, down }, reach) {
    const [{ columns, rows }, size] = [this.chart, this.kit.chunk];
    const [west, east] = [Math.max(0, across * size - reach), Math.min(columns, (across + 1) * size + reach)];
    for (let row = Math.max(0, down * size - reach); row < Math.min(rows, (down + 1) * size + reach); row++) {
      yield [row * columns + west, row * columns + east];
    }
  }

  passUnchanged() {
    const { chart } = this;
    const zeros = bare(chart);
    /** @type {Map<Api.Chart, string[]>} */
    const changes = new Map();
    for (const chunk of this.stale) {
      const { shown } = chunk;
      if (!shown) continue;
      if (!changes.has(shown)) changes.set(shown, layersChanged(shown, chart));
      const rows = [...this.rowsOf(chunk, this.kit.reach)];
      const same = changes.get(shown)?.every((name) => {
        const [before, after] = [shown.layers[name] ?? zeros, chart.layers[name] ?? zeros];
        return rows.every((row) => before.slice(...row) === after.slice(...row));
      });
      if (same) chunk.shown = chart;
    }
  }

  /** The hexes whose picture is out of date. */
  *behind() {
    const { chart } = this;
    for (const chunk of this.stale) {
      const { shown } = chunk;
      const layers = shown ? layersChanged(shown, chart) : [];
      for (const [start, stop] of this.rowsOf(chunk, 0)) {
        for (let index = start; index < stop; index++) {
          if (!shown || layers.some((name) => valueAt(shown, name, index) !== valueAt(chart, name, index))) yield index;
        }
      }
    }
  }

  async fetch() {
    if (this.fetching) return;
    this.fetching = true;
    while (this.stale.length > 0 && !this.board.left.aborted) {
      const [chart, eye] = [this.chart, this.board.eye()];
      const wanted = this.stale.sort((a, b) => apart(a.middle, eye) - apart(b.middle, eye)).slice(0, AT_A_TIME);
      const layers = Object.fromEntries(Object.entries(chart.layers).filter(([name]) => familyOf(name) !== "zone"));
      const chunks = wanted.map(({ across, down }) => ({ across, down }));
      const art = await post(`games/${this.game}/maps/art`, { chart: { ...chart, layers }, chunks }).catch(() => null);
      this.failing = art === null;
      art?.forEach((markup, at) => {
        wanted[at].element.innerHTML = markup;
        wanted[at].shown = chart;
      });
      this.passUnchanged();
      this.board.drawn();
      if (this.failing) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    this.fetching = false;
  }
}
