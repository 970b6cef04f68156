// What can be done with a design, from the library or from the designer.

import { post } from "../api.js";
import { enter } from "../campaigns/access.js";
import { startBattle } from "../parts.js";
import { saveFile } from "../popups.js";

/**
 * Straight into a battle against the veteran, with the stock force nearest in cost.
 * @param {string} game
 * @param {Json} design
 * @param {Json} settings
 */
export async function battleWith(game, design, settings = {}) {
  const match = await post(`games/${game}/workshop/match`, { design, settings });
  const seats = match.forces.map((_, seat) => (seat ? "veteran" : "human"));
  await startBattle({ game, seats, scenario: match.scenario, forces: match.forces, settings: match.settings });
}

/**
 * @param {import("./draft.js").Shelf} shelf
 * @param {{design: Json, text: string, settings: Json}} document
 */
export async function exportDesign({ game, kind }, { design, text, settings }) {
  const file = await post(`games/${game}/workshop/export`, { kind, design, text, settings });
  saveFile(new Blob([file.text], { type: `application/${file.name.split(".").pop()}` }), file.name);
}

/**
 * @param {string} game
 * @param {Json} design
 */
export async function playScenario(game, design) {
  const { scenario, names } = await post(`games/${game}/workshop/stage`, { design });
  await startBattle({ game, scenario, seats: names.map((_, seat) => (seat ? "veteran" : "human")) });
}

/**
 * @param {string} game
 * @param {Json} design
 */
export async function playCampaign(game, design) {
  const playable = await post(`games/${game}/workshop/playable`, { kind: "campaign", design });
  enter(await post("campaigns", { game, campaign: playable.design, level: "normal" }), false);
}

/**
 * A battle takes its cards and parts from the library, so this one is saved first.
 * @param {import("./draft.js").Draft} draft
 */
export async function playEntry(draft) {
  const { game, kind } = draft;
  if (draft.unsaved) await draft.save(false);
  await startBattle({ game, ...(await post(`games/${game}/workshop/try`, { kind, design: draft.kept.design })) });
}
