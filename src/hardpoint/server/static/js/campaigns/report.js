// A battle that is fought with miniatures: what to set up, and the form for its result.

import { get, post, send, server } from "../api.js";
import { button, field, fill, h, oneAtATime, select, showDocument } from "../dom.js";
import { emblem } from "../parts.js";
import { confirmed, saveFile, toast } from "../popups.js";
import { usualPaper } from "../printing.js";
import { recall } from "../memory.js";

/** @typedef {import("./screen.js").CampaignScreen} CampaignScreen */

/** @type {Map<string, {form: Api.ResultForm, ending: string}>} It outlasts a visit to the tracker. */
const typed = new Map();

/** @type {[string, string][]} */
const FATES = [
  ["survived", "Still standing"],
  ["escaped", "Left the table"],
  ["disabled", "Disabled"],
  ["destroyed", "Destroyed"],
];

/**
 * @param {number} value
 * @param {number} most
 * @param {(value: number) => unknown} changed
 */
function counter(value, most, changed) {
  const input = h("input", { type: "number", min: 0, max: most, value, required: true });
  input.addEventListener("input", () => changed(Number(input.value)));
  return input;
}

/**
 * It writes into `unit` as it is filled in.
 * @param {Api.FormUnit} unit
 * @param {Api.CampaignView} view
 */
function unitFields(unit, view) {
  const groups = [...new Set(unit.parts.map(({ group }) => group))].map((group) => {
    const parts = unit.parts.filter((part) => part.group === group);
    const fields = parts.map(({ key, label, most }) =>
      field(
        `${label}, of ${most}`,
        counter(unit.damage[key] ?? 0, most, (points) => (unit.damage[key] = points)),
      ),
    );
    return parts.length > 1 ? h("fieldset", {}, h("legend", {}, group), ...fields) : fields[0];
  });
  const edges = view.edges.filter(({ id }) => unit.edges.includes(id));
  return h(
    "fieldset",
    { class: "unit" },
    h("legend", {}, unit.pilot ? `${unit.name} (${unit.pilot})` : unit.name),
    h("small", {}, unit.design),
    ...edges.map(({ name, text }) => h("small", {}, h("b", {}, `${name}. `), text)),
    h(
      "div",
      { class: "pair" },
      field(
        "At the end",
        select(FATES, unit.fate, (fate) => (unit.fate = fate)),
      ),
      field(
        "Kills",
        counter(unit.kills, 99, (kills) => (unit.kills = kills)),
      ),
    ),
    groups.length > 0 &&
      h(
        "details",
        { open: unit.parts.length <= 6 },
        h("summary", {}, "All its damage, old and new"),
        h("div", { class: "parts" }, ...groups),
      ),
  );
}

/** @param {CampaignScreen} screen */
export function resultForm(screen) {
  const holder = h("section", { class: "result-form" });
  get(`campaigns/${screen.id}/report`, screen.token).then((form) => fill(holder, ...formParts(screen, form)), toast);
  return holder;
}

/**
 * @param {CampaignScreen} screen
 * @param {Api.ResultForm} form
 */
function formParts(screen, form) {
  const { view } = screen.page;
  const names = view.sides.map(({ name }) => name);
  /** @type {[string, string][]} */
  const endings = [
    ["", "Choose…"],
    ["draw", "A draw"],
  ];
  for (const side of [0, 1])
    endings.push(
      [`${side}`, `Won by ${names[side]}`],
      [`${side} withdrew`, `Won by ${names[side]}, as the other side withdrew`],
    );
  const key = `${screen.id} ${view.fought.length}`;
  const before = form.proposer === null ? typed.get(key) : undefined;
  for (const [at, unit] of (before?.form.sides.flat() ?? []).entries())
    Object.assign(form.sides.flat()[at], form.tracker ? { kills: unit.kills } : unit);
  const kept = { form, ending: "" };
  typed.set(key, kept);
  kept.ending =
    form.proposer === null ? (before?.ending ?? "") : `${form.winner ?? "draw"}${form.withdrew ? " withdrew" : ""}`;

  async function submit() {
    const { ending } = kept;
    const entries = form.sides.flat().map(({ name, fate, damage, kills }) => [name, { fate, damage, kills }]);
    const report = {
      winner: ending === "draw" ? null : parseInt(ending),
      withdrew: ending.endsWith("withdrew"),
      units: Object.fromEntries(entries),
    };
    if (!(await confirmed("Enter this result?", "Once it counts, it cannot be changed.", "Enter it"))) return;
    await screen.change((version) => post(`campaigns/${screen.id}/report`, { version, report }, screen.token));
  }

  async function download() {
    const reply = await send(
      "GET",
      `campaigns/${screen.id}/briefing?paper=${recall("paper", usualPaper())}`,
      undefined,
      screen.token,
    );
    saveFile(await reply.blob(), `${view.game}-briefing.pdf`);
  }

  const track = async () =>
    (location.hash = `#/tracker/${(await post(`campaigns/${screen.id}/tracker`, {})).id}/${screen.id}`);
  const tracks = server.is_host && server.games.find(({ id }) => id === view.game)?.tracker;
  const standing =
    form.proposer === screen.side
      ? `${names[1 - screen.side]} must now confirm your result.`
      : form.proposer !== null
        ? `${names[form.proposer]} gave this result. Enter it unchanged to confirm it.`
        : form.tracker
          ? "The damage below is the tracker's. Add the kills and the winner."
          : "";
  const sides = form.sides.map((units, side) =>
    h(
      "div",
      {},
      h("h3", {}, emblem(side), names[side]),
      h("div", { class: "roster" }, ...units.map((unit) => unitFields(unit, view))),
    ),
  );
  return [
    h("h2", {}, "On a real table"),
    h(
      "div",
      { class: "layout" },
      showDocument(h("div", { class: "board", role: "img", "aria-label": "The table at the start" }), form.board),
      h("ul", { class: "held" }, ...form.briefing.map((line) => h("li", {}, line))),
    ),
    h(
      "div",
      { class: "buttons" },
      tracks &&
        button(
          form.tracker ? "Open the tracker" : "Keep the books in a tracker",
          oneAtATime(() => track().catch(toast)),
        ),
      button(
        "Print the briefing",
        oneAtATime(() => download().catch(toast)),
      ),
      button("Play it on screen instead", () => screen.fight("table"), { class: "plain" }),
    ),
    h(
      "form",
      { onsubmit: oneAtATime(() => submit().catch(toast)) },
      form.disputed && h("p", { class: "problem" }, "Your two results differ. This is the later one."),
      standing && h("p", { class: "dispatch" }, standing),
      ...sides,
      h(
        "div",
        { class: "launch" },
        field(
          "The result",
          select(endings, kept.ending, (value) => (kept.ending = value), { required: true }),
        ),
        h("button", { class: "main" }, "Enter the result"),
      ),
    ),
  ];
}
