"""A game's things by id: which file each came from, and who has an id that two of them want."""

from collections.abc import Callable, Collection, Iterator, Mapping
from itertools import count
from pathlib import Path
from typing import TypeVar

from hardpoint.base.errors import InputError
from hardpoint.base.models import folded
from hardpoint.content.faulty_files import Reading

T = TypeVar("T")


class Shelf(dict[str, T]):
    """The things of one kind. A later file's replaces an earlier one's, and the user's files come last."""

    def __init__(self, reading: Reading, stock: Mapping[str, T] | None = None) -> None:
        super().__init__(stock or {})
        self.reading = reading
        self.files: dict[str, Path] = {}
        self.added: set[str] = set()  # the ids that no stock thing of this kind has
        self._whole_files: set[str] = set()

    def put(self, key: str, thing: T, path: Path, in_pack: bool = False) -> None:
        if key in self._whole_files and self.is_users(key):
            self.reading.note(f"{self.files[key]}: has the id {key!r}, which {path.name} takes. Rename one")
        if key not in self and path in self.reading.user:
            self.added.add(key)
        self[key], self.files[key] = thing, path
        (self._whole_files.discard if in_pack else self._whole_files.add)(key)

    def drop_packed(self) -> None:
        """For a pack that replaces a whole kind. The user's files of one thing each stay."""
        for key in self.keys() - self._whole_files:
            del self[key]

    def is_users(self, key: str) -> bool:
        return key in self and self.files.get(key) in self.reading.user

    def usable(self, look_up: Callable[[str], object]) -> list[str]:
        """The ids of the things whose parts can all be found."""
        found = []
        for key in self:
            try:
                look_up(key)
            except InputError as error:
                if self.is_users(key):
                    file = str(self.files[key])
                    self.reading.note(str(error) if file in str(error) else f"{file}: {error}")
            else:
                found.append(key)
        return found


class SharedIds(Collection[str]):
    """One set of ids for several kinds, any of which a seat may bring.

    Where two kinds have one id, it is the user's thing that keeps it, and failing that the earlier kind's.
    The other is then listed as ID-KIND, such as `raiders-faction`, which finds it in any case.
    """

    def __init__(self, reading: Reading, **kinds: Collection[str]) -> None:
        self.reading = reading
        things = [(kind, key) for kind, keys in kinds.items() for key in keys]
        users = {
            (kind, key) for kind, key in things if isinstance(own := kinds[kind], Shelf) and own.is_users(key)
        }
        self._things: dict[str, tuple[str, str]] = {}
        for thing in sorted(things, key=lambda thing: thing not in users):
            self._things.setdefault(thing[1], thing)
        for kind, key in things:
            if self._things[key] != (kind, key):
                spares = (f"{key}-{kind}{f'-{n}' if n > 1 else ''}" for n in count(1))
                self._things[next(id for id in spares if id not in self._things)] = (kind, key)
        self._ids = {thing: id for id, thing in self._things.items()}

    def id(self, kind: str, key: str) -> str:
        return self._ids[kind, key]

    def key(self, kind: str, source: object) -> str | None:
        """Its key among the things of that kind, if the source is the id of one of them."""
        if not isinstance(source, str):
            return None
        self.reading.refuse_if_lost(id := folded(source))
        key, _, found = id.rpartition("-")
        found, key = self._things.get(id, (found, key))
        return key if found == kind and (kind, key) in self._ids else None

    def __contains__(self, id: object) -> bool:
        return id in self._things

    def __iter__(self) -> Iterator[str]:
        return iter(self._things)

    def __len__(self) -> int:
        return len(self._things)
