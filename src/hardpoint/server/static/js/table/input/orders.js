// The seat's standing order: its controls in the menu, and what the veteran has done in the seat's name.

import { checkbox, field, fill, h, select } from "../../dom.js";

const MOST_TOLD = 6;

/**
 * @param {import("../../screens/battle.js").BattleScreen} screen
 * @param {Api.TableView} state
 * @param {Api.Orders} orders
 */
export function orderControls(screen, state, orders) {
  const { guide } = screen;
  const watched = state.seats.filter(({ player, conceded }) => player === "human" || conceded).length > 1;
  /** @type {[string, string][]} */
  const known = guide.orders.map(({ id, label, gives_away }) => [
    id,
    watched && gives_away ? `${label} (others can tell)` : label,
  ]);
  const risk = h("small", { role: "status" });
  const kept = new Set(orders.keep);

  /** Each waits for the one before, so that none is dropped while the battle plays back. */
  const send = (/** @type {Api.Ordered} */ body) =>
    screen.enqueue(() => screen.session.send("order", body).then(() => screen.refresh()));

  const keep = (/** @type {string} */ name) =>
    checkbox(name, kept.has(name), (on) => (on ? kept.add(name) : kept.delete(name), send({ keep: [...kept] })));

  const fences = h(
    "div",
    { class: "fences" },
    h("p", {}, `The veteran ${guide.veterans_duties}`),
    guide.foresees_losses &&
      checkbox("Ask me if a unit is or could be lost", orders.ask_if_lost, (ask_if_lost) => send({ ask_if_lost })),
    checkbox("Ask me while nobody else has moved since I did", orders.ask_while_here, (ask_while_here) =>
      send({ ask_while_here }),
    ),
    orders.keepable.length > 0 &&
      h("fieldset", {}, h("legend", {}, "Keep, unless there is no other choice"), ...orders.keepable.map(keep)),
  );

  /** @param {string} chosen */
  function explain(chosen) {
    const told = guide.orders.find(({ id }) => id === chosen)?.gives_away;
    fill(risk, watched && (told || "This gives nothing away."));
    fences.hidden = chosen !== "veteran";
  }
  explain(orders.order);

  return [
    field(
      "When I could react",
      select(known, orders.order, (order) => (explain(order), send({ order }))),
      risk,
    ),
    fences,
    checkbox(
      "Make small choices for me",
      orders.usual,
      (usual) => send({ usual }),
      "Where the rules offer a detail with a usual answer, it is played without asking you.",
    ),
  ];
}

/** @param {Api.Orders} orders */
function passes({ passed }) {
  return passed ? [`Passed ${passed === 1 ? "once" : `${passed} times`}`] : [];
}

/**
 * The whole of what the veteran has done since the seat's last move.
 * @param {Api.Orders} orders
 */
export function doneInName(orders) {
  const done = [...orders.answered, ...passes(orders)];
  return (
    done.length > 0 &&
    h(
      "details",
      { class: "in-name" },
      h("summary", {}, "In your name, since your last move"),
      h("ul", {}, ...done.map((label) => h("li", {}, label))),
    )
  );
}

/**
 * A note for the seat's next decision, unless the veteran has only passed.
 * @param {Api.Orders | null} orders
 * @returns {Api.Lesson | null}
 */
export function veteransNote(orders) {
  if (!orders || (!orders.stopped && !orders.answered.length)) return null;
  const { answered, stopped } = orders;
  const earlier = answered.length > MOST_TOLD ? [`${answered.length - MOST_TOLD} earlier, listed in the Menu`] : [];
  const done = answered.length ? `${[...earlier, ...answered.slice(-MOST_TOLD), ...passes(orders)].join(" · ")}.` : "";
  if (!stopped) return { title: "In your name", text: done };
  return { title: "The veteran has stopped", text: `${stopped}${done && ` In your name: ${done}`}` };
}
