// The dialog that hands out a link, as text and as a QR code.

import { post, server } from "./api.js";
import { button, h, showDocument } from "./dom.js";
import { dialog, toast } from "./popups.js";

/**
 * @param {string} title
 * @param {string} note
 * @param {string} place the screen's address, which the token follows
 * @param {string | undefined} known the token, if this browser has it
 * @param {() => Promise<string | null>} [renew] gives a new token, unless the user thinks better of it
 * @returns {Promise<void>} once the dialog is closed
 */
export async function showLink(title, note, place, known, renew) {
  const token = known ?? (await renew?.());
  if (!token) return;
  const link = `${server.address ?? new URL(".", document.baseURI).href}#/${place}/${token}`;
  const text = h("input", { readonly: true, value: link, "aria-label": "The link" });
  text.addEventListener("focus", () => text.select());
  const copy = async () => {
    text.select();
    // The clipboard is closed to a page that is served without TLS.
    await (navigator.clipboard?.writeText(link) ?? document.execCommand("copy"));
    toast("The link is copied.", "good");
  };
  /** @type {string | null | undefined} */
  let renewed = null;
  const again = async () => {
    if ((renewed = await renew?.())) box.close();
  };
  const code = h("div", { class: "qr", role: "img", "aria-label": "The link as a QR code" });
  showDocument(code, (await post("qr", { link })).svg);
  const box = dialog(
    title,
    h("p", {}, note),
    code,
    h(
      "div",
      { class: "inline" },
      text,
      button("Copy", () => copy().catch(toast), { class: "main" }),
    ),
    !server.shared &&
      h(
        "p",
        { class: "note" },
        "It works only on this computer. To reach others, run ",
        h("code", {}, "hardpoint serve --host 0.0.0.0"),
      ),
    renew &&
      h(
        "div",
        { class: "buttons" },
        button("Issue a new link", () => again().catch(toast), { class: "plain" }),
      ),
  );
  await new Promise((closed) => box.addEventListener("close", closed));
  if (renewed) await showLink(title, note, place, renewed, renew);
}
