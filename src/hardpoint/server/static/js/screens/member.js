// A member's own page, which their personal link opens. It is a list of sections.

import { Refusal, get, server } from "../api.js";
import { Alerts } from "../club/alerts.js";
import { campaignList } from "../campaigns/list.js";
import { challenges } from "../club/challenges.js";
import { leagues } from "../club/leagues/list.js";
import { clubLinks } from "../club/links.js";
import { notices } from "../club/notices.js";
import { isOwnTurn, record, theirTurn, yourTurn } from "../club/own-battles.js";
import { games } from "../club/own-games.js";
import { gameName } from "../club/parts.js";
import { button, fill, h } from "../dom.js";
import { showLink } from "../invites.js";
import { asMember, memberToken, remember } from "../memory.js";
import { page } from "../parts.js";
import { confirmed, toast } from "../popups.js";

/**
 * Its requests carry the member's token. It is drawn anew when `home` has changed, and when any section calls
 * `again`, which can be told how many finished battles to list.
 * @typedef {(home: Api.MemberHome, again: (finished?: number) => Promise<void>) => Drawn | Promise<Drawn>} Section
 * @typedef {import("../dom.js").Child} Drawn
 */

/** @type {Section[]} In the order of the page. */
const SECTIONS = [yourTurn, () => campaignList(), challenges, theirTurn, leagues, games, notices, record];

const POLL_MILLISECONDS = 10_000;

/** @type {import("../main.js").Screen} */
export async function show(root, left) {
  if (!server.member) return fill(root, shutOut());
  const holders = SECTIONS.map(() => h("div"));
  const alerts = new Alerts(left);
  let finished = 10;
  let shown = "";

  /** @param {boolean} always */
  async function draw(always) {
    const home = await get(`me?finished=${finished}`);
    if (left.aborted || (!always && shown === JSON.stringify(home))) return;
    shown = JSON.stringify(home);
    alerts.show(
      new Map(
        home.unfinished
          .filter(isOwnTurn)
          .map(({ id, game, title, scenario }) => [`#/battle/${id}`, `${gameName(game)}: ${title || scenario}`]),
      ),
    );
    const due =
      home.unfinished.filter(isOwnTurn).length + home.challenges.filter(({ role }) => role === "asked").length;
    document.title = `${due ? `(${due}) ` : ""}${home.name} · Hardpoint`;
    await Promise.all(
      SECTIONS.map(async (section, at) => {
        if (!holders[at].contains(document.activeElement?.closest("input, select, textarea") ?? null) || always)
          fill(holders[at], await section(home, again));
      }),
    );
  }

  /** @param {number} [count] */
  function again(count) {
    finished = count ?? finished;
    return draw(true).catch(toast);
  }

  const poll = () =>
    draw(false).catch((problem) => problem instanceof Refusal && problem.status === 401 && fill(root, shutOut()));
  const timer = setInterval(poll, POLL_MILLISECONDS);
  left.addEventListener("abort", () => clearInterval(timer));
  addEventListener("focus", poll, { signal: left });
  fill(root, page("club", h("div", { class: "heading" }, h("h1", {}, server.member.name), devices()), ...holders));
  root.querySelector(".top")?.append(clubLinks("me"));
  await again();
}

function forget() {
  remember("member", "");
  asMember(false);
  location.hash = "#/";
}

function devices() {
  const note = "Open it on another device to play there too. Whoever has it plays as you, so keep it to yourself.";
  async function signOut() {
    const warning = "This browser forgets your link. Keep a copy, or you will have to ask the host for a new one.";
    if (await confirmed("Sign out?", warning, "Sign out")) forget();
  }
  return h(
    "div",
    { class: "buttons" },
    button("Your link", () => showLink("Your personal link", note, "me", memberToken()).catch(toast)),
    button("Sign out", signOut, { class: "plain" }),
  );
}

function shutOut() {
  const [title, why] = memberToken()
    ? [
        "This link no longer works",
        "The host has replaced or revoked it. Your battles and designs are kept: ask for a new link.",
      ]
    : ["This page needs your personal link", "Open the one that your host sent you."];
  return page("narrow", h("h1", {}, title), h("p", { class: "lead" }, why), button("Go to the home page", forget));
}
