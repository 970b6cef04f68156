// The workshop's front page: the user's library, and everything that a design can start from.

import { chooseUpload, get, post } from "../api.js";
import { button, fill, h, oneAtATime } from "../dom.js";
import { gameHeading, page } from "../parts.js";
import { confirmed, dialog, toast } from "../popups.js";
import { address, drafts, keepDraft, startDraft } from "../workshop/draft.js";
import { picture } from "../widgets/parts.js";
import { battleWith, exportDesign } from "../workshop/uses.js";

/** @type {import("../main.js").Screen} */
export async function show(root, left, id) {
  const [game, workshop] = await Promise.all([get(`games/${id}`), get(`games/${id}/workshop`)]);
  const again = () => show(root, left, id).catch(toast);
  const blanks = Object.entries(workshop.blanks).map(([name, design]) =>
    button(`New ${name}`, () => startDraft(id, design), { class: "main" }),
  );
  const filed = workshop.library.flatMap((design) => ("error" in design ? [] : [design.id]));
  const unsaved = Object.entries(drafts(id)).filter(([key, kept]) => kept.touched && !filed.includes(key));
  const own = [
    ...unsaved.map(([key, kept]) => draftCard(id, key, kept.design, again)),
    ...workshop.library.map((design) => libraryCard(id, design, again)),
  ];
  const others = game.units.filter((unit) => !filed.includes(unit.id));
  fill(
    root,
    page(
      "workshop",
      gameHeading(game.id, "workshop"),
      h(
        "div",
        { class: "heading" },
        h("h2", {}, "Your library"),
        h(
          "div",
          { class: "buttons" },
          ...blanks,
          button("Import a file", () => importDesign(id).catch(toast)),
        ),
      ),
      own.length > 0
        ? h("div", { class: "designs own" }, ...own)
        : h("p", { class: "none" }, "Nothing here yet. Start from scratch, or from one of the designs below."),
      h("p", { class: "note" }, `Each design is a file in ${workshop.folder}`),
      h("div", { class: "heading" }, h("h2", {}, "Start from a stock design")),
      h("div", { class: "designs stock" }, ...others.map((unit) => stockCard(id, unit))),
    ),
  );
}

/** @param {string} game */
async function importDesign(game) {
  const file = await chooseUpload();
  if (file === null) return;
  const { design, text, settings, twin } = await post(`games/${game}/workshop/import`, file);
  const choice = !twin ? "both" : twin.text === text ? "open" : await replaceOrKeep(game, file.name, twin);
  if (!choice) return;
  const place = twin && choice === "replace" ? { id: twin.id, over: twin.text } : {};
  const { id } =
    twin && choice === "open" ? twin : await post(`games/${game}/library/save`, { design, text, settings, ...place });
  if (choice === "replace") keepDraft(game, id, null);
  location.hash = address(game, id);
}

/**
 * @param {string} game
 * @param {string} fileName
 * @param {Api.LibraryFile} twin the design in the library that the file looks like a version of
 * @returns {Promise<string>} "replace", "both", or nothing if the user cancels
 */
function replaceOrKeep(game, fileName, twin) {
  const { name } = twin.design;
  const unsaved = drafts(game)[twin.id]?.touched ? ", and its unsaved changes," : "";
  const box = dialog(
    `Replace ${name}?`,
    h("p", {}, `Your library already has ${name}. You can replace it${unsaved} with ${fileName}, or keep both.`),
    h(
      "div",
      { class: "buttons" },
      button("Cancel", () => box.close()),
      button("Keep both", () => box.close("both")),
      button("Replace", () => box.close("replace"), { class: "danger" }),
    ),
  );
  return new Promise((resolve) => box.addEventListener("close", () => resolve(box.returnValue)));
}

/**
 * @param {string} game
 * @param {Force} force
 */
function portrait(game, force) {
  const holder = h("span", { class: "portrait" });
  post(`games/${game}/force`, { force }).then(
    (found) => holder.replaceWith(picture("portrait", found.portrait)),
    () => {}, // the card does without, and opening it says what is wrong
  );
  return holder;
}

/**
 * @param {string} game
 * @param {Api.UnitListing} unit
 */
function stockCard(game, unit) {
  const copy = () =>
    post(`games/${game}/workshop/copy`, { id: unit.id }).then(({ design }) => startDraft(game, design), toast);
  return h(
    "button",
    { type: "button", class: "design", title: unit.summary, "data-unit": unit.id, onclick: copy },
    portrait(game, unit.id),
    h("b", {}, unit.name),
    h("small", {}, `Cost ${unit.cost}`),
  );
}

/**
 * @param {string} game
 * @param {string} key
 * @param {Json} design
 * @param {() => unknown} again
 */
function draftCard(game, key, design, again) {
  async function discard() {
    if (!(await confirmed(`Discard ${design.name}?`, "It has never been saved.", "Discard"))) return;
    keepDraft(game, key, null);
    again();
  }
  return h(
    "article",
    { class: "design" },
    h("a", { href: address(game, key) }, portrait(game, design), h("b", {}, `${design.name}`)),
    h("small", {}, "Not saved: only this browser has it"),
    h("div", { class: "buttons" }, button("Discard", discard, { class: "plain" })),
  );
}

/**
 * @param {string} game
 * @param {Api.Readable | Api.Unreadable} design
 * @param {() => unknown} again
 */
function libraryCard(game, design, again) {
  const { id, name, used_by } = design;
  const opened = () => post(`games/${game}/library/open`, { id });
  const fight = () => opened().then((file) => battleWith(game, file.design, file.settings));

  async function remove() {
    const users = new Intl.ListFormat("en").format(used_by);
    const warning = `${users && `It is used by ${users}, which will not work without it. `}Its file cannot be brought back.`;
    if (!(await confirmed(`Delete ${name}?`, warning, users ? "Delete anyway" : "Delete"))) return;
    await post(`games/${game}/library/delete`, { id, used_by })
      .then(() => keepDraft(game, id, null))
      .finally(again);
  }

  const deleting = button("Delete", () => remove().catch(toast), { class: "plain" });
  if ("error" in design) {
    const why = h("small", { class: "problem" }, design.error);
    return h("article", { class: "design" }, h("b", {}, name), why, h("div", { class: "buttons" }, deleting));
  }
  const state = `${design.legal ? "" : " · unfinished"}${drafts(game)[id]?.touched ? " · unsaved changes" : ""}`;
  return h(
    "article",
    { class: "design", "data-design": id },
    h("a", { href: address(game, id) }, picture("portrait", design.portrait), h("b", {}, name)),
    h("small", { title: design.problems.join("\n") }, `Cost ${design.cost}${state}`),
    used_by.length > 0 && h("small", {}, `Used by ${used_by.join(", ")}`),
    h(
      "div",
      { class: "buttons" },
      button(
        "Battle",
        oneAtATime(() => fight().catch(toast)),
        { disabled: !design.legal },
      ),
      button("Export", () => opened().then((file) => exportDesign(game, file), toast)),
      deleting,
    ),
  );
}
