"""The user's things of a kind that lives only in packs: each design is one entry of a pack file."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from typing import Any, NamedTuple

from hardpoint.base.errors import InputError, unknown
from hardpoint.base.file_text import decode, parse_typed
from hardpoint.base.files import write_atomically
from hardpoint.base.json_types import Json
from hardpoint.base.models import key_spelling
from hardpoint.content.faulty_files import content_bytes
from hardpoint.content.packs import PACK
from hardpoint.content.sources import check_room
from hardpoint.plugin.game import AnyGame
from hardpoint.workshop.library import (
    ChangedMeanwhile,
    InUse,
    Library,
    LibraryFile,
    Opened,
    Readable,
    Unreadable,
    file_stem,
    saving,
)
from hardpoint.workshop.references import References
from hardpoint.workshop.work import UNIT, WHERE, editor_kinds, editor_of
from hardpoint.workshop.writing.changes import ABOUT_THE_FILE
from hardpoint.workshop.writing.files import WRITERS, as_toml


class Entry(NamedTuple):
    path: Path
    at: int
    content: Json


def library_of(game: AnyGame, kind: str = UNIT) -> Library:
    editor = editor_of(game, kind)
    in_packs = kind != UNIT and not editor.shelf.kind.alone
    return PackLibrary(game, kind) if in_packs else Library(game, kind)


def kind_of_file(game: AnyGame, content: Json) -> str | None:
    """The editor that opens a file, if it is plainly for one that is not the designer."""
    kind = game.catalogue.plain_kind_of(content)
    if kind == PACK:
        keys = set(map(key_spelling, content))
        kind = next((each.name for section, each in game.catalogue.kinds.items() if section in keys), None)
    return kind.lower() if kind and kind.lower() in editor_kinds(game) else None


class PackLibrary(Library):
    """A design's `text` is a pack of that entry alone, so that a change to its neighbours is no clash.

    As in any pack, an entry that is named like a stock one replaces it.
    """

    def __init__(self, game: AnyGame, kind: str) -> None:
        super().__init__(game, kind)
        self._kind = self._editor.shelf.kind
        self._section = next(name for name, each in game.catalogue.kinds.items() if each is self._kind)

    def read(self, content: Json, where: str) -> Json:
        """A whole pack, with the entries of this kind as their editor spells them."""
        pack = {key_spelling(key): value for key, value in content.items()}
        pack = {key: value for key, value in pack.items() if key not in ABOUT_THE_FILE}
        return {**pack, self._section: [self._spelt(entry) for entry in self._listed(pack)]}

    def _listed(self, pack: Json) -> list[Json]:
        entries: Any = next((value for key, value in pack.items() if key_spelling(key) == self._section), [])
        tables = isinstance(entries, list) and all(isinstance(entry, dict) for entry in entries)
        return entries if tables else []

    def _spelt(self, entry: Json) -> Json:
        with suppress(InputError):
            return self._editor.read(entry, "")
        return entry

    def _id(self, entry: Json) -> str:
        keys: dict[str, Any] = {key_spelling(key): value for key, value in entry.items()}
        return self._kind.spelling(str(keys.get(self._kind.key) or keys.get("name")))

    def _entries(self) -> dict[str, Entry]:
        """Of two with one id, the later counts."""
        entries: dict[str, Entry] = {}
        for path in self._files().values():
            with suppress(InputError):
                pack = parse_typed(content_bytes(path), str(path))
                if self._game.catalogue.kind_of(pack) == PACK:
                    entries |= {self._id(it): Entry(path, at, it) for at, it in enumerate(self._listed(pack))}
        return entries

    def _entry(self, id: str) -> Entry:
        if id not in (entries := self._entries()):
            raise unknown(self._kind.name, id, entries)
        return entries[id]

    def _alone(self, design: Json) -> str:
        return as_toml(self._game.id, self, {self._section: [design]})

    def _opened_entry(self, id: str, entry: Entry) -> LibraryFile:
        try:
            design = self._editor.read(entry.content, f"{entry.path}: {id}")
        except InputError:
            if id not in self._editor.shelf:
                raise
            design = self._editor.read(self._editor.stock(id), WHERE)  # it gives only what it changes
        return {"id": id, "design": design, "settings": {}, "text": self._alone(design)}

    def open(self, id: str, path: Path | None = None) -> LibraryFile:
        return self._opened_entry(id, self._entry(id))

    def opened(self, raw: bytes, where: str) -> Opened:
        pack = parse_typed(raw, where)
        sections = set(map(key_spelling, pack)) & set(self._game.catalogue.kinds)
        if sections != {self._section} or len(entries := self._listed(pack)) != 1:
            raise InputError(f"{where}: is not a pack of one {self._kind.name}. Copy it into {self.folder}")
        design = self._editor.read(entries[0], where)
        return {"design": design, "settings": {}, "text": self._alone(design)}

    def export(self, content: Json, limits: Json | None, original: str) -> tuple[str, str]:
        design = self._editor.read(content, WHERE)
        return f"{file_stem(design['name'])}.toml", self._alone(design)

    def _shelved(self) -> Iterator[Readable | Unreadable]:
        references = self._references()
        for id, entry in self._entries().items():
            used_by = self._users(references, id)
            try:
                yield self._judged(self._opened_entry(id, entry), used_by)
            except InputError as error:
                yield {"id": id, "used_by": used_by, "name": id, "error": str(error)}

    def _users(self, references: References, id: str) -> list[str]:
        """Nothing is left without an entry that only replaces a stock one."""
        if id in self._game.catalogue.stock().shelves[self._kind.name]:
            return []
        name = getattr(self._editor.shelf.get(id), "name", id)  # an id may have lost its spaces
        paths = (self.folder / f"{each.replace('/', ' ')}.entry" for each in (id, name))
        return sorted({user for path in paths for user in references.users_of(path)})

    def _readable(self) -> Iterator[LibraryFile]:
        for id, entry in self._entries().items():
            with suppress(InputError):
                yield self._opened_entry(id, entry)

    def twin_of(self, design: Json, file_name: str) -> LibraryFile | None:
        return next((file for file in self._readable() if file["id"] == self._id(design)), None)

    def save(
        self,
        content: Json,
        id: str | None,
        original: str,
        limits: Json | None = None,
        over: str | None = None,
    ) -> LibraryFile:
        """A new entry goes at the end of my-SECTION.toml."""
        design = self._editor.read(content, WHERE)
        with saving:
            entries = self._entries()
            old = entries.pop(id or "", None)
            if id and old and self._opened_entry(id, old)["text"] != (original if over is None else over):
                raise ChangedMeanwhile(f"{id} has changed in {old.path} since it was opened here.")
            key = self._kind.key if design.get(self._kind.key) else "name"
            names = chain([design[key]], (f"{design[key][:55].rstrip()} {n}" for n in count(2)))
            design[key] = next(name for name in names if self._kind.spelling(name) not in entries)
            self._rewrite(old.path if old else self._own_pack(), old.at if old else None, [design])
        return {"id": self._id(design), "design": design, "settings": {}, "text": self._alone(design)}

    def delete(self, id: str, used_by: Collection[str] = ()) -> None:
        with saving:
            entry = self._entry(id)
            if users := [name for name in self._users(self._references(), id) if name not in used_by]:
                raise InUse(f"{id} was not deleted, since it is used by {', '.join(users)}.")
            self._rewrite(entry.path, entry.at, [])

    def _own_pack(self) -> Path:
        files = self._files()
        for stem in chain([f"my-{self._section}"], (f"my-{self._section}-{n}" for n in count(2))):
            if stem not in files:
                break
            with suppress(InputError):
                if self._game.catalogue.kind_of(parse_typed(content_bytes(files[stem]), "")) == PACK:
                    return files[stem]
        return self._make_folder() / f"{stem}.toml"

    def _rewrite(self, path: Path, at: int | None, new: list[Json]) -> None:
        raw = content_bytes(path) if path.exists() else b""
        pack = self.read(parse_typed(raw, str(path)) if raw else {}, "")
        entries = pack[self._section]
        at = len(entries) if at is None else at
        entries[at : at + 1] = new
        text = WRITERS[path.suffix.lower()](self._game.id, self, pack, decode(raw, path.name) if raw else "")
        check_room({path: text})
        write_atomically(path, text.encode())
