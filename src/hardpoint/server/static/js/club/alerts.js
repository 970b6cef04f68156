// The browser's own notifications, which an open page raises beside whatever the server sends.

import { checkbox } from "../dom.js";
import { recall, remember } from "../memory.js";
import { toast } from "../popups.js";

const GRACE_MILLISECONDS = 30_000;

const offered = () => "Notification" in window && isSecureContext;
const allowed = () => offered() && Notification.permission === "granted" && recall("alerts", true);

export function alertSwitch() {
  const note = offered() ? "While a page of Hardpoint is open." : "The browser allows this only over HTTPS.";
  const box = checkbox("Notify me in this browser", allowed(), change, note);
  const input = /** @type {HTMLInputElement} */ (box.firstChild);
  input.disabled = !offered();

  /** @param {boolean} on */
  async function change(on) {
    remember("alerts", on);
    if (on && (await Notification.requestPermission()) !== "granted")
      toast("The browser blocks notifications from this site. Allow them in its settings.");
    input.checked = allowed();
  }
  return box;
}

/** One for each wait. A page that is in use waits a little first, for the move that makes it needless. */
export class Alerts {
  /** @param {AbortSignal} left */
  constructor(left) {
    /** @type {Map<string, () => void>} by page: how to call its notification off */
    this.waits = new Map();
    this.begun = false;
    left.addEventListener("abort", () => this.show(new Map()));
  }

  /**
   * What waited when the page opened is in plain sight, and raises none.
   * @param {Map<string, string>} waiting by page, what waits there
   */
  show(waiting) {
    for (const page of this.waits.keys()) {
      if (waiting.has(page)) continue;
      this.waits.get(page)?.();
      this.waits.delete(page);
    }
    for (const [page, text] of waiting)
      if (!this.waits.has(page)) this.waits.set(page, this.begun ? raise(page, text) : () => {});
    this.begun = true;
  }

  /** The player has moved. */
  settle() {
    for (const callOff of this.waits.values()) callOff();
  }
}

/**
 * @param {string} page
 * @param {string} body
 */
function raise(page, body) {
  /** @type {Notification | undefined} */
  let shown;
  function notify() {
    if (!allowed()) return;
    try {
      shown = new Notification("Your turn", { body, tag: page, icon: "static/logo.svg" });
    } catch {
      return; // a phone's browser raises them only from a service worker
    }
    shown.addEventListener("click", () => (window.focus(), (location.hash = page)));
  }
  const timer = setTimeout(notify, document.hasFocus() ? GRACE_MILLISECONDS : 0);
  return () => (clearTimeout(timer), shown?.close());
}
