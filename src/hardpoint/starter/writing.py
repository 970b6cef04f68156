"""Writing the package, and over nothing that is there."""

import os
import re
from importlib.resources import files
from pathlib import Path

from hardpoint.base.errors import InputError
from hardpoint.base.files import cause_of
from hardpoint.plugin.registry import game_ids

LONGEST_ID = 40

PROJECT = """\
[build-system]
requires = ["setuptools>=61"]
build-backend = "setuptools.build_meta"

# Install it into the environment that Hardpoint is in.
[project]
name = "hardpoint-{id}"
version = "0.1.0"
description = "{name}, a game for Hardpoint"
requires-python = ">=3.11"

[project.optional-dependencies]
test = ["pytest>=8"]

[project.entry-points."hardpoint.games"]
{id} = "{package}.game:SalvageGame"

[tool.pytest.ini_options]
testpaths = ["tests"]
"""

README = """\
# {name}

A game for Hardpoint. All of it is in `src/{package}/game.py`. In this folder, with the Python that runs
Hardpoint:

```sh
python -m pip install -e ".[test]"
python -m pytest
python -m hardpoint sim {id} --bot veteran --bot random
python -m hardpoint serve
```

Hardpoint's `docs/adding-a-game.md` explains each part.
"""

COMMON_TESTS = '''\
"""The tests that every game for Hardpoint inherits."""

from hardpoint.testing import Suite, common_tests

TestCommon = common_tests(Suite("{id}"))
'''

RULE_TESTS = '''\
"""This game's own rules, with the dice given."""

import hardpoint
from hardpoint.testing.sampling import with_rolls

HOOK, HOIST = {{"type": "hook", "sides": 10}}, {{"type": "pass"}}


def crew(battle, seen_by=0):
    return battle.view(seen_by)["state"]["crews"][0]


def test_a_load_that_the_cable_just_bears_is_landed():
    battle = hardpoint.new("{id}", seed=1)
    cable = crew(battle)["cable"]
    battle = with_rolls(with_rolls(battle, 0, HOOK, [5]), 0, HOOK, [cable - 5])
    battle.play(0, HOIST)
    assert (crew(battle)["landed"], battle.waiting) == (cable, [1])


def test_one_ton_more_snaps_the_cable():
    battle = hardpoint.new("{id}", seed=1)
    battle = with_rolls(with_rolls(battle, 0, HOOK, [5]), 0, HOOK, [crew(battle)["cable"] - 4])
    assert (crew(battle)["landed"], crew(battle)["load"], battle.waiting) == (0, 0, [1])


def test_only_its_own_crew_sees_a_cable():
    battle = hardpoint.new("{id}", seed=1)
    assert ["cable" in crew(battle, seat) for seat in (0, 1, None)] == [True, False, False]
'''


def write_package(folder: Path, game_id: str) -> list[Path]:
    """Returns the files that it wrote. If it raises `InputError`, it has left none."""
    _check_id(game_id)
    texts = {folder / name: text for name, text in _texts(game_id).items()}
    if there := [str(path) for path in texts if os.path.lexists(path)]:
        raise InputError(f"nothing was written, since these are already there: {', '.join(there)}")
    written = []
    try:
        for path, text in texts.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("x", encoding="utf-8") as file:
                written.append(path)
                file.write(text)
    except OSError as error:
        for path in written:
            path.unlink()
        raise InputError(f"{error.filename or folder}: cannot be written: {cause_of(error)}") from None
    return written


def _check_id(game_id: str) -> None:
    if len(game_id) > LONGEST_ID or not re.fullmatch("[a-z][a-z0-9]*(-[a-z0-9]+)*", game_id):
        raise InputError(
            f"--id: {game_id[:80]!r} cannot be an id. Use up to {LONGEST_ID} small letters and digits, "
            "starting with a letter, and with single hyphens between words, as in my-game."
        )
    if game_id in game_ids():
        raise InputError(f"--id: {game_id!r} is taken by a game that is installed")


def _texts(game_id: str) -> dict[str, str]:
    name, package = game_id.replace("-", " ").title(), f"hardpoint_{game_id.replace('-', '_')}"
    words = {"id": game_id, "name": name, "package": package}
    game = files(__package__).joinpath("game.py").read_text(encoding="utf-8")
    return {
        "pyproject.toml": PROJECT.format_map(words),
        "README.md": README.format_map(words),
        f"src/{package}/__init__.py": "",
        f"src/{package}/game.py": game.replace('"salvage"', f'"{game_id}"').replace('"Salvage"', f'"{name}"'),
        "tests/test_common.py": COMMON_TESTS.format_map(words),
        "tests/test_rules.py": RULE_TESTS.format_map(words),
    }
