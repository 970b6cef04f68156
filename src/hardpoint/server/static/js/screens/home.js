// The home page: the games, and the battles to resume.

import { get, send, server } from "../api.js";
import { campaignList, guestCampaignRows } from "../campaigns/list.js";
import { clubLinks } from "../club/links.js";
import { button, field, fill, h, showDocument } from "../dom.js";
import { asMember, keepTicket, recall, remember, tickets } from "../memory.js";
import {
  LEVELS,
  botLabel,
  downloadRecord,
  emblem,
  gameLinks,
  leftOut,
  moment,
  nameField,
  page,
  seatName,
  quickBattle,
  usualBot,
  verdict,
} from "../parts.js";
import { uploadRecord } from "../players.js";
import { confirmed, toast } from "../popups.js";
import { trackerRow } from "./trackers.js";

const PAGE_SIZE = 20;

/** @type {import("../main.js").Screen} */
export async function show(root) {
  if (asMember()) return location.replace("#/me");
  if (!server.is_host) return fill(root, guestPage());
  const list = h("ul", { class: "battles" });
  const latest = h("ul", { class: "latest battles" });
  const intro = h("p", { class: "lead" }, "Tabletop combat with the book-keeping done. Play a bot or a friend.");
  const title = h("div", {}, h("h1", {}, "Pick a fight"), intro);
  const heading = h(
    "div",
    { class: "heading" },
    h("h2", {}, "Your battles"),
    button("Upload a record", () => uploadRecord().catch(toast)),
  );
  const games = h(
    "div",
    { class: "games" },
    ...server.games.map(gameCard),
    ...Object.entries(server.broken).map(brokenCard),
  );
  const name = nameField("Your name", recall("name", ""), (typed) => remember("name", typed));
  const trackers = h("section", { class: "trackers" });
  const underWay = campaignList(({ winners }) => !winners);
  const finished = campaignList(({ winners }) => Boolean(winners), "Finished campaigns");
  const welcome = h("div", { class: "welcome" }, title, h("div", { class: "you" }, name, opponents()));
  fill(root, page("home", welcome, latest, underWay, games, heading, list, finished, trackers));
  root.querySelector(".top")?.append(clubLinks(""));
  const [[newest], saved] = await Promise.all([listBattles(list, 0), get("trackers")]);
  if (saved.length)
    fill(
      trackers,
      h("h2", { class: "heading" }, "Your trackers"),
      h("ul", { class: "battles" }, ...saved.map(trackerRow)),
    );
  if (!newest || newest.result || newest.damaged) return;
  const row = battleRow(newest);
  row.querySelectorAll(".buttons > :not(.main)").forEach((other) => other.remove());
  latest.append(row);
}

/** The bot that a Quick battle is against. */
function opponents() {
  const buttons = [...LEVELS].map(([bot, level], picked) => {
    const pick = () => {
      remember("bot", bot);
      buttons.forEach((each, at) => each.setAttribute("aria-pressed", String(at === picked)));
    };
    return button(level, pick, { "aria-pressed": String(bot === usualBot()), title: botLabel(bot) });
  });
  const caption = h("span", { class: "caption" }, "Opponent");
  return h("div", { class: "buttons opponents", role: "group", "aria-label": "Opponent" }, caption, ...buttons);
}

/** @param {Api.GameHeading} game */
function gameCard(game) {
  const cover = h("div", { class: "cover" });
  get(`games/${game.id}/cover`).then(({ svg }) => showDocument(cover, svg), toast);
  return h(
    "article",
    { class: "game", "data-game": game.id },
    cover,
    h("h2", {}, game.name),
    h("p", {}, game.summary),
    h("small", {}, game.designers),
    leftOut(game.id),
    h(
      "div",
      { class: "buttons" },
      button("Quick battle", quickBattle(game, false), { class: "main" }),
      button("Learn", quickBattle(game, true), { title: "A guided first battle" }),
      game.campaigns && h("a", { class: "button", href: `#/campaigns/${game.id}` }, "Campaign"),
      h("a", { class: "button", href: `#/setup/${game.id}` }, "Set up"),
    ),
    h("nav", { class: "links" }, ...gameLinks(game)),
  );
}

