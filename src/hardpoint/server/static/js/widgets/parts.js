// Draws the parts of hardpoint.plugin.widgets.parts. Each control carries its edit, which `listen` sends on.

import { h, named, s, showDocument } from "../dom.js";
import { withTerms } from "../glossary.js";
import { toast } from "../popups.js";
import { choosePicture } from "./upload.js";

const LONGEST_NAME = 60;

/** @param {Api.Edit | null} edit */
const carried = (edit) => JSON.stringify(edit);

/** @type {(element: Element, name?: string) => Api.Edit} */
export const editOf = (element, name = "edit") => JSON.parse(element.getAttribute(`data-${name}`) ?? "");

/** @param {{place: string}} part */
const marks = (part) => ({ "data-place": part.place || null });

/**
 * @param {string} name
 * @param {string} art
 */
export const picture = (name, art) => showDocument(h("span", { class: name, "aria-hidden": "true" }), art);

/** @type {{[Kind in Part["kind"]]: (part: Extract<Part, {kind: Kind}>) => Element}} */
const KINDS = {
  Text(part) {
    const attributes = {
      maxlength: part.longest,
      autocomplete: "off",
      "data-settles": part.settles,
      "data-edit": carried(part.edit),
    };
    // An input would drop a note's line ends.
    const box =
      part.longest > LONGEST_NAME
        ? h("textarea", { ...attributes, rows: 1 }, part.value)
        : h("input", { ...attributes, value: part.value });
    return h("label", { class: "field" }, h("span", {}, part.label), box, part.note && h("small", {}, part.note));
  },

  Number(part) {
    /** @type {(sign: string, verb: string, by: number) => HTMLElement} */
    const step = (sign, verb, by) =>
      h(
        "button",
        { type: "button", tabindex: -1, "data-by": by, "data-repeats": true, "aria-label": `${verb} ${part.label}` },
        sign,
      );
    const { low: min, high: max, value, label } = part;
    const loose = { step: part.whole ? null : "any", "data-settles": !part.whole, placeholder: part.blank || null };
    const input = h("input", {
      type: "number",
      min,
      max,
      value,
      ...loose,
      "aria-label": label,
      "data-edit": carried(part.edit),
    });
    return h(
      "div",
      { class: "field number" },
      h("span", {}, ...withTerms(label)),
      h("div", { class: "stepper", ...marks(part) }, step("−", "Lower", -1), input, step("+", "Raise", 1)),
      part.note && h("small", {}, ...withTerms(part.note)),
    );
  },

  Switch: (part) =>
    h(
      "label",
      { class: "check", ...marks(part) },
      h("input", { type: "checkbox", checked: part.value, "data-edit": carried(part.edit) }),
      h("span", {}, ...withTerms(part.label), part.note && h("small", {}, ...withTerms(part.note))),
    ),

  Select(part) {
    const { options } = part;
    if (!part.tabs) {
      const listed = options.map(([value, words]) => h("option", { value, selected: value === part.value }, words));
      const list = h("select", { "data-edit": carried(part.edit), "aria-label": part.label }, ...listed);
      return h(
        "label",
        { class: "field", ...marks(part) },
        h("span", {}, ...withTerms(part.label)),
        list,
        part.note && h("small", {}, part.note),
      );
    }
    const tabs = options.map(([value, words]) => {
      const attributes = { "aria-pressed": `${value === part.value}`, "data-place": `${part.place}.${value}` };
      return h("button", { type: "button", ...attributes, "data-edit": carried({ ...part.edit, value }) }, words);
    });
    const row = h("div", { class: "segments", role: "group", "aria-label": part.label }, ...tabs);
    return h("div", { class: "field" }, h("span", {}, part.label), row);
  },

  Button: (part) =>
    h(
      "button",
      { type: "button", class: part.main ? "act main" : "act", disabled: !part.edit, "data-edit": carried(part.edit) },
      part.label,
    ),

  Upload: (part) => h("button", { type: "button", class: "act", "data-upload": JSON.stringify(part) }, part.label),

  Note: (part) => h("p", { class: part.warns ? "note why" : "note" }, ...withTerms(part.text)),

  Picture: ({ art, name }) =>
    name ? showDocument(h("span", { class: "figure", role: "img", "aria-label": name }), art) : picture("figure", art),

  Tiles: (part) =>
    h(
      "div",
      { class: `tiles of-${part.shape}s` },
      ...part.tiles.map(tile),
      ...Array.from({ length: part.spare }, () => h("span", { class: "spare" })),
    ),

  Table(part) {
    const headings = part.headings.map((words) => h("th", { scope: "col" }, ...withTerms(words)));
    const rows = part.rows.map((row) => h("tr", {}, ...row.map((one) => h("td", {}, draw(one)))));
    return h("div", { class: "grid" }, h("table", {}, h("tr", {}, ...headings), ...rows));
  },

  Group(part) {
    const title = part.choose
      ? h("button", { type: "button", "aria-pressed": `${part.chosen}`, "data-edit": carried(part.choose) }, part.title)
      : part.title;
    const classes = `group span-${part.span}${part.title ? " titled" : ""}${part.chosen ? " chosen" : ""}`;
    return h(
      "section",
      { class: classes, ...marks(part), "data-choose": part.choose && carried(part.choose) },
      part.title && h("header", {}, h("h3", {}, title), h("small", {}, ...withTerms(part.note))),
      h("div", { class: `members ${part.sentence ? "sentence" : `columns-${part.columns}`}` }, ...part.parts.map(draw)),
    );
  },

  Plan: () => h("div", { class: "plan", "data-own-children": true }), // which a Planner fills

  Canvas(part) {
    const cells = part.cells.map(
      (cell) => `<g class="cell" transform="translate(${cell.x} ${cell.y})">${cell.art}</g>`,
    );
    const canvas = s("svg", {
      class: "canvas art",
      viewBox: part.box.join(" "),
      tabindex: 0,
      role: "application",
      "aria-label": `${part.label}. Arrow keys move, Space paints, Delete erases.`,
      "data-paint": carried(part.edit),
      "data-erase": carried(part.erase),
    });
    canvas.innerHTML = `<g>${part.under}</g><g>${cells.join("")}</g><g class="over">${part.over}</g>`;
    canvas.querySelectorAll(".cell").forEach((element, index) => {
      const { id, name } = part.cells[index];
      element.setAttribute("data-place", id);
      element.append(s("path", { class: "rim", d: part.outline }, s("title", {}, name)));
    });
    return canvas;
  },
};

