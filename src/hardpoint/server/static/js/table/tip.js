// The tip: what a thing is, and what an action would do or why it is refused.

import { drawing, fill, h } from "../dom.js";

const GAP = 10;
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
  constructor() {
    this.element = h("div", { class: "tip", role: "tooltip", hidden: true });
  }

  hide() {
    this.element.hidden = true;
  }

  /**
   * @param {import("../dom.js").Child[]} content
   * @returns {boolean} false if there was nothing to show
   */
  fill(content) {
    fill(this.element, ...content);
    this.element.hidden = !this.element.children.length;
    return !this.element.hidden;
  }

  /**
   * Above a box if there is room, else beside it.
   * @param {DOMRect} box
   */
  beside(box) {
    const { offsetWidth: width, offsetHeight: height } = this.element;
    if (box.top > height + 2 * GAP) this.put(box.left + (box.width - width) / 2, box.top - height - GAP);
    else if (box.right + width + 2 * GAP < innerWidth) this.put(box.right + GAP, box.top);
    else if (box.left > width + 2 * GAP) this.put(box.left - width - GAP, box.top);
    else this.put(box.left, box.bottom + GAP);
  }

  /**
   * Over the top of a low board, well to the right, since the panels there fill from the left.
   * @param {DOMRect} box
   * @param {DOMRect} board
   */
  above(box, board) {
    const { offsetWidth: width, offsetHeight: height } = this.element;
    if (board.width < 2 * width) return this.beside(box);
    const [x, y] = [board.right - width, Math.max(50, board.top + 50 - height)];
    const covers = box.right > x && box.top < y + height;
    this.put(covers ? box.left - width - GAP : x, y);
  }

  /**
   * In the corner of `area` that is far from the point, so that it never covers what is being aimed at.
   * @param {DOMRect} area
   * @param {Point} point
   */
  away(area, [x, y]) {
    const { offsetWidth: width, offsetHeight: height } = this.element;
    if (area.width < 2 * width + 4 * GAP) {
      this.put(area.left + GAP, y < area.top + height + 60 ? Math.max(area.bottom - height, y + 50) : area.top + GAP);
    } else {
      this.put(x < area.left + width + 140 ? area.right - width - 56 : area.left + GAP, area.top + GAP);
    }
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  put(x, y) {
    const { offsetWidth: width, offsetHeight: height, style } = this.element;
    // Under a map, the bar holds the button that confirms what the tip shows.
    const bar = document.querySelector("[data-layout=map] > .bar");
    const floor = bar?.getBoundingClientRect().top ?? innerHeight;
    style.left = `${Math.max(4, Math.min(innerWidth - width - 4, x))}px`;
    style.top = `${Math.max(4, Math.min(floor - height - 4, y))}px`;
  }
}
