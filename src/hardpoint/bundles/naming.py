"""What the user can ask to have bundled."""

import os
from collections.abc import Iterator
from pathlib import Path

from hardpoint.base.errors import InputError, unknown
from hardpoint.base.file_text import read_table
from hardpoint.bundles.bundle_file import is_bundle
from hardpoint.bundles.rewriting import value_of
from hardpoint.bundles.trials import Thing
from hardpoint.content.catalogue import Catalogue
from hardpoint.content.packs import PACK
from hardpoint.content.references import asked
from hardpoint.content.sources import id_of
from hardpoint.plugin.game import AnyGame


def own_things(game: AnyGame) -> Iterator[tuple[str, str, str]]:
    """The kind, the id and the name of each."""
    content = game.catalogue.current()
    for kind, shelf in content.shelves.items():
        if shelf.kind.alone:
            yield from ((kind, id, it.spec.name or id) for id, it in shelf.found.items() if it.file)
    yield from ((PACK, id, pack.path.stem) for id, pack in content.packs.items())


def things_named(game: AnyGame, name: str, kind: str | None = None) -> list[Thing]:
    """By id or, with no kind, by path. An id stands for all of the user's own that have it."""
    content = game.catalogue.current()
    shelves = [it for it in content.shelves.values() if it.kind.alone and kind in (None, it.kind.name)]
    found = [(shelf.kind.name, shelf.found[id]) for shelf in shelves if (id := shelf.id_for(name))]
    content.faults.refuse_if_lost(name, next((one for _, one in found if one.file), None))
    things = [Thing(each, str(one.id)) for each, one in found if one.file]
    if kind in (None, PACK) and id_of(name) in content.packs:
        things.append(Thing(PACK, content.packs[id_of(name)].path))
    things = things or [Thing(each, str(one.id)) for each, one in found[:1]]
    things = things or [
        Thing(PACK, it.path) for it in content.packs.values() if _lists(content, it.path, kind, name)
    ]
    if things:
        return things
    if kind is not None or (path := asked(name, allow_paths=True).path()) is None:
        raise unknown(kind or "id", name, [*content.packs, *(id for shelf in shelves for id in shelf)])
    if is_bundle(data := read_table(path)):
        raise InputError(f"{path}: is a bundle already")
    own = next((file for file in content.user if os.path.realpath(file) == os.path.realpath(path)), None)
    return [Thing(content.kind_of(data), own or Path(path))]


def _lists(content: Catalogue, pack: Path, kind: str | None, id: str) -> bool:
    """A card or a part travels in its pack."""
    data = read_table(pack)
    return any(
        each.spelling(str(value_of(entry, each.key) or value_of(entry, "name"))) == each.spelling(id)
        for section, each in content.kinds.items()
        if kind in (None, each.name.lower()) and isinstance(entries := value_of(data, section), list)
        for entry in entries
        if isinstance(entry, dict)
    )
