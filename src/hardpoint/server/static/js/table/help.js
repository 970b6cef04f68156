// How to play, the table's own controls, and the guided battle's lessons.

import { button, field, fill, h, select } from "../dom.js";
import { pace, remember } from "../memory.js";
import { dialog } from "../popups.js";
import { KEYS } from "./input/keyboard.js";

const CLICKING = "Click what is lit. Hover first, or tap once, to see what would happen.";

/**
 * Before a guided battle. Its lessons explain each decision, but not what they are all for.
 * @param {Api.Guide} guide
 */
export function showBriefing(guide) {
  const [[heading, aim]] = guide.primer;
  const begin = button("Begin", () => box.close(), { class: "main" });
  const box = dialog(
    guide.name,
    ...[h("h3", {}, heading), h("p", {}, aim), h("h3", {}, "At the table")],
    h("p", {}, `The bar says what is asked. ${CLICKING} If you are stuck, press Suggest.`),
    h("div", { class: "buttons" }, begin),
  );
  begin.focus();
}

/** @param {Api.Guide} guide */
export function showHelp(guide) {
  const keys = KEYS.flatMap(([key, use]) => [h("dt", {}, key), h("dd", {}, use)]);
  dialog(
    `How to play ${guide.name}`,
    ...guide.primer.flatMap(([heading, text]) => [h("h3", {}, heading), h("p", {}, text)]),
    h("h3", {}, "At the table"),
    h("p", {}, `${CLICKING} Click a log line for its arithmetic and its rule.`),
    h("dl", { class: "keys" }, ...keys),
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
      h("p", {}, h("b", {}, lesson.title), " ", lesson.text),
      button("Got it", () => this.teach(null)),
    );
  }
}
