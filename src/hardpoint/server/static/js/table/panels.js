// Panels, their rows of cards, and the tracks. A card that changes rows slides there.

import { server } from "../api.js";
import { drawing, fill, h, named } from "../dom.js";
import { withTerms } from "../glossary.js";
import { pace } from "../memory.js";
import { emblem } from "../parts.js";
import { art } from "./art.js";

/** @param {Api.Stat} stat */
export function statChip(stat) {
  // One with a note has a tip, which lists its terms.
  const marked = (/** @type {string} */ text) => (stat.note ? [text] : withTerms(text));
  return h(
    "span",
    { class: "stat", "data-note": stat.note || null, "data-name": stat.label },
    stat.team !== null && emblem(stat.team),
    stat.label && h("small", {}, ...marked(stat.label)),
    h("b", {}, ...marked(stat.value)),
  );
}

/**
 * "You" or "Ally", for a panel of the viewer's team. A tray is marked only where it stands in for their own panel.
 * @param {Api.Panel} panel
 * @param {Api.Panel[]} panels
 * @param {number | null} team
 */
function ownership(panel, panels, team) {
  if (team === null || panel.team !== team) return "";
  if (panel.place === "other") return "Ally";
  return panel.place === "own" || !panels.some(({ place }) => place === "own") ? "You" : "";
}

export class Panels {
  constructor() {
    this.places = {
      other: h("div", { class: "panels other" }),
      own: h("div", { class: "panels own" }),
      hand: h("div", { class: "panels hand" }),
    };
    /** @type {Map<string, {element: HTMLElement, card: Api.Card}>} */
    this.cards = new Map();
  }

  /**
   * @param {Api.Panel[]} panels
   * @param {number | null} team the viewer's own
   * @param {() => void} arrange gives the cards their last places, before they slide there
   */
  show(panels, team = null, arrange = () => {}) {
    const before = this.cards;
    const boxes = new Map([...before].map(([id, { element }]) => [id, element.getBoundingClientRect()]));
    this.cards = new Map();
    for (const [place, holder] of Object.entries(this.places)) {
      const { scrollLeft, scrollTop } = holder;
      const here = panels.filter((panel) => panel.place === place);
      fill(holder, ...here.map((panel) => this.panel(panel, before, ownership(panel, panels, team))));
      holder.dataset.count = `${Math.min(here.length, 3)}`;
      holder.scrollTo(scrollLeft, scrollTop);
    }
    arrange();
    if (pace() > 0 && before.size > 0) this.slide(boxes);
  }

  /** @param {Map<string, DOMRect>} boxes where each card was */
  slide(boxes) {
    const timing = { duration: 280 * pace(), easing: "ease-out" };
    const moves = [...this.cards].map(([id, { element }]) => ({
      element,
      from: boxes.get(id),
      to: element.getBoundingClientRect(),
    }));
    for (const { element, from, to } of moves) {
      if (!from) element.animate({ opacity: [0, 1], transform: ["scale(.8)", "none"] }, timing);
      else if (Math.abs(from.left - to.left) + Math.abs(from.top - to.top) > 2) {
        element.animate({ transform: [`translate(${from.left - to.left}px, ${from.top - to.top}px)`, "none"] }, timing);
      }
    }
  }

  /**
   * @param {Api.Panel} panel
   * @param {Panels["cards"]} before
   * @param {string} whose
   */
  panel(panel, before, whose) {
    const rows = panel.rows.map((row) =>
      h(
        "div",
        {
          class: `row ${row.size}`,
          "data-id": row.id,
          role: "group",
          "aria-label": [panel.title, row.label].filter(Boolean).join(": ") || null,
        },
        row.label && h("span", { class: "label" }, ...withTerms(row.label)),
        h("div", { class: "cards" }, ...row.cards.map((card) => this.card(card, before))),
      ),
    );
    const element = h(
      "div",
      {
        role: "group",
        class: `panel${panel.active ? " active" : ""}${panel.out ? " out" : ""}`,
        "data-id": panel.id,
        "data-team": panel.team,
        "aria-label": panel.title || null,
      },
      h(
        "header",
        {},
        panel.title && h("h3", {}, panel.team !== null && emblem(panel.team), panel.title),
        whose && h("span", { class: "yours" }, whose),
        panel.subtitle && h("span", { class: "subtitle" }, ...withTerms(panel.subtitle)),
        h("span", { class: "stats" }, ...panel.stats.map(statChip)),
      ),
      rows.length > 0 && h("div", { class: "rows" }, ...rows),
      panel.footer && h("footer", {}, ...withTerms(panel.footer)),
    );
    if (panel.team !== null) element.style.setProperty("--team", server.teams[panel.team % server.teams.length].colour);
    return element;
  }

  /**
   * @param {Api.Card} card
   * @param {Panels["cards"]} before
   */
  card(card, before) {
    const old = before.get(card.id);
    const element =
      old?.card.art === card.art
        ? old.element
        : h("div", { class: "card", "data-id": card.id }, drawing(art(card.art), card.width, card.height));
    named(element.children[0], card.name);
    if (card.stands_for) element.dataset.for = card.stands_for;
    element.style.setProperty("--aspect", `${card.width / card.height}`);
    this.cards.set(card.id, { element, card });
    return element;
  }
}
