"""Changing what a file names, and what it is called, while its comments and layout stay."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import chain, count
from pathlib import Path
from typing import Any

from hardpoint.base.file_text import parse_text
from hardpoint.base.json_types import Json
from hardpoint.base.models import folded, key_spelling
from hardpoint.content.packs import PACK, is_true
from hardpoint.content.sources import id_of
from hardpoint.content.tracing import Lookup
from hardpoint.plugin.game import AnyGame
from hardpoint.workshop.library import file_stem
from hardpoint.workshop.work import UNIT
from hardpoint.workshop.writing.files import WRITERS, suffix_of


class _AsTyped:
    def read(self, content: Json, where: str) -> Json:
        return content


@dataclass
class Document:
    """One file on its way into a bundle or out of one. Changes go to `data`."""

    game: AnyGame
    kind: str
    id: str
    original: str
    data: Json

    @classmethod
    def read(cls, game: AnyGame, kind: str, id: str, text: str, where: str) -> "Document":
        return cls(game, kind, id, text, parse_text(text, where))

    def text(self, suffix: str = "") -> str:
        suffix = suffix or suffix_of(self.original)
        if suffix == suffix_of(self.original) and self.data == parse_text(self.original, ""):
            return self.original
        return WRITERS.get(suffix, WRITERS[".json"])(self.game.id, _AsTyped(), self.data, self.original)

    def table_of(self, kind: str, id: str) -> Json:
        """Where that thing is written: the whole file, or the last such entry of a pack."""
        if self.kind != PACK:
            return self.data
        section = next(name for name, each in self.game.catalogue.kinds.items() if each.name == kind)
        entries: list[Json] = value_of(self.data, section)
        return [it for it in entries if id_of(str(value_of(it, "id") or value_of(it, "name"))) == id_of(id)][
            -1
        ]

    def redirect(self, lookup: Lookup, id: str) -> None:
        """Wherever the file names what it named for that look-up, it now names this id."""
        name, key = folded(str(lookup.reference.source)), lookup.reference.key
        brought = self.game.catalogue.brought
        last = {key, lookup.kind, *([*brought, UNIT] if lookup.kind in brought else ())}
        _redirect(self.data, (), name, key, last, id)

    def file_name(self, taken: set[str], ids: Collection[str] = ()) -> str:
        """One whose stem is not `taken`, nor another thing's id. The file is made to keep its own id."""
        stem = file_stem(self.id)
        stems = chain([stem], (f"{stem}-{self.kind}{f'-{n}' if n > 1 else ''}" for n in count(1)))
        stem = next(it for it in stems if it not in taken and (it == self.id or it not in ids))
        taken.add(stem)
        self.keep_id(stem)
        return stem + suffix_of(self.original)

    def keep_id(self, stem: str) -> None:
        if self.kind != PACK and id_of(str(value_of(self.data, "id") or stem)) != self.id:
            put(self.data, "id", self.id)

    def set_optional(self, optional: bool) -> None:
        if self.kind == PACK and is_true(value_of(self.data, "optional")) != optional:
            put(self.data, "optional", optional)


def value_of(table: Json, key: str) -> Any:
    return next((value for written, value in table.items() if key_spelling(written) == key), None)


def put(table: Json, key: str, value: object) -> None:
    """None takes the key out."""
    written = next((each for each in table if key_spelling(each) == key), key)
    if value is None:
        table.pop(written, None)
    else:
        table[written] = value


def _redirect(value: Any, keys: tuple[str, ...], name: str, key: str, last: set[str], id: str) -> Any:
    if isinstance(value, list):
        value[:] = [_redirect(member, keys, name, key, last, id) for member in value]
    elif isinstance(value, dict):
        members = list(value.items())
        value.clear()
        for inner, member in members:
            counted = keys[-1:] == (key,) and type(member) is int and folded(inner) == name
            value[id if counted else inner] = _redirect(
                member, (*keys, key_spelling(inner)), name, key, last, id
            )
    elif key in keys and keys[-1] in last and folded(str(value)) == name:
        return id
    return value


def named(documents: Iterable[Document]) -> dict[str, Document]:
    """By file name, as they would be in an empty folder. A pack's name is its id, so packs choose first."""
    taken: set[str] = set()
    ordered = sorted(documents, key=lambda document: document.kind != PACK)
    for document in ordered:
        document.set_optional(optional=True)
    return {document.file_name(taken): document for document in ordered}


def texts(documents: dict[str, Document]) -> dict[str, str]:
    return {name: document.text(Path(name).suffix.lower()) for name, document in documents.items()}
