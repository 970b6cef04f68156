// The odds page. The game offers the pickers, and answers as `hardpoint odds` does.

import { post } from "../api.js";
import { button, fill, h } from "../dom.js";
import { fetchGuide } from "../glossary.js";
import { recall, remember } from "../memory.js";
import { gameHeading, page } from "../parts.js";
import { toast } from "../popups.js";
import { chart, percent } from "../table/tip.js";
import { draw, listen, picture } from "../widgets/parts.js";
import { patch } from "../widgets/patch.js";

const MOST_LISTED = 16;

/** @type {import("../main.js").Screen} */
export async function show(root, left, id) {
  const game = await fetchGuide(id);
  const pickers = h("div", { class: "pickers" });
  const result = h("section", { class: "result", "aria-live": "polite" }, h("p", { class: "note" }, "Counting…"));
  /** @type {Json} */
  const answers = recall(`odds.${id}`, {});
  const [stage, bar] = [h("span", {}), h("progress", { "aria-label": "Progress of the odds" })];
  const cancel = button("Cancel", () => (cancelled = true));
  const waiting = h("div", { class: "counting" }, stage, bar, cancel);
  let [asking, stale, cancelled] = [false, false, false];

  /** One question at a time: whatever is changed meanwhile goes in the next. */
  async function ask() {
    stale = true;
    if (asking) return;
    result.ariaBusy = `${(asking = true)}`;
    try {
      let reply;
      while (stale && !left.aborted) {
        stale = cancelled = false;
        reply = await follow({ answers: { ...answers } });
      }
      if (!reply) return;
      patch(pickers, ...reply.parts.map(draw));
      if (reply.progress) return unfinished("Cancelled.");
      const figures = reply.odds ? outcome(reply.odds) : [h("p", { class: "problem" }, reply.refusal)];
      fill(result, ...figures, reply.command && h("code", {}, reply.command));
    } catch (problem) {
      unfinished("These odds were not worked out.");
      throw problem;
    } finally {
      result.ariaBusy = `${(asking = false)}`;
    }
  }

  /**
   * Long odds are asked for until they are ready, or are no longer wanted.
   * @param {{answers: Json}} question
   */
  async function follow(question) {
    let reply = await post(`games/${id}/odds`, question);
    if (reply.progress && !stale) patch(pickers, ...reply.parts.map(draw));
    while (reply.progress && !stale && !cancelled && !left.aborted) {
      if (stage.textContent !== reply.progress.stage) fill(stage, reply.progress.stage); // or it is read out again
      bar.setAttribute("value", `${reply.progress.share}`);
      if (!waiting.isConnected) fill(result, waiting);
      result.ariaBusy = "false";
      reply = await post(`games/${id}/odds`, question);
    }
    if (reply.progress) await post(`games/${id}/odds/cancel`, question);
    return reply;
  }

  /** @param {string} why */
  function unfinished(why) {
    const again = button("Try again", () => ask().catch(toast));
    const focused = document.activeElement === cancel;
    fill(result, h("div", { class: "counting" }, h("span", {}, why), again));
    if (focused) again.focus();
  }

  /** @type {(edit: Api.Edit) => unknown} */
  const answer = (edit) => {
    answers[edit.path[0]] = edit.value;
    remember(`odds.${id}`, answers);
    ask().catch(toast);
  };
  listen(pickers, answer, answer);
  fill(root, page("odds", gameHeading(game.id, "odds"), h("div", { class: "sides" }, pickers, result)));
  await ask();
}

/** @param {Api.Figures} odds */
function outcome(odds) {
  const chances = Object.entries(odds.chances).map(([name, chance]) =>
    h("li", {}, h("span", {}, name), h("progress", { value: chance }), h("b", {}, percent(chance))),
  );
  const mostBars = innerWidth > 700 ? 24 : 12;
  return [
    h("h2", {}, odds.title),
    h("p", { class: "note" }, odds.exact ? "Exact odds." : "Sampled, not exact."),
    ...Object.entries(odds.charts).flatMap(([name, bars]) => [chart(bars, name, mostBars), atLeast(name, bars)]),
    h("ul", { class: "chances" }, ...chances.splice(0, odds.picture ? 1 : MOST_LISTED)),
    odds.picture && picture("figure", odds.picture),
    chances.length > 0 &&
      h("details", {}, h("summary", {}, `${chances.length} more chances`), h("ul", { class: "chances" }, ...chances)),
    h("ul", { class: "working" }, ...odds.working.map((line) => h("li", {}, line))),
  ];
}

/**
 * @param {string} name
 * @param {Record<string, number>} chances
 */
function atLeast(name, chances) {
  const values = Object.keys(chances).map(Number);
  const rows = values.map((value) => {
    const share = values.reduce((sum, other) => sum + (other >= value ? chances[other] : 0), 0);
    const cells = [value, ...[chances[value], share].map((chance) => `${(100 * chance).toFixed(2)}%`)];
    return h("tr", {}, ...cells.map((cell) => h("td", {}, `${cell}`)));
  });
  const headings = h("tr", {}, ...[name, "Chance", "At least"].map((words) => h("th", { scope: "col" }, words)));
  return h("details", {}, h("summary", {}, "As a table"), h("table", {}, headings, ...rows));
}
