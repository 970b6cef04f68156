// The game's terms: marked wherever they are read, and explained under the pointer or the finger.

import { get } from "./api.js";
import { fill, h } from "./dom.js";

const MOST_LISTED = 5;
const GAP = 6;

/** @type {(Api.TermJson & {matcher: RegExp})[]} */
let terms = [];
const bubble = h("div", { class: "term-tip", role: "tooltip", popover: "manual" });

/** @param {string} game */
export async function fetchGuide(game) {
  const guide = await get(`games/${game}/guide`);
  terms = guide.glossary.map((term) => ({ ...term, matcher: new RegExp(term.regex, "g") }));
  return guide;
}

/**
 * Each term's first use. Where two overlap, the one that starts first wins, and then the longer.
 * @param {string} text
 */
function found(text) {
  const used = terms.filter(({ matcher }) => text.search(matcher) >= 0); // `matchAll` copies its expression
  const uses = used.flatMap((term) =>
    [...text.matchAll(term.matcher)].map(({ index, 0: words }) => ({ term, from: index, to: index + words.length })),
  );
  uses.sort((a, b) => a.from - b.from || b.to - a.to);
  let reached = 0;
  const apart = uses.filter(({ from, to }) => from >= reached && (reached = to));
  return apart.filter(({ term }, at) => apart.findIndex((other) => other.term === term) === at);
}

/**
 * @param {string} text
 * @param {Set<string>} marked the terms to leave plain. Those that it marks are added
 * @returns {import("./dom.js").Child[]}
 */
export function withTerms(text, marked = new Set()) {
  let reached = 0;
  const uses = found(text).filter(({ term }) => !marked.has(term.name));
  for (const { term } of uses) marked.add(term.name);
  const parts = uses.flatMap(({ term, from, to }) => {
    const before = text.slice(reached, from);
    reached = to;
    return [before, h("span", { class: "term", "data-term": term.name }, text.slice(from, to))];
  });
  // One element, so that a flex or grid parent does not pull the sentence apart.
  return parts.length ? [h("span", {}, ...parts, text.slice(reached))] : [text];
}

/** @param {Api.TermJson[]} listed */
export function definitions(listed) {
  return h(
    "dl",
    { class: "terms" },
    ...listed.map(({ name, text }) => h("div", {}, h("dt", {}, name), h("dd", {}, text))),
  );
}

/**
 * What the terms in these texts mean, or null if they have none.
 * @param {string[]} texts
 */
export function termList(texts, most = MOST_LISTED) {
  const used = found(texts.join("\n")).map(({ term }) => term);
  return used.length ? definitions(used.slice(0, most)) : null;
}

/**
 * The words in a drawing.
 * @param {Element} holder
 */
export const wordsIn = (holder) => [...holder.querySelectorAll("text")].map((text) => text.textContent ?? "");

let mouseAt = "";

/** @param {PointerEvent} event */
function explain({ target, pointerType, x, y }) {
  // A word may have slid under a resting mouse. A tap on the bubble only shuts it.
  const byMouse = pointerType === "mouse";
  if (!byMouse && target instanceof Node && bubble.contains(target)) return;
  if (byMouse && mouseAt === `${[x, y].map(Math.floor)}`) return bubble.remove();
  const mark =
    target instanceof Element ? target.closest(".term, :is(.bench, .palette, .figure, .portrait) text") : null;
  const list = mark && termList([mark.textContent ?? ""]);
  const term = terms.find(({ name }) => name === mark?.getAttribute("data-term"));
  bubble.remove();
  if (!mark || !(term || list)) return;
  fill(bubble, term ? definitions([term]) : list);
  document.body.append(bubble);
  bubble.showPopover(); // over a dialog too
  const box = mark.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height, style } = bubble;
  style.left = `${Math.max(GAP, Math.min(innerWidth - width - GAP, box.left + (box.width - width) / 2))}px`;
  style.top = `${box.top > height + 2 * GAP ? box.top - height - GAP : box.bottom + GAP}px`;
}

bubble.addEventListener("click", () => bubble.remove());
addEventListener("pointerover", explain);
addEventListener("pointermove", ({ x, y }) => (mouseAt = `${[x, y].map(Math.floor)}`));
for (const type of ["scroll", "keydown", "hashchange"]) addEventListener(type, () => bubble.remove(), true);
