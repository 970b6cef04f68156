"""The Combat Phase: cycles, To Hit, defences, Point Blank, Damage and Web."""

import pytest

from tests.battlechrome.helpers import Bench, shoot, unit


@pytest.mark.parametrize(("roll", "through"), [(1, [2]), (5, [2]), (6, [])])
def test_a_roll_at_or_under_the_accuracy_hits(roll, through):
    assert shoot("Cannon M", [roll])["through"] == through


@pytest.mark.parametrize(("roll", "through"), [(9, [2]), (10, [])])
def test_a_ten_misses_however_good_the_shot(roll, through):
    assert shoot("Laser M", [roll], frame="Titan Solid")["through"] == through


@pytest.mark.parametrize(
    ("target", "needs"),
    [
        ({"frame": "Small Normal"}, 3),
        ({"frame": "Large Normal"}, 7),
        ({"target": ["Agility"]}, 3),
        ({"target": ["Agility", "Flight"]}, 2),
        ({"target": ["Prismatic Armor"]}, 1),
        ({"engage": ["Sepia"]}, 1),
        ({"engage": ["Sepia", "Sepia"]}, -3),
        ({"terrain": {2: "Pine Forest"}}, 3),
        ({"terrain": {0: "Pine Forest", 1: "City Blocks"}}, 5),
        ({"terrain": {0: "High Ridge"}}, 7),
        ({"terrain": {2: "Canyon"}}, 5),
    ],
)
def test_modifiers_add_to_a_cannons_accuracy_of_five(target, needs):
    assert shoot("Cannon M", [10], **target)["needs"] == needs


@pytest.mark.parametrize(("weapon", "place"), [("Cannon M", 5), ("Missile M", 1), ("Missile M", 0)])
def test_an_attack_out_of_range_spends_the_weapon_and_fails_without_a_roll(weapon, place):
    bench = Bench(unit(weapon), unit("Shield M"), at=(0, place)).ready([weapon], ["Shield M"])
    bench.attack(weapon)
    bench.do("pass")
    assert bench.last("failed")["rule"] == "Range"
    assert bench.pile(0, "engaged") == [weapon]


@pytest.mark.parametrize(
    ("armor", "cannon", "missile", "laser", "melee"),
    [
        ("Bi-Phase Armor", 2, 2, 2, 2),
        ("Poly Armor", 1, 1, 1, 1),
        ("Meta Armor", 0, 0, 0, 0),
        ("Reactive Armor", 1, 1, 2, 2),
        ("Prismatic Armor", 3, 3, 2, 3),
    ],
)
def test_what_each_armor_lets_through_of_three_damage(armor, cannon, missile, laser, melee):
    through = [
        shoot(weapon, [1], target=[armor])["through"] for weapon in ("Cannon H", "Missile H", "Laser H")
    ]
    through.append(shoot("Melee Weapon H", [1], at=(0, 1), target=[armor])["through"])
    assert through == [[cannon], [missile], [laser], [melee]]


def test_the_books_example_three_hits_of_two_are_not_one_of_six():
    assert shoot("Laser Array M", [1, 2, 3], target=["Poly Armor"])["through"] == [0, 0, 0]
    assert shoot("Laser Array M", [1, 10, 3], target=["Bi-Phase Armor"])["through"] == [1, 1]


@pytest.mark.parametrize(
    ("engage", "through"),
    [
        (["Shield L"], [2, 3, 3]),
        (["Shield M"], [1, 3, 3]),
        (["Kite Shield"], [0, 0, 3]),
        (["Shield L", "Shield M"], [0, 3, 3]),
        (["Sepia"], [2, 3, 3]),
    ],
)
def test_a_defence_reduces_so_many_hits(engage, through):
    assert shoot("Laser Array H", [1, 1, 1], engage=engage)["through"] == through


def test_a_miss_does_not_use_up_a_shield_and_sepia_stops_only_lasers():
    assert shoot("Laser Array H", [10, 1, 1], engage=["Shield M"])["through"] == [1, 3]
    assert shoot("Missile H", [1], engage=["Sepia"])["through"] == [3]


