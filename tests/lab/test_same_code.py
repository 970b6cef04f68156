"""A cluster, and a run that is resumed, play with the code and content that are here now, or say why not."""

import json
import os
import re
import shutil
import sys
from importlib.metadata import distribution
from pathlib import Path
from subprocess import PIPE

import pytest

import hardpoint
from hardpoint.lab.running.bot_code import own_modules
from tests.lab.dask_rig import Rig, wait_until
from tests.lab.helpers import RANDOM

SIM = ["sim", "battlechrome", "--set", "turn_limit=2", "--seed", 2, "--json"]
MINE = [*SIM, "--bot", "mine:Mine", "--bot", "random", "-n", 4]
BOT = """
class Mine:
    def choose(self, battle, seat):
        from taste import PLACE

        options = [option for option in battle.options(seat) if not option.quits] or battle.options(seat)
        return options[PLACE]
"""


def write_bot(folder, place):
    folder.mkdir(exist_ok=True)
    (folder / "mine.py").write_text(BOT)
    (folder / "taste.py").write_text(f"PLACE = {place}\n")
    return folder


def ahead_on_the_path(rig, folder):
    return {**rig.environment, "PYTHONPATH": f"{folder}{os.pathsep}{rig.environment['PYTHONPATH']}"}


def run(rig, folder, *arguments, **popen):
    process = rig.start("hardpoint", *arguments, cwd=folder, stdout=PIPE, stderr=PIPE, **popen)
    stdout, stderr = process.communicate(timeout=120)
    return process.returncode, stdout, stderr


def refusal(rig, folder, *arguments):
    status, stdout, stderr = run(rig, folder, *arguments, "--cluster", rig.address)
    said = [line for line in stderr.splitlines() if not re.search(r" 0/\d+ battles", line)]  # the empty bar
    assert (status, stdout, len(said)) == (2, "", 1), stderr
    return said[0]


def with_other_dask(rig, folder):
    """The same Dask, which says that it is another."""
    (about := folder / "distributed-1.0.dist-info").mkdir(parents=True)
    (about / "METADATA").write_text("Name: distributed\nVersion: 1.0\n")
    (about / "entry_points.txt").write_text(distribution("distributed").read_text("entry_points.txt"))
    return ahead_on_the_path(rig, folder)


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    rig = Rig(folder := tmp_path_factory.mktemp("dask"))
    (bare := folder / "bare").mkdir()
    (bare / "hardpoint.py").write_text("raise ImportError('the scheduler needs no Hardpoint')")
    try:
        rig.start_scheduler(env=ahead_on_the_path(rig, bare))
        yield rig
    finally:
        rig.close()
    assert rig.strays.read_text() == ""


@pytest.fixture
def rig(cluster):
    """One scheduler serves all the tests, and each brings its own workers."""
    yield cluster
    while cluster.workers:
        (worker := cluster.workers.pop()).kill()
        worker.wait()


def test_an_edited_bot_is_played_as_it_now_stands(rig, tmp_path):
    rig.add_workers(1, cwd=write_bot(tmp_path, 0))
    before = run(rig, tmp_path, *MINE, "--cluster", rig.address)
    write_bot(tmp_path, -1)
    after = run(rig, tmp_path, *MINE, "--cluster", rig.address)
    assert before[0] == 0 and before[1] != after[1]
    assert after[:2] == run(rig, tmp_path, *MINE, "--workers", 1)[:2]


def test_a_bot_that_a_worker_lacks_or_has_otherwise_is_refused(rig, tmp_path):
    here, there = write_bot(tmp_path / "here", 0), tmp_path / "there"
    there.mkdir()
    rig.add_workers(1, cwd=there)
    assert "cannot load bot mine:Mine: there is no mine.py" in refusal(rig, here, *MINE)
    write_bot(there, -1)
    assert "does not have the bot's module taste as it is here" in refusal(rig, here, *MINE)


def test_a_worker_on_another_commit_is_refused_until_it_is_restarted(rig, tmp_path):
    shutil.copytree(Path(hardpoint.__file__).parent, tmp_path / "hardpoint")
    edited = tmp_path / "hardpoint" / "engine" / "dice.py"
    ours = edited.read_bytes()
    edited.write_bytes(ours + b"FIXED = True\n")
    rig.add_workers(1, env=ahead_on_the_path(rig, tmp_path))
    assert "has other code in the package hardpoint" in refusal(rig, rig.folder, *SIM)
    edited.write_bytes(ours)
    assert "as it was before a change. Restart it" in refusal(rig, rig.folder, *SIM)


