// The workshop's front page: the user's library, and everything that a design can start from.

import { chooseUpload, get, post } from "../api.js";
import { button, fill, h, oneAtATime } from "../dom.js";
import { gameHeading, page } from "../parts.js";
import { confirmed, dialog, toast } from "../popups.js";
import { UNIT, address, drafts, keepDraft, libraryAddress, startDraft } from "../workshop/draft.js";
import { picture } from "../widgets/parts.js";
import { importIfBundle, share } from "../workshop/sharing.js";
import { battleWith, exportDesign } from "../workshop/uses.js";

/** @typedef {import("../workshop/draft.js").Shelf} Shelf */

/** @type {import("../main.js").Screen} */
export async function show(root, left, id, kind = UNIT) {
  const shelf = { game: id, kind };
  const [editors, workshop] = await Promise.all([get(`games/${id}/editors`), get(`games/${id}/editors/${kind}`)]);
  const again = () => show(root, left, id, kind).catch(toast);
  const tabs = editors.map((editor) =>
    h(
      "a",
      { href: libraryAddress({ game: id, kind: editor.kind }), "aria-current": editor.kind === kind && "page" },
      editor.title,
    ),
  );
  const blanks = Object.entries(workshop.blanks).map(([name, design]) =>
    button(`New ${name}`, () => startDraft(shelf, design), { class: "main" }),
  );
  const filed = workshop.library.flatMap((design) => ("error" in design ? [] : [design.id]));
  const unsaved = Object.entries(drafts(shelf)).filter(([key, kept]) => kept.touched && !filed.includes(key));
  const own = [
    ...unsaved.map(([key, kept]) => draftCard(shelf, key, kept.design, again)),
    ...workshop.library.map((design) => libraryCard(shelf, design, again)),
  ];
  const others = workshop.stock.filter((unit) => !filed.includes(unit.id));
  fill(
    root,
    page(
      "workshop",
      gameHeading(id, "workshop"),
      tabs.length > 1 && h("nav", { class: "kinds", "aria-label": "What to make" }, ...tabs),
      h(
        "div",
        { class: "heading" },
        h("h2", {}, "Your library"),
        h(
          "div",
          { class: "buttons" },
          ...blanks,
          button("Import a file", () => importDesign(id, again).catch(toast)),
          button("Share…", () => share(id).catch(toast)),
        ),
      ),
      own.length > 0
        ? h("div", { class: "designs own" }, ...own)
        : h("p", { class: "none" }, "Nothing here yet. Start from scratch, or from one of the designs below."),
      h(
        "p",
        { class: "note" },
        workshop.folder ? `Your designs are files in ${workshop.folder}` : "No other member can see your designs.",
      ),
      h("div", { class: "heading" }, h("h2", {}, "Start from a stock design")),
      h("div", { class: "designs stock" }, ...others.map((unit) => stockCard(shelf, unit))),
    ),
  );
}

/**
 * @param {string} game
 * @param {() => unknown} again
 */
async function importDesign(game, again) {
  const file = await chooseUpload();
  if (file === null) return;
  if (await importIfBundle(file)) return void again();
  const { kind, design, text, settings, twin } = await post(`games/${game}/workshop/import`, file);
  const shelf = { game, kind };
  const choice = !twin ? "both" : twin.text === text ? "open" : await replaceOrKeep(shelf, file.name, twin);
  if (!choice) return;
  const place = twin && choice === "replace" ? { id: twin.id, over: twin.text } : {};
  const { id } =
    twin && choice === "open"
      ? twin
      : await post(`games/${game}/library/save`, { kind, design, text, settings, ...place });
  if (choice === "replace") keepDraft(shelf, id, null);
  location.hash = address(shelf, id);
}

/**
 * @param {Shelf} shelf
 * @param {string} fileName
 * @param {Api.LibraryFile} twin the design in the library that the file looks like a version of
 * @returns {Promise<string>} "replace", "both", or nothing if the user cancels
 */
