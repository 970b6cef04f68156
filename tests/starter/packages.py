"""Packages from `hardpoint new-game`, installed by way of PYTHONPATH."""

import os
import tomllib

from hardpoint.starter.writing import write_package


def written(folder, game, *edits):
    """Writes and installs a package, with each (old, new) edit made to its game. Returns its `src`."""
    write_package(folder / game, game)
    source = folder / game / "src"
    (module,) = source.glob("*/game.py")
    for old, new in edits:
        text = module.read_text(encoding="utf-8")
        assert text.count(old) == 1, old
        module.write_text(text.replace(old, new), encoding="utf-8")
    project = tomllib.loads((folder / game / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    ((name, target),) = project["entry-points"]["hardpoint.games"].items()
    (info := source / f"{module.parent.name}-1.dist-info").mkdir()
    (info / "METADATA").write_text(f"Name: {project['name']}\nVersion: 1\n")
    (info / "entry_points.txt").write_text(f"[hardpoint.games]\n{name} = {target}\n")
    return source


def path_with(*sources):
    return os.pathsep.join([*map(str, sources), *filter(None, [os.environ.get("PYTHONPATH")])])
