// What hides the table while one player hands the device to the next.

import { button, checkbox, fill, h } from "../../dom.js";
import { keepTicket } from "../../memory.js";
import { emblem } from "../../parts.js";

/**
 * It ends when the next player has lifted it, and leaves `root` empty.
 * @param {HTMLElement} root
 * @param {string} battle
 * @param {string} name
 * @param {number} team
 */
export async function drawCurtain(root, battle, name, team) {
  await new Promise((lift) => {
    const ready = button(`I am ${name}`, lift, { class: "main" });
    const alone = checkbox("I play every seat: do not ask again", false, (noCurtain) =>
      keepTicket(battle, { noCurtain }),
    );
    const heading = h("h1", {}, `Pass the table to ${name}`);
    fill(root, h("div", { class: "curtain", "data-state": "curtain" }, emblem(team), heading, ready, alone));
    ready.focus();
  });
  fill(root);
}
