// Starting a tracker for a real table, and the saved ones.

import { get, post, send, server } from "../api.js";
import { button, fill, h, oneAtATime } from "../dom.js";
import { forcePicker } from "../force.js";
import { control, settingSchemas } from "../forms.js";
import { emblem, gameHeading, moment, page } from "../parts.js";
import { confirmed, toast, wordsFor } from "../popups.js";

/** @type {import("../main.js").Screen} */
export async function show(root, left, gameId) {
  const [game, tracker] = await Promise.all([get(`games/${gameId}`), get(`games/${gameId}/trackers`)]);
  /** @type {Force[]} */
  const forces = tracker.first_forces;
  /** @type {Json} */
  const settings = {};
  const seats = h("div", { class: "seats" });
  const problem = h("p", { class: "problem", role: "alert" });

  /** A design is tracked by itself, not bought up to a budget as it is for a battle. */
  const alone = (/** @type {Api.UnitListing} */ force) => ({
    ...force,
    summary: (game.units.find(({ id }) => id === force.id) ?? force).summary,
  });

  const schemas = settingSchemas(game);

  /** As the tracker will check each force. */
  function terms() {
    /** @type {Json} */
    const shown = "players" in schemas ? { players: Math.max(2, forces.length) } : {};
    for (const key of tracker.settings) shown[key] = settings[key] ?? schemas[key].default;
    return shown;
  }

  function drawForces() {
    const cards = forces.map((force, seat) => {
      const remove = button("×", () => (forces.splice(seat, 1), drawForces()), {
        class: "close",
        "aria-label": "Remove",
      });
      const header = h(
        "header",
        {},
        emblem(seat),
        h("b", {}, `Force ${seat + 1}`),
        forces.length > tracker.fewest && remove,
      );
      return h(
        "section",
        { class: "seat" },
        header,
        forcePicker(
          { ...game, forces: game.forces.map(alone) },
          force,
          seat,
          (picked) => (forces[seat] = picked),
          terms(),
        ),
      );
    });
    const add = button("+ Add a force", () => (forces.push(forces[0]), drawForces()), { class: "add" });
    fill(seats, ...cards, forces.length < tracker.most && add);
  }

  async function start() {
    const { id } = await post(`games/${gameId}/trackers`, { forces, settings });
    location.hash = `#/tracker/${id}`;
  }

  const controls = tracker.settings.map((key) =>
    control(key, schemas[key], schemas[key].default, (value) => ((settings[key] = value), drawForces())),
  );
  const begin = oneAtATime(() => start().catch((error) => fill(problem, wordsFor(error))));
  const launch = button("Start tracking", begin, { class: "main" });
  drawForces();
  fill(
    root,
    page(
      "setup",
      gameHeading(game.id, "track"),
      h("p", { class: "lead" }, tracker.summary),
      h("ul", { class: "battles" }, ...tracker.saved.map(trackerRow)),
      ...[h("h2", {}, "A new game"), seats],
      ...(controls.length ? [h("h2", {}, "Settings"), h("div", { class: "settings" }, ...controls)] : []),
      h("div", { class: "launch" }, problem, launch),
    ),
  );
}

/** @param {Api.ListedTracker} saved */
export function trackerRow({ id, game, title, changed, damaged }) {
  async function remove() {
    if (!(await confirmed("Delete this tracker?", "It cannot be brought back.", "Delete"))) return;
    await send("DELETE", `trackers/${id}`);
    row.remove();
  }

  const row = h(
    "li",
    {},
    h(
      "div",
      { class: "what" },
      h("b", {}, title),
      " ",
      h("small", {}, `${server.games.find((each) => each.id === game)?.name ?? game} · ${moment(changed)}`),
      damaged && h("div", {}, h("small", {}, damaged)),
    ),
    damaged
      ? h("b", { class: "damaged" }, "Damaged")
      : h("a", { class: "button main", href: `#/tracker/${id}` }, "Resume"),
    button("Delete", () => remove().catch(toast), { class: "plain" }),
  );
  return row;
}
