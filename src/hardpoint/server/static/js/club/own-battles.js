// A member's battles: those that wait for them, those that wait for others, and those that are over.

import { post } from "../api.js";
import { button, h, listed } from "../dom.js";
import { UNDECIDED, botLabel, emblem, moment, seatName } from "../parts.js";
import { confirmed, toast } from "../popups.js";
import { gameName, scoreWords, section } from "./parts.js";

/** @typedef {import("../screens/member.js").Section} Section */

/** @param {Api.SeatedBattle} battle */
export const isOwnTurn = ({ seat, wanted }) => wanted.includes(seat);

/** @type {Section} */
export function yourTurn({ unfinished }, again) {
  const rows = unfinished.filter(isOwnTurn).toReversed();
  const none = unfinished.length ? "Nothing is waiting for you." : "You have no battles under way. Start one below.";
  const list = rows.length ? rows.map((battle) => row(battle, again)) : [h("li", { class: "empty" }, none)];
  return section("your-turn", "Your turn", h("ul", { class: "battles" }, ...list));
}

/** @type {Section} */
export function theirTurn({ unfinished }, again) {
  const rows = unfinished.filter((battle) => !isOwnTurn(battle)).map((battle) => row(battle, again));
  return rows.length > 0 && section("their-turn", "Waiting for others", h("ul", { class: "battles" }, ...rows));
}

/** @type {Section} */
export function record({ record, finished, more }, again) {
  if (!finished.length && !record.length) return null;
  const head = ["Won–drawn–lost", "Against people", "Against bots"].map((words) => h("th", { scope: "col" }, words));
  const games = record.map(({ game, people, bots }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, gameName(game)),
      h("td", {}, scoreWords(people)),
      h("td", {}, scoreWords(bots)),
    ),
  );
  const older =
    more &&
    h(
      "li",
      { class: "empty" },
      button("Show older battles", () => again(finished.length + 20)),
    );
  return section(
    "record",
    "Your record",
    h("table", { class: "scores" }, h("thead", {}, h("tr", {}, ...head)), h("tbody", {}, ...games)),
    h("ul", { class: "battles" }, ...finished.map((battle) => row(battle, again)), older),
  );
}

/** @param {Api.SeatedBattle} battle */
function state(battle) {
  const { damaged, result, seat, seats, started, wanted } = battle;
  if (damaged) return h("b", { class: "damaged" }, "Damaged");
  if (result?.winners.includes(seat)) return h("b", { class: "won" }, "You won");
  if (result) return h("span", {}, result.winners.length ? "You lost" : (UNDECIDED[result.reason] ?? "A draw"));
  if (isOwnTurn(battle)) return h("b", { class: "due" }, started ? "Your turn" : "Choose your force");
  const names = wanted.map((other) => seatName(seats[other], other));
  return h("span", {}, names.length ? `Waiting for ${listed(names)}` : "Under way");
}

/**
 * @param {Api.SeatedBattle} battle
 * @param {() => unknown} again
 */
function row(battle, again) {
  const { id, result } = battle;
  const seats = battle.seats.map((seat, number) =>
    h(
      "span",
      {},
      emblem(seat.team),
      seatName(seat, number),
      seat.player !== "human" && h("small", {}, botLabel(seat.player)),
    ),
  );
  const due = isOwnTurn(battle);

  async function callOff() {
    if (
      !(await confirmed("Call this battle off?", "It is deleted for everyone, and counts for nobody.", "Call it off"))
    )
      return;
    await post(`battles/${id}/call-off`, undefined).finally(again);
  }

  return h(
    "li",
    { "data-battle": id, class: due && "due" },
    h(
      "div",
      { class: "what" },
      h("b", {}, `${gameName(battle.game)}: ${battle.title || battle.scenario}`),
      h("div", { class: "who" }, ...seats),
    ),
    h(
      "div",
      { class: "status" },
      state(battle),
      result?.reason.startsWith("ruled") && h("small", {}, "By the host's ruling"),
      h("small", {}, moment(battle.changed)),
    ),
    h(
      "div",
      { class: "buttons" },
      battle.challenge && button("Call off", () => callOff().catch(toast), { class: "plain" }),
      result && h("a", { class: "button", href: `#/debrief/${id}` }, "Debrief"),
      h("a", { class: due ? "button main" : "button", href: `#/battle/${id}` }, due ? "Play" : "Open"),
    ),
  );
}
