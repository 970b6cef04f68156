// A canvas over the board, for all that must show within a frame: fresh paint, zones, the cursor and the probe.

import { h } from "../dom.js";
import { APOTHEM, CORNERS, NOTHING, RADIUS, SIDES, familyOf, indexOf, neighbours, plus, pointOf } from "./chart.js";
import { sidesAt, sizeOf, spotOf, twinOf, valueAt, zoneLayers } from "./chart.js";

const [GOLD, GOOD, BAD, NIGHT] = ["#ffd45e", "#7ddc9a", "#ff6a58", "#0e131b"];
const ZONE_COLOURS = ["#6cc8ff", "#ff8fb8", "#ffb347", "#c9a0ff", "#5fe3cf", "#f4f47a"];
const WATERY = /river|stream/;
const LEGIBLE = 0.3; // pixels to a board unit

/** @type {(chart: Api.Chart, layer: string) => string} */
export const zoneColour = (chart, layer) => ZONE_COLOURS[zoneLayers(chart).indexOf(layer) % ZONE_COLOURS.length];

/** @param {Api.Brush} brush one hex of it, ready to stamp */
async function stampOf({ art }) {
  const image = new Image();
  const frame = `width="160" height="140" viewBox="${-RADIUS} -35 ${2 * RADIUS} 70"`;
  const hexagon = `<clipPath id="hex"><polygon points="${CORNERS.map((at) => plus(at, at, 0.02)).join(" ")}"/></clipPath>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${frame}>${hexagon}<g clip-path="url(#hex)">${art}</g></svg>`;
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const stamp = h("canvas", { width: 160, height: 140 });
  stamp.getContext("2d")?.drawImage(image, 0, 0);
  return stamp;
}

/** @type {(path: Path2D, points: Point[]) => void} */
function trace(path, points) {
  points.forEach(([x, y], at) => (at ? path.lineTo(x, y) : path.moveTo(x, y)));
}

/**
 * Some hexes as an area to fill, and the line round them.
 * @param {Api.Chart} chart
 * @param {Iterable<number>} indexes
 */
function regionOf(chart, indexes) {
  const members = new Set(indexes);
  const [area, rim] = [new Path2D(), new Path2D()];
  for (const index of members) {
    const hex = spotOf(chart, index);
    const corners = CORNERS.map((corner) => plus(pointOf(chart, hex), corner));
    trace(area, corners);
    neighbours(hex).forEach((next, side) => {
      if (!members.has(indexOf(chart, next))) trace(rim, corners.slice(side, side + 2));
    });
  }
  return { area, rim, members: [...members] };
}

export class Glass {
  /** @param {Api.Brush[]} brushes */
  static async of(brushes) {
    const flat = brushes.filter((brush) => brush.value);
    const stamps = await Promise.all(flat.map(stampOf));
    return new Glass(new Map(flat.map(({ layer, value }, at) => [layer + value, stamps[at]])), flat[0].value);
  }

  /**
   * @param {Map<string, HTMLCanvasElement>} stamps
   * @param {string} plain
   */
  constructor(stamps, plain) {
    this.stamps = stamps;
    this.plain = plain;
    this.element = h("canvas", { "aria-hidden": "true" });
    this.pen = /** @type {CanvasRenderingContext2D} */ (this.element.getContext("2d"));
    this.scale = 1;
    this.view = [0, 0, 0, 0];
    /** @type {Map<string, {cells: string, width: number, region: ReturnType<typeof regionOf>}>} */
    this.zones = new Map();
  }

  /**
   * Wipes it, and lines it up with the board.
   * @param {import("../table/camera.js").Camera} camera
   */
  clear({ window, scale, centre }) {
    const [across, down, ratio] = [window.clientWidth, window.clientHeight, devicePixelRatio];
    const [x, y] = [centre[0] - across / 2 / scale, centre[1] - down / 2 / scale];
    const [width, height] = [Math.round(across * ratio), Math.round(down * ratio)];
    if (this.element.width !== width || this.element.height !== height) Object.assign(this.element, { width, height });
    this.pen.resetTransform();
    this.pen.clearRect(0, 0, width, height);
    this.pen.setTransform(scale * ratio, 0, 0, scale * ratio, -x * scale * ratio, -y * scale * ratio);
    Object.assign(this.pen, { lineCap: "round", lineJoin: "round", textAlign: "center", textBaseline: "middle" });
    this.scale = scale;
    this.view = [x - RADIUS, y - RADIUS, x + across / scale + RADIUS, y + down / scale + RADIUS];
  }

  /** @param {Point} point */
  inView([x, y]) {
    const [west, north, east, south] = this.view;
    return x > west && x < east && y > north && y < south;
  }

  /** @type {(path: Path2D, colour: string, width: number) => void} */
  line(path, colour, width) {
    Object.assign(this.pen, { strokeStyle: colour, lineWidth: width }).stroke(path);
  }

  /** @type {(path: Path2D, colour: string, pixels: number) => void} legible on any ground, at any zoom */
  edged(path, colour, pixels) {
    this.line(path, `${NIGHT}a0`, (pixels + 2) / this.scale);
    this.line(path, colour, pixels / this.scale);
  }

  /** @type {(path: Path2D, colour: string) => void} */
  tint(path, colour) {
    Object.assign(this.pen, { fillStyle: colour }).fill(path);
  }

  /** @type {(words: string, point: Point, colour: string, size: number) => void} */
  write(words, [x, y], colour, size) {
    const style = { font: `700 ${size}px Helvetica, Arial, sans-serif`, lineWidth: size / 4, strokeStyle: NIGHT };
    Object.assign(this.pen, style, { fillStyle: colour }).strokeText(words, x, y);
    this.pen.fillText(words, x, y);
  }

