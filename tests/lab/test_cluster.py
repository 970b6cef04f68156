"""`--cluster`, on a real scheduler with two workers."""

import json
import signal
import socket
import sys
from pathlib import Path
from subprocess import PIPE

import pytest

from tests.lab.dask_rig import Rig, wait_until
from tests.lab.helpers import RANDOM

SIM = ["sim", "battlechrome", *RANDOM, "--set", "turn_limit=3", "--seed", 2, "--json"]


@pytest.fixture
def rig(tmp_path):
    (folder := tmp_path / "dask").mkdir()
    rig = Rig(folder)
    yield rig
    rig.close()
    assert rig.strays.read_text() == ""


def hardpoint(rig, *arguments):
    """In a process of its own, since it is to be signalled and Dask starts threads."""
    reset = (
        {}
        if sys.platform == "win32"
        else {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    )
    return rig.start("hardpoint", *arguments, stdout=PIPE, stderr=PIPE, **reset)


def kept():
    return len(Path("run").read_bytes().splitlines()) - 1 if Path("run").exists() else 0


def wait_for_more(process):
    goal = kept() + 10
    wait_until(lambda: kept() >= goal or process.poll() is not None)
    assert process.poll() is None, process.communicate()


@pytest.mark.skipif(sys.platform == "win32", reason="sends Ctrl-C as a signal")
def test_a_run_outlives_a_worker_ctrl_c_and_its_scheduler_and_matches_a_local_one(rig, cli):
    rig.start_scheduler()
    rig.add_workers(2)
    endless = [*SIM, "-n", 10**8, "--resume", "run", "--cluster", rig.address]

    first = hardpoint(rig, *endless)
    wait_for_more(first)
    for process in (rig.scheduler, *rig.workers):
        assert rig.listeners(process) == ["127.0.0.1"] * 2  # for messages, and for HTTP
    assert rig.listeners(first) == []
    assert "another run is using it" in cli(*SIM, "--resume", "run").stderr
    rig.workers[0].kill()
    goal = kept() + 200  # well past all that had been dealt out
    wait_until(lambda: kept() > goal or first.poll() is not None)
    first.send_signal(signal.SIGINT)
    stdout, stderr = first.communicate()
    assert (first.returncode, json.loads(stdout)["battles"]) == (130, kept()), stderr
    assert "Traceback" not in stderr, stderr

    second = hardpoint(rig, *endless)
    wait_for_more(second)
    rig.scheduler.kill()
    stdout, stderr = second.communicate()
    assert second.returncode == 3 and f"the scheduler at {rig.address} has gone" in stderr
    assert "Traceback" not in stderr, stderr

    local = cli(*SIM, "-n", kept(), "--workers", 1, "--resume", "local")
    assert local.stdout == stdout
    assert Path("local").read_bytes() == Path("run").read_bytes()


@pytest.mark.parametrize("port", ["closed", "silent"])
def test_a_port_with_no_scheduler_is_a_clear_error(rig, port):
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        if port == "silent":
            ours.listen()
        address = f"tcp://127.0.0.1:{ours.getsockname()[1]}"
        run = hardpoint(rig, *SIM, "--cluster", address)
        stdout, stderr = run.communicate(timeout=120)
    assert (run.returncode, stdout) == (2, "")
    assert stderr.startswith(f"Error: no Dask scheduler answers at {address}: ") and stderr.count("\n") == 1


def test_without_the_extra_it_says_what_to_install(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    done = cli(*SIM, "--cluster", "127.0.0.1:1")
    assert done.exit_code == 2 and "hardpoint[cluster]" in done.stderr