def test_a_buckler_saves_on_seven_against_each_hit_that_gets_past_armor():
    assert shoot("Laser Array M", [1, 1, 10, 7, 8], engage=["Buckler"])["through"] == [1, 2]
    assert shoot("Laser M", [1], target=["Poly Armor"], engage=["Buckler"])["through"] == [0]


def test_a_buckler_is_either_a_light_melee_weapon_or_a_defence():
    bench = Bench(unit("Buckler"), unit("Cannon M", "Shield L"), at=(0, 1)).ready(["Buckler"], ["Cannon M"])
    bench.attack("Buckler", [9])
    assert bench.last("roll")["through"] == [1]
    bench.do("pile", pile="offline")
    bench.attack("Cannon M", [10], target=0)
    assert bench.last("roll")["seat"] == 1


def test_a_defence_lasts_for_one_attack():
    bench = Bench(unit("Laser M", "Laser M"), unit("Shield M")).ready(["Laser M"] * 2, ["Shield M"])
    bench.attack("Laser M")
    bench.do("defend", [1], system="Shield M")
    bench.attack("Laser M", [1])
    assert bench.pile(1, "destroyed") == ["Shield M"]


def test_terrain_absorbs_damage_by_kind_of_weapon():
    bunker = {2: "Command Bunker"}
    assert [shoot(name, [1], terrain=bunker)["through"] for name in ("Cannon H", "Laser H")] == [[2], [3]]


def test_point_blank_gives_four_accuracy_or_one_damage_on_each_hit():
    accurate = shoot("AutoCannon L", [9, 6, 10], at=(2, 2), bonus="accuracy")
    assert (accurate["needs"], accurate["through"]) == (9, [1, 1])
    heavy = shoot("AutoCannon L", [5, 6, 1], at=(2, 2), bonus="damage")
    assert (heavy["needs"], heavy["through"]) == (5, [2, 2])


@pytest.mark.parametrize(("fitted", "damage"), [([], 2), (["Reinforced Frame"], 3)])
def test_manipulators_do_the_frames_integrity(fitted, damage):
    bench = Bench(unit("Manipulators", *fitted), unit(), at=(0, 1)).ready(["Manipulators"])
    bench.attack("Manipulators", [1])
    assert bench.last("roll")["through"] == [damage]


def test_pilots_attack_in_turn_and_one_who_passes_may_attack_later():
    guns = ["Cannon M"] * 2
    bench = Bench(unit(*guns), unit(*guns)).ready(guns, guns)
    bench.do("pass")
    bench.attack("Cannon M", [10], target=0)
    bench.attack("Cannon M", [10])
    bench.do("pass")
    assert (bench.asked, bench.table.turn) == ((0, "ChooseAttack"), 1)
    bench.do("pass")
    assert (bench.asked, bench.table.turn) == ((0, "MoveFrame"), 2)


def test_only_an_online_weapon_attacks_and_only_an_enemy():
    ours = unit("Cannon M", "Cannon H", "Shield M")
    bench = Bench(ours, unit(), unit(), at=(0, 2, 1), teams=[0, 1, 0]).ready(["Cannon M", "Shield M"])
    assert bench.offered("attack") == [{"type": "attack", "weapon": "Cannon M", "target": 1}]
    assert "Cannon H is Offline, not Online" in bench.refusal("attack", weapon="Cannon H", target=1)
    assert "not a weapon" in bench.refusal("attack", weapon="Shield M", target=1)
    assert "on your side" in bench.refusal("attack", weapon="Cannon M", target=2)
    assert "not under Attack" in bench.refusal("defend", system="Shield M")
    assert "cannot be Attacked in this Mission" in bench.refusal("burn", weapon="Cannon M", place=1)
    bench.attack("Cannon M", [10])
    assert "Cannon M is Engaged, not Online" in bench.refusal("attack", weapon="Cannon M", target=1)


