// What a press or a drag does to the chart, for each kind of brush.

import { APOTHEM, CORNERS, NOTHING, RADIUS, SIDES, apart, disc, familyOf, hexUnder, nearest } from "./chart.js";
import { neighbours, patchAt, plus, pointOf, spotNear, twinOf, withHexes, withSides } from "./chart.js";

/**
 * `reach` is the brush's radius in hexes, `axis` the symmetry if any, and `plain` the symbol of open ground.
 * @typedef {{tool: string, layer: string, value: string, reach: number, axis: string, plain: string}} Kit
 */

const ENTERED = 30; // from a hex's centre. A route that only clips a corner does not bend for it

/** @type {(chart: Api.Chart, point: Point) => Point} */
export function sideUnder(chart, point) {
  const hex = hexUnder(chart, point);
  const middles = SIDES.map((side) => pointOf(chart, plus(hex, side)));
  return spotNear(chart, nearest(middles, point));
}

/** @type {(chart: Api.Chart, point: Point) => Point} */
function cornerNear(chart, point) {
  const centre = pointOf(chart, hexUnder(chart, point));
  return nearest(
    CORNERS.map((corner) => plus(centre, corner)),
    point,
  );
}

/** @type {(corner: Point) => Point[]} */
function nextCorners([x, y]) {
  const way = Math.round(x / (RADIUS / 2)) % 3 === 0 ? -1 : 1;
  const back = x - (way * RADIUS) / 2;
  return [
    [x + way * RADIUS, y],
    [back, y - APOTHEM],
    [back, y + APOTHEM],
  ];
}

/**
 * Step by step, keeping near the straight line, so that a quick drag leaves no gaps. Both ends are in it.
 * @param {Point} from
 * @param {Point} to
 * @param {(point: Point) => Point[]} steps
 */
function walk(from, to, steps) {
  /** @type {(point: Point) => number} */
  const astray = ([x, y]) => Math.abs((to[0] - from[0]) * (y - from[1]) - (to[1] - from[1]) * (x - from[0]));
  const points = [from];
  for (let at = from; apart(at, to) > 1; points.push(at)) {
    const left = apart(at, to);
    const onward = steps(at).filter((point) => apart(point, to) < left - 1);
    if (onward.length === 0) break;
    at = onward.reduce((best, point) => (astray(point) < astray(best) - 1 ? point : best));
  }
  return points;
}

/** @type {(chart: Api.Chart, points: Point[]) => Point[]} the sides between one point and the next */
const sidesAlong = (chart, points) =>
  points.slice(1).map(([x, y], at) => spotNear(chart, [(x + points[at][0]) / 2, (y + points[at][1]) / 2]));

export class Stroke {
  /**
   * @param {Api.Chart} chart
   * @param {Kit} kit
   * @param {boolean} erasing
   * @param {Point} point where it starts
   */
  constructor(chart, kit, erasing, point) {
    this.chart = chart;
    this.kit = { ...kit };
    this.erasing = erasing;
    this.family = familyOf(kit.layer);
    this.start = point;
    this.last = this.family === "border" ? cornerNear(chart, point) : pointOf(chart, hexUnder(chart, point));
    this.travelled = false;
    this.fills = kit.tool === "fill" && !["route", "border"].includes(this.family);
    if (!this.fills) this.reach(point);
    else
      this.paint(patchAt(chart, [kit.layer, ...(this.family === "zone" ? ["terrain"] : [])], hexUnder(chart, point)));
  }

  /** @param {Point} point */
  reach(point) {
    const { chart, family, erasing, kit } = this;
    if (this.fills) return;
    if (family === "border") {
      const corners = walk(this.last, cornerNear(chart, point), nextCorners);
      this.travelled ||= corners.length > 1;
      this.last = corners[corners.length - 1];
      return this.lay(sidesAlong(chart, corners));
    }
    const centre = pointOf(chart, hexUnder(chart, point));
    if (family === "route" && !erasing && apart(centre, point) > ENTERED) return;
    const centres = walk(this.last, centre, (at) => neighbours(spotNear(chart, at)).map((hex) => pointOf(chart, hex)));
    const hexes = centres.map((at) => spotNear(chart, at));
    this.last = centre;
    if (family !== "route") this.paint(hexes.flatMap((hex) => disc(hex, kit.reach)));
    else this.lay(erasing ? hexes.flatMap((hex) => SIDES.map((side) => plus(hex, side))) : sidesAlong(chart, centres));
  }

  /** A border's press that went nowhere means the side under it. */
  finish() {
    if (this.family === "border" && !this.travelled) this.lay([sideUnder(this.chart, this.start)]);
  }

  /** @param {Point[]} spots */
  withTwins(spots) {
    const { axis } = this.kit;
    return axis ? [...spots, ...spots.map((spot) => twinOf(this.chart, spot, axis))] : spots;
  }

  /** @param {Point[]} hexes */
  paint(hexes) {
    const { layer, value, plain } = this.kit;
    const erased = layer === "terrain" ? plain : NOTHING;
    this.chart = withHexes(this.chart, layer, this.withTwins(hexes), this.erasing ? erased : value);
  }

  /** @param {Point[]} sides */
  lay(sides) {
    this.chart = withSides(this.chart, this.kit.layer, this.withTwins(sides), !this.erasing);
  }
}
