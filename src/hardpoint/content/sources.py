"""The user's own folder, and what the content files of every game have in common."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import BeforeValidator, Field

from hardpoint.base.errors import InputError
from hardpoint.base.models import AnyCase, FileModel, Name, folded, validate
from hardpoint.content.confinement import Confined
from hardpoint.engine.record import FORMAT as RECORD_FORMAT

M = TypeVar("M", bound=FileModel)

Source = str | os.PathLike[str] | Mapping[str, Any]  # an id, a file's path, or a file's content
Origin = Annotated[Literal["book", "house", "user"], AnyCase]
# An `id` key that stays out of a set-up unless it is given.
OwnId = Annotated[Name | None, Field(exclude_if=lambda id: id is None)]
Stamp = tuple[tuple[str, int, int], ...]

DATA_VARIABLE = "HARDPOINT_DATA"
SUFFIXES = (".toml", ".json")
MAP_SUFFIXES = (*SUFFIXES, ".tmj", ".tmx")
BUNDLE_FORMAT = "hardpoint-bundle"
CAMPAIGN_FORMAT = "hardpoint-campaign"  # of one that is under way

_folder_closed = ContextVar("folder_closed", default=False)
_confined: ContextVar[Confined | None] = ContextVar("confined", default=None)
confinement = _confined.get
_stand_in: ContextVar[Stamp | None] = ContextVar("stand_in", default=None)
_listings: ContextVar[dict[object, Stamp] | None] = ContextVar("listings", default=None)


class Content(dict[str, Any]):
    """A file's content that remembers what errors should call it."""

    def __init__(self, content: Mapping[str, Any], where: str) -> None:
        super().__init__(content)
        self.where = where


def _listed(names: object) -> object:
    """One string will do, with commas between the names."""
    if not isinstance(names, str):
        return names
    return [name.strip() for name in names.strip("[]").split(",") if name.strip()]


class ChoosesPacks(FileModel):
    """A scenario, or a battle's settings. The shared layer takes the key out before a game sets up."""

    packs: Annotated[list[str], Field(max_length=100), BeforeValidator(_listed)] | None = Field(
        None,
        exclude_if=lambda packs: packs is None,
        title="Packs",
        description="The packs that apply, in place of the usual ones. With [], none does",
    )


class BattleSettings(ChoosesPacks):
    """The settings of a game whose scenarios give each a value, which one battle may change."""

    @classmethod
    def read(cls, settings: Mapping[str, Any]) -> Self:
        return validate(cls, dict(settings), "settings")

    def given(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.model_fields_set}


def data_folder() -> Path:
    """Where the user's battles and content are kept."""
    chosen = os.environ.get(DATA_VARIABLE)
    return Path(chosen) if chosen else _default_data_folder()


@cache
def _default_data_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("hardpoint", appauthor=False)


def content_folder(game_id: str) -> Path:
    confined = confinement()
    if confined is not None:
        return confined.folder / game_id
    return _content_under(os.environ.get(DATA_VARIABLE) or _default_data_folder(), game_id)


@lru_cache(maxsize=64)  # a path is slow to make, and every new battle comes this way
def _content_under(data: str | Path, game_id: str) -> Path:
    return Path(data, "content", game_id)


def is_stock_only() -> bool:
    return _folder_closed.get()


@contextmanager
def stock_only(only: bool = True) -> Iterator[None]:
    """Within this, every game's look-ups go as if the user's folder were empty. With False, they see it."""
    closed, confined = _folder_closed.set(only), _confined.set(None)
    try:
        yield
    finally:
        _confined.reset(confined)
        _folder_closed.reset(closed)


@contextmanager
def confined_to(library: Confined) -> Iterator[None]:
    """Within this, look-ups and saves use that library in place of the user's folder."""
    with stock_only(False):
        _confined.set(library)
        yield


def check_room(texts: Mapping[Path, str]) -> None:
    """Before these files are written. The user's own folder has no quota."""
    if (confined := confinement()) is not None:
        confined.check_room(texts)


