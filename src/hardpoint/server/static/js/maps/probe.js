// The line-of-sight probe. The game's own rule answers, and only the latest question is waited for.

import { post } from "../api.js";
import { toast } from "../popups.js";
import { labelOf } from "./chart.js";

export class Probe {
  /**
   * @param {string} game
   * @param {string} viewer
   * @param {() => void} changed
   */
  constructor(game, viewer, changed) {
    this.game = game;
    this.viewer = viewer;
    this.changed = changed;
    this.start = this.end = -1;
    /** @type {Api.Probed | null} */
    this.seen = null;
    /** @type {Api.Probing | null} */
    this.question = null;
    this.answered = true;
    this.asking = false;
  }

  forget() {
    this.start = this.end = -1;
    this.seen = this.question = null;
  }

  /**
   * @param {Api.Chart} chart
   * @param {number} start
   * @param {number} end
   */
  async ask(chart, start = this.start, end = this.end) {
    const { viewer, question: last } = this;
    if (start < 0 || end < 0) return;
    if (last?.chart === chart && last.viewer === viewer && last.start === start && last.end === end) return;
    if (start !== this.start) this.seen = null;
    Object.assign(this, { start, end, question: { chart, viewer, start, end }, answered: false });
    if (this.asking) return;
    this.asking = true;
    while (this.question && !this.answered) {
      const { question } = this;
      const seen = await post(`games/${this.game}/maps/sight`, question).catch(toast);
      this.answered = question === this.question;
      if (question.start === this.start) this.seen = seen ?? null;
      this.changed();
    }
    this.asking = false;
  }

  /** @param {Api.Chart} chart */
  words(chart) {
    const { start, end, seen, answered } = this;
    if (start < 0) return "Drag from the viewer's hex to the target's.";
    if (start === end) return `From ${labelOf(chart, start)}, the shaded hexes nearby are hidden. Now pick a target.`;
    const line = `${labelOf(chart, start)} to ${labelOf(chart, end)}`;
    return seen && answered ? `${seen.clear ? "Clear" : "Blocked"}: ${line}, range ${seen.range}. ${seen.words}` : line;
  }
}
