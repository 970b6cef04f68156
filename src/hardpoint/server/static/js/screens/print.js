// Choosing forces, decks, blanks and maps to print.

import { get } from "../api.js";
import { button, fill, h } from "../dom.js";
import { forcePicker } from "../force.js";
import { control, settingSchemas } from "../forms.js";
import { gameHeading, page } from "../parts.js";
import { printForm } from "../printing.js";

/** @type {import("../main.js").Screen} */
export async function show(root, left, gameId) {
  const [game, offer] = await Promise.all([get(`games/${gameId}`), get(`games/${gameId}/sheets`)]);
  const first = game.units[0].id;
  /** @type {Force[]} */
  const forces = [first];
  /** @type {Json} */
  const settings = {};
  const seats = h("div", { class: "seats" });

  function drawForces() {
    const cards = forces.map((force, index) => {
      const remove = button("×", () => (forces.splice(index, 1), drawForces()), {
        class: "close",
        "aria-label": "Remove",
      });
      return h(
        "section",
        { class: "seat" },
        h("header", {}, h("b", {}, `Force ${index + 1}`), remove),
        forcePicker({ ...game, forces: game.units }, force, 0, (picked) => (forces[index] = picked), settings, {
          ownLimits: true,
        }),
      );
    });
    const add = button("+ Add a force", () => (forces.push(first), drawForces()), { class: "add" });
    fill(seats, ...cards, forces.length < offer.most_units && add);
  }

  const controls = offer.settings.map((key) => {
    const schema = settingSchemas(game)[key];
    return control(key, schema, schema.default, (value) => ((settings[key] = value), drawForces()));
  });
  drawForces();
  fill(
    root,
    page(
      "setup",
      gameHeading(game.id, "print"),
      h("p", { class: "lead" }, offer.unit_sheets),
      seats,
      ...(controls.length ? [h("h2", {}, "Settings"), h("div", { class: "settings" }, ...controls)] : []),
      h("h2", {}, "Also print"),
      ...printForm(gameId, offer, forces, settings),
    ),
  );
}
