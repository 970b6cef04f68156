// A design being worked on: its edits in order, undo, and the copy that this browser keeps until it is saved.

import { Refusal, post, server } from "../api.js";
import { recall, remember } from "../memory.js";

/**
 * What was put in one field: an edit, or a limit's key and value.
 * @typedef {{edit?: Api.Edit, gesture?: string, limit?: string, value?: unknown}} Entry
 */

/**
 * `id` is its file in the library, `text` that file as it was opened, and `saved` and `savedSettings` what it held.
 * `waiting` is what the server has yet to take.
 * @typedef {{design: Json, id: string | null, text: string, saved: string, savedSettings?: Json, view: Json, settings: Json, touched: boolean, waiting?: Entry[]}} Kept
 */

/**
 * Whose designs: those of one of a game's editors.
 * @typedef {{game: string, kind: string}} Shelf
 */

export const UNIT = "unit";
const MOST_UNDOS = 200;

/** @param {Shelf} shelf */
const store = ({ game, kind }) => ["drafts", server.member?.id, game, kind !== UNIT && kind].filter(Boolean).join(".");

/** @param {Shelf} shelf */
export const libraryAddress = ({ game, kind }) => `#/workshop/${game}${kind === UNIT ? "" : `/${kind}`}`;

/**
 * No answer, or only a proxy's.
 * @param {unknown} problem
 */
export const isAway = (problem) => problem instanceof Refusal && [0, 502, 503, 504].includes(problem.status);

/**
 * @param {Json} one
 * @param {Json} other
 */
const differ = (one, other) => Object.keys({ ...one, ...other }).some((key) => one[key] !== other[key]);

/**
 * @param {Shelf} shelf
 * @returns {Record<string, Kept>}
 */
export const drafts = (shelf) => recall(store(shelf), {});

/**
 * @param {Shelf} shelf
 * @param {string} key
 * @param {Kept | null} kept null forgets it
 */
export function keepDraft(shelf, key, kept) {
  const others = Object.entries(drafts(shelf)).filter(([other, { touched }]) => other !== key && touched);
  remember(store(shelf), Object.fromEntries(kept ? [...others, [key, kept]] : others));
}

/**
 * @param {Shelf} shelf
 * @param {string} key
 */
export const address = ({ game, kind }, key) =>
  `#/${kind === UNIT ? `design/${game}` : `edit/${game}/${kind}`}/${encodeURIComponent(key)}`;

/**
 * Open the designer on a design that has no file yet.
 * @param {Shelf} shelf
 * @param {Json} design
 */
export function startDraft(shelf, design) {
  const key = `~${Date.now().toString(36)}`;
  keepDraft(shelf, key, { design, id: null, text: "", saved: "", view: {}, settings: {}, touched: false });
  location.hash = address(shelf, key);
}

/** @param {Api.LibraryFile} file */
const asSaved = (file) => ({
  ...file,
  saved: JSON.stringify(file.design),
  savedSettings: file.settings,
  touched: false,
});

export class Draft {
  /**
   * @param {Shelf} shelf
   * @param {string} key
   */
  static async open(shelf, key) {
    const known = new Map(Object.entries(drafts(shelf))).get(key);
    if (known && (known.touched || !known.id)) return new Draft(shelf, key, known);
    const file = await post(`games/${shelf.game}/library/open`, { kind: shelf.kind, id: key });
    return new Draft(shelf, key, { ...asSaved(file), view: known?.view ?? {} });
  }

  /**
   * @param {Shelf} shelf
   * @param {string} key
   * @param {Kept} kept
   */
  constructor(shelf, key, kept) {
    this.shelf = shelf;
    this.game = shelf.game;
    this.kind = shelf.kind;
    this.key = key;
    this.kept = kept;
    this.waiting = kept.waiting ??= [];
    /** The server's last answer. Nothing reads it before the first `work`. */
    this.shown = /** @type {Api.Worked} */ ({});
    /** @type {Json[]} */
    this.past = kept.saved && kept.saved !== JSON.stringify(kept.design) ? [JSON.parse(kept.saved)] : []; // after a reload, back to the file
    /** @type {Json[]} */
    this.future = [];
    /** @type {string | undefined} */
    this.gesture = undefined;
    /** @type {Promise<unknown>} */
    this.queue = Promise.resolve();
    this.pending = 0;
    /** @type {string | undefined} the key of the ground that the page has drawn, which need not be sent again */
    this.held = undefined;
  }

  keep() {
    keepDraft(this.shelf, this.key, this.kept);
  }

  get unsaved() {
    const { design, saved, settings, savedSettings = {} } = this.kept;
    return JSON.stringify(design) !== saved || differ(settings, savedSettings) || this.waiting.length > 0;
  }

  /**
   * Each task waits for the one before, and for whatever was entered before it, so that it works on their result.
   * @template T
   * @param {() => Promise<T>} task
   */
  inTurn(task) {
    this.pending++;
    const earlier = [...this.waiting];
    const done = this.queue
      .then(() => this.deliver(earlier))
      .then(task)
      .finally(() => this.pending--);
    this.queue = done.catch(() => {});
    return done;
  }

  /**
   * The browser keeps it until the server has taken it or refused it.
   * @param {Entry} entry
   */
  enter(entry) {
    const last = this.waiting.at(-1);
    if (entry.gesture && entry.gesture === last?.gesture) this.waiting.pop();
    this.waiting.push(entry);
    this.kept.touched = true;
    this.keep();
  }

  /** @param {Entry[]} entries */
  async deliver(entries) {
    const refusals = [];
    for (const entry of entries) {
      if (!this.waiting.includes(entry)) continue;
      const { edit, gesture, limit = "", value } = entry;
      try {
        await (edit ? this.edit(edit, gesture) : this.work({ settings: { ...this.kept.settings, [limit]: value } }));
      } catch (problem) {
        if (isAway(problem)) throw problem;
        refusals.push(problem);
      }
      if (this.waiting[0] === entry) this.waiting.shift();
      this.kept.touched = this.unsaved;
      this.keep();
    }
    if (refusals.length) throw refusals[0];
  }

  /** @param {Partial<Api.Work>} change to the design, the settings or the edit that is sent */
  async work(change = {}) {
    const { design, view, settings } = this.kept;
    const request = { kind: this.kind, design, view: { ...view, held: this.held }, settings, ...change };
    this.shown = await post(`games/${this.game}/workshop/work`, request);
    Object.assign(this.kept, { design: this.shown.design, view: this.shown.view, settings: request.settings });
    // The server fills a new design out as it is opened, and that is no change of the user's.
    const edited = Object.keys(change).length > 0 && JSON.stringify(design) !== JSON.stringify(this.kept.design);
    this.kept.touched = this.unsaved && (this.kept.touched || edited);
    this.keep();
  }

  /**
   * @param {Api.Edit} edit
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
    const { design, id, text, settings } = this.kept;
    const saved = await post(`games/${this.game}/library/save`, {
      kind: this.kind,
      design,
      id: asCopy ? null : id,
      text,
      settings,
    });
    keepDraft(this.shelf, this.key, null);
    Object.assign(this.kept, asSaved(saved), { touched: this.waiting.length > 0 });
    keepDraft(this.shelf, (this.key = saved.id), this.kept);
    history.replaceState(null, "", address(this.shelf, this.key));
    if (saved.design.name !== design.name) await this.work();
  }
}
