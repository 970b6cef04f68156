// The campaign's map, with its front line, and the war meter.

import { server } from "../api.js";
import { h, s } from "../dom.js";
import { emblem } from "../parts.js";

const MARKS = { won: "M-5 0L-1 4L5-4", lost: "M-4-4L4 4M4-4L-4 4", drawn: "M-4 0H4" };

/**
 * How a battle ended for a side.
 * @param {Api.FoughtView} fought
 * @param {number | null} side
 */
export const verdictOf = ({ winner }, side) => (winner === null ? "drawn" : winner === (side ?? 0) ? "won" : "lost");

/**
 * Numbers from 0 to 1 that follow from the words, so that a campaign always has the same country.
 * @param {string} words
 */
function chances(words) {
  let state = [...words].reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 2147483646, 7) + 1;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/**
 * Hills, as rings of contour lines.
 * @param {() => number} chance
 * @param {number} width
 * @param {number} height
 */
function country(chance, width, height) {
  return Array.from({ length: Math.round(width / 110) }, (_, hill) => {
    const [x, y, size] = [(hill + chance()) * 110, chance() * height, 34 + 44 * chance()];
    const [lean, twist] = [chance() * 6, chance() * 6];
    const rings = [1, 0.74, 0.5, 0.26].map((scale) => {
      const points = Array.from({ length: 36 }, (_, step) => {
        const angle = (step * Math.PI) / 18;
        const reach = size * scale * (1 + 0.16 * Math.sin(2 * angle + lean) + 0.11 * Math.sin(3 * angle + twist));
        return `${(x + 1.35 * reach * Math.cos(angle)).toFixed(1)} ${(y + 0.8 * reach * Math.sin(angle)).toFixed(1)}`;
      });
      return `M${points.join("L")}Z`;
    });
    return s("path", { class: "contours", d: rings.join("") });
  });
}

/**
 * Each side's ground, which the war meter pushes to and fro.
 * @param {Api.CampaignView} view
 * @param {number} width
 * @param {number} height
 */
function front({ meter, meter_ends: ends }, width, height) {
  const x = width * (0.5 + (0.46 * meter) / ends);
  const line = `M${x + 14} 0C${x - 40} ${height * 0.3} ${x + 44} ${height * 0.62} ${x - 12} ${height}`;
  const [own, other] = server.teams;
  return [
    s("path", { class: "ground", d: `${line}H0V0Z`, fill: own.colour }),
    s("path", { class: "ground", d: `${line}H${width}V0Z`, fill: other.colour }),
    s("path", { class: "front", d: line }),
  ];
}

/**
 * @param {Api.CampaignView} view
 * @param {number} width of the page
 * @param {(mission: number) => unknown} [choose] the cards are the way to do it by keyboard
 */
export function campaignMap(view, width, choose) {
  const [height, chance, roomy] = [width > 700 ? 150 : 110, chances(view.name), width / view.stages > 100];
  const room = Math.floor(width / view.stages / 6.1); // letters of a name
  const hills = country(chance, width, height);
  const places = view.missions.map(({ id, stage }) => {
    const alike = view.missions.filter((other) => other.stage === stage);
    const row = (alike.findIndex((other) => other.id === id) + 0.5) / alike.length;
    const x = ((stage - 0.5 + 0.08 * (chance() - 0.5)) * width) / view.stages;
    return { x, y: row * (height - 12) + (roomy ? 0 : 6) };
  });
  const trail = [{ x: 0, y: height / 2 }, ...view.fought.map(({ mission }) => places[mission])];
  /** @type {(from: {x: number, y: number}, to: {x: number, y: number}) => string} */
  const road = (from, to) =>
    `M${from.x} ${from.y}C${(from.x + to.x) / 2} ${from.y} ${(from.x + to.x) / 2} ${to.y} ${to.x} ${to.y}`;
  const here = trail[trail.length - 1];
  const roads = [
    ...trail.slice(1).map((place, at) => s("path", { class: "road", d: road(trail[at], place) })),
    ...view.offered.map((id) =>
      s("path", { class: `road ahead${id === view.mission ? " chosen" : ""}`, d: road(here, places[id]) }),
    ),
  ];
  const towns = view.missions.map(({ id, name, stage }) => {
    const fought = view.fought.findLast(({ mission }) => mission === id);
    const offered = view.offered.includes(id);
    const verdict = fought && !offered && verdictOf(fought, view.side);
    const passed = stage <= view.fought.length || view.winners !== null;
    const kind = offered
      ? id === view.mission
        ? "offered chosen"
        : "offered"
      : verdict || (passed ? "passed" : "later");
    return s(
      "g",
      {
        class: `town ${kind}`,
        transform: `translate(${places[id].x} ${places[id].y})`,
        onclick: offered && choose && (() => choose(id)),
      },
      s("circle", { r: offered || verdict ? 10 : 4 }),
      verdict && s("path", { d: MARKS[verdict] }),
      roomy &&
        s("text", { y: offered || verdict ? 23 : 18 }, name.length > room ? `${name.slice(0, room - 1)}…` : name),
    );
  });
  const label = `The campaign's map, after ${view.fought.length} of about ${view.stages} battles`;
  const attributes = { class: "campaign-map", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label };
  return s("svg", attributes, ...hills, ...front(view, width, height), ...roads, ...towns);
}

/** @param {Api.CampaignView} view */
export function warMeter({ meter, meter_ends: ends, sides, shortest, stages }) {
  const cells = Array.from({ length: 2 * ends }, () => h("i"));
  cells.forEach((cell, at) => (cell.style.background = server.teams[at < ends + meter ? 0 : 1].colour));
  const lead = meter ? `${sides[meter > 0 ? 0 : 1].name} ahead by ${Math.abs(meter)}` : "Level";
  const rule = `A lead of ${ends} wins from battle ${shortest} on, and any lead after ${stages}.`;
  return h(
    "div",
    { class: "war-meter" },
    h("div", { class: "ends" }, h("b", {}, emblem(0), sides[0].name), h("b", {}, emblem(1), sides[1].name)),
    h("div", { class: "cells", "aria-hidden": "true" }, ...cells),
    h("small", {}, h("b", {}, `${lead}. `), rule),
  );
}
