// Small pieces that several screens share.

import { get, post, send, server } from "./api.js";
import { capitalised, field, h, listed, oneAtATime, s } from "./dom.js";
import { keepTicket, recall } from "./memory.js";
import { saveFile, toast } from "./popups.js";

/** @param {number} team */
export function emblem(team) {
  const { colour, shape } = server.teams[team % server.teams.length];
  const path = s("path", { d: shape, fill: colour });
  return s("svg", { viewBox: "-11 -11 22 22", class: "emblem", role: "img", "aria-label": `Side ${team + 1}` }, path);
}

export function brand() {
  const logo = h("img", { src: "static/logo.svg", alt: "" });
  return h("a", { class: "brand", href: "#/", "aria-label": "Hardpoint: home" }, logo, h("span", {}, "Hardpoint"));
}

/**
 * The frame of every screen but the table.
 * @param {string} name the page's class
 * @param {import("./dom.js").Child[]} content
 */
export function page(name, ...content) {
  return h("div", { class: "page" }, h("header", { class: "top" }, brand()), h("main", { class: name }, ...content));
}

/**
 * Links to a game's screens, other than its set-up.
 * @param {Api.GameHeading} game
 */
export function gameLinks(game) {
  /** @type {[boolean | undefined, string, string, string][]} */
  const screens = [
    [game.workshop, "workshop", "Workshop", "Design forces of your own"],
    [game.workshop, "odds", "Odds", "The chances of an attack"],
    [server.is_host, "lab", "Lab", "Simulate battles, and rank forces"],
    [game.sheets, "print", "Print", "Sheets for a real table"],
    [game.tracker && server.is_host, "track", "Tracker", "Keep the books for a game with miniatures"],
  ];
  return screens.flatMap(([has, screen, words, title]) =>
    has ? [h("a", { href: `#/${screen}/${game.id}`, title }, words)] : [],
  );
}

/**
 * The title of one of a game's screens, with the way to the others.
 * @param {string} id
 * @param {string} here the screen's part of the address
 */
export function gameHeading(id, here) {
  const game = server.games.find((each) => each.id === id);
  if (!game) return null;
  const campaign = game.campaigns ? [h("a", { href: `#/campaigns/${id}` }, "Campaign")] : [];
  const links = [h("a", { href: `#/setup/${id}` }, "Set up"), ...campaign, ...gameLinks(game)];
  links.find((link) => link.getAttribute("href") === `#/${here}/${id}`)?.setAttribute("aria-current", "page");
  return h("div", { class: "game-heading" }, h("h1", {}, game.name), h("nav", {}, ...links), leftOut(id));
}

/**
 * Tells the user which of their files a game cannot use. It stays hidden if there are none.
 * @param {string} game
 */
export function leftOut(game) {
  const notice = h("div", { class: "left-out", role: "status", hidden: true });
  if (!server.is_host && !server.member) return notice;
  get(`games/${game}/left-out`).then(({ causes }) => {
    const list = h("ul", {}, ...causes.map((cause) => h("li", {}, cause)));
    notice.append(h("b", {}, "Left out of your library"), list);
    notice.hidden = causes.length === 0;
  }, toast);
  return notice;
}

