"""Card Play, and each effect in the house deck's vocabulary."""

import pytest

from tests.battlechrome.helpers import Bench, unit


def exchange(ours=(), theirs=(), weapon="Cannon H", target=("Bi-Phase Armor",), to=(None, None), **keywords):
    """An Attack declared at Range 2, by default, with these cards in hand."""
    bench = Bench(unit(weapon), unit(*target), hands=[ours, theirs], **keywords)
    bench.move(to[0], [weapon])
    bench.move(to[1])
    bench.attack(weapon)
    return bench


@pytest.mark.parametrize(
    ("card", "setting", "dice", "needs", "through"),
    [
        ("Target Lock", {}, [7], 7, [2]),
        ("Steady Aim", {}, [8], 8, [2]),
        ("Ace Pilot", {}, [7], 7, [2]),
        ("Charge", {"to": (1, None)}, [6], 6, [3]),
        ("Weak Point", {"target": ["Meta Armor"]}, [1], 5, [2]),
        ("Weak Point", {}, [1], 5, [3]),
        ("Armor Breaker", {"target": ["Meta Armor"]}, [1], 5, [1]),
        ("Double Tap", {}, [1, 2], 5, [2, 2]),
        ("Long Shot", {"at": (0, 5)}, [4], 4, [2]),
        ("Flush Out", {"terrain": {2: "City Blocks"}}, [6], 6, [2]),
        ("Overcharge", {}, [7, 1], 5, [4]),
        ("Overcharge", {}, [8, 1], 5, [2]),
    ],
)
def test_an_attackers_card(card, setting, dice, needs, through):
    bench = exchange(ours=[card], **setting)
    bench.card(card, dice)
    assert (bench.last("roll")["needs"], bench.last("roll")["through"]) == (needs, through)


@pytest.mark.parametrize(
    ("card", "setting", "dice", "needs", "through"),
    [
        ("Jink", {}, [4], 3, []),
        ("Hull Down", {}, [2], 2, [2]),
        ("Ace Pilot", {}, [4], 3, []),
        ("Glancing Blow", {}, [1], 5, [1]),
        ("Chaff", {"weapon": "Missile M"}, [6], 5, []),
        ("Smoke Screen", {}, [4], 3, []),
        ("Dive Clear", {}, [5, 1], 5, [2]),
        ("Weapon Jam", {}, [4, 1], 5, [2]),
    ],
)
def test_a_targets_card(card, setting, dice, needs, through):
    bench = exchange(theirs=[card], **setting)
    bench.card(card, dice)
    assert (bench.last("roll")["needs"], bench.last("roll")["through"]) == (needs, through)


@pytest.mark.parametrize("distance", [1, 4])
def test_x_stands_for_a_number_on_the_table_as_in_the_books_example(distance):
    bench = exchange(theirs=["Heat Haze"], weapon="Laser M", at=(0, distance))
    bench.card("Heat Haze", [10])
    assert (bench.last("card")["x"], bench.last("roll")["needs"]) == (distance, 9 - distance)


@pytest.mark.parametrize(("card", "roll"), [("Dive Clear", 4), ("Weapon Jam", 5)])
def test_a_cancelled_attack_rolls_nothing(card, roll):
    bench = exchange(theirs=[card])
    bench.card(card, [roll])
    assert bench.last("failed")["cancelled"]


def test_the_two_pilots_alternate_until_both_pass_in_a_row():
    bench = exchange(["Target Lock", "Target Lock"], ["Jink", "Jink"])
    seats = []
    for card in (None, "Jink", "Target Lock", None, "Target Lock"):
        seats.append(bench.seat)
        bench.card(card) if card else bench.do("pass")
    assert [*seats, bench.seat] == [0, 1, 0, 1, 0, 1]
    bench.do("pass", [10])
    assert bench.last("roll")["needs"] == 5 - 2 + 2 + 2


def test_a_counter_cancels_the_foes_latest_card():
    bench = exchange(["Target Lock", "Steady Aim"], ["Read the Feint"])
    bench.card("Target Lock")
    bench.do("pass")
    bench.card("Steady Aim")
    bench.card("Read the Feint", [10])
    assert bench.last("roll")["needs"] == 7


def test_colour_and_conditions_decide_what_can_be_played():
    hand = ["Target Lock", "Jink", "Ace Pilot", "Steady Aim", "Afterburner", "Chaff"]
    bench = exchange(hand, hand, to=(1, None))
    assert bench.offered("card", "card") == ["Target Lock", "Ace Pilot"]
    assert "Jink is played when Attacked" in bench.refusal("card", card="Jink")
    assert "needs: you stood still" in bench.refusal("card", card="Steady Aim")
    assert "not in your hand" in bench.refusal("card", card="Charge")
    bench.do("pass")
    assert bench.offered("card", "card") == ["Jink", "Ace Pilot"]
    assert "a missile or web Attack" in bench.refusal("card", card="Chaff")


