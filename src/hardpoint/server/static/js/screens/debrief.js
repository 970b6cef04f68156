// A finished battle, explained beside its replay. The findings fill in as the server works them out.

import { get } from "../api.js";
import { betterChoices, damageDealt, seatLuck, turningPoints, waiting } from "../debrief/findings.js";
import { Graph } from "../debrief/graph.js";
import { fill, h, listed, select } from "../dom.js";
import { ticketFor } from "../memory.js";
import { verdict } from "../parts.js";
import { toast, wordsFor } from "../popups.js";
import { canBranch, Review } from "./review.js";

const FIRST_PAUSE = 250;
const PAUSE = 800;
const METHOD = "Estimated by letting bots play on from each point, with new dice. A draw counts as an equal share.";

/** @type {import("../main.js").Screen} */
export async function show(root, left, battle) {
  const review = new Review(battle, left);
  const token = ticketFor(battle).tokens[0] ?? review.token;
  const ask = (/** @type {number | null} */ seat) =>
    seat === null ? get(`battles/${battle}/debrief`, token) : get(`battles/${battle}/debrief?seat=${seat}`, token);
  const [soFar, first] = await Promise.all([ask(null), review.fetch(0, true)]);
  const guide = await get(`games/${first.game}/guide`);
  const debrief = new Debrief(review, first, soFar);
  fill(root, debrief.element);
  review.begin(first, guide.name, false);
  review.jump(review.last);
  debrief.keepUp(ask, left);
}

/**
 * @param {string} title
 * @param {import("../dom.js").Child} [beside]
 */
function section(title, beside) {
  const body = h("div");
  const element = h("section", { "aria-label": title }, h("header", {}, h("h2", {}, title), beside), body);
  let shown = "";
  /** Draws only what has changed, so that a button keeps the focus. With nothing to draw, it is hidden. */
  const draw = (/** @type {unknown} */ facts, /** @type {() => HTMLElement[]} */ content) => {
    if (shown === JSON.stringify([facts])) return;
    shown = JSON.stringify([facts]);
    fill(body, ...content());
    element.hidden = !body.children.length;
  };
  return { element, draw };
}

class Debrief {
  /**
   * @param {Review} review
   * @param {Api.Moment} moment
   * @param {Api.DebriefSoFar} soFar
   */
  constructor(review, moment, soFar) {
    this.review = review;
    this.moment = moment;
    this.soFar = soFar;
    this.seat = soFar.seat;
    this.seats = moment.seats.map(({ team }, seat) => ({ team, name: soFar.names[seat] }));
    const sides = [...new Set(this.seats.map(({ team }) => team))].map((team) => ({
      team,
      seat: this.seats.findIndex((who) => who.team === team),
      name: listed(this.seats.filter((who) => who.team === team).map(({ name }) => name)),
    }));
    this.graph = new Graph(sides, (move) => review.jump(move));
    review.onMove = (move) => this.graph.follow(move);
    const whose = select(
      this.seats.map(({ name }, seat) => [`${seat}`, name]),
      `${this.seat}`,
      (seat) => ((this.seat = Number(seat)), this.draw()),
      { "aria-label": "Whose decisions" },
    );
    this.status = h("p", { class: "note", role: "status" });
    this.swings = section("Turning points");
    this.choices = section("Better choices", whose);
    this.luck = section("Luck");
    this.damage = section("Damage dealt");
    const named = this.seats.map(({ name }) => ({ name, force: name }));
    const title = h("header", {}, h("h1", {}, "Debrief"), moment.result && h("b", {}, verdict(moment.result, named)));
    const sections = [this.swings, this.choices, this.luck, this.damage].map(({ element }) => element);
    this.element = h(
      "div",
      { class: "debrief" },
      h("section", { class: "overview", "aria-label": "Chances" }, title, this.graph.element, this.status),
      review.stage.element,
      h("section", { class: "findings", "aria-label": "Findings", tabindex: 0 }, ...sections),
    );
    this.draw();
  }

  /**
   * @param {(seat: number) => Promise<Api.DebriefSoFar>} ask
   * @param {AbortSignal} left
   */
  async keepUp(ask, left) {
    while (!left.aborted) {
      await new Promise((resolve) => setTimeout(resolve, this.soFar.findings ? PAUSE : FIRST_PAUSE));
      if (left.aborted || (!this.soFar.working && this.soFar.seat === this.seat)) continue;
      this.soFar = await ask(this.seat).catch((problem) => {
        const away = problem.status === 0; // the server may yet come back
        return { ...this.soFar, seat: this.seat, working: away, problem: wordsFor(problem) };
      });
      this.draw();
    }
  }

  draw() {
    const { findings, problem, working } = this.soFar;
    const known = findings?.graph.filter(({ chances }) => chances).length ?? 0;
    const estimated = known === findings?.graph.length;
    const progress = findings ? `Playing the battle out again: ${known} of ${findings.graph.length}…` : "Reading…";
    const status = problem || (estimated ? METHOD : progress);
    if (this.status.textContent !== status) fill(this.status, status);
    this.element.dataset.working = `${working || this.soFar.seat !== this.seat}`;
    if (findings) this.graph.show(findings);
    const pending = (/** @type {string} */ words) => (problem && !working ? [] : [waiting(words)]);
    const swings = estimated ? findings : null;
    this.swings.draw([estimated, problem], () =>
      swings ? turningPoints(swings, this.seats, (from, to) => this.watch(from, to)) : pending("Looking for them…"),
    );
    const advice = findings?.advice.find(({ seat }) => seat === this.seat);
    const tryIt = (/** @type {number} */ move, /** @type {string} */ text) =>
      this.review.tryFrom(this.moment, move, { seat: this.seat, text }).catch(toast);
    this.choices.draw([advice, problem], () =>
      findings && advice
        ? betterChoices(advice, findings.round_name, (move) => this.look(move), canBranch() ? tryIt : null)
        : pending("The ace is going through the decisions…"),
    );
    const [luck, damage] = [findings?.luck ?? [], findings?.damage ?? []];
    this.luck.draw(luck, () => luck.map((each, seat) => seatLuck(each, this.seats[seat])));
    this.damage.draw(damage, () =>
      damage.length
        ? [h("p", { class: "note" }, `In ${findings?.damage_unit}.`), ...damageDealt(damage, this.seats)]
        : [],
    );
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  watch(from, to) {
    this.review.stage.element.scrollIntoView({ block: "start" });
    this.review.watch(from, to).catch(toast);
  }

  /** @param {number} move */
  look(move) {
    this.review.stage.element.scrollIntoView({ block: "start" });
    this.review.lookAs(this.seat, move);
  }
}
