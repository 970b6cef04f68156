"""Loading a game's parts only when they are wanted, so that a command pays for no others."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from pkgutil import resolve_name
from traceback import extract_tb
from typing import Any

from hardpoint.base.errors import BrokenGame


def broken(game: str, cause: str) -> BrokenGame:
    return BrokenGame(f"The game {game!r} cannot be loaded: {cause}")


@contextmanager
def loading(game: str) -> Iterator[None]:
    """Whatever a game's code raises becomes a `BrokenGame`. Guests may read it, so it gives no folder."""
    try:
        yield
    except BrokenGame:
        raise
    except (Exception, SystemExit) as error:
        cause = f"{type(error).__name__}: {error}".replace(f" ({getattr(error, 'path', None)})", "")
        if isinstance(error, OSError) and isinstance(error.filename, str):
            cause = f"{type(error).__name__}: {Path(error.filename).name}: {error.strerror}"
        modules = [frame for frame in extract_tb(error.__traceback__) if frame.name == "<module>"]
        place = f" ({Path(modules[-1].filename).name}, line {modules[-1].lineno})" if modules else ""
        raise broken(game, cause if isinstance(error, SyntaxError) else cause + place) from error


class _Lazy:
    def __init__(self, target: str) -> None:
        self.target = target

    def __set_name__(self, owner: type, name: str) -> None:
        if self.target.startswith("."):
            self.target = owner.__module__.rpartition(".")[0] + self.target
        self.name = name

    def __get__(self, instance: object, owner: type) -> object:
        if instance is None:
            return self
        with loading(getattr(instance, "id", None) or self.target.partition(":")[0]):
            part = vars(instance)[self.name] = resolve_name(self.target)
        return part


def lazy(target: str) -> Any:
    """A class attribute that stands for "module:name". A leading dot means the class's own package."""
    return _Lazy(target)
