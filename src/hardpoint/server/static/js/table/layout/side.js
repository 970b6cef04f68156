// The log, the chat and the like, under tabs. On a phone they are a drawer, which its tab opens and shuts.

import { button, h } from "../../dom.js";

/**
 * When the bar or a lesson takes some of a pane's height, its newest lines stay in sight.
 * @param {HTMLElement} pane
 */
function keepEnd(pane) {
  let height = 0;
  new ResizeObserver(() => {
    if (pane.clientHeight > 0 && pane.clientHeight < height) pane.scrollTop += height - pane.clientHeight;
    height = pane.clientHeight;
  }).observe(pane);
}

export class Side {
  /** @param {() => void} opened */
  constructor(opened) {
    this.opened = opened;
    this.tabs = h("div", { class: "tabs", role: "tablist", "data-repeats": true });
    this.element = h("aside", { class: "side", "aria-label": "Log and chat" }, this.tabs);
    /** @type {Map<HTMLElement, HTMLElement>} by tab */
    this.panes = new Map();
    this.isDrawer = false;
  }

  /**
   * @param {string} name
   * @param {HTMLElement} pane
   */
  add(name, pane) {
    const tab = button(name, () => this.open(pane.hidden || !this.isDrawer ? tab : null), { role: "tab" });
    pane.classList.add("pane");
    keepEnd(pane);
    this.panes.set(tab, pane);
    this.tabs.append(tab);
    this.element.append(pane);
    this.reset();
    return tab;
  }

  /** A drawer starts shut, and a column at its first tab. */
  reset() {
    this.open(this.isDrawer ? null : this.tabs.firstElementChild);
  }

  /** @param {Element | null} chosen */
  open(chosen) {
    for (const [tab, pane] of this.panes) {
      tab.setAttribute("aria-selected", `${tab === chosen}`);
      pane.hidden = tab !== chosen;
    }
    this.element.hidden = !chosen;
    chosen?.classList.remove("unread");
    if (chosen) this.opened();
  }

  shut() {
    if (this.isDrawer) this.open(null);
  }
}
