"""The end of the game, tournament scoring, burning, and The Battery."""

import pytest

import hardpoint
from hardpoint.games.battlechrome.play.victory import captured
from tests.battlechrome.helpers import GAME, Bench, unit

LAST_TURN = {"turn_limit": 1}


def outcome(bench):
    result = bench.battle.result
    return result.winners, result.reason


def test_destroying_the_last_enemy_wins_and_scores_its_systems_and_frame():
    bench = Bench(unit("Laser M"), unit("Sepia", frame="Large Normal"), hands=[[], ["Target Lock"]])
    bench.put(1, "destroyed", "Sepia")
    bench.ready(["Laser M"]).attack("Laser M", [1])
    assert outcome(bench) == ([0], "destroyed")
    system, frame, cheaper, own_card = 1, 16, 1, 1
    assert bench.battle.result.scores == [system + frame + cheaper + own_card, 0]
    assert bench.hand(1) == []


def test_the_side_that_holds_the_arena_wins_whatever_the_points():
    bench = Bench(unit(), unit("Sepia", "Sepia"), at=(0, 5))
    bench.put(1, "destroyed", "Sepia", "Sepia")
    bench.do("escape")
    assert outcome(bench) == ([1], "escaped")
    assert bench.battle.result.scores == [3, 1]


def test_a_team_fights_on_without_a_pilot_who_still_shares_its_win():
    bench = Bench(unit(), unit(), unit("Laser M"), at=(0, 2, 0), teams=[0, 1, 0])
    bench.do("escape")
    bench.move()
    bench.move(online=["Laser M"])
    bench.end_turn()
    assert bench.battle.view(0)["sequence"] == [1, 2]
    bench.move()
    bench.move(online=["Laser M"])
    bench.attack("Laser M", [1])
    assert outcome(bench) == ([0, 2], "destroyed")


@pytest.mark.parametrize(
    ("at", "aggressors", "defenders"),
    [
        ((0, 5, 0), [0], [5]),
        ((2, 3, 0), [0, 1, 2], [5, 4, 3]),
        ((3, 3, 0), [0, 1, 2], [5, 4]),
        ((4, 2, 4), [], []),
        ((4, 2, 1), [0, 1], []),
    ],
)
def test_terrain_is_captured_up_to_a_frame_with_no_enemy_behind_it(at, aggressors, defenders):
    table = Bench(unit(), unit(), unit(), at=at, teams=[0, 1, 0]).table
    assert (captured(table, 0), captured(table, 1)) == (aggressors, defenders)


@pytest.mark.parametrize(
    ("at", "terrain", "scores", "winners"),
    [((2, 3), {}, [3, 3], []), ((2, 4), {}, [3, 2], [0]), ((2, 4), {4: "City Blocks"}, [3, 5], [1])],
)
def test_victory_points_decide_at_the_turn_limit(at, terrain, scores, winners):
    bench = Bench(unit(), unit(), at=at, terrain=terrain, settings=LAST_TURN).ready()
    assert outcome(bench) == (winners, "turn limit")
    assert bench.battle.result.scores == scores


def test_in_the_arena_terrain_scores_nothing_and_a_kill_goes_to_whoever_made_it():
    gunner = unit("Cannon L", frame="Medium Normal NT")
    bare = unit(frame="Medium Normal NT")
    bench = Bench(gunner, bare, gunner, at=(0, 3, 6), scenario="arena", settings=LAST_TURN)
    bench.ready(["Cannon L"]).attack("Cannon L", [1])
    assert bench.battle.result.scores == [4, 1, 0]
    assert outcome(bench) == ([0], "turn limit")


@pytest.mark.parametrize(
    ("weapon", "dice", "burn"),
    [("Cannon L", [5], 0), ("Cannon H", [5], 2), ("Cannon H", [6], 0), ("Laser Array M", [1, 1, 10], 2)],
)
def test_damage_over_a_terrain_cards_armor_burns_it(weapon, dice, burn):
    bench = Bench(unit(weapon), unit(), scenario="tournament").ready([weapon])
    bench.do("burn", dice, weapon=weapon, place=3)
    assert bench.table.burn == [0, 0, 0, burn, 0, 0]


