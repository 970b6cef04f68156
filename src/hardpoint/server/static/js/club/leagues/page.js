// One league: its standings, its rounds or its bracket, and the host's powers over it.

import { get, post, send, server } from "../../api.js";
import { button, capitalised, fill, h, listed } from "../../dom.js";
import { emblem, moment, page } from "../../parts.js";
import { confirmed, toast } from "../../popups.js";
import { termsInWords } from "../clock-terms.js";
import { clubLinks } from "../links.js";
import { gameName } from "../parts.js";
import { deleteLeague } from "./list.js";
import { askResult } from "./ruling.js";

const REFRESH_MS = 10_000;

/** @type {[keyof Api.LeaguePlace, string, string][]} the key, its heading, and what that stands for */
const RESULTS = [
  ["wins", "W", "Wins"],
  ["draws", "D", "Draws"],
  ["losses", "L", "Losses"],
];
/** @type {typeof RESULTS} */
const TIE_BREAKS = [
  ["head_to_head", "H2H", "Points taken from those with as many"],
  ["sonneborn_berger", "SB", "Sonneborn-Berger: the points of the opponents beaten, and half of those drawn"],
  ["forfeits", "F", "Forfeits"],
  ["margin", "+/−", "Scores for, less scores against"],
];

/** @type {import("../../main.js").Screen} */
export async function show(root, left, id) {
  let shown = "";

  async function refresh() {
    const league = await get(`leagues/${id}`);
    if (left.aborted || shown === (shown = JSON.stringify(league))) return;
    document.title = `${league.title} · Hardpoint`;
    fill(root, new LeaguePage(league, () => refresh().catch(toast)).draw());
    root.querySelector(".top")?.append(clubLinks("league"));
  }

  await refresh();
  if (left.aborted) return;
  const timer = setInterval(() => document.hidden || refresh().catch(() => {}), REFRESH_MS);
  left.addEventListener("abort", () => clearInterval(timer));
}

class LeaguePage {
  /**
   * @param {Api.LeagueReport} league
   * @param {() => unknown} changed
   */
  constructor(league, changed) {
    this.league = league;
    this.me = server.member?.id ?? "";
    this.changed = changed;
    this.knockOut = league.format === "knock-out";
  }

  name = (/** @type {string} */ player) => this.league.standings.find((row) => row.player === player)?.name ?? "";

  draw() {
    const { league } = this;
    const facts = [
      `${gameName(league.game)}: ${league.scenario}`,
      `${this.knockOut ? "Knock-out" : "Round robin"}${league.legs > 1 ? ", over two legs" : ""}`,
      league.free_forces ? "Free forces" : "Fixed forces",
    ];
    const pace =
      league.at_once === 0
        ? "It is played at a real table, and the host enters the results."
        : league.clock && `${termsInWords(league.clock)} Whoever runs out forfeits.`;
    const winners = league.winners.map(this.name);
    const verdict = !winners.length
      ? "There is no champion: the last players forfeited"
      : `${listed(winners)} ${winners.length > 1 ? "share the title" : "is the champion"}`;
    const remove = async () => (await deleteLeague(league)) && (location.hash = "#/club");
    const rounds = h(
      "div",
      { class: this.knockOut ? "rounds bracket" : "rounds" },
      ...league.rounds.map(({ name, ties }) =>
        h("section", {}, h("h3", {}, name), h("ul", {}, ...ties.map((tie) => this.tie(tie)))),
      ),
    );
    const parts = [
      [h("h2", {}, "Standings"), this.standings()],
      [h("h2", {}, this.knockOut ? "The draw" : "Rounds"), rounds],
    ];
    return page(
      "league",
      h("h1", {}, league.title),
      h("p", { class: "lead" }, facts.join(" · ")),
      pace && h("p", { class: "note" }, pace),
      league.finished && h("p", { class: "champion" }, verdict),
      ...(this.knockOut ? parts.toReversed() : parts).flat(),
      server.is_host && button("Delete this league", () => remove().catch(toast), { class: "danger" }),
    );
  }

