"""For the rows of test_rows.py: play on after the card, and see its effect in the game."""

import pytest

from hardpoint import IllegalAction
from hardpoint.games.car_combat.play.decks.vehicle import Way, build
from hardpoint.games.car_combat.play.sight import on_the_air
from tests.car_combat.helpers import NO, NOTHING, YES

STILL = 1  # more damage to a vehicle that stands still


def clear_the_road(table):
    table.other.place((20.0, 20.0), 0.0)


def is_useless(table, part):
    assert not table.can_use(part)
    assert table.repairs() == []


def needs_a_quick_repair(table, part):
    assert not table.can_use(part)
    assert not table.keep_books().can_use(part)
    assert table.repair(part).can_use(part)


def flips_to_hit(table, gun):
    table.fire(gun, NO)
    assert table.hits(1) == []
    damage = table.part(gun).damage + STILL
    table.keep_books().fire(gun, YES, *[NOTHING] * damage)
    assert table.hits(1) == [("front", damage)]
    assert table.repairs() == []


def fires_by_itself(damage, die):
    def check(table, gun):
        table.act(*[NOTHING] * (damage + STILL))
        assert table.hits(1) == [("front", damage + STILL)]
        assert not [label for label in table.labels() if gun in label]
        clear_the_road(table)
        table.other.vehicle = build(table.other.design.layout)
        table.keep_books(2)
        assert table.dice.asked == [die]
        assert len(table.act().events("shot")) == 2
        table.keep_books(1)
        assert table.ammo(gun) == 0
        assert len(table.act().events("shot")) == 2

    return check


def sits_out_next_turn(table, gun):
    assert table.can_use(gun)
    assert not table.keep_books().can_use(gun)
    assert table.repairs() == []
    assert table.keep_books().can_use(gun)


def bursts_on_a_one(table, gun):
    table.fire(gun, 2, *[NOTHING] * 5)
    assert table.hits(1) == [("front", 5)]
    table.keep_books().fire(gun, 1, *[NOTHING] * 4)
    assert table.hits(1) == [("front", 5)]
    assert table.wrong_with(gun) == ["destroyed"]
    assert table.deck("front").count(NOTHING) == 2


def scorched_the_other_car(table, card):
    assert table.hits(1) == [("front", 2)]
    assert "Fire" in table.deck("front", 1)


def accelerates_by(gain):
    def check(table, card):
        assert max(speed for speed in table.speeds(2) if f"Speed {speed}" in table.labels()) == 2 + gain

    return check


def dies_over_eight(table, card):
    table.speeds(6)
    assert table.play({"type": "speed", "speed": 8}).vehicle.engine_runs()
    table.speeds(8)
    assert not table.play({"type": "speed", "speed": 9}).vehicle.engine_runs()
    assert max(table.speeds(9)) == 8


def smokes_while_it_runs(table, card):
    assert table.keep_books().road() == ["smoke"]
    table.hit("front", "Engine", 6).keep_books()
    assert len(table.events("left")) == 1


def smokes_only_once(table, card):
    assert len(table.keep_books().events("left")) == 1


def smokes_for_ever(table, card):
    assert len(table.keep_books().keep_books().keep_books().events("left")) == 3


def cruises(table, card):
    assert table.speeds(10) == [6, 7, 8, 9]


def grinds_to_a_halt(table, card):
    assert table.speeds(10) == [6, 7]


def radio_blocks(whom):
    def check(table, card):
        friend = table.walker(50, 50, seat=0)
        heard = [on_the_air(table.state, unit) for unit in (table.car, friend, table.other)]
        assert heard == [False, whom == "nobody", whom != "everyone"]
        if whom != "nobody":
            table.repair("Radio")
        assert [on_the_air(table.state, unit) for unit in (table.car, friend, table.other)] == [
            False,
            True,
            True,
        ]
        assert table.repairs() == []

    return check


def trails_fuel(table, card):
    clear_the_road(table)
    table.drive(5, 0).keep_books(2).drive(5, 0).keep_books(1)
    assert table.dice.asked == [10]
    table.drive(5, 0).keep_books()
    along = [spill.at[0] for spill in table.state.fuel]
    assert (min(along), max(along)) == (100, 120)


def pile_hits_twice(table, card):
    table.other.place((85.0, 100.0), 0.0)
    table.drive(3, 0, *[NOTHING] * 6, seat=1)
    assert table.hits(1) == [("front", 3), ("front", 3)]
    assert table.road() == []