@pytest.fixture
def victim():
    """Two Passive Systems, one Online, three Offline, one Webbed and one Destroyed."""
    systems = [
        "Flight",
        "Reinforced Frame",
        "Cannon VH",
        "Cannon L",
        "Cannon M",
        "Cannon H",
        "Sepia",
        "Buckler",
    ]
    weapons = ["Laser M", "Death Web M"]
    bench = Bench(unit(*weapons), unit(*systems))
    bench.put(1, "webbed", "Sepia")
    bench.put(1, "destroyed", "Buckler")
    return bench.ready(weapons, ["Cannon VH"])


def test_the_attacker_picks_the_pile_and_its_owner_the_cards(victim):
    victim.attack("Laser M", [1])
    assert victim.seat == 0
    assert victim.offered("pile", "pile") == ["online", "offline", "passive", "webbed"]
    assert "cannot be the Destroyed pile" in victim.refusal("pile", pile="destroyed")
    victim.do("pile", pile="offline")
    assert victim.seat == 1
    assert "must come from there" in victim.refusal("lose", system="Flight")
    victim.do("lose", system="Cannon L")
    victim.do("lose", system="Cannon H")
    assert victim.pile(1, "destroyed") == ["Buckler", "Cannon H", "Cannon L"]


def test_damage_beyond_a_piles_size_is_lost(victim):
    victim.attack("Laser M", [1])
    victim.do("pile", pile="online")
    assert victim.pile(1, "destroyed") == ["Buckler", "Cannon VH"]


def test_a_system_too_heavy_without_its_reinforcement_cannot_be_engaged(victim):
    victim.attack("Laser M", [1])
    victim.do("pile", pile="passive")
    assert "Mass 3, and your Integrity is 2" in victim.refusal("attack", weapon="Cannon VH", target=0)


def test_web_moves_cards_to_the_webbed_pile(victim):
    victim.attack("Death Web M", [1])
    assert victim.offered("pile", "pile") == ["online", "offline", "passive"]
    victim.do("pile", pile="passive")
    assert victim.pile(1, "webbed") == ["Flight", "Reinforced Frame", "Sepia"]
    assert victim.pile(1, "destroyed") == ["Buckler"]


def test_web_ignores_armor_and_shields_and_takes_accuracy_at_point_blank():
    assert shoot("Death Web H", [1], target=["Meta Armor"], engage=["Kite Shield"])["through"] == [3]
    assert shoot("Death Web H", [10], at=(2, 2), frame="BattleSuit Impulse")["needs"] == 9 - 5 + 4


def test_web_never_destroys_a_frame():
    bench = Bench(unit("Death Web H"), unit()).ready(["Death Web H"])
    bench.attack("Death Web H", [1])
    assert bench.frame(1).status == "active"


@pytest.mark.parametrize(("dice", "status"), [([1, 10, 10], "active"), ([1, 10, 1], "destroyed")])
def test_destroying_the_frame_takes_a_hit_after_the_last_system_has_gone(dice, status):
    bench = Bench(unit("Laser Array M"), unit("Cannon L")).ready(["Laser Array M"])
    bench.attack("Laser Array M", dice)
    assert (bench.pile(1, "destroyed"), bench.frame(1).status) == (["Cannon L"], status)


def test_a_burst_falls_together_so_armor_counts_against_all_of_it():
    bench = Bench(unit("Laser Array M"), unit("Bi-Phase Armor", "Cannon L", "Cannon M")).ready(
        ["Laser Array M"]
    )
    bench.attack("Laser Array M", [1, 1, 10])
    bench.do("pile", pile="passive")
    bench.do("lose", system="Cannon L")
    assert bench.pile(1, "offline") == ["Cannon M"]


def test_the_log_shows_each_modifier_by_name():
    event = shoot("Cannon H", [2], target=["Agility", "Bi-Phase Armor"], terrain={2: "Marsh"})
    assert event["text"] == "Cannon H needs 2 or less, rolls 2: 1 hit, 2 Damage."
    assert event["working"] == [
        "To Hit: 5 Accuracy − 2 Agility − 1 Marsh = 2",
        "Hit 1: 3 Damage − 1 Bi-Phase Armor = 2",
    ]
