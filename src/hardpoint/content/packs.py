"""Packs: their files, entries that change an earlier one, and the choice of packs for a battle."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field, TypeAdapter, ValidationError, create_model

from hardpoint.base.errors import InputError, unknown
from hardpoint.base.models import AnyCase, FileModel, folded, key_spelling
from hardpoint.content import tracing
from hardpoint.content.references import Reference
from hardpoint.content.shelves import Kind, Shelf
from hardpoint.content.sources import Origin, Stamp, bare_name, id_of, stamp_of

PACK = "pack"
PACKS = "packs"  # the setting, and the scenario's key
STOCK = "stock"  # among the chosen packs, it sets aside the user's own versions of stock things
CHANGE = "change"


class Choice(NamedTuple):
    packs: Stamp  # in the order of reading
    stock: bool


class Pack(NamedTuple):
    path: Path
    optional: bool


_choice: ContextVar[Choice | None] = ContextVar("choice", default=None)
chosen = _choice.get


@contextmanager
def choosing(choice: Choice | None) -> Iterator[None]:
    """Within this, the current catalogue has just these packs. With None, it has the usual ones."""
    before = _choice.set(choice)
    try:
        yield
    finally:
        _choice.reset(before)


def choice_of(named: Sequence[Reference], user: Stamp, known: Iterator[str]) -> Choice:
    """`known` is asked only to suggest a spelling."""
    by_id = {id_of(Path(file[0]).stem): file for file in user}
    by_path = {os.path.realpath(file[0]): file for file in user}
    packs, stock = [], False
    for reference in named:
        if (id := id_of(str(reference.source))) == STOCK:
            stock = True
            continue
        if (file := by_id.get(id)) is None:
            if (path := reference.path()) is None:
                raise InputError(f"{reference.where}: {unknown(PACK, reference.source, list(known))}")
            tracing.refuse_if_sealed(reference)
            file = by_path.get(os.path.realpath(path)) or stamp_of(path)
        tracing.note(tracing.Lookup(reference, PACK, Path(file[0])))
        packs.append(file)
    return Choice(tuple(dict.fromkeys(packs)), stock)


def pack_model(kinds: Mapping[str, Kind[Any]]) -> type[FileModel]:
    section: Any = Annotated[Literal[tuple(kinds)], AnyCase]
    fields: dict[str, Any] = {
        "format": (Literal[1], 1),
        "source": (Origin, "user"),
        "optional": (bool, Field(default=False, description="True if it applies only where it is chosen.")),
        "replace": (list[section], Field([], description="The kinds whose earlier entries are dropped.")),
        **{name: (list[kind.model], []) for name, kind in kinds.items()},  # type: ignore[name-defined]
    }
    about = "Lists of things. Each replaces or changes an earlier one of its kind and id."
    return create_model("Pack", __base__=FileModel, __doc__=about, **fields)


def is_true(value: object) -> bool:
    with suppress(ValidationError):
        return TypeAdapter(bool).validate_python(value.strip() if isinstance(value, str) else value)
    return False


def completed(pack: Mapping[str, Any], shelves: Mapping[str, Shelf[Any]], where: str) -> dict[str, Any]:
    """The pack, with the rest filled in for each entry that gives only what it changes."""
    whole = dict(pack)
    for written, entries in pack.items():
        if (shelf := shelves.get(key_spelling(written))) is not None and isinstance(entries, list):
            whole[written] = [
                _completed(entry, shelf, f"{where}: {key_spelling(written)}, item {number}")
                for number, entry in enumerate(entries, 1)
            ]
    return whole


def _completed(entry: Any, shelf: Shelf[Any], where: str) -> Any:
    """An entry that could stand alone replaces the earlier one, unless it says `change = true`."""
    if not isinstance(entry, dict):
        return entry
    keys, kind = {key_spelling(key): value for key, value in entry.items()}, shelf.kind
    key = kind.key if keys.get(kind.key) else "name"
    old = shelf.get(kind.spelling(folded(str(keys.get(key)))))
    asked = is_true(keys.get(CHANGE))
    entry = {name: value for name, value in entry.items() if key_spelling(name) != CHANGE}
    if old is None and asked:
        raise InputError(f"{where}: there is nothing to change: {unknown(kind.name, keys.get(key), shelf)}")
    if old is None or not (asked or _is_incomplete(kind.model, entry)):
        return entry
    news = {name: value for name, value in entry.items() if key_spelling(name) != key}
    return _merged({key: keys[key], **old.model_dump(mode="json", exclude_unset=True)}, news)


def _is_incomplete(model: type[FileModel], entry: dict[str, Any]) -> bool:
    try:
        model.model_validate(entry)
    except ValidationError:
        return True
    return False


def _merged(old: Any, new: Any) -> Any:
    """Tables merge key by key. A list is a single value."""
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    merged = dict(old)
    for written, value in new.items():
        key = key_spelling(written) if written not in old and key_spelling(written) in old else written
        merged[key] = _merged(old.get(key), value)
    return merged


def names_of(spec: Any, kind: Kind[Any]) -> set[str]:
    """All that a design may call a part by."""
    names = [spec.name, getattr(spec, kind.key, None), *getattr(spec, "aliases", ())]
    return {bare_name(name) for name in names if name}
