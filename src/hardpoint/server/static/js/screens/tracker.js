// A tracker in use beside a real table. The server says what it shows and what can be done.

import { Refusal, get, post } from "../api.js";
import { button, checkbox, drawing, field, fill, h, select } from "../dom.js";
import { recall, remember } from "../memory.js";
import { emblem, page } from "../parts.js";
import { dialog, toast } from "../popups.js";
import { dicePad } from "../table/dice.js";
import { statChip } from "../table/panels.js";

/** @typedef {import("../types.js").Json} Json */
/** @typedef {import("../types.js").Card} Card */
/** @typedef {{label: string, labels: string[], first: number}} Field */
/** @typedef {{number: number, label: string, main: boolean, fields: Field[]}} Act */
/** @typedef {{title: string, picture: Card | null, lines: string[], acts: Act[]}} Entry */
/** @typedef {{act: string, lines: {text: string, working: string[]}[], to_do: string[]}} Outcome */
/** @typedef {{version: number, tracks: import("../types.js").Stat[], table: Entry, sections: {title: string, team: number | null, entries: Entry[]}[], history: Outcome[]}} Sheet */

const MOST_BUTTONS = 10; // a longer list of things to pick from becomes a menu
const MOST_TABS = 6;

/** @type {import("../main.js").Screen} */
export async function show(root, left, id) {
  const tracker = new Tracker(id, await get(`trackers/${id}`));
  fill(root, page("tracker", tracker.element));
}

/** @param {Card} card */
const picture = (card) =>
  h("div", { class: "picture", role: "img", "aria-label": card.name }, drawing(card.art, card.width, card.height));

/** @param {Outcome} outcome */
function outcomeParts({ lines, to_do: tasks }) {
  const told = lines.map(({ text, working }) =>
    h("p", {}, text, working.length > 0 && h("small", {}, working.join(" · "))),
  );
  return [
    ...told,
    tasks.length > 0 &&
      h("div", { class: "to-do" }, h("b", {}, "On the table"), ...tasks.map((task) => h("p", {}, task))),
  ];
}

/**
 * A dialog that gives what is picked in it, or undefined if it is closed.
 * @template T
 * @param {string} title
 * @param {(pick: (value: T) => void) => import("../dom.js").Child[]} content
 * @returns {Promise<T | undefined>}
 */
function ask(title, content) {
  return new Promise((resolve) => {
    const box = dialog(title, h("div", { class: "choices" }, ...content((value) => (resolve(value), box.close()))));
    box.addEventListener("close", () => resolve(undefined));
  });
}

class Tracker {
  /**
   * @param {string} id
   * @param {Sheet} sheet
   */
  constructor(id, sheet) {
    this.id = id;
    this.sheet = sheet;
    this.section = 0;
    this.busy = false;
    /**
     * Each field's last pick, since one shot is often like the last, and the label that the server then started it at.
     * @type {Map<string, {label: string, over: string}>}
     */
    this.picked = new Map();
    this.element = h("div");
    this.draw();
  }

  draw() {
    const { tracks, table, sections, history, version } = this.sheet;
    const open = (/** @type {number} */ section) => ((this.section = section), this.draw());
    const tabs = sections.map(({ title, team }, number) =>
      h(
        "button",
        { "aria-pressed": `${number === this.section}`, onclick: () => open(number) },
        team !== null && emblem(team),
        title,
      ),
    );
    /** @type {[string, string][]} */
    const titles = sections.map(({ title }, number) => [`${number}`, title]);
    const menu = select(titles, `${this.section}`, (number) => open(Number(number)), { "aria-label": "Unit" });
    const undo = () => this.attempt(async () => this.show(await post(`trackers/${this.id}/undo`, { version })));
    fill(
      this.element,
      h("div", { class: "tracks" }, ...tracks.map(statChip)),
      this.entry(table, "table"),
      h("nav", { class: "buttons" }, ...(tabs.length > MOST_TABS ? [menu] : tabs)),
      h(
        "div",
        { class: "entries" },
        ...sections[this.section].entries.map((entry) => this.entry(entry, `${this.section}`)),
      ),
      checkbox(
        "We roll real dice",
        recall("own dice", false),
        (on) => remember("own dice", on),
        "Each is asked for, and checked.",
      ),
      history.length > 0 && h("h2", {}, "So far"),
      h("div", { class: "history" }, ...history.map((outcome) => h("div", {}, ...outcomeParts(outcome)))),
      h(
        "div",
        { class: "bar" },
        h("p", { class: "prompt", "aria-live": "polite" }, history[0]?.lines[0]?.text ?? "Saved as you go."),
        button("Undo", undo, { disabled: !history.length }),
      ),
    );
  }

  /** @param {Sheet} sheet */
  show(sheet) {
    this.sheet = sheet;
    this.draw();
  }

