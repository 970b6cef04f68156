// One job: its progress while it runs, and then its report.

import { get, post, send } from "../api.js";
import { button, fill, h, showDocument } from "../dom.js";
import { page } from "../parts.js";
import { saveFile, toast } from "../popups.js";
import { followJob, progressWords } from "./jobs.js";

/** @type {import("../main.js").Screen} */
export async function showJob(root, left, gameId, jobId) {
  const back = h("a", { class: "button", href: `#/lab/${gameId}` }, "‹ The lab");
  const job = await showProgress(root, left, await get(`lab/jobs/${jobId}`), back);
  if (left.aborted) return;
  if (!job.has_report) {
    const crashes = job.crashes.map(({ seed, fault }) => `A battle crashed, with the seed ${seed}: ${fault}`);
    const why = h("p", { class: "problem" }, job.error || crashes.join("\n") || "There is no report of this job.");
    return fill(root, page("narrow", h("h1", {}, job.title), h("p", {}, progressWords(job)), why, back));
  }
  const report = showDocument(h("div"), (await get(`lab/jobs/${job.id}/report`)).html);
  for (const link of report.querySelectorAll("a.record")) {
    link.before(button("Step through at the table", () => openRecord(`${link.getAttribute("href")}`).catch(toast)));
  }
  /** @type {(label: string, route: string, suffix: string) => HTMLElement} */
  const download = (label, route, suffix) =>
    button(label, () =>
      send("GET", `lab/jobs/${job.id}/${route}`)
        .then(async (response) => saveFile(await response.blob(), `${job.game}-${job.kind}-${job.id}.${suffix}`))
        .catch(toast),
    );
  const files = [download("Save the page", "page", "html"), download("Save as CSV", "csv", "csv")];
  fill(root, page("lab", h("div", { class: "buttons lab-tools" }, back, ...files), setApart(report)));
}

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} left
 * @param {Api.JobStatus} first
 * @param {HTMLElement} back
 */
function showProgress(root, left, first, back) {
  const bar = h("progress", { "aria-label": "Progress" });
  const words = h("p", { class: "lead" });
  const rates = h("ul", { class: "rates" });
  const stop = button("Stop, and report", () => {
    stop.disabled = true;
    post(`lab/jobs/${first.id}/cancel`, {}).catch(toast);
  });
  const buttons = h("div", { class: "buttons" }, back, stop);
  fill(root, page("narrow lab", h("h1", {}, first.title), words, bar, rates, buttons));
  return followJob(first, left, (job) => {
    Object.assign(bar, { max: job.total, value: job.done });
    fill(words, progressWords(job));
    if (job.result?.battles) fill(rates, ...ratesSoFar(job.entrants, job.result));
  });
}

/**
 * @param {string[]} names
 * @param {Api.Totals} result
 */
function ratesSoFar(names, result) {
  const percent = (/** @type {number} */ share) => `${(100 * share).toFixed(1)}%`;
  return names.map((name, side) =>
    h("li", {}, h("span", {}, name), h("b", {}, percent(result.side_wins[side] / result.battles))),
  );
}

/**
 * A report keeps to its own style sheet, as it does in a saved page.
 * @param {HTMLElement} report
 */
function setApart(report) {
  const holder = h("div", { hidden: true });
  const onload = () => (holder.hidden = false);
  const styles = h("link", { rel: "stylesheet", href: "api/lab/report.css", onload, onerror: onload });
  holder.attachShadow({ mode: "open" }).append(styles, report);
  return holder;
}

/** @param {string} address a record, as a Base64 data address */
async function openRecord(address) {
  const bytes = Uint8Array.from(atob(address.slice(address.indexOf(",") + 1)), (letter) => letter.charCodeAt(0));
  location.hash = `#/review/${(await post("records", new Blob([bytes]))).id}`;
}
