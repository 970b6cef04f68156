"""What a bundle holds, each thing tried out with nothing but the stock content beside it."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from hardpoint.base.errors import InputError
from hardpoint.base.files import MAX_TYPED_BYTES, read_bytes
from hardpoint.base.outputs import table_in
from hardpoint.bundles.bundle_file import BUNDLE, Bundle, is_bundle, read_bundle
from hardpoint.bundles.rewriting import Document, named, texts
from hardpoint.bundles.trials import Thing, Trial, staged, things_in, tried
from hardpoint.content.packs import PACK
from hardpoint.content.tracing import Lookup
from hardpoint.plugin.game import AnyGame
from hardpoint.plugin.listings import Verdict
from hardpoint.workshop.library import file_stem


@dataclass
class Held:
    name: str  # of its file, in the trials' look-ups
    document: Document
    trials: dict[Thing, Trial] = field(default_factory=dict)


def opened(game: AnyGame, bundle: Bundle, where: str) -> list[Held]:
    """Raises `InputError` if anything in it cannot be used, or gives a path."""
    if bundle.game != game.id:
        raise InputError(f"{where}: game: this is for {bundle.game!r}, not {game.id!r}")
    documents = []
    for number, file in enumerate(bundle.files, 1):
        place = f"{where}: files, item {number}"
        document = Document.read(game, file.kind, file.id, file.text, place)
        if any(it.imports and it.imports.recognises(document.data) for it in game.catalogue.kinds.values()):
            raise InputError(f"{place}: is in another program's format, which a bundle cannot hold")
        if (kind := game.catalogue.kind_of(document.data)) != file.kind:
            raise InputError(f"{place}: is a {kind}, not a {file.kind}")
        if kind == PACK and file.id != file_stem(file.id):
            raise InputError(f"{place}: id: a pack's id is letters and digits, with hyphens between")
        documents.append(document)
    by_name = named(documents)
    held = [Held(name, document) for name, document in by_name.items()]
    with staged(texts(by_name), where=where) as folder:
        if causes := game.catalogue.current().faults.causes:
            raise InputError("\n".join(causes))
        for one in held:
            for thing in things_in(game, folder / one.name, one.document.kind):
                one.trials[thing] = tried(game, thing, sealed=True)
            if one.document.kind != PACK and list(one.trials) != [Thing(one.document.kind, one.document.id)]:
                raise InputError(f"{one.name}: cannot have the id {one.document.id!r}")
    return held


def check_bundle(game: AnyGame, path: str) -> Verdict | None:
    """None if the file is no bundle."""
    if not (os.path.isfile(path) and is_bundle(table_in(Path(path)))):  # noqa: PTH113 (Path raises on long names)
        return None
    held = opened(game, read_bundle(read_bytes(path, MAX_TYPED_BYTES), path), path)
    notes = [f"It holds the {one.document.kind} {one.document.id}." for one in held]
    return Verdict(Path(path).name, 0, [], notes, kind=BUNDLE)


def named_by(trial: Trial) -> list[Lookup]:
    """The look-ups of what its own file names."""
    return [it for it in trial.lookups if it.reference.by and it.reference.by.file == trial.found.file]
