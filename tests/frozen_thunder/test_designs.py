"""Costs, legality, and what a bad design file is told."""

import tomllib

import pytest

import hardpoint
from hardpoint.games.frozen_thunder.content.catalogue import catalogue
from hardpoint.plugin.registry import find_game
from tests.frozen_thunder.helpers import GAME, lone, tank

# Section 8.1, by our codes.
PRICES = """
    AR2 1 AR3 1.5 AR4 2 AR6 3 AX 10 EP 2 PB 2 PX 4 RK 0 RK2 1 RK3 1.5 RK4 2 SH2 2 SH3 3 SH4 4 SX 6 SF 6 DF2 1
    DF3 1.5 DF4 2 SR 6 BMT 6 BM 3 BMF 2 BMS 6 BME 6 BMR 6 PTT 6 PT 3 PTF 2 EX 6 GX 6 HX 6 GCT 4 GC 2 GCF 1.5
    GCS 4 GCM 4 HE 3 HH 2 HT 1 MZ 1 MN 4 MI 2 ML 3 MX 15 XO 2 AI 1 BR 1 CK 1 CI 3 CP 1 EN 1 FB 3 HQ 3 AB 1
    BK 3 CB 1 CC 3 CQ 1 DA 1 DR 2 CD 0.5 GD 2 PD 1 FC 10 FL 0.5 GF 5 HG 3 LR 3 MG 1.5 MT 5 MC 3 MW 3 PS 0.75
    RB 3 SS 3 ST 1 TL 0.5 TR 2 TM 1
"""
GROUND = {
    "infantry": (6, 1, 0, 1), "marines": (8, 1, 0, 1), "jump-infantry": (10, 1, 0, 2),
    "heavy-weapon": (12, 2, 1, 1), "lav": (16, 2, 1, 2), "gun-lav": (24, 3, 3, 2),
    "missile-lav": (20, 3, 3, 2), "mobile-gun": (48, 6, 24, 1), "missile-tank": (40, 6, 24, 1),
    "ammo-crawler": (16, 2, 1, 1), "main-battle-tank": (28, 4, 3, 2), "gun-drone": (9, 1, 0, 3),
    "missile-drone": (9, 3, 1, 3),
}  # fmt: skip


def check(unit, **settings):
    return find_game(GAME).check(unit, settings)


def test_the_catalogue_has_every_component_at_its_price():
    words = PRICES.split()
    listed = dict(zip(words[::2], map(float, words[1::2]), strict=True))
    assert {
        code: part.cost for code, part in catalogue().components.items() if part.source != "house"
    } == listed


@pytest.mark.parametrize(("key", "figures"), GROUND.items())
def test_ground_units_have_the_books_cost_attack_range_and_move(key, figures):
    design = lone(key).design
    assert (design.cost, design.weapons[0].feeds[0].ammo.damage, design.reach, design.top_speed) == figures


def test_t21_ammunition_prices():
    ammo = catalogue().ammunition
    assert [ammo[f"nuke-{level}"].cost for level in range(1, 5)] == [5, 20, 45, 80]
    assert [(ammo[f"anti-ship-{n}"].damage, ammo[f"anti-ship-{n}"].cost) for n in (1, 2, 3)] == [
        (2, 0.2),
        (4, 0.4),
        (6, 0.6),
    ]
    assert [ammo[f"{kind}-{n}"].cost for kind in ("missile", "shell") for n in (1, 2, 3)] == [
        0.1,
        0.2,
        0.3,
    ] * 2


@pytest.mark.parametrize(
    ("key", "hull", "cost", "rounds", "supplies", "drives"),
    [
        ("york", 30, 60, 40, 4, 3),
        ("hayden", 90, 62, 120 + 160 + 4, 72 + 16 + 1.2, 9),
        ("defiance", 113, 207, 560, 56, 8),
        ("outpost", 43, 76, 130, 13, 3),
        ("freighter", 30, 35, 0, 0, 3),
    ],
)
def test_t16_to_t19_the_books_units(key, hull, cost, rounds, supplies, drives):
    design, verdict = lone(key).design, check(key)
    assert (design.hull, verdict.cost, sum(design.full_stores), design.least_drives) == (
        hull,
        cost,
        rounds,
        drives,
    )
    assert design.supplies == round(100 * supplies)
    assert [note.split(":")[0] for note in verdict.notes[:2]] == ["Reconstruction", "Departure"]