/**
 * @param {Part} part
 * @returns {Element} with the key by which `patch` finds it again
 */
export function draw(part) {
  const element = /** @type {(part: Part) => Element} */ (KINDS[part.kind])(part);
  const key =
    part.kind === "Button"
      ? part.label
      : "edit" in part
        ? part.edit.path
        : "title" in part && (part.place || part.title);
  element.setAttribute("data-part", `${part.kind} ${key}`);
  return element;
}

/**
 * Tiles that are all dimmed look broken, and a phone has no hover to tell why, so a note goes before them.
 * @param {Part} part
 * @returns {Part[]}
 */
export function withWarning(part) {
  if (part.kind === "Group") return [{ ...part, parts: part.parts.flatMap(withWarning) }];
  const warnings = part.kind === "Tiles" ? part.tiles.map((one) => one.warning) : [];
  if (!warnings.length || !warnings.every(Boolean)) return [part];
  const text = `Each of these would break a rule. With the first: ${warnings[0]}`;
  return [{ kind: "Note", text, warns: true }, part];
}

/** @param {Api.Tile} part */
function tile(part) {
  const words = [part.name, part.warning].filter(Boolean).join("\n");
  return h(
    "button",
    {
      type: "button",
      class: `tile${part.warning ? " unwise" : ""}${part.edit.op === "remove" ? " removes" : ""}`,
      title: words,
      "aria-description": [part.detail, part.badge].filter(Boolean).join(", ") || null,
      "aria-pressed": part.chosen === null ? null : `${part.chosen}`,
      "data-edit": carried(part.edit),
      ...marks(part),
    },
    named(picture("face", part.art), words),
    part.caption && h("b", { "aria-hidden": "true" }, ...withTerms(part.caption)),
    part.detail && h("small", { "aria-hidden": "true" }, ...withTerms(part.detail)),
    part.badge && h("i", { "aria-hidden": "true" }, part.badge),
  );
}

