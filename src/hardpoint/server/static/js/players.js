// Who plays each seat of a battle that goes on from a record.

import { post } from "./api.js";
import { button, field, h, oneAtATime, select } from "./dom.js";
import { botsFor, sitDown } from "./parts.js";
import { chooseFile, dialog, toast } from "./popups.js";

/**
 * @param {string} title
 * @param {string} note
 * @param {{game: string, names: string[], players: string[], fixed?: boolean}} seats if `fixed`, only the bots can be changed
 * @param {Record<string, (players: string[]) => Promise<unknown>>} ways by their buttons, the main one last
 */
export function askPlayers(title, note, { game, names, players, fixed }, ways) {
  /** @type {[string, string][]} */
  const kinds = [["human", "A person here"], ...botsFor(game)];
  const chosen = players.map((player) => (kinds.some(([kind]) => kind === player) ? player : "veteran"));
  const fields = names.map((name, seat) => {
    const offered = kinds.filter(([kind]) => !fixed || (kind === "human") === (players[seat] === "human"));
    return field(
      name,
      select(offered, chosen[seat], (player) => (chosen[seat] = player)),
    );
  });
  const buttons = Object.entries(ways).map(([label, way]) =>
    button(
      label,
      oneAtATime(() => way(chosen).catch(toast)),
    ),
  );
  buttons.at(-1)?.classList.add("main");
  dialog(title, h("p", {}, note), ...fields, h("div", { class: "buttons" }, ...buttons));
}

/** A finished battle opens for stepping through. An unfinished one needs its players. */
export async function uploadRecord() {
  const file = await chooseFile(".json");
  if (file === null) return;
  const name = encodeURIComponent(file.name);
  const send = (/** @type {string[]} */ players) => post(`records?name=${name}&seats=${players.join("&seats=")}`, file);
  const stepThrough = async (/** @type {string[]} */ players) => {
    location.hash = `#/review/${(await send(players)).id}`;
  };
  const seats = await post(`records/players?name=${name}`, file);
  if (seats.over) return stepThrough(seats.players);
  askPlayers("Who plays on?", "This battle is unfinished, and a record does not say who played it.", seats, {
    "Step through": stepThrough,
    "Play on": async (players) => sitDown(await send(players), players),
  });
}
