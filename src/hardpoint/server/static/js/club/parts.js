// Small pieces that the club's pages share.

import { server } from "../api.js";
import { h } from "../dom.js";

/**
 * @param {string} name its class
 * @param {string} title
 * @param {import("../dom.js").Child[]} content
 */
export function section(name, title, ...content) {
  return h("section", { class: `club-section ${name}` }, h("h2", {}, title), ...content);
}

/** @param {string} id */
export const gameName = (id) => server.games.find((game) => game.id === id)?.name ?? id;

/** @param {Api.Score} score */
export const scoreWords = ({ won, drawn, lost }) => (won + drawn + lost ? `${won}–${drawn}–${lost}` : "–");

/** @param {Api.Score[]} scores */
export const total = (scores) =>
  scores.reduce(
    (sum, each) => ({ won: sum.won + each.won, drawn: sum.drawn + each.drawn, lost: sum.lost + each.lost }),
    { won: 0, drawn: 0, lost: 0 },
  );
