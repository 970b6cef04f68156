// What has been clicked so far, and what that leaves open. It touches no element.

/** @param {Api.Choice} choice */
const isLegal = (choice) => choice.manner !== "refused";

/**
 * What clicking something leads to: the new path, whether more can follow, and the choices that end there.
 * @typedef {{path: string[], goesOn: boolean, ends: Api.Choice[], refused: Api.Choice | undefined}} Outcome
 */

export class Selection {
  /**
   * @param {Api.Choice[]} choices
   * @param {Api.Pointer[]} pointers
   */
  constructor(choices, pointers) {
    this.choices = choices;
    this.pointers = pointers;
    /** @type {string[]} */
    this.path = [];
    this.pointerId = "";
    this.reset();
  }

  /** Back to the start. If every choice begins with the same click, that one is made already. */
  reset() {
    const paths = this.choices.filter((choice) => isLegal(choice) && choice.clicks.length).map(({ clicks }) => clicks);
    const firsts = new Set([...paths.map(([first]) => first), ...this.pointers.map(({ piece }) => piece)]);
    const [only] = firsts;
    const given =
      firsts.size === 1 && only !== "" && (this.pointers.length > 0 || paths.some((path) => path.length > 1));
    this.path = given ? [only] : [];
    this.forced = given;
  }

  /** @param {string[]} path */
  from(path) {
    return this.choices.filter(({ clicks }) => path.every((id, index) => clicks[index] === id));
  }

  /** The pointers that go with the selected piece, or else those that need none. */
  get offeredPointers() {
    const own = this.pointers.filter(({ piece }) => this.path.length === 1 && piece === this.path[0]);
    return own.length || this.path.length ? own : this.pointers.filter(({ piece }) => !piece);
  }

  /** @returns {Api.Pointer | undefined} */
  get pointer() {
    const offered = this.offeredPointers;
    return offered.find(({ id }) => id === this.pointerId) ?? offered[0];
  }

  /** The bar's buttons: choices that end at what is selected, then those that need no click. */
  get buttons() {
    const { length } = this.path;
    const here = length ? this.from(this.path).filter(({ clicks }) => clicks.length === length) : [];
    return [...here, ...this.choices.filter(({ clicks }) => !clicks.length)].filter(isLegal);
  }

  /** Everything that could be lit at some step of this decision. */
  get clickable() {
    const paths = this.choices
      .filter(({ manner }) => manner === "lit" || manner === "main")
      .map(({ clicks }) => clicks);
    return [...new Set([...paths.flat(), ...this.pointers.map(({ piece }) => piece)])].filter(Boolean);
  }

  /** What can be clicked next, how brightly it shows, and its badge. */
  marks() {
    /** @type {Map<string, {lit: boolean, badge: string}>} */
    const marks = new Map();
    for (const path of this.path.length ? [[], this.path] : [this.path]) {
      const current = path === this.path;
      for (const { clicks, manner, badge } of this.from(path)) {
        const id = clicks[path.length];
        if (id === undefined || manner === "refused") continue;
        const lit = current && manner !== "quiet";
        const own = current && clicks.length === path.length + 1 ? badge : "";
        marks.set(id, { lit: lit || Boolean(marks.get(id)?.lit), badge: marks.get(id)?.badge || own });
      }
    }
    for (const { piece } of this.pointers) {
      if (piece && !marks.get(piece)?.lit) marks.set(piece, { lit: !this.path.length, badge: "" });
    }
    return marks;
  }

  /**
   * @param {string} id
   * @returns {Outcome | null}
   */
  outcome(id) {
    /** @type {Outcome | null} */
    let refusedOnly = null;
    for (let kept = this.path.length; kept >= 0; kept--) {
      const path = [...this.path.slice(0, kept), id];
      const open = this.from(path);
      const ends = open.filter((choice) => isLegal(choice) && choice.clicks.length === path.length);
      const goesOn =
        open.some((choice) => isLegal(choice) && choice.clicks.length > path.length) ||
        (kept === 0 && this.pointers.some(({ piece }) => piece === id));
      if (goesOn || ends.length) return { path, goesOn, ends, refused: undefined };
      if (open.length) refusedOnly ??= { path, goesOn, ends, refused: open[0] };
    }
    return refusedOnly;
  }
}
