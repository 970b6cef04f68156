// The cards of a roster, of the recruits and of the enemy.

import { get } from "../api.js";
import { button, capitalised, h, showDocument } from "../dom.js";
import { dialog, toast } from "../popups.js";
import { showDossier } from "./dossier.js";

/** @typedef {import("./screen.js").CampaignScreen} CampaignScreen */

/** @type {(number: number, noun: string) => string} */
export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

/**
 * @param {CampaignScreen} screen
 * @param {number} side
 * @param {"units" | "offers"} shelf
 * @param {{id: number, design: Api.DesignView}} thing
 */
export function portrait(screen, side, shelf, { id, design }) {
  const holder = h("div", { class: "portrait", "aria-hidden": "true" });
  const key = JSON.stringify([side, shelf, id, design.summary, design.cost, design.damage]);
  const drawn = screen.once(key, () =>
    get(`campaigns/${screen.id}/pictures/${String(side)}/${String(shelf)}/${String(id)}`, screen.token),
  );
  drawn.then(({ svg }) => showDocument(holder, svg), toast);
  return holder;
}

/**
 * @param {Api.CampaignView} view
 * @param {string[]} edges
 */
export const edgePills = (view, edges) =>
  view.edges
    .filter(({ id }) => edges.includes(id))
    .map(({ name, text }) => h("span", { class: "pill edge", title: text }, name));

/**
 * @param {CampaignScreen} screen
 * @param {Api.PilotView} pilot
 */
function pilotLine(screen, pilot) {
  const { experience, next_edge: next } = pilot;
  const progress = {
    value: experience,
    max: next,
    "aria-label": `Experience: ${experience}. The next edge comes at ${next}`,
  };
  return h(
    "div",
    { class: "pilot" },
    h("b", {}, pilot.name),
    pilot.rival && h("span", { class: "pill rival" }, "Rival"),
    pilot.hurt > 0 &&
      h(
        "span",
        { class: "pill hurt", title: "A stand-in with no edges takes their place" },
        `Out for ${counted(pilot.hurt, "battle")}`,
      ),
    ...edgePills(screen.page.view, pilot.edges),
    next !== null && h("progress", { ...progress, title: progress["aria-label"] }),
  );
}

/**
 * @param {CampaignScreen} screen
 * @param {Api.PilotView} pilot
 */
function edgeChoice(screen, pilot) {
  const due = screen.page.view.edges.filter(({ id }) => screen.unready && pilot.edges_due.includes(id));
  function offer() {
    const choices = due.map(({ id, name, text, share }) => {
      const take = () => (box.close(), screen.act({ type: "edge", pilot: pilot.id, edge: id }));
      const about = h("small", {}, `${text} It adds ${Math.round(100 * share)}% to the value.`);
      return h("button", { type: "button", onclick: take }, h("b", {}, name), about);
    });
    const box = dialog(`${pilot.name} has earned an edge`, h("div", { class: "scenarios" }, ...choices));
  }
  return due.length > 0 && button(`★ Pick an edge for ${pilot.name}`, offer, { class: "edge-choice" });
}

/**
 * A long list is folded, and stays as it was left when the page is drawn again.
 * @param {CampaignScreen} screen
 * @param {string} name the unit's
 * @param {Api.DesignView} design
 * @param {(group: string | null, price: number) => import("../dom.js").Child} [mend]
 */
function damageList({ unfolded }, name, { damage, repairs, unfit }, mend = () => null) {
  const rows = damage.map(({ group, parts, price }) => {
    const detail = parts.length > 3 ? `${parts.slice(0, 2).join(", ")} and ${parts.length - 2} more` : parts.join(", ");
    const words = h("span", { title: parts.join(", ") }, detail.startsWith(group) ? detail : `${group}: ${detail}`);
    return h("li", {}, words, damage.length > 1 && mend(group, price));
  });
  const list = h("ul", {}, ...rows);
  const folded = h(
    "details",
    { open: unfolded.has(name) },
    h("summary", {}, `In ${rows.length} places`),
    rows.length > 2 && list,
  );
  folded.addEventListener("toggle", () => (folded.open ? unfolded.add(name) : unfolded.delete(name)));
  const all = h("div", {}, h("b", {}, unfit ? "Cannot fight" : "Damaged"), mend(null, repairs));
  return (
    rows.length > 0 &&
    h("div", { class: "damage" }, all, unfit && h("i", {}, capitalised(unfit)), rows.length > 2 ? folded : list)
  );
}

/** @param {Api.UnitView} unit */
function record({ battles, kills, scars }) {
  const deeds = [
    battles && counted(battles, "battle"),
    kills && counted(kills, "kill"),
    scars.length && counted(scars.length, "scar"),
  ];
  return h("small", {}, deeds.filter(Boolean).join(" · ") || "Untried");
}

/**
 * @param {CampaignScreen} screen
 * @param {Api.UnitView} unit
 */
