// The changes of a what-if or a ranking: a list of values to search, and a row for each that is picked.

import { button, checkbox, fill, h } from "../dom.js";
import { wordsFor } from "../popups.js";
import { latestOnly, matches, searchBox } from "./terms.js";

const MOST_SHOWN = 60;

/**
 * A number, a truth value or a list. Anything else is the text itself.
 * @param {string} text
 * @returns {unknown}
 */
function typedValue(text) {
  try {
    return JSON.parse(text.replace(/^(-?)\./, "$10."));
  } catch {
    return text;
  }
}

/** @param {string} text with commas between the values, which may be lists */
function typedValues(text) {
  const whole = typedValue(`[${text}]`);
  const parts = text.split(",").map((part) => part.trim());
  return Array.isArray(whole) ? whole : parts.filter(Boolean).map(typedValue);
}

export class ChangeList {
  /**
   * @param {() => Promise<Api.Changeable[]>} ask
   * @param {boolean} sweeps whether one of them may have several values
   */
  constructor(ask, sweeps) {
    this.sweeps = sweeps;
    /** @type {Api.Changeable[]} */
    this.offered = [];
    /** @type {Map<string, {input: HTMLInputElement, now: HTMLElement, row: HTMLElement}>} */
    this.picked = new Map();
    /** @type {string | null} */
    this.swept = null;
    this.search = searchBox("Search the values and settings", () => this.drawOffers());
    this.offers = h("ul", { class: "offers", "aria-label": "Values that can be changed" });
    this.more = h("p", { class: "note", role: "status" }, "Reading the forces…");
    this.rows = h("ul", { class: "picked", "aria-label": "Changes" });
    const hint = `Pick a value or a setting from the list, or several.${sweeps ? " One of them can be swept over several values." : ""}`;
    this.element = h(
      "div",
      { class: "changes" },
      h("div", {}, this.search, this.offers, this.more),
      h("div", {}, this.rows, h("p", { class: "facts hint" }, hint)),
    );
    this.refresh = latestOnly(
      ask,
      (offered) => this.offer(offered),
      (problem) => {
        this.offered = [];
        fill(this.offers);
        fill(this.more, wordsFor(problem));
      },
    );
  }

  /** @param {Api.Changeable[]} offered */
  offer(offered) {
    this.offered = offered;
    for (const [key, { now }] of this.picked) {
      const found = offered.find((value) => value.key === key);
      fill(now, found ? found.now && `Now ${found.now}` : "These battles do not use it");
    }
    this.drawOffers();
  }

  drawOffers() {
    const found = this.offered.filter(({ key }) => !this.picked.has(key) && matches(key, this.search.value));
    const items = found.slice(0, MOST_SHOWN).map((value) => {
      const item = button("", () => this.pick(value));
      fill(item, h("span", {}, value.key), " ", h("small", {}, value.now || "setting"));
      return h("li", {}, item);
    });
    fill(this.offers, ...items);
    const left = found.length - MOST_SHOWN;
    fill(this.more, left > 0 ? `And ${left} more. Type to narrow the list.` : !found.length && "Nothing matches.");
  }

  /** @param {Api.Changeable} value */
  pick(value) {
    const { key } = value;
    const input = h("input", { required: true, placeholder: "New value", "aria-label": `New value of ${key}` });
    const now = h("small", {}, value.now && `Now ${value.now}`);
    const remove = () => {
      this.picked.delete(key);
      if (this.swept === key) this.swept = null;
      row.remove();
      this.drawOffers();
      this.search.focus();
    };
    const row = h(
      "li",
      {},
      h("div", {}, h("b", {}, key), now),
      button("×", remove, { class: "close", "aria-label": `Do not change ${key}` }),
      input,
      this.sweeps && checkbox("Sweep", false, (ticked) => this.sweep(ticked ? key : null)),
    );
    this.picked.set(key, { input, now, row });
    this.rows.append(row);
    this.drawOffers();
    input.focus();
  }

  /** @param {string | null} swept */
  sweep(swept) {
    this.swept = swept;
    for (const [key, { input, row }] of this.picked) {
      input.placeholder = key === swept ? "Values, such as 1, 2, 3" : "New value";
      Object.assign(row.querySelector("[type=checkbox]") ?? {}, { checked: key === swept });
    }
  }

  /** @returns {Json} */
  get changes() {
    const plain = [...this.picked].filter(([key]) => key !== this.swept);
    return Object.fromEntries(plain.map(([key, { input }]) => [key, typedValue(input.value.trim())]));
  }

  get sweepOf() {
    const key = this.swept;
    return key === null ? null : { key, values: typedValues(this.picked.get(key)?.input.value ?? "") };
  }
}
