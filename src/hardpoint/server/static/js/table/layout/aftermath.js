// What the shots since the player's last action came to. It stands still, so that nothing depends on seeing motion.

import { fill, h } from "../../dom.js";
import { pace } from "../../memory.js";
import { insetFigure } from "../effects.js";

const MOST_LINES = 2;

/** @param {Api.Step["effects"][number]} effect */
const isOutcome = (effect) =>
  effect.kind === "Callout" ? effect.tone !== "plain" : ["Fire", "Blast", "Inset", "Reveal"].includes(effect.kind);

export class Aftermath {
  /**
   * @param {import("../stage.js").Stage} stage
   * @param {import("../director.js").Director} director
   */
  constructor(stage, director) {
    this.stage = stage;
    this.director = director;
    /** @type {string[]} */
    this.lines = [];
    this.fired = false;
    this.trailing = false; // effects that play together all come with the first of their lines
    /** @type {Api.Inset | null} the last, if it was not played and has yet to be shown */
    this.inset = null;
    /** @type {HTMLElement | null} */
    this.picture = null;
    for (const type of ["pointerdown", "keydown"]) stage.element.addEventListener(type, () => this.picture?.remove());
  }

  /**
   * To be called once the step's line is the last in the log.
   * @param {Api.Step} step
   */
  note({ line, effects }) {
    const all = effects.flatMap((each) => (each.kind === "Together" ? each.cues.map((cue) => cue.effect) : [each]));
    // The dice or the word that follow a shot say what came of it.
    const outcome = all.some(
      (effect) => isOutcome(effect) || (this.fired && ["Throw", "Callout"].includes(effect.kind)),
    );
    this.fired = all.some(({ kind }) => kind === "Fire");
    if (all.length || line.heading) this.trailing = outcome && effects.some(({ kind }) => kind === "Together");
    if (!outcome && !this.trailing) return;
    this.lines = [...this.lines, line.text].slice(-MOST_LINES);
    this.stage.log.latest.previousElementSibling?.classList.add("news");
    if (pace() === 0) this.inset = all.findLast((effect) => effect.kind === "Inset") ?? this.inset;
  }

  /** The bar keeps its old lines until the next `tell`, so that it does not jump during a playback. */
  clear() {
    this.lines = [];
    this.trailing = this.fired = false;
    this.inset = null;
    this.picture?.remove();
    for (const line of this.stage.log.element.querySelectorAll(".news")) line.classList.remove("news");
  }

  tell() {
    fill(this.stage.lately, ...this.lines.map((text) => h("p", {}, text)));
  }

  /** To be called once the map is framed. It keeps off its own units too, if it can. */
  showPicture() {
    const { inset, director } = this;
    const { board } = this.stage;
    if (!inset) return;
    this.picture?.remove();
    const picture = (this.picture = insetFigure(inset));
    board.element.append(picture);
    const lit = [...board.lit.keys()];
    [[...lit, ...inset.clear_of], lit, []].some((places) => director.keepClear(picture, places));
    this.inset = null;
  }
}
