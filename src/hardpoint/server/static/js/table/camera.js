// Which part of the board is in sight. Panning and zooming only move one element, so they stay smooth.

import { sway } from "../memory.js";
import { holds, hull } from "./layout/boxes.js";

/** @typedef {import("./layout/boxes.js").Box} Box */

const SHEET_WIDTH = 1200; // pixels, before the camera's own scale
const MOST_ZOOM = 10;
const SIGN_SCALE = 0.8; // further out than this, signs are enlarged to make up for it
const LARGEST_SIGN = 2; // any larger, and they would hide their neighbours
const MARGIN = 48; // pixels of nothing that may show past the board's edge
const ELBOW = 14; // pixels kept between the window's edge and what is brought into it

export class Camera {
  /**
   * @param {HTMLElement} window the opening that the board is seen through
   * @param {HTMLElement} sheet
   * @param {() => void} moved
   */
  constructor(window, sheet, moved) {
    this.moved = moved;
    this.window = window;
    this.sheet = sheet;
    this.width = this.height = 1;
    this.zoom = 1; // 1 fits the whole board
    /** @type {Point} the board point in the middle of the window */
    this.centre = [0, 0];
    this.rest = 0;
    this.focus = "";
    this.steered = false; // by the player
    this.shown = { across: 0, down: 0, scale: 0 };
    new ResizeObserver(() => this.resized()).observe(window);
  }

  /** When the bar or the tray grows, a map holds still under the pointer and is cut off instead. */
  resized() {
    const { across, down, scale } = this.shown;
    if (scale && this.scale && across === this.window.clientWidth / 2 && this.window.closest("[data-layout=map]")) {
      this.zoom *= scale / this.scale;
      this.centre = [this.centre[0], this.centre[1] + (this.window.clientHeight / 2 - down) / scale];
    }
    this.apply();
  }

  /** Pixels to a board unit. */
  get scale() {
    return this.zoom * Math.min(this.window.clientWidth / this.width, this.window.clientHeight / this.height);
  }

  /**
   * @param {number} width
   * @param {number} height
   * @param {number[] | null} focus
   */
  frame(width, height, focus) {
    if (width === this.width && height === this.height) return this.follow(focus);
    this.focus = `${focus}`;
    this.width = width;
    this.height = height;
    this.sheet.style.width = `${SHEET_WIDTH}px`;
    this.sheet.style.height = `${(SHEET_WIDTH * height) / width}px`;
    /** @type {HTMLElement | null} */ (this.window.closest(".table"))?.style.setProperty(
      "--aspect",
      `${width / height}`,
    );
    this.lookAt(focus ?? [0, 0, width, height]);
  }

  /**
   * Keep up with the action, until the player takes the camera.
   * @param {number[] | null} focus
   */
  follow(focus) {
    if (!focus || this.steered || `${focus}` === this.focus) return;
    this.focus = `${focus}`;
    this.glide(450, () => this.lookAt(focus));
  }

  /**
   * @param {number} time milliseconds at the normal pace
   * @param {() => void} change
   */
  glide(time, change) {
    const from = getComputedStyle(this.sheet).transform;
    change();
    const timing = { duration: time * sway(), easing: "ease-in-out" };
    for (const earlier of this.sheet.getAnimations()) earlier.cancel();
    if (sway()) this.sheet.animate({ transform: [from, this.sheet.style.transform] }, timing);
  }

  /** @returns {Box} the part of the board that is in the window */
  get sight() {
    const { across, down, scale } = this.shown;
    const [x, y] = this.centre;
    return { left: x - across / scale, right: x + across / scale, top: y - down / scale, bottom: y + down / scale };
  }

  /**
   * The largest scale at which these are all in the window.
   * @param {Box[]} boxes
   */
  scaleFor(boxes) {
    const { left, right, top, bottom } = hull(boxes);
    const { across, down } = this.shown;
    return 2 * Math.min((across - ELBOW) / (right - left), (down - ELBOW) / (bottom - top));
  }

  /**
   * Move and zoom as little as will show these whole, at a scale of `least` or more if they fit at that.
   * @param {Box[]} boxes
   * @param {number} least
   */
  hold(boxes, least = 0) {
    const all = hull(boxes);
    const scale = Math.min(Math.max(this.scale, least), this.scaleFor(boxes));
    if (holds(this.sight, all) && scale < this.scale * 1.01) return;
    const [across, down] = [(this.shown.across - ELBOW) / scale, (this.shown.down - ELBOW) / scale];
    /** @type {(at: number, low: number, high: number, half: number) => number} */
    const nearest = (at, low, high, half) =>
      scale > this.scale ? (low + high) / 2 : Math.max(high - half, Math.min(low + half, at));
    this.glide(300, () => {
      const [x, y] = this.centre;
      this.centre = [nearest(x, all.left, all.right, across), nearest(y, all.top, all.bottom, down)];
      this.zoom *= scale / this.scale;
      this.apply();
    });
  }

