// The lab: put a question to the bots in the background, and read the reports.

import { get, send } from "../api.js";
import { button, fill, h, oneAtATime } from "../dom.js";
import { followJob, jobRow, isOver, pause } from "../lab/jobs.js";
import { simForm, whatIfForm } from "../lab/matchups.js";
import { showJob } from "../lab/report.js";
import { optimizeForm, priceForm, rankForm } from "../lab/studies.js";
import { takingForces } from "../lab/terms.js";
import { gameHeading, page } from "../parts.js";
import { wordsFor } from "../popups.js";

/**
 * @typedef {{parts: import("../dom.js").Child[], start: () => Promise<Api.JobStatus>}} Controls
 * @typedef {(game: Api.Game, limits: Api.Lab["limits"], offered: Api.GameLab) => Controls} Form
 * @typedef {{name: string, summary: string, verb: string, form: Form}} Question
 */

/**
 * @param {boolean} hasForces
 * @param {Api.GameLab} offered
 * @returns {Question[]}
 */
function questions(hasForces, { has_prices, has_designs }) {
  /** @type {[boolean, Form, string, string, string][]} */
  const all = [
    [true, simForm, "Who wins?", "One matchup: win rates, heat maps and replays.", "Run the battles"],
    [hasForces, rankForm, "What is a bargain?", "A round robin, for ratings and value for points.", "Rank them"],
    [true, whatIfForm, "What if?", "Change some values, or sweep one, on the same seeds.", "Try it"],
    [hasForces && has_prices, priceForm, "What should it cost?", "The fair price of a unit or a part.", "Price them"],
    [
      hasForces && has_designs,
      optimizeForm,
      "What is best?",
      "Search for a design to fit a budget.",
      "Start the search",
    ],
  ];
  return all.filter(([has]) => has).map(([, form, name, summary, verb]) => ({ name, summary, verb, form }));
}

/** @type {import("../main.js").Screen} */
export async function show(root, left, gameId, jobId) {
  if (jobId) return showJob(root, left, gameId, jobId);
  const [game, lab, offered] = await Promise.all([get(`games/${gameId}`), get("lab"), get(`lab/games/${gameId}`)]);
  for (const scenario of game.scenarios) Object.assign(scenario.settings, offered.settings);
  const hasForces = takingForces(game).length > 0;
  const studies = questions(hasForces, offered);
  const tabs = h("div", { class: "scenarios", role: "group", "aria-label": "Question" });
  const holder = h("div", { class: "study" });
  const problem = h("p", { class: "problem", role: "alert" });
  const start = h("button", { class: "main" });
  /** @type {Map<Question, Controls>} each is made when it is first wanted */
  const made = new Map();
  let chosen = studies[0];

  /** @param {Question} study */
  function choose(study) {
    chosen = study;
    const controls = made.get(study) ?? study.form(game, lab.limits, offered);
    made.set(study, controls);
    [...tabs.children].forEach((tab, at) => tab.setAttribute("aria-pressed", `${studies[at] === study}`));
    fill(holder, ...controls.parts);
    fill(start, study.verb);
    fill(problem);
  }

  async function submit() {
    start.disabled = true;
    fill(start, "Setting up…");
    fill(problem);
    try {
      const job = await setUp(await /** @type {Controls} */ (made.get(chosen)).start(), left);
      if (!left.aborted) location.hash = `#/lab/${game.id}/${job.id}`;
    } catch (refusal) {
      fill(problem, wordsFor(refusal));
      fill(start, chosen.verb);
      start.disabled = false;
    }
  }

  for (const study of studies) {
    const tab = button("", () => choose(study));
    fill(tab, h("b", {}, study.name), h("small", {}, study.summary));
    tabs.append(tab);
  }
  choose(chosen);
  const { battles, entrants, minutes, kept } = lab.limits;
  const limits = `A job here plays up to ${battles.toLocaleString("en")} battles, among up to ${entrants} forces. After ${minutes} minutes it stops, and can be resumed. The last ${kept} reports are kept.`;
  const lack = !hasForces && h("p", { class: "facts" }, `${game.name} has no forces to rank.`);
  const form = h("form", { onsubmit: oneAtATime(submit) }, tabs, lack, holder);
  form.append(h("p", { class: "note limits" }, limits), h("div", { class: "launch" }, problem, start));
  const list = h("section", { class: "jobs" });
  const intro = h("p", { class: "lead" }, "Bots play the battles in the background. Your tables are not held up.");
  fill(root, page("setup lab", gameHeading(game.id, "lab"), intro, form, list));
  listJobs(list, left, game.id, lab.jobs);
}

/**
 * Waits while a job sets itself up, so that a refusal is shown on the form, where it can be put right.
 * @param {Api.JobStatus} first
 * @param {AbortSignal} left
 */
async function setUp(first, left) {
  const enough = new AbortController();
  const job = await followJob(first, enough.signal, (seen) => {
    if (left.aborted || seen.set_up || (seen !== first && seen.state === "queued")) enough.abort();
  });
  if (job.state !== "failed" || job.set_up) return job;
  await send("DELETE", `lab/jobs/${job.id}`);
  throw new Error(job.error);
}

/**
 * @param {HTMLElement} list
 * @param {AbortSignal} left
 * @param {string} game
 * @param {Api.JobStatus[]} jobs
 */
async function listJobs(list, left, game, jobs) {
  const listed = jobs.filter((job) => [game, ""].includes(job.game) || !isOver(job)); // a damaged job has no game
  /** @type {Map<string, ReturnType<typeof jobRow>>} */
  const rows = new Map(listed.map((job) => [job.id, jobRow(job, job.game || game)]));
  if (!rows.size) return;
  const elements = [...rows.values()].map((row) => row.element);
  fill(list, h("h2", {}, "Your reports"), h("ul", { class: "battles" }, ...elements));
  while (!jobs.every(isOver)) {
    await pause(1000);
    if (left.aborted) return;
    jobs = (await get("lab").catch(() => ({ jobs }))).jobs;
    for (const job of jobs) rows.get(job.id)?.update(job);
  }
}
