// The table's layout, and showing a scene in it. It takes no input: the picker and the screens do that.

import { button, fill, h } from "../dom.js";
import { withTerms } from "../glossary.js";
import { pace } from "../memory.js";
import { brand } from "../parts.js";
import { Announcer } from "./layout/announcer.js";
import { Board } from "./board.js";
import { covered } from "./layout/boxes.js";
import { fit, isDrawn, scrollTo } from "./layout/fitting.js";
import { forDevice, showBriefing } from "./help.js";
import { Log } from "./log.js";
import { Panels, statChip } from "./panels.js";
import { Side } from "./layout/side.js";
import { Tip } from "./tip.js";

const NARROW = matchMedia("(width <= 860px)");
const LOW = matchMedia("(width > 860px) and (height <= 720px)");

export class Stage {
  constructor() {
    this.board = new Board();
    this.panels = new Panels();
    this.log = new Log();
    this.log.element.setAttribute("aria-live", "off"); // the announcer sums it up
    this.announcer = new Announcer();
    this.tip = new Tip((tip) => this.announcer.dwell(tip));
    /** @type {number | null} the viewer's own */
    this.team = null;
    /** @type {string[]} all that the last decision could have clicked. The layout holds until the next. */
    this.asked = [];
    /** @type {Api.Scene | null} */
    this.scene = null;
    this.settled = false;
    this.title = h("span", { class: "title" });
    this.tracks = h("div", { class: "tracks" });
    this.goal = h("p", { class: "goal", hidden: true });
    this.briefing = button("Briefing", () =>
      showBriefing("Briefing", this.scene?.briefing ?? [], "Back to the battle"),
    );
    this.menu = h("nav", { class: "menu" });
    this.prompt = h("p", { class: "prompt" });
    this.choices = h("div", { class: "choices" });
    this.tools = h("div", { class: "tools" });
    this.lesson = h("aside", { class: "lesson", "aria-label": "Lesson", hidden: true });
    this.lately = h("div", { class: "lately", "aria-hidden": "true" }); // the announcer reads the log itself
    this.bar = h("div", { class: "bar busy" }, this.lately, this.lesson, this.prompt, this.choices, this.tools);
    this.dice = h("div", { class: "throw", hidden: true });
    this.air = h("div", { class: "air" });
    this.side = new Side(() => this.log.toEnd());
    this.board.element.append(this.dice);
    const { other, own, hand } = this.panels.places;
    this.column = h("div", { class: "column" }, own, other);
    this.places = [other, own, hand, this.column];
    this.element = h(
      "div",
      { class: "table", "data-layout": "cards", "data-state": "busy" },
      h("header", { class: "top" }, brand(), this.title, this.tracks, this.menu),
      ...[this.goal, this.board.element, this.column, hand, this.bar, this.side.element],
      ...[this.air, this.tip.element, this.announcer.element],
    );
    this.logTab = this.addTab("Log", this.log.element);
    /** What else to do when the room for the board and the panels has changed. */
    this.refitted = () => {};
    const watcher = new ResizeObserver(() =>
      requestAnimationFrame(() => (this.arrange(), this.refitted(), this.tip.place())),
    );
    for (const part of [this.element, this.lesson]) watcher.observe(part);
    new ResizeObserver(() => this.tip.place()).observe(this.bar);
  }

  /**
   * @param {string} name
   * @param {HTMLElement} pane
   */
  addTab(name, pane) {
    return this.side.add(name, pane);
  }

  /**
   * @param {Api.Scene} scene
   * @param {boolean} arranged false if the bar is about to be filled, after which it is all arranged anyway
   */
  show(scene, arranged = true) {
    this.scene = scene;
    this.element.dataset.layout = scene.layout;
    this.element.style.setProperty("--pace", `${pace()}`);
    fill(this.tracks, ...scene.tracks.map(statChip));
    this.goal.hidden = !scene.goal && !scene.briefing.length;
    const goal = scene.goal ? [h("b", {}, "Goal"), " ", ...withTerms(forDevice(scene.goal)), " "] : [];
    fill(this.goal, ...goal, scene.briefing.length > 0 && this.briefing);
    this.panels.show(scene.panels, this.team, () => this.arrange());
    if (arranged) this.arrange();
    this.board.show(scene.board, scene.focus);
  }

  /** Put the tabs and the lesson where this screen has room for them, and size the panels to what is left. */
  arrange() {
    const { side, lesson } = this;
    if (side.isDrawer !== NARROW.matches) {
      side.isDrawer = NARROW.matches;
      if (side.isDrawer) this.menu.before(side.tabs);
      else side.element.prepend(side.tabs);
      side.reset();
    }
    const holder = LOW.matches && this.scene?.layout === "cards" ? side.element : this.bar;
    if (lesson.parentElement !== holder) holder.prepend(lesson);
    const asked = this.asked.flatMap((id) => this.find(id) ?? []);
    fit(this.element, this.places, asked);
  }

  /**
   * To be called when the bar has been filled.
   * @param {boolean} rolling whether a real die is asked for
   */
  settle(rolling = false) {
    this.element.classList.toggle("rolling", rolling);
    this.arrange();
    if (this.scene?.layout === "map") this.board.settle(this.scene.focus, !this.settled || rolling, this.asked);
    this.settled = true;
  }

  /**
   * Bring what is lit into sight, and clear what lies over it.
   * @param {string[]} chosen what has been clicked already
   * @param {string[]} lit
   * @param {number[] | null} focus
   */
  present(chosen, lit, focus = null) {
    const things = lit.flatMap((id) => this.find(id) ?? []).filter(isDrawn);
    scrollTo(this.places, things);
    if (this.scene?.layout === "map") this.board.present(chosen, lit, focus);
    else this.board.camera.resized();
    const { board } = this;
    const boxes = [
      ...things.filter((thing) => !board.window.contains(thing)).map((thing) => thing.getBoundingClientRect()),
      ...board.boxesOf(lit).map((box) => board.camera.boxOnScreen(box)),
    ];
    if (covered(this.dice.getBoundingClientRect(), boxes)) this.dice.hidden = true;
  }

  /**
   * @param {string} id
   * @returns {HTMLElement | SVGElement | null}
   */
  find(id) {
    return this.board.placed.get(id)?.element ?? this.element.querySelector(`[data-id="${CSS.escape(id)}"]`);
  }

  /** @param {"busy" | "ready" | "waiting" | "over" | "curtain"} state */
  set state(state) {
    const moved = this.element.dataset.state === "busy";
    this.element.dataset.state = state;
    // With no playback to make room for, the bar keeps its height, or the board would jump twice.
    if (state !== "busy") this.bar.style.minHeight = "";
    else if (pace() === 0) this.bar.style.minHeight ||= `${this.bar.getBoundingClientRect().height}px`;
    // No style depends on the table's own state, since each change would then search every drawing in it.
    for (const each of ["busy", "ready", "over"]) this.bar.classList.toggle(each, each === state);
    this.board.signposts.element.classList.toggle("busy", state === "busy");
    if (state === "busy" || state === "curtain") return;
    if (state !== "ready") this.asked = [];
    if (this.announcer.newsIn(this.log.element).length && this.side.isDrawer && this.logTab.ariaSelected !== "true")
      this.logTab.classList.add("unread");
    this.announcer.tell(this.log.element, [this.goal, this.lesson], this.prompt, moved);
  }
}
