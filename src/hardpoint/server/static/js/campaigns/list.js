// The campaigns under way, for the home pages.

import { get, send, server } from "../api.js";
import { button, fill, h } from "../dom.js";
import { emblem, moment } from "../parts.js";
import { chooseFile, confirmed, toast } from "../popups.js";
import { enter, keepPass, passes } from "./access.js";

/** @param {Api.ListedCampaign} campaign */
function progress({ winners, sides, battles, meter, your_turn: yourTurn }) {
  if (winners) return winners.length ? `Victory for ${sides[winners[0]]}` : "A stalemate";
  const lead = meter ? `, ${sides[meter > 0 ? 0 : 1]} ahead by ${Math.abs(meter)}` : "";
  return `${yourTurn ? "Your turn: battle" : "Battle"} ${battles + 1}${lead}`;
}

/** @param {Api.ListedCampaign} campaign */
function campaignRow(campaign) {
  const { id, damaged } = campaign;
  const game = server.games.find((each) => each.id === campaign.game)?.name ?? campaign.game;

  async function remove() {
    if (!(await confirmed("Delete this campaign?", "Its roster cannot be brought back.", "Delete"))) return;
    await send("DELETE", `campaigns/${id}`);
    keepPass(id, null);
    row.remove();
  }

  const sides = campaign.sides.map((name, side) => h("span", {}, emblem(side), name));
  const status = damaged ? h("b", { class: "damaged" }, "Damaged") : h("span", {}, progress(campaign));
  const open = { class: `button${campaign.winners ? "" : " main"}`, href: `#/campaign/${id}` };
  const row = h(
    "li",
    { "data-campaign": id },
    h(
      "div",
      { class: "what" },
      h("b", {}, campaign.name ? `${game}: ${campaign.name}` : game),
      h("div", { class: "who" }, ...sides),
      damaged && h("small", {}, damaged),
    ),
    h("div", { class: "status" }, status, h("small", {}, moment(campaign.changed))),
    h(
      "div",
      { class: "buttons" },
      !damaged && h("a", open, campaign.winners ? "Read the story" : "Go on"),
      button("Delete", () => remove().catch(toast), { class: "plain" }),
    ),
  );
  return row;
}

export async function uploadCampaign() {
  const file = await chooseFile(".json");
  if (file) enter(await (await send("POST", "saved-campaigns", file)).json(), true);
}

/**
 * The host's campaigns, or a member's. It stays empty if there are none.
 * @param {(campaign: Api.ListedCampaign) => boolean} wanted
 */
export function campaignList(wanted = () => true, title = "Your campaigns") {
  const section = h("section", { class: "campaign-list" });
  (server.is_host ? get("campaigns") : get("me/campaigns")).then((all) => {
    const rows = all.filter(wanted).map(campaignRow);
    if (rows.length) fill(section, h("h2", { class: "heading" }, title), h("ul", { class: "battles" }, ...rows));
  }, toast);
  return section;
}

/** Those that a guest's links have opened in this browser. */
export const guestCampaignRows = () =>
  Object.entries(passes()).map(([id, { title }]) =>
    h(
      "li",
      {},
      h("b", { class: "what" }, title ?? "A campaign"),
      h("a", { class: "button main", href: `#/campaign/${id}` }, "Open"),
    ),
  );
