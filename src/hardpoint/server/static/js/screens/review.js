// Stepping through a record, through the eyes that are open, and playing on from any point.

import { get, post, server } from "../api.js";
import { button, fill, h, select } from "../dom.js";
import { hostKey, keepTicket, memberToken, ticketFor } from "../memory.js";
import { downloadRecord, seatName, sitDown } from "../parts.js";
import { askPlayers } from "../players.js";
import { toast } from "../popups.js";
import { artHeld, keepArt } from "../table/art.js";
import { Projector } from "../table/effects.js";
import { Gestures } from "../table/input/gestures.js";
import { Inspector } from "../table/input/inspector.js";
import { listenToKeys } from "../table/input/keyboard.js";
import { Picker } from "../table/input/picker.js";
import { Stage } from "../table/stage.js";

/** @type {import("../main.js").Screen} */
export async function show(root, left, battle) {
  const review = new Review(battle, left);
  const first = await review.fetch(0, true);
  const guide = await get(`games/${first.game}/guide`);
  fill(root, review.stage.element);
  review.begin(first, guide.name, first.result !== null);
}

export const canBranch = () => server.is_host && !server.shared;

export class Review {
  /**
   * @param {string} battle
   * @param {AbortSignal} left
   */
  constructor(battle, left) {
    this.battle = battle;
    this.token = server.is_host ? hostKey() : (ticketFor(battle).tokens[0] ?? memberToken());
    this.stage = new Stage();
    this.projector = new Projector(this.stage);
    const picker = new Picker(this.stage, new Inspector(this.stage, null), () => {});
    this.gestures = new Gestures(picker);
    listenToKeys(picker, left);
    left.addEventListener("abort", () => this.stop());
    /** @type {number | null} */
    this.seat = null;
    /** @type {Api.LineOfMove[]} */
    this.lines = [];
    this.move = this.last = this.turn = 0;
    this.playing = false;
    /** @type {(move: number) => void} */
    this.onMove = () => {};
    this.eyes = h("select");
    this.slider = h("input", { type: "range", min: 0, value: 0, "aria-label": "Move" });
    this.slider.addEventListener("input", () => this.jump(Number(this.slider.value)));
    this.playButton = button("Play", () => (this.playing ? this.stop() : this.play().catch(toast)), { class: "main" });
  }

  /**
   * @param {number} move
   * @param {boolean} withLog
   */
  async fetch(move, withLog = false) {
    const body = { move, seat: this.seat, with_log: withLog, have: artHeld() };
    const moment = await post(`battles/${this.battle}/review`, body, this.token);
    keepArt(moment.art);
    if (withLog) this.lines = moment.log;
    return moment;
  }

  /**
   * @param {Api.Moment} first
   * @param {string} game
   * @param {boolean} offersDebrief
   */
  begin(first, game, offersDebrief) {
    const { stage } = this;
    this.last = first.moves - 1;
    this.slider.max = `${this.last}`;
    /** @type {[string, string][]} */
    const eyes = [["", "As a spectator"]];
    for (const seat of first.eyes) eyes.push([`${seat}`, `As ${seatName(first.seats[seat], seat)}`]);
    this.eyes = select(eyes, "", (seat) => this.lookAs(seat ? Number(seat) : null), { "aria-label": "Whose view" });
    fill(stage.title, `${game}: ${first.scenario}`);
    fill(
      stage.menu,
      offersDebrief && h("a", { class: "button", href: `#/debrief/${this.battle}` }, "Debrief"),
      button("Download", () => downloadRecord(this.battle, first.game, this.token)),
    );
    fill(
      stage.choices,
      button("‹", () => this.jump(this.neighbour(-1)), {
        "data-key": "arrowleft",
        "aria-label": "Back",
        "data-repeats": true,
      }),
      this.playButton,
      button("›", () => (this.stop(), this.go(this.neighbour(1), true).catch(toast)), {
        "data-key": "arrowright",
        "data-repeats": true,
        "aria-label": "Forward",
      }),
      this.slider,
    );
    fill(
      stage.tools,
      this.eyes,
      first.seats_fixed && h("small", {}, "Other seats open when the battle is over."),
      canBranch() && button("Play on from here", () => this.branch(first, this.move, this.seat)),
    );
    this.draw(0, first);
  }

