"""Finding content: the stock files, the user's own folder, and whatever a name or path stands for."""

import os
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from hardpoint.base.errors import InputError, unknown
from hardpoint.base.file_text import read_table
from hardpoint.base.models import AnyCase, FileModel, folded, key_spelling, validate
from hardpoint.content.shelves import Shelf
from hardpoint.engine.record import FORMAT as RECORD_FORMAT

M = TypeVar("M", bound=FileModel)

Source = str | os.PathLike[str] | Mapping[str, Any]  # an id, a file's path, or a file's content
Origin = Annotated[Literal["book", "house", "user"], AnyCase]
Stamp = tuple[tuple[str, int, int], ...]

DATA_VARIABLE = "HARDPOINT_DATA"
SUFFIXES = (".toml", ".json")
MAP_SUFFIXES = (*SUFFIXES, ".tmj")

_folder_closed = ContextVar("folder_closed", default=False)


class Content(dict[str, Any]):
    """A file's content that remembers what errors should call it."""

    def __init__(self, content: Mapping[str, Any], where: str) -> None:
        super().__init__(content)
        self.where = where


def data_folder() -> Path:
    """Where the user's battles and content are kept."""
    chosen = os.environ.get(DATA_VARIABLE)
    return Path(chosen) if chosen else _default_data_folder()


@cache
def _default_data_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("hardpoint", appauthor=False)


def content_folder(game_id: str) -> Path:
    return data_folder() / "content" / game_id


def is_stock_only() -> bool:
    return _folder_closed.get()


@contextmanager
def stock_only(only: bool = True) -> Iterator[None]:
    """Within this, every game's look-ups go as if the user's folder were empty."""
    before = _folder_closed.set(only)
    try:
        yield
    finally:
        _folder_closed.reset(before)


def user_files(game_id: str, suffixes: tuple[str, ...] = SUFFIXES) -> Stamp:
    """All that is named like a content file, with times and sizes: a key for a cache that notices edits.

    Links to nowhere, folders and pipes are among them, so open one only with `content_bytes`.
    """
    if is_stock_only():
        return ()
    folder = content_folder(game_id)
    try:
        with os.scandir(folder) as entries:
            found = [
                _stamp(entry)
                for entry in entries
                if entry.name.lower().endswith(suffixes) and not entry.name.startswith(".")
            ]
    except (FileNotFoundError, NotADirectoryError):
        dangling = [each for each in (folder.parent, folder) if each.is_symlink() and not each.exists()]
        return tuple((str(link), 0, 0) for link in dangling)
    except OSError as error:
        raise InputError(f"{folder}: cannot be read: {error.strerror}") from None
    return tuple(sorted(found))


def _stamp(entry: os.DirEntry[str]) -> tuple[str, int, int]:
    try:
        facts = entry.stat()
    except OSError:
        return entry.path, 0, 0
    return entry.path, facts.st_mtime_ns + facts.st_ctime_ns, facts.st_size  # the second notices a chmod


def read_as(model: type[M], data: Mapping[str, Any], where: str, game_id: str) -> M:
    """Check a file's content. Its `game` key is optional, but must not name another game."""
    if data.get("format") == RECORD_FORMAT:
        raise InputError(f"{where}: is a battle's record, not content. `hardpoint replay` reads it")
    rest = {}
    for key, value in data.items():
        if key == "$schema":  # for the editor
            continue
        if folded(str(key)) != "game":
            rest[key] = value
        elif folded(str(value)) != game_id:
            raise InputError(f"{where}: game: this is for {str(value)[:60]!r}, not {game_id!r}")
    return validate(model, rest, where)


def keys_of(data: Mapping[str, Any], *telling: str) -> set[str]:
    """A file's keys, to tell its kind by. A slip for a `telling` one counts, so that the error can say so."""
    keys = set(map(key_spelling, data))
    return keys | {key for key in telling if get_close_matches(key, keys, cutoff=0.79)}


def known_forces(names: Sequence[str], ids: Collection[str], where: str) -> list[str]:
    """The ids that a scenario's `forces` stand for."""
    for number, name in enumerate(names, 1):
        if stock_id(name, ids) is None:
            raise InputError(f"{where}: forces, item {number}: {unknown('unit', name, ids)}")
    return [folded(name) for name in names]


def bare_name(name: str) -> str:
    """For looking up a card or a part: letter case, spaces, punctuation and "armour" make no difference."""
    return "".join(letter for letter in folded(name) if letter.isalnum()).replace("armour", "armor")


def stock_id(source: object, ids: Collection[str]) -> str | None:
    key = folded(source) if isinstance(source, str) else None
    if key is not None and isinstance(ids, Shelf):
        ids.reading.refuse_if_lost(key)
    return key if key in ids else None


def read_source(
    model: type[M], source: Source, what: str, game_id: str, ids: Collection[str], allow_paths: bool
) -> tuple[M, str]:
    """A source that is not a stock id, and the name by which errors should call it."""
    if isinstance(source, Mapping):
        where = source.where if isinstance(source, Content) else f"the {what}"
        return read_as(model, source, where, game_id), where
    data, where = find_source(source, what, ids, allow_paths)
    return read_as(model, data, where, game_id), where


def find_source(
    source: object, what: str, ids: Collection[str], allow_paths: bool
) -> tuple[dict[str, Any], str]:
    """The unchecked content of the file that a source names, and its path."""
    if not isinstance(source, str | os.PathLike):
        raise InputError(f"a {what} is an id, a file's path or a file's content, not {source!r}")
    text = os.fspath(source)
    looks_like_path = isinstance(source, os.PathLike) or "/" in text or text.lower().endswith(SUFFIXES)
    if allow_paths and (looks_like_path or os.path.isfile(text)):  # noqa: PTH113 (Path raises on long names)
        return read_table(text), text
    raise unknown(what, text, ids)


def plain_number(value: float) -> float:
    """Whole costs print without a decimal point."""
    return int(value) if value == int(value) else value
