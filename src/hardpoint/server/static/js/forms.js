// Controls made from a JSON Schema's plain fields: numbers, switches, choices and text.

import { chooseContent } from "./api.js";
import { capitalised, checkbox, field, h, select } from "./dom.js";
import { toast } from "./popups.js";

/**
 * As much of JSON Schema as a control needs.
 * @typedef {{type?: string, title?: string, description?: string, default?: unknown, enum?: unknown[], minimum?: number, maximum?: number, "x-empty"?: string, "x-each"?: boolean, "x-labels"?: Record<string, string>, "x-counts"?: "sides" | "seats", $ref?: string, anyOf?: Schema[]}} Schema
 */

const MOST_SEATS = 8;

/**
 * Settings count sides and seats from 0, and the table from 1.
 * @param {"sides" | "seats"} counted
 * @param {number} number
 */
const nth = (counted, number) => `${counted === "sides" ? "Side" : "Seat"} ${number + 1}`;

/**
 * Each of a game's settings, with references followed and "or null" taken off.
 * @param {Api.Game} game
 */
export function settingSchemas(game) {
  const { properties, $defs } = /** @type {Record<string, Record<string, Schema>>} */ (game.settings);
  /** @type {(schema: Schema) => Schema} */
  const resolved = ({ $ref, anyOf, ...own }) => {
    const kind = $ref ? $defs[$ref.replace("#/$defs/", "")] : anyOf?.find((other) => other.type !== "null");
    return kind ? { ...resolved(kind), ...own } : own;
  };
  return Object.fromEntries(Object.entries(properties).map(([key, schema]) => [key, resolved(schema)]));
}

/**
 * What is not a number stays text, for the server to read or refuse.
 * @param {string} text
 */
function oneOrEach(text) {
  const items = text.split(",").filter((item) => item.trim());
  const read = items.map((item) => (Number.isFinite(Number(item)) ? Number(item) : item.trim()));
  return read.length === 1 ? read[0] : read;
}

/**
 * An emptied box means what its schema's `x-empty` says, such as "No limit". Failing that it means the default, which
 * it then shows. A number marked `x-each` may also be a list, with commas between, in which "none" is no number.
 * @param {string} key
 * @param {Schema} schema already resolved
 * @param {unknown} value
 * @param {(value: unknown) => unknown} changed given undefined for the default, and null for none in spite of the default
 */
export function control(key, schema, value, changed) {
  const title = schema.title ?? capitalised(key.replaceAll("_", " "));
  if (schema.type === "boolean") return checkbox(title, Boolean(value), changed, schema.description);
  const note = schema.description && h("small", {}, schema.description);
  const counts = schema["x-counts"];
  const values = counts ? [...Array(MOST_SEATS).keys()] : schema.enum;
  if (values) {
    const words = (/** @type {unknown} */ choice) =>
      counts
        ? nth(counts, Number(choice))
        : (schema["x-labels"]?.[`${choice}`] ?? capitalised(`${choice}`.replace(/[-_]/g, " ")));
    /** @type {[string, string][]} */
    const choices = values.map((choice) => [`${choice}`, words(choice)]);
    if (value === null || value === undefined) choices.unshift(["", schema["x-empty"] ?? "—"]);
    const picked = (/** @type {string} */ text) => changed(values.find((choice) => `${choice}` === text));
    return field(title, select(choices, `${value ?? ""}`, picked, { name: key }), note);
  }
  const each = Boolean(schema["x-each"]);
  const numeric = !each && (schema.type === "integer" || schema.type === "number");
  const many = schema.type === "array";
  const written = (/** @type {unknown} */ held) =>
    Array.isArray(held) ? held.map((item) => item ?? "none").join(", ") : `${held ?? ""}`;
  const [none, usual] = [schema["x-empty"], written(schema.default)];
  const input = h("input", {
    name: key,
    type: numeric ? "number" : "text",
    min: schema.minimum,
    max: schema.maximum,
    step: schema.type === "number" && "any",
    placeholder: none ?? (usual || (many ? "Separated by commas" : "—")),
    value: written(value),
  });
  input.addEventListener("input", () => {
    const text = input.value.trim();
    if (text === "") changed(none && usual ? null : undefined);
    else if (each) changed(oneOrEach(text));
    else changed(numeric ? Number(text) : many ? text.split(/\s*,\s*/) : text);
  });
  input.addEventListener("blur", () => {
    if (input.value.trim() === "") input.value = none ? "" : usual;
  });
  return field(title, input, note);
}