function replaceOrKeep(shelf, fileName, twin) {
  const { name } = twin.design;
  const unsaved = drafts(shelf)[twin.id]?.touched ? ", and its unsaved changes," : "";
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
 * @param {Shelf} shelf
 * @param {Force} force
 */
function portrait({ game, kind }, force) {
  const holder = h("span", { class: "portrait" });
  const drawn =
    kind === UNIT
      ? post(`games/${game}/force`, { force })
      : post(`games/${game}/workshop/portrait`, { kind, design: force });
  drawn.then(
    (found) => holder.replaceWith(picture("portrait", found.portrait)),
    () => {}, // the card does without, and opening it says what is wrong
  );
  return holder;
}

/**
 * @param {Shelf} shelf
 * @param {Api.UnitListing} unit
 */
function stockCard(shelf, unit) {
  const copy = () =>
    post(`games/${shelf.game}/workshop/copy`, { kind: shelf.kind, id: unit.id }).then(
      ({ design }) => startDraft(shelf, design),
      toast,
    );
  return h(
    "button",
    { type: "button", class: "design", title: unit.summary, "data-unit": unit.id, onclick: copy },
    portrait(shelf, unit.id),
    h("b", {}, unit.name),
    (shelf.kind === UNIT || unit.cost > 0) && h("small", {}, `Cost ${unit.cost}`),
  );
}

/**
 * @param {Shelf} shelf
 * @param {string} key
 * @param {Json} design
 * @param {() => unknown} again
 */
function draftCard(shelf, key, design, again) {
  async function discard() {
    if (!(await confirmed(`Discard ${design.name}?`, "It has never been saved.", "Discard"))) return;
    keepDraft(shelf, key, null);
    again();
  }
  return h(
    "article",
    { class: "design" },
    h("a", { href: address(shelf, key) }, portrait(shelf, design), h("b", {}, `${design.name}`)),
    h("small", {}, "Not saved: only this browser has it"),
    h("div", { class: "buttons" }, button("Discard", discard, { class: "plain" })),
  );
}

/**
 * @param {Shelf} shelf
 * @param {Api.Readable | Api.Unreadable} design
 * @param {() => unknown} again
 */
function libraryCard(shelf, design, again) {
  const { game, kind } = shelf;
  const { id, name, used_by } = design;
  const opened = () => post(`games/${game}/library/open`, { kind, id });
  const fight = () => opened().then((file) => battleWith(game, file.design, file.settings));

  async function remove() {
    const users = new Intl.ListFormat("en").format(used_by);
    const warning = `${users && `It is used by ${users}, which will not work without it. `}Its file cannot be brought back.`;
    if (!(await confirmed(`Delete ${name}?`, warning, users ? "Delete anyway" : "Delete"))) return;
    await post(`games/${game}/library/delete`, { kind, id, used_by })
      .then(() => keepDraft(shelf, id, null))
      .finally(again);
  }

  const deleting = button("Delete", () => remove().catch(toast), { class: "plain" });
  if ("error" in design) {
    const why = h("small", { class: "problem" }, design.error);
    return h("article", { class: "design" }, h("b", {}, name), why, h("div", { class: "buttons" }, deleting));
  }
  const state = [
    (kind === UNIT || design.cost > 0) && `Cost ${design.cost}`,
    !design.legal && "unfinished",
    drafts(shelf)[id]?.touched && "unsaved changes",
  ];
  return h(
    "article",
    { class: "design", "data-design": id },
    h("a", { href: address(shelf, id) }, picture("portrait", design.portrait), h("b", {}, name)),
    h("small", { title: design.problems.join("\n") }, state.filter(Boolean).join(" · ")),
    used_by.length > 0 && h("small", {}, `Used by ${used_by.join(", ")}`),
    h(
      "div",
      { class: "buttons" },
      kind === UNIT &&
        button(
          "Battle",
          oneAtATime(() => fight().catch(toast)),
          { disabled: !design.legal },
        ),
      button("Export", () => opened().then((file) => exportDesign(shelf, file), toast)),
      button(
        "Share…",
        oneAtATime(() => share(game, { kind, id, name }).catch(toast)),
      ),
      deleting,
    ),
  );
}
