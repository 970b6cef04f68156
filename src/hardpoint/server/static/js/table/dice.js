// The dice that tumble onto the board.

import { s } from "../dom.js";

const SHAPES = new Map([
  [4, "M0-19L20 16H-20z"],
  [6, "M-11-17h22a6 6 0 0 1 6 6v22a6 6 0 0 1-6 6h-22a6 6 0 0 1-6-6v-22a6 6 0 0 1 6-6z"],
  [8, "M0-20L19 0L0 20L-19 0z"],
  [10, "M0-20L19-3L17 9L0 19L-17 9L-19-3z"],
]);
const ANY_OTHER = "M0-20L17-10V10L0 20L-17 10V-10z";

/** @param {string} colour as #rrggbb */
function isDark(colour) {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  return 0.3 * red + 0.6 * green + 0.1 * blue < 140;
}

/** @param {{value: number, sides: number, tone: string, colour: string}} die */
export function dieFace({ value, sides, tone, colour }) {
  return s(
    "svg",
    {
      viewBox: "-22 -22 44 44",
      class: `die ${tone}${colour ? " coloured" : ""}`,
      role: "img",
      "aria-label": `d${sides}: ${value}`,
    },
    s("path", { d: SHAPES.get(sides) ?? ANY_OTHER, fill: colour || null }),
    s("text", { y: sides === 4 ? 11 : 6, fill: colour && isDark(colour) ? "#fff" : "#10151d" }, `${value}`),
  );
}
