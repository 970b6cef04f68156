// Starting a campaign: which one, who plays, and how hard the enemy is.

import { get, post, server } from "../api.js";
import { button, field, fill, h, oneAtATime, select } from "../dom.js";
import { gameHeading, page } from "../parts.js";
import { toast } from "../popups.js";
import { enter } from "./access.js";
import { campaignList, uploadCampaign } from "./list.js";

/** @type {[string, string, string][]} */
const COMPANY = [
  ["alone", "Alone", "You against the bot."],
  ["allies", "With an ally", "Two people share a roster and a purse, against the bot."],
  ["rivals", "Against a friend", "A side each. Whoever lost the last battle chooses the next."],
];

/** @type {[string, string, string][]} */
const LEVELS = [
  ["easy", "Easy", "The enemy fields a fifth less."],
  ["normal", "Normal", "An even war against the veteran."],
  ["hard", "Hard", "The ace commands the enemy."],
];

/**
 * @param {string} title
 * @param {[string, string, string][]} choices
 * @param {string} first
 * @param {(value: string) => unknown} chosen
 */
function cards(title, choices, first, chosen) {
  const all = choices.map(([value, name, about]) => {
    const pick = () => {
      for (const other of all) other.setAttribute("aria-pressed", String(other === card));
      chosen(value);
    };
    const attributes = { type: "button", "aria-pressed": String(value === first), onclick: pick };
    /** @type {HTMLButtonElement} */
    const card = h("button", attributes, h("b", {}, name), h("small", {}, about));
    return card;
  });
  return h("section", {}, h("h2", {}, title), h("div", { class: "scenarios" }, ...all));
}

/** @type {import("../main.js").Screen} */
export async function show(root, _, game) {
  const { campaigns, credit, friends } = await get(`games/${game}/campaigns`);
  const chosen = { campaign: campaigns[0].id, company: "alone", level: "normal", friend: "guest" };

  /** @type {[string, string][]} */
  const places = [
    ["human", "At this device"],
    ["guest", "By link"],
  ];
  for (const { id, name } of friends) places.push([`player:${id}`, name]);
  if (!server.shared) chosen.friend = "human";
  const friend = field(
    "The other player",
    select(places, chosen.friend, (value) => (chosen.friend = value)),
  );
  const seed = h("input", { inputmode: "numeric", placeholder: "By chance", maxlength: 15 });
  const levels = cards("The enemy", LEVELS, chosen.level, (value) => (chosen.level = value));
  const company = cards("Who plays", COMPANY, chosen.company, (value) => {
    chosen.company = value;
    [levels.hidden, friend.hidden] = [value === "rivals", value === "alone"];
  });
  friend.hidden = true;

  async function begin() {
    if (!/^-?\d*$/.test(seed.value.trim())) throw new Error("The seed is a whole number.");
    const started = await post("campaigns", {
      game,
      campaign: chosen.campaign,
      level: chosen.company === "rivals" ? null : /** @type {"easy" | "normal" | "hard"} */ (chosen.level),
      friend: chosen.company === "alone" ? null : chosen.friend,
      seed: seed.value.trim() ? Number(seed.value) : null,
    });
    enter(started, chosen.friend === "human");
  }

  /** @type {[string, string, string][]} */
  const written = campaigns.map(({ id, name, summary }) => [id, name, summary]);
  const about = "Five to eight linked battles, with a roster that keeps its kills and its scars.";
  fill(
    root,
    page(
      "setup",
      gameHeading(game, "campaigns"),
      h("p", { class: "lead" }, `${about} ${credit}`),
      campaignList((campaign) => campaign.game === game && !campaign.winners, "Under way"),
      cards("A new campaign", written, chosen.campaign, (value) => (chosen.campaign = value)),
      company,
      levels,
      h("div", { class: "settings campaign-settings" }, friend, field("Seed", seed)),
      h(
        "div",
        { class: "launch" },
        button("Upload a saved campaign", () => uploadCampaign().catch(toast), { class: "plain" }),
        button(
          "Begin the campaign",
          oneAtATime(() => begin().catch(toast)),
          { class: "main" },
        ),
      ),
    ),
  );
}
