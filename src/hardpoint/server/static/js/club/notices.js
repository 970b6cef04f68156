// How a member hears that it is their turn: the host's channels, and the browser's own notifications.

import { get, post } from "../api.js";
import { button, checkbox, field, fill, h } from "../dom.js";
import { toast } from "../popups.js";
import { alertSwitch } from "./alerts.js";
import { section } from "./parts.js";

/** @type {import("../screens/member.js").Section} */
export async function notices() {
  const channels = await get("me/channels");
  const sent = () => toast("A test is on its way.", "good");
  const test = button("Send me a test", () => post("me/channels/test", undefined).then(sent, toast));
  return section(
    "notices",
    "Notifications",
    h("ul", {}, ...channels.map(channelRow), h("li", {}, alertSwitch())),
    channels.length
      ? h("div", { class: "buttons" }, test)
      : h("small", {}, "The host has set up no channel, so only an open page can tell you of your turn."),
  );
}

/** @param {Api.ChannelChoice} choice */
function channelRow(choice) {
  const row = h("li");
  const address = h("input", { value: choice.address, maxlength: 120, autocapitalize: "none", spellcheck: "false" });

  /** @param {boolean} on */
  async function save(on) {
    try {
      const saved = await post("me/channels", { channel: choice.id, on, address: address.value });
      choice = saved.find(({ id }) => id === choice.id) ?? choice;
      toast("Saved.", "good");
    } catch (problem) {
      toast(problem);
    }
    /** @type {HTMLInputElement} */ (box.firstChild).checked = choice.on;
  }

  const note = choice.personal ? "Sent to you alone." : "Everyone who reads the host's channel sees it.";
  const box = checkbox(choice.label, choice.on, save, note);
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    return save(choice.personal ? address.value.trim() !== "" : choice.on);
  };
  const label = choice.personal ? choice.asks : `${choice.asks}, to be mentioned`;
  fill(row, box, choice.asks && h("form", { onsubmit: submit }, field(label, address), h("button", {}, "Save")));
  return row;
}

/** @type {import("../screens/club.js").Section} */
export async function channelHealth() {
  const channels = await get("channels");
  const rows = channels.map(({ label, personal, failing }) =>
    h(
      "li",
      {},
      h("span", {}, h("b", {}, label), personal ? ", to each member's own address" : ", shared"),
      failing
        ? h("span", { class: "problem" }, `${failing} refused, and being tried again`)
        : h("small", {}, "None refused"),
    ),
  );
  const none =
    "Members are told of their turns only by an open page. Start the server with --notify URL to reach them on Discord, ntfy, e-mail and more.";
  return section("notices", "Notifications", rows.length ? h("ul", {}, ...rows) : h("small", {}, none));
}
