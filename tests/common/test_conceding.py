"""Whoever concedes has lost, and the rules say who still stands."""

import pytest

import hardpoint
from hardpoint.engine.battle import referee_of
from hardpoint.engine.concession import decided
from hardpoint.engine.replay import follow
from hardpoint.engine.result import Result
from hardpoint.testing.sampling import reloaded, standing

pytestmark = pytest.mark.filterwarnings("error::hardpoint.base.errors.RecordWarning")

CONCEDE = {"type": "concede"}
THREE_SIDES = {
    "battlechrome": {"scenario": "free-for-all", "settings": {"players": 3, "turn_limit": 3}},
    "car-combat": {"settings": {"players": 3, "turn_limit": 3}},
    "frame-zero": {"settings": {"players": 3}},
}
ALLIES = {
    "battlechrome": {"teams": [0, 1, 0, 1], "settings": {"turn_limit": 4}},
    "car-combat": {"scenario": "team-fight", "settings": {"turn_limit": 4}},
    "frozen-thunder": {"teams": [0, 1, 0, 1], "settings": {"turn_limit": 6, "budget": 60}},
}


def played(battle, until=lambda: False):
    veteran = hardpoint.bot("veteran", 1)
    while battle.result is None and not until():
        seat = battle.waiting[0]
        battle.play(seat, veteran.choose(battle, seat))
    return battle


@pytest.mark.parametrize(
    ("teams", "stand", "conceded", "winners"),
    [
        ([0, 1], [0, 1], [0], [1]),
        ([0, 1], [0], [0], [1]),
        ([0, 1, 2], [0, 1, 2], [0], None),
        ([0, 1, 2], [0, 2], [0], [2]),
        ([0, 1, 2], [1, 2], [0], None),
        ([0, 1, 2], [0], [0], []),
        ([0, 1, 0, 1], [0, 1, 2, 3], [0], None),
        ([0, 1, 0, 1], [0, 1], [0], [1, 3]),
        ([0, 1, 0, 1], [0, 1, 2, 3], [1, 0, 2], [3]),
        ([0, 1, 0, 1], [0, 2], [0], None),
    ],
)
def test_who_wins_by_concession(teams, stand, conceded, winners):
    result = decided(teams, stand, conceded)
    assert (result and result.winners) == winners


@pytest.mark.parametrize(("game", "setup"), [*THREE_SIDES.items(), *ALLIES.items()])
def test_the_seat_that_would_have_won_concedes_and_loses(game, setup, tmp_path):
    for seed in range(20):
        if winners := played(hardpoint.new(game, seed=seed, **setup)).result.winners:
            break
    battle = hardpoint.new(game, seed=seed, **setup)
    battle.play(winners[0], CONCEDE)
    name = referee_of(battle).rules.names[winners[0]]
    assert (battle.result, battle.events(None)[-1]["text"]) == (None, f"{name} concedes.")
    with pytest.raises(hardpoint.IllegalAction, match="already conceded"):
        battle.play(winners[0], CONCEDE)
    resumed = played(reloaded(battle, tmp_path))
    result = played(battle).result
    assert winners[0] not in result.winners
    assert result == resumed.result == reloaded(battle, tmp_path).result
    assert battle.events(None)[-1]["winners"] == result.winners
    if setup is ALLIES.get(game):
        assert result.winners == winners[1:]
    elif game == "frame-zero":
        best = max(score for seat, score in enumerate(result.scores) if seat != winners[0])
        assert [result.scores[seat] for seat in result.winners] == [best]


@pytest.mark.parametrize("game", ["battlechrome", "car-combat"])
def test_the_last_rival_wins_whether_the_third_seat_drops_out_before_or_after(game, tmp_path):
    def new(seed):
        return hardpoint.new(game, seed=seed, **{**THREE_SIDES[game], "settings": {"players": 3}})

    for seed in range(20):
        battle = new(seed)
        if played(battle, lambda battle=battle: len(standing(battle)) < 3).result is None:
            break
    quitter, last = standing(battle)
    battle.play(quitter, CONCEDE)
    early = new(seed)
    early.play(quitter, CONCEDE)
    for ended in (battle, played(early), reloaded(early, tmp_path)):
        assert (ended.result.winners, ended.result.reason) == ([last], "conceded")
    assert early.events(None)[-1]["text"].endswith(f"{referee_of(early).rules.names[last]} wins.")


def test_an_older_record_that_holds_only_the_last_concession_keeps_its_result(tmp_path):
    battle = hardpoint.new("battlechrome", seed=1, **THREE_SIDES["battlechrome"])
    battle.play(0, CONCEDE)
    battle.play(2, CONCEDE)
    del referee_of(battle).record.moves[1]
    opened = referee_of(reloaded(battle, tmp_path))
    *_, stepped = follow(opened.rules, opened.record, 0)
    assert opened.flow.result == stepped.flow.result == Result([1], [0, 1, 0], "conceded")
