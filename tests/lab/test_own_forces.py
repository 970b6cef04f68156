"""An entrant who is given no force gets the scenario's, wherever the scenario came from."""

import json

import pytest

import hardpoint
from hardpoint.lab.matchup import arrange
from hardpoint.plugin.registry import find_game
from hardpoint.plugin.request import Request

STOCK = [(game, listing.id) for game in hardpoint.game_ids() for listing in find_game(game).scenarios()]
SIDES = [
    {"name": "Raiders", "force": "tiger", "start": "west"},
    {"name": "Guards", "force": {"name": "Militia", "units": ["bulldog", "rifles"]}, "start": "east"},
]
STARTS = [{"x": 10, "y": 45, "heading": 0}, {"x": 110, "y": 45, "heading": 180}]
ZONES = [
    {"name": "North", "zone": "north", "units": ["york"]},
    {"name": "South", "zone": "south", "units": ["york"]},
]
TYPED = [
    ("battlechrome", {"forces": ["dragoon"]}, "tiger", ("Tiger", "Dragoon")),
    ("car-combat", {"starts": STARTS}, "hornet", ("Hornet", "Jackal")),
    ("fire-and-steel", {"map": "three-bells", "turns": 3, "sides": SIDES}, "gorsky", ("Gorsky", "Militia")),
    ("frame-zero", {"forces": ["wolf-pack", "long-watch"]}, "militia", ("Militia", "Long Watch")),
    (
        "frozen-thunder",
        {"map": "last-stand", "budget": 200, "sides": ZONES},
        "badger",
        ("Badger", "The scenario's force"),
    ),
]


@pytest.mark.parametrize(("game_id", "scenario"), STOCK)
def test_a_scenarios_own_forces_make_the_same_battle(game_id, scenario):
    game = find_game(game_id)
    own = game.own_forces(Request(scenario))
    assert (own is None) == (
        scenario in ("junk-yard", "demo")
        or (game_id == "frame-zero" and scenario in ("learn", "courier", "relief"))
    )
    assert game.prepare(Request(scenario, own)).setup_json() == game.prepare(Request(scenario)).setup_json()


@pytest.mark.parametrize(("game", "content", "force", "names"), TYPED, ids=[case[0] for case in TYPED])
def test_one_force_is_enough_in_a_scenario_file(tmp_path, game, content, force, names):
    (path := tmp_path / "mine.json").write_text(json.dumps({"name": "Mine", **content}))
    assert arrange(game, str(path), [force], [], {}, 1).forces(0) == names


def test_the_other_force_keeps_to_the_settings():
    matchup = arrange("battlechrome", None, ["gladiator"], [], {"budget": 20}, 1)
    assert matchup.forces(0) == ("Gladiator", "Phantom")  # the book's dearest Frame at 20 or less


def test_each_further_bot_gets_a_force():
    assert len(arrange("frame-zero", None, ["militia"], ["random"] * 3, {}, 1).forces(0)) == 3
