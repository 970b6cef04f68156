"""Which of the user's files use which, so that none is deleted from under another unasked."""

import os
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from hardpoint.base.errors import InputError
from hardpoint.base.file_text import read_table
from hardpoint.base.models import key_spelling
from hardpoint.content.sources import id_of


class References:
    def __init__(self, paths: Iterable[Path], keys: Collection[str]) -> None:
        """`keys` are those whose values name a unit, by its id or by its file's path."""
        self._users: dict[str, set[Path]] = defaultdict(set)
        self._ids: dict[Path, list[str]] = {}
        for path in filter(os.path.isfile, paths):
            with suppress(InputError, ValueError):
                content = read_table(path)
                self._ids[path] = list(_named(content, ["id"], depth=1))
                for name in _named(content, keys):
                    self._users[id_of(name)].add(path)
                    self._users[os.path.realpath(path.parent / name)].add(path)

    def users_of(self, path: Path) -> list[str]:
        names = [os.path.realpath(path), *map(id_of, [path.stem, *self._ids.get(path, [])])]
        return sorted({user.name for name in names for user in self._users.get(name, ()) if user != path})


def _named(value: Any, keys: Collection[str], key: str = "", depth: int = -1) -> Iterator[str]:
    if isinstance(value, str | int) and key in keys:
        yield str(value)
    elif isinstance(value, list):
        for member in value:
            yield from _named(member, keys, key, depth)
    elif isinstance(value, dict) and depth:
        for inner, member in value.items():
            yield from _named(member, keys, key_spelling(inner), depth - 1)
            if key in keys and isinstance(member, int):  # how many of each, as in a hold's load
                yield inner
