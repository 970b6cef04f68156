// The lab's background jobs: following one, and showing how far it has got.

import { Refusal, get, send } from "../api.js";
import { button, fill, h } from "../dom.js";
import { toast } from "../popups.js";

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
    if (isOver(job)) break;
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
  if (job.state === "running") return job.done < job.total ? `${done} of ${total} battles` : "Writing the report";
  return { done: `${done} battles`, stopped: `Stopped after ${done} battles`, failed: "Failed" }[job.state];
}

/** @param {Api.JobStatus} first */
export function jobRow(first) {
  const words = h("span");
  const bar = h("progress", { "aria-label": "Progress" });

  /** @param {Api.JobStatus} job */
  function update(job) {
    fill(words, progressWords(job));
    Object.assign(bar, { max: job.total, value: job.done });
    bar.hidden = isOver(job);
  }

  /** @type {() => unknown} */
  const remove = () => send("DELETE", `lab/jobs/${first.id}`).then(() => element.remove(), toast);
  const element = h(
    "li",
    {},
    h("b", { class: "what" }, first.title),
    h("div", { class: "status" }, words, bar),
    h(
      "div",
      { class: "buttons" },
      h("a", { class: "button", href: `#/lab/${first.game}/${first.id}` }, "Open"),
      button("Delete", remove, { class: "plain" }),
    ),
  );
  update(first);
  return { element, update };
}
