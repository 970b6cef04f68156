"""A frame's turn, as the page gives it."""

import pytest

import hardpoint
from tests.frame_zero.helpers import SOLDIER, table, wall


def duel(own=SOLDIER, x=10, **more):
    return table((0, own, 5, 5), (1, SOLDIER, x, 5), **more)


def rolled(game, frame=0):
    return [(die["colour"][0], die["sides"]) for die in game.frame(frame)["turn"]["dice"]]


@pytest.mark.parametrize(
    ("written", "aim", "dice"),
    [
        ("WW", {}, "w6 w6 g8"),
        (SOLDIER, {}, "w6 w6 b6 g6 y6"),
        (SOLDIER, {"range": "direct"}, "w6 w6 b6 g6 r6 r6 y6"),
        (SOLDIER, {"range": "hand-to-hand"}, "w6 w6 b6 g6 y6"),
        ("2Rd 2B", {"range": "direct"}, "w6 w6 b6 b6 r6 r6 r8"),
        ("2Rh 2B", {"range": "hand-to-hand"}, "w6 w6 b6 b6 g8 r6 r6 r8"),
        ("Rd 2Ra", {"range": "artillery"}, "w6 w6 r6 r6 r8"),
        ("2Y 2G", {}, "w6 w6 g6 g6 g8 y6 y6"),
        ("WWR8rR8r", {"range": "direct", "rockets": 2}, "w6 w6 g8 r8 r8"),
        ("Rd Rd/a", {"range": "direct"}, "w6 w6 r6 r6 r6"),
        ("Rh/d Rh/d", {"range": "hand-to-hand"}, "w6 w6 r6 r6"),
    ],
)
def test_the_pool(written, aim, dice):
    expected = [(die[0], int(die[1])) for die in dice.split()]
    target = {"target": 1, **aim} if aim else {}
    assert rolled(duel(written).begin(0, *[3] * len(expected), **target)) == expected


def test_the_pages_example_whites_fill_in_and_a_spare_red_cannot():
    game = duel("WWRdRd").stand(1, 6).play("activate", frame=0)
    game.play("declare", 3, 4, 3, 5, target=1, range="direct")
    game.refuses("red 3 cannot go on defense", "defend", die=2)
    game.play("defend", die=1)
    game.refuses("white 4 has been used", "move", die=1, to=[5, 6])
    assert game.frame(0)["defense"] == 4
    game.play("move", die=0, to=[5, 8]).play("attack", die=3)
    assert game.asked[0] == "OfferClock"  # no white is left for a spot


def test_placed_dice_stay_provisional_but_defense_is_fixed():
    game = duel().stand(1, 6).play("activate", frame=0)
    game.play("declare", 6, 1, 2, 2, 2, 2, 2, target=1, range="direct")
    game.play("assign", to="move", die=0).play("assign", to="defense", die=2).play("defend")
    assert game.frame(0)["defense"] == 2
    game.refuses("defense is settled", "assign", to="defense", die=0)
    game.refuses("green 2 cannot go on spot", "assign", to="spot", die=3)
    game.play("assign", to="attack", die=0)
    assert game.frame(0)["turn"]["actions"]["move"] == {"die": 3, "settled": False}
    game.refuses("too long", "move", to=[5, 9])
    game.play("attack")
    assert game.events("attack")[0]["die"]["value"] == 6


def test_what_may_be_declared():
    game = table(
        (0, SOLDIER + "R8r", 5, 5), (0, "WW", 5, 9), (1, SOLDIER, 28, 28), pieces=[wall(9, 9, height=2)]
    )
    game.play("activate", frame=0)
    game.refuses("your own", "declare", target=1, range="direct")
    game.refuses("no weapon for artillery", "declare", target=2, range="artillery")
    game.refuses("only at direct range", "declare", target=2, range="hand-to-hand", rockets=1)
    game.refuses("1 rockets left|has 1", "declare", target=2, range="direct", rockets=2)
    game.refuses("too low", "declare", cover=0, range="direct")
    game.refuses("only these keys", "declare", station=0, range="direct")
    game.play("declare", *[1] * 8, target=2, range="direct", rockets=1)
    assert game.frame(0)["rockets"] == 0  # spent on the roll, though the target is far out of range


