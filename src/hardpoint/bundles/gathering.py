"""Making a bundle. A thing needs each file without which it would set up differently, or not at all."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import tomlkit

from hardpoint.base.errors import InputError
from hardpoint.base.file_text import decode
from hardpoint.base.json_types import Json
from hardpoint.base.models import key_spelling, validate
from hardpoint.bundles.bundle_file import MOST_FILES, VERSION, Bundle
from hardpoint.bundles.rewriting import Document, named, put, texts, value_of
from hardpoint.bundles.trials import PLAYED, SCENARIO, Thing, Trial, choose_packs, staged, things_in, tried
from hardpoint.campaign.planning import Planner
from hardpoint.content.campaigns import CAMPAIGN
from hardpoint.content.faulty_files import content_bytes
from hardpoint.content.packs import PACK, PACKS, STOCK
from hardpoint.content.references import Found
from hardpoint.content.sources import BUNDLE_FORMAT, ChoosesPacks, as_if_folder_held, id_of
from hardpoint.content.tracing import Lookup
from hardpoint.plugin.game import AnyGame
from hardpoint.workshop.library import file_stem
from hardpoint.workshop.writing import json_text, toml_text
from hardpoint.workshop.writing.changes import ABOUT_THE_FILE
from hardpoint.workshop.writing.files import suffix_of


class Made(NamedTuple):
    bundle: Bundle
    notes: list[str]


def make_bundle(game: AnyGame, things: Sequence[Thing]) -> Made:
    content = game.catalogue.current()
    loose = [it.source for it in things if it.kind == PACK and it.source not in content.user]
    gathering = Gathering(game, [*content.user, *map(Path, loose)])
    with as_if_folder_held(gathering.library):
        items = [gathering.take(thing, chosen=True) for thing in dict.fromkeys(things)]
    if len(gathering.documents) > MOST_FILES:
        raise InputError(f"the bundle would hold more than the limit of {MOST_FILES} files")
    gathering.name_by_id()
    gathering.write_in_missions()
    gathering.pack_the_unnamed(items[0]["id"])
    notes = gathering.choose_packs()
    files = [{"kind": it.kind, "id": it.id, "text": it.text()} for it in gathering.documents.values()]
    data = {"format": BUNDLE_FORMAT, "version": VERSION, "game": game.id, "items": items, "files": files}
    return Made(validate(Bundle, data, "the bundle"), notes)


class Gathering:
    def __init__(self, game: AnyGame, library: list[Path]) -> None:
        self.game = game
        self.library = library
        self.documents: dict[Path, Document] = {}
        self.lookups: list[Lookup] = []
        self.chosen: set[Path | None] = set()
        self.unnamed: set[Path] = set()  # files that are used although nothing of the user's names them
        self.only_missions: set[Path] = set()  # scenarios that cannot be played but with a campaign's forces
        self.played: list[
            tuple[str, Trial, list[Path]]
        ] = []  # each with its kind, and the files that it needs
        self.applying: dict[Path, bool] = {}  # the packs, in the order of reading
        self.ids: dict[str, str] = {}
        self.taken: set[Thing] = set()

    def take(self, thing: Thing, chosen: bool = False) -> Json:
        """Gathers all that it needs, and gives its kind and its id in the bundle."""
        if thing.kind == PACK:
            return {"kind": PACK, "id": self._take_pack(Path(thing.source)).id}
        self.taken.add(thing)
        trial = tried(self.game, thing, ids=self.ids)
        explicit = {it.file for it in trial.lookups if it.reference.by and it.reference.by.file}
        needed = self._needed({trial.found.file, *explicit}, partial(self._is_same, thing, trial))
        lookups = [it for it in trial.lookups if it.file in needed or it.file not in self.library]
        self.lookups += lookups
        if chosen:
            self.chosen.add(trial.found.file)
        for lookup in lookups:
            if lookup.found and lookup.found.is_own_file:
                self._take_file(lookup.kind, lookup.found)
                if lookup.file != trial.found.file and not (lookup.reference.by and lookup.reference.by.file):
                    self.unnamed.add(Path(lookup.file or ""))
            elif lookup.kind == PACK and lookup.file:
                self._take_pack(lookup.file)
        self._take_rest(needed)
        if thing.kind == CAMPAIGN:
            self._take_scenarios(lookups)
        if thing.kind in PLAYED and trial.found.file and thing.packs is None:
            self.played.append((thing.kind, trial, needed))
        return {"kind": thing.kind, "id": trial.found.id}

    def _take_scenarios(self, lookups: list[Lookup]) -> None:
        """Each arrives as a file of its own, so it needs even what a mission does without."""
        for lookup in lookups:
            if lookup.kind == SCENARIO and lookup.file and lookup.found and lookup.found.is_own_file:
                thing = Thing(SCENARIO, str(lookup.found.id) if lookup.file in self.library else lookup.file)
                if thing not in self.taken:
                    try:
                        self.take(thing)
                    except InputError:
                        self.only_missions.add(lookup.file)

    def _is_same(self, thing: Thing, trial: Trial) -> bool:
        there = self.game.catalogue.current().packs
        thing = thing._replace(packs=thing.packs and tuple(id for id in thing.packs if id in there))
        return tried(self.game, thing, ids=self.ids).whole == trial.whole

    def _needed(self, sure: set[Path | None], holds: Callable[[], object]) -> list[Path]:
        """Leaves files out, half at a time, for as long as that makes no difference."""
        kept = list(self.library)

        def leave_out(paths: list[Path]) -> None:
            rest = [path for path in kept if path not in paths]
            with suppress(InputError), as_if_folder_held(rest):
                if not paths or holds():
                    kept[:] = rest
                    return
            if half := len(paths) // 2:
                leave_out(paths[:half])
                leave_out(paths[half:])

        packs = {pack.path for pack in self.game.catalogue.current().packs.values()}
        leave_out([path for path in kept if path not in sure and path not in packs])
        leave_out([path for path in kept if path not in sure and path in packs])
        return kept

    def _take_rest(self, needed: list[Path]) -> None:
        content = self.game.catalogue.current()
        for path in needed:
            if any(pack.path == path for pack in content.packs.values()):
                self._take_pack(path)
            elif path not in self.documents:
                for thing in things_in(self.game, path, ""):
                    self.unnamed.add(path)
                    self.take(thing)

    def _take_file(self, kind: str, found: Found[Any]) -> None:
        assert found.file and found.id
        if found.file in self.documents:
            return
        document = self._read(kind, id_of(found.id), found.file)
        imports = self.game.catalogue.current().shelves[kind].kind.imports
        if imports and imports.recognises(document.data):  # such a file may need others beside it
            data = found.spec.model_dump(mode="json", exclude_defaults=True, exclude={"source"})
            document = Document.read(self.game, kind, document.id, toml_text.dumps(data), "")
        self.documents[found.file] = document

    def _take_pack(self, path: Path) -> Document:
        if path not in self.documents:
            self.documents[path] = self._read(PACK, self._free_pack_id(path.stem), path)
            library = self.library
            self.library = library if path in library else [*library, path]
            with as_if_folder_held(self.library):
                things = things_in(self.game, path, PACK)
                self.applying[path] = not self.game.catalogue.current().packs[id_of(path.stem)].optional
                self._take_rest(self._needed({path}, lambda: [things_in(self.game, path, PACK)]))
                for thing in things:
                    if thing not in self.taken:
                        self.take(thing)
            self.library = library
        return self.documents[path]

    def _free_pack_id(self, name: str) -> str:
        taken, stem = {it.id for it in self.documents.values() if it.kind == PACK}, file_stem(name[:36])
        return next(id for n in count(1) if (id := f"{stem}-{n}" if n > 1 else stem) not in taken)

    def _read(self, kind: str, id: str, path: Path) -> Document:
        return Document.read(self.game, kind, id, decode(content_bytes(path), str(path)), str(path))

    def name_by_id(self) -> None:
        for lookup in self.lookups:
            by, name = lookup.reference.by, lookup.reference.source
            if by and by.file in self.documents and lookup.file in self.documents and isinstance(name, str):
                id = id_of(str(lookup.found.id)) if lookup.found else self.documents[lookup.file].id
                if id_of(name) not in (id, f"{id}-{lookup.kind}"):
                    self.documents[by.file].redirect(lookup, id)

    def write_in_missions(self) -> None:
        """Each file of a bundle must be usable by itself, so these scenarios go inside their campaigns."""
        scenarios = [self.documents.pop(path) for path in self.only_missions - self.unnamed]
        own = {
            it.id: {key: it.data[key] for key in it.data if key_spelling(key) not in (*ABOUT_THE_FILE, "id")}
            for it in scenarios
        }
        for document in self.documents.values():
            for mission in value_of(document.data, "missions") if document.kind == CAMPAIGN else ():
                if isinstance(name := value_of(mission, SCENARIO), str) and id_of(name) in own:
                    put(mission, SCENARIO, own[id_of(name)])

    def pack_the_unnamed(self, name: str) -> None:
        """No new id could reach them, so they travel in a pack, which applies only where it is chosen."""
        sections = {kind.name: section for section, kind in self.game.catalogue.kinds.items() if kind.packed}
        paths = sorted(path for path in self.unnamed if self.documents[path].kind in sections)
        text = "# The maker's own versions of stock things, and designs that are bought unasked.\n"
        text += "optional = true\n"
        for path in paths:
            document = self.documents[path] if path in self.chosen else self.documents.pop(path)
            form = json_text if suffix_of(document.original) == ".json" else toml_text
            keys = [key for key in document.data if key_spelling(key) not in (*ABOUT_THE_FILE, "id")]
            entry = {"id": document.id, **{key: document.data[key] for key in keys}}
            text += "\n" + "".join(
                f"# {' '.join(line.split())}\n" for line in form.comments(document.original)
            )
            text += tomlkit.dumps({sections[document.kind]: [entry]})
        if paths:
            self.documents[Path()] = Document.read(
                self.game, PACK, self._free_pack_id(f"{name[:28]}-extras"), text, ""
            )
            self.unnamed = set(paths)

    def choose_packs(self) -> list[str]:
        """No pack applies unasked where the bundle is going, so what is played names those that it needs."""
        notes = []
        for kind, trial, needed in sorted(self.played, key=lambda it: PLAYED.index(it[0])):
            document, id = self.documents[Path(trial.found.file or "")], str(trial.found.id)
            packs = [path for path in sorted(needed) if path in self.applying]
            given = validate(
                ChoosesPacks, {PACKS: value_of(document.table_of(SCENARIO, id), PACKS)}, ""
            ).packs
            first = (
                [self.documents[path].id for path in packs if self.applying[path]] if given is None else given
            )
            if Path() in self.documents and self.unnamed & set(needed):
                first = [*first, self.documents[Path()].id]
            every = list(dict.fromkeys([*(self.documents[path].id for path in packs), *first]))
            if kind == CAMPAIGN and given is None:
                self._pin_packs(document, trial)
            is_as_meant = partial(self._is_as_meant, Thing(kind, id), trial)
            if not choose_packs(document, id, [first, every], is_as_meant):
                notes.append(
                    f"{trial.found.spec.name} does not set up from the bundle exactly as it does here."
                )
        return notes

    def _pin_packs(self, document: Document, trial: Trial) -> None:
        """The campaign may have to choose packs, which must not overrule the choices of its scenarios."""
        planner = Planner(self.game, trial.found)
        planner.plan()
        for number, mission in enumerate(value_of(document.data, "missions")):
            if choice := planner.choices.get(number):
                paths = [*(Path(file[0]) for file in choice.packs), *[Path()] * (not choice.stock)]
                ids = [self.documents[path].id for path in paths if path in self.documents]
                changes = value_of(mission, "changes") or {}
                put(changes, PACKS, [STOCK] * choice.stock + ids)
                put(mission, "changes", changes)

    def _is_as_meant(self, thing: Thing, trial: Trial) -> bool:
        copies = [Document.read(self.game, it.kind, it.id, it.text(), "") for it in self.documents.values()]
        with staged(texts(named(copies))):
            return tried(self.game, thing, sealed=True).whole == trial.whole
