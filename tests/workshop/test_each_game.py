"""Building in each game's designer, and where its problems point."""

import pytest

from hardpoint.base.errors import InputError
from tests.workshop.bench import Bench

HULL = "frozen-thunder"


def test_a_frame_costs_its_cards_and_a_second_armor_is_lit():
    bench = Bench("battlechrome", "Frame").use("Add Cannon M").use("Cards", "passives")
    assert bench.shown["cost"] == 8 + 2
    bench.use("Add Bi-Phase Armor").use("Add Agility")
    warned = {part["edit"]["value"]: part["warning"] for part in bench.controls() if part["kind"] == "Tile"}
    assert warned["Poly-Phase Armor"].startswith("Armor:") and not warned["Flight"]
    assert bench.use("Add Poly-Phase Armor").lit() == {"systems.1", "systems.3"}
    assert bench.use("Remove Bi-Phase Armor").problems == []


def test_a_frames_limits_point_at_the_cost_and_the_newer_cards():
    assert Bench("battlechrome", "phoenix", budget=50).lit() == {"cost"}
    assert Bench("battlechrome", "phoenix", generation=1).lit() == {"frame"}


def test_a_company_lights_the_third_system_of_a_type():
    bench = Bench("frame-zero", "company")
    assert bench.lit() == {"frames", "rockets"}
    bench.use("+ Add a frame").use("Add defense").use("Add defense").use("Add spotting").use("Add defense")
    assert bench.design["frames"][1]["systems"] == ["defense", "defense", "spotting", "defense"]
    assert bench.lit() == {"frames", "rockets", "frames.1", "frames.1.defense"}
    bench.use("Remove defense").use("Copy").use("Copy").use("Rockets", 3, nth=1)
    assert (bench.problems, bench.shown["cost"]) == ([], 3)


def test_a_car_lights_a_gun_in_the_center_and_too_much_armor():
    bench = Bench("car-combat", "car").use("Add Cannon").use("Put it in", "center").use("Add Machinegun")
    assert (bench.design["front"], bench.lit()) == (["Cannon"], {"center.Machinegun"})
    bench.use("Remove Machinegun").use("Armor", 20)
    assert bench.lit() == {"armor.front", "reactive.front"}


def test_a_stock_counter_is_customised_inside_its_force():
    bench = Bench("fire-and-steel", "force")
    assert bench.lit() == {"units"}
    bench.use("Add Tiger").use("Add Phoenix").use("Customise").use("Laser, step 2", 9)
    tiger, phoenix = bench.design["units"]
    assert (tiger, phoenix["modes"][0]["steps"][1]["laser"], bench.problems) == ("tiger", 9, [])
    bench.use("Red", True).use("Melee, step 1", 0)
    assert bench.lit() == {"units.1", "units.1.modes.0", "units.1.modes.0.steps.0.melee"}


def test_an_edit_that_would_leave_no_file_is_refused():
    with pytest.raises(InputError, match="modes, item 1, move: List should have at least 1 item"):
        Bench("fire-and-steel", "counter").use("T Tracked", False)
    with pytest.raises(InputError, match="keeps at least one cell"):
        Bench(HULL, "unit").paint("hull 0,0", "hull 0,1", erase=True)


def test_painting_writes_the_picture_that_a_person_would():
    bench = Bench(HULL, "unit").use("Paint with Armor 4").paint("hull 0,-1", "hull 1,0")
    assert bench.design["hull"] == "  .   AR4\nAR4 CK  GD\n    .\n"
    assert bench.shown["cost"] == 1 + 2 + 2 * 2
    assert bench.paint("hull 1,0", erase=True).design["hull"] == "AR4 CK  GD\n"


def test_touching_beams_of_one_arc_are_one_weapon_and_a_mirror_turns_the_arc():
    bench = Bench(HULL, "unit").use("Components", "Energy").paint("hull 1,-1", "hull -1,0")
    assert bench.design["parts"] == {"a": {"code": "BM", "arc": 1}, "b": {"code": "BM", "arc": 1}}
    assert len(bench.paint("hull 0,-1").design["parts"]) == 1
    bench.use("Mirror", True).use("It points", "3").paint("hull 1,0")
    assert [fitting["arc"] for fitting in bench.design["parts"].values()] == [1, 3, 5]
    assert bench.problems == []


def test_a_turret_wants_its_mount_and_a_stray_cell_is_lit():
    bench = Bench(HULL, "unit").use("Layer", "turret").paint("turret 0,0")
    assert bench.lit() == {"turret 0,0", "layer.turret"}
    bench.use("Layer", "hull").use("Components", "Core").use("Paint with Turret Mount").paint("hull 0,-1")
    assert bench.problems == []
    assert bench.paint("hull 2,0").lit() == {"hull 2,0", "layer.hull"}


def test_a_cells_arc_load_and_fire_control_are_adjusted():
    bench = Bench(HULL, "unit").use("Components", "Ordnance").use("Paint with Missile Launcher")
    bench.paint("hull 0,-1").use("Components", "Other").use("Paint with Fire Control").paint("hull 1,0")
    bench.use("Adjust Missile Launcher").use("It points", "2").use("Missile II", 4).use(
        "Add a load", "smart-1"
    )
    assert bench.design["parts"]["a"] == {"code": "ML", "arc": 2, "load": {"missile-2": 4, "smart-1": 10}}
    assert bench.lit() == {"hull 0,-1", "layer.hull"}
    bench.use("Smart Missile I", 0).paint("hull 1,0").use("Directs Missile Launcher", True)
    assert (bench.design["parts"]["b"], bench.problems) == ({"code": "FC", "directs": ["a"]}, [])
    assert bench.paint("hull 0,-1", erase=True).design["parts"] == {"b": {"code": "FC"}}


def test_a_force_keeps_its_cost_while_one_of_its_units_is_unfinished():
    bench = Bench(HULL, "force").use("Add York").use("Add York").use("+ Paint a new unit")
    bench.paint("units.1.hull 0,-2")
    assert bench.design["units"][0] == {"unit": "york", "count": 2}
    assert bench.shown["cost"] == 2 * 60 + 1 + 2 + 1
    assert "units.1.hull 0,-2" in bench.lit()
    assert bench.use("‹ Back").lit() == {"units.1"}


def test_a_force_that_no_battle_would_take_is_not_legal():
    bench = Bench(HULL, {"name": "A", "units": ["york", "recon-drone", "train"]})
    assert bench.lit() == {"units.1", "units.2"}
