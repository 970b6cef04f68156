"""What shows only in a real process: imports, pipes, signals, encodings and other packages' games."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

HARDPOINT = [sys.executable, "-m", "hardpoint"]
RANDOM = ["sim", "battlechrome", "--bot", "random", "--bot", "random", "--seed", "5"]
HEAVY = {"fastapi", "icepool", "numpy", "pydantic", "rich", "scipy", "sqlite3", "svg", "uvicorn"}

needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc, and signals a process group")

SIXTH_GAME = '''
from hardpoint import InputError
from hardpoint.games.battlechrome.game import BattleChrome
from hardpoint.plugin.tools import Tools

def salute(name: str) -> None:
    """Greet a pilot."""
    if name == "nobody":
        raise InputError("there is nobody to salute")
    if name == "bug":
        raise KeyError(name)
    print(f"Hail, {name}")

class SixthTools(Tools):
    commands = {"salute": salute}

class Sixth(BattleChrome):
    id = "sixth"
    tools = SixthTools()
'''


def run(*arguments, **environment):
    return subprocess.run(
        [*HARDPOINT, *arguments],
        capture_output=True,
        text=True,
        env={**os.environ, **environment},
        check=False,
    )


@pytest.fixture
def long_sim():
    """A simulation that would run for hours, and its two workers, once they have battles in hand."""
    command = [*HARDPOINT, *RANDOM, "-n", "10000000", "--workers", "2", "--json"]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    ) as process:
        try:
            wait_until(lambda: len(busy_members(process.pid)) >= 2)
            yield process
        finally:
            process.kill()


def busy_members(group):
    """The processes of a group, but for its leader, that have computed for half a second."""
    found = []
    for entry in Path("/proc").glob("[0-9]*/stat"):
        try:
            fields = entry.read_text().rpartition(")")[2].split()
        except OSError:
            continue
        state, its_group, ticks = fields[0], int(fields[2]), int(fields[11])
        if its_group == group != int(entry.parent.name) and state != "Z" and ticks >= 50:
            found.append(int(entry.parent.name))
    return found


def wait_until(condition):
    for _ in range(1200):
        if condition():
            return
        time.sleep(0.1)
    pytest.fail("it never happened")


def test_help_imports_nothing_heavy():
    done = run("--help", PYTHONPROFILEIMPORTTIME="1")
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert done.returncode == 0 and "replay" in done.stdout
    assert "typer" in imported
    assert not imported & {*HEAVY, "hardpoint.plugin.game", "hardpoint.lab", "hardpoint.server"}


def test_output_is_the_same_for_any_number_of_workers():
    forces = ["--force", "phoenix", "--force", "excalibur", "-n", "60"]
    one, three = (run(*RANDOM, *forces, "--workers", workers, PYTHONHASHSEED=workers) for workers in "13")
    assert "60 battles" in one.stdout
    assert one.stdout == three.stdout


@pytest.mark.skipif(os.name == "nt", reason="Windows reports a closed pipe otherwise")
def test_a_closed_pipe_ends_it_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [*HARDPOINT, "units", "battlechrome"], stdout=writer, stderr=subprocess.PIPE, check=False
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_an_ascii_terminal_gets_the_odds_all_the_same():
    flags = ["--attacker", "phantom", "--weapon", "Cannon H", "--target", "phoenix", "--range", "2"]
    done = run("odds", "battlechrome", *flags, PYTHONIOENCODING="ascii")
    assert done.returncode == 0
    assert "5 Accuracy - 2 Agility" in done.stdout


@needs_linux
def test_ctrl_c_prints_what_is_known_so_far(long_sim):
    os.killpg(long_sim.pid, signal.SIGINT)
    stdout, stderr = long_sim.communicate()
    assert long_sim.returncode == 130
    assert json.loads(stdout)["battles"] < 10_000_000
    assert "Stopped after" in stderr and "Traceback" not in stderr


@needs_linux
def test_workers_do_not_outlive_a_killed_parent(long_sim):
    long_sim.kill()
    wait_until(lambda: not busy_members(long_sim.pid))


def test_another_packages_game_brings_its_own_command(tmp_path):
    (tmp_path / "sixth_game.py").write_text(SIXTH_GAME)
    (info := tmp_path / "sixth_game-1.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: sixth-game\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[hardpoint.games]\nsixth = sixth_game:Sixth\n")
    path = {"PYTHONPATH": str(tmp_path), "HARDPOINT_DEBUG": ""}

    assert "hardpoint salute" in run("games", **path).stdout
    assert run("salute", "Ada", **path).stdout == "Hail, Ada\n"
    refused, broken = run("salute", "nobody", **path), run("salute", "bug", **path)
    assert (refused.returncode, refused.stderr) == (2, "Error: there is nobody to salute\n")
    assert broken.returncode == 3 and "KeyError" in broken.stderr and "Traceback" not in broken.stderr
