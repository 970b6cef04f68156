"""Which code a user's own bot is made of, so that a run can tell when it has been edited."""

import ast
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from importlib.util import find_spec, resolve_name
from pathlib import Path

from hardpoint.bots.players import AceBot, OwnBot, bot

INSTALLED = {"site-packages", "dist-packages"}
FILE = "in the file "  # before a trained bot's path, where a module's name would be


def own_modules(bots: Iterable[str]) -> dict[str, str]:
    """Each bot's module, and the user's modules that those import, by name with a digest. No library's."""
    made = {name: bot(name, 0) for name in bots}
    due = [name.strip().rpartition(":")[0] for name in made if isinstance(made[name], OwnBot)]
    homes = {module.partition(".")[0] for module in due}
    files = [os.path.relpath(it.file) for it in made.values() if isinstance(it, AceBot) and it.file]
    found = {FILE + file: module_digest(FILE + file) for file in files}
    while due:
        module = due.pop()
        top, path = module.partition(".")[0], _file_of(module)
        if module in found or top == "hardpoint" or (top in sys.stdlib_module_names and top not in homes):
            continue
        if "." in module:
            due.append(module.rpartition(".")[0])
        if path is not None and (top in homes or INSTALLED.isdisjoint(path.parts)):
            found[module] = file_digest(path)
            due += _imports(module, path)
    return found


def module_digest(module: str) -> str:
    """As the file stands on the disk. Empty if there is none."""
    path = _file_of(module)
    return "" if path is None else file_digest(path)


def file_digest(path: Path) -> str:
    """Git on Windows changes the line endings, which changes no code."""
    return sha256(path.read_bytes().replace(b"\r\n", b"\n")).hexdigest()


def _file_of(module: str) -> Path | None:
    """Found without importing anything."""
    if module.startswith(FILE):
        return next(filter(Path.is_file, [Path(module.removeprefix(FILE))]), None)
    top, *rest = module.split(".")
    try:
        spec = find_spec(top)
    except (ImportError, ValueError):
        return None
    if spec is None:
        return None
    places = [Path(folder, *rest) for folder in spec.submodule_search_locations or []]
    files = [file for place in places for file in (place / "__init__.py", place.with_suffix(".py"))]
    return next(filter(Path.is_file, files if rest else [Path(spec.origin or "")]), None)


def _imports(module: str, path: Path) -> list[str]:
    """Read from the source, since an import inside a function has not happened yet."""
    package = module if path.stem == "__init__" else module.rpartition(".")[0]
    names: list[str] = []
    # It may be compiled, or faulty in a way that using it will show.
    with suppress(SyntaxError, ValueError, ImportError):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                names += [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom) and (package or not node.level):
                source = resolve_name("." * node.level + (node.module or ""), package)
                names += [f"{source}.{alias.name}" for alias in node.names]
    return names
