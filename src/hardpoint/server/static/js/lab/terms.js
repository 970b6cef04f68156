// What the lab's forms share.

import { chooseContent, server } from "../api.js";
import { button, checkbox, field, fill, h, select } from "../dom.js";
import { settingControls, settingsIn } from "../forms.js";
import { botLabel } from "../parts.js";
import { toast } from "../popups.js";

const MOST_UNSEARCHED = 24;

/** @returns {[string, string][]} */
export const botChoices = () => server.bots.map((bot) => [bot, botLabel(bot)]);

/** @param {Api.Game} game */
export const takingForces = (game) => game.scenarios.filter((scenario) => scenario.forces !== null);

/**
 * Whether the text holds each word of the search.
 * @param {string} text
 * @param {string} search
 */
export const matches = (text, search) =>
  search
    .toLowerCase()
    .split(/[\s._]+/)
    .every((word) => text.toLowerCase().includes(word));

/**
 * @param {string} label
 * @param {() => unknown} typed
 */
export function searchBox(label, typed) {
  const onkeydown = (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && event.preventDefault();
  return h("input", { type: "search", "aria-label": label, placeholder: label, oninput: typed, onkeydown });
}

/** A scenario, a number of battles, a seed and the game's settings. */
export class Terms {
  /**
   * @param {Api.Game} game
   * @param {Api.ScenarioListing[]} scenarios
   * @param {{title: string, usual: number, most: number}} battles
   * @param {() => unknown} scenarioChanged
   * @param {() => unknown} settingChanged
   */
  constructor(game, scenarios, battles, scenarioChanged, settingChanged = scenarioChanged) {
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

  /**
   * One more control, before the seed.
   * @template {HTMLElement} T
   * @param {string} label
   * @param {T} control
   */
  add(label, control) {
    this.element.lastElementChild?.before(field(label, control));
    return control;
  }

  addBot() {
    return this.add(
      "Played by",
      select(botChoices(), "veteran", () => {}, { name: "bot" }),
    );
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

  /** What settles the forces on offer. */
  get ground() {
    return { game: this.game.id, scenario: this.scenario.id, settings: this.settings };
  }

  request() {
    const seed = this.seed.value === "" ? null : Number(this.seed.value);
    return { ...this.ground, seed, battles: Number(this.battles.value) };
  }
}

/** @typedef {{force: Force, name: string, note: string, chosen: boolean}} Candidate */

/** Forces or parts to tick, and any files that the user adds. A long list can be searched. */
export class Roster {
  /**
   * @param {() => string} summary it is asked for at each change
   * @param {boolean} withAll whether a button ticks all that are on show
   */
  constructor(summary, withAll) {
    this.summary = summary;
    /** @type {Candidate[]} */
    this.listed = [];
    /** @type {Candidate[]} */
    this.files = [];
    this.box = h("div", { class: "roster" });
    this.total = h("span", { class: "note", role: "status" });
    this.search = searchBox("Search", () => this.draw());
    this.search.hidden = true;
    const tools = h(
      "div",
      { class: "buttons lab-tools" },
      this.search,
      withAll && button("All", () => this.tick(this.shown, true)),
      button("None", () => this.tick(this.all, false)),
      button("Add a file…", () => this.addFile().catch(toast)),
      this.total,
    );
    this.element = h("div", {}, tools, this.box);
  }

  get all() {
    return [...this.files, ...this.listed];
  }

  get shown() {
    return this.all.filter(({ name, note }) => this.search.hidden || matches(`${name} ${note}`, this.search.value));
  }

  get chosen() {
    return this.all.filter(({ chosen }) => chosen).map(({ force }) => force);
  }

  /**
   * After the first offer, what was ticked stays so and nothing else is.
   * @param {Candidate[]} candidates
   */
  offer(candidates) {
    const ticks = new Map(this.listed.map(({ force, chosen }) => [force, chosen]));
    this.listed = candidates.map((one) => ({ ...one, chosen: ticks.get(one.force) ?? (!ticks.size && one.chosen) }));
    this.search.hidden = candidates.length <= MOST_UNSEARCHED;
    this.draw();
  }

  /**
   * @param {Candidate[]} entries
   * @param {boolean} chosen
   */
  tick(entries, chosen) {
    for (const entry of entries) entry.chosen = chosen;
    this.draw();
  }

  async addFile() {
    const file = await chooseContent();
    if (file === null) return;
    this.files.push({ force: file.content, name: `${file.content.name ?? file.name}`, note: file.name, chosen: true });
    this.search.value = "";
    this.draw();
  }

  draw() {
    const boxes = this.shown.map((entry) => {
      const tick = (/** @type {boolean} */ chosen) => {
        entry.chosen = chosen;
        this.count();
      };
      return checkbox(entry.name, entry.chosen, tick, entry.note);
    });
    fill(this.box, ...boxes, !boxes.length && this.all.length > 0 && h("p", { class: "note" }, "Nothing matches."));
    this.count();
  }

  count() {
    fill(this.total, this.summary());
  }
}

/**
 * Asks the server, and passes on only the answer to the latest question.
 * @template T
 * @param {() => Promise<T>} ask
 * @param {(answer: T) => unknown} answered
 * @param {(problem: unknown) => unknown} refused
 */
export function latestOnly(ask, answered, refused) {
  let latest = 0;
  return () => {
    const asked = ++latest;
    return ask().then(
      (answer) => asked === latest && answered(answer),
      (problem) => asked === latest && refused(problem),
    );
  };
}
