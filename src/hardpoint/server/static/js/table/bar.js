// The bar that says whose turn it is and what is asked, with the seat's tools, and the battle's menu.

import { server } from "../api.js";
import { alertSwitch } from "../club/alerts.js";
import { dicePad } from "../dice-pad.js";
import { button, checkbox, fill, h } from "../dom.js";
import { withTerms } from "../glossary.js";
import { keepTicket, ticketFor } from "../memory.js";
import { downloadRecord, emblem, seatName } from "../parts.js";
import { confirmed, dialog, toast } from "../popups.js";
import { drawEnding } from "./ending.js";
import { forDevice, paceField } from "./help.js";
import { joinForm } from "./lobby.js";
import { doneInName, orderControls } from "./input/orders.js";
import { soundSwitch } from "./sound/speaker.js";

/** @typedef {import("../screens/battle.js").BattleScreen} BattleScreen */

/** @param {Api.TableView} state */
export const isMyTurn = ({ seat, waiting, seats }) =>
  seat !== null && waiting.includes(seat) && seats[seat].player === "human";

/**
 * @param {BattleScreen} screen
 * @param {Api.TableView} state
 * @param {boolean} fresh false if the same thing is still being asked, and may be half typed
 */
export function drawBar(screen, state, fresh) {
  if (state.result) return drawEnding(screen, state, state.result);
  const { stage } = screen;
  const { version, scene, seats, roll } = state;
  const mine = isMyTurn(state);
  const whose = mine && state.seat !== null ? [state.seat] : state.waiting;
  const names = whose.map((seat) => h("b", {}, emblem(seats[seat].team), seatName(seats[seat], seat)));
  fill(stage.prompt, h("span", { class: "whose" }, ...names), h("span", {}, ...withTerms(forDevice(state.prompt))));
  if (roll && fresh) {
    fill(
      stage.choices,
      dicePad(roll, (values) => screen.change("rolls", { version, values })),
    );
    stage.choices.querySelector("input")?.focus({ preventScroll: true });
  }
  const choosing = mine && !roll;
  const suggest = () =>
    screen.session.send("suggestion", {}).then(({ action, label }) => screen.picker.propose(action, label), toast);
  fill(
    stage.tools,
    state.campaign?.enemy_withdrawing && h("span", { class: "pill hurt" }, "The enemy withdraws after this round"),
    state.campaign?.withdrawing &&
      button("Call off the withdrawal", () => screen.change("withdrawal", { withdraws: false }), {
        class: "danger",
        title: "Your side leaves when this round ends. Press this to fight on instead",
      }),
    choosing && scene?.chore && button(scene.chore, () => screen.change("chore", { version }), { class: "chore" }),
    choosing && button("Suggest", suggest, { "data-key": "s", title: "The veteran's choice (S)" }),
    state.seat !== null &&
      button("Undo", () => screen.change("undo", { version }), {
        "data-key": "u",
        title: "U",
        disabled: !state.can_undo,
      }),
    choosing &&
      scene?.lesson &&
      button("?", () => screen.tutor.teach(scene.lesson, true), { "aria-label": "Explain this decision" }),
  );
}

/**
 * What conceding would do. A side's bots give up with its last person.
 * @param {Api.TableView} state
 */
function conceding({ seat, seats }) {
  const rest = seats.filter((other, at) => at !== seat && !other.conceded);
  const willing = rest.filter(({ team, player }) => player === "human" || team !== seats[seat ?? 0].team);
  return new Set(willing.map(({ team }) => team)).size > 1
    ? "You lose, and leave the battle for good. While two sides fight on, your force stays in it and a bot plays it."
    : "You lose, and the battle ends.";
}

/**
 * @param {BattleScreen} screen
 * @param {Api.TableView} state
 */
export function showMenu(screen, state) {
  const { session } = screen;
  const { battle } = session;
  const { campaign } = state;
  const playing = state.seat !== null && !state.result && state.seats[state.seat].player === "human";
  const ticket = ticketFor(battle);

  async function concede() {
    box.close();
    if (await confirmed("Concede?", conceding(state), "Concede")) await screen.change("concede", {});
  }

  async function withdraw() {
    box.close();
    const terms = "When this round ends you lose the battle, and keep all that still stands. Until then, fight on.";
    if (await confirmed("Withdraw?", terms, "Withdraw")) await screen.change("withdrawal", { withdraws: true });
  }

  const rename = (/** @type {Api.Joining} */ joining) => session.send("join", joining).then(() => box.close());
  const box = dialog(
    "This battle",
    ...(playing && state.orders ? orderControls(screen, state, state.orders) : []),
    state.orders && doneInName(state.orders),
    paceField(),
    soundSwitch(),
    playing && state.shared && alertSwitch(),
    playing &&
      checkbox(
        "Guided",
        Boolean(ticket.guided),
        (guided) => keepTicket(battle, { guided }),
        "Explains each kind of decision once.",
      ),
    session.held.length > 1 &&
      checkbox("Hide the table between players", !ticket.noCurtain, (on) => keepTicket(battle, { noCurtain: !on })),
    playing && joinForm(state, rename),
    h(
      "div",
      { class: "buttons" },
      state.record_open &&
        button("Download the record", () =>
          downloadRecord(battle, state.game, server.is_host ? undefined : session.current.token),
        ),
      state.record_open && h("a", { class: "button", href: `#/review/${battle}` }, "Step through"),
      playing && !campaign && button("Concede", concede, { class: "danger" }),
      playing && campaign && h("a", { class: "button", href: `#/campaign/${campaign.id}` }, "The campaign"),
      playing && campaign && !campaign.withdrawing && button("Withdraw", withdraw, { class: "danger" }),
    ),
  );
}
