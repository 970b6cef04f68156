"""The bid, the terrain and deployment."""

import itertools
import json
import math

import pytest
from shapely import MultiPoint, Point, box, union_all

import hardpoint
from hardpoint.engine.battle import Battle, referee_of
from hardpoint.engine.dice import ScriptedDice
from hardpoint.engine.referee import start
from hardpoint.games.frame_zero.content.catalogue import catalogue
from hardpoint.lab.matchup import arrange
from hardpoint.testing.sampling import audit, decisions, play_on
from tests.frame_zero.helpers import BARE_FIELD, Scripted, company, wall


def opening(forces, *rolls, field=BARE_FIELD, **settings):
    """Through the bid, with exactly these roll-offs."""
    battle = hardpoint.new("frame-zero", forces=forces, settings={"battlefield": field, **settings})
    rules = referee_of(battle).rules
    referee = start(rules, 1, True)
    referee.state, referee.flow.stack = rules.initial_state(), []
    referee.flow.dice = dice = ScriptedDice(referee.flow.dice.words(), list(rolls))
    referee.advance()
    assert not dice.left
    return Scripted(Battle(referee))


@pytest.mark.parametrize(
    ("sizes", "rolls", "per_asset", "scores"),
    [
        ([(5, 4), (4, 4), (4, 3)], [], [3, 6, 7], [21, 36, 42]),
        ([(5, 4), (5, 4)], [1, 2], [5, 5], [40, 40]),
        ([(5, 4), (5, 4), (4, 4)], [1, 2], [3, 3, 7], [21, 21, 42]),
    ],
)
def test_the_worked_bids(sizes, rolls, per_asset, scores):
    game = opening([company(*size) for size in sizes], *rolls)
    assert (game.state.per_asset, game.scores()) == (per_asset, scores)


def test_the_loser_of_a_tie_for_lowest_is_point_attacker():
    assert opening([company(5), company(5), company(4)], 3, 3, 2, 5).state.order == [2, 1, 0]


def test_a_tie_for_highest_is_broken_by_adding_or_removing_a_frame():
    game = opening([company(5), company(5)], 2, 6)
    assert game.asked == ("BreakTie", 1)
    game.play("add-frame", loadout="Sniper")
    assert (game.scores(), game.state.defender, game.frame(10)["rockets"]) == ([56, 27], 0, 0)
    game = opening([company(5), company(5)], 6, 2).play("remove-frame", frame=4)
    assert (game.scores(), game.state.defender) == ([49, 24], 0)


def test_the_choice_cannot_be_handed_back_or_break_the_size_limits():
    game = opening([company(4), company(4)], 6, 2).play("defer", to=1)
    assert (game.seat, game.forms("defer"), game.forms("remove-frame")) == (1, [], [])
    assert opening([company(6), company(6)], 6, 2).forms("add-frame") == []


def test_after_three_adjustments_a_tie_goes_by_lot():
    game = opening([company(4)] * 5, 6, 1, 2, 3, 4, size="battle")
    game.play("add-frame", 6, 1, 2, 3, loadout="Soldier").play("add-frame", 6, 1, 2, loadout="Soldier")
    game.play("add-frame", 1, 2, 3, 2, 1, loadout="Soldier")
    assert (game.asked[0], game.state.order) == ("Place", [4, 3, 0, 1, 2])


def test_a_simulation_settles_a_tie_by_lot_at_once():
    battle = Battle(start(arrange("frame-zero", None, [], [], {}, 1).rules(0), 1, False))
    assert [company["score"] for company in battle.view(0)["companies"]] == [35, 35]
    assert battle.view(0)["defender"] is not None


def test_the_order_of_deployment():
    game = opening([company(3, 1), company(4, 2), company(5)])
    assert game.state.order == [0, 1, 2]
    placed = [f"{seat}{action.to_json()['type'][6]}" for seat, action in decisions(game.battle, 1, 18)]
    assert " ".join(placed) == "0s 0s 0f 0f 2f 1f 2f 1f 2f 1f 2f 1f 2f 1s 2s 1s 2s 0f"


def test_each_step_of_deployment_keeps_its_rule():
    game = opening([company(4), company(5)], field={**BARE_FIELD, "pieces": [wall(16.1, 4), wall(20, 25)]})
    game.refuses("off the table", "place-station", at=[0.1, 5])
    game.refuses("on top of cover", "place-station", at=[20, 25])
    game.play("place-station", at=[5, 5])
    game.refuses("more than 8 units", "place-station", at=[5, 13.9])
    game.play("place-station", at=[5, 13.8]).play("place-station", at=[3, 9])
    game.refuses("outside the perimeter", "place-frame", frame=0, at=[14, 5])
    game.refuses("not waiting", "place-frame", frame=4, at=[8, 4])
    game.play("place-frame", frame=0, at=[8, 4]).play("place-frame", frame=1, at=[8, 3])
    game.refuses("inside the perimeter", "place-frame", frame=4, at=[8, 13])
    game.refuses("not exactly 8 units", "place-frame", frame=4, at=[18, 9])
    game.refuses("in cover from every", "place-frame", frame=4, at=[17, 4])
    game.play("place-frame", frame=4, at=[15.2, 9.4])
    game.refuses("within 8 units of a defending", "place-frame", frame=5, at=[15, 7])
    game.refuses("inside the perimeter", "place-frame", frame=5, at=[5, 22])
    for frame in range(5, 9):
        game.play("place-frame", frame=frame, at=[28, 15 + 2 * frame - 4])
    for x in (10, 12, 14):
        game.play("place-station", at=[x, 28])
    game.refuses("out of cover", "place-frame", frame=2, at=[25, 5])
    game.play("place-frame", frame=2, at=[19, 25]).play("place-frame", frame=3, at=[2, 2])
    assert (game.state.round, game.scores()) == (1, [49, 24])


