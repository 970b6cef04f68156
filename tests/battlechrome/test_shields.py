"""The target picks the hits that each Shield reduces."""

from itertools import combinations, combinations_with_replacement, product

import pytest

import hardpoint
from tests.battlechrome.helpers import Bench, shoot, unit

SPARE = ["Cannon L"] * 7


def burst(weapon, dice, shields, spare=SPARE):
    """The dice have fallen on a Titan, whose Silhouette is +4."""
    forces = unit(weapon, frame="Titan Normal"), unit(*shields, *spare, frame="Titan Normal")
    bench = Bench(*forces, asks=["ChooseBlock"]).ready([weapon], shields)
    bench.attack(weapon)
    for shield in shields[:-1]:
        bench.do("defend", system=shield)
    bench.do("defend", dice, system=shields[-1])
    return bench


@pytest.mark.parametrize(("second", "through"), [(0, [0, 3, 3]), (1, [1, 2, 3]), (2, [1, 3, 2])])
def test_the_target_picks_the_hit_for_each_shield(second, through):
    bench = burst("Laser Array H", [1, 2, 3], ["Shield L", "Shield M"])
    assert bench.asked == (1, "ChooseBlock")
    assert bench.battle.view(0)["attack"]["rolls"] == [1, 2, 3]
    bench.do("block", hit=0)
    assert bench.battle.view(0)["attack"]["blocks"] == [{"system": "Shield M", "hit": 0}]
    assert "picks the hits" in bench.refusal("block", hit=3)
    bench.do("block", hit=second)
    assert bench.last("roll")["through"] == through


def test_only_answers_that_differ_are_offered():
    bench = burst("Laser Array H", [1, 2, 3], ["Shield L", "Shield M"])
    assert bench.offered("block", "hit") == [0]
    bench.do("block", hit=0)
    assert bench.offered("block", "hit") == [0, 1]
    assert burst("Laser Array H", [1, 10, 3], ["Kite Shield"]).last("roll")["through"] == [0, 0]


@pytest.mark.parametrize(("hit", "status"), [(0, "active"), (1, "destroyed")])
def test_the_order_of_the_hits_is_a_choice_when_the_frame_could_fall(hit, status):
    """Of its two Systems, 1 and then 2 take one each. But 2 takes both, and leaves 1 for the Frame."""
    bench = burst("Laser Array H", [1, 1, 10], ["Shield M", "Sepia"], spare=[])
    assert bench.offered("block", "hit") == [0, 1]
    bench.do("block", hit=hit)
    bench.do("block", hit=1 - hit)
    if bench.battle.waiting:
        bench.do("lose", system="Sepia")
    assert (bench.last("roll")["through"], bench.frame(1).status) == ([[1, 2], [2, 1]][hit], status)


def test_a_kite_shield_reduces_two_different_hits():
    bench = burst("Missile Mattress L", [1, 1, 1], ["Kite Shield"])
    bench.do("block", hit=2)
    assert "not open to you" in bench.refusal("block", hit=2)
    bench.do("block", hit=0)
    assert bench.last("roll")["through"] == [0, 2, 0]


def test_no_shield_is_wasted_on_a_hit_that_is_already_stopped():
    assert shoot("Laser Array M", [1, 1, 1], engage=["Shield M"] * 2)["through"] == [0, 0, 2]


def least_damage(damage, shields):
    """Of three hits, by trying every way. Each shield is the Damage that it stops, and on how many hits."""
    ways = product(*[combinations(range(3), hits) for _, hits in shields])
    return min(
        sum(
            max(0, damage - sum(one[0] for one, on in zip(shields, way, strict=True) if hit in on))
            for hit in range(3)
        )
        for way in ways
    )


@pytest.mark.parametrize(("weapon", "damage"), [("Laser Array M", 2), ("Laser Array H", 3)])
def test_the_usual_choice_stops_the_most(weapon, damage):
    printed = {"Shield L": (1, 1), "Shield M": (2, 1), "Kite Shield": (3, 2)}
    for names in combinations_with_replacement(printed, 3):
        through = shoot(weapon, [1, 1, 1], engage=names)["through"]
        assert sum(through) == least_damage(damage, [printed[name] for name in names])


def test_the_veteran_finishes_off_a_weakened_hit():
    bench = burst("Laser Array H", [1, 2, 3], ["Shield L", "Shield M"])
    bench.do("block", hit=1)
    assert hardpoint.bot("veteran", 1).choose(bench.battle, 1).to_json() == {"type": "block", "hit": 1}