  /**
   * @param {number | null} seat
   * @param {number} move
   */
  lookAs(seat, move = this.move) {
    this.seat = seat;
    this.eyes.value = `${seat ?? ""}`;
    this.jump(move, true);
  }

  /**
   * The nearest move that this seat saw anything of.
   * @param {1 | -1} step
   */
  neighbour(step) {
    const moves = this.lines.map(({ move }) => move);
    return step > 0
      ? (moves.find((move) => move > this.move) ?? this.last)
      : (moves.filter((move) => move < this.move).pop() ?? 0);
  }

  /**
   * @param {number} move
   * @param {boolean} withLog
   */
  jump(move, withLog = false) {
    this.stop();
    this.go(move, false, withLog).catch(toast);
  }

  /**
   * @param {number} move
   * @param {boolean} animated
   * @param {boolean} withLog
   */
  async go(move, animated, withLog = false) {
    const turn = ++this.turn;
    const forward = animated && move > this.move;
    this.move = move;
    this.stage.state = "busy";
    const moment = await this.fetch(move, withLog);
    if (turn !== this.turn) return;
    if (forward)
      await this.projector.play([{ steps: moment.steps, scene: null }], ({ line }) =>
        fill(this.stage.prompt, line.text),
      );
    if (turn === this.turn) this.draw(move, moment);
  }

  /**
   * @param {number} move
   * @param {Api.Moment} moment
   */
  draw(move, moment) {
    const { stage } = this;
    const lines = this.lines.filter((line) => line.move <= move);
    if (moment.log.length || lines.length < stage.log.count) stage.log.clear();
    stage.log.add(lines.slice(stage.log.count));
    stage.show(moment.scene);
    stage.log.toEnd();
    this.slider.value = `${move}`;
    fill(
      stage.prompt,
      h("span", { class: "whose" }, h("b", {}, `Move ${move} of ${this.last}`)),
      h("span", {}, lines.at(-1)?.text),
    );
    stage.state = "waiting";
    stage.settle();
    this.onMove(move);
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  async watch(from, to) {
    this.stop();
    await this.go(from, false);
    if (this.move === from) await this.play(to);
  }

  async play(until = this.last) {
    this.playing = true;
    fill(this.playButton, "Pause");
    while (this.playing && this.move < until) {
      await this.go(Math.min(until, this.neighbour(1)), true);
      await new Promise((resolve) => setTimeout(resolve, 250));
    }
    this.stop();
  }

  stop() {
    this.playing = false;
    this.projector.skip();
    fill(this.playButton, "Play");
  }

  /**
   * Starts at once against the same bots. If other people played, it asks who takes their seats.
   * @param {Api.Moment} moment
   * @param {number} move
   * @param {import("../memory.js").Advice} advice
   */
  async tryFrom(moment, move, advice) {
    const { seat } = advice;
    const players = moment.seats.map(({ player }, at) => (at === seat ? "human" : player));
    if (players.filter((player) => player === "human").length > 1) return this.branch(moment, move, seat, advice);
    await this.playOn(move, players, advice);
  }

  /**
   * The players are those that it had, unless the person is to take a bot's seat.
   * @param {Api.Moment} moment
   * @param {number} move
   * @param {number | null} own
   * @param {import("../memory.js").Advice} [advice]
   */
  branch({ game, seats, seats_fixed }, move, own, advice) {
    this.stop();
    let players = seats.map(({ player }) => player);
    const seat = own ?? Math.max(0, players.indexOf("human"));
    if (!seats_fixed && players[seat] !== "human")
      players = players.map((player, at) => (at === seat ? "human" : player === "human" ? "veteran" : player));
    askPlayers(
      `Play on from move ${move}`,
      "This starts a new battle, and leaves the record as it is.",
      { game, names: seats.map(seatName), players, fixed: seats_fixed },
      { "Play on": (chosen) => this.playOn(move, chosen, advice) },
    );
  }

  /**
   * @param {number} move
   * @param {string[]} players
   * @param {import("../memory.js").Advice} [advice]
   */
  async playOn(move, players, advice) {
    const battle = await post(`battles/${this.battle}/branch`, { move, seats: players });
    keepTicket(battle.id, { advice });
    sitDown(battle, players);
  }
}
