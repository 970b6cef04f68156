// The set-up screen: the scenario, each seat's player and force, and the settings.

import { chooseContent, get, post, server } from "../api.js";
import { clockField } from "../club/clock-terms.js";
import { peopleToSeat } from "../club/seats.js";
import { button, checkbox, field, fill, h, oneAtATime, select } from "../dom.js";
import { forcePicker, supplied } from "../force.js";
import { inPagesWords, recount, settingControls, settingSchemas, settingsIn } from "../forms.js";
import { recall, remember } from "../memory.js";
import { botsFor, emblem, gameHeading, nameField, page, startBattle, usualBot } from "../parts.js";
import { toast, wordsFor } from "../popups.js";

/** @typedef {{player: string, name: string, force: Force, team: number}} SeatPlan */

/** @type {import("../main.js").Screen} */
export async function show(root, left, gameId, firstForce, rival) {
  const [game, people] = await Promise.all([get(`games/${gameId}`), peopleToSeat()]);
  const setup = new Setup(game, people, firstForce && decodeURIComponent(firstForce), rival);
  fill(root, page("setup", gameHeading(game.id, "setup"), h("p", { class: "lead" }, game.summary), setup.form));
}

/**
 * A scenario from the user's device. The default scenario stands in only for what the file leaves out.
 * @param {Api.Game} game
 * @param {string} name
 * @param {Json} content
 * @returns {Api.ScenarioListing}
 */
function listingOf(game, name, content) {
  const [usual] = game.scenarios;
  const spelt = (/** @type {string} */ key) => key.toLowerCase().replaceAll(/[ -]/g, "_");
  const keyed = Object.fromEntries(Object.entries(content).map(([key, value]) => [spelt(key), value]));
  const plain = Object.entries(keyed).filter(([key]) => key in settingSchemas(game) && !(key in game.named));
  const { players, forces, packs } = keyed;
  if (typeof packs === "string") plain.push(["packs", packs.split(/\s*,\s*/)]);
  const seatsFit =
    typeof players === "number" && Number.isInteger(players) && players >= 2 && players <= game.most_seats;
  return {
    ...usual,
    name,
    players: seatsFit ? players : usual.players,
    forces: Array.isArray(forces) && forces.length > 0 ? forces : usual.forces,
    settings: Object.fromEntries(plain),
    sides: [],
  };
}

class Setup {
  /**
   * @param {Api.Game} game
   * @param {[string, string][]} people who can take a seat, besides the bots
   * @param {string} [firstForce]
   * @param {string} [rival] who is in the second seat at first
   */
  constructor(game, people, firstForce, rival) {
    this.game = game;
    this.people = people;
    this.rival = people.find(([player]) => player === rival)?.[0];
    this.title = "";
    this.firstForce = firstForce;
    this.scenario = game.scenarios[0];
    /** @type {Json | null} a scenario from the user's device */
    this.ownScenario = null;
    /** @type {SeatPlan[]} */
    this.seats = [];
    /** @type {Json} only what the user has changed */
    this.settings = {};
    this.realDice = false;
    this.guided = false;
    /** @type {import("../club/clock-terms.js").Terms | null} */
    this.clock = null;
    this.clockField = clockField((terms) => ((this.clock = terms), this.tryOut()));
    this.scenarioBox = h("div", { class: "scenarios", role: "group", "aria-label": "Scenario" });
    this.seatBox = h("div", { class: "seats" });
    this.settingBox = h("div", { class: "settings" });
    this.problem = h("p", { class: "problem", role: "alert" });
    this.launch = h("button", { class: "main" }, "Start the battle");
    this.adding = button("+ Add a seat", () => this.addSeats(), { class: "add" });
    /** @type {number[]} the numbers of seats that the scenario takes */
    this.sizes = [];
    this.trying = this.stale = false;
    this.form = h(
      "form",
      { onsubmit: oneAtATime(() => this.start()) },
      ...[h("h2", {}, "Scenario"), this.scenarioBox, h("h2", {}, "Seats"), this.seatBox],
      ...[h("h2", {}, "Settings"), this.settingBox],
      h("div", { class: "launch" }, this.problem, this.launch),
    );
    this.choose(this.scenario, null);
  }