def test_t16_a_york_with_its_missiles_and_three_squads_is_82():
    force = {"units": ["york", {"unit": "infantry", "count": 3}]}
    assert (check(force, budget=82).problems, len(check(force, budget=81).problems)) == ([], 1)


def test_t17_and_t18_list_prices():
    assert sum(cell.part.cost for cell in lone("hayden").design.cells) == 12350
    spec = catalogue().units["defiance"]
    with_shields = check({**spec.model_dump(), "hull": spec.hull.replace("DF3", "SH3")})
    assert with_shields.cost == 225
    assert "is for the type grav" in with_shields.problems[0]


def test_every_stock_unit_is_legal_and_each_faction_has_three():
    assert [unit.id for unit in find_game(GAME).units() if check(unit.id).problems] == []
    factions = [spec.faction for spec in catalogue().units.values() if spec.faction]
    assert len(set(factions)) == 6 and min(map(factions.count, factions)) >= 3


def test_costs_round_once_and_externals_add_no_hull():
    design = lone(tank("MG CK GD")).design
    assert (design.cost, design.hull) == (5, 2)


def test_armour_needs_no_control_but_must_be_pushed_around():
    hull = "AR2 AR2 AR2 AR2/AR2 AR2 {} {} AR2/AR2 AR2 AR2 AR2"
    vehicle, base = lone(tank(hull.format("CK", "GD"))), lone(tank(hull.format("CP", "PS"), type="base"))
    assert (vehicle.design.least_control, vehicle.design.least_drives, base.design.least_drives) == (1, 2, 1)
    verdict = check(tank(hull.format("CK", "GD")))
    assert (verdict.problems, verdict.notes[0].split(":")[0]) == ([], "Low power")


THIRTY_FIVE = "CB CB CB CB CB CB CB/CK CK CK CK CB CB CB CB/GD GD GD GD CB CB CB/CB CB CB CB CB CB/{}"


@pytest.mark.parametrize(
    ("design", "words"),
    [
        (tank("CB . CK GD ."), r"Not joined to the rest of the hull: CB at 0,-2 \(hull line 1, cell 1\)"),
        (tank("CK GD/CB . CB/CB CB"), "must cover the middle"),
        (tank(". . . . CK GD CB CB CB"), "centre of mass is at 0.0,2.0.*CB at 0,4"),
        (tank("CB " * 8 + "CK CK CK GD GD GD " + "CB " * 7), "Off the template.*0,-10.*0,10"),
        (tank("CB CK CB"), "needs 1 drive, and it has 0"),
        (tank("CB CB CB CB/CB CK GD GD CB/CB CB CB CB"), "needs 2 control spaces, and it has 1: CK at 0,-1"),
        (
            tank("CK CK CK CB CB CB CB CB/CB CB CB GD GD CB CB/CB CB CB CB CB CB CB CB"),
            "needs 3 drives .or 1 at most",
        ),
        (tank("CK GD CB", "BM"), r"needs a turret mount.*\(turret line 1, cell 1\)"),
        (tank("CB CB/CK PX GD/CB CB"), "must be on the outside: PX at 0,0"),
        (tank("PX . CK GD ."), "must touch a component"),
        (tank("b CK GD b .", b="BM"), "weapon group must touch one another: b at 0,-2.*b at 0,1"),
        (tank("b TM CK GD .", "b", b="BM"), "lies on one layer"),
        (tank("SH2 BR PD", type="ship"), "Shield Generator 2 is for the type grav.*SH2 at 0,-1"),
        (tank("EP CP PS", type="base"), "ECM Pod is for the type grav"),
        (tank("RK CK GD"), "Native Rock is for the type base"),
        (tank("TL CK GD"), "Towing Link is for the type ship"),
        (tank("CB BR CD", type="ship"), "need a fuel tank"),
        (tank("BM CB CB", type="building"), "A building is passive"),
        (tank(THIRTY_FIVE.format("GF GF GF CB CB CB CB")), "hull of 35 takes 4 ghost fields, and it has 3"),
        (tank("DR/DR CB/DR CP PS/DR CB/CB", type="base"), "5 lanes wide takes 5 drills, and it has 4"),
        (tank("ST CK GD"), "must enclose the whole hull. Left bare: CK at 0,0"),
        (tank("SX CK GD"), "`tuned`"),
        (tank("c CK GD", c={"code": "CB", "arc": 2}), "Only a weapon has an `arc`"),
        (tank("n CK GD", n={"code": "MN", "arc": 1}), "points to the rear"),
        (
            tank(
                "b b b b b b/F CK CK GD GD/c c c c c CB",
                b="BM",
                c="BM",
                F={"code": "FC", "directs": ["b", "c"]},
            ),
            "10 spaces at most, not 11",
        ),
        (
            tank("b F F F CK GD .", b="BM", F={"code": "FC", "directs": "b"}),
            "two fire control computers at most",
        ),
        (
            tank("m CK GD", m={"code": "ML", "load": {"anti-ship-1": 6}}),
            "room for 10, and its load takes 12: m at",
        ),
        (tank("m CK GD", m={"code": "ML", "load": {"shell-1": 1}}), "cannot hold Shell I"),
        (
            tank("MN M CK GD .", M={"code": "MZ", "load": {"mine": 51}}),
            "room for 100, and its load takes 102",
        ),
        (tank("ML CK GD M .", M={"code": "MZ", "load": {"missile-1": 5}}), "Nothing beside this magazine"),
        (tank("MX M CK GD .", M={"code": "MZ", "load": {"missile-1": 5}}), "Nothing beside this magazine"),
        (tank("h CK GD", h={"code": "HG", "load": {"recon-drone": 6}}), "room for 5"),
        (tank("HG M CK GD .", M={"code": "MZ", "load": {"recon-drone": 11}}), "its load takes 110"),
    ],
)
def test_an_illegal_design_names_the_cells_at_fault(design, words):
    assert check(design).problems
    with pytest.raises(hardpoint.InputError, match=words):
        hardpoint.new(GAME, forces=[design, "auto"])


