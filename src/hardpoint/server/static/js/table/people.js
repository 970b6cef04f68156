// Who is at the table, and the host's links and powers for each seat.

import { post, server } from "../api.js";
import { button, fill, h, select } from "../dom.js";
import { showLink } from "../invites.js";
import { keepTicket, ticketFor } from "../memory.js";
import { botLabel, botsFor, emblem, seatName } from "../parts.js";
import { confirmed, toast } from "../popups.js";

export class People {
  /** @param {string} battle */
  constructor(battle) {
    this.battle = battle;
    this.shutOut = false; // true once the link of a seat that this page plays has been replaced
    this.element = h("div", { class: "people" });
  }

  /** @param {Api.TableStatus & {present?: number[], spectators?: number}} status */
  show(status) {
    const rows = status.seats.map((seat, number) => {
      const here = status.present?.includes(number);
      const human = seat.player === "human";
      const notes = [
        human ? (here ? "Connected" : seat.joined ? "Away" : "Invited") : botLabel(seat.player),
        status.lobby && human && (seat.joined ? "ready" : "not ready"),
        seat.name && seat.force,
        seat.conceded && "conceded",
        seat.wants_rematch && "wants a rematch",
        status.waiting.includes(number) && "to act",
      ];
      return h(
        "li",
        { class: here || !human ? "here" : "away", "data-seat": number },
        emblem(seat.team),
        h(
          "div",
          {},
          h("b", {}, seatName(seat, number), number === status.seat && " (you)"),
          h("small", {}, notes.filter(Boolean).join(" · ")),
        ),
        server.is_host && !status.result && this.powers(status, number),
      );
    });
    const watching = h("div", {}, h("b", {}, "Spectators"), h("small", {}, `${status.spectators ?? 0} watching`));
    const link = server.is_host && button("Link", () => this.invite(status, null).catch(toast));
    const heldUp = status.lobby && status.seats.every(({ joined }) => joined);
    const why =
      heldUp && h("p", { class: "note" }, "Some forces do not fit together. Their players are choosing again.");
    fill(this.element, h("ul", {}, ...rows, h("li", {}, watching, link)), why);
  }

  /**
   * @param {Api.TableStatus} status
   * @param {number} seat
   */
  powers(status, seat) {
    const { player, conceded } = status.seats[seat];
    /** @type {[string, string][]} */
    const players = [["human", "Person"], ...botsFor(status.game)];
    if (!players.some(([offered]) => offered === player)) players.push([player, `${botLabel(player)} (absent)`]);
    const hand = (/** @type {string} */ to) =>
      post(`battles/${this.battle}/players`, { seat, player: to }).catch(toast);
    return h(
      "div",
      { class: "buttons" },
      !conceded && select(players, player, hand, { "aria-label": `Who plays seat ${seat + 1}` }),
      player === "human" && !status.seats[seat].member && button("Link", () => this.invite(status, seat).catch(toast)),
    );
  }

  /** @param {number | null} seat */
  async issue(seat) {
    const { token } = await post(`battles/${this.battle}/links`, { seat });
    const { invites, tokens } = ticketFor(this.battle);
    const old = invites?.[seat ?? "spectator"];
    this.shutOut ||= old !== undefined && tokens.includes(old);
    keepTicket(this.battle, {
      invites: { ...invites, [seat ?? "spectator"]: token },
      tokens: tokens.map((held) => (held === old ? token : held)),
    });
    return token;
  }

  /**
   * @param {Api.TableStatus} status
   * @param {number | null} seat
   */
  async invite(status, seat) {
    const [title, note] =
      seat === null
        ? ["The spectators' link", "It shows only what every seat can see."]
        : [`The link for ${seatName(status.seats[seat], seat)}`, "Whoever has it plays this seat, on any device."];
    const known = ticketFor(this.battle).invites?.[seat ?? "spectator"];
    await showLink(title, note, `battle/${this.battle}`, known, () => this.replace(seat));
    if (this.shutOut) location.reload();
  }

  /** @param {number | null} seat */
  async replace(seat) {
    const warning = "The old link stops working, and whoever is using it is shut out.";
    return (await confirmed("Issue a new link?", warning, "Issue it")) ? this.issue(seat) : null;
  }
}
