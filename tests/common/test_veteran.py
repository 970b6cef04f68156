"""Every game's veteran plays legally, finishes, and beats random play."""

import pytest

import hardpoint
from tests.common.sampling import CASES, ENDLESS, GAMES, audit, cases_of, moments, outlook, supplied


def fight(battle, names, seed, limit=ENDLESS):
    bots = [hardpoint.bot(name, seed + seat) for seat, name in enumerate(names)]
    for _ in range(limit):
        if not battle.waiting:
            break
        seat = battle.waiting[0]
        battle.play(seat, bots[seat].choose(battle, seat))
    return battle.result


@pytest.mark.parametrize("case", CASES, ids=str)
def test_it_has_a_legal_answer_anywhere_and_choosing_changes_nothing(case):
    for moment in moments(case):
        battle = moment.battle()
        before = outlook(battle)
        choice = hardpoint.bot("veteran", 1).choose(battle, moment.seat)
        assert outlook(battle) == before
        battle.play(moment.seat, choice.to_json())
        assert audit(battle) == []


@pytest.mark.parametrize("case", CASES, ids=str)
def test_veterans_play_every_scenario_and_finish_the_default(case):
    battle = case.new(3)
    default = case == cases_of(case.game)[0]
    result = fight(battle, ["veteran"] * battle.seats, 3, ENDLESS if default else 250)
    assert result is not None or not default
    assert audit(battle) == []
    assert all(event["text"] for event in battle.events(0))


@pytest.mark.parametrize("game", GAMES)
def test_it_beats_random_play(game):
    battles, wins = supplied(game, "VETERAN_BATTLES"), 0
    for seed in range(battles):
        seat = seed % 2
        names = ["random", "veteran"] if seat else ["veteran", "random"]
        wins += fight(hardpoint.new(game, seed=seed, record=False), names, seed).winners == [seat]
    assert wins >= 0.7 * battles  # slack for so small a sample of a rate that is over 90%
