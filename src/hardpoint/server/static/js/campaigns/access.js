// One browser's part in a campaign: the places that it holds, and asking the server for the one in view.

import { Refusal, get, post, send, server } from "../api.js";
import { keepTicket, memberToken, recall, remember, shutOut } from "../memory.js";
import { confirmed } from "../popups.js";

/**
 * `tokens` are those of the people at this browser, `invites` the links that it hands out, and `title` is for a list.
 * @typedef {{tokens: string[], invites?: Record<string, string>, title?: string}} Pass
 */

/** @returns {Record<string, Pass>} */
export const passes = () => recall("campaigns", {});

/**
 * @param {string} id
 * @returns {Pass}
 */
export const passFor = (id) => passes()[id] ?? { tokens: [] };

/**
 * @param {string} id
 * @param {Partial<Pass> | null} change null forgets the campaign
 */
export function keepPass(id, change) {
  const all = passes();
  if (change === null) delete all[id];
  else all[id] = { ...passFor(id), ...change };
  remember("campaigns", all);
}

/**
 * Remember a new campaign's tokens, and go to it.
 * @param {Api.StartedCampaign} started
 * @param {boolean} together true if both people are at this browser
 */
export function enter({ id, tokens }, together) {
  const own = tokens.slice(0, together ? 2 : 1).flatMap((token) => token ?? []);
  keepPass(id, { tokens: own, invites: tokens[1] && !together ? { 1: tokens[1] } : {} });
  location.hash = `#/campaign/${id}`;
}

/**
 * The host of a private campaign takes up every place. In a shared one, only the first, and that shuts out its old link.
 * @param {string} id
 */
async function claim(id) {
  const issue = async (/** @type {number} */ person, own = true) =>
    (await post(`campaigns/${id}/links`, { person, own })).token;
  try {
    const first = await issue(0);
    const { people } = await get(`campaigns/${id}`, first);
    return people.length > 1 ? [first, await issue(1)] : [first];
  } catch (problem) {
    if (!(problem instanceof Refusal && problem.status === 409 && problem.message.includes("one link"))) throw problem;
    const warning = "The first player's place is open on another device, which will be shut out.";
    return (await confirmed("Play it on this device?", warning, "Play here")) ? [await issue(0, false)] : [];
  }
}

export class Visit {
  /**
   * @param {string} id
   * @param {string[]} tokens
   */
  constructor(id, tokens) {
    this.id = id;
    this.tokens = tokens;
    this.token = tokens[Math.min(recall(`turn.${id}`, 0), tokens.length - 1)];
  }

  /**
   * @param {string} id
   * @param {string} [linked] the token of an invite link
   */
  static async open(id, linked) {
    /** @param {string[]} tokens */
    const working = async (tokens) => {
      const tried = tokens.map((token) =>
        get(`campaigns/${id}/pulse`, token).then(
          () => [token],
          (problem) => (problem instanceof Refusal && problem.status === 401 ? [] : Promise.reject(problem)),
        ),
      );
      return (await Promise.all(tried)).flat();
    };
    const kept = await working(passFor(id).tokens);
    const personal = linked || !memberToken() ? [] : await working([memberToken()]);
    if (personal.length) return new Visit(id, [...personal, ...kept]);
    let tokens = linked ? await working([linked]) : kept;
    if (!tokens.length && !linked && server.is_host) tokens = await claim(id);
    if (!tokens.length) throw shutOut("the campaign", Boolean(linked || passFor(id).tokens.length));
    if (!kept.length) keepPass(id, { tokens });
    return new Visit(id, tokens);
  }

  /** At one device, the other person takes over. */
  turnOver() {
    const next = (this.tokens.indexOf(this.token) + 1) % this.tokens.length;
    remember(`turn.${this.id}`, next);
    this.token = this.tokens[next];
  }

  /**
   * The same tokens open the person's seats in each battle.
   * @param {string} battle
   * @param {string} screen
   */
  goTo(battle, screen = "battle") {
    keepTicket(battle, { tokens: this.tokens.filter((token) => token !== memberToken()) });
    location.hash = `#/${screen}/${battle}`;
  }

  file() {
    return send("GET", `campaigns/${this.id}/file`, undefined, this.token).then((reply) => reply.blob());
  }
}
