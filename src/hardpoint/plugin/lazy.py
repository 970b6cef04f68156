"""Naming a part of a game without importing it, so that a command pays only for the parts that it uses."""

from pkgutil import resolve_name
from typing import Any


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
        part = vars(instance)[self.name] = resolve_name(self.target)
        return part


def lazy(target: str) -> Any:
    """A class attribute that stands for "module:name". A leading dot means the class's own package."""
    return _Lazy(target)
