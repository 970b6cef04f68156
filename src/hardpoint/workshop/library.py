"""The user's designs: one file each in the game's content folder, so that everything else finds them."""

import os
import re
import threading
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from typing_extensions import TypedDict

from hardpoint.base.errors import InputError, unknown
from hardpoint.base.file_text import decode, parse_typed
from hardpoint.base.files import write_atomically
from hardpoint.base.json_types import Json
from hardpoint.base.models import folded
from hardpoint.campaign.generating import GENERATED
from hardpoint.content.campaigns import NAMING_UNITS
from hardpoint.content.faulty_files import content_bytes, outline
from hardpoint.content.limits import typed_limits, with_limits
from hardpoint.content.sources import (
    MAP_SUFFIXES,
    check_room,
    content_folder,
    folder_listed_once,
    id_of,
    user_files,
)
from hardpoint.plugin.game import AnyGame
from hardpoint.plugin.listings import VerdictJson
from hardpoint.workshop.limits import checked_limits
from hardpoint.workshop.references import References
from hardpoint.workshop.work import UNIT, WHERE, editor_of
from hardpoint.workshop.writing.files import WRITERS, suffix_of

LONGEST_ID = 40
DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")  # no file on Windows can have these names

saving = threading.Lock()


class ChangedMeanwhile(InputError):
    """The file is not as it was when it was opened."""


class InUse(InputError):
    """Another file names the design."""


class Opened(TypedDict):
    design: Json
    settings: Json
    text: str


class LibraryFile(Opened):
    id: str


class Listed(TypedDict):
    id: str
    used_by: list[str]


class Readable(Listed, VerdictJson):
    portrait: str


class Unreadable(Listed):
    name: str
    error: str


def file_stem(name: str) -> str:
    """Letters and digits of any script, with hyphens between: never a path, a device or a hidden file."""
    stem = "-".join(re.findall(r"[^\W_]+", folded(name)))[:LONGEST_ID].rstrip("-") or "design"
    return f"{stem}-design" if DEVICES.fullmatch(stem) else stem