def test_terrain_as_a_target_has_no_silhouette_and_no_cover():
    bench = Bench(unit("Cannon H"), unit(), scenario="tournament", terrain={2: "City Blocks"})
    bench.ready(["Cannon H"]).do("burn", [10], weapon="Cannon H", place=2)
    assert bench.last("roll")["needs"] == 5


def test_a_burned_card_loses_its_strategic_value():
    guns = ["Laser H", "Laser H", "Laser H", "Death Web M"]
    bench = Bench(unit(*guns), unit(*guns), at=(0, 4), scenario="tournament").ready(guns)
    assert "Web cannot burn" in bench.refusal("burn", weapon="Death Web M", place=1)
    bench.do("burn", [1], weapon="Laser H", place=5)
    assert bench.battle.view(0)["points"] == [1, 2]
    bench.do("burn", [1], weapon="Laser H", place=5)
    assert bench.battle.view(0)["points"] == [1, 1]
    assert "Field is Burned" in bench.refusal("burn", weapon="Laser H", place=5)


def raid(*weapons, burned, **keywords):
    bench = Bench(unit(*weapons), unit(), scenario="battery", **keywords)
    for place in burned:
        bench.table.burn[place] = bench.table.terrain[place].burned
    return bench


@pytest.mark.parametrize(("burned", "scores", "winners"), [([0, 1], [2, 7], [1]), ([0, 3], [5, 4], [0])])
def test_the_battery_scores_terrain_alone_even_after_the_raiders_leave(burned, scores, winners):
    bench = raid("Sepia", burned=burned, terrain={3: "Reactor"})
    bench.put(0, "destroyed", "Sepia")
    bench.do("escape")
    assert (bench.battle.result.scores, bench.battle.result.winners) == (scores, winners)


def test_the_battery_ends_when_everything_is_burned():
    bench = raid("Laser H", burned=range(5))
    bench.table.burn[5] = 2
    bench.ready(["Laser H"]).do("burn", [1], weapon="Laser H", place=5)
    assert (outcome(bench), bench.battle.result.scores) == (([0], "burned"), [6, 0])


def test_with_no_defender_left_all_that_the_raiders_can_damage_burns():
    bench = raid("Laser M", burned=[], terrain={3: "Command Bunker", 4: "Reactor"})
    bench.ready(["Laser M"]).attack("Laser M", [1])
    assert bench.battle.result.scores == [4 + 4, 3]  # 2 Damage and Point Blank cannot beat the Bunker's 3


def test_an_escaped_frame_is_out_for_good():
    bench = Bench(unit("Sepia"), unit("Laser M"), unit(), at=(0, 2, 0), teams=[0, 1, 0], hands=[["Jink"]])
    bench.do("escape")
    bench.move(online=["Laser M"])
    bench.move()
    assert (bench.offered("attack", "target"), bench.hand(0)) == ([2], [])
    bench.end_turn()
    assert bench.asked == (1, "MoveFrame")


def test_with_no_turn_limit_only_a_hundred_turns_without_damage_call_time():
    bench = Bench(unit("Laser L"), unit("Sepia"), settings={"turn_limit": "none"})
    assert bench.battle.view(0)["turn_limit"] is None
    bench.table.turn = 60
    bench.ready(["Laser L"]).attack("Laser L", [1])
    bench.end_turn()
    bench.table.turn = 159
    bench.ready().end_turn()
    assert (bench.table.turn, bench.battle.result) == (160, None)
    bench.ready().end_turn()
    assert outcome(bench) == ([1], "turn limit")  # four cards of Terrain, against one and a System
    assert "Nothing has been damaged for 100 turns" in bench.last("end")["text"]


def test_a_mission_with_no_turn_limit_is_saved_and_goes_on(tmp_path):
    battle = hardpoint.new(GAME, forces=[unit(), unit()], seed=1, settings={"turn_limit": None})
    while battle.view(0)["turn"] <= 31:
        battle.play(battle.waiting[0], battle.options(battle.waiting[0])[0])
    battle.save(tmp_path / "long.json")
    assert hardpoint.load(tmp_path / "long.json").view(0) == battle.view(0)
