"""Promises about the repository itself."""

import re
import tomllib
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import grimp
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "src/hardpoint"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def test_the_lock_pins_every_dependency():
    lines = (ROOT / "requirements.lock").read_text(encoding="utf-8").splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    groups = {**PROJECT["dependency-groups"], **PROJECT["project"].get("optional-dependencies", {})}
    for line in [*PROJECT["project"]["dependencies"], *(line for group in groups.values() for line in group)]:
        wanted = Requirement(line)
        named = [pin for pin in pins if pin.name == canonicalize_name(wanted.name)]
        versions = [clause.version for pin in named for clause in pin.specifier]
        assert any(version in wanted.specifier for version in versions), f"{line}: run `python3 run.py lock`"


def test_the_locks_name_no_index_and_no_path():
    assert "/" not in (ROOT / "requirements.lock").read_text(encoding="utf-8")
    assert '"resolved"' not in (ROOT / "package-lock.json").read_text(encoding="utf-8")


def test_nothing_outside_games_names_one():
    ids = PROJECT["project"]["entry-points"]["hardpoint.games"]
    name = re.compile("|".join(game.replace("-", "[-_]") for game in ids), re.IGNORECASE)
    sources = [path for path in PACKAGE.rglob("*") if path.suffix in (".py", ".js", ".css", ".html")]
    outside = [path for path in sources if not path.is_relative_to(PACKAGE / "games")]
    assert outside
    assert [path for path in outside if name.search(path.read_text(encoding="utf-8"))] == []


def test_no_module_imports_itself_by_way_of_others():
    graph = grimp.build_graph("hardpoint", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports)


def test_every_game_has_the_same_rooms():
    rooms = {
        "game.py",
        "rules.py",
        "data",
        "content",
        "play",
        "stored",
        "veteran",
        "words",
        "art",
        "scene",
        "tools",
    }
    public = {"car_combat": {"tracker.py"}}  # users import it by this name
    for game in (PACKAGE / "games").glob("[a-z]*"):
        assert {path.name for path in game.glob("[a-z]*")} == rooms | public.get(game.name, set())


def test_no_folder_is_crowded():
    sources = [path for path in PACKAGE.rglob("[a-z]*") if path.suffix in (".py", ".js")]
    assert [folder for folder, files in Counter(path.parent for path in sources).items() if files > 20] == []
