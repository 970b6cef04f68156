"""The lesson, set positions, and what the table says in words."""

import re
from copy import deepcopy

import pytest

import hardpoint
from hardpoint.engine.battle import referee_of
from hardpoint.engine.events import read_event
from hardpoint.games.frame_zero.play.events import AnyEvent
from hardpoint.games.frame_zero.play.turn import ChooseSpot, Designate
from hardpoint.games.frame_zero.scene.marks import on_board
from hardpoint.games.frame_zero.words.places import heading
from hardpoint.plugin.registry import find_game
from hardpoint.plugin.request import Request
from hardpoint.scene.effects import Banner, Throw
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
    assert [goal.split()[0] for goal in goals] == ["Move", "Spot", "Shoot", "Spend", "Seize", "You"]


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
    words = "Move 4 units north with the white 6, to stand just west of the wall in the north-west"
    assert GAME.table.label(referee.view(0), move) == words


def holds(focus, at):
    (left, top, width, height), (x, y) = focus, on_board(at)
    return left < x < left + width and top < y < top + height


def test_the_lesson_looks_at_what_its_goal_names_and_never_asks_for_a_move_that_is_made():
    def read(battle):
        scene, referee = scene_of(battle, 0), referee_of(battle)
        if "station 1" in scene.goal:
            assert holds(scene.focus, referee.state.stations[0].at)
        if isinstance(referee.decision, ChooseSpot):
            assert not scene.goal.startswith("Move")
            spots.append(scene.goal)

    spots = []
    for seed in range(6):
        lesson(seed, read)
    assert "Spot B1 Sentry with A1 Spotter, to help A2 Gunner's shot." in spots


def test_damage_dice_say_how_many_hit_and_the_clock_says_why_it_drops():
    battle = lesson(1)
    view, shots = referee_of(battle).view(0), 0
    for event in battle.events(0):
        effects = GAME.table.effects(view, read_event(AnyEvent, event))
        if event["kind"] == "damage" and event["faces"] and event["row"] == "open":
            hits, shots = sum(face >= 5 for face in event["faces"]), shots + 1
            (caption,) = [effect.caption for effect in effects if isinstance(effect, Throw)]
            assert re.search(f"{hits or 'No'} hits?: each needs 5 or more$", caption)
        if event["text"].startswith("The round ends"):
            assert effects == [Banner(f"The round ends: doomsday drops to {event['clock']}")]
    assert shots


def test_terrain_has_no_numbers_and_a_frame_that_rolls_is_looked_at():
    battle, veteran = hardpoint.new("frame-zero", seed=2), hardpoint.bot("veteran", 2)
    referee, texts = referee_of(battle), []
    while not isinstance(referee.decision, Designate):
        seat = battle.waiting[0]
        action = veteran.choose(battle, seat)
        texts.append(GAME.table.label(referee.view(seat), action))
        battle.play(seat, action)
    asked, watching = (scene_of(battle, seat) for seat in (battle.waiting[0], 1 - battle.waiting[0]))
    texts += [piece.name for piece in asked.board.pieces] + [choice.label for choice in asked.choices]
    texts += [event["text"] for event in battle.events(0)]
    numbered = ["layout", *(piece.label() for piece in referee.state.field.pieces)]
    assert [text for text in texts if any(name in text.lower() for name in numbered)] == []
    assert holds(watching.focus, referee.state.frames[referee.decision.frame].at)
    assert watching.focus[2] < watching.board.width
    assert [panel for panel in watching.panels if panel.place == "hand"] == []
