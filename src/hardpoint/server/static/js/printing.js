// Asking the server for a PDF, and the choices that go with it.

import { chooseContent, get, send } from "./api.js";
import { button, checkbox, field, fill, h, select } from "./dom.js";
import { control } from "./forms.js";
import { recall, remember } from "./memory.js";
import { dialog, saveFile, toast, wordsFor } from "./popups.js";

const FILE = "\u0001file";
const LETTER_REGIONS = ["US", "CA", "MX", "PH", "CL", "CO"];

export function usualPaper() {
  return LETTER_REGIONS.includes(navigator.language.split("-").at(-1) ?? "") ? "letter" : "a4";
}

/**
 * @param {string} game
 * @param {Api.PrintOffer} offer what the server can print for this game
 * @param {Force[]} forces read when the button is pressed
 * @param {Json} settings
 */
export function printForm(game, offer, forces, settings = {}) {
  /** @type {Api.Sheets & {paper: string}} */
  const job = { paper: recall("paper", usualPaper()), map: null };
  /** @type {Set<string>} */
  const extras = new Set();
  const problem = h("p", { class: "problem", role: "alert" });
  const launch = button("Download PDF", download, { class: "main" });

  async function download() {
    fill(problem);
    [launch.disabled, launch.textContent] = [true, "Drawing…"];
    try {
      const answer = await send("POST", `games/${game}/sheets`, { ...job, forces, settings, extras: [...extras] });
      saveFile(await answer.blob(), `${fileStem(game, forces)}.pdf`);
    } catch (error) {
      fill(problem, wordsFor(error));
    }
    [launch.disabled, launch.textContent] = [false, "Download PDF"];
  }

  const ticks = offer.extras.map(({ id, title }) =>
    checkbox(title, false, (checked) => (checked ? extras.add(id) : extras.delete(id))),
  );
  const paper = select(Object.entries({ a4: "A4", letter: "US Letter" }), job.paper, (value) =>
    remember("paper", (job.paper = value)),
  );
  const scenarios = contentPicker(offer.scenarios, (picked) => (job.scenario = picked));
  const element = h(
    "div",
    { class: "printing" },
    h("div", { class: "extras" }, ...ticks),
    h(
      "div",
      { class: "settings" },
      field("Paper", paper),
      field("Scenario briefing", scenarios),
      ...mapFields(offer, job),
    ),
    h("p", { class: "hint" }, "Print at 100%, not “fit to page”, so that cards, counters and hexes keep their size."),
  );
  return [element, h("div", { class: "launch" }, problem, launch)];
}

/**
 * @param {string} game
 * @param {Force[]} forces
 */
function fileStem(game, forces) {
  if (forces.length !== 1) return game;
  return typeof forces[0] === "string" ? forces[0] : `${forces[0].name ?? game}`;
}

/**
 * A choice of none, one of the library's, or a file.
 * @param {Record<string, string>} names by id
 * @param {(picked: string | Json | null) => void} onPick
 */
function contentPicker(names, onPick) {
  /** @type {Map<string, Json>} */
  const files = new Map();
  const holder = h("div");
  let chosen = "";

  function draw() {
    const own = Object.fromEntries([...files.keys()].map((name) => [name, name]));
    const choices = Object.entries({ "": "None", ...names, ...own, [FILE]: "From a file…" });
    fill(holder, select(choices, chosen, pick));
  }

  /** @param {string} value */
  async function pick(value) {
    const file = value === FILE && (await chooseContent().catch(toast));
    if (file) files.set(file.name, file.content);
    chosen = file ? file.name : value === FILE ? chosen : value;
    onPick(files.get(chosen) ?? (chosen || null));
    if (value === FILE) draw();
  }

  draw();
  return holder;
}

/**
 * @param {Api.PrintOffer} offer
 * @param {Api.Sheets} job
 */
function mapFields(offer, job) {
  if (!Object.keys(offer.maps).length) return [];
  const schema = { ...offer.hex_size, type: "number", title: "Hex size, mm across the flats" };
  const size = control(
    "hex_size",
    schema,
    schema.default,
    (value) => (job.hex_size = typeof value === "number" ? value : undefined),
  );
  const maps = contentPicker(offer.maps, (picked) => (job.map = picked));
  return [field("Hex map, tiled over pages", maps), size];
}

/**
 * For forces that are already chosen, such as a design that has not been saved.
 * @param {string} game
 * @param {Force[]} forces ids, or the content of files
 * @param {Json} settings
 */
export async function printDialog(game, forces, settings = {}) {
  const offer = await get(`games/${game}/sheets`);
  dialog("Print", h("p", {}, offer.unit_sheets), ...printForm(game, offer, forces, settings));
}
