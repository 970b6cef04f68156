"""All 90 rows of the 15 tables: what each does, where its card goes, and how that shows in play.

Each row is compared with the whole vehicle and the road, so whatever a row does not list must not change.
"""

from collections import Counter
from dataclasses import dataclass, field

import pytest

from hardpoint.games.car_combat.play.decks import faults
from hardpoint.games.car_combat.play.decks.cards import LOCATIONS
from tests.car_combat import carrying_on as then
from tests.car_combat.helpers import NO, NOTHING, YES, Table

BACK, OUT = "back", "out"


@dataclass
class Row:
    card_goes: str
    shows: object = None  # plays on, to see the effect in the game
    vehicle: set = field(default_factory=set)
    part: set = field(default_factory=set)
    ammo: int | None = None  # if it is neither unchanged nor lost with the part
    dice: tuple = ()  # after the D6
    drawn: dict = field(default_factory=dict)  # how many more cards leave each deck
    added: tuple = ()
    road: tuple = ()
    control: bool = False  # true if it is lost


DESTROYED = Row(OUT, then.is_useless, part={"destroyed"})
JAMMED = Row(BACK, then.needs_a_quick_repair, part={"jammed"})
MOUNT = Row(BACK, then.flips_to_hit, part={"damaged mount"})
SEIZED = Row(OUT, then.grinds_to_a_halt, {"engine destroyed", "engine seized"}, control=True)
CRUISES = Row(OUT, then.cruises, {"engine destroyed"})
THROUGH = Row(OUT, dice=(NOTHING,), drawn={"center": 1})
LINKAGE = Row(OUT, then.cannot_be_driven, {"undrivable"}, control=True)
DRIPS = Row(BACK, then.runs_out_of_fuel, {"losing fuel"})
NO_RADIO = Row(OUT, then.radio_blocks("nobody"), part={"destroyed"})
MINE_BLAST = Row(OUT, then.is_useless, part={"destroyed"}, dice=(NOTHING,) * 3, drawn={"rear": 3})
DRY = {"out of fuel", "tank destroyed"}

