"""run.py's decisions. CI runs it for real."""

import ast
import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import run


@pytest.fixture
def installs(tmp_path, monkeypatch):
    """What pip is asked for, in a copy of the project whose .venv is only pretended."""
    for name in ("PROJECT", "LOCK"):
        monkeypatch.setattr(run, name, Path(shutil.copy(getattr(run, name), tmp_path)))
    monkeypatch.setattr(run, "PYTHON", Path(sys.executable))
    monkeypatch.setattr(run, "INSTALLED", tmp_path / "installed.txt")
    monkeypatch.setattr(run, "make_venv", lambda: None)
    monkeypatch.setattr(run, "pip_install", (asked := []).append)
    return asked


def test_an_old_python_can_read_it_and_is_told_what_to_do(monkeypatch):
    ast.parse(Path(run.__file__).read_text(encoding="utf-8"), feature_version=(3, 7))
    monkeypatch.setattr(run, "OLDEST_PYTHON", (99, 0))
    with pytest.raises(SystemExit, match=r"needs Python 3\.11 or newer"):
        run.main([])


def test_a_missing_venv_module_gets_the_package_to_install(tmp_path, monkeypatch):
    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(
        run, "attempt", lambda command: subprocess.CompletedProcess(command, 1, "No module\n")
    )
    with pytest.raises(SystemExit, match=r"apt install python3\.\d+-venv"):
        run.make_venv()


@pytest.mark.parametrize(
    ("typed", "ending"),
    [
        ([], ["hardpoint", "serve"]),
        (["--port", "0"], ["hardpoint", "serve", "--port", "0"]),
        (["units", "x"], ["hardpoint", "units", "x"]),
        (["--version"], ["hardpoint", "--version"]),
        (["test", "-k", "x"], ["pytest", "-n", "logical", "--dist", "worksteal", "-k", "x"]),
    ],
)
def test_arguments_go_where_they_should(installs, monkeypatch, typed, ending):
    monkeypatch.chdir(os.curdir)  # so that it is put back
    monkeypatch.setattr(run, "hand_over", lambda arguments: arguments)
    assert run.main(typed)[-len(ending) :] == ending


def test_it_installs_again_only_for_a_new_group_or_a_new_lock(installs):
    for groups in ([], [], ["test"], [], ["test"]):
        run.install(groups)
    assert ["pytest" in asked for asked in installs] == [False, True]
    run.LOCK.write_text("changed")
    run.install([])
    assert len(installs) == 3


@pytest.mark.skipif(os.name == "nt", reason="run.py has no lock there")
def test_two_first_starts_install_once(installs, monkeypatch):
    monkeypatch.setattr(run, "make_venv", lambda: time.sleep(0.1))
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(run.install, [[], []]))
    assert len(installs) == 1
