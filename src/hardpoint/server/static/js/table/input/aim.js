// Pointing at the board: the tape, the ghost, and the server's draft for the point.

import { s } from "../../dom.js";

export class Aim {
  /**
   * @param {import("../stage.js").Stage} stage
   * @param {import("./inspector.js").Inspector} inspector
   */
  constructor(stage, inspector) {
    this.stage = stage;
    this.inspector = inspector;
    /** @type {Point[]} */
    this.waypoints = [];
    /** @type {{pointer: Api.Pointer, point: Point} | null} */
    this.at = null;
    this.asking = false;
    /** @type {Api.Found} the latest answer, which may be for a point just left */
    this.found = {};
  }

  /** The pointer has left the board, but the waypoints stand. */
  lift() {
    this.at = null;
    this.found = {};
    this.stage.board.layers.ruler.replaceChildren();
  }

  reset() {
    this.waypoints = [];
    this.lift();
  }

  /**
   * @param {Api.Pointer} pointer
   * @param {Point} point
   */
  draft(pointer, point) {
    /** @type {Point[]} */
    const points = [...this.waypoints, point].map(([x, y]) => [Math.round(x * 100) / 100, Math.round(y * 100) / 100]);
    return this.inspector.look({ pointer: pointer.id, points });
  }

  /**
   * One question is out at a time. When it is answered, the newest point is asked about.
   * @param {Api.Pointer} pointer
   * @param {Point} point
   */
  async moveTo(pointer, point) {
    this.at = { pointer, point };
    this.draw();
    if (this.asking) return;
    this.asking = true;
    for (let asked = null; this.at && this.at !== asked;) {
      asked = this.at;
      const found = await this.draft(asked.pointer, asked.point);
      if (!this.at) break;
      this.found = found;
      this.inspector.describePoint(found, this.at.point);
      this.draw();
    }
    this.asking = false;
  }

  /** Where the server draws the path itself, only a mark at the point is added. */
  draw() {
    if (!this.at) return;
    const { board } = this.stage;
    const { pointer, point } = this.at;
    const placed = board.placed.get(pointer.piece);
    const pixel = 1 / board.camera.scale;
    const kind = this.found.refusal ? "tape refused" : "tape";
    const mark = s("circle", { class: kind, cx: point[0], cy: point[1], r: 6 * pixel, "stroke-width": 2 * pixel });
    if (!pointer.ruler || !placed || this.found.preview?.overlay) return board.layers.ruler.replaceChildren(mark);
    const path = [placed.pose.slice(0, 2), ...this.waypoints, point];
    const length = path
      .slice(1)
      .reduce((sum, [x, y], index) => sum + Math.hypot(x - path[index][0], y - path[index][1]), 0);
    const transform = `translate(${point.join(" ")}) rotate(${placed.pose[2]}) scale(${placed.piece.scale})`;
    const ghost = s(
      "g",
      { class: "ghost", transform },
      ...[...placed.element.children].map((part) => part.cloneNode(true)),
    );
    const dashes = `${6 * pixel} ${5 * pixel}`;
    board.layers.ruler.replaceChildren(
      ghost,
      s("polyline", { class: kind, points: path.join(" "), "stroke-width": 2 * pixel, "stroke-dasharray": dashes }),
      mark,
      board.tag(`${(length / pointer.ruler).toFixed(1)} ${pointer.unit}`.trim(), [point[0], point[1] - 34 * pixel]),
    );
  }
}
