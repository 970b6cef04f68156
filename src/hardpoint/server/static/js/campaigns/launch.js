// The bar at the foot of a campaign: what is asked, the lineup's value, and the way into the battle.

import { button, h, listed } from "../dom.js";
import { dialog } from "../popups.js";
import { counted } from "./roster.js";

/** @typedef {import("./screen.js").CampaignScreen} CampaignScreen */

/** @param {CampaignScreen} screen */
function otherWays(screen) {
  /** @type {(way: "bots" | "miniatures", name: string, about: string) => HTMLElement} */
  const card = (way, name, about) =>
    h(
      "button",
      { type: "button", onclick: () => (box.close(), screen.fight(way)) },
      h("b", {}, name),
      h("small", {}, about),
    );
  const box = dialog(
    "How will you fight it?",
    h(
      "div",
      { class: "scenarios" },
      card("bots", "Hand it to the bot", "The veteran fights for you, and withdraws if all is lost."),
      card("miniatures", "With miniatures", "Play it on a real table, and enter the result. Both forces are shown."),
    ),
  );
}

/**
 * @param {CampaignScreen} screen
 * @param {Api.LineupView} lineup
 */
function gauge({ page, side, own }, { units, value, loans, loan_value: lent }) {
  const { problem } = page;
  const going = units.map((id) => own.units[id]);
  const damaged = going.filter(({ design }) => design.damage.length).length;
  const edges = going.filter(({ pilot }) => pilot !== null && own.pilots[pilot].edges_due.length).length;
  const notes = [
    loans.length && `You are short, and are lent ${listed(loans)}.`,
    damaged && `${damaged} will go damaged.`,
    edges && `${counted(edges, "edge")} to pick.`,
  ];
  const { limit, most } = page.view.missions[page.view.mission ?? 0];
  const number = `${units.length + loans.length} of ${most[side]} ${page.words.unit}${most[side] > 1 ? "s" : ""}`;
  return h(
    "div",
    { class: `lineup${problem ? " over" : ""}`, role: "status" },
    h("span", {}, h("b", {}, `Value ${value + lent} of ${limit[side]}`), ` · ${number}`),
    h("progress", { value: value + lent, max: limit[side], "aria-hidden": "true" }),
    h("small", {}, problem || notes.filter(Boolean).join(" ")),
  );
}

/** @param {CampaignScreen} screen */
function parts(screen) {
  const { page, lineup, visit } = screen;
  const { problem } = page;
  const other = page.view.sides[1 - screen.side].name;
  const say = (/** @type {string} */ words) => h("p", { class: "asked", role: "status" }, words);
  const ways = [
    button("Other ways…", () => otherWays(screen), { disabled: Boolean(problem) }),
    button("Fight", () => screen.fight("table"), { class: "main", disabled: Boolean(problem) }),
  ];
  if (page.stage === "table")
    return [
      say(page.way === "bots" ? "The bot is fighting for you." : "The battle is under way."),
      page.way !== "bots" && button("Hand it to the bot", () => screen.fight("bots")),
      button(page.way === "bots" ? "Watch" : "Go to the table", () => visit.goTo(page.battle), { class: "main" }),
    ];
  if (page.stage === "due" && page.miniatures_asked)
    return [
      say(`${other} would fight this one with miniatures. You must both agree.`),
      screen.passing("plain"),
      button("Agree to miniatures", () => screen.fight("miniatures"), { class: "main" }),
    ];
  if (page.stage === "due" && page.way === "miniatures")
    return [say(`${other} has yet to agree to miniatures.`), screen.passing("plain"), ways[1]];
  if (page.stage === "due" && !page.way) return [say("The forces are chosen."), ...ways];
  if (!screen.unready)
    return [
      say(`Waiting for ${other}.`),
      page.stage === "between" && button("Stand down", () => screen.act({ type: "stand-down" })),
      screen.passing("main"),
    ];
  const upkeep = button("Do it for me", () => screen.doUpkeep(), {
    disabled: !page.has_upkeep,
    title: "Repair, recruit and pick edges as the veteran would",
    "data-focus": "upkeep",
  });
  if (lineup) return [gauge(screen, lineup), upkeep, ...ways];
  return [
    say(page.view.chooser === screen.side ? "Choose a mission." : `Waiting for ${other} to choose a mission.`),
    upkeep,
    page.view.chooser !== screen.side && screen.passing("main"),
  ];
}

/** @param {CampaignScreen} screen */
export const launchBar = (screen) => h("div", { class: "launch" }, screen.purse(), ...parts(screen));
