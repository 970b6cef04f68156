// A refit: the game's designer, working on one unit of a roster, with the price in place of Save.

import { get, post } from "../api.js";
import { button, fill, h, oneAtATime } from "../dom.js";
import { fetchGuide } from "../glossary.js";
import { Designer } from "../screens/design.js";
import { Draft, UNIT } from "../workshop/draft.js";
import { Visit } from "./access.js";

/** It lasts only as long as the page. */
class RefitDraft extends Draft {
  /**
   * @param {Visit} visit
   * @param {string} game
   * @param {number} unit
   */
  constructor(visit, game, unit) {
    super({ game, kind: UNIT }, "", {
      design: {},
      id: null,
      text: "",
      saved: "",
      view: {},
      settings: {},
      touched: false,
    });
    this.visit = visit;
    this.unit = unit;
    this.quote = /** @type {Api.Refit} */ ({});
  }

  keep() {}

  /** @param {Partial<Api.Work>} change */
  async work({ design = this.kept.design, edit } = {}) {
    const { id, token } = this.visit;
    const quote = await post(
      `campaigns/${id}/refits/${String(this.unit)}`,
      { design, view: this.kept.view, edit },
      token,
    );
    this.shown = this.quote = { ...quote, limits: [] };
    Object.assign(this.kept, { design: quote.design, view: quote.view });
  }
}

class Refitter extends Designer {
  get refit() {
    return /** @type {RefitDraft} */ (this.draft);
  }

  wayBack() {
    return h("a", { href: `#/campaign/${this.refit.visit.id}`, class: "back" }, "‹ Campaign");
  }

  makeButtons() {
    const { undo, redo } = super.makeButtons();
    const pay = async () => {
      const { visit, unit, kept, quote } = this.refit;
      const action = { type: "refit", unit, design: kept.design };
      await post(`campaigns/${visit.id}/actions`, { version: quote.version, action }, visit.token);
      location.hash = `#/campaign/${visit.id}`;
    };
    return {
      undo,
      redo,
      pay: button(
        "Refit",
        oneAtATime(() => this.run(pay)),
        { class: "main" },
      ),
    };
  }

  /** @param {boolean} legal */
  showButtons(legal) {
    const { name, price, refusal, funds, money } = this.refit.quote;
    const { pay } = this.buttons;
    pay.disabled = price === null || price > funds;
    pay.textContent = price === null ? "Refit" : `Refit for ${price}`;
    const terms = price === null ? legal && refusal : `It costs ${price}, with its repairs and the fee.`;
    this.problems.prepend(h("li", { class: "note" }, `Refitting ${name}, with ${funds} ${money} in hand. `, terms));
  }
}

/** @type {import("../main.js").Screen} */
export async function show(root, left, id, unit) {
  const visit = await Visit.open(id);
  const { view } = await get(`campaigns/${id}`, visit.token);
  const draft = new RefitDraft(visit, view.game, Number(unit));
  const [game] = await Promise.all([get(`games/${view.game}`), draft.work(), fetchGuide(view.game)]);
  const designer = new Refitter(game, draft);
  fill(root, designer.element);
  designer.redraw();
  addEventListener("keydown", (event) => designer.shortcut(event), { signal: left });
}
