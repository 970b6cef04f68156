// One unit's history, and the rarer things to do with it. Also a side's accounts.

import { button, capitalised, field, h, select } from "../dom.js";
import { confirmed, dialog } from "../popups.js";

/** @typedef {import("./screen.js").CampaignScreen} CampaignScreen */

/**
 * @param {string} title
 * @param {Api.NoteView[]} notes
 */
const history = (title, notes) =>
  notes.length ? [h("h3", {}, title), h("ul", { class: "held" }, ...notes.map(({ text }) => h("li", {}, text)))] : [];

/**
 * @param {CampaignScreen} screen
 * @param {Api.UnitView} unit
 */
export function showDossier(screen, unit) {
  const { design } = unit;
  const { own, unready, page } = screen;
  const pilot = own.pilots[unit.pilot ?? 0];
  const name = h("input", { value: unit.name, maxlength: 30, required: true });
  const callSign = h("input", { value: pilot.name, maxlength: 30, required: true });

  /** @param {SubmitEvent} event */
  async function rename(event) {
    event.preventDefault();
    box.close();
    if (name.value !== unit.name) await screen.act({ type: "rename", unit: unit.id, name: name.value });
    if (callSign.value !== pilot.name) await screen.act({ type: "rename", pilot: pilot.id, name: callSign.value });
  }

  async function sell() {
    box.close();
    const terms = `You get ${unit.sale} ${page.words.money}, and ${pilot.name} stays with you.`;
    if (await confirmed(`Sell ${unit.name}?`, terms, "Sell")) await screen.act({ type: "sell", unit: unit.id });
  }

  /** @type {[string, string][]} */
  const pilots = own.pilots
    .filter(({ alive }) => alive)
    .map(({ id, name, hurt }) => [`${id}`, hurt ? `${name} (hurt)` : name]);
  const assign = (/** @type {string} */ id) => (
    box.close(),
    screen.act({ type: "assign", pilot: Number(id), unit: unit.id })
  );
  const edges = page.view.edges.filter(({ id }) => pilot.edges.includes(id));
  const box = dialog(
    unit.name,
    h("p", {}, `${design.name}: ${design.summary}`),
    ...edges.map((edge) => h("p", {}, h("b", {}, `${edge.name}. `), edge.text)),
    ...history("Service", unit.history),
    ...history("Scars", unit.scars),
    ...history(pilot.name, pilot.history),
    unready &&
      h(
        "form",
        { class: "inline", onsubmit: rename },
        field("Its name", name),
        field("Call sign", callSign),
        h("button", {}, "Rename"),
      ),
    unready && field(capitalised(page.words.pilot), select(pilots, `${pilot.id}`, assign)),
    unready && h("div", { class: "buttons" }, button(`Sell for ${unit.sale}`, sell, { class: "danger" })),
  );
}

/** @param {CampaignScreen} screen */
export function showAccounts({ own, page }) {
  const rows = own.accounts.map(({ what, amount }) =>
    h("tr", {}, h("td", {}, what), h("td", {}, amount > 0 ? `+${amount}` : `−${-amount}`)),
  );
  const total = h(
    "tr",
    {},
    h("th", { scope: "row" }, `In hand, in ${page.words.money}`),
    h("td", {}, h("b", {}, `${own.funds}`)),
  );
  dialog("The accounts", h("table", { class: "accounts" }, ...rows, total));
}
