// Chat between the seats. Spectators can read it.

import { h } from "../dom.js";
import { emblem, seatName } from "../parts.js";
import { toast } from "../popups.js";

export class Chat {
  /** @param {((text: string) => Promise<unknown>) | null} say */
  constructor(say) {
    this.lines = h("div", { class: "said", role: "log", "aria-label": "Chat" });
    this.last = 0;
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
    const fresh = chat.filter(({ number }) => number > this.last);
    for (const { number, seat, text } of fresh) {
      const speaker = seats[seat] && h("b", {}, emblem(seats[seat].team), seatName(seats[seat], seat));
      this.lines.append(speaker ? h("p", {}, speaker, " ", text) : h("p", { class: "remark" }, text));
      this.last = number;
    }
    if (fresh.length) this.lines.scrollTop = this.lines.scrollHeight;
    return fresh.length > 0;
  }
}