/** @param {number} seconds since 1970 */
export const moment = (seconds) =>
  new Date(seconds * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

export const LEVELS = new Map([
  ["novice", "Easy"],
  ["veteran", "Normal"],
  ["expert", "Tough"],
  ["ace", "Hard"],
]);

/** @param {string} bot */
export const botLabel = (bot) => (LEVELS.has(bot) ? `${LEVELS.get(bot)} bot (${bot})` : `${capitalised(bot)} bot`);

/**
 * The bots that can take a seat in this game, with their labels: ours, and then the host's own.
 * @param {string} game
 * @returns {[string, string][]}
 */
export function botsFor(game) {
  const own = Object.keys(server.own_bots).filter((bot) => server.own_bots[bot].includes(game));
  return [...server.bots, ...own].map((bot) => [bot, botLabel(bot)]);
}

/** The opponent that was last picked on the home page, where Easy may have been stored as "random". */
export function usualBot() {
  const bot = recall("bot", "veteran");
  return LEVELS.has(bot) ? bot : "novice";
}

/**
 * @param {Pick<Api.Seat, "name" | "force">} seat
 * @param {number} number
 */
export function seatName(seat, number) {
  return seat.name || seat.force || `Seat ${number + 1}`;
}

/** @type {Record<string, string>} by their reasons, the endings with no winner that are not draws */
export const UNDECIDED = {
  void: "No longer counts",
  "called off": "Called off",
  "on time": "Both forfeit",
  "ruled a forfeit": "Both forfeit",
};

/**
 * @param {Api.Result} result
 * @param {Pick<Api.Seat, "name" | "force">[]} seats
 */
export function verdict(result, seats) {
  const names = result.winners.map((seat) => seatName(seats[seat], seat));
  return names.length
    ? `${listed(names)} ${names.length > 1 ? "win" : "wins"}`
    : (UNDECIDED[result.reason] ?? "A draw");
}

/**
 * Remember a new battle's tokens, and go to its table.
 * @param {Api.StartedBattle} battle
 * @param {string[]} players
 * @param {boolean} guided
 */
export function sitDown(battle, players, guided = false) {
  /** @type {Record<string, string>} */
  const invites = { spectator: battle.spectator };
  battle.tokens.forEach((token, seat) => token && (invites[seat] = token));
  const own = battle.tokens.flatMap((token, seat) => (token && players[seat] !== "guest" ? [token] : []));
  keepTicket(battle.id, { tokens: own, invites, guided });
  location.hash = `#/battle/${battle.id}`;
}

/**
 * The first person at this browser goes by the name that it remembers, unless the request gives `names`.
 * A member's battle with other people waits on their page until those accept.
 * @param {Api.NewBattle & {seats: string[]}} request
 * @param {boolean} guided
 */
export async function startBattle(request, guided = false) {
  const { game, scenario, seats } = request;
  const names = seats.map((_, seat) => (seat === seats.indexOf("human") && recall("name", "").trim()) || null);
  const lesson = Boolean(scenario) && scenario === server.games.find(({ id }) => id === game)?.learning_scenario;
  if (server.member) {
    const { battle } = await post("challenges", request);
    if (battle) keepTicket(battle, { lesson, guided: guided || lesson });
    location.hash = battle ? `#/battle/${battle}` : "#/me";
    return;
  }
  const battle = await post("battles", { names, ...request });
  keepTicket(battle.id, { lesson });
  sitDown(battle, seats, guided || lesson);
}

/**
 * What a button does to start a battle against a bot, or a game's lesson.
 * @param {Api.GameHeading} game
 * @param {boolean} guided
 */
export function quickBattle(game, guided) {
  return oneAtATime(() => {
    const scenario = guided ? game.learning_scenario : null;
    const seats = ["human", guided ? "veteran" : usualBot()];
    return startBattle({ game: game.id, scenario, seats }, guided).catch(toast);
  });
}

/**
 * @param {string} label
 * @param {string} name
 * @param {(name: string) => unknown} changed
 */
export function nameField(label, name, changed) {
  const input = h("input", {
    name: "nickname",
    maxlength: 60,
    value: name,
    placeholder: "Optional",
    autocomplete: "nickname",
  });
  input.addEventListener("input", () => changed(input.value.trim()));
  return field(label, input);
}

/**
 * @param {string} battle
 * @param {string} game
 * @param {string} [token]
 */
export function downloadRecord(battle, game, token) {
  return send("GET", `battles/${battle}/record`, undefined, token)
    .then(async (response) => saveFile(await response.blob(), `${game}-${battle}.json`))
    .catch(toast);
}
