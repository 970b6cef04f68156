// A battle in play: fetch the table, play back what happened, and offer the seat its choices.

import { Refusal, get, post } from "../api.js";
import { Alerts } from "../club/alerts.js";
import { Clocks } from "../club/clocks.js";
import { dicePad } from "../dice-pad.js";
import { button, fill, h } from "../dom.js";
import { fetchGuide } from "../glossary.js";
import { keepTicket, pace, ticketFor } from "../memory.js";
import { page, seatName } from "../parts.js";
import { toast } from "../popups.js";
import { drawBar, isMyTurn, showMenu } from "../table/bar.js";
import { Chat } from "../table/chat.js";
import { Projector } from "../table/effects.js";
import { fate } from "../table/ending.js";
import { Gestures } from "../table/input/gestures.js";
import { Tutor, showBriefing, showHelp } from "../table/help.js";
import { Inspector } from "../table/input/inspector.js";
import { listenToKeys } from "../table/input/keyboard.js";
import { Aftermath } from "../table/layout/aftermath.js";
import { drawCurtain } from "../table/layout/curtain.js";
import { listen } from "../table/live.js";
import { clockNote, joinForm, waitingNote } from "../table/lobby.js";
import { veteransNote } from "../table/input/orders.js";
import { People } from "../table/people.js";
import { Picker } from "../table/input/picker.js";
import { Session, momentOf } from "../table/session.js";
import { sound } from "../table/sound/speaker.js";
import { Stage } from "../table/stage.js";
import { painted, soonOrNot } from "../table/waits.js";

/** @type {import("../main.js").Screen} */
export async function show(root, left, battle, token) {
  const session = await Session.open(battle, token);
  const status = await get(`battles/${battle}/status`, session.current.token);
  const screen = new BattleScreen(root, left, session, await fetchGuide(status.game));
  await screen.start(status);
}

