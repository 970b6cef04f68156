// Toasts, dialogs, and files going to and from the user's device.

import { button, h } from "./dom.js";

/** @param {unknown} problem */
export function wordsFor(problem) {
  return problem instanceof Error ? problem.message : `${problem}`;
}

export const clearProblems = () => document.querySelector(".toast.bad")?.remove();

addEventListener("pointerdown", clearProblems);
addEventListener("keydown", ({ key }) => ["Enter", "Escape"].includes(key) && clearProblems(), true);

/**
 * News fades. A problem stays until the user goes on, since it may take time to read and to put right.
 * @param {unknown} message
 * @param {"bad" | "good" | "news"} tone
 */
export function toast(message, tone = "bad") {
  const text = wordsFor(message);
  const element = h("div", { class: `toast ${tone}` }, text);
  document.getElementById("toasts")?.replaceChildren(element);
  if (tone !== "bad") setTimeout(() => element.remove(), 3000 + 45 * text.length);
}

/**
 * @param {string} title
 * @param {import("./dom.js").Child[]} content
 */
export function dialog(title, ...content) {
  const close = button("×", () => element.close(), { class: "close", "aria-label": "Close" });
  const element = h("dialog", { "aria-label": title }, h("header", {}, h("h2", {}, title), close), ...content);
  element.addEventListener("close", () => element.remove());
  document.body.append(element);
  element.showModal();
  return element;
}

/**
 * @param {string} title
 * @param {string} text
 * @param {string} verb
 * @returns {Promise<boolean>}
 */
export function confirmed(title, text, verb) {
  return new Promise((resolve) => {
    const yes = button(verb, () => element.close("yes"), { class: "danger" });
    const no = button("Cancel", () => element.close());
    const element = dialog(title, h("p", {}, text), h("div", { class: "buttons" }, no, yes));
    element.addEventListener("close", () => resolve(element.returnValue === "yes"));
  });
}

/**
 * @param {string} accept
 * @returns {Promise<File | null>}
 */
export function chooseFile(accept) {
  return new Promise((resolve) => {
    const input = h("input", { type: "file", accept });
    input.addEventListener("change", () => resolve(input.files?.[0] ?? null));
    input.addEventListener("cancel", () => resolve(null));
    input.click();
  });
}

/**
 * @param {Blob} content
 * @param {string} name
 */
export function saveFile(content, name) {
  const url = URL.createObjectURL(content);
  h("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
