// A tracker in use beside a real table. The server says what it shows and what can be done.

import { Refusal, get, post } from "../api.js";
import { dicePad } from "../dice-pad.js";
import { button, fill, h } from "../dom.js";
import { fetchGuide, withTerms } from "../glossary.js";
import { recall, remember } from "../memory.js";
import { emblem, page } from "../parts.js";
import { dialog, toast } from "../popups.js";
import { statChip } from "../table/panels.js";
import { draw, listen } from "../widgets/parts.js";
import { patch } from "../widgets/patch.js";

const MOST_TABS = 6;

/** @type {import("../main.js").Screen} */
export async function show(root, left, id, campaign) {
  const sheet = await get(`trackers/${id}`);
  await fetchGuide(sheet.game);
  const tracker = new Tracker(id, sheet);
  fill(root, page("tracker", tracker.element));
  const back = h("a", { class: "button campaign-tools", href: `#/campaign/${campaign}` }, "Back to the campaign");
  if (campaign) root.querySelector(".top")?.append(back);
}

/** @type {(op: string, value?: unknown) => Api.Edit} */
const edit = (op, value = null) => ({ op, path: [op], value, then: {} });

/** @param {Api.ToldAct} outcome */
function outcomeParts({ lines, to_do: tasks }) {
  const told = lines.map(({ text, working }) =>
    h("p", {}, ...withTerms(text), working.length > 0 && h("small", {}, working.join(" · "))),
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
   * @param {Api.Sheet} sheet
   */
  constructor(id, sheet) {
    this.id = id;
    this.sheet = sheet;
    this.section = 0;
    this.busy = false;
    /**
     * Each field's last pick, since one shot is often like the last, and the words that the server then started it at.
     * @type {Map<string, {value: unknown, words?: string, over?: string}>}
     */
    this.picked = new Map();
    this.element = h("div");
    const use = (/** @type {Api.Edit} */ change) => this.use(change);
    listen(this.element, use, use);
    this.show(sheet);
  }

  /** @param {Api.Edit} change */
  use({ op, path, value }) {
    const { version } = this.sheet;
    if (op === "act") return this.attempt(() => this.run(Number(path[0]), /** @type {number[]} */ (value)));
    if (op === "undo") return this.attempt(async () => this.show(await post(`trackers/${this.id}/undo`, { version })));
    if (op === "dice") remember("own dice", value);
    else if (op === "open") this.section = Number(value);
    else this.picked.set(`${path}`, { value });
    this.show(this.sheet);
  }

  /** @param {Api.Sheet} sheet */
  show(sheet) {
    const { tracks, table, sections, history } = (this.sheet = sheet);
    const tabs = sections.map(({ title, team }, number) =>
      h(
        "button",
        { "aria-pressed": `${number === this.section}`, "data-edit": JSON.stringify(edit("open", number)) },
        team !== null && emblem(team),
        title,
      ),
    );
    /** @type {[string, string][]} */
    const options = sections.map(({ title }, number) => [`${number}`, title]);
    const menu = draw({
      kind: "Select",
      note: "",
      label: "Unit",
      value: `${this.section}`,
      edit: edit("open"),
      options,
      tabs: false,
      place: "",
    });
    const [value, note] = [recall("own dice", false), "Each is asked for, and checked."];
    const entry = (/** @type {Api.Group} */ group) => draw(this.withPicks(group));
    patch(
      this.element,
      h("div", { class: "tracks" }, ...tracks.map(statChip)),
      entry(table),
      h("nav", { class: "buttons" }, ...(tabs.length > MOST_TABS ? [menu] : tabs)),
      h("div", { class: "entries" }, ...sections[this.section].entries.map(entry)),
      draw({ kind: "Switch", label: "We roll real dice", value, edit: edit("dice"), note, place: "" }),
      history.length > 0 && h("h2", {}, "So far"),
      h("div", { class: "history" }, ...history.map((outcome) => h("div", {}, ...outcomeParts(outcome)))),
      h(
        "div",
        { class: "bar" },
        h("p", { class: "prompt", "aria-live": "polite" }, history[0]?.lines[0]?.text ?? "Saved as you go."),
        draw({ kind: "Button", label: "Undo", edit: history.length ? edit("undo") : null, main: false }),
      ),
    );
  }

  /**
   * Each field shows its last pick, and a button carries those of the fields before it.
   * @param {Api.Group} group
   * @returns {Api.Group}
   */
  withPicks(group) {
    /** @type {number[]} */
    const picks = [];
    const parts = group.parts.map((part) => {
      if (part.kind === "Group") return this.withPicks(part);
      if (part.kind === "Button") return { ...part, edit: part.edit && { ...part.edit, value: picks } };
      if (part.kind !== "Select") return part;
      picks.push(this.pickOf(part));
      return { ...part, value: `${picks.at(-1)}` };
    });
    return { ...group, parts };
  }

  /** @param {Api.Select} field */
  pickOf({ edit, options, value }) {
    const [last, words, first] = [this.picked.get(`${edit.path}`), options.map(([, text]) => text), Number(value)];
    if (!last) return first;
    last.words ??= words[Number(last.value)];
    last.over ??= words[first];
    const index = words[Number(last.value)] === last.words ? Number(last.value) : words.indexOf(last.words);
    // Where the server's own value has moved, as after an undo or a crash, it is the true one.
    if (last.over === words[first] && index >= 0) return index;
    this.picked.delete(`${edit.path}`);
    return first;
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
   * @param {number} act
   * @param {number[]} picks
   */
  async run(act, picks) {
    /** @type {{rolls: number[] | null, answers: number[]}} */
    const given = { rolls: recall("own dice", false) ? [] : null, answers: [] };
    let rollForThem = false;
    for (;;) {
      const reply = await post(`trackers/${this.id}/acts`, {
        version: this.sheet.version,
        act,
        picks,
        ...given,
      });
      if ("sides" in reply) {
        const { sides, pool, asking } = reply;
        /** @type {number[] | null | undefined} */
        const values = rollForThem
          ? null
          : await ask(asking, (pick) => [dicePad({ pool, given: given.rolls ?? [] }, pick)]);
        if (values === undefined) return;
        rollForThem = values === null;
        given.rolls?.push(...(values ?? [1 + Math.floor(Math.random() * sides)]));
      } else if ("prompt" in reply) {
        const { prompt, labels } = reply;
        const answer = await ask(prompt, (/** @type {(index: number) => void} */ pick) =>
          labels.map((label, index) => button(label, () => pick(index))),
        );
        if (answer === undefined) return;
        given.answers.push(answer);
      } else return this.report(reply);
    }
  }

  /** @param {Api.Sheet} sheet */
  report(sheet) {
    this.show(sheet);
    const {
      history: [outcome],
      pictures = [],
    } = sheet;
    if (outcome.lines.length < 2 && !outcome.to_do.length && !pictures.length) return;
    const shown = pictures.length > 0 && h("div", { class: "pictures" }, ...pictures.map(draw));
    const done = h(
      "div",
      { class: "buttons" },
      button("Done", () => box.close(), { class: "main" }),
    );
    const box = dialog(outcome.act, shown, h("div", { class: "outcome" }, ...outcomeParts(outcome)), done);
  }
}
