// The board and its pieces. A piece keeps its element from scene to scene, so that its moves animate.

import { button, h, keep, s } from "../dom.js";
import { art } from "./art.js";
import { around, boxAt, cheapest, covered, holds, hull, middleOf } from "./layout/boxes.js";
import { Camera } from "./camera.js";
import { Signposts } from "./signposts.js";

/** @typedef {{element: SVGGElement, piece: Api.Piece, pose: number[]}} Placed */
/** @typedef {import("./layout/boxes.js").Box} Box */

const FINGER = matchMedia("(pointer: coarse)");
// Pixels across a lit piece: what a typical one is given, and the least that is put up with to keep them all in sight.
const TAPPABLE = [40, 31];
const CLICKABLE = [26, 20];
const MARGIN = 0.12; // the share of a focus, on each side, that can be spared
const CORNERS = ["top right", "bottom right", "top left", "bottom left", "none"]; // for the zoom buttons

/**
 * @param {number[]} pose x, y and angle
 * @param {number} scale
 */
export const transformOf = ([x, y, angle], scale) => `translate(${x}px, ${y}px) rotate(${angle}deg) scale(${scale})`;

/**
 * The same heading as `angle`, reached from `from` by the shorter turn.
 * @param {number} from
 * @param {number} angle
 */
export const nearestAngle = (from, angle) => angle + 360 * Math.round((from - angle) / 360);

export class Board {
  constructor() {
    this.pieces = s("g");
    /** Overlays, lowest first. */
    this.layers = { inspected: s("g"), reach: s("g"), preview: s("g"), ruler: s("g"), badges: s("g") };
    this.svg = s(
      "svg",
      { class: "art", role: "none" },
      this.pieces,
      s("g", { class: "overlays", "aria-hidden": "true" }, ...Object.values(this.layers)),
    );
    const sheet = h("div", { class: "sheet" }, this.svg);
    this.window = h("div", { class: "window", role: "group", "aria-label": "The board" }, sheet);
    this.camera = new Camera(this.window, sheet, () => this.signpost());
    this.signposts = new Signposts(this.camera);
    this.zoom = h(
      "div",
      { class: "zoom", "data-corner": CORNERS[0], "data-repeats": true },
      button("+", () => this.camera.zoomBy(1.5), { "aria-label": "Zoom in" }),
      button("−", () => this.camera.zoomBy(1 / 1.5), { "aria-label": "Zoom out" }),
    );
    this.element = h("div", { class: "board" }, this.window, this.signposts.element, this.zoom);
    /** @type {Map<string, Placed>} */
    this.placed = new Map();
    /** @type {Map<string, Box>} the pieces that are to be clicked now */
    this.lit = new Map();
  }

  /**
   * @param {Api.Board} board
   * @param {number[] | null} focus
   */
  show(board, focus) {
    const viewBox = `0 0 ${board.width} ${board.height}`;
    if (this.svg.getAttribute("viewBox") !== viewBox) this.svg.setAttribute("viewBox", viewBox); // it lays all out anew
    this.camera.frame(board.width, board.height, focus);
    const ids = new Set(board.pieces.map((piece) => piece.id));
    for (const id of this.placed.keys()) if (!ids.has(id)) this.placed.delete(id);
    keep(
      this.pieces,
      board.pieces.map((piece) => this.place(piece)),
    );
    this.signpost();
  }

  signpost() {
    this.signposts.draw(this.placed.values(), this.lit, this.zoom);
  }

  /** @param {string[]} ids of which some may not be pieces */
  boxesOf(ids) {
    return ids.flatMap((id) => {
      const placed = this.placed.get(id);
      return placed ? [restingPlace(placed)] : [];
    });
  }

  /**
   * The scale that suits these pieces, and the least that will do. A player who has set the zoom keeps it.
   * @param {Box[]} boxes
   */
  scalesFor(boxes) {
    if (this.camera.steered) return [this.camera.scale, this.camera.scale];
    if (!boxes.length) return [0, 0];
    const sizes = boxes.map((box) => Math.max(box.right - box.left, box.bottom - box.top)).sort((a, b) => a - b);
    const [typical, least] = FINGER.matches ? TAPPABLE : CLICKABLE;
    return [Math.max(typical / sizes[sizes.length >> 1], least / sizes[0]), least / sizes[0]];
  }

