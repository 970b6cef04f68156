// The hex map editor.

import { Refusal, get } from "../api.js";
import { button, fill, h, oneAtATime, s } from "../dom.js";
import { Easel } from "../maps/easel.js";
import { Glass } from "../maps/glass.js";
import { TOOLS, followCursorKeys, followPointers, toolKey } from "../maps/hands.js";
import { Palette } from "../maps/palette.js";
import { Work } from "../maps/work.js";
import { brand } from "../parts.js";
import { confirmed, dialog, toast, wordsFor } from "../popups.js";
import { libraryAddress } from "../workshop/draft.js";

const KEYS = [
  ["Right button", "Erase"],
  ["Alt and click", "Pick up a hex's terrain or level"],
  ["Wheel, + − 0", "Zoom, or see it all"],
  ["Middle button", "Pan. So do two fingers"],
  ["B F X I L H", "Brush, fill, erase, pick, sight, pan"],
  ["[ ]", "Smaller or larger brush"],
  ["Arrows, QWEASD", "Move the cursor, once the map has the focus"],
  ["Enter, Delete", "Use the tool there, or erase"],
  ["Shift and a move", "Draw. With a border, QWEASD choose the side"],
  ["Escape", "Take back the stroke in hand"],
  ["Ctrl+Z, Y, S", "Undo, redo, save"],
];

/** @type {import("../main.js").Screen} */
export async function show(root, left, game, kind, key) {
  const shelf = { game, kind };
  const [kit, work] = await Promise.all([get(`games/${game}/maps/kit`), Work.open(shelf, decodeURIComponent(key))]);
  const easel = new Easel(work, kit, await Glass.of(kit.brushes), left);
  const palette = new Palette(easel);
  const title = h("h1", {});
  const actions = actionsOf(easel);
  const tools = Object.entries(TOOLS).map(([tool, [name, letter, icon]]) =>
    h(
      "button",
      { type: "button", value: tool, title: `${name} (${letter.toUpperCase()})`, onclick: () => easel.take({ tool }) },
      s("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, s("path", { d: icon })),
      name,
    ),
  );
  const zooms = [
    button("+", () => toolKey(easel, "+"), { "aria-label": "Zoom in", "data-repeats": true }),
    button("−", () => toolKey(easel, "-"), { "aria-label": "Zoom out", "data-repeats": true }),
    button("?", showKeys, { "aria-label": "Keys" }),
  ];
  easel.changed = () => {
    document.title = `${(title.textContent = work.now.name)} · Hardpoint`;
    for (const tool of tools) tool.ariaPressed = `${tool.value === easel.kit.tool}`;
    [actions.undo.disabled, actions.redo.disabled] = [!work.past.length, !work.future.length];
    actions.save.textContent = work.unsaved ? "Save" : "Saved";
    actions.copy.hidden = !work.draft.kept.id;
    palette.redraw();
  };
  const back = h("a", { href: libraryAddress(shelf), class: "back" }, "‹ Library");
  fill(
    root,
    h(
      "div",
      { class: "map-editor" },
      h("header", { class: "top" }, brand(), back, title, h("div", { class: "buttons" }, ...Object.values(actions))),
      h("div", { class: "rail", role: "group", "aria-label": "Tools" }, ...tools),
      h("main", {}, easel.element, h("footer", {}, easel.status, ...zooms)),
      palette.element,
    ),
  );
  easel.refresh();
  followPointers(easel);
  followCursorKeys(easel);

  /** @param {KeyboardEvent} event */
  function shortcut(event) {
    const [pressed, field] = [event.key.toLowerCase(), document.activeElement?.closest("input, textarea, select")];
    if (document.querySelector("dialog") || event.altKey) return;
    if (!event.ctrlKey && !event.metaKey) return field ? undefined : toolKey(easel, pressed);
    const action = { z: event.shiftKey ? actions.redo : actions.undo, y: actions.redo, s: actions.save }[pressed];
    if (!action || (field?.matches("input, textarea") && action !== actions.save)) return;
    event.preventDefault();
    if (field instanceof HTMLElement) field.blur(); // so that what was typed is saved
    action.click();
  }
  addEventListener("keydown", shortcut, { signal: left });
}

/** @param {Easel} easel */
function actionsOf(easel) {
  const { work } = easel;

  /** @param {boolean} asCopy */
  async function save(asCopy) {
    try {
      await work.save(asCopy);
    } catch (problem) {
      if (!(problem instanceof Refusal) || problem.status !== 409) throw problem;
      if (!(await confirmed("Keep both?", wordsFor(problem), "Save a copy"))) return;
      await work.save(true);
    }
    easel.refresh();
    toast(`Saved in your library as ${work.draft.key}`, "good");
  }

  /** @type {(task: () => Promise<unknown>) => (event: Event) => Promise<void>} */
  const once = (task) => oneAtATime(() => task().catch(toast));
  const [saving, copying, exporting] = [once(() => save(false)), once(() => save(true)), once(() => work.export())];
  return {
    undo: button("Undo", () => easel.travel(false), { title: "Ctrl+Z", "data-repeats": true }),
    redo: button("Redo", () => easel.travel(true), { title: "Ctrl+Shift+Z", "data-repeats": true }),
    copy: button("Save a copy", copying, { title: "As a new file in your library" }),
    export: button("Export", exporting, { title: "As a file that the command line reads" }),
    save: button("Save", saving, { title: "Then any battle can be set up on it. Ctrl+S", class: "main" }),
  };
}

function showKeys() {
  const rows = KEYS.flatMap(([keys, words]) => [h("dt", {}, keys), h("dd", {}, words)]);
  dialog("Keys", h("dl", { class: "keys" }, ...rows));
}
