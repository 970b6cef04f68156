// The missions on offer, and what came of the last battle.

import { get } from "../api.js";
import { button, fill, h } from "../dom.js";
import { toast } from "../popups.js";
import { verdictOf } from "./map.js";

/** @typedef {import("./screen.js").CampaignScreen} CampaignScreen */

/**
 * A campaign is written for its first side.
 * @param {CampaignScreen} screen
 */
const whose = ({ side, page }) => side === 1 && h("i", {}, `Overheard from ${page.view.sides[0].name}: `);

/** @type {(label: string, value: string) => HTMLElement} */
const figure = (label, value) => h("div", {}, h("dt", {}, label), h("dd", {}, value));

/**
 * @param {CampaignScreen} screen
 * @param {Api.MissionView} mission
 */
function missionCard(screen, mission) {
  const { view, words } = screen.page;
  const [side, chosen] = [screen.side, mission.id === view.mission];
  const [fewest, most] = [mission.fewest[side], mission.most[side]];
  const mayChoose = view.chooser === side && screen.unready;
  const objectives = h("ul", { class: "objectives" });
  const briefing = screen.once(`briefing ${mission.id}`, () =>
    get(`campaigns/${screen.id}/missions/${String(mission.id)}`, screen.token),
  );
  briefing.then(({ briefing }) => fill(objectives, ...briefing.map((line) => h("li", {}, line))), toast);
  const choose = () => mayChoose && !chosen && screen.act({ type: "mission", mission: mission.id });
  const name = {
    type: "button",
    "aria-pressed": String(chosen),
    disabled: !mayChoose && !chosen,
    "data-focus": `mission ${mission.id}`,
  };
  const risk = view.chooser === side ? mission.risk : ({ low: "high", high: "low" }[mission.risk] ?? "even");
  return h(
    "li",
    { class: `mission${chosen ? " chosen" : ""}${mayChoose ? " open" : ""}`, onclick: choose },
    h("header", {}, h("button", name, mission.name), h("span", { class: `pill risk-${risk}` }, `${risk} risk`)),
    h(
      "div",
      { class: "pills" },
      mission.rival && h("span", { class: "pill rival" }, `${screen.rival?.name} will be there`),
      mission.stake && h("span", { class: "pill" }, `For ${mission.stake}`),
    ),
    mission.briefing && h("p", {}, whose(screen), mission.briefing),
    h(
      "dl",
      {},
      figure("Pay", `${mission.reward}, or ${mission.consolation}`),
      figure("Limit", `${mission.limit[side]} v ${mission.limit[1 - side]}`),
      figure(`${words.unit}s`, fewest === most ? `${most}` : `${fewest} to ${most}`),
      figure("Meter", `+${mission.swing[side]} or −${mission.swing[1 - side]}`),
    ),
    objectives,
  );
}

/** @param {CampaignScreen} screen */
export function missionCards(screen) {
  const { view } = screen.page;
  const settled = screen.page.stage !== "between";
  const offered = view.offered.filter((id) => !settled || id === view.mission);
  const title = settled
    ? "The mission"
    : view.chooser === screen.side
      ? "Choose a mission"
      : `${view.sides[view.chooser].name} to choose`;
  const stakes = view.stakes.map(({ name, worth, won }) =>
    h(
      "li",
      {},
      h("b", {}, name),
      ` is worth ${worth[screen.side]} to you and ${worth[1 - screen.side]} to them. Won ${won[screen.side]}, lost ${won[1 - screen.side]}.`,
    ),
  );
  return h(
    "section",
    { class: "missions" },
    h("h2", {}, title),
    h("ul", { class: "offered" }, ...offered.map((id) => missionCard(screen, view.missions[id]))),
    stakes.length > 0 && h("ul", { class: "stakes" }, ...stakes),
  );
}

/**
 * The opening words, or the last battle's outcome.
 * @param {CampaignScreen} screen
 */
export function dispatch(screen) {
  const { view, records, words } = screen.page;
  const fought = view.fought.at(-1);
  if (!fought) return view.briefing && h("p", { class: "dispatch" }, whose(screen), view.briefing);
  const verdict = verdictOf(fought, screen.side);
  const headline = fought.withdrew
    ? { won: "The enemy withdrew", lost: "You withdrew", drawn: "" }[verdict]
    : { won: "Victory", lost: "Defeat", drawn: "A draw" }[verdict];
  const earned = screen.own.accounts.filter(
    ({ battle, what }) => battle === view.fought.length && /^(Pay|Salvage) /.test(what),
  );
  const income = earned.map(({ what, amount }) => `${what.split(" ")[0]}: ${amount} ${words.money}.`);
  const [own, theirs] = [fought.news[screen.side], fought.news[1 - screen.side]];
  const record = records.at(-1);
  return h(
    "section",
    { class: `dispatch ${verdict}`, role: "status" },
    h("h2", {}, `${view.missions[fought.mission].name}: ${headline}`),
    h("p", {}, h("b", {}, income.join(" "))),
    h("ul", {}, ...own.map((line) => h("li", {}, line))),
    theirs.length > 0 && h("p", { class: "note" }, `The enemy: ${theirs.join(" ")}`),
    record && button("Debrief", () => screen.visit.goTo(record, "debrief"), { class: "plain" }),
  );
}
