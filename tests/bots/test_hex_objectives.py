"""The hex games' stock scenarios that are written with objectives."""

import pytest

import hardpoint


@pytest.mark.parametrize(
    ("id", "scenario"),
    [
        ("fire-and-steel", "relief"),
        ("fire-and-steel", "raid"),
        ("frozen-thunder", "beacon-hill"),
        ("frozen-thunder", "blackout"),
    ],
)
def test_either_veteran_can_win_by_an_objective(id, scenario):
    winners = set()
    for seed in range(20):
        battle = hardpoint.new(id, scenario=scenario, seed=seed, record=False)
        bots = [hardpoint.bot("veteran", seed=seed + seat) for seat in range(2)]
        while battle.waiting:
            seat = battle.waiting[0]
            battle.play(seat, bots[seat].choose(battle, seat))
        if battle.result.reason == "objective":
            winners.update(battle.result.winners)
        if len(winners) == 2:
            break
    assert winners == {0, 1}
