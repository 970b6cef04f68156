// The host's page for the club. It is a list of sections.

import { server } from "../api.js";
import { leagues } from "../club/leagues/list.js";
import { clubLinks } from "../club/links.js";
import { channelHealth } from "../club/notices.js";
import { roster } from "../club/roster.js";
import { fill, h } from "../dom.js";
import { page } from "../parts.js";
import { toast } from "../popups.js";
import { guestPage } from "./home.js";

/**
 * Its requests carry the host's key. It is drawn anew when any section calls `again`.
 * @typedef {(again: () => Promise<void>) => Drawn | Promise<Drawn>} Section
 * @typedef {import("../dom.js").Child} Drawn
 */

/** @type {Section[]} In the order of the page. */
const SECTIONS = [roster, leagues, channelHealth];

/** @type {import("../main.js").Screen} */
export async function show(root) {
  if (!server.is_host) return fill(root, guestPage());
  const holders = SECTIONS.map(() => h("div"));
  const draw = () => Promise.all(SECTIONS.map(async (section, at) => fill(holders[at], await section(again))));
  /** @returns {Promise<void>} */
  const again = () => draw().then(() => {}, toast);
  const lead = "Members play over days, challenge each other, and keep designs of their own.";
  fill(root, page("club", h("h1", {}, "The club"), h("p", { class: "lead" }, lead), ...holders));
  root.querySelector(".top")?.append(clubLinks("club"));
  await again();
}
