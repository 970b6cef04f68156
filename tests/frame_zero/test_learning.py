"""The lesson, set positions, and what the table says in words."""

from copy import deepcopy

import pytest

import hardpoint
from hardpoint.engine.battle import referee_of
from hardpoint.games.frame_zero.scene.marks import on_board
from hardpoint.games.frame_zero.words.places import heading
from hardpoint.plugin.registry import find_game
from hardpoint.plugin.request import Request
from hardpoint.testing.looks import scene_of
from tests.frame_zero.helpers import table, wall

GAME = find_game("frame-zero")
DUEL = {
    "name": "Duel",
    "battlefield": "outpost",
    "position": {
        "sides": [
            {"name": "Hunter", "frames": [{"loadout": "soldier", "at": [9, 18]}]},
            {"name": "Keeper", "frames": [{"loadout": "tank", "at": [12, 6]}], "stations": [[10.5, 6]]},
        ]
    },
}


def lesson(seed, learner=None):
    battle, veteran = hardpoint.new("frame-zero", scenario="learn", seed=seed), hardpoint.bot("veteran", seed)
    while battle.waiting:
        seat = battle.waiting[0]
        battle.play(seat, (seat == 0 and learner and learner(battle)) or veteran.choose(battle, seat))
    return battle


def test_in_the_lesson_a_friend_spends_the_spot_and_the_station_is_seized():
    spent = seized = 0
    for seed in range(40):
        log = [event["text"] for event in lesson(seed).events(0)]
        shot = next(line for line in log if "damage di" in line or "does not beat" in line)
        before = log[: log.index(shot)]
        assert any(line.startswith("A1 Spotter spots B1") for line in before)
        assert any(line.startswith("A2 Gunner attacks B1") for line in before)
        spent += "with a spot" in shot
        seized += "Colony Patrol seizes station 1 from Outpost Guard." in log
    assert spent >= 38
    assert seized >= 36


def test_the_lesson_takes_one_idea_at_a_time():
    titles, goals = {}, {}

    def read(battle):
        scene = scene_of(battle, 0)
        titles[scene.lesson.title] = goals[scene.goal] = None

    lesson(1, read)
    assert list(titles)[:9] == [
        *("Eyes first", "Roll the dice", "One die for each action", "Advance", "Spot for a friend"),
        *("Name your target", "Attack", "The spot pays off", "Seize the station"),
    ]
    assert [goal.split()[0] for goal in goals] == ["Move", "Shoot", "Spend", "Seize", "You"]


def as_told(battle):
    """Keeps the dice as they are laid out, presses the gold button, and walks straight at the station."""
    scene, referee = scene_of(battle, 0), referee_of(battle)
    if main := [choice.action for choice in scene.choices if choice.manner == "main"]:
        return main[0]
    for step in range(21 if any(pointer.id == "move" for pointer in scene.pointers) else 0):
        (x, y), share = battle.view(0)["frames"][referee.decision.frame]["at"], step / 20
        goal = on_board((11 + (x - 11) * share, 8.5 + (y - 8.5) * share))
        try:
            return referee.check(0, GAME.table.draft(referee.view(0), "move", [goal])).to_json()
        except hardpoint.IllegalAction:
            continue
    return None


def test_the_lesson_is_won_by_doing_as_it_says():
    assert sum(lesson(seed, as_told).result.winners == [0] for seed in range(20)) >= 17


def test_a_position_starts_deployed_and_a_side_may_open():
    battle = hardpoint.new("frame-zero", scenario=DUEL, seed=1)
    assert [list(frame["at"]) for frame in battle.view(0)["frames"]] == [[9, 18], [12, 6]]
    assert battle.waiting == [1]  # it leads, by two assets to one
    opened = deepcopy(DUEL)
    opened["position"]["sides"][0]["opens"] = True
    battle = hardpoint.new("frame-zero", scenario=opened, seed=1)
    assert [option.to_json() for option in battle.options(0)] == [{"type": "activate", "frame": 0}]


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"frames": [{"at": [40, 5]}]}, "A1 Frame cannot stand there. That is off the table"),
        ({"frames": [{"at": [17, 5]}]}, "on top of cover"),
        ({"stations": [[10.5, 6.2]]}, "station 2 cannot stand there"),
        ({"frames": [{"at": [9, 18], "systems": "3B"}]}, "3 defense systems"),
        ({"frames": [{"at": [9, 18], "loadout": "wizard"}]}, "sides, item 1.*wizard"),
    ],
)
def test_an_impossible_position_is_refused(change, why):
    scenario = deepcopy(DUEL)
    scenario["position"]["sides"][0] |= change
    with pytest.raises(hardpoint.InputError, match=why):
        hardpoint.new("frame-zero", scenario=scenario)


def test_a_set_up_without_a_position_is_stored_without_the_key():
    assert "position" not in GAME.prepare(Request()).setup_json()["scenario"]


def test_north_is_the_top_of_the_table():
    ways = [heading((5, 5), goal) for goal in [(5, 1), (9, 5.5), (1, 9), (2, 1)]]
    assert ways == ["north", "east", "south-west", "north-west"]


def test_a_move_is_told_by_its_way_and_by_what_it_ends_near():
    game = table((0, "Rd", 5, 8), (1, "WW", 20, 20), pieces=[wall(6, 4)])
    referee = referee_of(game.begin(0, 6, 1).battle)
    move = referee.check(0, {"type": "move", "to": [5, 4]})
    words = "Move 4 units north with the white 6, to stand just west of wall 1"
    assert GAME.table.label(referee.view(0), move) == words
