import json
import subprocess
import sys
from pathlib import Path

import pytest

import hardpoint
from hardpoint.bots.driver import play_out

BOTS = """\
class First:
    def choose(self, battle, seat):
        return battle.options(seat)[0].to_json()


class Meddler:
    def choose(self, battle, seat):
        first = battle.options(seat)[0]
        while battle.waiting:
            battle.play(battle.waiting[0], battle.options(battle.waiting[0])[0])
        return first


class Peeker:
    seen = []

    def choose(self, battle, seat):
        self.seen.append(battle.view(1 - seat))
        return battle.options(seat)[0]


class Crasher:
    def choose(self, battle, seat):
        return 1 / 0


class Lawless:
    def choose(self, battle, seat):
        return {"type": "move", "place": 99}


class Silent:
    def choose(self, battle, seat):
        pass


class Stillborn(First):
    def __init__(self, seed):
        raise SystemExit("no weights")


class Idle:
    pass
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "own_bots.py").write_text(BOTS)
    (tmp_path / "own_typo.py").write_text("class Bot\n")
    (tmp_path / "own_needy.py").write_text("\nimport absent_library\n")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [path for path in sys.path if path not in ("", ".")])
    yield tmp_path
    sys.modules.pop("own_bots", None)


def sim(folder, *flags):
    """With -P, as for the installed command, the working directory is not on the path to begin with."""
    command = [
        sys.executable,
        "-P",
        "-m",
        "hardpoint",
        "sim",
        "battlechrome",
        "--seed",
        "1",
        "--json",
        *flags,
    ]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def test_the_example_beats_random_in_workers_as_it_does_alone():
    examples = Path(__file__).parents[2] / "examples"
    flags = ["--bot", "my_bot:Hothead", "--bot", "random", "-n", "30", "--workers"]
    alone, pooled = (json.loads(sim(examples, *flags, workers).stdout) for workers in "12")
    assert alone == pooled
    assert alone["wins"][0] > alone["wins"][1]


def test_what_it_does_to_its_copy_leaves_the_battle_alone(folder):
    results = []
    for name in ("own_bots:First", "own_bots:Meddler"):
        battle = hardpoint.new("battlechrome", seed=1, settings={"turn_limit": 2})
        play_out(battle, [hardpoint.bot(name, 1), hardpoint.bot("veteran", 2)])
        results.append(battle.events(0))
    assert results[0] == results[1]


def test_it_is_not_shown_the_other_hand(folder):
    battle, peeker = hardpoint.new("battlechrome", seed=1), hardpoint.bot("own_bots:Peeker", 1)
    for _ in range(20):
        battle.play(battle.waiting[0], battle.options(battle.waiting[0])[0])
    while len(battle.options(seat := battle.waiting[0])) == 1:
        battle.play(seat, battle.options(seat)[0])
    peeker.choose(battle, seat)
    assert sys.modules["own_bots"].Peeker.seen[0] != battle.view(1 - seat)


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("own_bot:First", r"there is no own_bot\.py in"),
        ("own_bots.py:First", "as module:Class"),
        ("folder/own_bots:First", "as module:Class"),
        ("own_bots:", "as module:Class"),
        ("own_bots:Firts", "Did you mean 'First'"),
        ("own_bots:Idle", r"needs a method choose\(self, battle, seat\)"),
        ("own_typo:Bot", r"SyntaxError: .*own_typo\.py, line 1"),
        ("own_needy:Bot", r"No module named 'absent_library' \(own_needy\.py, line 2\)"),
        ("own_bots:Stillborn", r"could not be made: SystemExit: no weights \(own_bots\.py, line 39\)"),
        ("own_bots:Crasher", r"crashed: ZeroDivisionError: division by zero \(own_bots\.py, line 24\)"),
        ("own_bots:Lawless", r"own_bots:Lawless chose \{'type': 'move', 'place': 99\}: \w"),
        ("own_bots:Silent", "chose None: An action is an option"),
    ],
)
def test_each_fault_is_explained(folder, name, told):
    with pytest.raises(hardpoint.InputError, match=told):
        play_out(hardpoint.new("battlechrome", seed=1), [hardpoint.bot(name, 1), hardpoint.bot(name, 2)])


def test_sim_reports_a_crash_with_its_seed(folder):
    ran = sim(folder, "--bot", "own_bots:Crasher", "-n", "2", "--workers", "1")
    assert ran.returncode == 3
    assert "own_bots.py, line 24" in ran.stderr
    assert "seed" in ran.stderr
    assert "Traceback" not in ran.stderr
