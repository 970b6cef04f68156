"""Which bricks a hit takes."""

import json
import random
from pathlib import Path

import pytest
from shapely import MultiPoint

import hardpoint
from hardpoint.engine.battle import referee_of
from hardpoint.games.frame_zero.play.model.field import Build, Piece
from tests.frame_zero.helpers import TOUGH, damage, table, volley, wall


def piece(game):
    return game.battle.view(0)["field"]["pieces"][0]


def bounds(game):
    return pytest.approx(MultiPoint(piece(game)["corners"]).bounds, abs=0.002)


def sides(game):
    return [form["from"] for form in game.forms("remove-bricks")]


def test_the_attacker_lowers_a_wall_or_shortens_it_from_either_end():
    def hit():  # 18 bricks, 6 high, from y = 3.5 to 6.5
        return volley([4], pieces=[wall(10, 5)])

    assert (hit().asked, sides(hit())) == (("ChooseBricks", 0), ["top", "south", "north"])
    for side, height, north, south in [("top", 4, 3.5, 6.5), ("north", 6, 4.5, 6.5), ("south", 6, 3.5, 5.5)]:
        game = hit().cut(side)
        assert (piece(game)["bricks"], piece(game)["height"]) == (12, height)
        assert bounds(game) == (9.75, north, 10.25, south)
    hit().refuses("not one of the choices", "remove-bricks", **{"from": "east"})


def test_a_block_loses_any_side_and_a_round_structure_its_rim():
    game = volley([4], pieces=[{"kind": "habitat", "at": [9, 5]}])  # 3 by 2.4, of 24 bricks
    assert sides(game) == ["top", "east", "south", "west", "north"]
    assert bounds(game.cut("south")) == (7.5, 3.8, 10.5, 5.6)
    game = volley([4], pieces=[{"kind": "silo", "at": [9, 5], "length": 2}])
    assert sides(game) == ["top", "rim"]
    assert piece(game.cut("rim"))["radius"] ** 2 == pytest.approx(18 / 24, abs=0.002)


def test_nobody_is_asked_when_the_last_bricks_go():
    game = volley([4], pieces=[wall(10, 5, bricks=6)])
    assert (game.asked[0], piece(game)["cover"]) == ("MoveOrAttack", False)


def test_cutting_away_the_end_in_the_line_of_fire_lets_the_fives_through():
    def hit():  # the line of fire crosses its northern third
        return volley([4, 5], pieces=[wall(10, 6)])

    assert damage(hit().cut("north")) == 1
    assert damage(hit().cut("south").lower()) == damage(hit().lower()) == 0


@pytest.mark.parametrize(
    ("y", "bricks", "side"), [(6, 18, "north"), (4, 18, "south"), (5, 18, "top"), (6, 8, "top")]
)
def test_the_usual_choice_uncovers_the_target_soonest_and_the_veteran_makes_it(y, bricks, side):
    game = volley([4], pieces=[wall(10, y, bricks=bricks)])
    usual = referee_of(game.battle).decision.usual(game.state, 0, game.battle.options(0))
    assert usual.to_json()["from"] == side
    assert hardpoint.bot("veteran", seed=1).choose(game.battle, 0) == usual


def test_a_frame_falls_when_the_side_that_it_stands_on_is_cut_away():
    tower = {"kind": "tower", "at": [11, 5], "length": 3, "width": 3, "bricks": 18}
    game = table((0, "Rd", 5, 5), (1, TOUGH, 12, 5), pieces=[tower], climbing=True)
    battle = game.begin(0, 1, 1, 1, 1, cover=0, range="direct").play("attack", 4, die=2).battle
    assert game.cut("west").frame(1)["elevation"] == 12
    game.battle = battle
    assert (damage(game.cut("east", 1, 3, 4, 6)), game.frame(1)["elevation"]) == (2, 0)


def test_a_shortened_wall_is_kept_in_a_checkpoint():
    game = volley([4], pieces=[wall(10, 5)]).cut("north")
    rules = referee_of(game.battle).rules
    restored = rules.restore(json.loads(json.dumps(rules.dump(game.state))))
    assert rules.view_json(rules.view(restored, 0, None))["field"] == game.battle.view(0)["field"]


def test_a_record_from_before_the_choice_goes_on_from_where_it_stood():
    """It was saved under the first edition of the rules, in a round in which cover had been hit."""
    path = Path(__file__).parent / "edition-1/cover-hit.json"
    moves = json.loads(path.read_text(encoding="utf-8"))["moves"]
    assert referee_of(hardpoint.load(path)).record_json()["moves"] == moves


def test_a_structure_measures_as_its_shape_does():
    chance = random.Random(1)

    def point():
        return chance.randrange(-12, 13) / 4, chance.randrange(-12, 13) / 4

    for width, angle in [(0.0, 0.0), (1.0, 0.0), (0.5, 90.0), (1.4, 105.0)]:
        piece = Piece(
            0, Build("wall", "wall", 3.0, width, 6, 18, stairs=False, roofed=False), (0.0, 0.0), angle
        )
        for _ in range(500):  # on a grid, so that many are close calls
            a, b, reach = point(), point(), chance.choice([0.0, 0.005, 0.5])
            assert piece.near(a, reach) == piece.shape.near(a, reach)
            assert piece.near_segment(a, b, reach) == piece.shape.near_segment(a, b, reach)
