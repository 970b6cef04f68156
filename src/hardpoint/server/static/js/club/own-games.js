// The games, as a member starts a battle in them or designs for them.

import { get, server } from "../api.js";
import { button, h, showDocument } from "../dom.js";
import { gameLinks, quickBattle } from "../parts.js";
import { section } from "./parts.js";

/** @type {Map<string, Promise<{svg: string}>>} The page is drawn again and again. */
const covers = new Map();

/** @type {import("../screens/member.js").Section} */
export function games({ library }) {
  const files = Object.values(library.files).reduce((sum, count) => sum + count, 0);
  const megabytes = (/** @type {number} */ bytes) => (Math.ceil(bytes / 1e4) / 100).toLocaleString("en");
  const use = `${files} of ${library.most_files} files, and ${megabytes(library.bytes)} of ${megabytes(library.most_bytes)} MB`;
  return section(
    "own-games",
    "Start a battle, or design for one",
    h("div", { class: "games" }, ...server.games.map((game) => card(game, library.files[game.id] ?? 0))),
    h("p", { class: "note" }, `Your library holds ${use}. No other member can see it.`),
  );
}

/**
 * @param {Api.GameHeading} game
 * @param {number} files in the member's library
 */
function card(game, files) {
  const cover = h("div", { class: "cover" });
  if (!covers.has(game.id)) covers.set(game.id, get(`games/${game.id}/cover`));
  covers.get(game.id)?.then(
    ({ svg }) => showDocument(cover, svg),
    () => covers.delete(game.id),
  );
  const links = gameLinks(game);
  if (files && game.workshop) links[0].append(` (${files})`);
  return h(
    "article",
    { class: "game", "data-game": game.id },
    cover,
    h("h3", {}, game.name),
    h(
      "div",
      { class: "buttons" },
      h(
        "a",
        { class: "button", href: `#/setup/${game.id}//open`, title: "A member, a bot, or whoever comes" },
        "Challenge",
      ),
      button("Play a bot", quickBattle(game, false)),
      game.campaigns && h("a", { class: "button", href: `#/campaigns/${game.id}` }, "Campaign"),
      button("Learn", quickBattle(game, true), { title: "A guided first battle" }),
    ),
    h("nav", { class: "links" }, ...links),
  );
}
