// "Is it fair?": veterans play every side of a scenario, without leaving its editor.

import { post, send } from "../api.js";
import { button, fill, h, listed } from "../dom.js";
import { followJob, isOver, progressWords } from "../lab/jobs.js";
import { dialog, wordsFor } from "../popups.js";
import { percent } from "../table/tip.js";

const BATTLES = 200;
const CLOSE_ENOUGH = 0.07;
const TOO_FEW = 10;
const FAIR = 1.3; // times an equal share of the battles: 65%, of two sides

/** @typedef {{name: string, share: number, low: number, high: number}} Side */

/**
 * @param {string} game
 * @param {Json} design
 */
export async function isItFair(game, design) {
  const staged = await post(`games/${game}/workshop/stage`, { design });
  const figures = h("div", { class: "trial fairness", "aria-live": "polite" }, h("p", { class: "note" }, "Starting…"));
  const following = new AbortController();
  const box = dialog(
    `Is ${design.name} fair?`,
    figures,
    h("p", { class: "note" }, "The veteran bot plays every side. Each range is a 95% interval."),
    h(
      "div",
      { class: "buttons" },
      button("Close", () => box.close()),
    ),
  );
  box.addEventListener("close", () => following.abort());
  post("lab/sim", { game, scenario: staged.scenario, battles: BATTLES, until: CLOSE_ENOUGH, keep: false })
    .then((job) => followJob(job, following.signal, (seen) => fill(figures, ...outcome(seen, staged))))
    .then((job) => send("DELETE", `lab/jobs/${job.id}`))
    .catch((problem) => fill(figures, h("p", { class: "problem" }, wordsFor(problem))));
}

/**
 * @param {Api.JobStatus} job
 * @param {Api.Staged} staged
 */
function outcome(job, { names, teams, round_word }) {
  if (job.error) return [h("p", { class: "problem" }, job.error)];
  const progress = h("p", { class: "note", "data-over": isOver(job) }, progressWords(job));
  if (!job.result?.battles) return [progress];
  const { battles, side_wins, side_intervals, draws, lengths, length_unit, endings } = job.result;
  const sides = [...new Set(teams)].map((team) => {
    const seat = teams.indexOf(team); // allies win together
    const [low, high] = side_intervals[seat];
    return { name: listed(names.filter((_, at) => teams[at] === team)), share: side_wins[seat] / battles, low, high };
  });
  /** @type {(name: string, share: number, range?: string) => HTMLElement} */
  const row = (name, share, range = "") =>
    h(
      "li",
      {},
      h("span", {}, name),
      h("progress", { value: share }),
      h("b", {}, percent(share)),
      h("small", {}, range),
    );
  const rows = sides.map(({ name, share, low, high }) => row(name, share, `${percent(low)}–${percent(high)}`));
  const [short, usual, long] = lengths;
  const unit = length_unit === "round" ? round_word : length_unit;
  const spread = short < long ? `, and four in five last from ${short} to ${long}` : "";
  const ends = endings.map(([reason, count]) => `${reason} (${percent(count / battles)})`);
  return [
    h("h4", {}, battles < TOO_FEW ? "Too early to say" : judgement(sides, draws / battles)),
    h("ul", { class: "chances" }, ...rows, row("Draws", draws / battles)),
    h("p", {}, `A typical battle lasts ${usual} ${unit}${usual === 1 ? "" : "s"}${spread}.`),
    h("p", {}, `How it ends: ${listed(ends)}.`),
    progress,
  ];
}

/**
 * @param {Side[]} sides
 * @param {number} draws a share of the battles
 */
function judgement(sides, draws) {
  const most = (FAIR / sides.length) * (1 - draws);
  const best = sides.reduce((one, other) => (other.share > one.share ? other : one));
  if (draws > 0.5) return "Most battles are drawn";
  if (best.low > most) return `No: it favours ${best.name}`;
  if (best.share > most) return `Probably not: it leans to ${best.name}`;
  return best.high > most ? "Probably: no side is far ahead" : "Yes: no side is far ahead";
}
