// Picks the screen from the address. Tokens and keys stay in the fragment, which is never sent to a server.

import { meetServer } from "./api.js";
import { h, ignoreSecondClicks } from "./dom.js";
import { asMember, remember } from "./memory.js";
import { page } from "./parts.js";
import { clearProblems, wordsFor } from "./popups.js";

/**
 * A screen draws into `root`, and stops what it has started when `left` is aborted.
 * @typedef {(root: HTMLElement, left: AbortSignal, ...path: string[]) => Promise<void>} Screen
 */

/** @type {Record<string, () => Promise<{show: Screen}>>} */
const SCREENS = {
  "": () => import("./screens/home.js"),
  setup: () => import("./screens/setup.js"),
  battle: () => import("./screens/battle.js"),
  lab: () => import("./screens/lab.js"),
  track: () => import("./screens/trackers.js"),
  tracker: () => import("./screens/tracker.js"),
  workshop: () => import("./screens/workshop.js"),
  design: async () => {
    const { show } = await import("./screens/design.js");
    return { show: (root, left, game, key) => show(root, left, game, "unit", key) };
  },
  edit: () => import("./screens/edit.js"),
  odds: () => import("./screens/odds.js"),
  print: () => import("./screens/print.js"),
  review: () => import("./screens/review.js"),
  debrief: () => import("./screens/debrief.js"),
  me: () => import("./screens/member.js"),
  campaigns: () => import("./campaigns/start.js"),
  campaign: () => import("./campaigns/screen.js"),
  refit: () => import("./campaigns/refit.js"),
  league: () => import("./club/leagues/page.js"),
  "new-league": () => import("./club/leagues/founding.js"),
  club: () => import("./screens/club.js"),
};

let current = new AbortController();

async function route() {
  current.abort();
  const { signal } = (current = new AbortController());
  const [name = "", ...path] = location.hash.split("/").slice(1);
  if (name === "host") {
    if (path[0]) remember("key", path[0]);
    asMember(false);
    return location.replace("#/");
  }
  if (name === "me" && path[0]) {
    remember("member", path[0]);
    return location.replace("#/me");
  }
  if (name === "me" || name === "club") asMember(name === "me");
  const root = h("div");
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  document.getElementById("app")?.replaceChildren(root);
  document.title = "Hardpoint";
  clearProblems();
  try {
    const [screen] = await Promise.all([(Object.hasOwn(SCREENS, name) ? SCREENS[name] : SCREENS[""])(), meetServer()]);
    if (!signal.aborted) await screen.show(root, signal, ...path);
  } catch (problem) {
    const back = h("a", { class: "button", href: "#/" }, "Go to the home page");
    const words = h("p", { class: "problem" }, wordsFor(problem));
    root.replaceChildren(page("narrow", h("h1", {}, "This cannot be opened"), words, back));
  }
}

ignoreSecondClicks();
addEventListener("hashchange", route);
route();