export class BattleScreen {
  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} left
   * @param {Session} session
   * @param {Api.Guide} guide
   */
  constructor(root, left, session, guide) {
    this.root = root;
    this.left = left;
    this.session = session;
    this.guide = guide;
    const stage = (this.stage = new Stage());
    const inspector = new Inspector(stage, (question) => session.send("look", question));
    this.picker = new Picker(stage, inspector, (action) => this.act(action));
    this.gestures = new Gestures(this.picker);
    this.projector = new Projector(stage);
    this.aftermath = new Aftermath(stage, this.projector.director);
    this.tutor = new Tutor(stage.lesson);
    this.people = new People(session.battle);
    this.chat = new Chat(session.current.seat === null ? null : (text) => session.send("chat", { text }));
    this.chatPane = h("div");
    this.chatTab = stage.addTab("Chat", this.chatPane);
    this.peoplePane = h("div");
    stage.addTab("Players", this.peoplePane);
    this.alerts = new Alerts(left);
    this.clocks = new Clocks(session, stage, left);
    this.lobbyAction = h("div");
    this.soFar = h("div", { class: "so-far" });
    /** @type {Api.TableView | null} */
    this.state = null;
    /** @type {Promise<unknown>} requests that change what is shown go one at a time */
    this.queue = Promise.resolve();
    this.changing = false;
    this.refreshQueued = false;
    this.offered = ""; // the decision that the picker holds
  }

  /** @param {Api.TableStatus} status */
  async start(status) {
    const { stage, session } = this;
    const title = `${this.guide.name}: ${status.scenario}`;
    keepTicket(session.battle, { title });
    fill(stage.title, title);
    fill(
      stage.menu,
      button("Rules", () => showHelp(this.guide, stage.scene?.briefing)),
      button("Menu", () => this.state && showMenu(this, this.state)),
    );
    listenToKeys(this.picker, this.left);
    this.left.addEventListener("abort", () => this.projector.skip());
    this.people.show(status);
    if (status.notice) toast(status.notice);
    for (const { token } of session.held) {
      const on = {
        news: (/** @type {Api.News} */ news) => this.hear(token, news),
        connected: (/** @type {boolean} */ is) => this.root.classList.toggle("offline", !is),
        refused: (/** @type {string} */ why) => this.shutOut(why),
      };
      listen(session.battle, token, on, this.left);
    }
    await this.enqueue(async () => {
      if (session.held.length > 1) await this.changeSeat(status, session.nextToAct(status) ?? session.current);
      await this.refresh();
    });
  }

  /**
   * @param {string} token
   * @param {Api.News} news
   */
  hear(token, news) {
    if (token === this.session.current.token) {
      this.people.show(news);
      this.clocks.show(news);
    }
    this.alert(news);
    if (this.chat.add(news) && !this.chat.element.offsetParent) this.chatTab.classList.add("unread");
    if (news.echo) return void this.enqueue(async () => this.session.wasAnswered(news) || this.refresh());
    if (!news.changed || this.refreshQueued) return;
    this.refreshQueued = true;
    this.enqueue(() => ((this.refreshQueued = false), this.changing ? Promise.resolve() : this.refresh()));
  }

  /**
   * It goes by the socket's news, since a hidden tab does not finish its playback.
   * @param {Api.News} news
   */
  alert({ seat, seats, waiting, scenario }) {
    const company = seats.filter(({ player }) => player === "human").length > this.session.held.length;
    const due = company && seat !== null && waiting.includes(seat) && seats[seat].player === "human";
    this.alerts.show(new Map(due ? [[location.hash, `${this.guide.name}: ${scenario}`]] : []));
  }

  /** @param {string} why */
  shutOut(why) {
    const back = button("Try again", () => location.reload());
    const words = h("p", { class: "problem" }, why);
    fill(this.root, page("narrow", h("h1", {}, "This link no longer works"), words, back));
  }

  /** @param {() => Promise<unknown>} work */
  enqueue(work) {
    this.queue = this.queue
      .catch(() => {})
      .then(() => (this.left.aborted ? undefined : work()))
      .catch(toast);
    return this.queue;
  }

  /**
   * Send something that changes the battle, then show what came of it.
   * @template {string} Route
   * @param {Route} route
   * @param {AtTable<Route>["body"] & object} body
   */
  change(route, body) {
    return this.alter(() => this.session.send(route, body).then(() => undefined), "version" in body);
  }

  /** @param {Json} action */
  act(action) {
    const { state, session } = this;
    return state && this.alter(() => session.fetch({ version: state.version, action }), true);
  }

  /**
   * @param {() => Promise<Api.TableView | undefined>} send
   * @param {boolean} versioned
   */
  async alter(send, versioned) {
    if (this.changing) return;
    this.changing = true;
    this.alerts.settle();
    this.root.dataset.sent = `${Number(this.root.dataset.sent ?? 0) + 1}`; // lets a test tell that its click acted
    this.stage.element.dataset.state = "busy";
    await this.enqueue(async () => {
      const sent = send().catch((problem) => {
        const stale = problem instanceof Refusal && problem.status === 409 && versioned;
        toast(stale ? "The battle had moved on, so that was not played." : problem);
        return undefined;
      });
      await soonOrNot(sent); // a quick answer needs no frame of its own to say that it is awaited
      this.stage.dice.hidden = true;
      this.aftermath.clear();
      this.withdraw();
      const fetched = await sent;
      this.changing = false;
      await this.refresh(fetched).catch((problem) => (this.state && this.offer(this.state), toast(problem)));
    });
  }

  /** Nothing can be chosen until the next `offer`. */
  withdraw() {
    this.stage.state = "busy";
    this.offered = "";
    this.picker.offer(null);
    for (const tool of this.stage.tools.querySelectorAll("button")) tool.disabled = true;
  }

  /**
   * @param {Api.TableView} [fetched]
   * @returns {Promise<void>}
   */
  async refresh(fetched) {
    const { stage, session } = this;
    const state = fetched ?? (await session.fetch());
    if (this.left.aborted) return;
    const returning = this.state === null && state.new_from > 0 && state.beats.length > 0;
    const before = this.state;
    this.state = state;
    this.clocks.show(state);
    if (before && !state.whole_log && `${before.seats.map(seatName)}` !== `${state.seats.map(seatName)}`) {
      session.cursor = null; // the log so far has the old name
      return this.refresh();
    }
    this.soFar.remove();
    stage.team = state.seat === null ? null : state.seats[state.seat].team;
    if (state.whole_log) stage.log.clear();
    if (state.scene === null) this.showLobby(state, before);
    else await this.playBack(state, state.scene, returning, Boolean(fetched));
    const next = session.nextToAct(state);
    if (next) return this.changeSeat(state, next).then(() => this.refresh());
    if (state.rematch && state.seat !== null && before && !before.rematch) return this.goTo(state.rematch);
    document.title = `${isMyTurn(state) ? "● Your turn · " : ""}${this.guide.name} · Hardpoint`;
    if (before) this.chime(before, state);
    if (state.scene && !this.changing) this.offer(state);
  }

  /**
   * @param {Api.TableView} state
   * @param {Api.Scene} scene
   * @param {boolean} returning
   * @param {boolean} answered whether it is the answer to the seat's own action
   */
  async playBack(state, scene, returning, answered) {
    const { stage } = this;
    const first = !stage.element.isConnected || stage.scene === null;
    if (!stage.element.isConnected) {
      fill(this.root, stage.element);
      fill(this.peoplePane, this.people.element);
      fill(this.chatPane, this.chat.element);
    }
    if (state.beats.length) this.withdraw();
    if (!first && pace() === 0 && (answered || state.beats.length)) {
      // With nothing to play, the board comes first. The log and the next choices follow a frame later.
      stage.show(scene, false);
      if (answered) this.root.dataset.drawn = this.root.dataset.sent; // for the benchmark
      await painted();
    }
    stage.log.add(state.lines.slice(0, state.new_from));
    if (returning) stage.log.divide("Since your last visit");
    stage.log.add(state.lines.slice(state.new_from));
    if (state.beats.length) {
      if (first) stage.show(state.beats.find((beat) => beat.scene)?.scene ?? scene);
      fill(
        stage.tools,
        button("Skip", () => this.projector.skip(), { "data-key": "escape", title: "Escape" }),
      );
      await this.projector.play(state.beats, (step) => {
        stage.log.add([step.line]);
        fill(stage.prompt, h("span", { class: "told" }, step.line.text));
        this.aftermath.note(step);
      });
    }
    if (scene !== stage.scene && JSON.stringify(scene) !== JSON.stringify(stage.scene)) {
      stage.show(scene, first);
      this.picker.draw();
    }
    if (state.so_far.length) {
      fill(this.soFar, ...state.so_far.map(({ text }) => h("p", { class: "line" }, text)));
      stage.log.element.append(this.soFar);
    }
    if (first || state.so_far.length) stage.log.toEnd();
  }

  /** @param {Api.TableView} state */
  offer(state) {
    const { stage } = this;
    const mine = isMyTurn(state);
    const decision = momentOf(state);
    const fresh = decision !== this.offered;
    const { guided, advice } = ticketFor(this.session.battle);
    if (fresh) {
      this.offered = decision;
      this.picker.offer(mine && !state.roll ? state.scene : null);
      this.gestures.hovered = null;
      this.tutor.teach(mine && guided ? (state.scene?.lesson ?? null) : null);
      const note = mine && veteransNote(state.orders);
      if (note) this.tutor.teach(note, true);
      this.aftermath.tell();
      if (mine && advice?.seat === state.seat) {
        this.tutor.teach({ title: "A new battle", text: advice.text });
        keepTicket(this.session.battle, { advice: undefined });
      }
    }
    drawBar(this, state, fresh);
    stage.state = state.result ? "over" : mine ? "ready" : "waiting";
    if (!fresh) return stage.arrange();
    stage.settle(Boolean(state.roll));
    this.picker.bringIntoSight();
    this.aftermath.showPicture();
    if (!state.result) this.brief(state);
  }

  /**
   * Each seat is given its briefing once, and a guided battle is introduced once, in the same dialog.
   * @param {Api.TableView} state
   */
  brief({ seat, scene, scenario }) {
    if (seat === null || !scene) return;
    const { guide, session } = this;
    const { guided, lesson, briefed, briefedSeats = [] } = ticketFor(session.battle);
    const briefing = briefedSeats.includes(seat) ? [] : scene.briefing;
    const introduce = guided && !briefed;
    if (!briefing.length && !introduce) return;
    keepTicket(session.battle, { briefed: briefed || introduce, briefedSeats: [...briefedSeats, seat] });
    const title = lesson ? `Learn ${guide.name}` : briefing.length ? scenario : guide.name;
    showBriefing(title, briefing, "Begin", introduce ? guide : null);
  }

  /**
   * Sound the ending, or the seat's turn if it has had to wait for it.
   * @param {Api.TableView} before
   * @param {Api.TableView} state
   */
  chime(before, state) {
    const skipped = state.beats.length > 0 && this.projector.skipping && pace() > 0;
    if (skipped || before.result) return;
    if (state.result) sound(fate(this.session.held, state.result) ?? "turn");
    else if (isMyTurn(state) && !isMyTurn(before)) sound("turn");
  }

  /**
   * Hot seat: the last player's secrets leave the screen before the next one looks.
   * @param {Api.TableStatus} status
   * @param {import("../table/session.js").Held} next
   */
  async changeSeat({ seats, lobby, result, campaign }, next) {
    const { session, stage } = this;
    this.withdraw();
    this.aftermath.clear();
    this.aftermath.tell();
    session.turnTo(next);
    const oneSide = campaign && new Set(session.held.map(({ seat }) => seats[seat ?? 0].team)).size === 1;
    if (next.seat === null || oneSide || lobby || result || ticketFor(session.battle).noCurtain) return;
    stage.scene = null;
    stage.panels.show([]);
    stage.log.clear();
    await drawCurtain(this.root, session.battle, seatName(seats[next.seat], next.seat), seats[next.seat].team);
  }

  /**
   * @param {Api.TableView} state
   * @param {Api.TableView | null} before
   */
  showLobby(state, before) {
    const joining = state.lobby && state.seat !== null && !state.seats[state.seat].joined;
    if (!this.lobbyAction.isConnected) {
      const heading = h("h1", {}, `${this.guide.name}: ${state.scenario}`);
      const company = [h("h2", {}, "At the table"), this.people.element, h("h2", {}, "Chat"), this.chat.element];
      fill(this.root, page("narrow lobby", heading, clockNote(state), this.lobbyAction, ...company));
    } else if (joining && before?.seat === state.seat && !before.seats[state.seat ?? 0].joined) return; // the guest may be typing
    const { version, roll } = state;
    const unready = () => this.session.send("unready", {}).then(() => this.enqueue(() => this.refresh()));
    const waiting = state.lobby ? waitingNote(state, unready) : h("p", { class: "lead" }, state.prompt);
    const pad =
      roll &&
      h(
        "div",
        { class: "choices" },
        dicePad(roll, (values) => this.change("rolls", { version, values })),
      );
    const join = (/** @type {Api.Joining} */ body) =>
      this.session.send("join", body).then(() => this.enqueue(() => this.refresh()));
    fill(this.lobbyAction, joining ? joinForm(state, join) : waiting, pad);
  }

  async rematch() {
    const { battle, held } = this.session;
    let next = this.state?.rematch;
    const seats = this.state?.seats ?? [];
    const people = held.filter(({ seat }) => seat !== null && (seats[seat].player === "human" || seats[seat].conceded));
    // To ask for a seat that a bot has taken over is to take it back.
    for (const { token, seat } of people.length ? people : [this.session.current]) {
      if (!next && seat !== null) next = (await post(`battles/${battle}/rematch`, {}, token)).rematch;
    }
    if (next) this.goTo(next);
  }

  /** @param {string} rematch where the same tokens work */
  goTo(rematch) {
    const linked = location.hash.split("/")[3];
    if (!ticketFor(rematch).tokens.length)
      keepTicket(rematch, {
        ...ticketFor(this.session.battle),
        guided: Boolean(ticketFor(this.session.battle).lesson),
      });
    location.hash = `#/battle/${rematch}${linked ? `/${linked}` : ""}`;
  }
}