def spikes_lie_where_rolled(table, card):
    """4 cm beyond the nose at twelve o'clock, and 10 cm beyond the right side at three."""
    assert [marker.at for marker in table.state.hazards] == [(107.5, 100), (100, 111.5)]
    assert not table.can_use(card)


def sheds_spikes(table, card):
    assert not table.can_use(card)
    assert table.keep_books(NO).road() == []
    assert table.keep_books(YES).keep_books(YES).road() == ["spikes", "spikes"]
    assert table.keep_books().road() == ["spikes", "spikes"]


def smokes_until_a_one(table, card):
    table.keep_books(5).keep_books(1)
    assert table.dice.asked == [10]
    assert len(table.keep_books().events("left")) == 2


def leaks_slicks(table, card):
    assert table.keep_books().road() == ["oil"]
    assert table.keep_books().keep_books().road() == ["oil", "oil"]
    assert table.ammo(card) == 0


def loses_smoke_fluid(table, card):
    assert table.keep_books(7).ammo(card) == 5
    assert table.dice.asked == [10]
    assert table.keep_books(9).keep_books().ammo(card) == 0
    assert table.road() == []


def drives_blind(table, card):
    clear_the_road(table)
    table.drive(3, 0, 1, YES)
    assert len(table.events("lost control")) == 1
    table.repair(card).drive(3, 0)
    assert len(table.events("lost control")) == 1


def smokes_until_repaired(table, card):
    assert table.keep_books().keep_books().ammo(card) == 10
    assert table.repair(card).keep_books().ammo(card) == 10
    assert len(table.events("left")) == 2


def is_in_a_huge_cloud(table, card):
    assert [(cloud.at, cloud.radius) for cloud in table.state.smoke] == [((100, 100), 15)]
    assert not table.can_use("Machinegun")


def has_no_specials(table, card):
    assert all(label.startswith(("Turn", "Go")) for label in table.steer(6).labels())
    with pytest.raises(IllegalAction, match="linkage is bent"):
        table.play({"type": "special", "maneuver": "swerve", "way": "left"})


def keeps_its_way(table, card):
    assert table.steer(6).labels() == ["Go straight"]
    table.car.last_way = Way.LEFT
    assert all(label.endswith("left") for label in table.steer(6).labels())
    with pytest.raises(IllegalAction, match="only left"):
        table.play({"type": "drive", "turn": 0})
    assert table.play({"type": "drive", "turn": -41}).car.heading == 319


def wanders(table, card):
    for roll, way in enumerate(["left", "left", "straight", "straight", "right", "right"], 1):
        assert {label.split()[-1] for label in table.steer(6, roll).labels()} == {way}


def cannot_be_driven(table, card):
    clear_the_road(table)
    assert table.speeds(8) == [5]
    assert table.steer(5).options() == []
    assert table.car.at == (110, 100)


def runs_out_of_fuel(table, card):
    assert max(table.keep_books(2).speeds(5)) > 5
    assert max(table.keep_books(1).speeds(5)) == 4
    assert table.dice.asked == []
    table.car.speed = 0
    table.keep_books().act().play({"type": "refuel"})
    assert max(table.speeds(5)) > 5
    assert max(table.keep_books(1).speeds(5)) == 4  # the leak remains
    assert table.road() == []


def sits_in_a_puddle(table, card):
    assert [(spill.at, spill.radius) for spill in table.state.fuel] == [((96.5, 100), 5)]
    assert max(table.speeds(5)) == 4
    assert "Refuel from the spare can" not in table.act().labels()


def turret_spins(table, card):
    bears = []
    for _ in range(4):
        bears.append(table.keep_books().can_use("Missile"))
    assert bears == [False, False, False, True]
    assert table.keep_books().vehicle.turret_facing == 1
    assert table.repair("Turret").can_use("Missile")


def turret_sticks(repairable):
    def check(table, card):
        assert table.can_use("Missile")
        table.other.place((70.0, 100.0), 0.0)
        assert not table.can_use("Missile")
        assert table.repairs() == ["Turret"] * repairable
        if repairable:
            assert table.repair("Turret").can_use("Missile")

    return check


def turret_flips(table, card):
    flips_to_hit(table, "Missile")
    assert table.fire("Machinegun", "Radiator", "Engine", NOTHING, 2).hits(1)[-1] == ("front", 3)


def loses_the_turret_gun(table, card):
    assert not table.can_use("Missile")
    assert table.can_use("Cannon")
    assert table.wrong_with("Gunner") == []


def only_the_gunner_was_hurt(table, card):
    assert not table.can_use("Missile")
    assert table.wrong_with("Gunner") == ["injured"]
    assert {"Driver", "Gunner", "Armor plate"} <= set(table.deck("center"))
