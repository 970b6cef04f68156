// Before a battle starts: a guest picks a name and a force, and everyone sees who is still to come.

import { get } from "../api.js";
import { termsInWords } from "../club/clock-terms.js";
import { button, field, fill, h } from "../dom.js";
import { forcePicker, supplied } from "../force.js";
import { recall, remember } from "../memory.js";
import { toast, wordsFor } from "../popups.js";

/**
 * @param {Api.TableStatus} status
 * @param {(joining: Api.Joining) => Promise<unknown>} join
 */
export function joinForm(status, join) {
  const seat = status.seats[status.seat ?? 0];
  const name = h("input", {
    required: true,
    pattern: ".*\\S.*",
    title: "A name needs a letter or a digit",
    maxlength: 60,
    value: seat.name || recall("name", ""),
    autocomplete: "nickname",
  });
  const problem = h("p", { class: "problem", role: "alert" }, status.clash);
  const picker = h("div");
  /** @type {Force | null} */
  let force = null;

  const planned = status.own_force;
  if (planned !== null) {
    get(`games/${status.game}`).then((game) => {
      const scenario = game.scenarios.find((each) => each.name === status.scenario);
      const pictured = scenario && supplied(scenario, status.seat ?? 0);
      const secret = h("p", { class: "note" }, "Nobody sees your force until the game's own rules reveal it.");
      fill(
        picker,
        h("span", { class: "caption" }, "Your force"),
        forcePicker(game, planned, seat.team, (picked) => (force = picked), status.limits, { pictured }),
        secret,
      );
    });
  }

  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    remember("name", name.value);
    join({ name: name.value, force, keep: force === null && picker.hasChildNodes() }).catch((error) =>
      fill(problem, wordsFor(error).replace(/^name:/, "Your name")),
    );
  }

  const verb = h("button", { class: "main" }, status.lobby ? "I am ready" : "Save");
  return h("form", { class: "join", onsubmit: submit }, field("Your name", name), picker, problem, verb);
}

/**
 * For a seat that is ready, and for spectators.
 * @param {Api.TableStatus} status
 * @param {() => Promise<unknown>} unready
 */
export function waitingNote({ seat, seats, own_force }, unready) {
  const own = seat !== null && seats[seat].player === "human" && own_force !== null ? seats[seat] : null;
  return h(
    "div",
    { class: "ready" },
    h("p", { class: "lead" }, "The battle starts when everyone is ready. The host sends each friend their link."),
    own?.force && h("p", {}, "You bring ", h("b", {}, own.force), "."),
    own && button("Change my force", () => unready().catch(toast)),
  );
}

/** @param {Api.TableStatus} status */
export const clockNote = ({ clock }) =>
  clock?.terms && h("p", { class: "note" }, `${termsInWords(clock.terms)} The clocks start with the battle.`);
