// The tip: what a thing is, and what an action would do or why it is refused.

import { drawing, fill, h } from "../dom.js";
import { around, boxAt, cheapest, covered, holds, middleOf } from "./layout/boxes.js";

/** @typedef {import("./layout/boxes.js").Box} Box */

const GAP = 10;
const EDGE = 4;
const MOST_BARS = 14;
const LEAST_HEIGHT = 56;

/** @param {number} chance */
export function percent(chance) {
  if (chance > 0 && chance < 0.005) return "<1%";
  return chance < 1 && chance > 0.995 ? ">99%" : `${Math.round(chance * 100)}%`;
}

/**
 * A distribution as bars. A long one is gathered into even bands.
 * @param {Record<string, number>} chances
 * @param {string} label
 * @param {number} mostBars
 */
export function chart(chances, label, mostBars = MOST_BARS) {
  const values = Object.keys(chances).map(Number);
  const [low, high] = [Math.min(0, ...values), Math.max(...values)];
  const band = Math.ceil((high - low + 1) / mostBars);
  const bands = Array.from({ length: Math.floor((high - low) / band) + 1 }, () => 0);
  for (const value of values) bands[Math.floor((value - low) / band)] += chances[value];
  const mean = values.reduce((sum, value) => sum + value * chances[value], 0);
  const bars = bands.map((chance, index) => {
    const bar = h("i");
    bar.style.setProperty("--height", `${chance / Math.max(...bands)}`);
    const name = `${low + index * band}`;
    return h(
      "div",
      { class: name === "0" && band === 1 && "nothing" },
      h("small", {}, chance > 0 && percent(chance)),
      bar,
      h("b", {}, name),
    );
  });
  const banded = band > 1 ? `. The bars are ${low}–${low + band - 1}, ${low + band}–${low + 2 * band - 1}…` : "";
  const caption = h("figcaption", {}, `${label || "Outcome"}: ${mean.toFixed(1)} on average${banded}`);
  return h("figure", { class: "chart" }, h("div", { class: "bars" }, ...bars), caption);
}

/** @param {Api.PreviewJson} preview */
export function previewParts(preview) {
  const { picture } = preview;
  return [
    preview.title && h("h4", {}, preview.title),
    ...preview.lines.map((line) => h("p", {}, line)),
    Object.keys(preview.chart).length > 0 && chart(preview.chart, preview.chart_label),
    picture && h("div", { class: "picture" }, drawing(picture.art, picture.width, picture.height)),
  ];
}

/** @param {string} refusal */
export function refusalParts(refusal) {
  const [cause, ...rule] = refusal.split(" Rule: ");
  return [h("p", { class: "refusal" }, cause), rule.length > 0 && h("p", { class: "rule" }, `Rule: ${rule.join(" ")}`)];
}

export class Tip {
  /** @param {(tip: Element | null) => void} changed */
  constructor(changed) {
    this.changed = changed;
    this.element = h("div", { class: "tip", role: "tooltip", hidden: true, onclick: () => this.hide() });
    /** @type {(() => [target: Box, board?: Box]) | null} */
    this.where = null;
  }

  hide() {
    this.element.hidden = true;
    this.changed(null);
  }

  /**
   * @param {import("../dom.js").Child[]} content
   * @returns {boolean} false if there was nothing to show
   */
  fill(content) {
    fill(this.element, ...content);
    this.element.hidden = !this.element.textContent;
    this.changed(this.element.hidden ? null : this.element);
    return !this.element.hidden;
  }

  /**
   * A mouse that comes to the tip wants what is under it, unless there is more of the tip to scroll to.
   * @param {Point} point
   */
  giveWay(point) {
    const { element } = this;
    if (element.hidden || element.matches(".scrolls")) return;
    if (holds(element.getBoundingClientRect(), around(point, 0))) this.hide();
  }

  /**
   * Next to its target, or on a board in the corner far from it. It keeps off the target, the bar, the lesson, the
   * goal and the score, and covers as little as it can of what is lit.
   * @param {Tip["where"]} where is asked again whenever the table's layout changes
   */
  place(where = this.where) {
    const { element } = this;
    this.where = where;
    if (!where || element.hidden) return;
    const [target, board] = where();
    const boxes = (/** @type {string} */ selector) =>
      [...document.querySelectorAll(selector)]
        .map((thing) => (thing.querySelector(".halo") ?? thing).getBoundingClientRect())
        .filter((box) => box.height > 0);
    const needed = [target, ...boxes(".armed, .table > .bar")];
    const kept = [...needed, ...boxes(".table :is(.lesson, .goal, .top)")];
    const [chosen, lit] = [boxes(".selected"), boxes(".lit[data-id]")];
    const cost = (/** @type {Box} */ box) =>
      1e9 * covered(box, needed) + 1e6 * covered(box, kept) + 30 * covered(box, chosen) + covered(box, lit);
    const best = () => cheapest(this.spots(target, kept, board), cost);
    element.classList.remove("brief", "scrolls");
    element.style.maxHeight = "";
    let spot = best();
    // Where there is no room it loses its pictures and asides, and then it scrolls.
    if (covered(spot, kept)) {
      element.classList.add("brief");
      spot = best();
    }
    for (let most = 0.9 * element.offsetHeight; covered(spot, kept) && most > LEAST_HEIGHT; most *= 0.9) {
      element.classList.add("scrolls");
      element.style.maxHeight = `${Math.floor(most)}px`;
      spot = best();
    }
    element.style.left = `${spot.left}px`;
    element.style.top = `${spot.top}px`;
  }

  /**
   * The places on the screen where it could go, best first.
   * @param {Box} target
   * @param {Box[]} kept
   * @param {Box} [board]
   */
  spots(target, kept, board) {
    const { offsetWidth: width, offsetHeight: height } = this.element;
    const [x, y] = middleOf(target);
    const spots = [
      [x - width / 2, target.top - height - GAP],
      [target.right + GAP, target.top],
      [target.left - width - GAP, target.top],
      [x - width / 2, target.bottom + GAP],
    ];
    if (board) {
      const xs = [board.left + GAP, board.right - width - 56];
      const ys = [board.top + GAP, board.bottom - height - GAP];
      if (x < board.left + width + 140) xs.reverse();
      if (board.right - board.left < 2 * width + 4 * GAP && y < board.top + height + 60) ys.reverse();
      spots.unshift(...ys.flatMap((y) => xs.map((x) => [x, y])), [xs[0], board.bottom], [xs[0], board.top - height]);
    }
    const ys = kept.flatMap(({ top, bottom }) => [top - height - EDGE, bottom + EDGE]);
    ys.sort((a, b) => Math.abs(a + height / 2 - y) - Math.abs(b + height / 2 - y));
    const xs = [x - width / 2, target.right + GAP, target.left - width - GAP, 0, innerWidth];
    spots.push(...xs.flatMap((x) => ys.map((y) => [x, y])));
    /** @type {(at: number, most: number) => number} */
    const within = (at, most) => Math.max(EDGE, Math.min(most - EDGE, at));
    return spots.map(([x, y]) => boxAt(within(x, innerWidth - width), within(y, innerHeight - height), width, height));
  }
}