def test_a_pilot_outside_an_attack_cannot_interfere():
    hands = [[], [], ["Ace Pilot", "Jink", "Weapon Jam"]]
    bench = Bench(unit("Cannon M"), unit(), unit(), at=(0, 2, 2), teams=[0, 1, 1], hands=hands)
    bench.ready(["Cannon M"]).attack("Cannon M", [10])
    assert bench.last("roll")["needs"] == 5


@pytest.mark.parametrize(("roll", "needs"), [(3, 5), (4, 7)])
def test_a_green_card_falls_on_an_opponent_who_fails_to_save_and_lasts_the_turn(roll, needs):
    bench = Bench(unit(), unit("Cannon M"), hands=[[], ["Misstep"]])
    bench.do("move", place=1)
    bench.card("Misstep", [roll])
    bench.move(online=["Cannon M"])
    bench.attack("Cannon M", [10], target=0)
    assert bench.last("roll")["needs"] == needs
    bench.end_turn()
    assert bench.frame(0).effects == []


def test_cards_change_speed_and_control():
    bench = Bench(unit("Sepia"), unit(), hands=[["Afterburner", "Reserve Power"], ["Power Surge"]])
    bench.card("Afterburner")
    bench.card("Reserve Power")
    assert bench.offered("move", "place") == [0, 1, 2, 3]
    bench.do("move", place=3)
    bench.card("Power Surge", [4])
    assert bench.frame(0).control() == 5 + 3 - 2


@pytest.mark.parametrize("hands", [[["Bide Your Time"], []], [[], ["Seize the Moment"]]])
def test_cards_change_the_initiative_sequence_for_one_turn(hands):
    bench = Bench(unit(), unit(), hands=hands)
    bench.card(max(hands)[0])
    assert bench.asked == (1, "MoveFrame")
    bench.ready().end_turn()
    assert bench.asked == (0, "MoveFrame")


def test_a_green_card_names_its_victim_among_several_foes():
    hands = [["Radio Chatter"], ["Jink"], ["Jink"], ["Jink"]]
    bench = Bench(*[unit()] * 4, at=(0, 1, 3, 4), teams=[0, 1, 1, 1], hands=hands)
    assert bench.offered("card", "target") == [2, 3]
    bench.card("Radio Chatter", target=3)
    assert [bench.hand(seat) for seat in (1, 2, 3)] == [["Jink"], ["Jink"], []]


@pytest.mark.parametrize(("roll", "lost"), [(2, 2), (3, 3)])
def test_a_card_can_do_damage_past_armor(roll, lost):
    bench = Bench(unit(), unit("Meta Armor", "Sepia", "Sepia"), hands=[["Metal Fatigue"]])
    bench.put(1, "destroyed", "Sepia", "Sepia")
    bench.ready().card("Metal Fatigue", [roll], target=1)
    assert len(bench.pile(1, "destroyed")) == lost


def test_overheat_webs_a_foe_who_has_engaged_two_systems():
    guns = ["Cannon M"] * 2
    bench = Bench(unit(*guns), unit(), hands=[[], ["Overheat"]]).ready(guns)
    bench.attack("Cannon M", [10])
    bench.do("pass")
    bench.attack("Cannon M", [10])
    bench.pass_until("PlayInWindow")
    bench.card("Overheat", target=0)
    bench.do("lose", system="Cannon M")
    assert bench.pile(0, "webbed") == ["Cannon M"]


def test_cards_bring_systems_back():
    hands = [["Cut Free", "Quick Reload", "Field Repair"]]
    bench = Bench(unit("Cannon M", "Sepia", "Sepia", "Shield M"), unit(), hands=hands)
    bench.put(0, "webbed", "Sepia", "Cannon M")
    bench.put(0, "destroyed", "Shield M")
    bench.card("Cut Free")
    bench.do("unweb", system="Cannon M")
    bench.do("unweb", system="Sepia")
    assert (bench.pile(0, "webbed"), bench.frame(0).control()) == ([], 5)
    bench.ready(["Cannon M"]).attack("Cannon M", [10])
    bench.card("Quick Reload")
    bench.do("reload", system="Cannon M")
    bench.attack("Cannon M", [10])
    bench.do("pass")
    bench.card("Field Repair", [7])
    bench.do("repair", system="Shield M")
    assert bench.pile(0, "destroyed") == []


def test_terrain_as_a_target_is_not_in_cover():
    setting = {
        "scenario": "tournament",
        "terrain": {2: "City Blocks"},
        "hands": [["Flush Out", "Target Lock"]],
    }
    bench = Bench(unit("Cannon H"), unit(), **setting).ready(["Cannon H"])
    bench.do("burn", weapon="Cannon H", place=2)
    assert bench.offered("card", "card") == ["Target Lock"]
    assert "the target is in cover" in bench.refusal("card", card="Flush Out")


def test_a_played_card_is_shown_to_all_and_discarded():
    bench = exchange(ours=["Target Lock", "Steady Aim"])
    bench.card("Target Lock")
    assert bench.last("card", seat=1)["text"] == "Unit A plays Target Lock: +2 Accuracy."
    assert (bench.hand(0), bench.battle.view(1)["discards"]) == (["Steady Aim"], ["Target Lock"])
