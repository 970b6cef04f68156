// The lab's forms for one matchup. Each draws its own controls, and starts the job that they stand for.

import { post } from "../api.js";
import { checkbox, fill, h, select } from "../dom.js";
import { forcePicker, supplied } from "../force.js";
import { emblem } from "../parts.js";
import { ChangeList } from "./changes.js";
import { Terms, botChoices } from "./terms.js";

class Matchup {
  /**
   * @param {Api.Game} game
   * @param {{title: string, usual: number, most: number}} battles
   * @param {() => unknown} changed the forces or the settings
   */
  constructor(game, battles, changed = () => {}) {
    this.game = game;
    this.changed = changed;
    /** @type {{bot: string, force: Force | null}[]} */
    this.entrants = [];
    this.seatBox = h("div", { class: "seats" });
    const then = (/** @type {() => unknown} */ draw) => () => [draw(), changed()];
    const [seat, draw] = [() => this.seatEntrants(), () => this.drawEntrants()].map(then);
    this.terms = new Terms(game, game.scenarios, battles, seat, draw);
    this.seatEntrants();
  }

  seatEntrants() {
    const { players, forces } = this.terms.scenario;
    this.entrants = Array.from({ length: players }, (_, at) => ({
      bot: this.entrants[at]?.bot ?? "veteran",
      force: forces && (forces[at % forces.length] ?? this.game.forces[0].id),
    }));
    this.drawEntrants();
  }

  drawEntrants() {
    const cards = this.entrants.map((entrant, at) => {
      const pick = (/** @type {Force} */ force) => {
        entrant.force = force;
        this.changed();
      };
      return h(
        "section",
        { class: "seat", "aria-label": `Entrant ${at + 1}` },
        h("header", {}, emblem(at), h("b", {}, `Entrant ${at + 1}`)),
        select(botChoices(), entrant.bot, (bot) => (entrant.bot = bot), { "aria-label": "Bot" }),
        entrant.force === null
          ? h("p", { class: "facts" }, "This scenario supplies the force.")
          : forcePicker(this.game, entrant.force, at, pick, this.terms.inForce, {
              pictured: supplied(this.terms.scenario, at),
            }),
      );
    });
    fill(this.seatBox, ...cards);
  }

  get forces() {
    return this.entrants.map(({ force }) => force).filter((force) => force !== null);
  }

  request() {
    return { ...this.terms.request(), forces: this.forces, bots: this.entrants.map(({ bot }) => bot) };
  }
}

/** @type {import("../screens/lab.js").Form} */
export function simForm(game, { battles }) {
  const matchup = new Matchup(game, { title: "Battles", usual: 200, most: battles });
  const { terms } = matchup;
  /** @type {[string, string][]} */
  const precisions = [5, 2, 1].map((points) => [`${points / 100}`, `At ±${points}%`]);
  const stopAt = (/** @type {string} */ until) => (terms.battles.disabled = until !== "");
  const until = terms.add("Stop", select([["", "After that many"], ...precisions], "", stopAt, { name: "until" }));
  return {
    parts: [terms.element, matchup.seatBox, terms.details],
    start: () => post("lab/sim", { ...matchup.request(), ...(until.value && { until: Number(until.value), battles }) }),
  };
}

/** @type {import("../screens/lab.js").Form} */
export function whatIfForm(game, { battles }, { has_prices }) {
  let as_given = false;
  const list = new ChangeList(() => post("lab/what-if/values", { ...terms.ground, forces: matchup.forces }), true);
  /** @type {Matchup} */
  const matchup = new Matchup(game, { title: "Battles for each case", usual: 200, most: battles }, list.refresh);
  /** @type {Terms} */
  const terms = matchup.terms;
  list.refresh();
  const rebuy = (/** @type {boolean} */ ticked) => (as_given = !ticked);
  return {
    parts: [
      terms.element,
      matchup.seatBox,
      h("h2", {}, "What changes?"),
      list.element,
      has_prices && checkbox("Buy the forces again if a price changes", true, rebuy),
      terms.details,
    ],
    start: () => post("lab/what-if", { ...matchup.request(), changes: list.changes, sweep: list.sweepOf, as_given }),
  };
}
