// One browser's part in a battle: the seats it holds, and fetching and acting for the one in view.

import { Refusal, get, post, send, server } from "../api.js";
import { keepTicket, memberToken, pace, shutOut, ticketFor } from "../memory.js";
import { artHeld, keepArt } from "./art.js";

/** @typedef {{token: string, seat: number | null}} Held */

/**
 * The seats that these tokens still open. A campaign's may open several, each of which is asked for by its number.
 * @param {string} battle
 * @param {string[]} tokens
 * @returns {Promise<Held[]>}
 */
async function check(battle, tokens) {
  const found = await Promise.all(
    tokens.map((token) =>
      get(`battles/${battle}/status`, token).then(
        ({ seat, campaign }) =>
          campaign && campaign.seats.length > 1 && !token.includes("~")
            ? campaign.seats.map((own) => ({ token: `${token}~${own}`, seat: own }))
            : [{ token, seat }],
        (problem) => (problem instanceof Refusal && problem.status === 401 ? [] : Promise.reject(problem)),
      ),
    ),
  );
  return found.flat();
}

/**
 * The host of a private battle takes up every person's seat. In a shared one the host only watches.
 * @param {string} battle
 */
async function claim(battle) {
  const issue = async (/** @type {number | null} */ seat) =>
    (await post(`battles/${battle}/links`, { seat, own: true })).token;
  const spectator = await issue(null);
  const { seats, shared } = await get(`battles/${battle}/status`, spectator);
  const own =
    shared || server.shared
      ? []
      : seats.flatMap(({ player, member }, seat) => (player === "human" && !member ? [seat] : []));
  const tokens = await Promise.all(own.map(issue));
  const invites = Object.fromEntries(own.map((seat, at) => [seat, tokens[at]]));
  keepTicket(battle, { invites: { ...ticketFor(battle).invites, ...invites } });
  return own.length ? tokens : [spectator];
}

/** @param {Api.News | Api.TableView} shown */
export const momentOf = ({ seat, version, cursor }) => `${seat} ${version} ${cursor}`;

export class Session {
  /**
   * @param {string} battle
   * @param {Held[]} held
   */
  constructor(battle, held) {
    this.battle = battle;
    this.held = held;
    this.current = held[0];
    /** @type {string | null} */
    this.cursor = null;
    this.answered = ""; // the moment that the answer to its last action showed
  }

  /**
   * @param {string} battle
   * @param {string} [linked] the token of an invite link
   */
  static async open(battle, linked) {
    const personal = linked || !memberToken() ? [] : await check(battle, [memberToken()]);
    if (personal.length) {
      const others = await check(battle, ticketFor(battle).tokens); // a campaign's rival, at the same device
      return new Session(battle, [...personal, ...others.filter(({ seat }) => seat !== null)]);
    }
    let held = await check(battle, linked ? [linked] : ticketFor(battle).tokens);
    if (!held.length && !linked && server.is_host) held = await check(battle, await claim(battle));
    if (!held.length) throw shutOut("a seat", Boolean(linked || ticketFor(battle).tokens.length));
    const kept = linked ? await check(battle, ticketFor(battle).tokens) : [];
    if (!kept.some(({ seat }) => seat !== null)) keepTicket(battle, { tokens: held.map(({ token }) => token) });
    return new Session(battle, held);
  }

  /** @param {Held} held */
  turnTo(held) {
    this.current = held;
    this.cursor = null;
  }

  /**
   * Another of this browser's seats that must act, if the one in view need not.
   * @param {Api.TableStatus} status
   */
  nextToAct({ waiting, seats, lobby }) {
    const due = (/** @type {Held} */ { seat }) =>
      seat !== null && seats[seat].player === "human" && (lobby ? !seats[seat].joined : waiting.includes(seat));
    return due(this.current) ? undefined : this.held.find(due);
  }

  /**
   * @template {string} Route
   * @param {Route} route
   * @param {AtTable<Route>["body"]} body
   * @returns {Promise<AtTable<Route>["reply"]>}
   */
  send(route, body) {
    return send("POST", `battles/${this.battle}/${route}`, body, this.current.token).then((reply) => reply.json());
  }

  /** @param {{version: number, action: Json}} [move] to be played first, which saves a round trip */
  async fetch(move) {
    const known = { cursor: this.cursor, have: artHeld(), animated: pace() > 0 };
    const state = await (move ? this.send("table/actions", { ...known, ...move }) : this.send("table", known));
    keepArt(state.art);
    this.cursor = state.cursor;
    if (move) this.answered = momentOf(state);
    return state;
  }

  /** @param {Api.News} echo of the seat's action, which may have been made in another page */
  wasAnswered(echo) {
    return momentOf(echo) === this.answered;
  }
}
