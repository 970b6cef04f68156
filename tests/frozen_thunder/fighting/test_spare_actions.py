"""Fire at cripples and hexes, rams from rest, and dropping a load in mid-round."""

import pytest

from hardpoint.games.frozen_thunder.play.model.unit import CRIPPLED
from tests.frozen_thunder.helpers import (
    FAR_AWAY,
    Fight,
    at,
    chart,
    damaged,
    northward,
    tank,
    volleys,
)

SLAB = tank("AR6 AR6/AR6 CK GD/AR6 AR6")
BEAM = tank("b b b CK GD", b="BM")
PLASMA = tank("PT CK GD")


def beside_a_cripple():
    fight = Fight([at(BEAM, "1020")], [at(SLAB, "1016"), FAR_AWAY]).damage(1, CK=1)
    fight.units[1].status = CRIPPLED
    return fight.seal()


def test_a_cripple_can_be_fired_at_when_there_is_no_other_target():
    fight = beside_a_cripple()
    assert (fight.stage, volleys(fight)) == ("fire", {1: [0]})
    assert fight.fire(0, 1).events("shot")[0]["target"] == 1


def test_they_are_offered_once_a_round_and_again_to_a_side_that_waits():
    assert beside_a_cripple().skip().state.round == 2
    fight = beside_a_cripple()
    for phase in (2, 3):
        fight.battle.play(0, {"type": "wait"})
        assert (fight.stage, fight.state.phase) == ("fire", phase)
    assert fight.skip().state.round == 2


def test_woods_can_be_set_alight_when_there_is_no_other_target():
    fight = Fight([at(PLASMA, "1020")], map=chart({"1016": "w"})).load(setting_the_woods_alight=5).seal()
    assert fight.labels(0)[0] == "Test A1: fire Plasma Torpedo into 1016"
    assert fight.answer(0).battle.view(1)["fires"] == ["1016"]


def test_a_hovering_tank_rams_for_four_once_a_round():
    fight = Fight([at(SLAB, "1020")], [at("building", "1020"), FAR_AWAY]).seal().act("ram", 0, target=1)
    assert [event["strength"] for event in fight.events("damage")] == [4, 4]
    assert fight.state.round == 2


def test_a_vehicle_that_a_mishap_has_stopped_cannot_ram():
    fight = Fight([at("gun-lav", "1020")], [at("lav", "1020")])
    fight.units[0].limit = 0
    fight.seal().refused("not a vehicle that can move", "ram", 0, target=1)


@pytest.mark.parametrize(("speed", "status"), [(1, "active"), (2, "destroyed")])
def test_a_load_is_dropped_in_any_phase(speed, status):
    fight = Fight([at(tank("CB CK GD MG ."), "1020"), at("lav", "1020")])
    fight.order(0, task="grab", target=1).round().order(0, northward("1020", speed)).seal()
    assert fight.act("drop", 0, load=1).events("set_down")[0]["hex"] == "1020"
    assert (fight.finish().status(1), fight.hex(0)) == (status, f"10{20 - speed}")


def shelling(*north, **more):
    return Fight([at("mobile-gun", "1028")], [*north, FAR_AWAY], **more).seal()


def test_artillery_shells_a_hex_and_what_hides_in_it():
    fight = shelling(at("infantry", "1010", hidden=True), at(SLAB, "1010")).load(barrage=80)
    fight.act("lay", 0, weapon=0, hex="1010").skip()
    assert (fight.units[1].hidden, fight.units[1].wounds) == (False, 1)
    assert damaged(fight.units[2]) == {(-1, 1): 1, (0, 1): 1, (1, 0): 1}


@pytest.mark.parametrize(("roll", "cleared"), [(80, [True, False]), (81, [False, True])])
def test_a_barrage_cuts_a_path_through_mines_where_it_lands(roll, cleared):
    fields = [{"at": hex, "hidden": False} for hex in ("1010", "1009")]
    fight = shelling(at("infantry", "1010"), second={"minefields": fields}).load(barrage=roll, drift=1)
    fight.act("lay", 0, weapon=0, hex="1010", clear=True)
    assert ([field.cleared for field in fight.state.mines], fight.units[1].wounds) == (cleared, 0)


def test_only_artillery_shells_a_hex_and_only_within_its_range():
    shelling(at(SLAB, "1010")).refused("cannot put a barrage on 1001", "lay", 0, weapon=0, hex="1001")
    beside_a_cripple().refused("not artillery", "lay", 0, weapon=0, hex="1018", clear=True)
