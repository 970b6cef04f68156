// Picking a force: a stock one or a file, with its picture, its cost and what is wrong with it.

import { chooseContent, post } from "./api.js";
import { fill, h, select, showDocument } from "./dom.js";
import { toast, wordsFor } from "./popups.js";

const FILE = "\u0001file";
const OWN = "\u0001own";

/**
 * The listed units, at what they cost under these settings.
 * @param {string} game
 * @param {Api.UnitListing[]} units
 * @param {Json} settings
 * @returns {Promise<Api.UnitListing[]>}
 */
export async function priced(game, units, settings) {
  const { prices } = await post(`games/${game}/prices`, { settings });
  const costs = new Map(Object.entries(prices));
  return units.map((unit) => ({ ...unit, cost: costs.get(unit.id) ?? unit.cost }));
}

/** @param {Api.UnitListing} unit */
export const withCost = ({ name, cost }) => (cost ? `${name} · ${cost}` : name);

/**
 * @param {Api.Game} game
 * @param {Force} first
 * @param {number} team
 * @param {(force: Force) => unknown} changed
 * @param {Json} settings under which the force is checked
 * @param {object} more
 * @param {Record<string, Force | undefined>} [more.pictured] forces to draw in place of those that only stand for them
 * @param {boolean} [more.ownLimits] whether the limits saved in a design count, as they do away from a battle
 */
export function forcePicker(game, first, team, changed, settings, { pictured = {}, ownLimits = false } = {}) {
  const portrait = h("div", { class: "portrait" });
  const facts = h("div", { class: "facts" });
  const holder = h("div");
  let force = first;
  /** @type {Map<string, string>} the menu's words by id, which give no cost until it is known */
  let labels = new Map(game.forces.map((unit) => [unit.id, unit.name]));

  async function draw() {
    const shown = force;
    /** @type {[string, string][]} */
    const choices = [...labels];
    if (typeof shown !== "string") choices.push([OWN, `${shown.name ?? "Your file"}`]);
    choices.push([FILE, "From a file…"]);
    fill(holder, select(choices, typeof shown === "string" ? shown : OWN, pick, { "aria-label": "Force" }));
    try {
      const ask = (/** @type {Force} */ about) =>
        post(`games/${game.id}/force`, { force: about, team, settings, own_limits: ownLimits });
      const model = typeof shown === "string" && pictured[shown];
      const [found, likeness] = await Promise.all([ask(shown), model ? ask(model).catch(() => null) : null]);
      if (shown !== force) return;
      showDocument(portrait, (likeness || found).portrait);
      const summary = game.forces.find((unit) => unit.id === shown)?.summary ?? `Costs ${found.cost}.`;
      const problems = found.problems.map((text) => h("p", { class: "problem" }, text));
      const notes = (found.notes ?? []).filter((text) => text !== summary);
      fill(facts, h("p", {}, [summary, ...notes].join(" ")), ...problems);
    } catch (problem) {
      fill(portrait);
      fill(facts, h("p", { class: "problem" }, wordsFor(problem)));
    }
  }

  /** @param {string} value */
  async function pick(value) {
    if (value === FILE) force = (await chooseContent().catch(toast))?.content ?? force;
    else if (value !== OWN) force = value;
    changed(force);
    draw();
    holder.querySelector("select")?.focus();
  }

  /** @param {Api.UnitListing[]} units */
  function showCosts(units) {
    labels = new Map(units.map((unit) => [unit.id, withCost(unit)]));
    for (const option of holder.querySelectorAll("option")) option.text = labels.get(option.value) ?? option.text;
  }

  draw();
  priced(game.id, game.forces, settings).then(showCosts, () => {}); // the verdict says what is wrong with a setting
  return h("div", { class: "force" }, portrait, holder, facts);
}

/**
 * The units that a scenario gives a seat, by the name of the force that stands for them.
 * @param {Api.ScenarioListing} scenario
 * @param {number} seat
 * @returns {Record<string, Force>}
 */
export function supplied({ forces, sides }, seat) {
  const force = sides[seat]?.force;
  return forces && force ? { [forces[seat]]: force } : {};
}
