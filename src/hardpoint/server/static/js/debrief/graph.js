// Each side's chance to win, as bands that fill the height between them. Pointing at it steps the replay.

import { server } from "../api.js";
import { fill, h, s } from "../dom.js";
import { emblem } from "../parts.js";

const [WIDTH, HEIGHT] = [380, 150];
const [LEFT, RIGHT, TOP, BOTTOM] = [30, 370, 10, 128];
const SNAP = 6;
const MOST_TICKS = 12;

/** @typedef {{team: number, seat: number, name: string}} Side `seat` is any of its seats */

/**
 * Only a certainty is 0% or 100%.
 * @param {number} chance
 */
export const percent = (chance) =>
  `${chance % 1 ? Math.min(99, Math.max(1, Math.round(100 * chance))) : 100 * chance}%`;

/**
 * @param {string} word the game's, for a round
 * @param {number} round
 */
export const roundName = (word, round) => (round ? `${word} ${round}` : "Set-up");

/** @param {number} share */
const height = (share) => BOTTOM - share * (BOTTOM - TOP);

export class Graph {
  /**
   * @param {Side[]} sides
   * @param {(move: number) => void} go
   */
  constructor(sides, go) {
    this.sides = sides;
    this.go = go;
    /** @type {Api.GraphPoint[]} */
    this.points = [];
    this.move = 0;
    this.word = "";
    this.plot = s("g");
    this.cursor = s("line", { class: "cursor", y1: TOP - 4, y2: BOTTOM + 4, visibility: "hidden" });
    this.marks = s("g");
    const slider = { role: "slider", tabindex: 0, "aria-label": "Chance to win", "aria-valuenow": 0 };
    this.svg = s("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, ...slider }, this.plot, this.cursor, this.marks);
    this.svg.addEventListener("pointerdown", (event) => this.point(event));
    this.svg.addEventListener("pointermove", (event) => event.buttons === 1 && this.point(event));
    this.svg.addEventListener("keydown", (event) => this.key(event));
    this.legend = h("ul", { class: "legend" });
    this.element = h("figure", { class: "chance-graph" }, this.legend, this.svg);
  }

  /** @param {number} index of a point, or between two */
  x(index) {
    return LEFT + ((RIGHT - LEFT) * index) / (this.points.length - 1);
  }

  /** The last point that has been reached by a move. */
  reached(move = this.move) {
    return Math.max(0, this.points.filter((point) => point.move <= move).length - 1);
  }

  /** @param {Api.Findings} findings */
  show({ graph, turning_points, round_name }) {
    this.word = round_name;
    this.points = graph;
    const missing = graph.findIndex(({ chances }) => !chances);
    const known = missing < 0 ? graph : graph.slice(0, missing);
    /** The upper edge of the first so many bands. */
    const edge = (/** @type {number} */ bands) =>
      known.map(({ chances }, at) => {
        const share = this.sides.slice(0, bands).reduce((sum, { seat }) => sum + (chances?.[seat] ?? 0), 0);
        return [this.x(at), height(share)];
      });
    const bands = this.sides.map(({ team }, at) =>
      s("polygon", {
        class: "band",
        points: [...edge(at + 1), ...edge(at).reverse()].join(" "),
        fill: server.teams[team % server.teams.length].colour,
      }),
    );
    const lines = this.sides.slice(1).map((_, at) => s("polyline", { class: "edge", points: edge(at + 1).join(" ") }));
    const ground = s("rect", { class: "ground", x: LEFT, y: TOP, width: RIGHT - LEFT, height: BOTTOM - TOP });
    fill(this.plot, ground, ...bands, ...this.axes(), ...lines);
    const marks = turning_points.map(({ move }, number) => {
      const [x, y] = edge(1)[this.reached(move)];
      const words = s("text", { y: 3.5 }, `${number + 1}`);
      return s("g", { class: "mark", transform: `translate(${x} ${y})` }, s("circle", { r: 8 }), words);
    });
    fill(this.marks, ...marks);
    this.svg.setAttribute("aria-valuemax", `${graph.at(-1)?.move}`);
    this.follow(this.move);
  }

  axes() {
    const starts = this.points.flatMap((point, at) => (point.ends_round ? [at] : []));
    const every = Math.ceil((starts.length - 1) / MOST_TICKS);
    const rounds = starts.slice(1).flatMap((end, at) => {
      const [from, to] = [this.x(starts[at]), this.x(end)];
      if (at % every) return [];
      return [
        s("line", { class: "rule", x1: from, x2: from, y1: TOP, y2: BOTTOM }),
        s("text", { x: (from + to) / 2, y: BOTTOM + 16 }, `${at + 1}`),
      ];
    });
    return [
      ...rounds,
      s("line", { class: "even", x1: LEFT, x2: RIGHT, y1: height(0.5), y2: height(0.5) }),
      ...[0, 0.5, 1].map((share) => s("text", { class: "end", x: LEFT - 3, y: height(share) + 3 }, percent(share))),
      s("text", { class: "end", x: LEFT - 1, y: BOTTOM + 16 }, this.word),
    ];
  }

  /** @param {number} move */
  follow(move) {
    this.move = move;
    if (!this.points.length) return;
    const at = this.reached();
    const [point, next] = this.points.slice(at);
    const x = this.x(at + (next && move > point.move ? (move - point.move) / (next.move - point.move) : 0));
    for (const [name, value] of Object.entries({ x1: x, x2: x, visibility: "visible" }))
      this.cursor.setAttribute(name, `${value}`);
    const chance = (/** @type {number} */ seat) => (point.chances ? percent(point.chances[seat]) : "…");
    const rows = this.sides.map(({ team, seat, name }) => h("li", {}, emblem(team), name, h("b", {}, chance(seat))));
    fill(this.legend, ...rows);
    const words = this.sides.map(({ seat, name }) => `${name} ${chance(seat)}`).join(", ");
    this.svg.setAttribute("aria-valuenow", `${move}`);
    this.svg.setAttribute("aria-valuetext", `${roundName(this.word, point.round)}: ${words}`);
  }

  /** @param {PointerEvent} event */
  point(event) {
    if (!this.points.length) return;
    const box = this.svg.getBoundingClientRect();
    const x = Math.min(RIGHT, Math.max(LEFT, ((event.clientX - box.left) / box.width) * WIDTH));
    let index = ((x - LEFT) / (RIGHT - LEFT)) * (this.points.length - 1);
    if (Math.abs(this.x(Math.round(index)) - x) < SNAP) index = Math.round(index);
    const [from, to] = [this.points[Math.floor(index)].move, this.points[Math.ceil(index)].move];
    const move = Math.round(from + (to - from) * (index % 1));
    if (move !== this.move) this.step(move);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const moves = this.points.map(({ move }) => move);
    const move = {
      ArrowLeft: moves.filter((move) => move < this.move).pop() ?? 0,
      ArrowRight: moves.find((move) => move > this.move) ?? this.move,
      Home: 0,
      End: moves.at(-1),
    }[event.key];
    if (move === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    this.step(move);
  }

  /** @param {number} move */
  step(move) {
    this.follow(move);
    this.go(move);
  }
}