def test_a_white_may_stand_in_for_a_rocket():
    game = duel("WWR8r").stand(1, 5).begin(0, 6, 1, 1, 2, target=1, range="direct", rockets=1)
    assert game.play("attack", 1, die=0).events("damage")[0]["attack"] == 6


@pytest.mark.parametrize(
    ("gap", "band"),
    [(1, "hand-to-hand"), (1.01, "direct"), (8, "direct"), (8.01, "artillery"), (20, "artillery")],
)
def test_ranges_are_exclusive_and_between_nearest_points(gap, band):
    for declared in ("hand-to-hand", "direct", "artillery"):
        game = duel("Rh Rd Ra", 6 + gap).begin(0, 1, 1, 1, 1, target=1, range=declared)
        assert bool(game.forms("attack")) == (declared == band)


@pytest.mark.parametrize(
    ("gap", "bands"), [(1.003, ["hand-to-hand", "direct"]), (8.003, ["direct", "artillery"])]
)
def test_a_close_call_is_in_range_whichever_range_was_declared(gap, bands):
    for band in bands:
        assert duel("Rh Rd Ra", 6 + gap).begin(0, 1, 1, 1, 1, target=1, range=band).forms("attack")


def test_a_frame_that_is_drawn_in_is_offered_the_range_that_its_attacker_may_move_to():
    game = table((0, "Ra G", 3, 5), (1, "Rd", 22, 5))
    game.begin(0, 1, 1, 6, 1, 1, target=1, range="artillery").play("attack", die=3)
    assert {"type": "declare", "target": 0, "range": "direct", "rockets": 0} in game.forms("declare")
    game.play("declare", 6, 6, 1, 1, target=0, range="direct").play("defend", die=0)
    assert game.play("move", die=2, to=[9, 5]).play("move", die=1, to=[16, 5]).forms("attack")


def test_a_forgone_defense_is_0_and_a_set_one_lasts_the_round():
    game = table((0, "Rd", 5, 5), (1, "Rd", 10, 5), (1, "Rd", 5, 10))
    game.begin(0, 3, 3, defend=None).play("stay").play("pass")
    game.begin(1, 1, 1, 2, 1, target=0, range="direct").play("attack", 1, 1, die=2)
    assert game.events("damage")[0]["defense"] == 0
    game = table((0, "Rd", 5, 5), (1, "Rd", 10, 5), (1, "Rd", 5, 10))
    game.begin(0, 3, 3, defend=0).play("stay").play("pass")
    for frame in (1, 2):
        game.begin(frame, 1, 1, 4, 1, target=0, range="direct").play("attack", 1, die=2).play("stay")
        game.play("pass")
    assert [event["defense"] for event in game.events("damage")] == [3, 3]


def test_with_no_weapon_a_white_attacks_hand_to_hand_and_at_no_other_range():
    game = duel("B", x=7).stand(1, 4).play("activate", frame=0)
    game.refuses("no weapon for direct", "declare", target=1, range="direct")
    game.begin(0, 5, 1, 1, 1, target=1, range="hand-to-hand").play("attack", 1, die=0)
    assert game.events("damage")[0]["attack"] == 5


def test_an_attack_on_its_way_is_neither_aborted_nor_outrun():
    game = duel("Rd").begin(0, 1, 1, 2, 1, target=1, range="direct").play("attack", die=2)
    with pytest.raises(hardpoint.IllegalAction, match="not your turn"):
        game.battle.play(0, {"type": "abort"})
    game.play("declare", 1, 1, 1, 6, 1).refuses("not one of the choices", "move", die=3, to=[16, 5])
    assert game.play("defend", 1, die=2).events("damage")[0]["faces"] == [1]


