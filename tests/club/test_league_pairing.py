"""A league's pairings and its table, with no server."""

from collections import Counter
from itertools import combinations, groupby, permutations

import pytest

from hardpoint.server.club.leagues.pairing import Outcome, fixtures_of, knock_out, round_robin
from hardpoint.server.club.leagues.standings import standings

LETTERS = "abcdefghijklmnopqrstuvwx"


@pytest.mark.parametrize("size", [2, 3, 4, 5, 6, 7, 12, 23, 24])
def test_a_round_robin_pairs_all_once_with_a_bye_each_and_fair_seats(size):
    players = LETTERS[:size]
    rounds = round_robin(players, legs=1)
    seats = [fixture.seats for fixture in fixtures_of(rounds)]
    assert sorted(tuple(sorted(pair)) for pair in seats) == list(combinations(players, 2))
    for ties in rounds:
        assert sorted(player for tie in ties for player in tie.players) == list(players)
    byes = [tie.players[0] for ties in rounds for tie in ties if not tie.fixtures]
    assert sorted(byes) == (list(players) if size % 2 else [])
    for player in players:
        own = [pair.index(player) for pair in seats if player in pair]
        assert abs(own.count(0) - own.count(1)) == 1 - size % 2
        assert max(len(list(run)) for _, run in groupby(own)) <= 2
    both = fixtures_of(round_robin(players, legs=2))
    assert sorted(fixture.seats for fixture in both) == list(permutations(players, 2))
    assert len({fixture.id for fixture in both}) == len(both)


def played_out(players, result, legs=1):
    outcomes = {}
    while True:
        rounds = knock_out(players, legs, outcomes)
        due = [fixture for fixture in fixtures_of(rounds) if fixture.id not in outcomes]
        if not due:
            return rounds, outcomes
        outcomes[due[0].id] = result(due[0])


def better_seed(fixture):
    return Outcome(winner=min(fixture.seats))


def test_the_best_seeds_have_the_byes_and_meet_last():
    rounds, outcomes = played_out("abcdef", better_seed)
    shown = [["".join(tie.players) for tie in ties] for ties in rounds]
    assert shown == [["a", "de", "b", "cf"], ["ad", "bc"], ["ab"]]
    table = [
        (row["player"], row["rank"], row["points"]) for row in standings("abcdef", rounds, outcomes, True)
    ]
    assert table == [("a", 1, 6), ("b", 2, 4), ("c", 3, 2), ("d", 3, 2), ("e", 5, 0), ("f", 5, 0)]


@pytest.mark.parametrize("size", range(2, 18))
def test_a_knock_out_puts_out_all_but_one(size):
    rounds, _ = played_out(LETTERS[:size], lambda fixture: Outcome(winner=max(fixture.seats)))
    losers = Counter(min(fixture.seats) for fixture in fixtures_of(rounds))
    assert (losers, rounds[-1][0].through) == (Counter(LETTERS[: size - 1]), LETTERS[size - 1])


@pytest.mark.parametrize(
    ("absent", "met", "champion"),
    [("bc", ["ad", "bc"], "a"), ("abcd", ["ad", "bc"], None), ("ab", ["ad", "bc", "cd"], "c")],
)
def test_two_who_both_forfeit_are_both_out(absent, met, champion):
    def result(fixture):
        present = set(fixture.seats) - set(absent)
        return Outcome(winner=min(present, default=None), forfeit=len(present) < 2)

    rounds, _ = played_out("abcd", result)
    assert ["".join(sorted(it.seats)) for it in fixtures_of(rounds)] == met
    assert (rounds[-1][0].through, rounds[-1][0].nobody) == (champion, champion is None)


def test_the_first_seat_goes_to_whoever_has_had_it_less():
    rounds, _ = played_out("abcd", lambda fixture: Outcome(winner="c" if "c" in fixture.seats else "a"))
    assert [fixture.seats for fixture in fixtures_of(rounds)] == [("a", "d"), ("b", "c"), ("c", "a")]


@pytest.mark.parametrize(
    ("legs", "winners", "scores", "through", "level"),
    [
        (1, "-b", {}, "b", ""),
        (1, "---", {}, "a", "seeding"),
        (1, "---", {"a": 3, "b": 4}, "b", "scores"),
        (2, "b-", {}, "b", ""),
        (2, "ab-b", {}, "b", ""),
    ],
)
def test_a_level_tie_is_replayed_twice_with_the_seats_swapped(legs, winners, scores, through, level):
    def result(fixture):
        return Outcome(winner=winners[fixture.number - 1].strip("-") or None, scores=scores)

    [[tie]], _ = played_out("ab", result, legs)
    assert "".join(fixture.seats[0] for fixture in tie.fixtures) == "abab"[: len(winners)]
    assert (tie.through, tie.level) == (through, level)


def table(players, results, scores=None):
    """Among `results`, "a>b" is a win, "a=b" a draw, "a!b" a win by forfeit, and "a0b" a forfeit by both."""
    rounds, outcomes = round_robin(players, 1), {}
    ids = {frozenset(fixture.seats): fixture.id for fixture in fixtures_of(rounds)}
    for one, how, other in results.split():
        outcomes[ids[frozenset((one, other))]] = Outcome(
            winner=one if how in ">!" else None,
            forfeit=how in "!0",
            scores=(scores or {}).get(one + other, {}),
        )
    return standings(players, rounds, outcomes, False)


@pytest.mark.parametrize(
    ("players", "results", "scores", "order"),
    [
        ("abcd", "b>a a>c a>d b>d c>b d>c", None, "b1 a2 d3 c4"),  # head to head, twice
        ("abcd", "a=b b>c a>d c=d", None, "a1 b1 c3 d3"),  # nothing parts them
        ("abcde", "a=b b>c a>d c>e", None, "b1 a2 c3 d4 e4"),  # b beat the stronger opponent
        ("abcd", "b!a d>c", None, "b1 d1 c3 a4"),  # a forfeit is worse than a loss
        ("abc", "a>b b>c c>a", {"ab": {"a": 2, "b": 1}, "bc": {"b": 9, "c": 0}}, "b1 a2 c3"),
    ],
)
def test_the_tie_breaks(players, results, scores, order):
    assert " ".join(f"{row['player']}{row['rank']}" for row in table(players, results, scores)) == order


def test_a_row_counts_each_kind_of_result():
    rows = table("abcde", "a>b a=c d!a a0e b>c b>e", {"ab": {"a": 5, "b": 2}})
    assert next(row for row in rows if row["player"] == "a") == {
        **{"player": "a", "rank": 2, "points": 3, "wins": 1, "draws": 1, "losses": 2, "forfeits": 2},
        **{"head_to_head": 0, "sonneborn_berger": 4 + 1 / 2, "margin": 3},
    }