/** @param {[string, string]} fault a game's id, and why it cannot be loaded */
function brokenCard([id, cause]) {
  const parts = [h("div", { class: "cover" }), h("h2", {}, id), h("p", {}, cause)];
  return h("article", { class: "game", "data-game": id }, ...parts);
}

/**
 * @param {HTMLElement} list
 * @param {number} offset
 */
async function listBattles(list, offset) {
  const battles = await get(`battles?limit=${PAGE_SIZE}&offset=${offset}`);
  list.append(...battles.map(battleRow));
  if (!list.children.length) list.append(h("li", { class: "empty" }, "None yet. Every battle is saved as you play."));
  if (battles.length === PAGE_SIZE) {
    const older = () => {
      list.lastElementChild?.remove();
      listBattles(list, list.children.length).catch(toast);
    };
    list.append(h("li", { class: "empty" }, button("Show older battles", older)));
  }
  return battles;
}

/** @param {Api.ListedBattle} battle */
function battleRow(battle) {
  const game = server.games.find(({ id }) => id === battle.game)?.name ?? battle.game;
  const seats = battle.seats.map((seat, number) =>
    h(
      "span",
      {},
      emblem(seat.team),
      seatName(seat, number),
      seat.player !== "human" && h("small", {}, botLabel(seat.player)),
    ),
  );
  const progress = battle.result ? verdict(battle.result, battle.seats) : battle.started ? "Under way" : "Not started";
  const trouble = Object.hasOwn(server.broken, battle.game) ? "Unavailable" : "Damaged";
  const status = battle.damaged ? h("b", { class: "damaged" }, trouble) : h("span", {}, progress);
  const when = moment(battle.changed);
  const open = !battle.damaged && (battle.result || (battle.started && !battle.shared && !server.shared));
  const resumes = battle.damaged ? battle.opens : !battle.result;

  async function remove() {
    if (!(await confirmed("Delete this battle?", "Its record cannot be brought back.", "Delete"))) return;
    await send("DELETE", `battles/${battle.id}`);
    keepTicket(battle.id, null);
    document.querySelectorAll(`[data-battle="${CSS.escape(battle.id)}"]`).forEach((row) => row.remove());
  }

  return h(
    "li",
    { "data-battle": battle.id },
    h(
      "div",
      { class: "what" },
      h("b", {}, battle.scenario ? `${game}: ${battle.title || battle.scenario}` : game),
      h("div", { class: "who" }, ...seats),
      battle.damaged && h("small", {}, battle.damaged),
    ),
    h("div", { class: "status" }, status, h("small", {}, when)),
    h(
      "div",
      { class: "buttons" },
      resumes && h("a", { class: "button main", href: `#/battle/${battle.id}` }, "Resume"),
      open && battle.result && h("a", { class: "button", href: `#/debrief/${battle.id}` }, "Debrief"),
      open && h("a", { class: "button", href: `#/review/${battle.id}` }, "Step through"),
      open && button("Download", () => downloadRecord(battle.id, battle.game)),
      button("Delete", () => remove().catch(toast), { class: "plain" }),
    ),
  );
}

export function guestPage() {
  const key = h("input", { type: "password", required: true, autocomplete: "off" });

  /** @param {SubmitEvent} event */
  async function enter(event) {
    event.preventDefault();
    if (!(await get("server", key.value.trim())).is_host) return toast("That is not the host's key.");
    location.hash = `#/host/${key.value.trim()}`;
  }

  const own = Object.entries(tickets()).map(([id, ticket]) =>
    h(
      "li",
      {},
      h("b", { class: "what" }, ticket.title ?? "A battle"),
      h("a", { class: "button main", href: `#/battle/${id}` }, "Open"),
    ),
  );
  own.push(...guestCampaignRows());
  return page(
    "narrow",
    h("h1", {}, "Welcome"),
    h("p", { class: "lead" }, "To play, open the invite link that your host sent you."),
    own.length > 0 && h("ul", { class: "battles" }, ...own),
    h("h2", {}, "Are you the host?"),
    h(
      "form",
      { class: "inline", onsubmit: (/** @type {SubmitEvent} */ event) => enter(event).catch(toast) },
      field("The host's key", key),
      h("button", {}, "Enter"),
    ),
  );
}
