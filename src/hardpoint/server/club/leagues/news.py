"""What a league's players are told: each of the host's results, what follows from it, and the end."""

from collections.abc import Iterator

from hardpoint.base.english import listed
from hardpoint.server.club.leagues.league import League
from hardpoint.server.club.leagues.pairing import Fixture, Outcome
from hardpoint.server.club.leagues.report import LeaguePlace, winners
from hardpoint.server.club.notices.channels import quoted

News = Iterator[tuple[str, str]]  # to which player, and what


def final_ranks(league: League, table: list[LeaguePlace]) -> dict[str, int]:
    """A winner has 0, since a knock-out can end with nobody in its first rank having won."""
    won = winners(league, table)
    return {place["player"]: 0 if place in won else place["rank"] for place in table}


def ending(league: League, table: list[LeaguePlace]) -> News:
    """Those who have been told are told again only of another winner, or of another rank of their own."""
    ranks, told = final_ranks(league, table), league.terms.announced
    same_winners = all((told.get(player) == 0) == (rank == 0) for player, rank in ranks.items())
    names = listed([place["name"] for place in winners(league, table)] or ["nobody"])
    over = f"{quoted(league.terms.title)} is over, and won by {names}."
    for place in table:
        if not same_winners or told.get(place["player"]) != ranks[place["player"]]:
            yield place["player"], f"{over} Your rank is {place['rank']} of {len(table)}."


def correction(before: League, after: League, fixture: Fixture, names: dict[str, str]) -> News:
    def about(it: Fixture) -> str:
        pair = " against ".join(names[player] for player in it.seats)
        return f"{pair} in {quoted(after.terms.title)} ({after.round_name(it.round)})"

    was, now = before.outcomes.get(fixture.id), after.outcomes.get(fixture.id)
    if _in_words(was, names) == _in_words(now, names):
        return
    how = "entered a" if was is None else "corrected the" if after.entry(fixture).ruled else "taken back a"
    said = [(fixture, f"The host has {how} result for {about(fixture)}: {_in_words(now, names)}.")]
    cause = "since the host has changed an earlier result"
    for id, other in before.fixtures.items():
        if id not in after.fixtures and (id in before.outcomes or before.entry(other).battle):
            said.append((other, f"{about(other)} no longer counts, {cause}."))
    for id, other in after.fixtures.items():
        if id not in before.fixtures and id in after.outcomes:
            said.append((other, f"{about(other)} counts again, {cause}."))
    yield from ((player, text) for it, text in said for player in it.seats)


def _in_words(outcome: Outcome | None, names: dict[str, str]) -> str:
    if outcome is None:
        return "it is to be played"
    scores = " to ".join(map(str, sorted(outcome.scores.values(), reverse=True)))
    if outcome.winner is None:
        verdict = "both forfeit" if outcome.forfeit else "it is a draw"
    else:
        verdict = f"{names[outcome.winner]} wins{' by forfeit' * outcome.forfeit}"
    return f"{verdict}, {scores}" if scores else verdict
