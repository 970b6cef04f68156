// The lab's two forms. Each draws its own controls, and gives the request that they stand for.

import { chooseContent, post, server } from "../api.js";
import { button, checkbox, field, fill, h, select } from "../dom.js";
import { forcePicker, supplied } from "../force.js";
import { settingControls, settingsIn } from "../forms.js";
import { botLabel, emblem } from "../parts.js";
import { toast } from "../popups.js";

// A short list of units starts with all of them ticked, and a long one with a sample.
const FEW = 20;
const SAMPLE = 6;

/** @returns {[string, string][]} */
const botChoices = () => server.bots.map((bot) => [bot, botLabel(bot)]);

/** What both forms have: a scenario, a number of battles, a seed and the game's settings. */
class Terms {
  /**
   * @param {Api.Game} game
   * @param {Api.ScenarioListing[]} scenarios
   * @param {{title: string, usual: number, most: number}} battles
   * @param {() => unknown} scenarioChanged
   * @param {() => unknown} settingChanged
   */
  constructor(game, scenarios, battles, scenarioChanged, settingChanged) {
    this.game = game;
    this.settingChanged = settingChanged;
    this.scenario = scenarios[0] ?? game.scenarios[0];
    /** @type {Json} only what the user has changed */
    this.settings = {};
    this.battles = h("input", { type: "number", name: "battles", required: true, min: 1, max: battles.most });
    this.battles.value = `${battles.usual}`;
    this.seed = h("input", { type: "number", name: "seed", min: 0, placeholder: "Any" });
    this.settingBox = h("div", { class: "settings" });
    this.details = h("details", {}, h("summary", {}, "Settings"), this.settingBox);
    const pick = (/** @type {string} */ id) => {
      this.scenario = scenarios.find((scenario) => scenario.id === id) ?? this.scenario;
      this.drawSettings();
      scenarioChanged();
    };
    /** @type {[string, string][]} */
    const choices = scenarios.map(({ id, name }) => [id, name]);
    this.element = h(
      "div",
      { class: "settings terms" },
      field("Scenario", select(choices, this.scenario.id, pick, { name: "scenario" })),
      field(battles.title, this.battles),
      field("Seed", this.seed),
    );
    this.drawSettings();
  }

  drawSettings() {
    this.settings = {};
    const controls = settingControls(this.game, this.scenario, (key, to) => {
      this.settings[key] = to;
      this.settingChanged();
    });
    fill(this.settingBox, ...controls);
  }

  get inForce() {
    return settingsIn(this.scenario, this.settings);
  }

  request() {
    const seed = this.seed.value === "" ? null : Number(this.seed.value);
    const battles = Number(this.battles.value);
    return { game: this.game.id, scenario: this.scenario.id, settings: this.settings, seed, battles };
  }
}

export class SimForm {
  /** @readonly */
  kind = "sim";
  name = "Who wins?";
  summary = "Play one matchup many times, for win rates, damage by weapon and battles to replay.";
  verb = "Run the battles";

  /**
   * @param {Api.Game} game
   * @param {Api.Lab["limits"]} limits
   */
  constructor(game, limits) {
    this.game = game;
    this.until = "";
    /** @type {{bot: string, force: Force | null}[]} */
    this.entrants = [];
    this.seatBox = h("div", { class: "seats" });
    const battles = { title: "Battles", usual: 200, most: limits.battles };
    this.terms = new Terms(
      game,
      game.scenarios,
      battles,
      () => this.seatEntrants(),
      () => this.drawEntrants(),
    );
    /** @type {[string, string][]} */
    const precisions = [5, 2, 1].map((points) => [`${points / 100}`, `At ±${points}%`]);
    const stopAt = (/** @type {string} */ until) => {
      this.until = until;
      this.terms.battles.disabled = until !== "";
    };
    const until = select([["", "After that many"], ...precisions], "", stopAt, { name: "until" });
    this.terms.element.lastElementChild?.before(field("Stop", until));
    this.element = h("div", {}, this.terms.element, this.seatBox, this.terms.details);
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
    const cards = this.entrants.map((entrant, at) =>
      h(
        "section",
        { class: "seat", "aria-label": `Entrant ${at + 1}` },
        h("header", {}, emblem(at), h("b", {}, `Entrant ${at + 1}`)),
        select(botChoices(), entrant.bot, (bot) => (entrant.bot = bot), { "aria-label": "Bot" }),
        entrant.force === null
          ? h("p", { class: "facts" }, "This scenario supplies the force.")
          : forcePicker(this.game, entrant.force, at, (force) => (entrant.force = force), this.terms.inForce, {
              pictured: supplied(this.terms.scenario, at),
            }),
      ),
    );
    fill(this.seatBox, ...cards);
  }

