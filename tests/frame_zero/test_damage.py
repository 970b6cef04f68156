"""The damage table, cover and losing systems."""

import pytest

from tests.frame_zero.helpers import TARGET, TOUGH, damage, table, volley, wall


def shot(*arguments, **keys):
    return volley(*arguments, **keys).lower()


@pytest.mark.parametrize("face", range(1, 7))
def test_each_row_of_the_table(face):
    assert damage(shot([face], x=7, band="hand-to-hand", pieces=[wall(6, 5)])) == (face >= 4)
    assert damage(shot([face])) == (face >= 5)
    covered = shot([face], pieces=[wall(10, 5)])
    assert (damage(covered), len(covered.events("cover-hit"))) == (face == 6, face in (4, 5))
    screened = shot([face], (1, "2Y", 9.5, 5))
    assert (damage(screened), damage(screened, 2)) == (face == 6, face == 5)
    game = table((0, "Rd", 5, 5), (1, "WW", 20, 20), pieces=[wall(8, 5), wall(9, 5)])
    game.begin(0, 1, 1, 1, 1, cover=1, range="direct").play("attack", face, die=2).lower()
    assert game.state.bricks == [18, 12 if face >= 4 else 18]


def test_the_worked_attack_a_four_razes_the_cover_and_the_five_blows_through():
    game = table((0, "Rd", 5, 5), (1, TOUGH, 11, 5), pieces=[wall(10, 5, bricks=8)]).stand(1, 5, spot=5)
    game.begin(0, 1, 1, 3, 1, target=1, range="direct").play("attack", die=2).play(
        "use-spot", 1, 4, 5
    ).lower()
    assert [event["razed"] for event in game.events("cover-hit")] == [True]
    assert damage(game) == 1
    assert game.events("damage")[0]["working"][0] == "Damage dice: 3 attack + 5 spot − 5 defense = 3"


@pytest.mark.parametrize(
    ("faces", "through"), [([5, 5, 4], 1), ([5, 5], 0), ([4, 4, 4], 0), ([6, 5, 4, 4], 2)]
)
def test_fours_come_before_fives(faces, through):
    game = shot(faces, pieces=[wall(10, 5)])
    assert damage(game) == through
    assert [(event["bricks"], event["height"]) for event in game.events("cover-hit")] == [(12, 4), (6, 2)]


def test_an_attack_that_does_not_beat_the_defense_rolls_nothing():
    assert shot([]).events("damage")[0]["faces"] == []


@pytest.mark.parametrize(
    ("piece", "covers"),
    [
        (wall(9.25, 5), True),  # exactly 1 unit from the target
        (wall(9.2, 5), False),
        (wall(6, 5), False),  # beside the attacker
        (wall(12, 5), False),  # beyond the target
        (wall(10, 6.5), True),  # its end touches the line between the centres
        (wall(10, 6.6), False),
        (wall(10, 5, height=3), True),
        (wall(10, 5, height=2), False),
    ],
)
def test_what_counts_as_cover(piece, covers):
    assert damage(shot([5], pieces=[piece])) == (not covers)


def test_a_station_is_never_cover():
    game = shot([5], stations=[(0, 9.7, 5)])
    assert game.asked == ("ChooseLoss", TARGET)


def test_a_covering_frame_takes_the_fives_until_it_is_destroyed():
    game = shot([5, 5, 5, 4], (1, "WW", 9.5, 5))
    assert (game.frame(2)["destroyed"], damage(game)) == (True, 1)


def test_two_defense_systems_give_cover_without_harm():
    game = shot([5, 5, 6], (1, "2B", 9.5, 5))
    assert (damage(game, 2), damage(game)) == (0, 1)


@pytest.mark.parametrize(("key", "number", "lost", "bricks"), [("frame", 2, 1, 18), ("cover", 0, 0, 12)])
def test_the_defender_picks_between_terrain_and_a_frame(key, number, lost, bricks):
    game = table((0, "Rd", 5, 5), (1, TOUGH, 11, 5), (1, "2Y", 9.1, 5), pieces=[wall(10.1, 5)]).stand(1, 5)
    game.begin(0, 1, 1, 6, 1, target=1, range="direct").play("attack", die=2)
    assert game.asked == ("ChooseCover", 1)
    game.play("take-cover", 5, **{key: number}).lower()
    assert (damage(game, 2), game.state.bricks) == (lost, [bricks])


def test_the_owner_picks_systems_then_whites_go_then_the_frame():
    game = shot([6, 6, 6, 6, 6], (1, "WW", 20, 20), target="B Y")
    assert (game.seat, game.scores()[1]) == (1, 12)
    game.refuses("cannot lose", "lose", system="white")
    game.play("lose", system="spotting")
    assert [event["system"] for event in game.events("loss")] == ["spotting", "defense", "white", "white"]
    assert (game.frame(TARGET)["destroyed"], game.scores()[1]) == (True, 6)


def test_dropping_whites_spares_the_last():
    game = shot([6, 6], target="B Y", dropping_whites=True).play("lose", system="white")
    assert [form["system"] for form in game.forms("lose")] == ["defense", "spotting"]


def test_a_frame_of_any_side_is_cover_but_a_wreck_is_not():
    game = table((0, "Rd", 5, 5), (0, "2Y", 9.5, 5), (1, TOUGH, 11, 5)).stand(2, 5)
    game.begin(0, 1, 1, 6, 1, target=2, range="direct").play("attack", 5, die=2)
    assert (damage(game, 1), damage(game, 2)) == (1, 0)
    game = table((0, "Rd", 5, 5), (1, TOUGH, 11, 5), (1, "WW", 9.5, 5)).stand(1, 5)
    game.state.frames[2].whites, game.state.frames[2].active = 0, False
    assert damage(game.begin(0, 1, 1, 6, 1, target=1, range="direct").play("attack", 5, die=2)) == 1


def test_a_lost_system_gives_no_dice_in_later_turns():
    game = shot([6], target="Rd B").play("lose", system="defense").play("stay").play("pass")
    game.play("pass").play("pass").play("pass").play("declare", 1, 1)
    assert [die["colour"] for die in game.frame(TARGET)["turn"]["dice"]] == ["white", "white"]


def test_rockets_absorb_no_damage_and_are_lost_with_the_frame():
    game = shot([6, 6], target="WWR8rR8r")
    assert (game.frame(TARGET)["destroyed"], game.frame(TARGET)["rockets"]) == (True, 0)


def test_height_gives_cover_and_takes_it_away():
    def tower(x):
        return {"kind": "tower", "at": [x, 5], "height": 12, "bricks": 60}

    assert damage(shot([5], pieces=[tower(11)], climbing=True)) == 0
    assert damage(shot([5], pieces=[tower(11)])) == 1
    assert damage(shot([5], pieces=[tower(5), wall(10, 5)], climbing=True)) == 1
    assert damage(shot([5], pieces=[tower(5), wall(10, 5, roofed=True)], climbing=True)) == 0


def test_a_frame_falls_when_its_structure_is_shot_from_under_it():
    game = table(
        (0, "Rd", 5, 5),
        (1, TOUGH, 11, 5),
        pieces=[{"kind": "silo", "at": [11, 5], "bricks": 12}],
        climbing=True,
    )
    game.begin(0, 1, 1, 1, 1, cover=0, range="direct").play("attack", 4, die=2).cut("top", 3, 4)
    assert (game.events("fall")[0]["faces"], damage(game), game.frame(1)["elevation"]) == ([3, 4], 1, 0)