  /** @param {number[]} area x, y, width and height */
  lookAt([x, y, width, height]) {
    const wanted = Math.min(this.window.clientWidth / width, this.window.clientHeight / height);
    this.zoom = (this.zoom * wanted) / this.scale || 1;
    this.centre = [x + width / 2, y + height / 2];
    this.apply();
  }

  /**
   * Glide to these points, unless they are all in sight already.
   * @param {Point[]} points
   */
  reveal(points) {
    const box = this.window.getBoundingClientRect();
    const hidden = (/** @type {Point} */ point) => {
      const [x, y] = this.toScreen(point);
      return x < box.left + 8 || x > box.right - 8 || y < box.top + 8 || y > box.bottom - 8;
    };
    if (this.zoom === 1 || !points.some(hidden)) return false;
    const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const room = 0.8 * Math.min(box.width / (right - left), box.height / (bottom - top));
    this.glide(300, () => {
      this.zoom *= Math.min(1, room / this.scale);
      this.centre = [(left + right) / 2, (top + bottom) / 2];
      this.apply();
    });
    return true;
  }

  /**
   * Widen the view, to hold these points as well as what is now in its middle.
   * @param {Point[]} points
   */
  takeIn(points) {
    const [x, y] = this.centre;
    const reach = (0.6 * this.shown.down) / this.scale;
    this.reveal([...points, [x, y - reach], [x, y + reach]]);
  }

  /**
   * @param {number} dx pixels
   * @param {number} dy
   */
  pan(dx, dy) {
    this.centre = [this.centre[0] - dx / this.scale, this.centre[1] - dy / this.scale];
    this.move();
  }

  /**
   * @param {number} factor
   * @param {Point} [about] a point of the screen that stays still
   */
  zoomBy(factor, about) {
    const fixed = about ? this.toBoard(about) : this.centre;
    const zoom = Math.max(1, Math.min(MOST_ZOOM, this.zoom * factor));
    const shrink = this.zoom / zoom;
    this.centre = [fixed[0] + (this.centre[0] - fixed[0]) * shrink, fixed[1] + (this.centre[1] - fixed[1]) * shrink];
    this.zoom = zoom;
    this.move();
  }

  /** While it moves, the browser scales the picture it has. At rest it draws it sharp again. */
  move() {
    this.steered = true;
    this.sheet.style.willChange = "transform";
    clearTimeout(this.rest);
    this.rest = window.setTimeout(() => (this.sheet.style.willChange = ""), 200);
    this.apply();
  }

  apply() {
    this.zoom = Math.max(1, Math.min(MOST_ZOOM, this.zoom));
    const { scale } = this;
    if (!scale) return;
    const [across, down] = [this.window.clientWidth / 2, this.window.clientHeight / 2];
    const margin = MARGIN / scale;
    /** @type {(at: number, half: number, size: number) => number} */
    const within = (at, half, size) =>
      2 * half >= size - 1e-6 ? size / 2 : Math.max(half - margin, Math.min(size - half + margin, at));
    this.centre = [
      within(this.centre[0], across / scale, this.width),
      within(this.centre[1], down / scale, this.height),
    ];
    this.shown = { across, down, scale };
    const [x, y] = [across - this.centre[0] * scale, down - this.centre[1] * scale];
    this.sheet.style.transform = `translate(${x}px, ${y}px) scale(${(scale * this.width) / SHEET_WIDTH})`;
    this.window.dataset.signs = Math.max(1, Math.min(LARGEST_SIGN, SIGN_SCALE / scale)).toFixed(1);
    this.moved();
  }

  /** @returns {Point} the middle of the window, on the screen */
  middle() {
    const box = this.window.getBoundingClientRect();
    return [box.left + box.width / 2, box.top + box.height / 2];
  }

  /**
   * @param {Point} point
   * @returns {Point}
   */
  toBoard([x, y]) {
    const [mx, my] = this.middle();
    return [this.centre[0] + (x - mx) / this.scale, this.centre[1] + (y - my) / this.scale];
  }

  /**
   * @param {Box} box
   * @returns {Box}
   */
  boxOnScreen(box) {
    const [[left, top], [right, bottom]] = [this.toScreen([box.left, box.top]), this.toScreen([box.right, box.bottom])];
    return { left, top, right, bottom };
  }

  /**
   * @param {Point} point
   * @returns {Point}
   */
  toScreen([x, y]) {
    const [mx, my] = this.middle();
    return [mx + (x - this.centre[0]) * this.scale, my + (y - this.centre[1]) * this.scale];
  }
}
