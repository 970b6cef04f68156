// What a screen reader is told: one report each time the table comes to rest, and a preview once it is dwelt on.

import { fill, h } from "../../dom.js";

const MOST_LINES = 6;
const DWELL = 350; // milliseconds

/**
 * An element's text as sentences, without its buttons and pictures.
 * @param {Element} element
 */
function spoken(element) {
  const parts = [...element.querySelectorAll("h4, p, figcaption, .terms > div")];
  return (parts.length ? parts : [element]).map((part) => sentence(wordsOf(part))).join(" ");
}

/** @type {(element: Element) => string} */
const wordsOf = (element) => [...element.childNodes].map((node) => node.textContent).join(" ");

/** @param {string} text */
const sentence = (text) => text.trim().replace(/([^.!?:…])$/, "$1.");

export class Announcer {
  constructor() {
    this.report = h("p", { class: "report", "aria-live": "polite" });
    this.preview = h("p", { class: "previewed", "aria-live": "polite" });
    this.element = h("div", { class: "unseen" }, this.report, this.preview);
    /** @type {WeakSet<Element>} */
    this.told = new WeakSet();
    /** @type {Map<Element, string>} */
    this.last = new Map();
    this.timer = 0;
  }

  /** @param {Element} log */
  newsIn(log) {
    return [...log.querySelectorAll(":scope > .line")].filter((line) => !this.told.has(line));
  }

  /**
   * The end of the log's news, the notices that have changed, and what is asked.
   * @param {Element} log
   * @param {HTMLElement[]} notices
   * @param {Element} prompt
   * @param {boolean} moved whether the prompt is for a new decision, even if its words are the same
   */
  tell(log, notices, prompt, moved) {
    const news = this.newsIn(log);
    for (const line of news) this.told.add(line);
    const skipped = news.length - MOST_LINES;
    const words = [
      skipped > 0 ? `The log has ${skipped} more before this.` : "",
      ...news.slice(-MOST_LINES).map((line) => sentence(line.firstElementChild?.textContent ?? "")),
      ...notices.map((notice) => this.changed(notice)),
      this.changed(prompt) || (moved ? spoken(prompt) : ""),
    ].filter(Boolean);
    if (words.length) fill(this.report, h("span", {}, words.join(" ")));
  }

  /** @param {Element} element */
  changed(element) {
    const words = element.hasAttribute("hidden") ? "" : spoken(element);
    const before = this.last.get(element);
    this.last.set(element, words);
    return words === before ? "" : words;
  }

  /** @param {Element | null} tip null once it has gone */
  dwell(tip) {
    clearTimeout(this.timer);
    if (!tip) return fill(this.preview);
    this.timer = window.setTimeout(() => {
      if (this.preview.textContent !== spoken(tip)) fill(this.preview, spoken(tip));
    }, DWELL);
  }
}