def test_only_frames_are_spotted_and_not_only_the_target():
    game = table(
        (0, "Rd Y", 5, 5), (1, "WW", 9, 5), (1, "WW", 5, 9), pieces=[wall(2, 5)], stations=[(1, 9, 9)]
    )
    game.stand(1, 6).begin(0, 1, 1, 1, 1, 4, target=1, range="direct").play("attack", die=2).play("stay")
    game.refuses("only these keys", "spot", cover=0, die=4)
    game.refuses("only these keys", "spot", station=0, die=4)
    assert game.play("spot", target=2, die=4).frame(2)["spot"] == 4


def test_a_small_tables_ruler_shrinks_the_ranges():
    assert duel("Ra", 12.5, ruler=6).begin(0, 1, 1, 1, 1, target=1, range="artillery").forms("attack")


def test_a_target_out_of_range_must_be_reached_or_the_attack_is_forgone():
    def start():
        return duel(x=17).stand(1, 6).begin(0, 1, 1, 1, 4, 1, 1, 1, target=1, range="direct")

    start().refuses("11.00 units away", "attack", die=4)
    assert start().play("move", die=3, to=[8, 5]).forms("attack")
    assert start().play("move", die=3, to=[7.9, 5]).events("forgo")[0]["why"] == "range"


def test_attack_then_move_and_only_then_spot():
    game = duel().stand(1, 6).begin(0, 1, 1, 1, 4, 1, 1, 5, target=1, range="direct")
    game.refuses("not one of the choices", "spot", target=1, die=6)
    game.play("attack", die=4)
    game.refuses("no attack", "attack", die=5)
    game.play("move", die=3, to=[5, 9]).play("spot", target=1, die=6)
    assert [game.events(kind)[0]["frame"] for kind in ("attack", "move", "spot")] == [0, 0, 0]


def test_an_aborted_attack_does_not_activate_its_target():
    game = duel().begin(0, *[3] * 7, target=1, range="direct").play("abort")
    assert not game.frame(1)["acted"]
    assert game.asked == ("MoveOrAttack", 0)


@pytest.mark.parametrize(("spotting", "allowed"), [("B", [1]), ("Y", [1, 2]), ("2Y", [1, 2, 3])])
def test_spotting_at_each_level(spotting, allowed):
    enemies = [(1, "WW", 5, 14), (1, "WW", 11, 5), (1, "WW", 14.1, 14)]  # open, covered, far
    game = table((0, f"Rd {spotting}", 5, 5), *enemies, pieces=[wall(10, 5)])
    game.begin(0, *[4] * (4 if spotting == "2Y" else 3)).play("stay")
    assert [form["target"] for form in game.forms("spot")] == allowed
    game.refuses("your own", "spot", target=0, die=0)


def test_a_spot_replaces_only_a_lower_one():
    game = table((0, "Rd Y", 5, 5), (0, "WW", 1, 1), (1, "WW", 9, 5)).stand(2, 0, spot=3)
    game.begin(0, 3, 1, 4).play("stay")
    game.refuses("already has a spot as high", "spot", target=2, die=0)
    assert game.play("spot", target=2, die=2).frame(2)["spot"] == 4


def test_anyones_spot_may_be_spent_or_left():
    def attack():
        game = table((0, "Rd Y", 5, 5), (1, "Rd", 5, 9), (1, "WW", 1, 20), (2, "WW", 9, 5)).stand(3, 3)
        game.begin(0, 1, 1, 2).play("stay").play("spot", target=3, die=2)
        return game.begin(1, 1, 1, 4, 1, target=3, range="direct").play("attack", die=2)

    assert attack().play("use-spot", 1, 1, 1).frame(3)["spot"] == 0
    assert attack().play("pass", 1).frame(3)["spot"] == 2
