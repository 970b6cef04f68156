// Who the set-up screen can seat, besides the bots.

import { get, server } from "../api.js";

/** @returns {Promise<[string, string][]>} each player as a request names it, and its label */
export async function peopleToSeat() {
  const members = server.member ? await get("me/fellows") : (await get("members")).filter(({ active }) => active);
  /** @type {[string, string][]} */
  const named = members.map(({ id, name }) => [`${server.member ? "player" : "guest"}:${id}`, name]);
  if (server.member) return [["human", "You"], ["open", "Open to any member"], ...named];
  return [["human", "A person here"], ["guest", "A friend, by link"], ...named];
}
