// One job: its progress while it runs, and then its report.

import { Refusal, get, post, send } from "../api.js";
import { button, fill, h, oneAtATime, showDocument } from "../dom.js";
import { page } from "../parts.js";
import { saveFile, toast } from "../popups.js";
import { UNIT, address } from "../workshop/draft.js";
import { exportDesign } from "../workshop/uses.js";
import { fairWords, followJob, progressWords, rangeWords, resumeButton } from "./jobs.js";

/** @type {import("../main.js").Screen} */
export async function showJob(root, left, gameId, jobId) {
  const back = h("a", { class: "button", href: `#/lab/${gameId}` }, "‹ The lab");
  let job = await showProgress(root, left, await get(`lab/jobs/${jobId}`), back);
  if (left.aborted) return;
  const kept = job.has_report ? await get(`lab/jobs/${job.id}/report`).catch(() => null) : null;
  if (job.has_report && !kept) job = await get(`lab/jobs/${job.id}`); // which now says what is wrong
  const showAgain = () => showJob(root, left, gameId, jobId).catch(toast);
  const resume = job.can_resume && resumeButton(job, showAgain);
  if (resume) resume.classList.add("main");
  const notice = job.notice && h("p", { class: "lab-notice" }, job.notice);
  if (!kept) {
    const crashes = job.crashes.map(({ seed, fault }) => `A battle crashed, with the seed ${seed}: ${fault}`);
    const fault = job.error || crashes.join("\n");
    const why = fault ? h("p", { class: "problem" }, fault) : notice || h("p", {}, "There is no report of this job.");
    const words = h("p", { class: "lead" }, progressWords(job));
    const buttons = h("div", { class: "buttons" }, back, resume);
    return fill(root, page("narrow lab", h("h1", {}, job.title), words, why, buttons));
  }
  const report = showDocument(h("div"), kept.html);
  for (const link of report.querySelectorAll("a.record")) {
    link.before(button("Step through at the table", () => openRecord(`${link.getAttribute("href")}`).catch(toast)));
  }
  /** @type {(label: string, route: string, suffix: string) => HTMLElement} */
  const download = (label, route, suffix) =>
    button(label, () =>
      send("GET", `lab/jobs/${job.id}/${route}`)
        .then(async (response) => saveFile(await response.blob(), `${job.game}-${job.kind}-${job.id}.${suffix}`))
        // A conflict is a damaged file: the job now says so, and can be resumed.
        .catch((problem) => (problem instanceof Refusal && problem.status === 409 ? showAgain() : toast(problem))),
    );
  const tools = h(
    "div",
    { class: "buttons lab-tools" },
    back,
    resume,
    ...(job.design ? designButtons(job.game, job.design) : []),
    download("Save the page", "page", "html"),
    job.has_rows && download("Save as CSV", "csv", "csv"),
  );
  fill(root, page("lab", tools, h("p", { class: "problem" }, job.error), notice, setApart(report)));
}

/**
 * @param {string} game
 * @param {Json} design
 */
function designButtons(game, design) {
  const shelf = { game, kind: UNIT };
  async function save() {
    const { id } = await post(`games/${game}/library/save`, { design });
    const open = h("a", { class: "button", href: address(shelf, id) }, "Open it in the designer");
    keep.replaceWith(open);
    open.focus();
    toast(`Saved in your library as ${id}`, "good");
  }
  /** @type {HTMLElement} */
  const keep = button(
    "Save to the library",
    oneAtATime(() => save().catch(toast)),
  );
  return [
    keep,
    button("Download the design", () => exportDesign(shelf, { design, text: "", settings: {} }).catch(toast)),
  ];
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
  const title = h("h1");
  fill(root, page("narrow lab", title, words, bar, rates, buttons));
  return followJob(first, left, (job) => {
    Object.assign(bar, { max: job.total || 1, value: job.done });
    fill(title, job.title);
    if (job.prices.length) fill(rates, ...job.prices.map(priceSoFar));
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

/** @param {Api.FairPrice} found */
const priceSoFar = (found) =>
  h(
    "li",
    {},
    h("span", {}, found.name, h("small", {}, ` costs ${found.cost}`)),
    h("span", {}, h("small", {}, `${rangeWords(found)} `), h("b", {}, fairWords(found))),
  );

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
