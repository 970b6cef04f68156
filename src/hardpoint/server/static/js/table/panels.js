// Panels, their rows of cards, and the tracks. What has not changed stays put, and a card that changes rows slides.

import { server } from "../api.js";
import { drawing, h, keep, named } from "../dom.js";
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

/** @type {WeakMap<Element, string>} what each heading or label was made from */
const madeFrom = new WeakMap();

/**
 * The child that shows this already, or else a new one.
 * @param {Element} parent
 * @param {string} selector
 * @param {unknown} content
 * @param {() => Element} make
 */
function unlessShown(parent, selector, content, make) {
  const [old, json] = [parent.querySelector(`:scope > ${selector}`), JSON.stringify(content)];
  const element = old && madeFrom.get(old) === json ? old : make();
  madeFrom.set(element, json);
  return element;
}

/**
 * Remove the first of these elements that has this id from the list, and return it.
 * @param {Element[]} elements
 * @param {string} id
 */
function take(elements, id) {
  const at = elements.findIndex((element) => element.getAttribute("data-id") === id);
  return at < 0 ? undefined : /** @type {HTMLElement} */ (elements.splice(at, 1)[0]);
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
   * @param {() => void} arrange gives the cards their last places, if they are to slide there
   */
  show(panels, team = null, arrange = () => {}) {
    const before = this.cards;
    const sliding = pace() > 0 && before.size > 0;
    const boxes = sliding && new Map([...before].map(([id, { element }]) => [id, element.getBoundingClientRect()]));
    this.cards = new Map();
    for (const [place, holder] of Object.entries(this.places)) {
      const here = panels.filter((panel) => panel.place === place);
      const old = [...holder.children];
      keep(
        holder,
        here.map((panel) => this.panel(take(old, panel.id), panel, before, ownership(panel, panels, team))),
      );
      holder.dataset.count = `${Math.min(here.length, 3)}`;
    }
    if (!boxes) return;
    arrange();
    this.slide(boxes);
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
   * @param {HTMLElement | undefined} old
   * @param {Api.Panel} panel
   * @param {Panels["cards"]} before
   * @param {string} whose
   */
  panel(old, panel, before, whose) {
    const { title, subtitle, stats, footer, team } = panel;
    const element = old ?? h("div", { role: "group", class: "panel", "data-id": panel.id });
    element.classList.toggle("active", panel.active);
    element.classList.toggle("out", panel.out);
    element.ariaLabel = title || null;
    if (team === null) delete element.dataset.team;
    else element.dataset.team = `${team}`;
    element.style.setProperty("--team", team === null ? "" : server.teams[team % server.teams.length].colour);
    const holder = element.querySelector(":scope > .rows") ?? h("div", { class: "rows" });
    const rows = [...holder.children];
    keep(
      holder,
      panel.rows.map((row) => this.row(take(rows, row.id), row, title, before)),
    );
    const header = () =>
      h(
        "header",
        {},
        title && h("h3", {}, team !== null && emblem(team), title),
        whose && h("span", { class: "yours" }, whose),
        subtitle && h("span", { class: "subtitle" }, ...withTerms(subtitle)),
        h("span", { class: "stats" }, ...stats.map(statChip)),
      );
    keep(element, [
      unlessShown(element, "header", [title, team, whose, subtitle, stats], header),
      panel.rows.length > 0 && holder,
      footer && unlessShown(element, "footer", footer, () => h("footer", {}, ...withTerms(footer))),
    ]);
    return element;
  }

  /**
   * @param {HTMLElement | undefined} old
   * @param {Api.Row} row
   * @param {string} title its panel's
   * @param {Panels["cards"]} before
   */
  row(old, { id, size, label, cards }, title, before) {
    const element = old?.matches(`.${size}`) ? old : h("div", { class: `row ${size}`, "data-id": id, role: "group" });
    element.ariaLabel = [title, label].filter(Boolean).join(": ") || null;
    const holder = element.querySelector(":scope > .cards") ?? h("div", { class: "cards" });
    keep(
      holder,
      cards.map((card) => this.card(card, before)),
    );
    const caption = () => h("span", { class: "label" }, ...withTerms(label));
    keep(element, [label && unlessShown(element, ".label", label, caption), holder]);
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
