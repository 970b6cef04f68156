"""A scenario's objectives: how they are judged here, shown, and played for."""

import json
from pathlib import Path

import pytest

import hardpoint
from hardpoint.engine.battle import referee_of
from hardpoint.plugin.registry import find_game
from tests.fire_and_steel.helpers import BYSTANDER, GAME, Table, counter, land, scenario

AREAS = {"mill": "0505 0506", "ford": "0202"}
WIN = {"win": True}


def table(a, objectives, b=BYSTANDER, areas=AREAS, **terms):
    return Table(a, b, areas=areas, objectives=objectives, **terms)


def end_turn(played):
    turn = played.referee.state.turn
    while played.battle.result is None and played.referee.state.turn == turn:
        played.play(played.battle.options(played.seat)[0])


def points(played):
    return [side["points"] for side in played.battle.view(0)["sides"]]


def test_flags_alone_are_stored_as_they_always_were_under_either_key():
    old, new = (Table([("0101", counter())], BYSTANDER, **{key: "0505"}) for key in ("objectives", "flags"))
    stored = old.referee.rules.setup_json()
    assert stored == new.referee.rules.setup_json()
    assert (stored["objectives"], "flags" in stored, "stakes" in old.battle.view(0)) == ("0505", False, False)


def test_flags_and_objectives_score_side_by_side_and_survive_a_save(tmp_path):
    held = {"when": {"held": "mill"}, "then": {"points": 7}, "repeats": True}
    fine = {"side": "B", "when": {"round": 1}, "then": {"points": -4}}
    played = table([("0505", counter())], [held, fine], flags="0505", objective_points=10)
    end_turn(played)
    end_turn(played)
    assert points(played) == [34, -4]
    played.battle.save(tmp_path / "battle.json")
    view = hardpoint.load(tmp_path / "battle.json").view(0)
    assert view == played.battle.view(0)
    assert view["stakes"]["areas"]["mill"] == {"hexes": ["0505", "0506"], "held_by": 0}


def test_an_enemy_contests_an_area_and_a_win_says_why():
    hold = {"name": "Keep the mill", "when": {"held": "mill", "rounds": 2}, "then": WIN}
    played = table([("0505", counter())], [hold], [("0506", counter())])
    end_turn(played)
    played.skip_to("Movement", 1)
    played.move("B1", "0507")
    end_turn(played)
    assert played.battle.result is None
    end_turn(played)
    assert (played.battle.result.winners, played.battle.result.reason) == ([0], "objective")
    told = played.referee.rules.narrate(played.referee.rules.read_event(played.events("end")[0]))
    assert told.text == "A wins by an objective: Keep the mill."


def test_reinforcements_wait_and_then_take_the_nearest_empty_hex():
    call = {"side": "A", "when": {"round": 1}, "then": {"reinforcements": [2], "at": "ford"}}
    played = table([("0202", counter()), ("0101", counter())], [call])
    assert (played.unit("A2")["status"], played.reach("A2")) == ("waiting", set())
    played.refuses({"type": "move", "unit": "A2", "to": "0102"}, "not yet on the map")
    end_turn(played)
    assert played.unit("A2")["status"] == "in play"
    assert played.unit("A2")["hex"] in {"0201", "0203", "0102", "0103", "0302", "0303"}


@pytest.mark.parametrize(
    ("areas", "to", "leaves"),
    [
        ({}, "0201", True),
        ({}, "0103", False),
        ({"Exit": "0303"}, "0201", False),
        ({"Exit": "0303"}, "0303", True),
    ],
)
def test_a_unit_leaves_by_the_exit_or_else_by_any_edge_but_its_start(areas, to, leaves):
    played = table([("0103", counter())], [{"side": 1, "when": {"gone": "any"}, "then": WIN}], areas=areas)
    if to != "0103":
        played.move("A1", to)
    end_turn(played)
    assert (played.battle.result and played.battle.result.winners) == ([0] if leaves else None)


