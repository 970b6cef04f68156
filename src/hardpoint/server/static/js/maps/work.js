// The map being painted: undo and redo, the copy that this browser keeps, and the way to its file.

import { post } from "../api.js";
import { Draft, keepDraft } from "../workshop/draft.js";
import { exportDesign } from "../workshop/uses.js";

/** @typedef {{chart: Api.Chart, name: string, summary: string}} Version */

const MOST_UNDOS = 300;

export class Work {
  /**
   * @param {import("../workshop/draft.js").Shelf} shelf
   * @param {string} key
   */
  static async open(shelf, key) {
    const draft = await Draft.open(shelf, key);
    return new Work(draft, await post(`games/${shelf.game}/maps/chart`, { design: draft.kept.design }));
  }

  /**
   * @param {Draft} draft its design stays as it was opened or saved, and its view holds what has been painted since
   * @param {Api.Chart} chart of that design
   */
  constructor(draft, chart) {
    const { design, view, touched } = draft.kept;
    this.draft = draft;
    /** @type {Version} */
    this.filed = { chart, name: `${design.name}`, summary: `${design.summary ?? ""}` };
    this.now = /** @type {Version} */ ((touched && view.painted) || this.filed);
    this.past = this.now === this.filed ? [] : [this.filed]; // after a reload, back to the file
    /** @type {Version[]} */
    this.future = [];
  }

  get unsaved() {
    return this.now !== this.filed || !this.draft.kept.id;
  }

  /** @param {Partial<Version>} change */
  commit(change) {
    const [now, next] = [this.now, { ...this.now, ...change }];
    if (next.chart === now.chart && next.name === now.name && next.summary === now.summary) return;
    this.past = [...this.past, now].slice(-MOST_UNDOS);
    this.future = [];
    this.now = next;
    this.keep();
  }

  /** @param {boolean} forward */
  travel(forward) {
    const [from, to] = forward ? [this.future, this.past] : [this.past, this.future];
    const version = from.pop();
    if (!version) return;
    to.push(this.now);
    this.now = version;
    this.keep();
  }

  keep() {
    const { shelf, key, kept } = this.draft;
    kept.touched = this.now !== this.filed;
    kept.view = kept.touched ? { painted: this.now } : {};
    keepDraft(shelf, key, kept);
  }

  /** @param {Version} version */
  async designOf({ chart, name, summary }) {
    const design = { ...this.draft.kept.design, name, summary };
    return (await post(`games/${this.draft.game}/maps/design`, { design, chart })).design;
  }

  /** @param {boolean} asCopy */
  async save(asCopy) {
    const { kept } = this.draft;
    const [version, typed] = [this.now, kept.design];
    kept.design = await this.designOf(version);
    try {
      await this.draft.save(asCopy);
      version.name = `${kept.design.name}`; // the library gives no two maps one name
      this.filed = version;
    } catch (problem) {
      kept.design = typed;
      throw problem;
    } finally {
      this.keep();
    }
  }

  async export() {
    await exportDesign(this.draft.shelf, { ...this.draft.kept, design: await this.designOf(this.now) });
  }
}
