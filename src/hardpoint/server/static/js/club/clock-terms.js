// A clock's terms: choosing them in a form, and saying them.

import { field, h, listed, select } from "../dom.js";

export const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

/** @typedef {{bank: number, increment: number, cap: number}} Terms */

/** @type {[string, number][]} */
const UNITS = [
  ["day", DAY],
  ["hour", HOUR],
  ["minute", MINUTE],
  ["second", 1],
];

/** @type {[string, Terms][]} */
const USUAL = [
  ["Live, and brisk", { bank: 10 * MINUTE, increment: 15, cap: 15 * MINUTE }],
  ["Live, at leisure", { bank: 30 * MINUTE, increment: MINUTE, cap: 45 * MINUTE }],
  ["Several turns a day", { bank: DAY, increment: 4 * HOUR, cap: 2 * DAY }],
  ["A day a turn", { bank: 3 * DAY, increment: DAY, cap: 5 * DAY }],
  ["Three days a turn", { bank: 7 * DAY, increment: 3 * DAY, cap: 10 * DAY }],
];

/**
 * To its two largest units, such as "2 days and 3 hours".
 * @param {number} seconds
 */
export function span(seconds) {
  let rest = Math.max(1, Math.round(seconds));
  const first = UNITS.findIndex(([, size]) => size <= rest);
  const parts = UNITS.slice(first, first + 2).flatMap(([unit, size]) => {
    const number = Math.floor(rest / size);
    rest %= size;
    return number ? [`${number} ${unit}${number > 1 ? "s" : ""}`] : [];
  });
  return listed(parts);
}

/** @param {Terms} terms */
export function termsInWords({ bank, increment, cap }) {
  return increment
    ? `Each person starts with ${span(bank)}, and gains ${span(increment)} a turn, up to ${span(cap)}.`
    : `Each person has ${span(bank)} for the whole battle.`;
}

/**
 * @param {string} label
 * @param {number} seconds
 * @param {(seconds: number) => void} changed
 */
function spanField(label, seconds, changed) {
  let [, unit] = UNITS.find(([, size]) => seconds % size === 0) ?? UNITS[3];
  const number = h("input", { type: "number", min: 0, step: "any", required: true, value: seconds / unit });
  const tell = () => changed(Number(number.value) * unit);
  number.addEventListener("input", tell);
  const units = select(
    UNITS.map(([name, size]) => [`${size}`, `${name}s`]),
    `${unit}`,
    (size) => ((unit = Number(size)), tell()),
    { "aria-label": `${label}: unit` },
  );
  return h("div", { class: "inline" }, field(label, number), units);
}

/**
 * The terms are the `clock` of a new battle.
 * @param {(terms: Terms | null) => unknown} changed
 * @param {string} first the name of the usual terms that it starts at. By default, no clock
 */
export function clockField(changed, first = "") {
  const note = h("small");
  const own = h("div", { class: "own-terms" });
  let last = USUAL[0][1];

  /** @param {Terms | null} terms */
  function settle(terms) {
    last = terms ?? last;
    note.textContent = terms && terms.bank > 0 ? termsInWords(terms) : "";
    changed(terms);
  }

  /** @type {(label: string, key: keyof Terms) => HTMLElement} */
  const part = (label, key) => spanField(label, last[key], (seconds) => settle({ ...last, [key]: seconds }));

  /** @param {string} chosen */
  function choose(chosen) {
    const isOwn = chosen === "own";
    own.replaceChildren(...(isOwn ? [part("Bank", "bank"), part("Increment", "increment"), part("Cap", "cap")] : []));
    settle(isOwn ? last : (USUAL.find(([name]) => name === chosen)?.[1] ?? null));
  }

  /** @type {[string, string][]} */
  const choices = [["", "No clock"]];
  for (const [name] of USUAL) choices.push([name, name]);
  choices.push(["own", "Your own…"]);
  if (first) choose(first);
  return h(
    "div",
    { class: "clock-terms" },
    field("Clock", select(choices, first, choose, { name: "clock" }), note),
    own,
  );
}