class Library:
    """An id is only ever looked up among the files that are there, and never joined to a path."""

    def __init__(self, game: AnyGame, kind: str = UNIT) -> None:
        self._game = game
        self._editor = editor_of(game, kind)
        self.folder = content_folder(game.id)

    def _files(self) -> dict[str, Path]:
        paths = sorted((path for path, _, _ in user_files(self._game.id)), key=os.path.isfile)
        return {folded(Path(path).stem): Path(path) for path in paths}

    def _design_file(self, id: str) -> Path:
        files = self._files()
        if id not in files or not self._holds_a_design(files[id]):
            raise unknown("design", id, [key for key, path in files.items() if self._holds_a_design(path)])
        return files[id]

    def _holds_a_design(self, path: Path) -> bool:
        try:
            content = parse_typed(content_bytes(path), "")
        except InputError:
            return self._editor.kind == UNIT and "name" in outline(path)
        kind = self._game.catalogue.plain_kind_of(content)
        return kind in self._editor.kinds and not self._is_foreign(content)

    def _is_foreign(self, content: Json) -> bool:
        """In another program's format, which is read but never written."""
        kinds = self._game.catalogue.kinds.values()
        return any(kind.imports and kind.imports.recognises(content) for kind in kinds)

    def opened(self, raw: bytes, where: str) -> Opened:
        """A file's design, and its text, which goes with it so that a later save can keep what was typed."""
        content = parse_typed(raw, where)
        design = self._editor.read(content, where)
        settings = checked_limits(self._game, typed_limits(content), where)
        text = "" if self._is_foreign(content) else decode(raw, where)
        return {"design": design, "settings": settings, "text": text}

    def export(self, content: Json, limits: Json | None, original: str) -> tuple[str, str]:
        """A file's name and text."""
        design, suffix = self._editor.read(content, WHERE), suffix_of(original)
        limits = checked_limits(self._game, typed_limits(content) if limits is None else limits, WHERE)
        text = WRITERS[suffix](self._game.id, self._editor, with_limits(design, limits), original)
        return f"{file_stem(design['name'])}{suffix}", text

    def shelf(self) -> list[Readable | Unreadable]:
        """Each design with its verdict, or with the reason why it cannot be read."""
        with folder_listed_once():
            return list(self._shelved())

    def _shelved(self) -> Iterator[Readable | Unreadable]:
        references = self._references()
        for id, path in self._files().items():
            if not self._holds_a_design(path):
                continue
            entry: Listed = {"id": id, "used_by": references.users_of(path)}
            try:
                yield self._judged(self.open(id, path), entry["used_by"])
            except InputError as error:
                yield {**entry, "name": path.name, "error": str(error)}

    def _judged(self, file: LibraryFile, used_by: list[str]) -> Readable:
        verdict = self._editor.verdict(file["design"], file["settings"]).to_json()
        portrait = self._editor.portrait(file["design"])
        return {"id": file["id"], "used_by": used_by, **verdict, "portrait": portrait}

    def open(self, id: str, path: Path | None = None) -> LibraryFile:
        path = path or self._design_file(id)
        return {"id": id, **self.opened(content_bytes(path), str(path))}

    def save(
        self,
        content: Json,
        id: str | None,
        original: str,
        limits: Json | None = None,
        over: str | None = None,
    ) -> LibraryFile:
        """With no id it becomes a new file, which takes the place of no other file and nothing stock.

        `original` is the design's text. `over` is that of the file which it replaces, if that is another.
        """
        design = self._editor.read(content, WHERE)
        limits = checked_limits(self._game, typed_limits(content) if limits is None else limits, WHERE)
        self._editor.verdict(design, limits)
        with saving:
            if id is None or id not in self._files():
                id = self._free_id(design.get("id") or design["name"])
                path = self._make_folder() / f"{id}{suffix_of(original)}"
                design |= {"name": self._free_name(design["name"])} | ({"id": id} if "id" in design else {})
            else:
                path = self._design_file(id)
                there = decode(content_bytes(path), path.name)
                if there != (original if over is None else over):
                    raise ChangedMeanwhile(f"{path} has changed since it was opened here.")
                if over is not None:  # other files know it by its id
                    design.pop("id", None)
                    design |= {key: value for key, value in self.open(id)["design"].items() if key == "id"}
            write = WRITERS[path.suffix.lower()]
            text = write(self._game.id, self._editor, with_limits(design, limits), original)
            check_room({path: text})
            write_atomically(path, text.encode())
        return {"id": id, "design": design, "settings": limits, "text": text}

    def twin_of(self, design: Json, file_name: str) -> LibraryFile | None:
        """The design here that an imported one may be a later version of: by name, or else by file."""
        kind_of = self._game.catalogue.kind_of
        with folder_listed_once():
            alike = [file for file in self._readable() if kind_of(file["design"]) == kind_of(design)]
        stems = {file_stem(Path(file_name).stem), design.get("id")}
        twins = [file for file in alike if folded(file["design"]["name"]) == folded(design["name"])]
        twins += [file for file in alike if stems & {file["id"], file_stem(file["design"]["name"])}]
        return next(iter(twins), None)

    def delete(self, id: str, used_by: Collection[str] = ()) -> None:
        """`used_by` are the files that the user knows will be left without it."""
        path = self._design_file(id)
        if users := [name for name in self._references().users_of(path) if name not in used_by]:
            raise InUse(f"{path.name} was not deleted, since it is used by {', '.join(users)}.")
        try:
            path.unlink()
        except OSError as error:
            raise InputError(f"{path}: cannot be deleted: {error.strerror}") from None

    def _references(self) -> References:
        keys = [*self._editor.referring, *NAMING_UNITS * (self._editor.kind == UNIT)]
        return References((Path(file[0]) for file in user_files(self._game.id)), keys)

    def _readable(self) -> Iterator[LibraryFile]:
        for id, path in self._files().items():
            with suppress(InputError):
                if self._holds_a_design(path):
                    yield self.open(id, path)

    def _free_name(self, name: str) -> str:
        """Menus show names, so two designs of one name could not be told apart."""
        with folder_listed_once():
            taken = {folded(file["design"]["name"]) for file in self._readable()}
        names = chain([name], (f"{name[:55].rstrip()} {n}" for n in count(2)))
        return next(name for name in names if folded(name) not in taken)

    def _free_id(self, name: str) -> str:
        game = self._game
        taken = {id_of(Path(path).stem) for path, _, _ in user_files(game.id, MAP_SUFFIXES)}
        content = game.catalogue.current()
        taken.update(content.ids, content.faults.lost, [GENERATED])
        taken.update(*(shelf for shelf in content.shelves.values() if shelf.kind.alone))
        stem = file_stem(name)
        return next(id for n in count(1) if (id := stem if n == 1 else f"{stem}-{n}") not in taken)

    def _make_folder(self) -> Path:
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"{self.folder}: cannot be made: {error.strerror}") from None
        return self.folder
