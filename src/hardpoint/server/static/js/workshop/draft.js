// A design being worked on: its edits in order, undo, and the copy that this browser keeps until it is saved.

import { post } from "../api.js";
import { recall, remember } from "../memory.js";

/** @typedef {import("../types.js").Json} Json */

/**
 * `id` is its file in the library, `text` that file as it was opened, and `saved` the design that it held.
 * @typedef {{design: Json, id: string | null, text: string, saved: string, view: Json, settings: Json, touched: boolean}} Kept
 */

const MOST_UNDOS = 200;

/**
 * @param {string} game
 * @returns {Record<string, Kept>}
 */
export const drafts = (game) => recall(`drafts.${game}`, {});

/**
 * @param {string} game
 * @param {string} key
 * @param {Kept | null} kept null forgets it
 */
export function keepDraft(game, key, kept) {
  const others = Object.entries(drafts(game)).filter(([other, { touched }]) => other !== key && touched);
  remember(`drafts.${game}`, Object.fromEntries(kept ? [...others, [key, kept]] : others));
}

/**
 * @param {string} game
 * @param {string} key
 */
export const address = (game, key) => `#/design/${game}/${encodeURIComponent(key)}`;

/**
 * Open the designer on a design that has no file yet.
 * @param {string} game
 * @param {Json} design
 */
export function startDraft(game, design) {
  const key = `~${Date.now().toString(36)}`;
  keepDraft(game, key, { design, id: null, text: "", saved: "", view: {}, settings: {}, touched: false });
  location.hash = address(game, key);
}

export class Draft {
  /**
   * @param {string} game
   * @param {string} key
   */
  static async open(game, key) {
    const known = new Map(Object.entries(drafts(game))).get(key);
    if (known && (known.touched || !known.id)) return new Draft(game, key, known);
    const { design, id, text } = await post(`games/${game}/library/open`, { id: key });
    const [view, settings] = [known?.view ?? {}, known?.settings ?? {}];
    return new Draft(game, key, { design, id, text, saved: JSON.stringify(design), view, settings, touched: false });
  }

  /**
   * @param {string} game
   * @param {string} key
   * @param {Kept} kept
   */
  constructor(game, key, kept) {
    this.game = game;
    this.key = key;
    this.kept = kept;
    /** @type {Json} the server's last answer: the cost, the problems and the bench */
    this.shown = {};
    /** @type {Json[]} */
    this.past = kept.saved && this.unsaved ? [JSON.parse(kept.saved)] : []; // after a reload, back to the file
    /** @type {Json[]} */
    this.future = [];
    /** @type {string | undefined} */
    this.gesture = undefined;
    /** @type {Promise<unknown>} */
    this.queue = Promise.resolve();
    this.pending = 0;
  }

  get unsaved() {
    return JSON.stringify(this.kept.design) !== this.kept.saved;
  }

  /**
   * Each task waits for the one before, so that it works on that one's result.
   * @template T
   * @param {() => Promise<T>} task
   */
  inTurn(task) {
    this.pending++;
    const done = this.queue.then(task).finally(() => this.pending--);
    this.queue = done.catch(() => {});
    return done;
  }

  /** @param {Json} change to the design, the settings or the edit that is sent */
  async work(change = {}) {
    const { design, view, settings } = this.kept;
    const request = { design, view, settings, ...change };
    this.shown = await post(`games/${this.game}/workshop/work`, request);
    Object.assign(this.kept, { design: this.shown.design, view: this.shown.view, settings: request.settings });
    this.kept.touched =
      this.unsaved && (this.kept.touched || JSON.stringify(design) !== JSON.stringify(this.kept.design));
    keepDraft(this.game, this.key, this.kept);
  }

  /**
   * @param {import("./parts.js").Edit} edit
   * @param {string} [gesture]
   */
  async edit(edit, gesture) {
    const before = this.kept.design;
    await this.work({ edit });
    if (JSON.stringify(before) === JSON.stringify(this.kept.design)) return;
    if (gesture === undefined || gesture !== this.gesture) this.past = [...this.past, before].slice(-MOST_UNDOS);
    this.gesture = gesture;
    this.future = [];
  }

  /** @param {boolean} forward */
  async travel(forward) {
    const [from, to] = forward ? [this.future, this.past] : [this.past, this.future];
    if (!from.length) return;
    const before = this.kept.design;
    await this.work({ design: from.at(-1) });
    from.pop();
    to.push(before);
    this.gesture = undefined;
  }

  /** @param {boolean} asCopy */
  async save(asCopy) {
    const { design, id, text } = this.kept;
    const saved = await post(`games/${this.game}/library/save`, { design, id: asCopy ? null : id, text });
    keepDraft(this.game, this.key, null);
    Object.assign(this.kept, saved, { saved: JSON.stringify(saved.design), touched: false });
    keepDraft(this.game, (this.key = saved.id), this.kept);
    history.replaceState(null, "", address(this.game, this.key));
  }
}
