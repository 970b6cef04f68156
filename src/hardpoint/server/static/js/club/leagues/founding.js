// The host founds a league: its game, its players and its terms.

import { get, post, server } from "../../api.js";
import { button, checkbox, field, fill, h, oneAtATime, select } from "../../dom.js";
import { forcePicker, supplied } from "../../force.js";
import { inPagesWords, recount, settingControls, settingsIn } from "../../forms.js";
import { botLabel, emblem, page } from "../../parts.js";
import { toast, wordsFor } from "../../popups.js";
import { clockField } from "../clock-terms.js";
import { clubLinks } from "../links.js";

/** @type {import("../../main.js").Screen} */
export async function show(root) {
  const [members, game] = await Promise.all([get("members"), get(`games/${server.games[0].id}`)]);
  const founding = new Founding(
    members.filter(({ active }) => active),
    game,
  );
  const lead = h("p", { class: "lead" }, "Its battles start by themselves, and appear on each player's own page.");
  fill(root, page("setup founding", h("h1", {}, "New league"), lead, founding.form));
  root.querySelector(".top")?.append(clubLinks("league"));
}

class Founding {
  /**
   * @param {Api.ListedMember[]} members
   * @param {Api.Game} game
   */
  constructor(members, game) {
    this.members = members;
    this.game = game;
    this.scenario = game.scenarios[0];
    /** @type {string[]} in the order of their seeding */
    this.players = members.map(({ id }) => id);
    /** @type {Pick<Api.NewLeague, "format" | "legs" | "at_once" | "clock">} */
    this.terms = { format: "round-robin", legs: 1, at_once: 7 };
    /** @type {Json} */
    this.settings = {};
    /** @type {(Force | undefined)[]} by seat, where the host has picked one */
    this.picked = [];
    this.free = false;
    this.title = h("input", { maxlength: 60, placeholder: "Optional" });
    this.scenarioBox = h("div");
    this.playerBox = h("div", { class: "entrants" });
    this.forceBox = h("div", { class: "founding-forces" });
    this.settingBox = h("div", { class: "settings" });
    this.problem = h("p", { class: "problem", role: "alert" });
    this.form = h(
      "form",
      { onsubmit: oneAtATime(() => this.found()) },
      h("div", { class: "settings" }, ...this.termControls()),
      ...[h("h2", {}, "Players"), this.playerBox, h("h2", {}, "Forces"), this.forceBox],
      ...[h("h2", {}, "Settings"), this.settingBox],
      h("div", { class: "launch" }, this.problem, h("button", { class: "main" }, "Start the league")),
    );
    this.drawPlayers();
    this.chooseGame(game);
  }

  termControls() {
    const { terms } = this;
    /** @type {(label: string, choices: Record<string, string>, first: string, changed: (value: string) => unknown) => HTMLElement} */
    const menu = (label, choices, first, changed) => field(label, select(Object.entries(choices), first, changed));
    const games = Object.fromEntries(server.games.map(({ id, name }) => [id, name]));
    const paces = {
      0: "None: it is played at a real table",
      1: "One",
      2: "Up to two",
      3: "Up to three",
      7: "Up to seven",
    };
    return [
      field("Title", this.title),
      menu("Game", games, this.game.id, (id) => get(`games/${id}`).then((game) => this.chooseGame(game), toast)),
      this.scenarioBox,
      menu("Format", { "round-robin": "Round robin", "knock-out": "Knock-out" }, "round-robin", (format) => {
        terms.format = format === "knock-out" ? format : "round-robin";
      }),
      menu("Each pair meets", { 1: "Once", 2: "Twice, once in each seat" }, "1", (legs) => (terms.legs = Number(legs))),
      menu("A player's battles at once", paces, "7", (most) => (terms.at_once = Number(most))),
      clockField((clock) => (terms.clock = clock), "A day a turn"),
    ];
  }

  /** @param {Api.Game} game */
  chooseGame(game) {
    this.game = game;
    /** @type {[string, string][]} */
    const choices = game.scenarios.map(({ name }, at) => [`${at}`, name]);
    fill(
      this.scenarioBox,
      field(
        "Scenario",
        select(choices, "0", (at) => this.chooseScenario(game.scenarios[Number(at)])),
      ),
    );
    this.chooseScenario(game.scenarios[0]);
  }