def test_t15_four_ghost_fields_cover_a_hull_of_35():
    assert check(tank(THIRTY_FIVE.format("GF GF GF GF CB CB CB"))).problems == []


@pytest.mark.parametrize(
    ("design", "words"),
    [
        (tank("CK GD"), "hull, line 1: has 2 cells, and needs an odd number"),
        (tank("CK GD CB/CB CB"), "hull: has 2 lines"),
        (tank("CK GD BN"), "hull line 1, cell 3: unknown component or label 'BN'"),
        (tank("b CK GD", b="Beem"), "parts, b, code: unknown component 'Beem'. Did you mean 'Beam'"),
        (tank("CB CK GD", b="BM"), "parts, b: no cell is marked with it"),
        (tank("m CK GD", m={"code": "ML", "load": {"missle-1": 1}}), "parts, m, load: .*'missile-1'"),
        (tank("b CK GD", b={"code": "BM", "arc": 7}), "parts, b, arc: .*6"),
        (tank("F CK GD", F={"code": "FC", "directs": "z"}), "parts, F, directs: unknown label 'z'"),
        (tank("."), "hull: has no components"),
        ({"name": "Bare"}, "hull: is missing"),
        (tank("CB CK GD", extra={"cost": 1}), "cost: is for units that have no hull"),
        (
            {"name": "Fast", "type": "wheeled", "cost": 1, "points": 1, "top_speed": 9},
            "top_speed: should be 1 to 3",
        ),
    ],
)
def test_a_file_that_cannot_be_read_names_the_place(design, words):
    with pytest.raises(hardpoint.InputError, match=words):
        check(design)


def test_a_design_is_read_whatever_its_indentation_and_letter_case(tmp_path):
    text = (
        'name = "Gnat"\nhull = """\nb gd\n\n        b Cockpit sh2\n Armour2   cb\n"""\n[parts]\nb = "beam"\n'
    )
    (tmp_path / "gnat.toml").write_text(text)
    assert (check(tmp_path / "gnat.toml").cost, check(tomllib.loads(text)).problems) == (13, [])


def test_the_users_folder_adds_components_units_and_forces(data_folder):
    folder = data_folder / "content" / GAME
    folder.mkdir(parents=True)
    (folder / "parts.toml").write_text(
        '[[components]]\ncode = "AR8"\nname = "Slab"\ncost = 4\nrole = "armour"\npoints = 8\n'
    )
    (folder / "brick.toml").write_text('name = "Brick"\nhull = "AR8 CK GD"\n')
    (folder / "wall.toml").write_text('name = "Wall"\nunits = [{ unit = "brick", count = 2 }, "badger"]\n')
    battle = hardpoint.new(GAME, forces=["wall", "auto"], seed=1)
    battle.save(data_folder / "battle.json")
    (folder / "brick.toml").unlink()
    units = hardpoint.load(data_folder / "battle.json").view(0)["units"]
    assert [(unit["name"], unit["points_left"]) for unit in units[:2]] == [("Brick A1", 14), ("Brick A2", 14)]
