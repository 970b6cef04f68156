// The log. A line opens to show its arithmetic and its rule, or the lines that it stands for.

import { button, fill, h } from "../dom.js";
import { withTerms } from "../glossary.js";

const NEAR_END = 30; // pixels

/**
 * @param {Api.Told & Partial<Api.Line>} line
 * @param {Set<string>} [marked] the terms that earlier lines have marked
 * @returns {HTMLElement}
 */
function entry({ text, working, heading, rule, rule_text, house, parts = [], summary }, marked) {
  if (heading) marked?.clear();
  const kind = heading ? "line heading" : summary ? "line recap" : "line";
  if (!rule && !working.length && !parts.length)
    return h("div", { class: kind }, h("p", {}, ...withTerms(text, marked)));
  const details = h("details", { class: kind }, h("summary", { tabindex: -1 }, ...withTerms(text, marked)));
  const cited = () => h("p", { class: "rule" }, h("b", {}, rule), house && h("i", {}, "house"), " ", rule_text);
  const open = () =>
    details.append(
      ...parts.map((part) => entry(part)),
      ...working.map((sum) => h("p", {}, ...withTerms(sum))),
      rule ? cited() : "",
    );
  details.addEventListener("toggle", open, { once: true });
  return details;
}

export class Log {
  constructor() {
    this.latest = button("Latest ↓", () => this.toEnd(), { class: "latest", hidden: true });
    this.element = h("div", { class: "log", role: "log", tabindex: 0, "aria-label": "Log" }, this.latest);
    this.element.addEventListener("keydown", (event) => this.walk(event));
    this.element.addEventListener("scroll", () => this.scrolled());
    this.count = 0;
    this.following = true; // until the reader scrolls up. Opening a line does not end it
    this.top = 0;
    this.frame = 0;
    /** @type {Set<string>} since the last heading */
    this.marked = new Set();
  }

  clear() {
    fill(this.element, this.latest);
    this.count = 0;
    this.marked.clear();
    this.toEnd();
  }

  /** @param {Api.Line[]} lines */
  add(lines) {
    if (!lines.length) return;
    this.latest.before(...lines.map((line) => entry(line, this.marked)));
    this.count += lines.length;
    cancelAnimationFrame(this.frame); // to scroll lays the page out, and a round can add hundreds of lines
    this.frame = requestAnimationFrame(() => this.following && this.toEnd());
  }

  /** @param {string} text */
  divide(text) {
    this.latest.before(h("div", { class: "divider" }, text));
  }

  scrolled() {
    const { scrollHeight, scrollTop, clientHeight } = this.element;
    if (scrollHeight - scrollTop - clientHeight < NEAR_END) this.following = true;
    else if (scrollTop < this.top) this.following = false;
    this.top = scrollTop;
    this.latest.hidden = this.following;
  }

  toEnd() {
    this.following = this.latest.hidden = true;
    this.element.scrollTop = this.element.scrollHeight;
    this.top = this.element.scrollTop;
  }

  /**
   * The log is one stop for Tab. The arrow keys go from line to line inside it.
   * @param {KeyboardEvent} event
   */
  walk(event) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    event.stopPropagation();
    const lines = [...this.element.querySelectorAll("summary")].filter(
      (line) => !line.parentElement?.parentElement?.closest("details:not([open])"),
    );
    const at = lines.findIndex((line) => line === document.activeElement);
    lines.at(at < 0 ? -1 : Math.max(0, Math.min(lines.length - 1, at + step)))?.focus();
  }
}