@pytest.mark.parametrize(
    ("terms", "message"),
    [
        (
            {"objectives": [{"when": {"held": "mil"}, "then": WIN}], "areas": AREAS},
            "item 1: unknown area 'mil'",
        ),
        ({"areas": {"mill": "4040"}}, "areas, mill: hex 4040 is off the map"),
        ({"objectives": "0101", "flags": "0202"}, "objectives: should be a list of tables"),
    ],
)
def test_a_mistake_is_told_with_its_file_and_place(tmp_path, terms, message):
    (tmp_path / "test.json").write_text(json.dumps(scenario([("0101", counter())], BYSTANDER, **terms)))
    with pytest.raises(hardpoint.InputError, match=f"test.json: .*{message}"):
        hardpoint.new(GAME, scenario=tmp_path / "test.json")


def test_the_table_shows_areas_marked_units_the_goal_and_the_briefing():
    battle = hardpoint.new(GAME, scenario=Path(__file__).parent / "objectives.toml", seed=1)
    scene = find_game(GAME).table.scene(referee_of(battle).view(0), [])
    notes = {piece.name: " ".join(piece.notes) for piece in scene.board.pieces}
    assert notes["Town"].startswith("Nobody holds it. For each side: Gain 5 points each turn that you hold")
    assert "★ For West: Gain 20 points" in notes["Skimmer A4"]
    assert scene.goal.startswith("Win when")
    assert scene.briefing[:2] == ["The town commands the only road.", "A relief force is on its way."]
    assert len(scene.briefing) == 6


GUN = counter(laser=6, steps=3)
PAIR = [("0101", counter()), ("0102", counter("W"))]
FAR = {"mill": "0907 0908", "ford": "0902", "yard": "0101-0303"}
KINDS = {
    "in": (PAIR, {"in": "mill", "count": "all"}),
    "in, for an Airfoil": ([("0101", counter("A", speed=8))], {"in": "mill"}),
    "held": (PAIR, {"held": "mill", "rounds": 3}),
    "lost": ([("0101", GUN)], {"lost": 2}),
    "gone": (PAIR, {"gone": 2}),
    "score": (PAIR, {"score": 6}),
    "all": (PAIR, {"all": [{"held": "mill"}, {"held": "ford"}]}),
    "any": (PAIR, {"any": [{"in": "ford"}, {"round": 99}]}),
    "not in": (PAIR, {"not": {"in": "yard"}}),
    "not lost": ([("1108", GUN)], {"all": [{"round": 5}, {"not": {"lost": 1, "side": "enemy"}}]}),
}


def play(terms, bots, seed=1):
    battle = hardpoint.new(GAME, scenario=terms, seed=seed)
    players = [bot and hardpoint.bot(bot, seed) for bot in bots]
    while battle.waiting:
        seat = battle.waiting[0]
        battle.play(seat, players[seat].choose(battle, seat) if players[seat] else battle.options(seat)[0])
    return battle.result


@pytest.mark.parametrize("bot", ["veteran", "ace"])
@pytest.mark.parametrize("kind", KINDS)
def test_unopposed_a_bot_achieves_each_kind(kind, bot):
    units, when = KINDS[kind]
    income = [{"side": 1, "when": {"held": "ford"}, "then": {"points": 2}, "repeats": True}] * (
        kind == "score"
    )
    enemies = [("1209", counter()), ("1201", counter()), ("0109", counter(steps=8, armor=12))]
    objectives = [*income, {"side": 1, "when": when, "then": WIN}]
    result = play(scenario(units, enemies, areas=FAR, objectives=objectives), [bot, None])
    assert (result.winners, result.reason) == ([0], "objective")


def test_the_veteran_contests_the_enemys_area():
    hold = {"side": 2, "when": {"held": "mill", "rounds": 4}, "then": WIN}
    terms = scenario(PAIR, [("0908", counter())], land(), areas=FAR, objectives=[hold])
    assert play(terms, [None, None]).reason == "objective"
    assert play(terms, ["veteran", None]).reason == "turn limit"
