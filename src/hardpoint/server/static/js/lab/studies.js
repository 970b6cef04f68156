// The lab's forms for a list of forces: a ranking, fair prices, and the search for a design.

import { post } from "../api.js";
import { capitalised, checkbox, fill, h, select } from "../dom.js";
import { wordsFor } from "../popups.js";
import { ChangeList } from "./changes.js";
import { Roster, Terms, latestOnly, takingForces } from "./terms.js";

// A short list of units starts with all of them ticked, and a long one with a sample.
const FEW = 20;
const SAMPLE = 6;

/** @type {Record<string, {generations: number, population: number, confirm: number}>} */
const EFFORTS = {
  Quick: { generations: 3, population: 8, confirm: 100 },
  Usual: { generations: 8, population: 24, confirm: 400 },
  Thorough: { generations: 20, population: 48, confirm: 1000 },
};

const unheeded = () => {};

/** @param {number} number */
const written = (number) => number.toLocaleString("en");

/**
 * Offers only the forces that can meet on these terms, and says why the rest cannot.
 * @param {() => Terms} terms
 * @param {Roster} roster
 * @param {(at: number, all: number) => boolean} ticked at first
 */
function admissions(terms, roster, ticked) {
  const element = h("div");
  /** @param {Api.Candidate[]} entrants */
  function offer(entrants) {
    const fit = entrants.filter(({ refusal }) => !refusal);
    const reasons = entrants
      .filter(({ refusal }) => refusal)
      .map(({ name, refusal }) => h("p", { class: "note" }, h("b", {}, `${name}. `), refusal));
    const summary = h("summary", {}, `${reasons.length} cannot take part here`);
    fill(element, reasons.length > 0 && h("details", {}, summary, ...reasons));
    roster.offer(
      fit.map(({ id, name, cost }, at) => ({ force: id, name, note: `Costs ${cost}`, chosen: ticked(at, fit.length) })),
    );
  }
  const refuse = (/** @type {unknown} */ problem) => fill(element, h("p", { class: "problem" }, wordsFor(problem)));
  return { element, refresh: latestOnly(() => post("lab/entrants", terms().ground), offer, refuse) };
}

/** @type {import("../screens/lab.js").Form} */
export function rankForm(game, limits, { has_prices }) {
  let as_given = false;
  /** @type {Roster} */
  const roster = new Roster(() => {
    const size = roster.chosen.length;
    if (changes.open) list.refresh();
    const total = (terms.request().battles * size * (size - 1)) / 2;
    return size < 2 ? "Pick two or more." : `${size} forces, ${written(total)} battles`;
  }, true);
  const admitted = admissions(
    () => terms,
    roster,
    (at, all) => all <= FEW || at < SAMPLE,
  );
  const battles = { title: "Battles for each pair", usual: 10, most: limits.battles };
  /** @type {Terms} */
  const terms = new Terms(game, takingForces(game), battles, admitted.refresh);
  terms.battles.addEventListener("input", () => roster.count());
  const bot = terms.addBot();
  const list = new ChangeList(async () => {
    if (roster.chosen.length < 2) return [];
    return post("lab/rank/values", { ...terms.ground, forces: roster.chosen });
  }, false);
  const changes = h("details", {}, h("summary", {}, "With changes"), list.element);
  changes.addEventListener("toggle", () => changes.open && list.refresh());
  changes.addEventListener("invalid", () => (changes.open = true), true);
  admitted.refresh();
  const equalise = (/** @type {boolean} */ ticked) => (as_given = !ticked);
  const equal = has_prices && checkbox("At equal points", true, equalise, "Wherever a side buys several units");
  return {
    parts: [terms.element, roster.element, admitted.element, equal, changes, terms.details],
    start: () =>
      post("lab/rank", { ...terms.request(), forces: roster.chosen, bot: bot.value, changes: list.changes, as_given }),
  };
}

/** @type {import("../screens/lab.js").Form} */
export function priceForm(game, limits) {
  const problem = h("p", { class: "problem" });
  /** @type {Roster} */
  const roster = new Roster(() => {
    const size = roster.chosen.length;
    return size ? `${size} picked, up to ${written(size * terms.request().battles)} battles` : "Pick one or more.";
  }, false);
  const refresh = latestOnly(
    () => post("lab/price/wares", terms.ground),
    (wares) => {
      fill(problem);
      roster.offer(
        wares.map(({ id, name, kind, cost }) => ({
          force: id,
          name,
          note: `${capitalised(kind)} · ${cost}`,
          chosen: false,
        })),
      );
    },
    (refusal) => fill(problem, wordsFor(refusal)),
  );
  const battles = { title: "Most battles for each", usual: 400, most: limits.battles };
  /** @type {Terms} */
  const terms = new Terms(game, takingForces(game), battles, refresh);
  terms.battles.addEventListener("input", () => roster.count());
  /** @type {[string, string][]} */
  const scopes = [
    ["", "Those that I pick"],
    ["units", "Every unit"],
    ["parts", "Every part"],
  ];
  const widen = (/** @type {string} */ every) => (roster.element.hidden = every !== "");
  const scope = terms.add("What to price", select(scopes, "", widen, { name: "scope" }));
  const bot = terms.addBot();
  refresh();
  return {
    parts: [terms.element, problem, roster.element, terms.details],
    async start() {
      const units = scope.value ? [] : roster.chosen;
      if (!scope.value && !units.length) throw new Error("Pick a unit or a part to price.");
      return post("lab/price", { ...terms.request(), units, parts: scope.value === "parts", bot: bot.value });
    },
  };
}

/** @type {import("../screens/lab.js").Form} */
export function optimizeForm(game, limits, { has_prices, design_kinds }) {
  let as_given = false;
  /** @type {Roster} */
  const roster = new Roster(() => {
    const size = roster.chosen.length;
    return size ? `${size} picked` : "With none picked, it meets the scenario's own forces.";
  }, false);
  const admitted = admissions(
    () => terms,
    roster,
    () => false,
  );
  const battles = { title: "Fewest battles for each", usual: 8, most: limits.battles };
  /** @type {Terms} */
  const terms = new Terms(game, takingForces(game), battles, admitted.refresh);
  /** @type {(label: string, name: string, words: string[]) => HTMLSelectElement} */
  const choice = (label, name, words) => {
    /** @type {[string, string][]} */
    const choices = words.map((word) => [word, capitalised(word)]);
    return terms.add(label, select(choices, words[0], unheeded, { name }));
  };
  const kind = design_kinds.length > 1 ? choice("What to design", "design", design_kinds) : null;
  const budget = h("input", { type: "number", name: "most", min: 0, step: "any" });
  budget.placeholder = has_prices ? "Equal points" : "No limit";
  terms.add("The most that it may cost", budget);
  const effort = choice("Search", "effort", Object.keys(EFFORTS));
  const bot = terms.addBot();
  admitted.refresh();
  const equalise = (/** @type {boolean} */ ticked) => (as_given = !ticked);
  const equal = has_prices && checkbox("At equal points", true, equalise, "As far as the game can make them equal");
  return {
    parts: [terms.element, h("h2", {}, "Against"), roster.element, admitted.element, equal, terms.details],
    start: () =>
      post("lab/optimize", {
        ...terms.request(),
        ...EFFORTS[effort.value],
        against: roster.chosen,
        budget: budget.value === "" ? null : Number(budget.value),
        design: kind?.value,
        bot: bot.value,
        as_given,
      }),
  };
}
