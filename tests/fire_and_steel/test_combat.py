"""The five combat steps, with scripted dice."""

import pytest

from tests.fire_and_steel.helpers import BYSTANDER, PASS, Table, counter, land, shot


def duel(firer, target, at="0103", ground=None):
    """A1 is in 0101, and is about to name its target."""
    table = Table([("0101", firer)], [(at, target)], ground)
    table.skip_to("ChooseTarget")
    return table


def silhouettes(table):
    return [sum(n for _, n in roll["silhouette"]) for e in table.events("silhouette") for roll in e["rolls"]]


def test_a_roll_must_be_under_the_number_and_then_comes_off_it():
    table = duel(counter(laser=7), counter(silhouette=12))
    table.fire("A1", "laser", "B1", 2, 1, 4)
    rolls = table.events("shot")[0]["rolls"]
    assert [(roll["to_hit"], roll["hit"]) for roll in rolls] == [(7, True), (5, True), (4, False)]


def test_firing_stops_when_no_roll_could_hit():
    table = duel(counter(laser=4), counter(silhouette=12))
    table.fire("A1", "laser", "B1", 3)
    assert table.events("shot")[0]["hits"] == 1


def test_the_books_battleframe_in_dense_forest():
    table = duel(counter(laser=7), counter("B", silhouette=5), ground=land(terrain={"0103": "F"}))
    table.fire("A1", "laser", "B1", *[1] * 6, 5, 4, 3, 3)  # the first two Hits need no Silhouette roll
    assert silhouettes(table) == [7, 6, 5, 4, 3, 3]
    assert not table.events("armor")


def test_other_units_wear_down_to_nothing_and_recover_by_the_next_step():
    table = duel(counter(laser=5, missile=2), counter(silhouette=2, armor=6))
    table.fire("A1", "laser", "B1", 1, 1, 1, 1, 2, 2)
    table.fire("A1", "missile", "B1", 1, 1)
    assert silhouettes(table) == [2, 1, 0, 0, 2]
    assert len(table.events("armor")) == 3


def test_hits_from_different_units_wear_down_one_silhouette_each_with_its_own_cover():
    units = [("0101", counter(laser=2)), ("0105", counter(laser=2))]
    table = Table(units, [("0103", counter(silhouette=4))], land(terrain={"0102": "f"}))
    table.skip_to("ChooseTarget")
    table.fire("A1", "laser", "B1")
    table.fire("A2", "laser", "B1", 1, 1, 1, 1)
    assert silhouettes(table) == [5, 3]


@pytest.mark.parametrize(("roll", "damage"), [(3, 0), (4, 1)])
def test_armor_must_be_beaten_and_damage_brings_the_next_step(roll, damage):
    table = duel(counter(laser=2), counter(steps=[{"speed": 5}, {"speed": 2}]))
    table.fire("A1", "laser", "B1", 1, 3, roll)
    assert (table.unit("B1")["damage"], table.unit("B1")["speed"]) == (damage, [5, 2][damage])


def test_a_step_uses_the_armor_that_it_began_with():
    table = duel(counter(laser=3), counter(silhouette=0, steps=[{"armor": 5}, {"armor": 1}]))
    table.fire("A1", "laser", "B1", 1, 1, 6, 5)
    assert table.unit("B1")["damage"] == 1


def test_fire_within_a_step_is_simultaneous():
    brittle = counter(laser=2, steps=1, silhouette=0, armor=0)
    table = duel(brittle, brittle)
    table.fire("B1", "laser", "A1")  # the side without Initiative declares first, and no die is rolled yet
    table.fire("A1", "laser", "B1", 1, 1)
    assert (table.battle.result.winners, table.battle.result.reason) == ([], "destroyed")


def test_a_unit_fights_later_steps_in_its_reduced_form():
    table = duel(counter(laser=2), counter(silhouette=0, armor=0, steps=[{"missile": 6}, {"missile": 3}]))
    table.fire("A1", "laser", "B1", 1)
    table.fire("B1", "missile", "A1", 3)
    assert table.events("shot")[-1]["rolls"] == [{"dice": [3], "to_hit": 3, "hit": False}]


def test_the_steps_come_in_the_books_order():
    table = Table([("0101", counter("B", melee=2, web=2, laser=2, missile=2))], [("0101", counter())])
    table.fire("A1", "laser", "B1", 1)
    table.play(PASS)
    table.play(PASS, 1)
    for weapon in ("melee", "web", "laser", "missile"):
        table.fire("A1", weapon, "B1", 6)
    assert [e["step"] for e in table.events("step")] == ["opportunity", "melee", "web", "laser", "missile"]


