// A campaign: the one screen between battles, and then its story.

import { Refusal, get, post, server } from "../api.js";
import { button, fill, h } from "../dom.js";
import { emblem, page } from "../parts.js";
import { confirmed, saveFile, toast } from "../popups.js";
import { showLink } from "../invites.js";
import { Visit, keepPass, passFor } from "./access.js";
import { showAccounts } from "./dossier.js";
import { launchBar } from "./launch.js";
import { campaignMap, warMeter } from "./map.js";
import { dispatch, missionCards } from "./missions.js";
import { resultForm } from "./report.js";
import { enemyCards, recruitCards, rosterCards } from "./roster.js";
import { storyPage } from "./story.js";

const PULSE_MS = 2000;
const WIDEST = 1200;
const [BESIDE_FROM, DISPATCH_WIDTH] = [1020, 390]; // as in the style sheet

/** @type {import("../main.js").Screen} */
export async function show(root, left, id, token) {
  const visit = await Visit.open(id, token);
  const screen = new CampaignScreen(root, visit, await get(`campaigns/${id}`, visit.token));
  keepPass(id, { title: screen.page.view.name });
  if (screen.isHotSeat && screen.keepsSecrets) await screen.curtain();
  screen.draw();
  const watching = setInterval(() => screen.isMoving && screen.feelPulse(), PULSE_MS);
  addEventListener("focus", () => screen.feelPulse(), { signal: left });
  left.addEventListener("abort", () => clearInterval(watching));
  const { people, person } = screen.page;
  if (passFor(id).invites?.[1] && person === 0 && !people[1].member && screen.isNew) await screen.invite();
}

export class CampaignScreen {
  /**
   * @param {HTMLElement} root
   * @param {Visit} visit
   * @param {Api.CampaignPage} first
   */
  constructor(root, visit, first) {
    this.root = root;
    this.visit = visit;
    this.id = visit.id;
    this.page = first;
    /** @type {Map<string, Promise<unknown>>} */
    this.fetched = new Map();
    /** @type {Promise<unknown>} */
    this.queue = Promise.resolve();
    this.busy = 0;
    /** @type {Set<string>} the lists that have been opened */
    this.unfolded = new Set();
  }

  get token() {
    return this.visit.token;
  }
  get side() {
    return this.page.people[this.page.person].side;
  }
  get own() {
    return this.page.view.sides[this.side];
  }
  get lineup() {
    return this.page.lineup;
  }
  get unready() {
    return this.page.stage === "between" && !this.own.ready;
  }
  get rival() {
    return this.page.view.sides[1 - this.side].pilots.find(({ rival }) => rival);
  }
  get width() {
    return Math.min(WIDEST, document.documentElement.clientWidth - 40);
  }
  get isMoving() {
    return this.page.stage === "table" || (this.page.people.length > 1 && !this.page.story);
  }
  get isNew() {
    return this.page.version === 0 && !this.page.view.fought.length;
  }
  get keepsSecrets() {
    return this.page.view.sides[1 - this.side].funds === null;
  }
  get isHotSeat() {
    return this.visit.tokens.length > 1 && this.page.view.level === null && !this.page.story;
  }

  /**
   * What never changes is fetched once.
   * @template T
   * @param {string} key
   * @param {() => Promise<T>} fetch
   */
  once(key, fetch) {
    const own = `${this.side} ${key}`;
    if (!this.fetched.has(own))
      this.fetched.set(
        own,
        fetch().catch((problem) => (this.fetched.delete(own), Promise.reject(problem))),
      );
    return /** @type {Promise<T>} */ (this.fetched.get(own));
  }

  /**
   * Requests go one at a time, and the page is drawn after the last.
   * @param {() => Promise<unknown>} work
   */
  inTurn(work) {
    this.busy++;
    this.root.ariaBusy = "true";
    return (this.queue = this.queue
      .then(work)
      .catch(toast)
      .finally(() => {
        if (--this.busy) return;
        this.root.ariaBusy = "false";
        if (!this.root.querySelector(".curtain")) this.draw();
      }));
  }

  /** @param {(version: number) => Promise<Api.CampaignPage>} request */
  change(request) {
    return this.inTurn(async () => {
      try {
        this.take(await request(this.page.version));
      } catch (problem) {
        if (problem instanceof Refusal && problem.status === 409) await this.reload();
        throw problem;
      }
    });
  }

  async reload() {
    this.take(await get(`campaigns/${this.id}`, this.token));
  }

  /** @param {Api.CampaignPage} next */
  take(next) {
    if (next.view.fought.length !== this.page.view.fought.length) scrollTo(0, 0);
    this.page = next;
  }

  /** @param {Json} action */
  act(action) {
    return this.change((version) => post(`campaigns/${this.id}/actions`, { version, action }, this.token));
  }

  async doUpkeep() {
    const before = this.own.accounts.length;
    await this.act({ type: "upkeep" });
    const done = this.own.accounts.slice(before).map(({ what }) => what);
    if (done.length) toast(`${[...new Set(done)].join(". ")}.`, "good");
  }

