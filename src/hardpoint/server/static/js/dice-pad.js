// The pad on which real dice are typed in: a key for each face of one die, or a box for each die of a pool.

import { button, h } from "./dom.js";

const MOST_KEYS = 20;
const COIN = ["Heads", "Tails"];

/**
 * @param {Api.Roll} roll
 * @param {(values: number[] | null) => unknown} give null leaves the rest to the server
 */
export function dicePad({ pool, given }, give) {
  const [[, sides]] = pool;
  const keyed = (pool.length === 1 && sides <= MOST_KEYS) || sides === COIN.length;
  return h(
    "div",
    { class: "dice-pad" },
    given.length > 0 && sides > COIN.length && h("small", {}, `So far: ${given.join(" ")}`),
    ...(keyed ? keys(sides, give) : [boxes(pool, give)]),
    button("Roll for me", () => give(null), { title: "The computer rolls the rest of this action's dice" }),
  );
}

/**
 * @param {number} sides
 * @param {(values: number[]) => unknown} give
 */
function keys(sides, give) {
  if (sides === COIN.length)
    return COIN.map((side, face) => button(side, () => give([face + 1]), { "data-key": side[0].toLowerCase() }));
  return Array.from({ length: sides }, (_, face) =>
    button(`${face + 1}`, () => give([face + 1]), { class: "key", "data-key": face < 10 && `${(face + 1) % 10}` }),
  );
}

/**
 * A d10's 0 is its 10, and a d100's 00 its 100.
 * @param {string} digits
 * @param {number} sides
 */
const faceOf = (digits, sides) => (digits === `${sides}`.slice(1) && !Number(digits) ? sides : Number(digits));

/**
 * @param {Api.Roll["pool"]} pool
 * @param {(values: number[]) => unknown} give
 */
function boxes(pool, give) {
  /** @type {HTMLInputElement[]} */
  const inputs = pool.map(([label, sides], at) =>
    h("input", {
      inputmode: "numeric",
      autocomplete: "off",
      required: true,
      autofocus: at === 0,
      placeholder: `d${sides}`,
      "aria-label": pool.length > 1 ? `Die ${at + 1}: ${label} d${sides}` : "The die",
      oninput: () => spread(at),
      onfocus: () => inputs[at].select(),
      onkeydown: (/** @type {KeyboardEvent} */ { key }) =>
        key === "Backspace" && !inputs[at].value && inputs[at - 1]?.focus(),
    }),
  );
  const enter = h("button", { class: "main" }, "Enter");

  /**
   * Whatever is typed or pasted runs on into the next boxes, with or without spaces between the dice.
   * @param {number} at
   */
  function spread(at) {
    const [input, next, sides] = [inputs[at], inputs[at + 1], pool[at][1]];
    const typed = input.value.replace(/^\D+/, "");
    let digits = typed.match(/^\d*/)?.[0] ?? "";
    while (next && digits.length > 1 && Number(digits) > sides) digits = digits.slice(0, -1);
    const [rest, face] = [typed.slice(digits.length), faceOf(digits, sides)];
    input.value = digits;
    input.setCustomValidity(digits && !(face >= 1 && face <= sides) ? `A d${sides} shows 1 to ${sides}.` : "");
    if (!next || !digits || (!rest && (face * 10 <= sides || !input.validity.valid))) return;
    next.focus();
    if (!/\d/.test(rest)) return;
    next.value = rest;
    spread(at + 1);
  }

  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    give(inputs.map((input, at) => faceOf(input.value, pool[at][1])));
  }

  const labelled = inputs.map((input, at) => h("label", {}, pool[at][0] && h("small", {}, pool[at][0]), input));
  return h("form", { onsubmit: submit }, ...labelled, enter);
}
