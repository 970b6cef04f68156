// Bundles: sharing things from the library as one file, and importing such a file.

import { get, post } from "../api.js";
import { button, capitalised, checkbox, h, listed, oneAtATime } from "../dom.js";
import { dialog, saveFile, toast, wordsFor } from "../popups.js";

/**
 * Lets the user tick what to share, and downloads it with all that it needs.
 * @param {string} game
 * @param {{kind: string, id: string, name: string}} [first] the one thing to share, if that is settled
 */
export async function share(game, first) {
  const things = first ? [first] : await get(`games/${game}/shareable`);
  const chosen = new Set(first ? things : []);
  const problem = h("p", { class: "problem", role: "alert" });

  async function download() {
    const items = things.filter((thing) => chosen.has(thing)).map(({ kind, id }) => ({ kind, id }));
    const { name, text, holds, notes } = await post(`games/${game}/bundle`, { items });
    saveFile(new Blob([text], { type: "application/toml" }), name);
    const advice = "Send it to a friend, who opens it with Import a file. It holds:";
    return () => report(`Saved ${name}`, h("p", {}, advice), list(holds.map(capitalised)), ...paragraphs(notes));
  }

  if (first) return void (await download())();
  const go = button(
    "Download",
    oneAtATime(() =>
      download().then(
        (tell) => (box.close(), tell()),
        (error) => (problem.textContent = wordsFor(error)),
      ),
    ),
    { class: "main", disabled: true },
  );
  const boxes = things.map((thing) => {
    const tick = (/** @type {boolean} */ on) => {
      chosen[on ? "add" : "delete"](thing);
      go.toggleAttribute("disabled", chosen.size === 0);
    };
    return checkbox(thing.name, false, tick, capitalised(thing.kind));
  });
  const lead = things.length
    ? "One file will hold what you tick, and everything of yours that it needs."
    : "Your library has nothing to share yet.";
  const box = dialog(
    "Share",
    h("p", {}, lead),
    h("div", { class: "settings" }, ...boxes),
    problem,
    h(
      "div",
      { class: "buttons" },
      button("Cancel", () => box.close()),
      go,
    ),
  );
}

/**
 * @param {{name: string, base64: string}} file
 * @returns {Promise<boolean>} false if it is no bundle
 */
export async function importIfBundle(file) {
  const { content } = await post("files", file);
  if (content.format !== "hardpoint-bundle") return false;
  const plan = await post("bundles", { ...file, dry_run: true });
  const clashes = plan.files.filter((one) => one.replaceable).map(({ kind, was }) => `the ${kind} ${was}`);
  const choice = clashes.length ? await replaceOrKeep(file.name, clashes) : "both";
  if (!choice) return true;
  const { game, files, notes } = await post("bundles", { ...file, replace: choice === "replace" });
  const lines = files.map(({ kind, id, was, result }) => {
    const words = {
      added: "added",
      renamed: `added, since ${was} is taken`,
      replaced: "replaced",
      unchanged: "you already had it",
    };
    return `${capitalised(kind)} ${id}: ${words[result]}`;
  });
  const box = report(`Imported ${file.name}`, list(lines), ...paragraphs(notes));
  await new Promise((resolve) => box.addEventListener("close", resolve));
  if (!location.hash.includes(`/${game}`)) toast(`It is in the library of ${game}.`);
  return true;
}

/** @param {string[]} lines */
const list = (lines) => h("ul", { class: "held" }, ...lines.map((line) => h("li", {}, line)));

/** @param {string[]} notes */
const paragraphs = (notes) => notes.map((note) => h("p", { class: "note" }, note));

/**
 * @param {string} title
 * @param {HTMLElement[]} content
 * @returns {HTMLDialogElement}
 */
function report(title, ...content) {
  const box = dialog(
    title,
    ...content,
    h(
      "div",
      { class: "buttons" },
      button("Done", () => box.close(), { class: "main" }),
    ),
  );
  return box;
}

/**
 * @param {string} name
 * @param {string[]} clashes
 * @returns {Promise<string>} "replace", "both", or nothing if the user cancels
 */
function replaceOrKeep(name, clashes) {
  const box = dialog(
    "Replace your own?",
    h("p", {}, `${name} has its own version of ${listed(clashes)}. If you keep both, what comes in gets a new id.`),
    h(
      "div",
      { class: "buttons" },
      button("Cancel", () => box.close()),
      button("Keep both", () => box.close("both"), { class: "main" }),
      button("Replace", () => box.close("replace"), { class: "danger" }),
    ),
  );
  return new Promise((resolve) => box.addEventListener("close", () => resolve(box.returnValue)));
}