  /**
   * @param {Entry} entry
   * @param {string} section whose forms remember their picks apart from every other's
   */
  entry({ title, picture: card, lines, acts }, section) {
    const plain = acts.filter((act) => !act.fields.length).map((act) => this.button(act, []));
    return h(
      "section",
      { class: "entry", "aria-label": title || null },
      card ? picture(card) : title && h("h3", {}, title),
      h("div", { class: "lines" }, ...lines.map((line) => h("p", {}, line))),
      ...acts.filter((act) => act.fields.length).map((act) => this.form(act, [section, title])),
      plain.length > 0 && h("div", { class: "buttons" }, ...plain),
    );
  }

  /**
   * @param {Act} act
   * @param {string[]} owner
   */
  form(act, owner) {
    const key = (/** @type {Field} */ { label }) => JSON.stringify([...owner, act.label, label]);
    const picks = act.fields.map((each) => {
      // Where the server's own value has moved, as after an undo or a crash, it is the true one.
      if (this.picked.get(key(each))?.over !== each.labels[each.first]) this.picked.delete(key(each));
      const last = each.labels.indexOf(this.picked.get(key(each))?.label ?? "");
      return last < 0 ? each.first : last;
    });
    const controls = act.fields.map((each, at) => {
      const pick = (/** @type {number} */ index) => {
        picks[at] = index;
        this.picked.set(key(each), { label: each.labels[index], over: each.labels[each.first] });
      };
      if (each.labels.length > MOST_BUTTONS || each.labels.some((label) => label.length > 24)) {
        /** @type {[string, string][]} */
        const choices = each.labels.map((label, index) => [`${index}`, label]);
        return field(
          each.label,
          select(choices, `${picks[at]}`, (index) => pick(Number(index))),
        );
      }
      const radios = each.labels.map((label, index) => {
        const radio = h("input", {
          type: "radio",
          name: `${act.number} ${at}`,
          checked: index === picks[at],
          onchange: () => pick(index),
        });
        return h("label", {}, radio, label);
      });
      return h(
        "div",
        { class: "field", role: "radiogroup", "aria-label": each.label },
        h("span", {}, each.label),
        h("div", { class: "radios" }, ...radios),
      );
    });
    return h("div", { class: "form" }, ...controls, this.button(act, picks));
  }

  /**
   * @param {Act} act
   * @param {number[]} picks
   */
  button(act, picks) {
    return button(act.label, () => this.attempt(() => this.run(act, picks)), { class: act.main && "main" });
  }

  /** @param {() => Promise<void>} work */
  async attempt(work) {
    if (this.busy) return;
    this.busy = true;
    await work().catch(async (problem) => {
      toast(problem);
      if (problem instanceof Refusal && problem.status === 409)
        await get(`trackers/${this.id}`).then((sheet) => this.show(sheet), toast);
    });
    this.busy = false;
  }

  /**
   * The act is sent again with each die and each answer, until the server has all that it needs.
   * @param {Act} act
   * @param {number[]} picks
   */
  async run(act, picks) {
    /** @type {{rolls: number[] | null, answers: number[]}} */
    const given = { rolls: recall("own dice", false) ? [] : null, answers: [] };
    let rollForThem = false;
    for (;;) {
      const reply = await post(`trackers/${this.id}/acts`, {
        version: this.sheet.version,
        act: act.number,
        picks,
        ...given,
      });
      if (reply.roll) {
        const { sides, purpose } = reply.roll;
        /** @type {number[] | null | undefined} */
        const values = rollForThem
          ? null
          : await ask(`Roll a d${sides}: ${purpose}`, (pick) => dicePad({ sides, given: given.rolls ?? [] }, pick));
        if (values === undefined) return;
        rollForThem = values === null;
        given.rolls?.push(...(values ?? [1 + Math.floor(Math.random() * sides)]));
      } else if (reply.choice) {
        /** @type {{prompt: string, labels: string[]}} */
        const { prompt, labels } = reply.choice;
        const answer = await ask(prompt, (/** @type {(index: number) => void} */ pick) =>
          labels.map((label, index) => button(label, () => pick(index))),
        );
        if (answer === undefined) return;
        given.answers.push(answer);
      } else return this.report(reply);
    }
  }

  /** @param {Sheet & {pictures: Card[]}} sheet */
  report(sheet) {
    this.show(sheet);
    const [outcome] = sheet.history;
    if (outcome.lines.length < 2 && !outcome.to_do.length && !sheet.pictures.length) return;
    const pictures = sheet.pictures.length > 0 && h("div", { class: "pictures" }, ...sheet.pictures.map(picture));
    const done = h(
      "div",
      { class: "buttons" },
      button("Done", () => box.close(), { class: "main" }),
    );
    const box = dialog(outcome.act, pictures, h("div", { class: "outcome" }, ...outcomeParts(outcome)), done);
  }
}
