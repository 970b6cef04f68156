// The dialog for an action that is put together line by line.

import { button, field, fill, h, select } from "../../dom.js";
import { dialog } from "../../popups.js";
import { previewParts, refusalParts } from "../tip.js";

/**
 * @param {Api.Form} form
 * @param {(question: Api.Look) => Promise<Api.Found>} look
 * @param {(action: Json) => unknown} commit
 */
export function showForm({ label, action, key, slots }, look, commit) {
  const chosen = slots.map((slot) => slot.chosen);
  const values = () => slots.map((slot, line) => slot.options[chosen[line]][1]).filter((value) => value !== null);
  const whole = () => ({ ...action, [key]: values() });
  const outcome = h("div", { class: "outcome", "aria-live": "polite" });
  const confirm = button("Confirm", () => (box.close(), commit(whole())), { class: "main" });
  let turn = 0;

  async function preview() {
    const asked = ++turn;
    confirm.disabled = !values().length;
    const found = confirm.disabled ? {} : await look({ action: whole() });
    if (asked !== turn) return;
    fill(outcome, ...(found.refusal ? refusalParts(found.refusal) : found.preview ? previewParts(found.preview) : []));
  }

  const lines = slots.map((slot, line) => {
    /** @type {[string, string][]} */
    const options = slot.options.map(([words], place) => [`${place}`, words]);
    const pick = (/** @type {string} */ place) => ((chosen[line] = Number(place)), preview());
    return field(slot.label, select(options, `${slot.chosen}`, pick));
  });
  const box = dialog(label, ...lines, outcome, h("div", { class: "buttons" }, confirm));
  preview();
  return box;
}
