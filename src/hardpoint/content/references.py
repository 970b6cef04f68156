"""What a file or a caller names, where its paths start, and what was found for it."""

import os
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, TypeVar

from hardpoint.base.errors import InputError, unknown
from hardpoint.base.file_text import read_table
from hardpoint.content.sources import MAP_SUFFIXES, Content, Source, confinement

M = TypeVar("M", covariant=True)

HERE = Path()


@dataclass(frozen=True)
class Reference:
    source: Source
    where: str = ""  # the place that names it
    folder: Path | None = None  # where its path starts; None if it may not be a path
    in_stock: bool = False
    by: "Found[Any] | None" = field(default=None, compare=False, repr=False)  # the thing that names it
    key: str = ""  # and the key under which it does

    def open(self, what: str, ids: Collection[str]) -> tuple[Mapping[str, Any], str, Path | None]:
        """Of one that is no id: its unchecked content, what errors should call it, and its file."""
        if isinstance(self.source, Content):
            return self.source, self.source.where, None
        if isinstance(self.source, Mapping):
            return self.source, self.where or f"the {what}", None
        try:
            if (path := self.path()) is not None:
                return read_table(path), path, Path(path)
            if isinstance(self.source, str | os.PathLike):
                raise unknown(what, os.fspath(self.source), ids)
            raise InputError(f"a {what} is an id, a file's path or a file's content, not {self.source!r}")
        except InputError as error:
            raise InputError(f"{self.where}: {error}" if self.where else str(error)) from None

    def path(self) -> str | None:
        if self.folder is None or not isinstance(self.source, str | os.PathLike):
            return None
        if isinstance(self.source, str) and confinement() is not None:
            return None
        text = os.fspath(self.source)
        path = text if self.folder == HERE else str(self.folder / text)
        if isinstance(self.source, os.PathLike) or "/" in text or text.lower().endswith(MAP_SUFFIXES):
            return path
        return path if os.path.isfile(path) else None  # noqa: PTH113 (Path raises on long names)


Wanted = Source | Reference


def asked(source: Wanted, allow_paths: bool, where: str = "") -> Reference:
    """What a caller names. Its paths start from the current folder."""
    folder = HERE if allow_paths else None
    return source if isinstance(source, Reference) else Reference(source, where, folder)


@dataclass(frozen=True)
class Found(Generic[M]):
    spec: M
    where: str  # what errors should call it
    folder: Path | None  # where its paths start
    id: str | None = None  # None for what is not in the catalogue
    names: tuple[str, ...] = ()  # its `id` key and its file's name, as they are spelt
    file: Path | None = None  # if it is in the user's folder
    packed: bool = False
    changed: "Changed | None" = field(default=None, compare=False, repr=False)  # what it was read from

    @property
    def is_own_file(self) -> bool:
        return self.file is not None and not self.packed

    def naming(self, source: Source, place: str) -> Reference:
        """Another thing, which this one names at that place."""
        if self.changed is not None and place.partition(", ")[0] not in self.changed.replaced:
            return self.changed.original.naming(source, place)
        is_stock = self.id is not None and self.file is None
        key = next((part for part in reversed(place.split(", ")) if not part.startswith("item ")), "")
        return Reference(source, f"{self.where}: {place}", self.folder, is_stock, self, key)


class Changed(Content):
    """A thing's content with some keys replaced. Under the others, the original still names things."""

    def __init__(
        self, content: Mapping[str, Any], where: str, original: Found[Any], replaced: Collection[str]
    ) -> None:
        super().__init__(content, where)
        self.original, self.replaced = original, replaced