def test_another_dask_is_named_on_either_side(rig, tmp_path):
    other = with_other_dask(rig, tmp_path / "other")
    rig.add_workers(1, env=other)
    said = refusal(rig, tmp_path, *SIM)
    assert said.startswith("Error: the worker tcp://127.0.0.1:") and "has distributed 1.0, and needs" in said
    status, _, said = run(rig, tmp_path, *SIM, "--cluster", rig.address, env=other)
    assert status == 2 and said.startswith("Error: the scheduler has distributed ")


def test_an_unfit_worker_that_joins_later_plays_no_battle(rig, tmp_path):
    here, there = write_bot(tmp_path / "here", 0), write_bot(tmp_path / "there", -1)
    rig.add_workers(1, cwd=here)
    endless = [*MINE, "-n", 10**8, "--resume", "run", "--cluster", rig.address]
    process = rig.start("hardpoint", *endless, cwd=here, stdout=PIPE, stderr=PIPE)
    wait_until(lambda: process.poll() is not None or ((here / "run").exists() and (here / "run").read_text()))
    rig.workers[0].kill()  # so that the newcomer is dealt the batches that are waiting
    rig.add_workers(1, cwd=there)
    stdout, stderr = process.communicate(timeout=120)
    assert process.returncode == 3 and "does not have the bot's module taste" in stderr, stderr
    assert stdout == run(rig, here, *MINE, "-n", json.loads(stdout)["battles"], "--workers", 1)[1]


def test_the_users_content_travels_and_an_edit_to_it_stops_a_resume(rig, tmp_path):
    design = tmp_path / "content" / "battlechrome" / "own.toml"
    design.parent.mkdir(parents=True)
    design.write_text('name = "Own"\nframe = "Medium Normal"\nsystems = ["Laser M"]\n')
    rig.add_workers(1)
    mine = {"env": {**rig.environment, "HARDPOINT_DATA": str(tmp_path)}}
    command = [*SIM, *RANDOM, "--force", "own", "-n", 4]
    there = run(rig, tmp_path, *command, "--resume", "run", "--cluster", rig.address, **mine)
    assert there[:2] == (0, run(rig, tmp_path, *command, "--workers", 1, **mine)[1]), there
    design.write_text(design.read_text().replace("Laser M", "Laser L"))
    status, _, said = run(rig, tmp_path, *command, "--resume", "run", **mine)
    assert status == 2 and "other content" in said


@pytest.fixture
def importing(monkeypatch):
    """Forgets the bots that a test imports."""
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    for name in [name for name in sys.modules if name.partition(".")[0] in ("mine", "taste", "squad")]:
        del sys.modules[name]


def test_a_run_is_not_resumed_with_an_edited_bot(cli, importing, tmp_path):
    command = [*MINE, "--workers", 1, "--resume", "run"]
    write_bot(tmp_path, 0)
    assert cli(*command).exit_code == 0
    kept = Path("run").read_bytes()
    write_bot(tmp_path, -1)
    refused = cli(*command, "-n", 6)
    assert refused.exit_code == 2 and "before your bot was edited" in refused.stderr
    assert Path("run").read_bytes() == kept
    write_bot(tmp_path, 0)
    assert "4 of them read back" in cli(*command, "-n", 6).stderr


def test_a_file_that_does_not_say_which_code_played_still_goes_on(cli, importing, tmp_path):
    command = [*MINE, "--workers", 1, "--resume", "run"]
    write_bot(tmp_path, 0)
    cli(*command)
    lines = [json.loads(line) for line in Path("run").read_text().splitlines()]
    assert all(line.pop("code") for line in lines[1:])
    Path("run").write_text("".join(json.dumps(line) + "\n" for line in lines))
    assert "4 of them read back" in cli(*command, "-n", 6).stderr


def test_a_bot_is_made_of_the_users_modules_that_it_imports(importing, tmp_path, monkeypatch):
    monkeypatch.chdir(write_bot(tmp_path, 0))
    (squad := tmp_path / "squad").mkdir()
    (squad / "lead.py").write_text("import json, numpy, hardpoint\nfrom . import wing\nfrom mine import Mine")
    (squad / "wing.py").write_text("from .lead import *")
    (squad / "unused.py").write_text("")
    assert set(own_modules(["squad.lead:Mine", "ace:20"])) == {"squad.lead", "squad.wing", "mine", "taste"}
