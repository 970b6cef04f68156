// The lab's background jobs: following one, and showing how far it has got.

import { Refusal, get, post, send } from "../api.js";
import { button, fill, h } from "../dom.js";
import { moment } from "../parts.js";
import { confirmed, toast } from "../popups.js";

const POLL_MILLISECONDS = 400;

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @param {Api.JobStatus} job */
export const isOver = (job) => job.state !== "queued" && job.state !== "running";

/**
 * Show a job each time it is asked after, until it is over. It runs on if `left` is aborted.
 * @param {Api.JobStatus} job
 * @param {AbortSignal} left
 * @param {(job: Api.JobStatus) => unknown} seen
 */
export async function followJob(job, left, seen) {
  while (!left.aborted) {
    seen(job);
    if (isOver(job) || left.aborted) break;
    await pause(POLL_MILLISECONDS);
    job = await get(`lab/jobs/${job.id}`).catch((problem) => {
      if (problem instanceof Refusal && problem.status === 0) return job;
      throw problem;
    });
  }
  return job;
}

/** @param {Api.JobStatus} job */
export function progressWords(job) {
  const [done, total] = [job.done, job.total].map((battles) => battles.toLocaleString("en"));
  if (job.state === "queued") return "Waiting for another job";
  if (job.state === "running") {
    if (!job.set_up) return "Setting up";
    const most = job.kind === "price" ? `at most ${total}` : total;
    return job.done < job.total ? `${done} of ${most} battles` : "Writing the report";
  }
  return { done: `${done} battles`, stopped: `Stopped after ${done} battles`, failed: "Failed" }[job.state];
}

/** @param {Api.FairPrice} found */
export const fairWords = ({ price }) => (price === null ? "–" : `${price}`);

/** @param {Api.FairPrice} found */
export function rangeWords({ low, high }) {
  if (high === null) return low ? `over ${low}` : "not known";
  return low ? `${low} to ${high}` : `under ${high}`;
}

/**
 * @param {Api.JobStatus} job
 * @param {() => unknown} resumed
 */
export const resumeButton = (job, resumed) =>
  button("Resume", () => post(`lab/jobs/${job.id}/resume`, {}).then(resumed, toast));

/**
 * @param {Api.JobStatus} first
 * @param {string} game
 */
export function jobRow(first, game) {
  const address = `#/lab/${game}/${first.id}`;
  const words = h("span");
  const bar = h("progress", { "aria-label": "Progress" });
  const resume = resumeButton(first, () => (location.hash = address));

  /** @param {Api.JobStatus} job */
  function update(job) {
    fill(words, progressWords(job));
    Object.assign(bar, { max: job.total || 1, value: job.done });
    bar.hidden = isOver(job);
    resume.hidden = !job.can_resume;
  }

  /** @returns {Promise<void>} */
  async function remove() {
    if (!(await confirmed("Delete this report?", first.title, "Delete"))) return;
    await send("DELETE", `lab/jobs/${first.id}`).then(() => element.remove(), toast);
  }

  const element = h(
    "li",
    {},
    h("div", { class: "what" }, h("b", {}, first.title), first.started > 0 && h("small", {}, moment(first.started))),
    h("div", { class: "status" }, words, bar),
    h(
      "div",
      { class: "buttons" },
      resume,
      h("a", { class: "button", href: address }, "Open"),
      button("Delete", remove, { class: "plain" }),
    ),
  );
  update(first);
  return { element, update };
}
