// "Find a fair price": what the unit on the bench should cost. An answer is shown only with the unit that it is for.

import { post, send, server } from "../api.js";
import { button, fill, h } from "../dom.js";
import { fairWords, followJob, isOver, progressWords, rangeWords } from "../lab/jobs.js";
import { toast, wordsFor } from "../popups.js";

const BATTLES = 400;
const MEMBER_BATTLES = 200;
const CLOSE_ENOUGH = 0.1;
const TOO_FEW = 48; // battles, of one that was stopped
const MOST_COST = 999;
const EARLY = "No verdict: it was stopped too soon.";
const RETYPED = "retyped"; // in place of a verdict on the cost that it had

export class FairPrice {
  /**
   * @param {import("./draft.js").Draft} draft
   * @param {(edit: Api.Edit) => unknown} edit
   * @param {(task: () => Promise<unknown>) => unknown} inTurn after the edits that are on their way
   */
  constructor(draft, edit, inTurn) {
    this.draft = draft;
    /** @type {Map<string, Api.JobStatus>} those that have ended, by their question */
    this.answers = new Map();
    /** @type {{question: string, left: AbortController, job?: Api.JobStatus} | null} */
    this.running = null;
    this.refusal = { question: "", words: "" };
    this.fair = 0;
    this.find = button("Find a fair price", () => inTurn(async () => void this.start()));
    this.stop = button("Stop", () => post(`lab/jobs/${this.running?.job?.id}/cancel`, {}).catch(toast));
    this.use = button("", () => edit({ op: "set", path: [...this.costPath], value: this.fair, then: {} }));
    this.figures = h("div", { class: "worth" });
    this.bar = h("progress", { "aria-label": "Progress" });
    this.verdict = h("p", { class: "verdict-words", role: "status" });
    this.note = h("p", { class: "note" });
    const buttons = h("div", { class: "buttons" }, this.find, this.stop, this.use);
    const parts = [this.figures, this.bar, this.verdict, this.note, buttons];
    this.element = h("section", { class: "fair-price", "aria-label": "Fair price", hidden: true }, ...parts);
  }

  get unit() {
    return this.draft.shown.to_price?.unit ?? null;
  }

  get costPath() {
    return this.draft.shown.to_price?.cost_path ?? [];
  }

  /** All that the answer depends on, which a typed cost is no part of. */
  get question() {
    const unit = this.costPath.length ? { ...this.unit, cost: undefined } : this.unit;
    return JSON.stringify([unit, this.draft.kept.settings]);
  }

  async start() {
    const { unit, question, draft } = this;
    if (unit === null || this.running) return;
    /** @type {NonNullable<FairPrice["running"]>} */
    const run = (this.running = { question, left: new AbortController() });
    this.refusal.question = "";
    this.answers.delete(question);
    try {
      const match = await post(`games/${draft.game}/workshop/match`, { design: unit, settings: draft.kept.settings });
      const { scenario, settings } = match;
      const battles = server.is_host ? BATTLES : MEMBER_BATTLES;
      const order = { game: draft.game, scenario, settings, units: [unit], battles, until: CLOSE_ENOUGH, keep: false };
      run.job = await post("lab/price", order);
      const job = await followJob(run.job, run.left.signal, (seen) => {
        run.job = seen;
        this.draw();
      });
      if (job.error) throw new Error(job.error);
      if (isOver(job) && job.prices.length) this.answers.set(question, job);
    } catch (problem) {
      this.refusal = { question, words: wordsFor(problem) };
    }
    if (run.job) send("DELETE", `lab/jobs/${run.job.id}`).catch(() => {}); // it ends by itself in any case
    if (this.running === run) this.running = null;
    this.draw();
  }

  abandon() {
    this.running?.left.abort();
    this.running = null;
  }

  draw() {
    const { shown } = this.draft;
    this.element.hidden = !shown.to_price;
    if (!shown.to_price) return;
    const { question, unit } = this;
    if (this.running?.question !== question) this.abandon();
    const { running } = this;
    const job = running ? running.job : this.answers.get(question);
    const found = job?.prices[0] && { ...job.prices[0] };
    if (found && this.costPath.length && found.cost !== (unit?.cost ?? 0)) {
      Object.assign(found, { cost: unit?.cost ?? 0, verdict: RETYPED });
    }
    const early = job?.state === "stopped" && job.done < TOO_FEW;
    const refused = this.refusal.question === question;
    fill(this.figures, ...(found ? figures(found) : []));
    fill(this.verdict, refused ? this.refusal.words : found && !running && (early ? EARLY : verdictOn(found)));
    this.verdict.classList.toggle("problem", refused);
    fill(this.note, this.remark(job));
    this.bar.hidden = this.stop.hidden = !running;
    if (job?.done) Object.assign(this.bar, { max: job.total, value: job.done });
    else this.bar.removeAttribute("value");
    this.stop.disabled = !job;
    this.find.hidden = Boolean(running);
    this.find.disabled = unit === null || shown.problems.length > 0;
    fill(this.find, found ? "Price again" : "Find a fair price");
    this.fair = Math.min(MOST_COST, Math.max(1, Math.round(found?.price ?? 0)));
    this.use.hidden = Boolean(running) || early || !found?.price || !this.costPath.length || this.fair === found.cost;
    fill(this.use, `Set the cost to ${this.fair}`);
    this.element.dataset.state = running ? "running" : found ? "found" : "";
  }

  /** @param {Api.JobStatus | undefined} job */
  remark(job) {
    if (this.running) return job ? progressWords(job) : "Setting up";
    if (job)
      return `${job.prices[0].name} in ${job.scenario}: ${job.done} battles between veterans. The range is a 95% interval.`;
    if (this.unit === null) return "A force costs what its units do. Open one of your own to price it.";
    return this.answers.size > 0 && "The last answer was for another design.";
  }
}

/** @param {Api.FairPrice} found */
const figures = (found) => [
  h("div", {}, h("span", {}, "Listed cost"), h("b", {}, `${found.cost}`)),
  h("div", {}, h("span", {}, "Fair price"), h("b", {}, fairWords(found)), h("small", {}, rangeWords(found))),
];

/** @param {Api.FairPrice} found */
function verdictOn({ cost, price, low, high, verdict }) {
  if (cost < low) return "A bargain: it costs less than the whole range.";
  if (high !== null && cost > high) return "Overpriced: it costs more than the whole range.";
  if (price === null) return "No verdict: these battles do not show what it is worth.";
  if (verdict === "fair") return "Fairly priced.";
  if (verdict === RETYPED) return "The cost is inside the range.";
  return "No verdict: the cost is inside the range, but that is too wide to call it fair.";
}
