// Opens a design on the screen that its editor names.

import { get } from "../api.js";

/** @type {import("../main.js").Screen} */
export async function show(root, left, game, kind, key) {
  const editor = (await get(`games/${game}/editors`)).find((each) => each.kind === kind);
  if (!editor) throw new Error("This game has no such editor.");
  /** @type {{show: import("../main.js").Screen}} */
  const screen = await import(`./${editor.screen}.js`);
  if (!left.aborted) await screen.show(root, left, game, kind, key);
}
