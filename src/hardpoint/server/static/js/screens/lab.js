// The lab: simulate a matchup or rank forces in the background, and read the reports.

import { get, post } from "../api.js";
import { button, fill, h } from "../dom.js";
import { jobRow, isOver, pause } from "../lab/jobs.js";
import { showJob } from "../lab/report.js";
import { RankForm, SimForm } from "../lab/studies.js";
import { gameHeading, page } from "../parts.js";
import { wordsFor } from "../popups.js";

/** @type {import("../main.js").Screen} */
export async function show(root, left, gameId, jobId) {
  if (jobId) return showJob(root, left, gameId, jobId);
  const [game, lab] = await Promise.all([get(`games/${gameId}`), get("lab")]);
  for (const scenario of game.scenarios) Object.assign(scenario.settings, lab.settings[game.id]);
  const ranks = game.scenarios.some((scenario) => scenario.forces !== null);
  const studies = [new SimForm(game, lab.limits), ...(ranks ? [new RankForm(game, lab.limits)] : [])];
  const tabs = h("div", { class: "scenarios", role: "group", "aria-label": "Question" });
  const holder = h("div");
  const problem = h("p", { class: "problem", role: "alert" });
  const start = h("button", { class: "main" });
  let chosen = studies[0];

  /** @param {SimForm | RankForm} study */
  function choose(study) {
    chosen = study;
    [...tabs.children].forEach((tab, at) => tab.setAttribute("aria-pressed", `${studies[at] === study}`));
    fill(holder, study.element);
    fill(start, study.verb);
    fill(problem);
  }

  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    start.disabled = true;
    try {
      location.hash = `#/lab/${game.id}/${(await post(`lab/${chosen.kind}`, chosen.request())).id}`;
    } catch (refusal) {
      fill(problem, wordsFor(refusal));
      start.disabled = false;
    }
  }

  for (const study of studies) {
    const tab = button("", () => choose(study));
    fill(tab, h("b", {}, study.name), h("small", {}, study.summary));
    tabs.append(tab);
  }
  if (!ranks) tabs.append(h("p", { class: "facts" }, `${game.name} has no forces to rank.`));
  choose(chosen);
  const { battles, entrants, minutes } = lab.limits;
  const limits = `A job here stops at ${battles.toLocaleString("en")} battles or ${minutes} minutes, and ranks up to ${entrants} forces. The command line has more.`;
  const form = h("form", { onsubmit: submit }, tabs, holder, h("p", { class: "note limits" }, limits));
  form.append(h("div", { class: "launch" }, problem, start));
  const list = h("section", { class: "jobs" });
  const intro = h("p", { class: "lead" }, "Bots play the battles in the background. Your tables are not held up.");
  fill(root, page("setup lab", gameHeading(game.id, "lab"), intro, form, list));
  listJobs(list, left, game.id, lab.jobs);
}

/**
 * @param {HTMLElement} list
 * @param {AbortSignal} left
 * @param {string} game
 * @param {Api.JobStatus[]} jobs
 */
async function listJobs(list, left, game, jobs) {
  /** @type {Map<string, ReturnType<typeof jobRow>>} */
  const rows = new Map(jobs.filter((job) => job.game === game || !isOver(job)).map((job) => [job.id, jobRow(job)]));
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
