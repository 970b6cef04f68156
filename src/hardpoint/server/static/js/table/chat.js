// Chat between the seats, with the table's own remarks. Spectators can read it.

import { fill, h } from "../dom.js";
import { emblem, seatName } from "../parts.js";
import { toast } from "../popups.js";

export class Chat {
  /** @param {((text: string) => Promise<unknown>) | null} say */
  constructor(say) {
    this.lines = h("div", { class: "said", role: "log", "aria-label": "Chat" });
    /** @type {Api.ChatLine[] | null} */
    this.said = null;
    this.names = "";
    const input = h("input", {
      maxlength: 500,
      placeholder: "Say something",
      "aria-label": "Message",
      autocomplete: "off",
    });

    /** @type {Promise<unknown>} */
    let sent = Promise.resolve();

    /**
     * The box is emptied at once, for the next line. One that cannot be sent comes back.
     * @param {SubmitEvent} event
     */
    function send(event) {
      event.preventDefault();
      const text = input.value;
      input.value = "";
      if (!text.trim()) return;
      sent = sent
        .then(() => say?.(text))
        .catch((problem) => {
          input.value = `${text} ${input.value}`.trim();
          toast(problem);
        });
    }

    const form = say && h("form", { class: "inline", onsubmit: send }, input, h("button", {}, "Send"));
    this.element = h("div", { class: "chat" }, this.lines, form);
  }

  /**
   * @param {Api.News} news
   * @returns {boolean} whether any line was new
   */
  add({ chat, seats }) {
    const fresh = chat.filter(({ number }) => number > (this.said?.at(-1)?.number ?? 0));
    const remarks = fresh.filter(({ seat }) => !seats[seat]).map(({ text }) => text);
    if (this.said && remarks.length) toast(remarks.join(" "), "news");
    this.said = [...(this.said ?? []), ...fresh];
    const line = (/** @type {Api.ChatLine} */ { seat, text }) =>
      seats[seat]
        ? h("p", {}, h("b", {}, emblem(seats[seat].team), seatName(seats[seat], seat)), " ", text)
        : h("p", { class: "remark" }, text);
    const names = `${seats.map(seatName)}`; // a guest may speak before giving one
    if (names === this.names) this.lines.append(...fresh.map(line));
    else fill(this.lines, ...this.said.map(line));
    this.names = names;
    if (fresh.length) this.lines.scrollTop = this.lines.scrollHeight;
    return fresh.length > 0;
  }
}
