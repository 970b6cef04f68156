"""Making the compiled build in a folder of its own, for use through PYTHONPATH."""

import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from hardpoint.plugin.registry import find_game

ROOT = Path(__file__).resolve().parent.parent
BUILD_FILES = ["LICENSE", "NOTICE", "README.md", "pyproject.toml", "requirements.lock", "setup.py"]


def copy_source(to: Path, game_ids: list[str]) -> None:
    """If games are named, the others are left out."""
    for folder in ("src", "tools"):
        shutil.copytree(
            ROOT / folder, to / folder, ignore=shutil.ignore_patterns("__pycache__", "*.egg-info")
        )
    for name in BUILD_FILES:
        shutil.copy(ROOT / name, to)
    wanted = {type(find_game(game_id)).__module__.split(".")[2] for game_id in game_ids}
    for game in (to / "src/hardpoint/games").iterdir():
        if wanted and game.is_dir() and game.name not in wanted:
            shutil.rmtree(game)


def install_compiled(source: Path, target: Path) -> None:
    if find_spec("pip") is None:
        subprocess.run([sys.executable, "-m", "ensurepip"], check=True, stdout=subprocess.DEVNULL)
    command = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", target, source]
    subprocess.run(command, check=True, env={**os.environ, "HARDPOINT_COMPILE": "1"}, stdout=sys.stderr)