  /**
   * @param {Api.ScenarioListing} scenario
   * @param {Json | null} own
   */
  choose(scenario, own) {
    this.scenario = scenario;
    this.ownScenario = own;
    this.settings = {};
    this.seats = Array.from({ length: scenario.players }, (_, seat) => this.newSeat(seat));
    this.sizes = [];
    fill(this.problem);
    this.drawScenarios();
    this.drawSettings();
    this.drawSeats();
  }

  /** @param {number} seat */
  newSeat(seat) {
    const forces = this.scenario.forces ?? [];
    return {
      player: this.seats[seat]?.player ?? (seat === 0 ? "human" : (seat === 1 && this.rival) || usualBot()),
      name: this.seats[seat]?.name ?? (seat === 0 ? recall("name", "") : ""),
      force: (seat === 0 && this.firstForce) || (forces[seat % forces.length] ?? this.game.forces[0]?.id),
      team: this.scenario.free_for_all ? seat : seat % 2,
    };
  }

  get terms() {
    const players = "players" in settingSchemas(this.game) ? { players: this.seats.length } : {};
    return settingsIn(this.scenario, { ...this.settings, ...players });
  }

  get hasSides() {
    return this.game.allows_teams && this.seats.length > 2;
  }

  drawScenarios() {
    /** @type {(name: string, summary: string, chosen: boolean, action: () => unknown) => HTMLElement} */
    const card = (name, summary, chosen, action) =>
      h(
        "button",
        { type: "button", "aria-pressed": `${chosen}`, onclick: action },
        h("b", {}, name),
        h("small", {}, summary),
      );
    const fromFile = async () => {
      const file = await chooseContent().catch(toast);
      if (file) this.choose(listingOf(this.game, file.name, file.content), file.content);
    };
    fill(
      this.scenarioBox,
      ...this.game.scenarios.map((scenario) =>
        card(scenario.name, scenario.summary, scenario === this.scenario, () => this.choose(scenario, null)),
      ),
      this.game.scenario_files &&
        card(
          this.ownScenario ? this.scenario.name : "From a file…",
          "A scenario of your own.",
          this.ownScenario !== null,
          fromFile,
        ),
    );
  }

  addSeats() {
    const size = this.sizes.find((each) => each > this.seats.length) ?? 0;
    while (this.seats.length < size) this.seats.push(this.newSeat(this.seats.length));
    this.drawSeats();
  }

  drawSeats() {
    fill(this.seatBox, ...this.seats.map((seat, number) => this.seatCard(seat, number)), this.adding);
    const sides = new Set(this.seats.map(({ team }, seat) => (this.hasSides ? team : seat))).size;
    recount(this.game, this.settingBox, { sides, seats: this.seats.length });
    this.offerSizes();
    this.tryOut();
  }

  offerSizes() {
    this.adding.hidden = !this.sizes.some((size) => size > this.seats.length);
    const shrinks = this.sizes.some((size) => size < this.seats.length);
    this.seatBox.querySelectorAll(".close").forEach((remove) => remove.toggleAttribute("hidden", !shrinks));
  }

  /** Say at once why it cannot start. One question at a time: whatever is changed meanwhile goes in the next. */
  async tryOut() {
    this.stale = true;
    if (this.trying) return;
    this.trying = true;
    while (this.stale) {
      this.stale = false;
      const trial = await post("trial", this.request).catch((error) => ({
        problem: wordsFor(error),
        seats: this.sizes,
        unfit: [],
      }));
      if (this.stale) continue;
      this.sizes = trial.seats;
      this.offerSizes();
      this.refuse(trial.problem);
      const unfit = new Set(trial.unfit);
      for (const option of this.seatBox.querySelectorAll("option"))
        option.disabled = Boolean(option.closest(".force")) && unfit.has(option.value);
    }
    this.trying = false;
  }

