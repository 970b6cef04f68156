// The bar when the battle is over: who won and how, and what to do next.

import { post, server } from "../api.js";
import { button, fill, h, listed, oneAtATime } from "../dom.js";
import { ticketFor } from "../memory.js";
import { emblem, seatName, startBattle, verdict } from "../parts.js";
import { saveFile, toast } from "../popups.js";

/**
 * How it ended for whoever sits at this browser, so long as they are all on one side.
 * @param {import("./session.js").Held[]} held
 * @param {Api.Result} result
 */
export function fate(held, { winners }) {
  const won = new Set(held.flatMap(({ seat }) => (seat === null ? [] : [winners.includes(seat)])));
  if (won.size !== 1 || !winners.length) return null;
  return won.has(true) ? "won" : "lost";
}

/**
 * @param {import("./session.js").Held[]} held
 * @param {Api.TableView} state
 * @param {Api.Result} result
 */
function headline(held, { seats }, result) {
  const own = fate(held, result);
  return own ? `You ${own}` : verdict(result, seats);
}

/**
 * @param {Api.TableView} state
 * @param {Api.Result} result
 */
function account({ seats, prompt }, result) {
  const names = seats.map(seatName);
  if (["conceded", "on time"].includes(result.reason)) return prompt; // the scores say only who won
  return `${prompt} Scores: ${names.map((name, seat) => `${name} ${result.scores[seat]}`).join(", ")}.`;
}

/**
 * Whom the rematch waits for. The host can give their seats to a bot.
 * @param {import("./session.js").Session} session
 * @param {Api.TableView} state
 */
function awaited({ battle, held }, { seats, rematch_awaits }) {
  if (!rematch_awaits.length) return null;
  const here = (/** @type {number} */ at) => held.some(({ seat }) => seat === at);
  const name = (/** @type {number} */ at) => (here(at) ? "you" : seatName(seats[at], at));
  const replace = (/** @type {number} */ seat) =>
    button(`Seat a bot for ${name(seat)}`, () =>
      post(`battles/${battle}/players`, { seat, player: "veteran" }).catch(toast),
    );
  const powers = server.is_host ? rematch_awaits.filter((at) => !here(at)).map(replace) : [];
  const names = listed([...new Set(rematch_awaits.map(name))]);
  return h("span", { class: "awaited" }, `The rematch waits for ${names}.`, ...powers);
}

/**
 * @param {import("../screens/battle.js").BattleScreen} screen
 * @param {Api.TableView} state
 * @param {Api.Result} result
 */
export function drawEnding(screen, state, result) {
  const { stage, session, guide } = screen;
  const { seats, seat, survivors, campaign } = state;
  const emblems = [...new Set(result.winners.map((winner) => seats[winner].team))].map(emblem);
  fill(
    stage.prompt,
    h("span", { class: "whose verdict" }, h("b", {}, ...emblems, headline(session.held, state, result))),
    h("span", {}, account(state, result)),
    awaited(session, state),
  );
  const next = ticketFor(session.battle).lesson && guide.after_lesson;
  const passed = next && seat !== null && result.winners.includes(seat);
  if (next)
    screen.tutor.pointOnward(
      next[1],
      oneAtATime(() => goOn(guide.id, next[0])),
      Boolean(passed),
    );
  const asked = seat !== null && seats[seat].wants_rematch;
  const wanted = seats.some((other) => other.wants_rematch);
  const label = state.rematch
    ? "Go to the rematch"
    : asked
      ? "Rematch asked for…"
      : wanted
        ? "Accept the rematch"
        : "Rematch";
  fill(
    stage.tools,
    campaign &&
      seat !== null &&
      h("a", { class: "button main", href: `#/campaign/${campaign.id}` }, "On with the campaign"),
    !campaign &&
      (seat !== null || state.rematch) &&
      button(label, () => screen.rematch().catch(toast), {
        class: !passed && "main",
        disabled: asked && !state.rematch,
      }),
    h("a", { class: "button", href: `#/debrief/${session.battle}` }, "Debrief"),
    survivors !== null && button("Save the survivors", () => saveFile(new Blob([survivors]), "survivors.toml")),
    h("a", { class: "button", href: `#/review/${session.battle}` }, "Step through"),
    h("a", { class: "button", href: "#/" }, "Home"),
  );
}

/**
 * @param {string} game
 * @param {string} scenario
 */
const goOn = (game, scenario) => startBattle({ game, scenario, seats: ["human", "veteran"] }, true).catch(toast);
