"""Setting a thing up to see what it looks up and what it comes to, in the library or in a stand-in."""

import os
import re
import tempfile
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, cast

from hardpoint.base.errors import InputError
from hardpoint.bundles.rewriting import Document, put, value_of
from hardpoint.campaign.planning import plan_of
from hardpoint.content.campaigns import CAMPAIGN
from hardpoint.content.catalogue import Catalogue
from hardpoint.content.packs import PACK, PACKS, names_of
from hardpoint.content.references import Found
from hardpoint.content.sources import Source, as_if_folder_held, bare_name, id_of
from hardpoint.content.tracing import Lookup, Trace, traced
from hardpoint.plugin.game import AnyGame
from hardpoint.plugin.request import Request
from hardpoint.plugin.settings import packs_for, packs_in

SCENARIO = "scenario"
PLAYED = (SCENARIO, CAMPAIGN)  # the kinds that choose their packs. Each may name those before it
BOOKKEEPING = ("id", "source", PACKS, "optional", "game", "$schema")  # keys that change no battle


class Thing(NamedTuple):
    kind: str
    source: str | Path  # its id, or the path of a file that is not in the library
    packs: tuple[str, ...] | None = None  # to be chosen, for one that is there only with them


@dataclass(frozen=True)
class Trial:
    """`own` and `whole` are equal for two things that differ only in their ids and those that they name."""

    found: Found[Any]
    lookups: list[Lookup]
    own: object  # what it says itself
    whole: object  # that, with all that it is made of


def tried(game: AnyGame, thing: Thing, *, sealed: bool = False, ids: dict[str, str] | None = None) -> Trial:
    """Raises `InputError` if it cannot be used. A design that is only illegal can be."""
    trace, kind = Trace(sealed, ids={} if ids is None else ids), thing.kind
    with packs_in(game.catalogue, {PACKS: thing.packs}, allow_paths=False), traced(trace):
        content = game.catalogue.current()
        found = content.find(content.shelves[kind], thing.source)
        made: list[object] = []
        if kind == SCENARIO:
            made.append(game.prepare(Request(thing.source)).setup_json())
            with packs_for(game.catalogue, Request(thing.source)):  # a set-up may leave some forces unused
                for force in content.forces_named(found) if hasattr(found.spec, "forces") else ():
                    game.check(cast(Source, force), {})
        elif kind == CAMPAIGN:
            made.append(plan_of(game, found).model_dump(mode="json"))
        elif kind in content.brought:
            listed = isinstance(thing.source, str)
            game.check(content.ids.id(kind, str(found.id)) if listed else thing.source, {})
    seen = [lookup for lookup in trace.lookups if lookup.found]
    if kind not in PLAYED:
        made += [lookup.found.spec.model_dump(mode="json") for lookup in seen if lookup.found]
        made += _parts(content, made)
    names = {id_of(str(it.reference.source)): it.found.id for it in seen if it.found and it.found.id}
    names = {name: stem_of(id) for name, id in names.items()}
    own = found.spec.model_dump(mode="json")
    return Trial(found, trace.lookups, plain(own, names), plain(made, names))


def _parts(content: Catalogue, designs: object) -> list[object]:
    """The parts that they name. A game finds these in its own way, so they are told by their names."""
    words = {bare_name(word) for text in _strings(designs) for word in (text, *text.split())}
    shelves = [shelf for shelf in content.shelves.values() if not (shelf.kind.alone or shelf.kind.dealt)]
    return [
        shelf[id].model_dump(mode="json")
        for shelf in shelves
        for id in sorted(shelf)
        if words & names_of(shelf[id], shelf.kind)
    ]


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for member in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from _strings(member)


def stem_of(id: str) -> str:
    """Without the number that makes an id free."""
    return re.sub(r"(-\d+)+$", "", id_of(id))


def plain(value: object, names: Mapping[str, str]) -> object:
    """Content in which each of these names, with or without a number, is spelt in one way."""
    stems = set(names.values())

    def spelt(value: object) -> Any:
        if isinstance(value, dict):
            kept = [(key, it) for key, it in value.items() if key not in BOOKKEEPING]
            pairs = [(spelt(key), it if key == "name" else spelt(it)) for key, it in kept]
            return sorted(pairs, key=lambda pair: str(pair[0]))
        if isinstance(value, list | tuple):
            return list(map(spelt, value))
        if not isinstance(value, str) or len(value) > 300:
            return value
        return names.get(id_of(value)) or (stem if (stem := stem_of(value)) in stems else value)

    return spelt(value)


def things_in(game: AnyGame, path: Path, kind: str) -> list[Thing]:
    """Those of a file in the library that could be named. Raises `InputError` for a pack that is faulty."""

    def listed(packs: tuple[str, ...] | None) -> list[Thing]:
        with packs_in(game.catalogue, {PACKS: packs}, allow_paths=False):
            shelves = [shelf for shelf in game.catalogue.current().shelves.values() if shelf.kind.alone]
        return [Thing(it.kind.name, id, packs) for it in shelves for id in it if it.found[id].file == path]

    things = listed(None)
    if kind != PACK:
        return things
    id, known = id_of(path.stem), game.catalogue.current().packs
    others = tuple(other for other in known if other != id)
    try:
        chosen = [thing._replace(packs=(*others, id)) for thing in listed((id,))]
    except InputError:  # it may change what another pack adds
        chosen = listed((*others, id))
    return things + [thing for thing in chosen if thing._replace(packs=None) not in things]


@contextmanager
def staged(files: Mapping[str, str], beside: Iterable[Path] = (), where: str = "") -> Iterator[Path]:
    """Within this the library is these texts, by their files' names, and the files `beside` them."""
    with tempfile.TemporaryDirectory(prefix="hardpoint-") as name:
        folder = Path(name)
        for file, text in files.items():
            (folder / file).write_bytes(text.encode(errors="replace"))
        try:
            with as_if_folder_held([*beside, *(folder / file for file in files)]):
                yield folder
        except InputError as error:
            cause = str(error).replace(name + os.sep, "").replace(name, "the bundle")
            raise InputError(f"{where}: {cause}" if where else cause) from None


def choose_packs(
    document: Document, id: str, choices: Collection[list[str]], is_as_meant: Callable[[], bool]
) -> bool:
    """Gives what is played the first choice of packs with which it is as it was meant, if it needs one.

    If there is none, it is left with the first with which it can be set up at all.
    """
    table = document.table_of(SCENARIO, id)
    given, usable = value_of(table, PACKS), []
    for choice in [given, *(choice for choice in choices if choice != given)]:
        put(table, PACKS, choice)
        with suppress(InputError):
            if is_as_meant():
                return True
            usable.append(choice)
    put(table, PACKS, usable[0] if usable else given)
    if not usable:
        is_as_meant()  # raises the cause
    return False
