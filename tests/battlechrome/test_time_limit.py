"""Tournament Rules, Time Limit: after thirty minutes, Victory points decide wherever play has got to."""

import pytest

import hardpoint
from hardpoint.base.errors import IllegalAction
from hardpoint.engine.battle import referee_of
from hardpoint.engine.replay import follow
from hardpoint.testing.records import sights
from hardpoint.testing.sampling import reloaded
from tests.battlechrome.helpers import GAME, Bench, unit


def test_the_stock_mission_has_the_books_half_hour_and_no_turn_limit():
    battle = hardpoint.new(GAME, scenario="thirty-minutes", seed=1)
    assert (referee_of(battle).rules.minutes, battle.view(0)["turn_limit"]) == (30, None)


def test_points_decide_when_time_is_called():
    bench = Bench(unit(), unit("Sepia", "Sepia"), at=(0, 5), scenario="thirty-minutes")
    bench.put(1, "destroyed", "Sepia", "Sepia")
    own_cards = [bench.table.terrain[place].strategic for place in (0, 5)]
    referee_of(bench.battle).call_time()
    systems, cheaper = 2, 1
    assert bench.battle.result.to_json() == {
        "winners": [0],
        "scores": [systems + cheaper + own_cards[0], own_cards[1]],
        "reason": "time called",
    }


def test_a_mission_with_no_minutes_cannot_have_time_called():
    with pytest.raises(IllegalAction, match="no limit in minutes"):
        referee_of(hardpoint.new(GAME, seed=1)).call_time()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("scenario", ["thirty-minutes", "junk-yard", "battery"])
def test_time_can_be_called_at_any_decision_and_the_record_replays(scenario, tmp_path):
    battle = hardpoint.new(GAME, scenario=scenario, seed=3, settings={"minutes": 5})
    veteran = hardpoint.bot("veteran", seed=1)
    for step in range(45):
        if battle.result is not None:
            break
        if step < 8 or step % 4 == 0:
            ended = battle.copy()
            referee_of(ended).call_time()
            loaded = reloaded(ended, tmp_path)
            assert loaded.result == ended.result and ended.result.reason == "time called"
            assert sights(loaded) == sights(ended)
        seat = battle.waiting[0]
        battle.play(seat, veteran.choose(battle, seat))
    referee = referee_of(loaded)
    *_, replayed = follow(referee.rules, referee.record, 0)
    assert replayed.flow.result == ended.result
