// The ways between the host's pages and a member's own, and handing out a personal link.

import { post, server } from "../api.js";
import { button, h, showDocument } from "../dom.js";
import { hostKey, memberToken } from "../memory.js";
import { dialog, toast } from "../popups.js";

/** @param {string} here the screen's part of the address */
export function clubLinks(here) {
  const hosts = Boolean(hostKey()) || !server.shared;
  /** @type {[unknown, string, string][]} */
  const screens = [
    [hosts, "host", "Games"],
    [hosts, "club", "Club"],
    [hosts && memberToken(), "me", "My page"],
  ];
  const links = screens.map(
    ([has, screen, words]) =>
      Boolean(has) && h("a", { href: `#/${screen}`, "aria-current": screen === (here || "host") && "page" }, words),
  );
  return h("nav", { class: "club-links" }, ...links);
}

/**
 * @param {string} title
 * @param {string} note
 * @param {string} token
 */
export async function showPersonalLink(title, note, token) {
  const link = `${server.address ?? new URL(".", document.baseURI).href}#/me/${token}`;
  const text = h("input", { readonly: true, value: link, "aria-label": "The link" });
  text.addEventListener("focus", () => text.select());
  const copy = async () => {
    text.select();
    // The clipboard is closed to a page that is served without TLS.
    await (navigator.clipboard?.writeText(link) ?? document.execCommand("copy"));
    toast("The link is copied.", "good");
  };
  const code = h("div", { class: "qr", role: "img", "aria-label": "The link as a QR code" });
  dialog(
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
  );
  showDocument(code, (await post("qr", { link })).svg);
}
