// "Test against…": a quick simulation of the design, without leaving the designer.

import { get, post, send } from "../api.js";
import { button, field, fill, h, select } from "../dom.js";
import { priced, withCost } from "../force.js";
import { followJob, isOver, progressWords } from "../lab/jobs.js";
import { dialog, wordsFor } from "../popups.js";
import { percent } from "../table/tip.js";

const BATTLES = 200;
const CLOSE_ENOUGH = 0.07;

/**
 * @param {string} game
 * @param {Json} design
 * @param {Json} settings
 */
export async function testAgainst(game, design, settings) {
  const [units, match] = await Promise.all([
    get(`games/${game}`).then((described) => priced(game, described.units, settings)),
    post(`games/${game}/workshop/match`, { design, settings }),
  ]);
  const figures = h("div", { class: "trial", "aria-live": "polite" });
  let following = new AbortController();

  /** @param {string} rival */
  async function run(rival) {
    following.abort();
    const { signal } = (following = new AbortController());
    fill(figures, h("p", { class: "note" }, "Starting…"));
    try {
      const {
        scenario,
        forces,
        settings: rules,
      } = await post(`games/${game}/workshop/match`, { design, settings, rival });
      const job = await post("lab/sim", {
        game,
        scenario,
        forces,
        settings: rules,
        battles: BATTLES,
        until: CLOSE_ENOUGH,
        report: false,
        keep: false,
      });
      await followJob(job, signal, (seen) => fill(figures, ...outcome(seen)));
      await send("DELETE", `lab/jobs/${job.id}`);
    } catch (problem) {
      if (!signal.aborted) fill(figures, h("p", { class: "problem" }, wordsFor(problem)));
    }
  }

  /** @type {[string, string][]} */
  const rivals = units.map((unit) => [unit.id, withCost(unit)]);
  if (!rivals.some(([id]) => id === match.rival)) rivals.unshift([match.rival, "An even force"]);
  const box = dialog(
    `Test ${design.name}`,
    field("Against", select(rivals, match.rival, run, { name: "rival" })),
    figures,
    h("p", { class: "note" }, "The veteran bot plays both sides, and they swap seats. The lab runs longer tests."),
    h(
      "div",
      { class: "buttons" },
      button("Close", () => box.close()),
    ),
  );
  box.addEventListener("close", () => following.abort());
  run(match.rival);
}

/** @param {Api.JobStatus} job */
function outcome(job) {
  if (job.error) return [h("p", { class: "problem" }, job.error)];
  const progress = h("p", { class: "note", "data-over": isOver(job) }, progressWords(job));
  if (!job.result?.battles) return [progress];
  const { battles, wins, intervals, draws } = job.result;
  /** @type {(name: string, share: number) => HTMLElement} */
  const row = (name, share) =>
    h("li", {}, h("span", {}, name), h("progress", { value: share }), h("b", {}, percent(share)));
  const rows = job.entrants.map((name, entrant) => row(name, wins[entrant] / battles));
  const [low, high] = intervals[0].map(percent);
  return [
    h("h4", {}, `It wins ${percent(wins[0] / battles)} of its battles`),
    h("p", { class: "note" }, `Between ${low} and ${high}, with 95% confidence.`),
    h("ul", { class: "chances" }, ...rows, row("Draws", draws / battles)),
    progress,
  ];
}