/**
 * Put back in its field what the server has not yet taken.
 * @param {HTMLElement} root
 * @param {Api.Edit} edit
 */
export function showEntered(root, edit) {
  for (const field of root.querySelectorAll(":is(input, select, textarea)[data-edit]")) {
    const control = /** @type {HTMLInputElement} */ (field);
    const same = carried({ ...editOf(control), value: edit.value }) === carried(edit);
    if (!same || control.hasAttribute("data-typing")) continue;
    if (control.type === "checkbox") control.checked = Boolean(edit.value);
    else control.value = `${edit.value}`;
  }
}

/** @param {HTMLInputElement} control */
const takesText = (control) => control.type === "text" || control.type === "textarea";

/**
 * Turn what the user does inside `root` into edits. Those of one `gesture` are undone together.
 * @param {HTMLElement} root
 * @param {(edit: Api.Edit) => unknown} send for a click
 * @param {(edit: Api.Edit, gesture?: string) => unknown} enter for a field's new value
 */
export function listen(root, send, enter) {
  /** @param {HTMLInputElement | HTMLSelectElement} control */
  function report(control) {
    const edit = control.dataset.edit;
    if (!edit) return;
    let value;
    if (control.type === "checkbox") value = control.checked;
    else if (control instanceof HTMLInputElement && control.type === "number") {
      if (control.value === "" && !control.placeholder) return;
      const typed = control.step === "any" ? Number(control.value) : Math.round(Number(control.value));
      value = control.value === "" ? null : Math.max(Number(control.min), Math.min(Number(control.max), typed));
    } else value = control.value;
    enter({ ...editOf(control), value }, control.hasAttribute("data-typing") ? edit : undefined);
  }

  root.addEventListener("click", (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    const pressed = target.closest("button");
    const input = pressed?.dataset.by && pressed.parentElement?.querySelector("input");
    if (input) {
      if (input.step === "any") input.value = `${Number(input.value) + Number(pressed.dataset.by)}`;
      else input.stepUp(Number(pressed.dataset.by));
      input.removeAttribute("data-typing");
      report(input);
    } else if (pressed?.dataset.upload) {
      const { edit, pixels, size } = JSON.parse(pressed.dataset.upload);
      choosePicture(pixels, size).then((value) => value && send({ ...edit, value }), toast);
    } else if (pressed?.dataset.edit) send(editOf(pressed));
    else if (!target.closest("label, input, select")) {
      const choose = target.closest("[data-choose]:not(.chosen)");
      if (choose) send(editOf(choose, "choose"));
    }
  });
  root.addEventListener("input", (event) => {
    const control = /** @type {HTMLInputElement} */ (event.target);
    const typed = takesText(control) || control.type === "number";
    if (typed) control.setAttribute("data-typing", "");
    if (control.hasAttribute("data-settles")) return;
    if (!takesText(control) || control.value.trim()) report(control); // an emptied field waits until it is left
  });
  root.addEventListener("change", (event) => {
    const control = /** @type {HTMLInputElement} */ (event.target);
    const settles = control.hasAttribute("data-settles");
    if (takesText(control) && !control.value.trim() && !settles) report(control);
    control.removeAttribute("data-typing");
    if (settles) report(control);
  });
}
