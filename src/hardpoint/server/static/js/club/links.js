// The ways between the host's pages and a member's own.

import { server } from "../api.js";
import { h } from "../dom.js";
import { hostKey, memberToken } from "../memory.js";

/** @param {string} here the screen's part of the address */
export function clubLinks(here) {
  const hosts = Boolean(hostKey()) || !server.shared;
  /** @type {[unknown, string, string][]} */
  const screens = [
    [hosts, "host", "Games"],
    [hosts, "club", "Club"],
    [(hosts || here !== "me") && memberToken(), "me", "My page"],
  ];
  const links = screens.map(
    ([has, screen, words]) =>
      Boolean(has) && h("a", { href: `#/${screen}`, "aria-current": screen === (here || "host") && "page" }, words),
  );
  return h("nav", { class: "club-links" }, ...links);
}
