"""Every game's veteran plays legally, finishes, and beats random play."""

import pytest

import hardpoint
from hardpoint.engine.battle import Battle
from hardpoint.plugin.bots import Bots
from hardpoint.plugin.registry import find_game
from hardpoint.testing.sampling import ENDLESS, Case, Suite, audit, cases_of, moments, outlook, result_of


def fight(battle: Battle, names: list[str], seed: int, limit: int = ENDLESS) -> Battle:
    bots = [hardpoint.bot(name, seed + seat) for seat, name in enumerate(names)]
    for _ in range(limit):
        if not battle.waiting:
            break
        seat = battle.waiting[0]
        battle.play(seat, bots[seat].choose(battle, seat))
    return battle


def test_it_has_a_legal_answer_anywhere_and_choosing_changes_nothing(case: Case) -> None:
    for moment in moments(case):
        battle = moment.battle()
        before = outlook(battle)
        choice = hardpoint.bot("veteran", 1).choose(battle, moment.seat)
        assert outlook(battle) == before
        battle.play(moment.seat, choice.to_json())
        assert audit(battle) == []


def test_veterans_play_every_scenario_and_finish_the_default(case: Case) -> None:
    battle = case.new(3)
    default = case == cases_of(case.suite)[0]
    result = fight(battle, ["veteran"] * battle.seats, 3, ENDLESS if default else 250).result
    assert result is not None or not default
    assert audit(battle) == []
    assert all(event["text"] for event in battle.events(0))


def test_it_beats_random_play(suite: Suite) -> None:
    if find_game(suite.game).bots.veteran is Bots().veteran:
        pytest.skip("the game has no veteran of its own, so it plays at random")
    battles, wins = suite.veteran_battles, 0
    for seed in range(battles):
        seat = seed % 2
        names = ["random", "veteran"] if seat else ["veteran", "random"]
        wins += result_of(fight(hardpoint.new(suite.game, seed=seed, record=False), names, seed)).winners == [
            seat
        ]
    assert wins >= 0.7 * battles  # slack for so small a sample of a rate that is over 90%
