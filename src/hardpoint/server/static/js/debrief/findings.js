// The debrief's sections under the graph.

import { server } from "../api.js";
import { button, h, oneAtATime } from "../dom.js";
import { emblem } from "../parts.js";
import { percent, roundName } from "./graph.js";

const MOST_BARS = 6;
const MOST_DEVIATIONS = 3;

/** @typedef {{name: string, team: number}} Who */

/** @param {string} words */
export const waiting = (words) => h("p", { class: "note working" }, words);

/** @param {Who} who */
const named = ({ name, team }) => h("span", { class: "named" }, emblem(team), name);

/**
 * @param {Api.Findings} findings
 * @param {Who[]} seats
 * @param {(from: number, to: number) => void} watch
 */
export function turningPoints({ turning_points: swings, round_name }, seats, watch) {
  if (!swings.length) return [h("p", { class: "note" }, "None: the chances never moved far at once.")];
  return swings.map((swing, number) =>
    h(
      "article",
      { class: "finding swing" },
      h(
        "header",
        {},
        h("span", { class: "number" }, `${number + 1}`),
        h("b", {}, roundName(round_name, swing.round)),
        named(seats[swing.seat]),
        h("b", { class: "gain" }, `${percent(swing.before)} → ${percent(swing.after)}`),
      ),
      h("ul", {}, ...swing.happened.map((line) => h("li", {}, line))),
      h(
        "div",
        { class: "buttons" },
        button("Watch it", () => watch(swing.from_move, swing.move)),
      ),
    ),
  );
}

/** @param {Api.Advice["better"][number]} choice */
const reminder = ({ played, better }) =>
  `The old one stays as it was. Last time the choice here was “${played}”. The ace prefers “${better}”.`;

/**
 * @param {Api.Advice} advice
 * @param {string} word the game's, for a round
 * @param {(move: number) => void} look
 * @param {((move: number, advice: string) => Promise<unknown>) | null} tryIt null where nobody may play on
 */
export function betterChoices({ better, examined, decisions }, word, look, tryIt) {
  const cards = better.map((choice) =>
    h(
      "article",
      { class: "finding" },
      h("header", {}, h("b", {}, roundName(word, choice.round)), h("b", { class: "gain" }, choice.verdict)),
      h("p", { class: "note" }, choice.asked),
      h(
        "dl",
        {},
        ...[h("dt", {}, "Played"), h("dd", {}, choice.played)],
        ...[h("dt", {}, "The ace"), h("dd", { class: "better" }, choice.better)],
      ),
      h(
        "div",
        { class: "buttons" },
        button("Show me", () => look(choice.move - 1)),
        tryIt &&
          button(
            "Try it from here",
            oneAtATime(() => tryIt(choice.move - 1, reminder(choice))),
            { class: "main" },
          ),
      ),
    ),
  );
  const seen = `looked at ${examined} of ${decisions} decisions, knowing only what this side knew`;
  return [
    ...cards,
    h("p", { class: "note" }, `The ace ${seen}${cards.length ? "" : ", and found nothing clearly better"}.`),
  ];
}

/**
 * @param {Api.SeatLuck} luck
 * @param {Who} who
 */
export function seatLuck({ verdict, deviations, kinds }, who) {
  const reach = 50 * Math.min(1, Math.abs(deviations) / MOST_DEVIATIONS);
  const bar = h("i", { class: deviations < 0 ? "bad" : "good" });
  Object.assign(bar.style, { width: `${reach}%`, left: `${deviations < 0 ? 50 - reach : 50}%` });
  const heads = ["Rolls", "Expected", "Got"].map((words) => h("th", { scope: "col" }, words));
  const rows = kinds.map(({ what, rolls, got, expected }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, what),
      ...[`${rolls}`, expected.toFixed(1), `${got}`].map((number) => h("td", {}, number)),
    ),
  );
  return h(
    "article",
    { class: "finding" },
    h("header", {}, named(who), h("b", { class: "total" }, verdict)),
    rows.length > 0 && h("div", { class: "luck" }, bar),
    rows.length > 0 && h("table", {}, h("tr", {}, h("td"), ...heads), ...rows),
  );
}

/**
 * @param {Api.SeatDamage[]} damage
 * @param {Who[]} seats
 */
export function damageDealt(damage, seats) {
  const most = Math.max(
    1,
    ...damage.flatMap((dealt) => [...dealt.units, ...dealt.weapons].map(({ points }) => points)),
  );
  return damage.map(({ total, units, weapons }, seat) => {
    const { colour } = server.teams[seats[seat].team % server.teams.length];
    const row = (/** @type {Api.Dealt} */ { name, points }) => {
      const bar = h("i");
      Object.assign(bar.style, { width: `${(100 * points) / most}%`, background: colour });
      return h("li", {}, h("span", {}, name), h("span", {}, bar), h("b", {}, `${points}`));
    };
    const list = (/** @type {string} */ title, /** @type {Api.Dealt[]} */ all) => {
      const rest = all.slice(MOST_BARS);
      return [
        h("h3", {}, title),
        h("ul", { class: "dealt" }, ...all.slice(0, MOST_BARS).map(row)),
        rest.length > 0 &&
          h("details", {}, h("summary", {}, `${rest.length} more`), h("ul", { class: "dealt" }, ...rest.map(row))),
      ];
    };
    return h(
      "article",
      { class: "finding" },
      h("header", {}, named(seats[seat]), h("b", { class: "total" }, `${total}`)),
      ...(units.some(({ name }) => name !== seats[seat].name) ? list("By unit", units) : []),
      ...(weapons.length ? list("By weapon", weapons) : []),
    );
  });
}
