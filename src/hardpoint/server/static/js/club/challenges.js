// The challenges and open seats that concern a member.

import { post, send } from "../api.js";
import { button, h, listed, oneAtATime } from "../dom.js";
import { botLabel, moment } from "../parts.js";
import { toast } from "../popups.js";
import { span } from "./clock-terms.js";
import { gameName, section } from "./parts.js";

const LEAVING = { challenger: "Withdraw", asked: "Decline", seated: "Give up the seat", free: "" };

/** @type {import("../screens/member.js").Section} */
export function challenges(home, again) {
  const rows = home.challenges.map((challenge) => row(challenge, again));
  return rows.length > 0 && section("challenges", "Challenges and open seats", h("ul", { class: "battles" }, ...rows));
}

/** @param {Api.ListedChallenge} challenge */
function terms({ title, scenario, limits, changes, real_dice, clock }) {
  const spoken = (/** @type {string} */ key) => key.replaceAll("_", " ");
  const shown = Object.entries(limits).filter(([key, value]) => key !== "players" && value !== null);
  return [
    title && scenario,
    ...shown.map(([key, value]) => `${spoken(key)}: ${value === true ? "yes" : value === false ? "no" : value}`),
    changes.length > 0 && `with changes to ${listed(changes.map(spoken))}`,
    real_dice && "real dice",
    clock &&
      `clock: ${span(Number(clock.bank))}${clock.increment ? `, and ${span(Number(clock.increment))} a turn` : ""}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/**
 * @param {Api.ListedChallenge} challenge
 * @param {() => unknown} again
 */
function row(challenge, again) {
  const { id, role, challenger, places } = challenge;
  const seats = places.map(({ bot, name }) => (bot ? botLabel(bot) : name || "an open seat"));
  const awaited = places.flatMap(({ name, asked }) => (asked ? [name] : []));
  const state = {
    asked: h("b", { class: "due" }, `${challenger} challenges you`),
    free: h("span", {}, `${challenger} wants a game`),
  };
  const mayAccept = role === "asked" || role === "free";

  async function accept() {
    const { battle } = await post(`challenges/${id}/accept`, undefined).finally(again);
    if (battle) location.hash = `#/battle/${battle}`;
  }

  return h(
    "li",
    { "data-challenge": id, class: role === "asked" && "due" },
    h(
      "div",
      { class: "what" },
      h("b", {}, `${gameName(challenge.game)}: ${challenge.title || challenge.scenario}`),
      h("div", { class: "who" }, listed(seats)),
      h("small", {}, terms(challenge)),
    ),
    h(
      "div",
      { class: "status" },
      mayAccept ? state[role] : h("span", {}, `Waiting for ${listed(awaited) || "a taker"}`),
      h("small", {}, moment(challenge.made)),
    ),
    h(
      "div",
      { class: "buttons" },
      LEAVING[role] &&
        button(
          LEAVING[role],
          oneAtATime(() =>
            send("DELETE", `challenges/${id}`)
              .catch(toast)
              .then(() => again()),
          ),
          { class: "plain" },
        ),
      mayAccept &&
        button(
          role === "asked" ? "Accept" : "Take the seat",
          oneAtATime(() => accept().catch(toast)),
          { class: "main" },
        ),
    ),
  );
}
