// The log. A line opens to show its arithmetic and its rule.

import { fill, h } from "../dom.js";

/** @param {Api.Line} line */
function entry(line) {
  const kind = line.heading ? "line heading" : "line";
  if (!line.rule && !line.working.length) return h("div", { class: kind }, h("p", {}, line.text));
  const details = h("details", { class: kind }, h("summary", { tabindex: -1 }, line.text));
  const rule = () =>
    h("p", { class: "rule" }, h("b", {}, line.rule), line.house && h("i", {}, "house"), " ", line.rule_text);
  const open = () => details.append(...line.working.map((sum) => h("p", {}, sum)), line.rule ? rule() : "");
  details.addEventListener("toggle", open, { once: true });
  return details;
}

export class Log {
  constructor() {
    this.element = h("div", { class: "log", role: "log", tabindex: 0, "aria-label": "Log" });
    this.element.addEventListener("keydown", (event) => this.walk(event));
    this.count = 0;
  }

  clear() {
    fill(this.element);
    this.count = 0;
  }

  /** @param {Api.Line[]} lines */
  add(lines) {
    const { element } = this;
    const following = element.scrollHeight - element.scrollTop - element.clientHeight < 60;
    for (const line of lines) element.append(entry(line));
    this.count += lines.length;
    if (following) this.toEnd();
  }

  /** @param {string} text */
  divide(text) {
    this.element.append(h("div", { class: "divider" }, text));
  }

  toEnd() {
    this.element.scrollTop = this.element.scrollHeight;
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
    const lines = [...this.element.querySelectorAll("summary")];
    const at = lines.findIndex((line) => line === document.activeElement);
    lines.at(at < 0 ? -1 : Math.max(0, Math.min(lines.length - 1, at + step)))?.focus();
  }
}