TABLES = {
    ("Blow-through", "left"): [
        *[THROUGH] * 5,
        Row(OUT, dice=("Armor plate", NOTHING), drawn={"left": 1, "center": 1}),
    ],
    ("Engine", "front"): [
        Row(BACK, then.accelerates_by(2), {"half acceleration"}),
        Row(BACK, then.accelerates_by(5), {"converter shot off"}),
        Row(BACK, then.dies_over_eight, {"fragile engine"}),
        Row(BACK, then.smokes_while_it_runs, {"smoking engine"}),
        Row(BACK, added=(("front", "Oil leak"),)),
        SEIZED,
    ],
    ("Radio", "center"): [
        *[NO_RADIO] * 4,
        Row(OUT, then.radio_blocks("friends"), part={"destroyed", "static on its side"}),
        Row(OUT, then.radio_blocks("everyone"), part={"destroyed", "static on all sides"}),
    ],
    ("Machinegun", "front"): [
        JAMMED,
        JAMMED,
        DESTROYED,
        MOUNT,
        Row(BACK, then.fires_by_itself(damage=2, die=10), part={"stuck on"}),
        Row(OUT, then.is_useless, ammo=0, dice=(NOTHING,) * 2, drawn={"front": 2}),
    ],
    ("Autocannon", "front"): [
        JAMMED,
        JAMMED,
        DESTROYED,
        MOUNT,
        Row(BACK, then.fires_by_itself(damage=3, die=6), part={"stuck on"}),
        Row(OUT, then.is_useless, part={"destroyed"}, dice=(YES, *[NOTHING] * 3), drawn={"front": 3}),
    ],
    ("Cannon", "front"): [
        Row(BACK, then.sits_out_next_turn, part={"misfed"}),
        JAMMED,
        DESTROYED,
        MOUNT,
        Row(BACK, then.bursts_on_a_one, part={"damaged breech"}),
        Row(OUT, then.is_useless, part={"destroyed"}, dice=(YES, *[NOTHING] * 4), drawn={"front": 4}),
    ],
    ("Flame thrower", "front"): [
        Row(BACK, then.needs_a_quick_repair, part={"unlit"}),
        Row(
            OUT,
            then.scorched_the_other_car,
            part={"destroyed"},
            dice=(NOTHING,) * 4,
            drawn={"front": 2},
            added=(("front", "Fire"),),
        ),
        DESTROYED,
        Row(OUT, then.trails_fuel, part={"destroyed", "leaking"}),
        Row(BACK, then.fires_by_itself(damage=2, die=10), part={"stuck on"}),
        Row(OUT, then.is_useless, part={"destroyed"}, added=(("front", "Fire"),)),
    ],
    ("Mine", "rear"): [
        JAMMED,
        Row(OUT, then.pile_hits_twice, part={"destroyed"}, road=("mine pile",)),
        DESTROYED,
        DESTROYED,
        MINE_BLAST,
        MINE_BLAST,
    ],
    ("Spikes", "rear"): [
        JAMMED,
        Row(OUT, then.spikes_lie_where_rolled, ammo=0, dice=(4, 12, 10, 3), road=("spikes", "spikes")),
        Row(OUT, then.is_useless, part={"destroyed"}, dice=(NOTHING,) * 2, drawn={"center": 2}),
        Row(OUT, then.sheds_spikes, part={"destroyed", "leaking"}, ammo=2),
        DESTROYED,
        DESTROYED,
    ],
    ("Oil dispenser", "rear"): [
        JAMMED,
        Row(OUT, then.smokes_until_a_one, part={"destroyed", "smouldering"}),
        Row(OUT, then.is_useless, part={"destroyed"}, added=(("rear", "Fire"),)),
        Row(BACK, then.leaks_slicks, part={"leaking"}),
        DESTROYED,
        DESTROYED,
    ],
    ("Smoke generator", "rear"): [
        JAMMED,
        Row(BACK, then.loses_smoke_fluid, part={"leaking"}),
        Row(BACK, then.drives_blind, part={"filling the cabin"}, control=True),
        Row(BACK, then.smokes_until_repaired, part={"stuck on"}),
        Row(OUT, then.is_in_a_huge_cloud, part={"destroyed"}, road=("smoke",)),
        DESTROYED,
    ],
    ("Steering", "front"): [
        Row(BACK, control=True),
        Row(BACK, then.has_no_specials, {"no special maneuvers"}),
        Row(BACK, then.keeps_its_way, {"steering locked"}),
        Row(BACK, then.wanders, {"steering wanders"}),
        LINKAGE,
        LINKAGE,
    ],
    ("Fuel tank", "rear"): [
        DRIPS,
        DRIPS,
        Row(OUT, then.sits_in_a_puddle, DRY, road=("fuel puddle",)),
        Row(
            OUT,
            then.scorched_the_other_car,
            DRY,
            dice=(NOTHING,) * 4,
            drawn={"center": 2},
            added=(("center", "Fire"),),
        ),
        Row(OUT, added=(("rear", "Fire"),)),
        Row(OUT, then.trails_fuel, {"fuel trail"}),
    ],
    ("Oil leak", "front"): [
        Row(BACK, road=("oil",)),
        Row(BACK, then.smokes_only_once, road=("smoke",)),
        Row(BACK, then.smokes_for_ever, {"smoke trail"}),
        CRUISES,
        CRUISES,
        SEIZED,
    ],
    ("Turret", "center"): [
        Row(BACK, then.turret_spins, part={"spinning right"}, dice=(YES,)),
        Row(BACK, then.turret_sticks(repairable=True), part={"stuck"}),
        Row(BACK, then.turret_sticks(repairable=False), part={"stuck for good"}),
        Row(BACK, then.turret_flips, part={"stuck elevation"}),
        Row(OUT, then.loses_the_turret_gun, part={"destroyed"}),
        Row(
            OUT,
            then.only_the_gunner_was_hurt,
            part={"destroyed"},
            dice=("Driver", "Gunner", "Armor plate", NO),
        ),
    ],
}
CASES = [
    pytest.param(card, deck, roll, row, id=f"{card} {roll}")
    for (card, deck), rows in TABLES.items()
    for roll, row in enumerate(rows, 1)
]


def test_there_are_ninety_rows():
    assert [len(rows) for rows in TABLES.values()] == [6] * 15


@pytest.mark.parametrize(("card", "deck", "roll", "row"), CASES)
def test_row(card, deck, roll, row):
    table = Table()
    if card == "Oil leak":
        table.hit("front", "Engine", 5)
    before = {place: Counter(table.deck(place)) for place in LOCATIONS}

    table.hit(deck, card, roll, *row.dice)

    assert table.dice.asked[0] == 6
    assert (card in table.deck(deck)) == (row.card_goes == BACK)
    for place in LOCATIONS:
        now = Counter(table.deck(place))
        own = int(place == deck and row.card_goes == OUT)
        assert (before[place] - now).total() == row.drawn.get(place, 0) + own
        assert list(now - before[place]) == [name for where, name in row.added if where == place]
    assert set(faults.named(table.vehicle.faults, faults.OF_VEHICLE)) == row.vehicle
    for part in table.vehicle.layout.parts:
        if part.name == card:
            assert set(table.wrong_with(card)) == row.part
            left = 0 if "destroyed" in row.part else part.ammo
            assert table.ammo(card) == (left if row.ammo is None else row.ammo)
        elif not (card == "Turret" and roll >= 5 and part.name in ("Missile", "Gunner")):
            assert (table.wrong_with(part.name), table.ammo(part.name)) == ([], part.ammo)
    assert table.road() == list(row.road)
    assert table.car.slipping == row.control
    if row.shows:
        row.shows(table, card)


@pytest.mark.parametrize("gun", ["Autocannon", "Cannon"])
def test_on_a_six_a_gun_need_not_explode(gun):
    table = Table().hit("front", gun, 6, NO)
    assert table.wrong_with(gun) == ["destroyed"]
    assert table.deck("front").count(NOTHING) == 6
