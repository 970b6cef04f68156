// The palette's last tab, which changes the whole map: its name, its size, its symmetry, or all of its ground.

import { post } from "../api.js";
import { button, field, h, select } from "../dom.js";

/** @type {[Api.Turning["axis"], string][]} */
export const AXES = [
  ["west-east", "West and east"],
  ["north-south", "North and south"],
  ["half-turn", "Half a turn"],
];
const EDGES = /** @type {const} */ (["north", "west", "east", "south"]);

/** @type {(title: string, ...content: import("../dom.js").Child[]) => HTMLElement} */
const section = (title, ...content) => h("section", {}, h("h3", {}, title), ...content);

/** @type {(words: string) => HTMLElement} */
const note = (words) => h("p", { class: "note" }, words);

/** @param {import("./easel.js").Easel} easel */
export function wholeMap(easel) {
  const name = h("input", { maxlength: 60 });
  const summary = h("textarea", { maxlength: 400, rows: 2 });
  name.addEventListener("change", () => easel.commit({ name: name.value.trim() || easel.work.now.name }));
  summary.addEventListener("change", () => easel.commit({ summary: summary.value.trim() }));
  const size = sizing(easel);
  const about = section("About", field("Name", name), field("Summary", summary));
  return {
    element: h("div", { class: "whole" }, generating(easel), size.element, mirroring(easel), about),
    redraw() {
      [name.value, summary.value] = [easel.work.now.name, easel.work.now.summary];
      size.redraw();
    },
  };
}

/** @param {import("./easel.js").Easel} easel */
function generating(easel) {
  const { recipes } = easel.offered;
  const choices = recipes.map((name) => /** @type {[string, string]} */ ([name, name]));
  const recipe = select(choices, recipes[0], () => {});
  const seed = h("input", { type: "number", min: 0, max: 999_999_999, value: 1, required: true });
  function generate() {
    const wanted = { recipe: recipe.value, seed: seed.valueAsNumber };
    if (!seed.reportValidity()) return;
    easel.reshape((chart) => post(`games/${easel.work.draft.game}/maps/generate`, { chart, ...wanted }));
  }
  function another() {
    seed.valueAsNumber = Math.floor(Math.random() * 100_000);
    generate();
  }
  return section(
    "Generate",
    h("div", { class: "pair" }, field("Country", recipe), field("Seed", seed)),
    h(
      "div",
      { class: "segments" },
      button("Generate", generate),
      button("Another seed", another, { "data-repeats": true }),
    ),
    note("It replaces the ground, and leaves your zones open."),
  );
}

/** @param {import("./easel.js").Easel} easel */
function sizing(easel) {
  const inputs = EDGES.map(() => h("input", { type: "number", min: -98, max: 98, value: 0 }));
  const result = h("output", {});
  const growth = () => Object.fromEntries(EDGES.map((edge, at) => [edge, inputs[at].valueAsNumber || 0]));
  function redraw() {
    const { north, east, south, west } = growth();
    result.value = `${easel.chart.columns + west + east} × ${easel.chart.rows + north + south}`;
  }
  /** @param {Event} event */
  function resize(event) {
    event.preventDefault();
    easel.reshape(async (before) => {
      const chart = await post(`games/${easel.work.draft.game}/maps/resize`, { chart: before, ...growth() });
      element.reset();
      return chart;
    });
  }
  const edges = EDGES.map((edge, at) => h("label", { class: `field ${edge}` }, h("span", {}, edge), inputs[at]));
  const element = h("form", { class: "edges", oninput: redraw, onsubmit: resize }, ...edges, result);
  element.append(h("button", {}, "Resize"));
  const advice = "Hexes to add at each edge, or minus to cut. A change at the north or west renumbers the hexes.";
  return { element: section("Size", element, note(advice)), redraw };
}

/** @param {import("./easel.js").Easel} easel */
function mirroring(easel) {
  const { game } = easel.work.draft;
  const way = select(AXES, AXES[0][0], () => {}, { "aria-label": "Which way" });
  const axis = () => AXES[way.selectedIndex][0];
  const mirror = () => easel.reshape((chart) => post(`games/${game}/maps/mirror`, { chart, axis: axis() }));
  const flip = () => easel.reshape((chart) => post(`games/${game}/maps/flip`, { chart, axis: axis() }));
  return section(
    "Mirror",
    way,
    h("div", { class: "segments" }, button("Mirror", mirror), button("Flip", flip)),
    note("Mirror copies the west or north half onto the other. Flip swaps the halves."),
  );
}