def test_melee_halves_each_silhouette_rounding_up():
    table = duel(counter(melee=5), counter(silhouette=4, armor=6), "0101", land(terrain={"0101": "t"}))
    table.fire("A1", "melee", "B1", 1, 1, 1, 1, 1, 1, 1, 1)
    assert silhouettes(table) == [3, 2, 2, 1]


@pytest.mark.parametrize(
    ("firer", "target", "at", "allowed"),
    [("B", "T", "0101", True),
     ("B", "T", "0102", False), ("B", "H", "0101", False), ("B", "A", "0101", False),
     ("H", "A", "0101", True), ("H", "H", "0101", True), ("H", "T", "0101", True)],
)  # fmt: skip
def test_melee_needs_range_zero_and_flight_against_flight(firer, target, at, allowed):
    table = Table([("0101", counter(firer, battleframe=True, melee=4))], [(at, counter(target, speed=0))])
    assert bool(table.options("kata")) == allowed
    while table.battle.view(0)["turn"] == 1 and table.asking != "ChooseTarget":
        table.play(table.battle.options(table.seat)[0])
    assert (table.asking == "ChooseTarget") == allowed


def test_a_death_web_reaches_four_hexes():
    table = Table([("0101", counter("B", web=4))], [("0105", counter()), ("0106", counter())])
    assert table.options("fire") == [shot("A1", "web", "B1")]
    table.refuses(shot("A1", "web", "B2"), "At range 5")


def test_a_death_web_ignores_armor_and_is_lasting_damage_to_other_units():
    table = duel(counter(web=2), counter(armor=12))
    table.fire("A1", "web", "B1", 1, 3)
    for _ in range(3):
        table.next_turn()
    assert table.unit("B1")["damage"] == 1


@pytest.mark.parametrize(("at", "penalty"), [("0104", 0), ("0105", 1), ("0108", 1), ("0109", 2)])
def test_missiles_add_one_for_each_full_four_hexes_before_comparing_and_subtracting(at, penalty):
    table = duel(counter(missile=8), counter(silhouette=12), at)
    table.fire("A1", "missile", "B1", 2, 6 - 2 * penalty)
    rolls = table.events("shot")[0]["rolls"]
    assert [(roll["to_hit"], roll["hit"]) for roll in rolls] == [(8, True), (6 - penalty, False)]


@pytest.mark.parametrize(
    ("choice", "roll", "damage"), [("armor", 2, 0), ("armor", 3, 1), ("damage", 4, 0), ("damage", 5, 2)]
)
def test_a_red_number_is_chosen_before_the_armor_roll(choice, roll, damage):
    table = duel(counter(laser=2, red=["laser"]), counter(armor=4, steps=3))
    table.fire("A1", "laser", "B1", 1, 3)
    assert (table.asking, table.seat) == ("RedNumber", 0)
    table.play({"type": "red", "choice": choice}, roll)
    assert table.unit("B1")["damage"] == damage


def test_a_unit_destroyed_in_one_step_has_no_part_in_the_next():
    enemies = [("0103", counter(steps=1, silhouette=0, armor=0, missile=6)), *BYSTANDER]
    table = Table([("0101", counter(laser=2))], enemies)
    table.skip_to("ChooseTarget")
    table.fire("A1", "laser", "B1", 1)
    assert (table.unit("B1")["status"], table.asking) == ("destroyed", "ChooseOrder")


def test_a_step_takes_only_its_own_weapon_and_a_unit_may_hold_its_fire():
    table = duel(counter(laser=4, missile=4), counter())
    table.refuses(shot("A1", "missile", "B1"), "Laser step")
    table.play(PASS)
    assert table.options("fire") == [shot("A1", "missile", "B1")]
    assert not table.events("shot")


def test_a_red_death_web_delivers_two_without_asking():
    table = duel(counter(web=2, red=["web"]), counter(steps=3))
    table.fire("A1", "web", "B1", 1, 3)
    assert table.unit("B1")["damage"] == 2


def test_the_log_shows_the_arithmetic():
    table = duel(counter(missile=5), counter(), "0105", land(terrain={"0105": "f"}))
    table.fire("A1", "missile", "B1", 2, 4, 4)
    shown = [(event["text"], event["working"]) for event in table.battle.events(0) if event["working"]]
    assert shown[1:4] == [
        (
            "Unit A1 fires its Missile at Unit B1, and scores 1 Hit.",
            ["Range 4, cover +1.", "Needs under 5. Rolls 2 + 1 for range: Hit."],
        ),
        ("Unit B1 is struck by 1 of 1 Hit.", ["2 Silhouette + 1 cover = 3. Rolls 4: strikes."]),
        ("Unit A1's Missile gets through to Unit B1.", ["3 Armor. Rolls 4: 1 Damage."]),
    ]
