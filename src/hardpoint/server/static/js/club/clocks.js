// The clocks at the table: their faces, pausing them, and what can be done when a bank is empty.

import { post } from "../api.js";
import { button, field, fill, h, listed, select } from "../dom.js";
import { emblem, moment, seatName } from "../parts.js";
import { confirmed, dialog, toast } from "../popups.js";
import { DAY, HOUR, MINUTE, span, termsInWords } from "./clock-terms.js";

const PAUSES = [5 * MINUTE, 15 * MINUTE, HOUR, 12 * HOUR, DAY, 3 * DAY, 7 * DAY, 14 * DAY];
const LOW = 0.1; // of the time at the start

/** @typedef {{key: string, words: string, buttons: HTMLElement[]}} Call */

/** @param {number} seconds */
function face(seconds) {
  const whole = Math.ceil(seconds);
  const two = (/** @type {number} */ number) => `${Math.floor(number)}`.padStart(2, "0");
  if (whole >= DAY) return `${Math.floor(whole / DAY)}d ${Math.floor((whole % DAY) / HOUR)}h`;
  if (whole >= HOUR) return `${Math.floor(whole / HOUR)}h ${two((whole % HOUR) / MINUTE)}m`;
  return `${Math.floor(whole / MINUTE)}:${two(whole % MINUTE)}`;
}

export class Clocks {
  /**
   * @param {import("../table/session.js").Session} session
   * @param {import("../table/stage.js").Stage} stage
   * @param {AbortSignal} left
   */
  constructor(session, stage, left) {
    this.session = session;
    this.stage = stage;
    this.faces = button("", () => this.explain(), { class: "clocks", title: "The clocks", hidden: true });
    this.strip = h("div", { class: "clock-call", role: "status", hidden: true });
    stage.tracks.after(this.faces);
    stage.bar.prepend(this.strip);
    /** @type {Api.TableStatus | null} */
    this.status = null;
    /** @type {number | null} how far the server's clock is ahead of this device's */
    this.skew = null;
    /** @type {(() => void)[]} */
    this.hands = [];
    this.shown = this.dismissed = "";
    const ticking = setInterval(() => this.tick(), 250);
    left.addEventListener("abort", () => clearInterval(ticking));
  }

  get now() {
    return Date.now() / 1000 + (this.skew ?? 0);
  }

  get paused() {
    return (this.status?.clock?.paused_until ?? 0) > this.now;
  }

  /** @param {number} deadline */
  until(deadline) {
    return Math.max(0, deadline - Math.max(this.now, this.status?.clock?.paused_until ?? 0));
  }

  /** @param {Api.BankJson} bank */
  holds({ left, deadline }) {
    return deadline === null ? left : this.until(deadline);
  }

  /** @param {Api.TableStatus & {now?: number | null}} status */
  show(status) {
    if (status.now) this.skew = status.now - Date.now() / 1000;
    this.status = status;
    const { clock, seats } = status;
    if (!clock || this.skew === null) return;
    this.hands = [];
    const { ends, terms } = clock;
    const faces = clock.banks.map((bank, at) => {
      const label = [emblem(seats[at].team), h("small", {}, seatName(seats[at], at))];
      return bank && terms && this.dial(label, () => this.holds(bank), bank.deadline !== null, terms.bank * LOW);
    });
    const whole = ends !== null && this.dial([h("small", {}, "Time left")], () => this.until(ends), true, 2 * MINUTE);
    if (whole) whole.classList.add("whole");
    fill(this.faces, whole, ...faces);
    this.faces.hidden = !this.faces.hasChildNodes();
    this.tick();
  }

  /**
   * @param {Element[]} label
   * @param {() => number} seconds
   * @param {boolean} running
   * @param {number} low
   */
  dial(label, seconds, running, low) {
    const digits = h("b");
    const element = h("span", { class: "dial" }, ...label, digits);
    this.hands.push(() => {
      if (digits.textContent !== face(seconds())) digits.textContent = face(seconds());
      element.classList.toggle("running", running && !this.paused);
      element.classList.toggle("low", seconds() <= low);
    });
    return element;
  }

  tick() {
    if (!this.status?.clock || this.skew === null) return;
    for (const move of this.hands) move();
    const call = this.calls().find(({ key }) => key !== this.dismissed);
    const shown = call ? `${this.status.seat} ${call.key} ${call.words} ${call.buttons.length}` : "";
    if (shown === this.shown) return;
    this.shown = shown;
    this.strip.hidden = !call;
    fill(this.strip, call && h("p", {}, call.words), call && h("div", { class: "buttons" }, ...call.buttons));
    if (this.stage.element.isConnected) this.stage.arrange();
  }

  /** The viewer's seat, if it has a say in the clocks. */
  get voter() {
    const { seat = null, seats = [], clock, result } = this.status ?? {};
    if (seat === null || result || seats[seat].player !== "human") return null;
    return clock?.voters.includes(seat) ? seat : null;
  }

  /** @param {number[]} numbers */
  names(numbers) {
    return listed((this.status?.seats ?? []).flatMap((seat, at) => (numbers.includes(at) ? [seatName(seat, at)] : [])));
  }

  /** What the clocks have to say, the most pressing first. */
  calls() {
    if (!this.status?.clock || this.status.result) return [];
    const { clock } = this.status;
    return [this.lateCall(this.status, clock), this.pauseCall(clock)].flatMap((call) => call ?? []);
  }