function unitCard(screen, unit) {
  const { design } = unit;
  const { own, unready, page, lineup } = screen;
  const pilot = unit.pilot === null ? null : own.pilots[unit.pilot];
  const [going, keptOut] = [Boolean(lineup?.units.includes(unit.id)), page.lineup?.kept_out[unit.id]];

  /** @type {(group: string | null, price: number) => import("../dom.js").Child} */
  const mend = (group, price) =>
    unready &&
    button(
      group === null ? `Repair: ${price}` : `${price}`,
      () => screen.act({ type: "repair", unit: unit.id, group }),
      {
        class: price > (own.funds ?? 0) ? "dear" : null,
        title: price > (own.funds ?? 0) ? "Repairs as much as you can pay for" : null,
        disabled: price > 0 && !own.funds,
        "aria-label": `Repair: ${price}, for ${group === null ? "all of" : `${group} on`} ${unit.name}`,
      },
    );

  const attributes = {
    "aria-pressed": String(going),
    disabled: !unready || Boolean(keptOut),
    class: "going",
    "data-focus": `going ${unit.id}`,
    "data-repeats": true,
  };
  return h(
    "li",
    { class: `unit${going ? " going" : ""}`, "data-unit": unit.id },
    portrait(screen, screen.side, "units", unit),
    h(
      "header",
      {},
      button(unit.name, () => showDossier(screen, unit), {
        class: "name",
        title: "History, refit, sale and name",
      }),
      h("span", { class: "value", title: "Its value, against a mission's limit" }, `${design.value}`),
    ),
    h("div", { class: "about" }, h("small", { title: design.summary }, design.name), record(unit)),
    pilot && pilotLine(screen, pilot),
    h(
      "footer",
      {},
      lineup &&
        button(
          keptOut ? (design.unfit ? "Unfit" : capitalised(keptOut)) : going ? "✓ Going" : "Stays home",
          () => screen.toggle(unit.id),
          attributes,
        ),
      unready && h("a", { class: "button plain", href: `#/refit/${screen.id}/${unit.id}` }, "Refit"),
    ),
    damageList(screen, unit.name, design, mend),
    pilot && edgeChoice(screen, pilot),
  );
}

/** @param {CampaignScreen} screen */
export function rosterCards(screen) {
  const { own, page } = screen;
  const active = own.units.filter(({ status }) => status === "active");
  const spare = own.pilots.filter(({ id, alive }) => alive && !active.some(({ pilot }) => pilot === id));
  const gone = own.units.filter(({ status }) => status !== "active").map(({ name, status }) => `${name} (${status})`);
  const fallen = own.pilots.filter(({ alive }) => !alive).map(({ name }) => `${name} (killed)`);
  const cards = active.map((unit) => unitCard(screen, unit));
  const waiting = spare.map((pilot) => h("li", {}, pilotLine(screen, pilot), edgeChoice(screen, pilot)));
  return h(
    "section",
    {},
    h("h2", {}, "Your roster"),
    cards.length
      ? h("ul", { class: "roster" }, ...cards)
      : h("p", { class: "note" }, "Nothing is left. Recruit, or fight with what you are lent."),
    spare.length > 0 && h("h3", {}, `${capitalised(page.words.pilot)}s without a ${page.words.unit}`),
    spare.length > 0 && h("ul", { class: "benched" }, ...waiting),
    gone.length + fallen.length > 0 && h("p", { class: "note" }, `Gone: ${[...gone, ...fallen].join(", ")}.`),
  );
}

/** @param {CampaignScreen} screen */
export function recruitCards(screen) {
  const { own, page } = screen;
  const cards = own.offers
    .toSorted((one, other) => Number(!one.hulk_of) - Number(!other.hulk_of))
    .map((offer) => {
      const { design, price, hulk_of: hulk } = offer;
      const name = hulk ? `The hulk of ${hulk}` : offer.name || design.name;
      const buy = () => screen.act({ type: "recruit", offer: offer.id });
      return h(
        "li",
        { class: "unit small", "data-offer": offer.id },
        portrait(screen, screen.side, "offers", offer),
        h("header", {}, h("b", {}, name)),
        h("small", {}, name === design.name ? design.summary : `${design.name}: ${design.summary}`),
        (offer.pilot || offer.edges.length > 0) &&
          h("div", { class: "pilot" }, h("b", {}, offer.pilot), ...edgePills(page.view, offer.edges)),
        hulk && h("small", { class: "once" }, `Only until the next battle. Repairs cost ${design.repairs} more.`),
        h(
          "footer",
          {},
          button(`Buy: ${price}`, buy, {
            disabled: price > (own.funds ?? 0),
            "aria-label": `Buy: ${price}, for ${name}`,
          }),
        ),
      );
    });
  return (
    screen.unready &&
    cards.length > 0 &&
    h("section", {}, h("h2", {}, "For sale"), h("ul", { class: "roster small", tabindex: 0 }, ...cards))
  );
}

/** @param {CampaignScreen} screen */
export function enemyCards(screen) {
  const side = 1 - screen.side;
  const { name, units, pilots, funds } = screen.page.view.sides[side];
  const isRival = (/** @type {Api.UnitView} */ unit) => Number(unit.pilot !== null && unit.pilot === screen.rival?.id);
  const active = units
    .filter(({ status }) => status === "active")
    .toSorted((one, other) => isRival(other) - isRival(one));
  const cards = active.map((unit) => {
    const pilot = pilots.find(({ id }) => id === unit.pilot);
    return h(
      "li",
      { class: `unit small${isRival(unit) ? " rival" : ""}` },
      portrait(screen, side, "units", unit),
      h("header", {}, h("b", {}, unit.name), record(unit)),
      h("small", { title: unit.design.summary }, `${unit.design.name}, worth ${unit.design.value}`),
      pilot && pilotLine(screen, { ...pilot, next_edge: null }),
      damageList(screen, unit.name, unit.design),
    );
  });
  const gone = units.filter(({ status }) => status !== "active").map((unit) => `${unit.name} (${unit.status})`);
  return h(
    "section",
    { class: "enemy" },
    h("h2", {}, name),
    h(
      "p",
      { class: "note" },
      funds === null
        ? "Their roster is secret. These are as you last saw them."
        : `They have ${funds} ${screen.page.words.money} in hand.`,
    ),
    cards.length > 0 && h("ul", { class: "roster small", tabindex: 0 }, ...cards),
    gone.length > 0 && h("p", { class: "note" }, `Gone: ${gone.join(", ")}.`),
  );
}
