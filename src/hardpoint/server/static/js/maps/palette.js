// The editor's side panel: what to paint with, on tabs, and the zones.

import { button, fill, h, s, select } from "../dom.js";
import { toast } from "../popups.js";
import { bare, familyOf, zoneLayers } from "./chart.js";
import { MOST_REACH } from "./easel.js";
import { zoneColour } from "./glass.js";
import { AXES, wholeMap } from "./whole-map.js";

const MOST_ZONES = 64;
const TABS = { Terrain: ["terrain"], Levels: ["level"], Lines: ["route", "border"], Zones: ["zone"], Map: [] };
/** @type {Record<string, string>} */
const HINTS = {
  terrain: "The right button paints open ground.",
  level: "Each small triangle on a hex is one level.",
  route: "Drag from hex to hex. Over water, a route is a bridge.",
  border: "Drag along the hex sides, or press one.",
  zone: "A scenario can name a zone in place of its hexes.",
};

export class Palette {
  /** @param {import("./easel.js").Easel} easel */
  constructor(easel) {
    this.easel = easel;
    this.tab = "Terrain";
    this.layer = easel.kit.layer;
    this.tabs = Object.keys(TABS).map((name) => button(name, () => this.open(name)));
    this.swatches = easel.offered.brushes.map((brush) => ({ brush, element: this.swatch(brush) }));
    this.sizes = Array.from({ length: MOST_REACH + 1 }, (_, reach) =>
      button(`${2 * reach + 1}`, () => easel.take({ reach }), { "aria-label": `Brush ${2 * reach + 1} across` }),
    );
    this.size = h("div", { class: "setting" }, h("span", {}, "Brush"), h("div", { class: "segments" }, ...this.sizes));
    const symmetry = select([["", "Off"], ...AXES], "", (axis) => easel.take({ axis }));
    this.symmetry = h("label", { class: "setting" }, h("span", {}, "Symmetry"), symmetry);
    const viewers = easel.offered.viewers.map((name) => /** @type {[string, string]} */ ([name, name]));
    const viewer = select(viewers, easel.probe.viewer, (name) => {
      easel.probe.viewer = name;
      easel.refresh();
    });
    this.viewer = h("label", { class: "setting" }, h("span", {}, "Viewer"), viewer);
    this.zoneList = h("ul", {});
    this.listed = "";
    this.zones = h("div", { class: "zone-list" }, this.zoneList, this.zoneForm());
    this.hint = h("p", { class: "note" });
    this.whole = wholeMap(easel);
    const swatches = h("div", { class: "swatches" }, ...this.swatches.map(({ element }) => element));
    this.element = h(
      "aside",
      { class: "paints", "aria-label": "Palette" },
      h("nav", {}, ...this.tabs),
      h("div", {}, this.viewer, swatches, this.zones, this.size, this.symmetry, this.hint, this.whole.element),
    );
  }

  /** @returns {string[]} */
  get families() {
    return TABS[/** @type {keyof typeof TABS} */ (this.tab)];
  }

  /** @param {Api.Brush} brush */
  swatch({ layer, value, name, art }) {
    const picture = s("svg", { viewBox: "-40 -35 80 70", class: "art", "aria-hidden": "true" });
    picture.innerHTML = art;
    return h("button", { type: "button", onclick: () => this.choose(layer, value) }, picture, name);
  }

  /**
   * @param {string} layer
   * @param {string} value
   */
  choose(layer, value) {
    this.easel.take({ layer, value, tool: this.easel.kit.tool === "fill" && value ? "fill" : "brush" });
  }

  /** @param {string} tab its first paint comes to hand, but not one that paints nothing */
  open(tab) {
    const { offered, chart, kit } = this.easel;
    this.tab = tab;
    const zones = zoneLayers(chart).map((layer) => ({ layer, value: "1" }));
    const paints = [...offered.brushes, ...zones].filter(({ layer }) => this.families.includes(familyOf(layer)));
    const first = paints.find(({ value }) => ![kit.plain, "0"].includes(value));
    if (first && !this.families.includes(familyOf(kit.layer))) this.choose(first.layer, first.value);
    this.redraw();
  }

  zoneForm() {
    const name = h("input", {
      maxlength: 60,
      placeholder: "Name a new zone",
      "aria-label": "New zone",
      required: true,
    });
    /** @param {Event} event */
    const add = (event) => {
      event.preventDefault();
      const { chart } = this.easel;
      const layer = `zone:${name.value.trim().toLowerCase()}`;
      if (!/^zone:\p{L}[^\p{C}]*$/u.test(layer)) return toast("A zone's name starts with a letter.");
      if (zoneLayers(chart).length >= MOST_ZONES) return toast(`A map has at most ${MOST_ZONES} zones.`);
      if (!(layer in chart.layers)) this.setLayers({ ...chart.layers, [layer]: bare(chart) });
      name.value = "";
      this.choose(layer, "1");
    };
    return h("form", { class: "inline", onsubmit: add }, name, h("button", {}, "Add"));
  }

  /** @param {Record<string, string>} layers */
  setLayers(layers) {
    this.easel.commit({ chart: { ...this.easel.chart, layers } });
  }

  /** @param {string} layer */
  zoneRow(layer) {
    const name = layer.slice("zone:".length);
    const others = () => Object.fromEntries(Object.entries(this.easel.chart.layers).filter(([it]) => it !== layer));
    const choose = button(name, () => this.choose(layer, "1"), { "data-layer": layer });
    choose.style.setProperty("--zone", zoneColour(this.easel.chart, layer));
    const remove = button("×", () => this.setLayers(others()), { class: "close", "aria-label": `Remove ${name}` });
    return h("li", {}, choose, remove);
  }

  redraw() {
    const { kit, chart } = this.easel;
    const family = familyOf(kit.layer);
    if (kit.layer !== this.layer && this.tab !== "Map") {
      this.tab = Object.entries(TABS).find(([, families]) => families.some((it) => it === family))?.[0] ?? this.tab;
    }
    this.layer = kit.layer;
    const inHand = this.families.includes(family);
    for (const tab of this.tabs) tab.ariaPressed = `${tab.textContent === this.tab}`;
    for (const { brush, element } of this.swatches) {
      element.hidden = !this.families.includes(familyOf(brush.layer));
      element.ariaPressed = `${brush.layer === kit.layer && brush.value === kit.value}`;
    }
    this.sizes.forEach((size, reach) => (size.ariaPressed = `${reach === kit.reach}`));
    const zones = zoneLayers(chart);
    if (zones.join("\n") !== this.listed) fill(this.zoneList, ...zones.map((layer) => this.zoneRow(layer)));
    this.listed = zones.join("\n");
    for (const zone of this.zoneList.querySelectorAll("[data-layer]")) {
      zone.ariaPressed = `${zone.getAttribute("data-layer") === kit.layer}`;
    }
    this.zones.hidden = this.tab !== "Zones";
    this.size.hidden = !inHand || this.tab === "Lines";
    this.symmetry.hidden = this.hint.hidden = this.tab === "Map";
    this.viewer.hidden = kit.tool !== "sight";
    this.hint.textContent = HINTS[inHand ? family : "zone"];
    this.whole.element.hidden = this.tab !== "Map";
    this.whole.redraw();
  }
}