  /**
   * @param {Api.ClockJson} clock
   * @returns {Call | null}
   */
  pauseCall({ pause_asked, paused_until, agreed, voters }) {
    const { voter, paused } = this;
    /** @type {(label: string, seconds: number) => HTMLElement[]} */
    const vote = (label, seconds) => (voter === null ? [] : [button(label, () => this.pause(seconds))]);
    const mine = voter !== null && agreed.includes(voter);
    const others = this.names(voters.filter((seat) => !agreed.includes(seat)));
    const asks = `${this.names(agreed)} ${agreed.length > 1 ? "ask" : "asks"}`;
    if (pause_asked && mine) {
      const words = `A pause of ${span(pause_asked)} waits for ${others} to agree.`;
      return { key: "pause", words, buttons: vote("Withdraw", 0) };
    }
    if (pause_asked) {
      const words = `${asks} for a pause of ${span(pause_asked)}.`;
      return { key: "pause", words, buttons: [...vote("Agree", pause_asked), ...vote("Decline", 0)] };
    }
    if (!paused) return null;
    const wish = mine ? ` Going on waits for ${others} to agree.` : agreed.length ? ` ${asks} to go on.` : "";
    const words = `The clocks are paused until ${moment(paused_until - (this.skew ?? 0))}.${wish}`;
    return { key: "pause", words, buttons: mine ? [] : vote("Go on now", 0) };
  }

  /**
   * @param {Api.TableStatus} status
   * @param {Api.ClockJson} clock
   * @returns {Call | null}
   */
  lateCall({ seat, seats }, { banks, forfeits }) {
    const late = banks.flatMap((bank, at) => (bank && !this.holds(bank) ? [at] : []));
    if (!late.length || forfeits || this.paused) return null;
    const key = `${late} ${late.map((at) => banks[at]?.deadline)}`;
    const wait = (/** @type {string} */ label) => button(label, () => ((this.dismissed = key), this.tick()));
    const others = late.filter((at) => at !== seat);
    if (!others.length) {
      const rival = seats.some(({ player, team }) => player === "human" && team !== seats[late[0]].team);
      const words = `Your time has run out. ${rival ? "You can play on unless a rival claims the win." : "You can play on."}`;
      return { key, words, buttons: [wait("OK")] };
    }
    const who = this.names(others);
    const words = `${who} ${others.length > 1 ? "have" : "has"} run out of time.`;
    if (seat === null || seats[seat].player !== "human") return { key, words, buttons: [] };
    const rivals = others.filter((at) => seats[at].team !== seats[seat].team);
    const fightsOn = (/** @type {Api.Seat} */ { team, player, conceded }, /** @type {number} */ at) =>
      team !== seats[seat].team &&
      !conceded &&
      (player === "human" ? banks[at] && !rivals.includes(at) : !rivals.some((rival) => seats[rival].team === team));
    const [verb, outcome] = seats.some(fightsOn)
      ? ["Claim the forfeit", `It is a loss for ${this.names(rivals)}. The battle goes on, with a bot in their place.`]
      : ["Claim the win", "The battle ends, and you win on time."];
    /** @type {(label: string, effect: string, route: "claim" | "stand-in") => HTMLElement} */
    const choice = (label, effect, route) =>
      button(label, async () => {
        if (await confirmed(`${label}?`, effect, label)) await this.session.send(route, {}).catch(toast);
      });
    const bot = choice("Seat the bot", `The veteran plays on for ${who}, and can still win.`, "stand-in");
    return { key, words, buttons: [wait("Wait"), bot, ...(rivals.length ? [choice(verb, outcome, "claim")] : [])] };
  }

  /**
   * Those who share this browser speak with one voice.
   * @param {number} seconds
   */
  async pause(seconds) {
    const { battle, held } = this.session;
    const voters = held.filter(({ seat }) => seat !== null && this.status?.clock?.voters.includes(seat));
    for (const { token } of voters) await post(`battles/${battle}/pause`, { seconds }, token).catch(toast);
  }

  explain() {
    const clock = this.status?.clock;
    if (!clock) return;
    this.dismissed = "";
    const { terms, ends, forfeits, voters, pause_left } = clock;
    const late = forfeits
      ? "Whoever runs out of time forfeits at once."
      : "If someone runs out of time, a rival may wait, seat the bot in their place, or claim the win.";
    const most = Math.floor(pause_left ?? Infinity);
    const offered = [...new Set(PAUSES.map((length) => Math.min(length, most)))];
    let seconds = Math.min(terms && terms.bank >= DAY ? 3 * DAY : 15 * MINUTE, most);
    const lengths = select(
      offered.map((length) => [`${length}`, span(length)]),
      `${seconds}`,
      (chosen) => (seconds = Number(chosen)),
    );
    const ask = () => (box.close(), this.pause(seconds));
    const box = dialog(
      "The clocks",
      ends !== null && h("p", {}, "When the battle's time is up, it ends as it stands, and points decide."),
      terms && h("p", {}, `${termsInWords(terms)} A clock runs while the battle waits for its player.`),
      terms && h("p", {}, late),
      h("p", { class: "note" }, "Nobody is charged while the server is down, or during a pause that all agree to."),
      pause_left !== null &&
        h("p", { class: "note" }, `A league limits pauses. This battle has ${most ? span(most) : "none"} left.`),
      this.voter !== null &&
        most > 0 &&
        h(
          "div",
          { class: "inline" },
          field("Pause for", lengths),
          button(voters.length > 1 ? "Ask for a pause" : "Pause", ask, { class: "main" }),
        ),
    );
  }
}