@contextmanager
def as_if_folder_held(paths: Iterable[Path]) -> Iterator[None]:
    """For trying content out before it is in the user's folder."""
    before = _stand_in.set(tuple(stamp_of(str(path)) for path in sorted(paths, key=lambda path: path.name)))
    try:
        yield
    finally:
        _stand_in.reset(before)


@contextmanager
def folder_listed_once() -> Iterator[None]:
    """For work on every file that writes none. Otherwise each look-up lists the folder, to notice edits."""
    before = _listings.set({} if _listings.get() is None else _listings.get())
    try:
        yield
    finally:
        _listings.reset(before)


def is_trial() -> bool:
    return _stand_in.get() is not None


def user_files(game_id: str, suffixes: tuple[str, ...] = SUFFIXES) -> Stamp:
    """All that is named like a content file, with times and sizes: a key for a cache that notices edits.

    Links to nowhere, folders and pipes are among them, so open one only with `content_bytes`.
    """
    if is_stock_only():
        return ()
    if (stand_in := _stand_in.get()) is not None:
        return stand_in
    folder, listings = content_folder(game_id), _listings.get()
    if listings is None:
        return _listing(folder, suffixes)
    if (folder, suffixes) not in listings:
        listings[folder, suffixes] = _listing(folder, suffixes)
    return listings[folder, suffixes]


def _listing(folder: Path, suffixes: tuple[str, ...]) -> Stamp:
    try:
        with os.scandir(folder) as entries:
            named = [entry for entry in entries if entry.name.lower().endswith(suffixes)]
            found = [stamp_of(entry.path) for entry in named if not entry.name.startswith(".")]
    except (FileNotFoundError, NotADirectoryError):
        return _link_to_nowhere(os.fspath(folder))
    except OSError as error:
        raise InputError(f"{folder}: cannot be read: {error.strerror}") from None
    return tuple(sorted(found))


def _link_to_nowhere(folder: str) -> Stamp:
    """The missing folder, or the one above it, if that is such a link."""
    for path in (folder.rpartition(os.sep)[0], folder):  # as text, since every new battle comes this way
        if not os.path.lexists(path):
            break
        if not os.path.exists(path):  # noqa: PTH110
            return ((path, 0, 0),)
    return ()


def stamp_of(path: str) -> tuple[str, int, int]:
    try:
        facts = os.stat(path)  # noqa: PTH116 (quicker, and every new battle comes this way)
    except (OSError, ValueError):
        return path, 0, 0
    return path, facts.st_mtime_ns + facts.st_ctime_ns, facts.st_size  # the second notices a chmod


def read_as(model: type[M], data: Mapping[str, Any], where: str, game_id: str) -> M:
    """Check a file's content. Its `game` key is optional, but must not name another game."""
    if data.get("format") == RECORD_FORMAT:
        raise InputError(f"{where}: is a battle's record, not content. `hardpoint replay` reads it")
    if data.get("format") == BUNDLE_FORMAT:
        raise InputError(f"{where}: is a bundle. `hardpoint import` puts what it holds into your library")
    if data.get("format") == CAMPAIGN_FORMAT:
        raise InputError(f"{where}: is a campaign under way, not content. Upload it on the home page")
    rest = {}
    for key, value in data.items():
        if key == "$schema":  # for the editor
            continue
        if folded(str(key)) != "game":
            rest[key] = value
        elif folded(str(value)) != game_id:
            raise InputError(f"{where}: game: this is for {str(value)[:60]!r}, not {game_id!r}")
    return validate(model, rest, where)


@lru_cache(maxsize=1024)
def id_of(name: str) -> str:
    """Letter case makes no difference to an id, and a space or an underscore does for a hyphen."""
    return folded(name).replace(" ", "-").replace("_", "-")


def bare_name(name: str) -> str:
    """For looking up a card or a part: letter case, spaces, punctuation and "armour" make no difference."""
    return "".join(letter for letter in folded(name) if letter.isalnum()).replace("armour", "armor")


def plain_number(value: float) -> float:
    """Whole costs print without a decimal point."""
    return int(value) if value == int(value) else value