  /**
   * Frame a decision. The chosen piece and all its targets are shown, however far apart. With none chosen, the
   * lit pieces are shown large enough to hit, as many as will fit, and the rest are signposted. The scene's
   * focus is taken in too, or else the units in it, if that leaves the pieces large enough.
   * @param {string[]} chosen
   * @param {string[]} lit
   * @param {number[] | null} focus
   */
  present(chosen, lit, focus) {
    const { camera } = this;
    camera.resized();
    this.lit = new Map(lit.flatMap((id) => this.boxesOf([id]).map((box) => [id, box])));
    const [active, wanted] = [this.boxesOf(chosen), [...this.lit.values()]];
    const { x, y, width, height } = this.layers.reach.getBBox();
    const reach = width ? [boxAt(x, y, width, height)] : [];
    const [usable, least] = this.scalesFor([...active, ...wanted]);
    const fits = (/** @type {Box[]} */ boxes) => camera.scaleFor(boxes) >= least;
    const distance = (/** @type {Box} */ box) => Math.hypot(...middleOf(box).map((at, n) => at - camera.centre[n]));
    const shown = active.length ? [...active, ...wanted] : [];
    const others = active.length ? [] : wanted.toSorted((a, b) => distance(a) - distance(b));
    for (const box of [...others, ...this.inFocus(focus), ...reach])
      if (!shown.length || fits([...shown, box])) shown.push(box);
    if (active.length && reach.length && !shown.includes(reach[0])) {
      // A reach too wide to show whole is shown evenly around its piece.
      const near = around(middleOf(active[0]), (0.8 * Math.min(camera.shown.across, camera.shown.down)) / least);
      if (fits([...shown, near])) shown.push(near);
    }
    const content = camera.steered && !active.length && shown.some((box) => holds(camera.sight, box));
    if (shown.length && !content) camera.hold(shown, usable);
    const boxes = [...active, ...wanted].map((box) => camera.boxOnScreen(box));
    const units = [...this.placed.values()]
      .filter(({ piece }) => piece.team !== null)
      .map(({ pose }) => around(camera.toScreen([pose[0], pose[1]]), 16));
    const cost = (/** @type {string} */ corner) => {
      this.zoom.dataset.corner = corner;
      const box = this.zoom.getBoundingClientRect();
      return covered(box, boxes) ? Infinity : corner === "none" ? Number.MAX_VALUE : covered(box, units);
    };
    this.zoom.dataset.corner = cheapest(CORNERS, cost);
    this.signpost();
  }

  /**
   * Boxes that would honour a focus, best first: all of it, its units, and it without its margin.
   * One on the whole board asks for nothing in particular.
   * @param {number[] | null} focus
   */
  inFocus(focus) {
    const { camera } = this;
    if (!focus || camera.steered) return [];
    const [x, y, width, height] = focus;
    const area = boxAt(x, y, width, height);
    if (holds(area, boxAt(0, 0, camera.width, camera.height))) return [];
    const units = [...this.placed.values()].filter(
      ({ piece, pose }) => piece.team !== null && holds(area, around([pose[0], pose[1]], 0)),
    );
    const core = boxAt(x + MARGIN * width, y + MARGIN * height, (1 - 2 * MARGIN) * width, (1 - 2 * MARGIN) * height);
    return [area, ...(units.length ? [hull(units.map(restingPlace))] : []), core];
  }

  /**
   * Once the bar and the tray have their size, undo any harm that they did by cutting the map off.
   * @param {number[] | null} focus
   * @param {boolean} afresh whether to look at the focus, wherever the camera was
   * @param {string[]} asked
   */
  settle(focus, afresh, asked) {
    const { camera } = this;
    camera.resized();
    if (camera.steered) return;
    if (afresh) return camera.lookAt(focus ?? [0, 0, camera.width, camera.height]);
    const units = [...this.placed.values()].filter(({ piece }) => piece.team !== null);
    if (!focus && !asked.some((id) => this.placed.has(id))) camera.reveal(units.map(({ pose }) => [pose[0], pose[1]]));
  }

