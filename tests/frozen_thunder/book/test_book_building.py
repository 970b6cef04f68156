"""Chapters 7 and 8 of the book: scenarios and design."""

from collections import Counter

import pytest

import hardpoint
from hardpoint.engine.battle import referee_of
from tests.frozen_thunder.helpers import GAME, HOME, Fight, at, lone, set_hits, tank


def hull_of(spaces, drives=1):
    """Thirteen lines of thirteen or fourteen cells, which need not be a legal design."""
    codes = iter(["CK", *["GD"] * drives, *["CB"] * (spaces - drives - 1)])
    return lone(tank("/".join(" ".join(next(codes, ".") for _ in range(13 + n % 2)) for n in range(13))))


@pytest.mark.parametrize(
    ("spaces", "least"), [(2, 1), (10, 1), (11, 2), (20, 2), (21, 3), (40, 4), (41, 5), (160, 16), (161, 17)]
)
def test_the_hull_table(spaces, least):
    design = hull_of(spaces).design
    assert (design.hull, design.least_control, design.least_drives) == (spaces, least, least)


@pytest.mark.parametrize(("least", "lost"), list(enumerate([1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6], 2)))
def test_the_drive_loss_table(least, lost):
    unit, speeds = hull_of(10 * least, least), []
    for hit in (lost - 1, lost):
        set_hits(unit, GD=[1] * hit)
        speeds.append(unit.top_speed())
    assert speeds == [12, 6]


def test_spare_drives_and_control_spaces_take_a_hit_without_penalty():
    unit = lone(tank("CK CK BMT GD GD"))
    set_hits(unit, CK=1, GD=1)
    assert (unit.top_speed(), unit.is_mission_killed(), unit.usable_systems() >= 2) == (12, False, True)


def test_a_base_cannot_move_and_falls_with_its_last_power_system():
    base = at(tank("PS CP CB", type="base"), "1016", 4)
    fight = Fight([at(tank("BM CK GD"), "1020")], [base, HOME])
    fight.refused("must be 0", "order", 1, "1017")
    assert fight.load(to_hit=50, lanes=[11]).shoot(0, 1).status(1) == "crippled"


def test_a_building_needs_neither_control_nor_power():
    design = lone(tank("CB CB CB", type="building")).design
    assert (design.least_control, design.least_drives) == (0, 0)


def test_the_freighter_has_the_books_parts():
    codes = Counter(cell.part.code for cell in lone("freighter").design.cells)
    assert codes == {"BR": 1, "CQ": 3, "GD": 3, "PB": 2, "CB": 21}


@pytest.mark.parametrize(
    ("code", "ammo", "room"),
    [("GC", "shell-1", 10), ("MI", "mine", 5), ("MN", "mine", 5), ("XO", "anti-ship-1", 1)],
)
def test_what_each_weapon_holds(code, ammo, room):
    def bring(count):
        return hardpoint.new(
            GAME,
            forces=[tank("w CK GD", w={"code": code, "load": {ammo: count}}), "auto"],
            settings={"budget": 50},
        )

    bring(room)
    with pytest.raises(hardpoint.InputError, match=f"room for {room}"):
        bring(room + 1)


def test_the_last_stand_is_a_thousand_points_a_side_from_north_and_south():
    made = referee_of(hardpoint.new(GAME, scenario="last-stand", seed=1)).state.scenario
    spent = [
        sum(entry.design.price() for entry in made.entries if entry.seat == seat and entry.value)
        for seat in (0, 1)
    ]
    assert all(90_000 <= each <= 100_000 for each in spent)
    assert [zones[0].name for zones in made.zones] == ["north-edge", "south-edge"]
    assert (made.enemy_edge_destroys, made.cloak_from) == (True, 2)
    assert not any(entry.hidden for entry in made.entries) and not any(each.count for each in made.support)


def test_a_random_scenario_sells_no_bases():
    with pytest.raises(hardpoint.InputError, match="is a base"):
        hardpoint.new(GAME, scenario="random", forces=[{"units": ["badger", "pillbox"]}, "auto"], seed=1)


def test_raiders_bring_nothing_over_hull_35():
    with pytest.raises(hardpoint.InputError, match="nothing over hull 35"):
        hardpoint.new(
            GAME, scenario="random", forces=["hayden", "auto"], settings={"first_faction": "raiders"}, seed=1
        )


@pytest.mark.parametrize(("row", "flags"), [(1, []), (2, ["night"]), (3, ["fog"]), (4, ["storm", "wind"])])
def test_the_first_four_environments(row, flags):
    battle = hardpoint.new(GAME, scenario="random", settings={"budget": 250, "environment": row}, seed=1)
    weather = battle.view(0)["weather"]
    assert [flag for flag in ("night", "fog", "storm", "wind") if weather[flag]] == flags


@pytest.mark.parametrize("drone", ["defense-drone", "recon-drone", "repair-drone"])
def test_an_unarmed_drone_costs_six_and_moves_three(drone):
    design = lone(drone).design
    assert (design.cost, design.top_speed, design.weapons) == (6, 3, [])
