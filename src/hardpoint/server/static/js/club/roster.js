// The host's list of members: inviting, renaming, and reissuing or revoking a link.

import { get, post, send } from "../api.js";
import { button, field, h, oneAtATime } from "../dom.js";
import { showLink } from "../invites.js";
import { confirmed, dialog, toast } from "../popups.js";
import { scoreWords, section, total } from "./parts.js";

/** @type {import("../screens/club.js").Section} */
export async function roster(again) {
  const members = await get("members");
  const invite = nameForm("Invite someone by name", "", "Invite", async (name) => {
    const known = members.some((member) => member.name.toLowerCase() === name.toLowerCase());
    const warning = "The new one gets a number after the name. For a member who has lost their link, use New link.";
    if (known && !(await confirmed(`There is already a ${name}`, warning, "Invite another"))) return;
    const { token } = await post("players", { name });
    handOut(name, token);
    await again();
  });
  const none = h("li", { class: "empty" }, "Nobody yet. Each member gets one link, for all their battles.");
  const rows = members.toSorted((one, other) => +other.active - +one.active).map((member) => row(member, again));
  return section("roster", "Members", invite, h("ul", { class: "battles" }, ...(rows.length ? rows : [none])));
}

/**
 * @param {string} label
 * @param {string} name
 * @param {string} verb
 * @param {(name: string) => Promise<unknown>} done
 */
function nameForm(label, name, verb, done) {
  const input = h("input", { name: "member", required: true, maxlength: 60, value: name, autocomplete: "off" });
  const onsubmit = oneAtATime(() => done(input.value.trim()).catch(toast));
  return h("form", { class: "inline", onsubmit }, field(label, input), h("button", { class: "main" }, verb));
}

/**
 * @param {string} name
 * @param {string} token
 */
function handOut(name, token) {
  const note = `Send it to ${name} alone: whoever has it plays as them, on any device. It is shown only this once.`;
  showLink(`The link for ${name}`, note, "me", token).catch(toast);
}

/**
 * @param {Api.ListedMember} member
 * @param {() => Promise<void>} again
 */
function row({ id, name, active, unfinished, to_move, record, files }, again) {
  async function reissue() {
    const warning = "The old link stops working at once, on every device.";
    if (active && !(await confirmed(`Issue a new link for ${name}?`, warning, "Issue it"))) return;
    const { token } = await post(`players/${id}/link`, undefined);
    handOut(name, token);
    await again();
  }

  async function revoke() {
    const warning =
      "They are shut out at once. Their battles, record and designs are kept, and a new link lets them back in.";
    if (!(await confirmed(`Revoke the link of ${name}?`, warning, "Revoke"))) return;
    await send("DELETE", `players/${id}/link`);
    await again();
  }

  function rename() {
    const form = nameForm("Name", name, "Save", async (typed) => {
      await post(`members/${id}/name`, { name: typed });
      box.close();
      await again();
    });
    const box = dialog(`Rename ${name}`, form, h("p", { class: "note" }, "Battles that have begun keep the old name."));
  }

  const score = total(record.map(({ people }) => people));
  const facts = [
    score.won + score.drawn + score.lost > 0 && `Won–drawn–lost ${scoreWords(score)} against people`,
    files > 0 && `${files} ${files === 1 ? "file" : "files"} in their library`,
  ];
  const playing = `${unfinished || "No"} ${unfinished === 1 ? "battle" : "battles"} under way`;
  return h(
    "li",
    { "data-member": id, class: !active && "revoked" },
    h("div", { class: "what" }, h("b", {}, name), h("small", { class: "who" }, facts.filter(Boolean).join(" · "))),
    h(
      "div",
      { class: "status" },
      h("span", {}, active ? playing : "Link revoked"),
      to_move > 0 && h("small", {}, `Their turn in ${to_move}`),
    ),
    h(
      "div",
      { class: "buttons" },
      button(
        "New link",
        oneAtATime(() => reissue().catch(toast)),
      ),
      button("Rename", rename, { class: "plain" }),
      button(
        "Revoke",
        oneAtATime(() => revoke().catch(toast)),
        { class: "plain", disabled: !active },
      ),
    ),
  );
}