  /**
   * Change a few pieces in the middle of a playback.
   * @param {Api.Piece[]} pieces
   * @param {string[]} gone
   */
  redraw(pieces, gone) {
    for (const id of gone) {
      this.placed.get(id)?.element.remove();
      this.placed.delete(id);
    }
    for (const piece of pieces) {
      const element = this.place(piece);
      if (!element.isConnected) this.pieces.append(element);
    }
  }

  /** @param {Api.Piece} piece */
  place(piece) {
    const before = this.placed.get(piece.id);
    const pose = [piece.x, piece.y, nearestAngle(before?.pose[2] ?? 0, piece.angle)];
    const element = before?.element ?? s("g", { class: "piece", "data-id": piece.id }, s("g", { role: "img" }));
    const [picture] = element.children; // it names the button that the piece becomes when it is lit
    if (before?.piece.art !== piece.art) picture.innerHTML = art(piece.art);
    if (before?.piece.name !== piece.name) {
      element.classList.toggle("scenery", !piece.name);
      element.setAttribute("aria-hidden", `${!piece.name}`);
      if (piece.name) picture.setAttribute("aria-label", piece.name);
    }
    element.style.transform = transformOf(pose, piece.scale);
    this.placed.set(piece.id, { element, piece, pose });
    return element;
  }

  /**
   * @param {"reach" | "inspected" | "preview"} layer
   * @param {string} markup
   */
  overlay(layer, markup) {
    const element = this.layers[layer];
    if (shown.get(element) === markup) return;
    shown.set(element, markup);
    element.innerHTML = markup;
  }

  /** Board units to one of a tag's own. */
  get tagScale() {
    return Math.min(1, this.window.clientWidth / 520) / this.camera.scale;
  }

  /**
   * A few words that keep one size on the screen, however large the board's units are.
   * @param {string} text
   * @param {Point} point
   */
  tag(text, [x, y]) {
    const width = 12 + 7 * text.length;
    const plate = s("rect", { x: -width / 2, y: -10, width, height: 20, rx: 10 });
    const transform = `translate(${x} ${y}) scale(${this.tagScale})`;
    return s("g", { class: "tag", transform }, plate, s("text", { y: 4.5 }, text));
  }

  /** @param {Map<string, string>} badges by piece */
  showBadges(badges) {
    const onMap = this.window.closest("[data-layout=map]");
    const tags = [...badges].flatMap(([id, text]) => {
      const placed = this.placed.get(id);
      if (!placed) return [];
      const box = restingPlace(placed);
      const [[x, y], height] = [middleOf(box), box.bottom - box.top];
      // A unit on a map is often no larger than its badge, which therefore stands on top of it.
      if (onMap && placed.piece.team !== null) return [this.tag(text, [x, box.top - 8 * this.tagScale])];
      const up = height * this.camera.scale < 70 ? 0 : 0.26;
      return [this.tag(text, [x, y - height * up])];
    });
    this.layers.badges.replaceChildren(...tags);
  }
}

/**
 * Where a piece's halo ends up on the board. The screen cannot say, while the piece or the camera still glides.
 * @param {Placed} placed
 */
function restingPlace({ element, piece, pose }) {
  const halo = /** @type {SVGGraphicsElement} */ (element.querySelector(".halo") ?? element);
  const [outer, inner] = [element, halo].map((each) => DOMMatrix.fromMatrix(each.getCTM() ?? undefined));
  const toBoard = new DOMMatrix(transformOf(pose, piece.scale)).multiply(outer.inverse()).multiply(inner);
  const { x, y, width, height } = halo.getBBox();
  const corners = [x, x + width].flatMap((x) => [y, y + height].map((y) => toBoard.transformPoint({ x, y })));
  return hull(corners.map(({ x, y }) => around([x, y], 0)));
}

/** @type {WeakMap<Element, string>} so that an overlay which has not changed does not animate again */
const shown = new WeakMap();
