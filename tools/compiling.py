"""Making the compiled build in a folder of its own, for use through PYTHONPATH."""

import difflib
import os
import shutil
import subprocess
import sys
import tomllib
from importlib.util import find_spec
from pathlib import Path
from typing import IO

ROOT = Path(__file__).resolve().parent.parent
BUILD_FILES = ["LICENSE", "NOTICE", "README.md", "pyproject.toml", "requirements.lock", "setup.py"]


class BuildsDiffer(Exception):
    pass


def stock_games() -> dict[str, str]:
    """Each one's folder, by its id."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return {game: entry.split(".")[2] for game, entry in project["entry-points"]["hardpoint.games"].items()}


def copy_source(to: Path, game_ids: list[str]) -> None:
    """If games are named, the others are left out."""
    games = stock_games()
    if unknown := set(game_ids) - set(games):
        sys.exit(f"There is no stock game {min(unknown)!r}. Choose from: {', '.join(games)}.")
    left_out = shutil.ignore_patterns("__pycache__", "*.egg-info", ".*")
    for folder in ("src", "tools"):
        shutil.copytree(ROOT / folder, to / folder, ignore=left_out)
    for name in BUILD_FILES:
        shutil.copy(ROOT / name, to)
    for game in set(games) - set(game_ids or games):
        shutil.rmtree(to / "src/hardpoint/games" / games[game])


def install_compiled(source: Path, target: Path, log: IO[str] | None = None) -> None:
    """A log is given all that the build says, as it goes."""
    if find_spec("pip") is None:
        subprocess.run([sys.executable, "-m", "ensurepip"], check=True, stdout=subprocess.DEVNULL)

    def pip(*arguments: object) -> None:
        flags = ["--verbose" if log else "--quiet", "--no-input", "--disable-pip-version-check"]
        command = [sys.executable, "-m", "pip", *flags, *map(str, arguments)]
        environment = {**os.environ, "HARDPOINT_COMPILE": "1"}
        subprocess.run(command, check=True, env=environment, stdout=log or sys.stderr, stderr=log)

    pip("wheel", "--no-deps", "--wheel-dir", source / "dist", source)
    (wheel,) = (source / "dist").iterdir()
    pip("install", "--no-deps", "--no-user", "--target", target, wheel)


def compare_builds(source: Path, compiled: Path, arguments: list[str], log: IO[str] | None = None) -> int:
    """How many battles both played alike. The arguments are for `tools/fingerprint.py`."""

    def fingerprints(build: str, path: Path) -> list[str]:
        # Each build has a hash seed of its own, so a rule that depends on the order of a set shows up too.
        settings = {"PYTHONPATH": path, "HARDPOINT_DATA": source / "data", "PYTHONHASHSEED": len(build)}
        environment = {**os.environ, **{key: str(value) for key, value in settings.items()}}

        def python(*arguments: object) -> str:
            command = [sys.executable, *map(str, arguments)]
            return subprocess.check_output(command, env=environment, cwd=source, stderr=log, text=True)

        if f"({build})" not in (version := python("-m", "hardpoint", "--version")):
            raise BuildsDiffer(f"Expected the {build} build, and found {version}")
        return python("tools/fingerprint.py", *arguments).splitlines()

    found, expected = fingerprints("compiled", compiled), fingerprints("pure", source / "src")
    if found != expected or not expected:
        lines = difflib.unified_diff(expected, found, "pure", "compiled", lineterm="", n=0)
        raise BuildsDiffer("\n".join(["The two builds did not play the same battles.", *lines]))
    return len(expected)