  /** @param {string} problem */
  refuse(problem) {
    fill(this.problem, inPagesWords(this.game, problem));
    this.launch.classList.toggle("main", !problem);
  }

  /**
   * @param {SeatPlan} seat
   * @param {number} number
   */
  seatCard(seat, number) {
    const players = [...this.people, ...botsFor(this.game.id)];
    /** @type {[string, string][]} */
    const teams = this.seats.map((_, team) => [`${team}`, `Side ${team + 1}`]);
    const remove = () => {
      this.seats.splice(number, 1);
      this.seats.forEach((other, place) => {
        other.team = this.game.allows_teams ? Math.min(other.team, this.seats.length - 1) : place;
      });
      this.drawSeats();
    };
    const chooseTeam = (/** @type {string} */ team) => {
      seat.team = Number(team);
      this.drawSeats();
    };
    const name = nameField("Name", seat.name, (typed) => (seat.name = typed));
    const choosePlayer = (/** @type {string} */ player) => {
      seat.player = player;
      name.hidden = player !== "human" || server.member !== null;
      const asks = server.member && this.seats.some((each) => each.player === "open" || each.player.includes(":"));
      fill(this.launch, asks ? "Send the challenge" : "Start the battle");
    };
    choosePlayer(seat.player);
    return h(
      "section",
      { class: "seat", "aria-label": `Seat ${number + 1}` },
      h(
        "header",
        {},
        emblem(seat.team),
        h("b", {}, this.scenario.sides[number]?.name ?? `Seat ${number + 1}`),
        this.seats.length > 2 && button("×", remove, { class: "close", "aria-label": "Remove this seat" }),
      ),
      h(
        "div",
        { class: "pair" },
        field(
          "Player",
          select(players, seat.player, (player) => (choosePlayer(player), this.tryOut()), { name: "player" }),
        ),
        name,
        this.hasSides && field("Side", select(teams, `${seat.team}`, chooseTeam, { name: "team" })),
      ),
      this.scenario.forces
        ? forcePicker(this.game, seat.force, seat.team, (force) => ((seat.force = force), this.tryOut()), this.terms, {
            pictured: supplied(this.scenario, number),
          })
        : h("p", { class: "facts" }, "This scenario supplies the force."),
    );
  }

  drawSettings() {
    const controls = settingControls(this.game, this.scenario, (key, to) => {
      this.settings[key] = to;
      this.drawSeats();
    });
    const title = h("input", { name: "title", maxlength: 60, value: this.title, placeholder: "Optional" });
    title.addEventListener("input", () => (this.title = title.value.trim()));
    fill(
      this.settingBox,
      ...controls,
      this.clockField,
      field("Title", title),
      checkbox("Real dice", this.realDice, (on) => (this.realDice = on), "You roll each die, and type it in."),
      checkbox("Guided", this.guided, (on) => (this.guided = on), "Explains each kind of decision once."),
    );
  }

  get request() {
    return {
      game: this.game.id,
      scenario: this.ownScenario ?? this.scenario.id,
      seats: this.seats.map((seat) => seat.player),
      forces: this.scenario.forces ? this.seats.map((seat) => seat.force) : null,
      teams: this.hasSides ? this.seats.map((seat) => seat.team) : null,
      settings: this.settings,
      real_dice: this.realDice,
      clock: this.clock,
      title: this.title || null,
      names: this.seats.map(({ player, name }) => (player === "human" && name) || null),
    };
  }

  async start() {
    const { request } = this;
    if (request.names[0]) remember("name", request.names[0]);
    await startBattle(request, this.guided).catch((problem) => this.refuse(wordsFor(problem)));
  }
}
