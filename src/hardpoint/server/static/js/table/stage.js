// The table's layout, and showing a scene in it. It takes no input: the picker and the screens do that.

import { button, fill, h } from "../dom.js";
import { pace } from "../memory.js";
import { brand } from "../parts.js";
import { Board } from "./board.js";
import { Log } from "./log.js";
import { Panels, statChip } from "./panels.js";
import { Tip } from "./tip.js";

export class Stage {
  constructor() {
    this.board = new Board();
    this.panels = new Panels();
    this.log = new Log();
    this.tip = new Tip();
    /** @type {Api.Scene | null} */
    this.scene = null;
    this.settled = false;
    this.title = h("span", { class: "title" });
    this.tracks = h("div", { class: "tracks" });
    this.menu = h("nav", { class: "menu" });
    this.prompt = h("p", { class: "prompt", "aria-live": "polite" });
    this.choices = h("div", { class: "choices" });
    this.tools = h("div", { class: "tools" });
    this.lesson = h("aside", { class: "lesson", hidden: true });
    this.bar = h("div", { class: "bar" }, this.lesson, this.prompt, this.choices, this.tools);
    this.dice = h("div", { class: "throw", hidden: true });
    this.air = h("div", { class: "air" });
    this.tabs = h("div", { class: "tabs", role: "tablist" });
    this.side = h("aside", { class: "side" }, this.tabs);
    this.board.element.append(this.dice);
    const { other, own, hand } = this.panels.places;
    this.column = h("div", { class: "column" }, own, other);
    this.element = h(
      "div",
      { class: "table", "data-layout": "cards", "data-state": "busy" },
      h("header", { class: "top" }, brand(), this.title, this.tracks, this.menu),
      ...[this.board.element, this.bar, this.column, hand, this.side, this.air, this.tip.element],
    );
    this.addTab("Log", this.log.element);
  }

  /**
   * @param {string} name
   * @param {HTMLElement} pane
   */
  addTab(name, pane) {
    const open = () => {
      for (const other of this.tabs.children) other.setAttribute("aria-selected", `${other === tab}`);
      for (const other of this.side.querySelectorAll(".pane")) other.toggleAttribute("hidden", other !== pane);
      tab.classList.remove("unread");
      this.log.toEnd();
    };
    const tab = button(name, open, { role: "tab" });
    pane.classList.add("pane");
    pane.hidden = true;
    this.tabs.append(tab);
    this.side.append(pane);
    if (this.tabs.children.length === 1) open();
    return tab;
  }

  /** @param {Api.Scene} scene */
  show(scene) {
    this.scene = scene;
    this.element.dataset.layout = scene.layout;
    this.element.style.setProperty("--pace", `${pace()}`);
    fill(this.tracks, ...scene.tracks.map(statChip));
    this.panels.show(scene.panels);
    this.board.show(scene.board, scene.focus);
  }

  /** To be called when the bar has been filled. */
  settle() {
    if (this.scene?.layout === "map") this.board.settle(this.scene.focus, !this.settled);
    this.settled = true;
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
    this.element.dataset.state = state;
  }
}