  /** @param {Api.ScenarioListing} scenario */
  chooseScenario(scenario) {
    [this.scenario, this.settings, this.picked] = [scenario, {}, []];
    const change = (/** @type {string} */ key, /** @type {unknown} */ to) => (
      (this.settings[key] = to),
      this.drawForces()
    );
    fill(this.settingBox, ...settingControls(this.game, scenario, change));
    recount(this.game, this.settingBox, { sides: 2, seats: 2 });
    fill(this.problem);
    this.drawForces();
  }

  /** @param {string} [focus] the label of the control that was just used */
  drawPlayers(focus = "") {
    const { players } = this;
    const name = (/** @type {string} */ player) =>
      this.members.find(({ id }) => id === player)?.name ?? botLabel(player);
    /** @type {(words: string, label: string, change: () => unknown, off?: boolean) => HTMLElement} */
    const control = (words, label, change, off) =>
      button(words, () => (change(), this.drawPlayers(label)), {
        class: "plain",
        "aria-label": label,
        disabled: off,
        "data-repeats": true,
      });
    const rows = players.map((player, at) =>
      h(
        "li",
        {},
        h("span", {}, name(player)),
        control("↑", `Seed ${name(player)} higher`, () => players.splice(at - 1, 2, player, players[at - 1]), at === 0),
        control("×", `Leave out ${name(player)}`, () => players.splice(at, 1)),
      ),
    );
    const others = [...this.members.map(({ id }) => id).filter((id) => !players.includes(id)), ...server.bots];
    /** @type {[string, string][]} */
    const choices = others.map((player) => [player, name(player)]);
    const add = (/** @type {string} */ player) => (players.push(player), this.drawPlayers("Add a player"));
    fill(
      this.playerBox,
      h("ol", {}, ...rows),
      select([["", "Add a member or a bot…"], ...choices], "", add, { "aria-label": "Add a player" }),
      h("p", { class: "note" }, "In a knock-out, those listed first have the byes and meet last."),
    );
    const used = this.playerBox.querySelector(`[aria-label="${CSS.escape(focus)}"]`);
    if (used instanceof HTMLElement) used.focus();
  }

  get forces() {
    const own = this.scenario.forces;
    return own && [0, 1].map((seat) => this.picked[seat] ?? own[seat % own.length] ?? this.game.forces[0]?.id);
  }

  drawForces() {
    const { forces, scenario } = this;
    if (!forces) return fill(this.forceBox, h("p", { class: "facts" }, "This scenario supplies the forces."));
    const note =
      "Before each battle, in secret, and within the settings below. Otherwise each seat has its force, and players take turns in the seats.";
    const free = checkbox("Players choose their own", this.free, (on) => (seats.hidden = this.free = on), note);
    const cards = forces.map((force, seat) =>
      h(
        "section",
        { class: "seat", "aria-label": `Seat ${seat + 1}` },
        h("header", {}, emblem(seat), h("b", {}, scenario.sides[seat]?.name ?? `Seat ${seat + 1}`)),
        forcePicker(
          this.game,
          force,
          seat,
          (picked) => (this.picked[seat] = picked),
          settingsIn(scenario, this.settings),
          {
            pictured: supplied(scenario, seat),
          },
        ),
      ),
    );
    const seats = h("div", { class: "seats", hidden: this.free }, ...cards);
    fill(this.forceBox, free, seats);
  }

  async found() {
    if (this.players.length < 2) return fill(this.problem, "A league needs two players or more.");
    try {
      const { id } = await post("leagues", {
        ...this.terms,
        game: this.game.id,
        title: this.title.value.trim() || null,
        players: this.players,
        scenario: this.scenario.id,
        settings: this.settings,
        forces: this.forces && this.free ? "free" : this.picked.length > 0 ? this.forces : null,
      });
      location.hash = `#/league/${id}`;
    } catch (problem) {
      fill(this.problem, inPagesWords(this.game, wordsFor(problem)));
    }
  }
}