def test_the_perimeter_leaves_a_third_of_the_field():
    def outside(*stations):
        return 1 - (union_all([Point(at).buffer(8.4) for at in stations]) & box(0, 0, 23, 23)).area / 23**2

    game = opening([company(4), company(5)], field={"name": "Small", "size": 23})
    game.play("place-station", at=[8, 8]).play("place-station", at=[16, 8])
    assert outside((8, 8), (16, 8), (12, 15)) < 1 / 3 < outside((8, 8), (16, 8), (12, 8))
    game.refuses("under a third", "place-station", at=[12, 15])
    game.play("place-station", at=[12, 8])


def slotted():
    """South of y = 14 all is built over, but for a slot at x = 12.25 that is barely wider than a frame."""
    blocks = [
        {"kind": "habitat", "at": [x, 18.5], "length": n, "width": 9}
        for x, n in [(5.865, 11.73), (17.885, 10.23)]
    ]
    game = opening([company(4), company(5)], field={"name": "Slot", "size": 23, "pieces": blocks})
    for x in (4, 11.5, 19):
        game.play("place-station", at=[x, 6.4])
    return game


def test_a_step_is_not_waived_while_a_narrow_place_is_left():
    game = slotted()
    game.play("place-frame", frame=0, at=[12.25, 8]).play("place-frame", frame=1, at=[2, 2])
    game.refuses("inside the perimeter", "place-frame", frame=4, at=[5, 10])
    assert all(math.dist(form["at"], (12.25, 17)) < 0.06 for form in game.forms("place-frame"))
    game.play("place-frame", frame=4, at=[12.25, 17])
    game.refuses("inside the perimeter", "place-frame", frame=5, at=[5, 10])
    assert game.play("place-frame", frame=5, at=[12.25, 20]).frame(5)["at"] == [12.25, 20]


def test_the_second_defender_must_leave_a_place_for_the_point_frame_however_narrow():
    game = slotted()
    game.play("place-frame", frame=0, at=[2, 2])
    game.refuses("nowhere to stand", "place-frame", frame=1, at=[12.25, 2])
    assert game.play("place-frame", frame=1, at=[12, 8]).frame(1)["at"] == [12, 8]


def test_a_table_with_no_legal_room_is_still_deployed():
    block = {"kind": "habitat", "at": [11.5, 11.5], "length": 23, "width": 23}
    for pieces in ([block], [{**block, "at": [14, 11.5], "length": 18}]):
        field = {"name": "Crammed", "size": 23, "pieces": pieces}
        battle = hardpoint.new("frame-zero", seed=1, settings={"battlefield": field, "clock": 1})
        play_on(battle, 1)
        assert battle.result is not None
        assert not audit(battle)


def test_the_demo():
    game = Scripted(
        hardpoint.new("frame-zero", scenario="demo", seed=1, settings={"battlefield": BARE_FIELD})
    )
    assert [form["loadout"] for form in game.forms("add-frame")] == ["Close Combat", "Binary"]
    game.play("add-frame", loadout="Binary").play("add-frame", loadout="Close Combat")
    assert (game.scores(), game.state.clock, game.owners()) == ([10, 10], 5, [None])
    game.refuses("nearer", "place-frame", frame=0, at=[9.2, 15])
    game.refuses("farther", "place-frame", frame=0, at=[8, 15])
    game.play("place-frame", frame=0, at=[9, 15]).play("place-frame", frame=3, at=[21, 15])
    game.play("place-frame", frame=1, at=[1, 1]).play("place-frame", frame=2, at=[29, 29])
    game.play("pass").begin(3, 1, 1, 1, 1, 8, 1).play("move", die=4, to=[16, 15]).play("pass")
    assert (game.scores(), game.seat) == ([10, 15], 0)  # seating order holds for the first round


@pytest.mark.parametrize(
    "battlefield", [id for id, field in catalogue().battlefields.items() if field.scatter]
)
def test_layouts_follow_their_number_and_leave_lanes(battlefield):
    def field(seed, **settings):
        settings = {"battlefield": battlefield, **settings}
        return hardpoint.new("frame-zero", seed=seed, settings=settings).view(0)["field"]

    first = field(1)
    assert first == field(2, layout=first["layout"]) != field(2)
    shapes = [MultiPoint(p["corners"]).convex_hull.buffer(p["radius"] + 1e-9) for p in first["pieces"]]
    assert len(shapes) >= 10
    assert all(a.distance(b) > 1.2 for a, b in itertools.combinations(shapes, 2))
    assert json.dumps(first) == json.dumps(field(1))


def test_stock_structures_last_one_to_three_hits():
    hits = [
        next(n for n in range(9) if spec.height * (spec.bricks - 6 * n) / spec.bricks < 3)
        for spec in catalogue().structures.values()
    ]
    assert set(hits) == {1, 2, 3}