  /**
   * Where a mission takes just one, picking another puts it in that one's place.
   * @param {number} unit
   */
  toggle(unit) {
    return this.change((version) => {
      const units = this.lineup?.units ?? [];
      const alone = this.page.view.missions[this.page.view.mission ?? 0].most[this.side] === 1;
      const picks = units.includes(unit) ? units.filter((id) => id !== unit) : alone ? [unit] : [...units, unit];
      return post(`campaigns/${this.id}/actions`, { version, picks }, this.token);
    });
  }

  /** @param {"table" | "bots" | "miniatures"} way */
  async fight(way) {
    await this.change((version) => {
      const action = this.unready ? { type: "field", units: this.lineup?.units ?? [] } : null;
      return post(`campaigns/${this.id}/actions`, { version, action, way }, this.token);
    });
    if (this.page.stage === "table" && this.page.way !== "bots") this.visit.goTo(this.page.battle);
  }

  /** Another person, a bot or another tab may have moved the campaign on. */
  async feelPulse() {
    const { stage, pulse } = this.page;
    if (this.busy || document.hidden || this.root.querySelector(".curtain")) return;
    const now = await get(`campaigns/${this.id}/pulse`, this.token).catch(() => ({ pulse }));
    if (now.pulse === pulse || this.busy) return;
    await this.inTurn(() => this.reload());
    const begun = stage !== "table" && this.page.stage === "table" && this.page.way !== "bots";
    if (begun && this.root.isConnected) this.visit.goTo(this.page.battle);
  }

  /** At one device, each side's roster leaves the screen before the other looks. */
  curtain() {
    return new Promise((lift) => {
      const { name } = this.own;
      const ready = button(`I play ${name}`, lift, { class: "main" });
      const other = button("Hand it to the other side", () => this.turnOver(), { class: "plain" });
      fill(
        this.root,
        h("div", { class: "curtain" }, emblem(this.side), h("h1", {}, `Pass the device to ${name}`), ready, other),
      );
      ready.focus();
    });
  }

  async turnOver() {
    this.visit.turnOver();
    await this.reload();
    if (this.keepsSecrets) await this.curtain();
    scrollTo(0, 0);
    this.draw();
  }

  async invite() {
    const renew = async () => {
      if (!(await confirmed("Issue a new link?", "The old link stops working.", "Issue it"))) return null;
      const { token } = await post(`campaigns/${this.id}/links`, { person: 1 });
      keepPass(this.id, { invites: { 1: token } });
      return token;
    };
    const about = "Whoever has it plays the whole campaign with you, on any device.";
    await showLink("Your friend's link", about, `campaign/${this.id}`, passFor(this.id).invites?.[1], renew);
  }

  purse() {
    const { own, page } = this;
    return h(
      "button",
      { type: "button", class: "purse", title: "The accounts", onclick: () => showAccounts(this) },
      h("b", {}, `${own.funds}`),
      page.words.money,
    );
  }

  /** @param {string} manner */
  passing(manner) {
    const { name } = this.page.view.sides[1 - this.side];
    return this.isHotSeat && button(`Pass to ${name}`, () => this.turnOver().catch(toast), { class: manner });
  }

  tools() {
    const { view, people, person, may_download: mayDownload, story } = this.page;
    const download = async () => saveFile(await this.visit.file(), `${view.game}-campaign-${this.id}.json`);
    const invites = person === 0 && people.length > 1 && !people[1].member && this.visit.tokens.length === 1;
    return h(
      "div",
      { class: "buttons campaign-tools" },
      this.passing("plain"),
      invites && !story && button("Friend's link", () => this.invite().catch(toast), { class: "plain" }),
      story && button("Print", () => print(), { class: "main" }),
      story &&
        (server.is_host || server.member) &&
        h("a", { class: "button", href: `#/campaigns/${view.game}` }, "New campaign"),
      mayDownload && button("Download", () => download().catch(toast), { class: "plain" }),
    );
  }

  draw() {
    const { view, story, stage } = this.page;
    const focus = document.activeElement?.getAttribute("data-focus");
    document.title = `${view.name} · Hardpoint`;
    const frame = page("campaign", ...(story ? [storyPage(this, story)] : this.between()));
    frame.querySelector(".top")?.append(this.tools());
    frame.dataset.stage = stage;
    fill(this.root, frame);
    /** @type {HTMLElement | null} */ (focus ? frame.querySelector(`[data-focus="${focus}"]`) : null)?.focus({
      preventScroll: true,
    });
  }

  between() {
    const { view, stage } = this.page;
    const number = view.fought.length + 1;
    const choose = (/** @type {number} */ mission) => this.act({ type: "mission", mission });
    const title = h(
      "div",
      {},
      h("p", { class: "caption" }, number > view.stages ? "The deciding battle" : `Battle ${number} of ${view.stages}`),
      h("h1", {}, view.name),
    );
    const head = h("div", { class: "head" }, title, warMeter(view));
    if (stage === "miniatures") return [head, resultForm(this)];
    const width = this.width > BESIDE_FROM ? this.width - DISPATCH_WIDTH : this.width;
    const mayChoose = this.unready && view.chooser === this.side;
    const own = h("div", {}, rosterCards(this), recruitCards(this));
    return [
      head,
      h("div", { class: "situation" }, campaignMap(view, width, mayChoose ? choose : undefined), dispatch(this)),
      h("div", { class: "depot" }, missionCards(this), own, enemyCards(this)),
      launchBar(this),
    ];
  }
}
