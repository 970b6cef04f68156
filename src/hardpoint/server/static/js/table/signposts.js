// Signs at the edge of a map, which point to the units that are out of sight.

import { button, fill, h } from "../dom.js";
import { emblem } from "../parts.js";

/** @typedef {{team: number, at: Point, points: Point[], names: string[]}} Sign */

const INSET = 26; // pixels from the edge to a sign's middle
const CORNER = [74, 116]; // kept clear at the top right, for the zoom buttons
const APART = 110; // units of a team whose signs would be nearer than this share one

export class Signposts {
  /** @param {import("./camera.js").Camera} camera */
  constructor(camera) {
    this.camera = camera;
    this.element = h("div", { class: "signposts" });
  }

  /** @param {Iterable<import("./board.js").Placed>} placed */
  draw(placed) {
    const { centre, scale, shown } = this.camera;
    /** @type {Sign[]} */
    const signs = [];
    for (const { piece, pose } of placed) {
      const [x, y] = [(pose[0] - centre[0]) * scale, (pose[1] - centre[1]) * scale];
      if (piece.team === null || (Math.abs(x) <= shown.across && Math.abs(y) <= shown.down)) continue;
      const share = Math.min((shown.across - INSET) / Math.abs(x), (shown.down - INSET) / Math.abs(y));
      /** @type {Point} */
      const at = [x * share, y * share];
      if (at[1] < CORNER[1] - shown.down) at[0] = Math.min(at[0], shown.across - CORNER[0]);
      let sign = signs.find((s) => s.team === piece.team && Math.hypot(s.at[0] - at[0], s.at[1] - at[1]) < APART);
      if (!sign) signs.push((sign = { team: piece.team, at, points: [], names: [] }));
      sign.points.push([pose[0], pose[1]]);
      sign.names.push(piece.name);
    }
    fill(this.element, ...signs.map((sign) => this.post(sign)));
  }

  /** @param {Sign} sign */
  post({ team, at, points, names }) {
    const words = `Show ${names.join(", ")}`;
    const element = button("", () => this.camera.takeIn(points), { title: words, "aria-label": words });
    fill(element, emblem(team), `${points.length}`);
    element.style.translate = `calc(${at[0]}px - 50%) calc(${at[1]}px - 50%)`;
    element.style.setProperty("--bearing", `${Math.atan2(at[1], at[0])}rad`);
    return element;
  }
}
