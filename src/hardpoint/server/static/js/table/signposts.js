// Signs at the edge of a map, which point to the units and the lit things that are out of sight.

import { button, fill, h } from "../dom.js";
import { emblem } from "../parts.js";
import { around, cheapest, covered, holds, middleOf } from "./layout/boxes.js";

/** @typedef {import("./layout/boxes.js").Box} Box */
/** @typedef {{team: number | null, lit: boolean, at: Point, boxes: Box[], names: string[]}} Sign */

const INSET = 26; // pixels from the edge to a sign's middle
const RADIUS = 20;
const SHIFTS = Array.from({ length: 25 }, (_, step) => Math.ceil(step / 2) * (step % 2 ? RADIUS : -RADIUS));
const APART = 110; // units of a team whose signs would be nearer than this share one

export class Signposts {
  /** @param {import("./camera.js").Camera} camera */
  constructor(camera) {
    this.camera = camera;
    this.element = h("div", { class: "signposts" });
  }

  /**
   * @param {Iterable<import("./board.js").Placed>} placed
   * @param {Map<string, Box>} lit
   * @param {Element} control something else that lies on the map
   */
  draw(placed, lit, control) {
    const { centre, shown, sight } = this.camera;
    /** @type {Sign[]} */
    const signs = [];
    for (const { piece, pose } of placed) {
      const [team, wanted] = [piece.team, lit.has(piece.id)];
      const box = lit.get(piece.id) ?? around([pose[0], pose[1]], 0);
      if ((team === null && !wanted) || holds(sight, box) || this.camera.zoom === 1) continue;
      const [x, y] = middleOf(box).map((at, axis) => (at - centre[axis]) * shown.scale);
      const share = Math.min((shown.across - INSET) / Math.abs(x), (shown.down - INSET) / Math.abs(y));
      /** @type {Point} */
      const at = [x * share, y * share];
      const near = (/** @type {Sign} */ sign) => Math.hypot(sign.at[0] - at[0], sign.at[1] - at[1]) < APART;
      let sign = signs.find((other) => other.team === team && other.lit === wanted && near(other));
      if (!sign) signs.push((sign = { team, lit: wanted, at, boxes: [], names: [] }));
      sign.boxes.push(box);
      sign.names.push(piece.name);
    }
    const taken = signs.length
      ? [control.getBoundingClientRect(), ...[...lit.values()].map((box) => this.camera.boxOnScreen(box))]
      : [];
    fill(this.element, ...signs.map((sign) => this.post(sign, this.clearSpot(sign.at, taken))));
  }

  /**
   * The nearest place along the edge where a sign covers nothing that is taken. It then takes that place.
   * @param {Point} at from the middle of the window
   * @param {Box[]} taken on the screen
   */
  clearSpot([x, y], taken) {
    const [across, down] = [this.camera.shown.across - INSET, this.camera.shown.down - INSET];
    const [mx, my] = this.camera.middle();
    const spots = SHIFTS.flatMap((shift) => [
      [x + shift, y],
      [x, y + shift],
    ]).filter(([x, y]) => Math.abs(Math.max(Math.abs(x) - across, Math.abs(y) - down)) < 1);
    const box = (/** @type {number[]} */ [x, y]) => around([mx + x, my + y], RADIUS);
    const spot = cheapest(spots, (spot) => covered(box(spot), taken)) ?? [x, y];
    taken.push(box(spot));
    return spot;
  }

  /**
   * @param {Sign} sign
   * @param {number[]} spot
   */
  post({ team, lit, at, boxes, names }, [x, y]) {
    const words = `Show ${names.join(", ")}`;
    const show = () => (lit ? this.camera.hold(boxes) : this.camera.takeIn(boxes.map(middleOf)));
    const element = button("", show, { class: lit && "wanted", title: words, "aria-label": words });
    fill(element, team !== null && emblem(team), `${boxes.length}`);
    element.style.translate = `calc(${x}px - 50%) calc(${y}px - 50%)`;
    element.style.setProperty("--bearing", `${Math.atan2(at[1], at[0])}rad`);
    return element;
  }
}
