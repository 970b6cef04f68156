// The host enters a result from a real table, or corrects one.

import { post, send } from "../../api.js";
import { button, checkbox, field, fill, h, oneAtATime, select } from "../../dom.js";
import { dialog, wordsFor } from "../../popups.js";

/**
 * @param {Api.LeagueReport} league
 * @param {Api.FixtureReport} fixture
 * @param {(player: string) => string} name
 * @param {() => unknown} changed
 */
export function askResult(league, fixture, name, changed) {
  const { result, seats } = fixture;
  let winner = result ? (result.winner ?? "") : seats[0];
  let forfeit = result?.forfeit ?? false;
  /** @type {[string, string][]} */
  const winners = seats.map((player) => [player, name(player)]);
  const scores = seats.map((player) =>
    h("input", { type: "number", value: result?.scores[player], placeholder: "Optional" }),
  );
  const note = h("input", {
    maxlength: 60,
    value: result?.by === "host" && result.note,
    placeholder: result ? "Why it is changed" : "Where it was played",
  });
  const problem = h("p", { class: "problem", role: "alert" });

  /** @param {Promise<unknown>} request */
  const finish = (request) =>
    request.then(
      () => (element.close(), changed()),
      (error) => fill(problem, wordsFor(error).replace(/^scores: g/, "For the scores, g")),
    );
  const save = () => {
    const typed = seats.flatMap((player, at) => (scores[at].value ? [[player, Number(scores[at].value)]] : []));
    const body = {
      winner: winner || null,
      scores: Object.fromEntries(typed),
      forfeit,
      note: note.value.trim() || null,
    };
    return finish(post(`leagues/${league.id}/results/${fixture.id}`, body));
  };
  const takeBack = oneAtATime(() => finish(send("DELETE", `leagues/${league.id}/results/${fixture.id}`)));
  const effects = [
    fixture.battle &&
      !fixture.replay &&
      "Their battle here is deleted if nobody has moved in it. Otherwise it is called off for good.",
    result && league.format === "knock-out" && "If somebody else goes through, the later ties are drawn again.",
  ];
  const element = dialog(
    `${name(seats[0])} against ${name(seats[1])}`,
    h(
      "form",
      { class: "ruling", onsubmit: oneAtATime(save) },
      field(
        "Winner",
        select([...winners, ["", "Nobody: a draw"]], winner, (player) => (winner = player)),
      ),
      checkbox("By forfeit", forfeit, (on) => (forfeit = on), "If nobody wins by forfeit, both lose."),
      h("div", { class: "pair" }, ...seats.map((player, at) => field(`Score of ${name(player)}`, scores[at]))),
      field("Note", note),
      ...effects.map((effect) => effect && h("p", { class: "note" }, effect)),
      problem,
      h(
        "div",
        { class: "buttons" },
        result?.by === "host" && button("Take my result back", takeBack),
        h("button", { class: "main" }, "Save the result"),
      ),
    ),
  );
}
