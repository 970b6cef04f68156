// What this browser remembers: the host's key, a member's link, its seats in each battle, and its preferences.

/**
 * `tokens` are the seats that this browser plays, and `invites` the links that its host hands out.
 * @typedef {{tokens: string[], invites?: Record<string, string>, guided?: boolean, lesson?: boolean, briefed?: boolean, briefedSeats?: number[], noCurtain?: boolean, title?: string, advice?: Advice}} Ticket
 * @typedef {{seat: number, text: string}} Advice for the first decision of a battle that is played on from a debrief
 */

/** @type {Map<string, string>} Stands in where the browser refuses storage. */
const fallback = new Map();

/**
 * @template T
 * @param {string} key
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(key, otherwise) {
  try {
    return JSON.parse(fallback.get(key) ?? localStorage.getItem(`hardpoint.${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`hardpoint.${key}`, JSON.stringify(value));
  } catch {
    fallback.set(key, JSON.stringify(value));
  }
}

export const hostKey = () => recall("key", "");

export const memberToken = () => recall("member", "");

/** @type {boolean | undefined} */
let member;

/**
 * The host may be a member too. Each tab is one or the other, so that none saves to the wrong library.
 * @param {boolean} [is] leave it out to ask
 */
export function asMember(is) {
  try {
    member = is ?? member ?? sessionStorage.getItem("hardpoint.member") === "true";
    sessionStorage.setItem("hardpoint.member", `${member}`);
  } catch {
    member = is ?? member;
  }
  return Boolean(member && memberToken());
}

/** What a request carries, unless it is for one seat. */
export const ownToken = () => (asMember() ? memberToken() : hostKey());

/** @returns {Record<string, Ticket>} */
export const tickets = () => recall("tickets", {});

/**
 * @param {string} battle
 * @returns {Ticket}
 */
export const ticketFor = (battle) => tickets()[battle] ?? { tokens: [] };

/**
 * @param {string} battle
 * @param {Partial<Ticket> | null} change null forgets the battle
 */
export function keepTicket(battle, change) {
  const all = tickets();
  if (change === null) delete all[battle];
  else all[battle] = { ...ticketFor(battle), ...change };
  remember("tickets", all);
}

const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

/** How long animations take, as a multiple of their usual time. 0 turns them off. */
export function pace() {
  return recall("pace", REDUCED_MOTION.matches ? 0 : 1);
}

/** The pace of what moves the whole view. One who asks for less motion is spared it, even with animation on. */
export const sway = () => (REDUCED_MOTION.matches ? 0 : pace());

/**
 * Why this browser was not let in. A notice's link holds no token, and needs the member's own.
 * @param {string} what
 * @param {boolean} hadToken true if the link held one, or the browser had kept one
 */
export function shutOut(what, hadToken) {
  const advice = hadToken
    ? "If it did before, the host has replaced it: ask for the new one."
    : memberToken()
      ? "The personal link that this browser remembers is another member's, or has been replaced. Open your own first."
      : "Open your personal link in this browser first, and then this one again. A guest needs their whole invite link.";
  return new Error(`This link ${hadToken ? "" : "alone "}does not open ${what}. ${advice}`);
}
