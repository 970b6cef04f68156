// The board and its pieces. A piece keeps its element from scene to scene, so that its moves animate.

import { button, h, s } from "../dom.js";
import { art } from "./art.js";
import { Camera } from "./camera.js";
import { Signposts } from "./signposts.js";

/** @typedef {{element: SVGGElement, piece: Api.Piece, pose: number[]}} Placed */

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
    this.svg = s("svg", { class: "art" }, this.pieces, s("g", { class: "overlays" }, ...Object.values(this.layers)));
    const sheet = h("div", { class: "sheet" }, this.svg);
    this.window = h("div", { class: "window", role: "group", "aria-label": "The board" }, sheet);
    this.camera = new Camera(this.window, sheet, () => this.signposts.draw(this.placed.values()));
    this.signposts = new Signposts(this.camera);
    const zoom = h(
      "div",
      { class: "zoom", "data-repeats": true },
      button("+", () => this.camera.zoomBy(1.5), { "aria-label": "Zoom in" }),
      button("−", () => this.camera.zoomBy(1 / 1.5), { "aria-label": "Zoom out" }),
    );
    this.element = h("div", { class: "board" }, this.window, this.signposts.element, zoom);
    /** @type {Map<string, Placed>} */
    this.placed = new Map();
  }

  /**
   * @param {Api.Board} board
   * @param {number[] | null} focus
   */
  show(board, focus) {
    this.svg.setAttribute("viewBox", `0 0 ${board.width} ${board.height}`);
    this.camera.frame(board.width, board.height, focus);
    const ids = new Set(board.pieces.map((piece) => piece.id));
    for (const [id, { element }] of this.placed) {
      if (ids.has(id)) continue;
      element.remove();
      this.placed.delete(id);
    }
    let next = this.pieces.firstElementChild;
    for (const piece of board.pieces) {
      const element = this.place(piece);
      if (element === next) next = next.nextElementSibling;
      else this.pieces.insertBefore(element, next);
    }
    this.signposts.draw(this.placed.values());
  }

  /**
   * Once the bar and the tray have their size, undo any harm that they did by cutting the map off.
   * @param {number[] | null} focus
   * @param {boolean} first
   */
  settle(focus, first) {
    const { camera } = this;
    camera.resized();
    if (camera.steered) return;
    if (first) return camera.lookAt(focus ?? [0, 0, camera.width, camera.height]);
    const units = [...this.placed.values()].filter(({ piece }) => piece.team !== null);
    if (!focus) camera.reveal(units.map(({ pose }) => [pose[0], pose[1]]));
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
    const element = before?.element ?? s("g", { class: "piece", "data-id": piece.id });
    if (before?.piece.art !== piece.art) element.innerHTML = art(piece.art);
    element.classList.toggle("scenery", !piece.name);
    if (piece.name) element.setAttribute("aria-label", piece.name);
    const pose = [piece.x, piece.y, nearestAngle(before?.pose[2] ?? 0, piece.angle)];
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

  /**
   * A few words that keep one size on the screen, however large the board's units are.
   * @param {string} text
   * @param {Point} point
   */
  tag(text, [x, y]) {
    const width = 12 + 7 * text.length;
    const plate = s("rect", { x: -width / 2, y: -10, width, height: 20, rx: 10 });
    const transform = `translate(${x} ${y}) scale(${Math.min(1, this.window.clientWidth / 520) / this.camera.scale})`;
    return s("g", { class: "tag", transform }, plate, s("text", { y: 4.5 }, text));
  }

  /** @param {Map<string, string>} badges by piece */
  showBadges(badges) {
    const tags = [...badges].flatMap(([id, text]) => {
      const placed = this.placed.get(id);
      if (!placed) return [];
      const { centre, height } = restingPlace(placed);
      const up = height * this.camera.scale < 70 ? 0 : 0.26;
      return [this.tag(text, [centre.x, centre.y - height * up])];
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
  return {
    centre: toBoard.transformPoint({ x: x + width / 2, y: y + height / 2 }),
    height: Math.abs(toBoard.b * width) + Math.abs(toBoard.d * height),
  };
}

/** @type {WeakMap<Element, string>} so that an overlay which has not changed does not animate again */
const shown = new WeakMap();
