import pytest

import hardpoint
from hardpoint.debrief import advice
from hardpoint.debrief.effort import Meter
from hardpoint.engine.battle import referee_of
from hardpoint.engine.replay import reopen
from hardpoint.plugin.registry import find_game
from tests.debrief.battles import fought


def test_a_careless_player_is_shown_legal_choices_that_differ_from_theirs():
    rules, record = fought("battlechrome", 3, ("random", "veteran"))
    better = advice.advise(rules, record, 0, 0.1)["better"]
    assert 2 <= len(better) <= 3
    for choice in better:
        move, before = record.moves[choice["move"]], reopen(rules, record, choice["move"] - 1).referee
        assert move.seat == 0 and move.action != choice["action"] and choice["gain"] >= 0.01
        label = find_game(rules.game).table.label
        assert choice["better"] == label(before.view(0), before.check(0, choice["action"]))
        assert choice["played"] == label(before.view(0), before.check(0, move.action))


def judgement(battle, seat, played, record):
    coach = advice.Coach(battle.rules, Meter(find_game(battle.rules.game), record, 1))
    doubt = advice.doubt_at(battle, seat, played, 1, 1)
    look = coach.first_look(doubt, iterations=8)
    return look and (look[0].to_json(), look[1], coach.second_look(doubt, look[0], 0))


@pytest.mark.parametrize("game", ["battlechrome", "frozen-thunder"])
def test_the_other_sides_secrets_and_the_dice_to_come_do_not_change_a_judgement(game):
    battle, bot, compared = hardpoint.new(game, seed=2), hardpoint.bot("random", 1), 0
    while compared < 3:
        seat, real = battle.waiting[0], referee_of(battle)
        played, other = bot.choose(battle, seat), battle.imagine(seat, 99)
        if len(battle.options(seat)) > 1 and other.view(1 - seat) != battle.view(1 - seat):
            verdict = judgement(real, seat, played.to_json(), real.record)
            assert verdict == judgement(referee_of(other), seat, played.to_json(), real.record)
            compared += verdict is not None
        battle.play(seat, played)


def test_only_an_even_sample_of_a_huge_battles_decisions_is_held(monkeypatch):
    battle = fought("battlechrome", 3, ("random", "veteran"))
    count, every = advice.doubts_of(*battle, 0)
    monkeypatch.setattr(advice, "HELD", 0)
    counted, few = advice.doubts_of(*battle, 0)
    moves = [doubt.move for doubt in every]
    assert counted == count == len(every) and 3 <= len(few) <= advice.FINALISTS
    assert [doubt.move for doubt in few] == moves[:: moves.index(few[1].move)]


def test_with_little_effort_it_looks_at_few_decisions():
    found = advice.advise(*fought("frame-zero", 1, ("veteran",)), 0, 0.02)
    assert 0 < found["examined"] < found["decisions"]
