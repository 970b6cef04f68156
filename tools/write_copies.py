"""Write each game's `copies.py` again, after a change to the fields of its state.

python tools/write_copies.py
"""

import subprocess
import sys
from importlib import import_module
from pathlib import Path

from hardpoint.engine.copy_source import noun, source_for
from hardpoint.engine.declarations import reached_from
from hardpoint.engine.fields import Stateful

SOURCE = Path(__file__).parents[1] / "src"
HEADING = '"""Written by tools/write_copies.py from the fields that the classes declare. Do not edit it."""'


def package_of(kind: type) -> str:
    return kind.__module__.rpartition(".")[0]


def declared() -> dict[str, list[type]]:
    """By package. It imports only the modules that declare fields, since the rest need what it writes."""
    found: dict[str, list[type]] = {}
    for path in sorted((SOURCE / "hardpoint/games").rglob("*.py")):
        if "(Stateful):" in path.read_text(encoding="utf-8"):
            module = import_module(".".join(path.relative_to(SOURCE).with_suffix("").parts))
            for kind in vars(module).values():
                is_here = isinstance(kind, type) and kind.__module__ == module.__name__
                if is_here and issubclass(kind, Stateful) and not kind.__subclasses__():
                    found.setdefault(package_of(kind), []).append(kind)
    return found


def module_source(package: str, kinds: list[type]) -> str:
    imports = [
        "from copy import deepcopy",
        *(f"from {kind.__module__} import {kind.__name__}" for kind in kinds),
    ]
    for held in dict.fromkeys(held for kind in kinds for held in reached_from(kind)):
        if package_of(held) != package:
            imports.append(f"from {package_of(held)}.copies import conceal_{noun(held)}, copy_{noun(held)}")
    text = "\n\n".join([HEADING, "\n".join(imports), *map(source_for, kinds)])
    for step in (["check", "--select=I,F401,RET504", "--fix", "--unsafe-fixes"], ["format"]):
        command = [sys.executable, "-m", "ruff", *step, "--quiet", "--stdin-filename=src/hardpoint/copies.py"]
        text = subprocess.check_output(command, input=text, encoding="utf-8", cwd=SOURCE.parent)
    return text


def modules() -> dict[Path, str]:
    return {
        SOURCE.joinpath(*package.split("."), "copies.py"): module_source(package, kinds)
        for package, kinds in declared().items()
    }


if __name__ == "__main__":
    for path, text in modules().items():
        path.write_text(text, encoding="utf-8", newline="\n")
