"""What the lab calls an entrant is what its battles' logs call it."""

import csv
import json
import re
from base64 import b64decode
from dataclasses import replace
from html import unescape
from pathlib import Path

import pytest

import hardpoint
from hardpoint.engine.battle import referee_of
from hardpoint.lab.labels import numbered, renamed
from hardpoint.lab.matchup import arrange
from hardpoint.lab.report.battle_report import battle_report
from hardpoint.lab.running.runner import Runner
from hardpoint.lab.simulation import Simulation
from hardpoint.plugin.registry import find_game
from tests.lab.helpers import RANDOM, matchup

ARMED = {"name": "Twin", "frame": "Medium Normal", "systems": ["Laser M", "Laser M"]}
UNARMED = {"name": "Twin", "frame": "Medium Normal", "systems": []}
STOCK = [(game, listing.id) for game in hardpoint.game_ids() for listing in find_game(game).scenarios()]


def simulated(duel, battles):
    simulation = Simulation(replace(duel, detailed=True), battles)
    simulation.run(Runner())
    return simulation


def replays(simulation, tmp_path):
    """Each one's heading, its small print, and the names of the winners in its own record."""
    shown = battle_report(simulation, Runner(), {})
    for heading, small, record in re.findall(
        r"<summary>(.*?)<small>(.*?)<.*?json;base64,(.*?)\"", shown, re.S
    ):
        (path := tmp_path / "record.json").write_bytes(b64decode(record))
        battle = hardpoint.load(path)
        names = referee_of(battle).rules.names
        yield unescape(heading), small, [names[seat] for seat in battle.result.winners]


@pytest.mark.parametrize(
    ("arranged", "entrants"),
    [
        (lambda: matchup([UNARMED, ARMED], ["veteran"] * 2), ["Twin (1)", "Twin (2)"]),
        (lambda: matchup(["tiger", "tiger"], ["random", "veteran"]), ["Random", "Veteran"]),
        (
            lambda: arrange("frozen-thunder", None, ["badger", "rhino"], ["random"], {}, 1),
            ["Badger (random)", "Rhino (veteran)"],
        ),
    ],
    ids=["one name", "one force", "the scenario names the seats"],
)
def test_a_replay_is_headed_by_the_winner_in_its_log(arranged, entrants, tmp_path):
    simulation = simulated(arranged(), 2)
    for number in (0, 1):  # from each seat
        counted = simulation.matchup.outcome(number)
        ((side, winner),) = [(side, name) for side, name in enumerate(entrants) if counted.won_by(side)]
        simulation.typical = {side: number}.copy
        assert [(heading, won) for heading, _, won in replays(simulation, tmp_path)] == [
            (f"{winner} wins", [winner])
        ]


def test_seats_that_cannot_be_renamed_are_explained(tmp_path):
    simulation = simulated(matchup([], ["random", "veteran"], "junk-yard", turn_limit=1), 1)
    ((_, small, _),) = replays(simulation, tmp_path)
    assert "Random plays as Scavenger A · Veteran (2) plays as Scavenger B" in small


def test_a_replay_that_goes_another_way_is_headed_by_what_it_shows(tmp_path):
    simulation = simulated(matchup([UNARMED, ARMED], ["veteran"] * 2), 1)
    simulation.matchup = replace(simulation.matchup, setups=simulation.matchup.setups[::-1])
    ((heading, small, won),) = replays(simulation, tmp_path)
    assert (heading, won) == ("Twin (1) wins", ["Twin (1)"]) and "ended otherwise" in small


@pytest.mark.parametrize(("game", "scenario"), [pair for pair in STOCK if pair[1] != "junk-yard"])
def test_any_scenarios_seats_can_be_renamed(game, scenario):
    duel = arrange(game, scenario, [], [], {}, 1)
    names = [f"Entrant {seat}" for seat in range(len(duel.bots))]
    assert replace(duel, setups=(renamed(game, duel.setups[0], names),)).rules(0).names == names


@pytest.mark.parametrize("game", hardpoint.game_ids())
def test_other_names_change_no_battle(game):
    duel = arrange(game, None, [], [], {}, 1)
    swapped = replace(duel, setups=(renamed(game, duel.setups[0], list(duel.forces(0))[::-1]),))
    assert swapped.outcome(0) == duel.outcome(0)


def test_an_entrant_has_one_name_in_every_seat():
    three = matchup([ARMED, UNARMED, "tiger"], scenario="free-for-all")
    for number in range(3):
        assert three.forces(number) == tuple(
            ["Twin (1)", "Twin (2)", "Tiger"][n] for n in three.seating(number)
        )


def test_a_rankings_rows_use_its_names(cli):
    for name, design in (("armed.json", ARMED), ("unarmed.json", UNARMED)):
        Path(name).write_text(json.dumps(design))
    flags = [*RANDOM[:2], "--set", "turn_limit=1", "-n", 2, "--workers", 1, "--csv", "rows.csv"]
    cli("rank", "battlechrome", "armed.json", "tiger", "unarmed.json", *flags)
    rows = csv.DictReader(Path("rows.csv").read_text(encoding="utf-8-sig").splitlines())
    assert {(row["force_1"], row["force_2"]) for row in rows} == {
        ("Twin (1)", "Tiger"),
        ("Twin (1)", "Twin (3)"),
        ("Tiger", "Twin (3)"),
    }


def test_numbers_never_make_new_twins():
    assert len(set(numbered(["Twin", "Twin", "Twin (1)"]))) == 3
