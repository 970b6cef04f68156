// The club's leagues, as a section of a member's page or of the host's.

import { get, send, server } from "../../api.js";
import { button, h, listed } from "../../dom.js";
import { confirmed, toast } from "../../popups.js";
import { gameName, section } from "../parts.js";

/** @type {Record<string, string | undefined>} */
const ENDINGS = { one: "st", two: "nd", few: "rd" };

/** @param {number} rank */
const ordinal = (rank) => `${rank}${ENDINGS[new Intl.PluralRules("en", { type: "ordinal" }).select(rank)] ?? "th"}`;

/**
 * True if it was deleted.
 * @param {{id: string, title: string}} league
 */
export async function deleteLeague({ id, title }) {
  const text = "Its standings go for good. Its battles stay, but for those in which nobody has moved.";
  if (!(await confirmed(`Delete ${title}?`, text, "Delete"))) return false;
  await send("DELETE", `leagues/${id}`);
  return true;
}

/** A member sees it only if the club has a league. */
export async function leagues() {
  const all = await get("leagues");
  if (!server.is_host && all.length === 0) return null;
  const none = all.length === 0 && h("li", { class: "empty" }, "No league has been founded yet.");
  const add = server.is_host && h("div", {}, h("a", { class: "button", href: "#/new-league" }, "New league"));
  return section("leagues", "Leagues", h("ul", { class: "battles" }, ...all.map(row), none), add);
}

/** @param {Api.ListedLeague} league */
function row(league) {
  if (league.damaged) {
    const item = h("li", {}, h("div", { class: "what damaged" }, league.damaged));
    const remove = async () => (await deleteLeague(league)) && item.remove();
    item.append(button("Delete", () => remove().catch(toast), { class: "danger" }));
    return item;
  }
  const own =
    league.rank !== null && league.decided > 0 && `You ${league.finished ? "came" : "are"} ${ordinal(league.rank)}`;
  const state = league.finished
    ? `Won by ${listed(league.leaders) || "nobody"}`
    : `${league.decided || "No"} result${league.decided === 1 ? "" : "s"} so far`;
  return h(
    "li",
    {},
    h(
      "div",
      { class: "what" },
      h("b", {}, league.title),
      h("p", { class: "note" }, `${gameName(league.game)} · ${league.players} players`),
    ),
    h("div", { class: "status" }, state, own && h("small", {}, own)),
    h(
      "div",
      { class: "buttons" },
      h(
        "a",
        { class: "button", href: `#/league/${league.id}`, "aria-label": `Standings of ${league.title}` },
        "Standings",
      ),
    ),
  );
}