  /**
   * Hexes as they now are, until their real art comes.
   * @param {Api.Chart} chart
   * @param {Iterable<number>} indexes
   */
  sketch(chart, indexes) {
    const lines = Object.keys(chart.layers).filter((layer) => ["route", "border"].includes(familyOf(layer)));
    const paths = lines.map(() => new Path2D());
    for (const index of indexes) {
      const hex = spotOf(chart, index);
      const centre = pointOf(chart, hex);
      if (!this.inView(centre)) continue;
      const terrain = valueAt(chart, "terrain", index);
      const name = terrain === this.plain ? `level${valueAt(chart, "level", index)}` : `terrain${terrain}`;
      const stamp = this.stamps.get(name);
      if (stamp) this.pen.drawImage(stamp, centre[0] - RADIUS, centre[1] - 35, 2 * RADIUS, 70);
      lines.forEach((layer, at) => {
        for (let side = 0, bits = sidesAt(chart, layer, index); bits; side++, bits >>= 1) {
          if (!(bits & 1)) continue;
          const along = CORNERS.slice(side, side + 2).map((corner) => plus(centre, corner));
          trace(paths[at], familyOf(layer) === "border" ? along : [centre, pointOf(chart, plus(hex, SIDES[side]))]);
        }
      });
    }
    lines.forEach((layer, at) => this.line(paths[at], WATERY.test(layer) ? "#4a8db8" : "#474b52", 10));
  }

  /** @param {Api.Chart} chart */
  levels(chart) {
    if (this.scale < LEGIBLE) return;
    for (const { 0: level, index } of (chart.layers.level ?? "").matchAll(/[1-9]/g)) {
      const centre = pointOf(chart, spotOf(chart, index));
      if (this.inView(centre)) this.write(level, centre, "#fff", 26);
    }
  }

  /**
   * @param {Api.Chart} chart
   * @param {string} chosen the layer in hand
   */
  showZones(chart, chosen) {
    for (const layer of zoneLayers(chart)) {
      const [cells, width] = [chart.layers[layer], sizeOf(chart)[0] + chart.first_column];
      let known = this.zones.get(layer);
      if (known?.cells !== cells || known.width !== width) {
        const indexes = [...cells].flatMap((cell, index) => (cell === NOTHING ? [] : [index]));
        this.zones.set(layer, (known = { cells, width, region: regionOf(chart, indexes) }));
      }
      const { area, rim, members } = known.region;
      if (members.length === 0) continue;
      const colour = zoneColour(chart, layer);
      if (familyOf(chosen) === "zone") this.tint(area, colour + (layer === chosen ? "66" : "28"));
      this.edged(rim, colour, layer === chosen ? 3 : 1.5);
      const middle = pointOf(chart, spotOf(chart, members[members.length >> 1]));
      this.write(layer.slice("zone:".length), middle, colour, 13 / this.scale);
    }
  }

  /**
   * The line that painting is mirrored in, or the point that it turns about.
   * @param {Api.Chart} chart
   * @param {string} axis
   */
  symmetry(chart, axis) {
    const [x, y] = pointOf(chart, plus([0, 0], twinOf(chart, [0, 0], axis), 0.5));
    const [path, [width, height], arm] = [new Path2D(), sizeOf(chart), 12 / this.scale];
    const turns = axis === "half-turn";
    if (axis !== "north-south") trace(path, [[x, turns ? y - arm : 0], [x, turns ? y + arm : height]]); // prettier-ignore
    if (axis !== "west-east") trace(path, [[turns ? x - arm : 0, y], [turns ? x + arm : width, y]]); // prettier-ignore
    this.edged(path, "#ffffffb0", 1.5);
  }

  /** @type {(chart: Api.Chart, hexes: Point[], colour?: string) => void} */
  ring(chart, hexes, colour = GOLD) {
    const indexes = hexes.map((hex) => indexOf(chart, hex)).filter((index) => index >= 0);
    const { area, rim } = regionOf(chart, indexes);
    this.tint(area, `${colour}24`);
    this.edged(rim, colour, 2);
  }

  /** @type {(chart: Api.Chart, middle: Point) => void} */
  side(chart, middle) {
    const side = SIDES.findIndex((way) => indexOf(chart, plus(middle, way, -1)) >= 0);
    if (side < 0) return;
    const [centre, path] = [pointOf(chart, plus(middle, SIDES[side], -1)), new Path2D()];
    trace(path, [plus(centre, CORNERS[side]), plus(centre, CORNERS[side + 1])]);
    this.edged(path, GOLD, 4);
  }

  /**
   * @param {Api.Chart} chart
   * @param {import("./probe.js").Probe} probe
   */
  sight(chart, { start, end, seen, answered }) {
    if (start < 0) return;
    const [from, to] = [spotOf(chart, start), spotOf(chart, end)];
    const colour = !seen || !answered ? GOLD : seen.clear ? GOOD : BAD;
    if (seen) this.tint(regionOf(chart, seen.hidden).area, `${NIGHT}90`);
    const causes = seen && answered ? seen.causes.map((index) => spotOf(chart, index)) : [];
    this.ring(chart, causes, seen?.clear ? GOLD : BAD);
    const path = new Path2D();
    trace(path, [pointOf(chart, from), pointOf(chart, to)]);
    this.edged(path, colour, 3);
    const eye = new Path2D();
    eye.arc(...pointOf(chart, from), APOTHEM / 3, 0, 2 * Math.PI);
    this.tint(eye, colour);
    this.edged(eye, "#fff", 2);
    this.ring(chart, [to], colour);
  }
}
