"""A game's kinds of content, the things of each by id, and who has an id that two of them want."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Any, Generic, Literal, TypeVar

from hardpoint.base.errors import InputError, unknown
from hardpoint.base.models import FileModel, folded
from hardpoint.content.faulty_files import Faults
from hardpoint.content.references import Found
from hardpoint.content.sources import id_of

M = TypeVar("M", bound=FileModel)


@dataclass(frozen=True)
class Import(Generic[M]):
    """Another program's format for a kind. `read` gets the content, its name in errors, and its file."""

    recognises: Callable[[Mapping[str, Any]], bool]
    read: Callable[[Mapping[str, Any], str, Path | None], M]


@dataclass(eq=False)
class Kind(Generic[M]):
    """An attribute of a game's `Catalogue`, which then holds its shelf. A pack lists it by that name."""

    name: str
    model: type[M]
    _: KW_ONLY
    alone: bool = False  # a file may hold just one, and so a path may stand for its id
    packed: bool = True
    dealt: bool = False  # all of them are in every battle, so a pack that is not chosen lends none
    marks: Collection[str] = ()  # if it has any, a file with none of these keys is never taken for one
    setting: str = ""  # the setting that takes one
    key: str = "id"  # the field that names it, before its file's name or its `name`
    spelling: Callable[[str], str] = id_of
    vet: Callable[[Any, M, str], object] | None = None  # given the catalogue, one and its name in errors
    merge: Callable[[M, M], M] | None = None  # given an entry and the one that replaces it
    imports: Import[M] | None = None
    file_name_replaces: bool = False  # a file named like another thing replaces it, whatever its `id`
    fills_source: Literal["always", "in a pack", "never"] = "always"  # where one states no `source`

    def __get__(self, catalogue: Any, owner: type) -> Shelf[M]:
        shelf: Shelf[M] = catalogue.shelves[self.name]
        return shelf


class Shelf(dict[str, M]):
    """The things of one kind. A later file's replaces an earlier one's, and the user's files come last."""

    def __init__(self, kind: Kind[M], faults: Faults) -> None:
        self.kind = kind
        self.faults = faults
        self.found: dict[str, Found[M]] = {}
        self.added: set[str] = set()  # the ids that no stock thing of this kind has
        self.lent: set[str] = set()  # those that a battle has only if something names them

    def __missing__(self, id: str) -> M:
        raise unknown(self.kind.name, id, self)

    def pool(self) -> list[M]:
        """Those that a battle may deal out or buy unasked."""
        return [spec for id, spec in self.items() if id not in self.lent]

    def put(self, new: Found[M], overrules: bool = False) -> None:
        ids = [self.kind.spelling(name) for name in new.names]
        id = ids[-1] if self.kind.file_name_replaces and ids[-1] in self else ids[0]
        old = self.found.get(id)
        if old is not None and self.kind.merge:
            new = replace(new, spec=self.kind.merge(old.spec, new.spec))
        if old is None or old.file is None or not self.kind.alone or (overrules and old.file != new.file):
            self._keep(id, new)
            return
        # Of two of the user's, the one that spells the id so has it. The other goes by a name that is free.
        keeper, other = (old, new) if old.names[-1] == id != new.names[-1] else (new, old)
        self._keep(id, keeper)
        spellings = [each for name in other.names for each in (id_of(name), name) if name not in keeper.names]
        if spare := next((each for each in spellings if each not in self), None):
            self._keep(spare, other)
        elif other.is_own_file and keeper.file:
            self.faults.note(f"{other.file}: has the id {id!r}, which {keeper.file.name} takes. Rename one")

    def _keep(self, id: str, found: Found[M]) -> None:
        if id not in self and found.file:
            self.added.add(id)
        self.lent.discard(id)
        self[id], self.found[id] = found.spec, replace(found, id=id)

    def drop(self, id: str) -> None:
        del self[id], self.found[id]

    def first(self) -> str:
        if not self:
            raise InputError(f"your packs leave no {self.kind.name}")
        return next(iter(self))

    @cached_property
    def _other_names(self) -> dict[str, str]:
        return {self.kind.spelling(name): id for id, found in self.found.items() for name in found.names}

    def id_for(self, name: str) -> str | None:
        """The listed id, for any spelling of it or of its file's name."""
        if (written := folded(name)) in self:
            return written
        id = self.kind.spelling(name)
        return id if id in self else self._other_names.get(id)


Thing = tuple[str, str]  # its kind, and its id among that kind


class SharedIds(Collection[str]):
    """One set of ids for several kinds, any of which a seat may bring.

    Where two kinds have one id, it is the user's thing that keeps it, and failing that the earlier kind's.
    The other is then listed as ID-KIND, such as `raiders-faction`, which finds it in any case.
    """

    def __init__(self, faults: Faults, kinds: Mapping[str, Collection[str]]) -> None:
        self._faults = faults
        self._shelves = {kind: keys for kind, keys in kinds.items() if isinstance(keys, Shelf)}
        things = [(kind, key) for kind, keys in kinds.items() for key in keys]
        self._things: dict[str, Thing] = {}
        for thing in sorted(things, key=lambda thing: not ((found := self.found(thing)) and found.file)):
            self._things.setdefault(thing[1], thing)
        for kind, key in things:
            if self._things[key] != (kind, key):
                spares = (f"{key}-{kind}{f'-{n}' if n > 1 else ''}" for n in count(1))
                self._things[next(id for id in spares if id not in self._things)] = (kind, key)
        self._ids = {thing: id for id, thing in self._things.items()}

    def id(self, kind: str, key: str) -> str:
        return self._ids[kind, key]

    def found(self, thing: Thing | None) -> Found[Any] | None:
        return self._shelves[thing[0]].found[thing[1]] if thing and thing[0] in self._shelves else None

    def thing(self, name: str, in_stock: bool = False) -> Thing | None:
        """A stock file means the first kind that has the id, even if another of the user's has taken it."""
        key, _, kind = id_of(name).rpartition("-")
        listed = [self._things.get(folded(name)), self._things.get(id_of(name)), (kind, key)]
        shelved = [(kind, shelf.id_for(name) or "") for kind, shelf in self._shelves.items()]
        return next((one for one in (shelved if in_stock else listed + shelved) if one in self._ids), None)

    def key(self, kind: str, source: object) -> str | None:
        """Its id among the things of that kind, if the source stands for one of them."""
        if not isinstance(source, str):
            return None
        thing = self.thing(source)
        self._faults.refuse_if_lost(source, self.found(thing))
        return thing[1] if thing and thing[0] == kind else None

    def __contains__(self, id: object) -> bool:
        return id in self._things

    def __iter__(self) -> Iterator[str]:
        return iter(self._things)

    def __len__(self) -> int:
        return len(self._things)
