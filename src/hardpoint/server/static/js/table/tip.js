// The tip: what a thing is, and what an action would do or why it is refused.

import { drawing, fill, h } from "../dom.js";
import { boxAt, cheapest, covered, middleOf } from "./layout/boxes.js";

/** @typedef {import("./layout/boxes.js").Box} Box */

const GAP = 10;
const EDGE = 4;
const MOST_BARS = 14;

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
    this.element = h("div", { class: "tip", role: "tooltip", hidden: true });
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
    this.element.classList.remove("brief");
    this.element.style.maxHeight = "";
    this.changed(this.element.hidden ? null : this.element);
    return !this.element.hidden;
  }

  /**
   * Next to its target, or on a board in the corner far from it. It never covers the target, nor what is selected,
   * and covers as little as it can of the bar and of what is lit.
   * @param {Box} target
   * @param {Box} [board]
   */
  place(target, board) {
    const { element } = this;
    const boxes = (/** @type {string} */ selector) =>
      [...document.querySelectorAll(selector)].map((thing) =>
        (thing.querySelector(".halo") ?? thing).getBoundingClientRect(),
      );
    const [chosen, lit] = [
      boxes(".selected, .armed, .choices button, .tracks .stat"),
      boxes(".lit[data-id], .bar, .top"),
    ];
    const needed = [target, ...boxes(".armed, .choices .confirm")];
    const cost = (/** @type {Box} */ box) => 1e6 * covered(box, needed) + 30 * covered(box, chosen) + covered(box, lit);
    let spot = cheapest(this.spots(target, board), cost);
    // Where there is no room it loses its pictures, and then its end.
    for (let most = element.offsetHeight; covered(spot, needed) && most > 40; most *= 0.8) {
      if (element.classList.contains("brief")) element.style.maxHeight = `${most}px`;
      element.classList.add("brief");
      spot = cheapest(this.spots(target, board), cost);
    }
    element.style.left = `${spot.left}px`;
    element.style.top = `${spot.top}px`;
  }

  /**
   * The places on the screen where it could go, best first.
   * @param {Box} target
   * @param {Box} [board]
   */
  spots(target, board) {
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
    const floors = [...document.querySelectorAll(".hand, .bar")].map((part) => part.getBoundingClientRect().top);
    spots.push(...[...floors, 0, innerHeight].map((floor) => [x - width / 2, floor - height - EDGE]));
    /** @type {(at: number, most: number) => number} */
    const within = (at, most) => Math.max(EDGE, Math.min(most - EDGE, at));
    return spots.map(([x, y]) => boxAt(within(x, innerWidth - width), within(y, innerHeight - height), width, height));
  }
}
