"""Finding a user's own bot: a class by `module:Class`, or a trained one by its file."""

import inspect
import os
import sys
import traceback
from importlib import import_module, invalidate_caches
from pathlib import Path
from typing import Any

from hardpoint.base.errors import InputError, unknown


class BotFault(InputError):
    """A user's bot that crashed, or chose something that the rules refuse."""


def trained_file(name: str) -> tuple[Path, str | None] | None:
    """The file that a name stands for, and any budget that follows it. None if it is not meant as a file."""
    head, colon, tail = name.rpartition(":")
    if colon and tail.isidentifier():
        return None
    budgeted = bool(head) and not os.path.isfile(name) and tail.strip()[:1] in "0123456789."  # noqa: PTH113
    text = head.strip() if budgeted else name
    if not os.path.isfile(text):  # noqa: PTH113 (`Path` raises for a name that is too long)
        if not colon and any(mark in text for mark in "./\\"):
            raise InputError(f"bot {text[:200]}: there is no such file. A class of your own is module:Class")
        return None
    from hardpoint.bots.trained.policy import load

    load(Path(text))
    return Path(text).absolute(), tail.strip() if budgeted else None


def make(name: str, seed: int) -> Any:
    """An instance of the class. It is given the seed if it takes an argument."""
    kind = _find(name)
    try:
        parameters = inspect.signature(kind).parameters
        if "seed" in parameters and parameters["seed"].kind != inspect.Parameter.POSITIONAL_ONLY:
            return kind(seed=seed)
        return kind(seed) if parameters else kind()
    except (Exception, SystemExit) as error:
        raise BotFault(f"bot {name}: could not be made: {described(error)}") from error


def _find(name: str) -> Any:
    module_name, _, class_name = name.rpartition(":")
    parts = [*module_name.split("."), class_name]
    if module_name.endswith(".py") or not all(part.isidentifier() for part in parts):
        raise InputError(
            f"bot {name[:80]!r}: name your own as module:Class, such as bots.mine:Mine for the class Mine "
            "in bots/mine.py"
        )
    module = sys.modules.get(module_name) or _imported(name, module_name)
    kind = getattr(module, class_name, None)
    if not isinstance(kind, type):
        classes = [key for key, value in vars(module).items() if isinstance(value, type)]
        if not classes:
            raise InputError(f"bot {name}: {getattr(module, '__file__', None) or module_name} has no class")
        raise InputError(f"bot {name}: {unknown('class', class_name, classes)}")
    if not callable(getattr(kind, "choose", None)):
        raise InputError(f"bot {name}: the class needs a method choose(self, battle, seat)")
    return kind


def _imported(name: str, module_name: str) -> Any:
    here = str(Path.cwd())
    if here not in sys.path:
        sys.path.append(here)  # last, so that a stray file cannot stand in for a library
    invalidate_caches()
    try:
        return import_module(module_name)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{module_name}.".startswith(f"{error.name}."):
            file = module_name.replace(".", "/")
            raise InputError(f"bot {name}: there is no {file}.py in {here}, nor is it installed") from None
        raise BotFault(f"bot {name}: could not be imported: {described(error)}") from error


def described(error: BaseException) -> str:
    """The error, with the last line of the user's own code that led to it."""
    told = f"{type(error).__name__}: {error}"
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        path = Path(frame.filename)
        if not frame.filename.startswith("<") and not _is_library(path):
            return f"{told} ({path.name}, line {frame.lineno})"
    return told


def _is_library(path: Path) -> bool:
    ours = Path(inspect.getfile(sys.modules["hardpoint"])).parent
    standard = Path(inspect.getfile(inspect)).parent
    # Compiled code reports the path that it had when it was built.
    return path.is_relative_to(ours) or path.is_relative_to(standard) or not path.exists()
