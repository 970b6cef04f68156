// The ending: the war told battle by battle, and the roll of all who served. It is laid out to print.

import { button, h } from "../dom.js";
import { campaignMap, verdictOf } from "./map.js";
import { counted, edgePills, portrait } from "./roster.js";

/** @typedef {import("./screen.js").CampaignScreen} CampaignScreen */

/** @type {Record<string, string>} */
const ENDS = { active: "Came home", destroyed: "Destroyed", captured: "Captured", sold: "Sold" };

/** @type {(notes: Api.NoteView[]) => HTMLElement | false} */
const lines = (notes) => notes.length > 0 && h("ul", {}, ...notes.map(({ text }) => h("li", {}, text)));

/**
 * @param {CampaignScreen} screen
 * @param {Api.Story} story
 */
export function storyPage(screen, story) {
  const { own, side } = screen;
  const { view, records, words } = screen.page;
  const chapters = story.chapters.map(({ title, text }, at) =>
    h(
      "li",
      { class: verdictOf(view.fought[at], side) },
      h("h3", {}, title),
      h("p", {}, text),
      records[at] && button("Step through", () => screen.visit.goTo(records[at], "review"), { class: "plain" }),
    ),
  );
  const units = own.units.map((unit) =>
    h(
      "li",
      { class: `unit ${unit.status}` },
      portrait(screen, side, "units", unit),
      h("header", {}, h("b", {}, unit.name), h("span", { class: "pill" }, ENDS[unit.status])),
      h("small", {}, `${unit.design.name} · ${counted(unit.battles, "battle")} · ${counted(unit.kills, "kill")}`),
      lines(unit.history),
      unit.scars.length > 0 && h("small", {}, `Scars. ${unit.scars.map(({ text }) => text).join(". ")}.`),
    ),
  );
  const pilots = own.pilots
    .filter(({ battles }) => battles)
    .map((pilot) =>
      h(
        "li",
        { class: `unit ${pilot.alive ? "active" : "destroyed"}` },
        h("header", {}, h("b", {}, pilot.name), h("span", { class: "pill" }, pilot.alive ? "Came home" : "Killed")),
        h(
          "div",
          { class: "pilot" },
          h("small", {}, `${counted(pilot.battles, "battle")} · ${counted(pilot.kills, "kill")}`),
          ...edgePills(view, pilot.edges),
        ),
        lines(pilot.history),
      ),
    );
  return h(
    "article",
    { class: "story" },
    h("p", { class: "caption" }, `${view.name}: the story of ${own.name}`),
    h("h1", {}, story.headline),
    h("p", { class: "lead" }, story.ending),
    campaignMap(view, screen.width),
    h(
      "dl",
      { class: "honours" },
      ...story.honours.map(({ title, text }) => h("div", {}, h("dt", {}, title), h("dd", {}, text))),
    ),
    h("h2", {}, "The war"),
    h("ol", { class: "chapters" }, ...chapters),
    h("h2", {}, `The ${words.unit}s`),
    h("ul", { class: "roster" }, ...units),
    pilots.length > 0 && h("h2", {}, `The ${words.pilot}s`),
    h("ul", { class: "roster" }, ...pilots),
    words.credit && h("p", { class: "note" }, words.credit),
  );
}