/**
 * A setting that takes an id or a file from the user's device, such as a map.
 * @param {string} key
 * @param {Schema} schema
 * @param {string[]} ids
 * @param {(value: string | Json | undefined) => unknown} changed
 */
export function namedControl(key, schema, ids, changed) {
  const FILE = "\u0001file";
  /** @type {[string, string][]} */
  const choices = ids.map((id) => [id, capitalised(id.replaceAll("-", " "))]);
  const note = h("small");

  /** @param {string} value */
  async function pick(value) {
    const file = value === FILE ? await chooseContent().catch(toast) : null;
    if (value === FILE && !file) menu.value = "";
    note.textContent = file?.name ?? "";
    changed(file?.content ?? (menu.value || undefined));
  }

  /** @type {HTMLSelectElement} */
  const menu = select([["", "The scenario's"], ...choices, [FILE, "From a file…"]], "", pick, { name: key });
  return field(schema.title ?? capitalised(key), menu, note);
}

/**
 * A box to tick for each of the user's packs.
 * @param {Api.Game} game
 * @param {string[] | undefined} own the scenario's choice
 * @param {(ids: string[]) => unknown} changed
 */
function packControl(game, own, changed) {
  const ids = Object.keys(game.packs);
  let chosen = own ?? ids.filter((id) => !game.packs[id]);
  const boxes = ids.map((id) =>
    checkbox(capitalised(id.replaceAll("-", " ")), chosen.includes(id), (on) => {
      chosen = on ? [...chosen, id] : chosen.filter((other) => other !== id);
      changed(chosen);
    }),
  );
  const note = h("small", {}, "With none ticked, the cards and parts are the stock ones.");
  return h(
    "div",
    { class: "field packs", role: "group", "aria-label": "Packs" },
    h("span", {}, "Packs"),
    ...boxes,
    note,
  );
}

/**
 * A control for each of a game's settings, but for the number of players.
 * @param {Api.Game} game
 * @param {Api.ScenarioListing} scenario
 * @param {(key: string, value: unknown) => unknown} changed
 */
export function settingControls(game, scenario, changed) {
  return Object.entries(settingSchemas(game))
    .filter(([key]) => key !== "players" && (key !== "packs" || Object.keys(game.packs).length > 0))
    .map(([key, schema]) => {
      const set = (/** @type {unknown} */ value) => changed(key, value);
      if (key === "packs") return packControl(game, /** @type {string[] | undefined} */ (scenario.settings.packs), set);
      const ids = game.named[key];
      const usual = key in scenario.settings ? scenario.settings[key] : schema.default; // null lifts a limit
      return ids ? namedControl(key, schema, ids, set) : control(key, { ...schema, default: usual }, usual, set);
    });
}

/**
 * The settings as they will stand in the battle, so that each force's price and verdict are those that count.
 * @param {Api.ScenarioListing} scenario
 * @param {Json} changed
 * @returns {Json}
 */
export function settingsIn(scenario, changed) {
  const given = Object.entries(changed).filter(([, value]) => value !== undefined);
  const merged = { ...scenario.settings, ...Object.fromEntries(given) };
  return Object.fromEntries(Object.entries(merged).filter(([, value]) => value !== null));
}

/**
 * Keep the lists of sides and of seats among these controls as long as the table's.
 * @param {Api.Game} game
 * @param {HTMLElement} holder
 * @param {{sides: number, seats: number}} counts
 */
export function recount(game, holder, counts) {
  for (const [key, { "x-counts": counted }] of Object.entries(settingSchemas(game))) {
    const menu = counted && holder.querySelector(`select[name="${key}"]`);
    if (!counted || !(menu instanceof HTMLSelectElement)) continue;
    const before = menu.value;
    for (const option of [...menu.options]) if (option.value) option.remove();
    for (let at = 0; at < counts[counted]; at++)
      menu.add(new Option(nth(counted, at), `${at}`, false, `${at}` === before));
    if (menu.value !== before) menu.dispatchEvent(new Event("change"));
  }
}

/**
 * The server names a setting by its key, and the page by its title.
 * @param {Api.Game} game
 * @param {string} problem
 */
export function inPagesWords(game, problem) {
  const schemas = settingSchemas(game);
  return problem
    .replace(/^settings: (\w+)(?::|,)/gm, (whole, key) => schemas[key]?.title ?? whole)
    .replace(/^(settings|teams|forces|seats): /gm, "")
    .replace(/^./gm, capitalised);
}
