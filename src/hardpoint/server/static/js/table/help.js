// How to play, the table's own controls, and the guided battle's lessons.

import { button, field, fill, h, select } from "../dom.js";
import { definitions, withTerms } from "../glossary.js";
import { pace, remember } from "../memory.js";
import { dialog } from "../popups.js";
import { KEYS } from "./input/keyboard.js";

const byTouch = () => matchMedia("(pointer: coarse)").matches;

/** @param {string} text written for a mouse */
export function forDevice(text) {
  if (!byTouch()) return text;
  return text
    .replace(
      /\b([Cc])lick(ed|ing|s)?\b/g,
      (_, c, ending = "") => `${c === "C" ? "T" : "t"}ap${ending.length > 1 ? "p" : ""}${ending}`,
    )
    .replace(/\b([Hh])over (?:over|on)\b/g, (_, first) => (first === "H" ? "Tap" : "tap"));
}

const clicking = () =>
  byTouch()
    ? "Tap what is lit to see what would happen, and tap it again to do it."
    : "Click what is lit. Hover over it first to see what would happen.";

/** @param {readonly string[]} texts */
const paragraphs = (texts) => texts.map((text) => h("p", {}, ...withTerms(forDevice(text))));

/**
 * For a guided battle. Its lessons explain each decision, but not what they are all for.
 * @param {Api.Guide} guide
 */
function introduction(guide) {
  const [[heading, aim]] = guide.primer;
  return [
    ...[h("h3", {}, heading), ...paragraphs([aim]), h("h3", {}, "At the table")],
    h("p", {}, `The bar says what is asked. ${clicking()} If you are stuck, press Suggest.`),
    guide.glossary.length > 0 && h("p", {}, forDevice("Hover over a word with a dotted line for its meaning.")),
  ];
}

/**
 * @param {string} title
 * @param {readonly string[]} briefing the scenario's
 * @param {string} dismissal
 * @param {Api.Guide | null} guide if the game is to be introduced too
 */
export function showBriefing(title, briefing, dismissal, guide = null) {
  const begin = button(dismissal, () => box.close(), { class: "main" });
  const box = dialog(
    title,
    ...paragraphs(briefing),
    ...(guide ? introduction(guide) : []),
    h("div", { class: "buttons" }, begin),
  );
  box.classList.add("briefing");
  begin.focus({ preventScroll: true });
}

/**
 * @param {Api.Guide} guide
 * @param {readonly string[]} briefing
 */
export function showHelp(guide, briefing = []) {
  const keys = KEYS.flatMap(([key, use]) => [h("dt", {}, key), h("dd", {}, use)]);
  dialog(
    `How to play ${guide.name}`,
    briefing.length > 0 && h("h3", {}, "Briefing"),
    ...paragraphs(briefing),
    ...guide.primer.flatMap(([heading, text]) => [h("h3", {}, heading), ...paragraphs([text])]),
    h("h3", {}, "At the table"),
    h("p", {}, `${clicking()} ${forDevice("Click a log line for its arithmetic and its rule.")}`),
    !byTouch() && h("dl", { class: "keys" }, ...keys),
    guide.glossary.length > 0 && h("h3", {}, "Glossary"),
    definitions(guide.glossary.toSorted((a, b) => a.name.localeCompare(b.name))),
  ).classList.add("wide");
}

export function paceField() {
  /** @type {[string, string][]} */
  const paces = [
    ["1.6", "Slow"],
    ["1", "Normal"],
    ["0.45", "Fast"],
    ["0", "Off"],
  ];
  return field(
    "Animation",
    select(paces, `${pace()}`, (value) => remember("pace", Number(value))),
  );
}

export class Tutor {
  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    /** @type {Set<string>} */
    this.taught = new Set();
    this.showing = "";
  }

  /**
   * A lesson stays while its kind of decision goes on, and is not offered again.
   * @param {Api.Lesson | null} lesson
   * @param {boolean} asked
   */
  teach(lesson, asked = false) {
    if (lesson && lesson.title === this.showing && !asked) return;
    const due = lesson && (asked || !this.taught.has(lesson.title));
    this.showing = due ? lesson.title : "";
    this.element.hidden = !due;
    if (!due) return;
    this.taught.add(lesson.title);
    fill(
      this.element,
      h("p", {}, h("b", {}, lesson.title), " ", ...withTerms(forDevice(lesson.text))),
      button("Got it", () => this.teach(null)),
    );
  }

  /**
   * At the end of the staged lesson.
   * @param {string} what
   * @param {(event: Event) => unknown} go
   * @param {boolean} passed
   */
  pointOnward(what, go, passed) {
    this.element.hidden = false;
    fill(
      this.element,
      h("p", {}, h("b", {}, passed ? "What next" : "Try again, or go on"), " ", ...withTerms(what)),
      button("Play it", go, { class: passed && "main" }),
    );
  }
}