  standings() {
    const columns = this.knockOut ? RESULTS : [...RESULTS, ...TIE_BREAKS];
    const minor = (/** @type {number} */ at) => at >= RESULTS.length && "minor";
    const manages = server.is_host && !this.league.finished;
    const head = h(
      "tr",
      {},
      h("th", {}, h("abbr", { title: "Rank" }, "#")),
      h("th", { class: "name" }, "Player"),
      h("th", {}, "Points"),
      ...columns.map(([, short, title], at) => h("th", { class: minor(at) }, h("abbr", { title }, short))),
    );
    const rows = this.league.standings.map((row) =>
      h(
        "tr",
        { class: row.player === this.me && "own" },
        h("td", {}, `${row.rank}`),
        h(
          "th",
          { scope: "row", class: "name" },
          h("div", {}, row.name, row.withdrawn && h("small", {}, "Withdrawn"), manages && this.withdrawal(row)),
        ),
        h("td", { class: "points" }, `${row.points}`),
        ...columns.map(([key], at) => h("td", { class: minor(at) }, `${row[key]}`)),
      ),
    );
    const rule = this.knockOut
      ? "Each round got through is worth 2 points."
      : "A win is worth 2 points, and a draw 1. Ties are broken by points from one another (H2H), the strength of those beaten (SB), wins, fewer forfeits (F), and then the scores.";
    const table = h("table", {}, h("thead", {}, head), h("tbody", {}, ...rows));
    return h("div", { class: "standings" }, table, h("p", { class: "note" }, rule));
  }

  /** @param {Api.LeaguePlace} row */
  withdrawal({ player, name, withdrawn }) {
    const verb = withdrawn ? "Reinstate" : "Withdraw";
    const text = withdrawn
      ? "The forfeits so far stand until you take each one back."
      : "They forfeit every fixture that is undecided. Their earlier results stand.";
    const act = async () => {
      if (!(await confirmed(`${verb} ${name}?`, text, verb))) return;
      await post(`leagues/${this.league.id}/withdrawals`, { player, withdrawn: !withdrawn });
      this.changed();
    };
    return button(verb, () => act().catch(toast), { class: "plain", "aria-label": `${verb} ${name}` });
  }

  /** @param {Api.TieReport} tie */
  tie({ players, fixtures, through, level, nobody }) {
    const [only] = players;
    if (only && players.length === 1) return h("li", { class: "bye" }, `${this.name(only)} has a bye`);
    if (!players.length) return h("li", { class: "bye" }, "Nobody is left to play");
    const toCome = players.map((player) =>
      h("p", { class: !player && "unknown" }, player ? this.name(player) : "To be decided"),
    );
    return h(
      "li",
      { class: players.includes(this.me) && "own" },
      ...(fixtures.length
        ? fixtures.map((fixture) => this.fixture(fixture))
        : [h("div", { class: "fixture" }, ...toCome)]),
      nobody && h("p", { class: "through" }, "Both are out, and nobody goes through"),
      through &&
        fixtures.length > 1 &&
        h("p", { class: "through" }, `${this.name(through)} goes through${level && ` on ${level}`}`),
    );
  }

  /** @param {Api.FixtureReport} fixture */
  fixture(fixture) {
    const { seats, result, battle, paused_until } = fixture;
    const pair = seats.map(this.name).join(" against ");
    const line = (/** @type {string} */ player, /** @type {number} */ seat) =>
      h(
        "p",
        { class: result && result.winner === player && "won" },
        emblem(seat),
        h("span", {}, this.name(player)),
        result?.winner === player && h("small", {}, "wins"),
        h("b", {}, `${result?.scores[player] ?? ""}`),
      );
    const link = (/** @type {string} */ words, /** @type {string} */ screen) =>
      h("a", { href: `#/${screen}/${battle}`, "aria-label": `${words}: ${pair}` }, words);
    const verb = result ? "Correct" : "Enter a result";
    const progress = paused_until ? `Paused until ${moment(paused_until)}` : battle ? "Under way" : "Not started";
    const endPause = () => send("DELETE", `battles/${battle}/pause`).then(this.changed).catch(toast);
    return h(
      "div",
      { class: "fixture" },
      ...seats.map(line),
      h(
        "footer",
        {},
        h("small", {}, result ? howItEnded(result) : progress),
        fixture.replay ? link("Replay", "review") : battle && seats.includes(this.me) && link("Play", "battle"),
        server.is_host &&
          paused_until !== null &&
          button("End the pause", endPause, { class: "plain", "aria-label": `End the pause: ${pair}` }),
        server.is_host &&
          button(verb, () => askResult(this.league, fixture, this.name, this.changed), {
            class: "plain",
            "aria-label": `${verb}: ${pair}`,
          }),
      ),
      fixture.problem && h("small", { class: "problem" }, fixture.problem),
    );
  }
}

/** @param {Api.FixtureResult} result */
function howItEnded({ winner, forfeit, note, by }) {
  const kind = forfeit ? (winner ? "forfeit" : "both forfeit") : !winner && "a draw";
  return [kind, note, by === "host" && "entered by the host"]
    .flatMap((part) => (part ? [capitalised(part)] : []))
    .join(" · ");
}
