"""Each game's table ties every rule of its book to a test or to a published ruling."""

import re
from pathlib import Path

import pytest

import hardpoint

ROOT = Path(__file__).parents[2]
GAMES = hardpoint.game_ids()


def page(game, name):
    return (ROOT / f"docs/games/{game}-{name}.md").read_text(encoding="utf-8")


def rows(game):
    lines = [line for line in page(game, "book").splitlines() if line.startswith("|")]
    assert len(lines) > 2 and lines[0] == "| Section | Rule | Held by |"
    return [[cell.strip() for cell in line.strip("|").split("|")] for line in lines[2:]]


def holders(game):
    return {holder for _, _, held_by in rows(game) for holder in held_by.split("; ")}


@pytest.mark.parametrize("game", GAMES)
def test_no_rule_is_bare(game):
    assert [row for row in rows(game) if not all(row)] == []


@pytest.mark.parametrize("game", GAMES)
def test_every_test_and_ruling_that_a_table_names_is_there(game):
    there = {
        f"ruling: {name}" for name in re.findall(r"^- \*\*(.+?)\.?\*\*", page(game, "rulings"), re.MULTILINE)
    }
    for path in (ROOT / "tests" / game.replace("-", "_")).rglob("test_*.py"):
        names = re.findall(r"^def (test_\w+)", path.read_text(encoding="utf-8"), re.MULTILINE)
        there |= {f"`{path.name}::{name}`" for name in names}
    assert holders(game) - there == set()