  request() {
    const terms = this.terms.request();
    return {
      ...terms,
      forces: this.entrants.map(({ force }) => force).filter((force) => force !== null),
      bots: this.entrants.map(({ bot }) => bot),
      ...(this.until && { until: Number(this.until), battles: Number(this.terms.battles.max) }),
    };
  }
}

/** @typedef {{force: Force, name: string, note: string, chosen: boolean}} Candidate */

export class RankForm {
  /** @readonly */
  kind = "rank";
  name = "What is a bargain?";
  summary = "Play a round robin of duels, for ratings and value for points.";
  verb = "Rank them";

  /**
   * @param {Api.Game} game
   * @param {Api.Lab["limits"]} limits
   */
  constructor(game, limits) {
    this.game = game;
    this.bot = "veteran";
    this.pricings = 0;
    /** @type {Candidate[]} the game's units that the scenario allows */
    this.units = [];
    /** @type {Candidate[]} */
    this.files = [];
    const scenarios = game.scenarios.filter((scenario) => scenario.forces !== null);
    const battles = { title: "Battles for each pair", usual: 10, most: limits.battles };
    const price = () => this.price();
    this.terms = new Terms(game, scenarios, battles, price, price);
    this.terms.battles.addEventListener("input", () => this.count());
    const bot = select(botChoices(), this.bot, (name) => (this.bot = name), { name: "bot" });
    this.terms.element.lastElementChild?.before(field("Played by", bot));
    this.rosterBox = h("div", { class: "roster" });
    this.leftOutBox = h("div");
    this.total = h("span", { class: "note", role: "status" });
    const tools = h(
      "div",
      { class: "buttons lab-tools" },
      button("All", () => this.chooseAll(true)),
      button("None", () => this.chooseAll(false)),
      button("Add a file…", () => this.addFile().catch(toast)),
      this.total,
    );
    this.element = h("div", {}, this.terms.element, tools, this.rosterBox, this.leftOutBox, this.terms.details);
    this.price();
  }

  get roster() {
    return [...this.units, ...this.files];
  }

  /** Offers only what can be ranked on these terms, and says why the rest cannot. */
  async price() {
    const asked = ++this.pricings;
    const { game, scenario, settings } = this.terms.request();
    const entrants = await post("lab/entrants", { game, scenario, settings }).catch(() => null);
    if (asked !== this.pricings || entrants === null) return;
    const fit = entrants.filter(({ refusal }) => !refusal);
    const ticks = new Map(this.units.map(({ force, chosen }) => [force, chosen]));
    this.units = fit.map(({ id, name, cost }, at) => ({
      force: id,
      name,
      note: `Costs ${cost}`,
      chosen: ticks.get(id) ?? (ticks.size === 0 && (fit.length <= FEW || at < SAMPLE)),
    }));
    const reasons = entrants
      .filter(({ refusal }) => refusal)
      .map(({ name, refusal }) => h("p", { class: "note" }, h("b", {}, `${name}. `), refusal));
    const summary = h("summary", {}, `${reasons.length} cannot be ranked here`);
    fill(this.leftOutBox, reasons.length > 0 && h("details", {}, summary, ...reasons));
    this.drawRoster();
  }

  /** @param {boolean} chosen */
  chooseAll(chosen) {
    for (const entry of this.roster) entry.chosen = chosen;
    this.drawRoster();
  }

  async addFile() {
    const file = await chooseContent();
    if (file === null) return;
    this.files.push({ force: file.content, name: `${file.content.name ?? file.name}`, note: file.name, chosen: true });
    this.drawRoster();
  }

  drawRoster() {
    const boxes = this.roster.map((entry) => {
      const tick = (/** @type {boolean} */ chosen) => {
        entry.chosen = chosen;
        this.count();
      };
      return checkbox(entry.name, entry.chosen, tick, entry.note);
    });
    fill(this.rosterBox, ...boxes);
    this.count();
  }

  count() {
    const { forces, battles } = this.request();
    const total = (battles * forces.length * (forces.length - 1)) / 2;
    fill(
      this.total,
      forces.length < 2 ? "Pick two or more." : `${forces.length} forces, ${total.toLocaleString("en")} battles`,
    );
  }

  request() {
    const forces = this.roster.filter(({ chosen }) => chosen).map(({ force }) => force);
    return { ...this.terms.request(), forces, bot: this.bot };
  }
}
