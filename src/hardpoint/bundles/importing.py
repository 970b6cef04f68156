"""Putting a bundle into the library, so that its things mean what they meant and nothing else changes."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import Literal

from typing_extensions import TypedDict

from hardpoint.base.errors import InputError
from hardpoint.base.file_text import read_table
from hardpoint.base.files import cause_of, write_atomically
from hardpoint.base.models import validate
from hardpoint.bundles.bundle_file import Bundle
from hardpoint.bundles.contents import Held, named_by, opened
from hardpoint.bundles.rewriting import put, texts, value_of
from hardpoint.bundles.trials import (
    PLAYED,
    SCENARIO,
    Thing,
    Trial,
    choose_packs,
    plain,
    staged,
    stem_of,
    tried,
)
from hardpoint.campaign.generating import GENERATED
from hardpoint.content.campaigns import CAMPAIGN
from hardpoint.content.packs import PACK, PACKS, STOCK
from hardpoint.content.sources import ChoosesPacks, check_room, content_folder, id_of
from hardpoint.plugin.game import AnyGame
from hardpoint.plugin.request import Request
from hardpoint.workshop.library import LONGEST_ID, saving

Result = Literal["added", "renamed", "replaced", "unchanged"]
Key = tuple[str, str]  # a kind, and an id in the bundle


class Placed(TypedDict):
    kind: str
    id: str  # in the library
    was: str  # in the bundle
    result: Result
    replaceable: bool  # it was renamed because a file of the user's has its id


class Unpacked(TypedDict):
    game: str
    files: list[Placed]
    notes: list[str]


def import_bundle(
    game: AnyGame, bundle: Bundle, where: str, *, replace: bool = False, dry_run: bool = False
) -> Unpacked:
    """All of it or none. With `replace`, it takes the place of the user's files that have its ids."""
    held = opened(game, bundle, where)
    with saving:
        plan = Plan(game, held, replace)
        if plan.has_all(bundle):
            here = [(item.kind, item.id) for item in bundle.items]
            return {"game": game.id, "files": [plan.placed[key] for key in here], "notes": []}
        plan.rewrite()
        notes = plan.settle(where)
        if not dry_run:
            _write(content_folder(game.id), plan.texts())
    return {"game": game.id, "files": list(plan.placed.values()), "notes": notes}


class Plan:
    def __init__(self, game: AnyGame, held: list[Held], replace: bool) -> None:
        self.game = game
        self.content = game.catalogue.current()
        self.held = held
        self.placed: dict[Key, Placed] = {}
        self.ids: dict[Key, str] = {}  # in the library, of the packs' entries too
        self.homes: dict[str, Path] = {}  # by a held file's name, the user's file that it is or replaces
        self.new: dict[str, Held] = {}  # those to be written, by their names in the library
        self.stems = {id_of(Path(name).stem) for name in _names_in(content_folder(game.id))}
        self.wanted = {(thing.kind, str(thing.source)) for one in held for thing in one.trials}
        self.wanted |= {(one.document.kind, one.document.id) for one in held}
        for one in sorted(held, key=_depth):
            self._place(one, replace)

    def _place(self, one: Held, replace: bool) -> None:
        document = one.document
        kind, was = key = document.kind, document.id
        clash = self._own_file(kind, was)
        for id in _numbered(was):
            there = self._own_file(kind, id) if id == was or (kind, id) not in self.wanted else None
            result: Result | None = None
            if there and self._is_same(one, id, there):
                result = "unchanged"
            elif there and replace and id == was:
                result = "replaced"
            elif self._is_free(kind, id, was):
                result = "added" if id == was else "renamed"
            if result:
                break
        assert result is not None
        self.ids[key] = document.id = id
        self.placed[key] = Placed(
            kind=kind, id=id, was=was, result=result, replaceable=bool(clash) and result == "renamed"
        )
        if there and result in ("unchanged", "replaced"):
            self.homes[one.name] = there
        if there and result == "replaced":
            document.keep_id(there.stem)
            document.set_optional(kind == PACK and self.content.packs[id].optional)
            self.new[there.name] = one
        elif result != "unchanged":
            others = {other for shelf in self.content.shelves.values() for other in shelf}
            self.new[document.file_name(self.stems, others | {id for _, id in self.wanted})] = one
        if kind == PACK:
            self._place_entries(one)

    def _place_entries(self, pack: Held) -> None:
        """Its versions of stock things keep their ids, since they count only where it is chosen."""
        home, stock = self.homes.get(pack.name), self.game.catalogue.stock()
        for kind, name, _ in pack.trials:
            was, shelf = str(name), self.content.shelves[kind]
            for id in _numbered(was):
                own = home and id in shelf and shelf.found[id].file == home
                if own or id in stock.shelves[kind] or self._is_free(kind, id, was):
                    break
            if self.ids.setdefault((kind, was), id) == id != was:
                put(pack.document.table_of(kind, was), "id", id)
                if not home:
                    self.placed[kind, was] = Placed(
                        kind=kind, id=id, was=was, result="renamed", replaceable=False
                    )

    def _own_file(self, kind: str, id: str) -> Path | None:
        if kind == PACK:
            return self.content.packs[id].path if id in self.content.packs else None
        found = self.content.shelves[kind].found.get(id)
        return found.file if found and found.is_own_file else None

    def _is_free(self, kind: str, id: str, was: str) -> bool:
        content = self.content
        kinds = content.brought if kind in content.brought else [kind]
        given = {(each, new) for (each, _), new in self.ids.items()} | (self.wanted if id != was else set())
        if id in content.faults.lost or any((each, id) in given for each in kinds):
            return False
        if (kind, id) == (CAMPAIGN, GENERATED):
            return False
        if kind == PACK:
            return id not in self.stems and id != STOCK
        return not (content.ids.thing(id) if kind in content.brought else content.shelves[kind].id_for(id))

    def _is_same(self, one: Held, id: str, path: Path) -> bool:
        if one.document.kind == PACK:
            names = {id: stem_of(id) for _, id in self.wanted}
            if plain(read_table(path), names) != plain(one.document.data, names):
                return False
        with suppress(InputError):
            for thing, theirs in one.trials.items():
                ids = [id] if one.document.kind != PACK else self._entries_like(thing, path)
                if not any(self._is_alike(thing, theirs, each) for each in ids) and thing.packs is None:
                    return False
            return True
        return False

    def _entries_like(self, thing: Thing, pack: Path) -> list[str]:
        found = self.content.shelves[thing.kind].found
        return [id for id in found if found[id].file == pack and stem_of(id) == stem_of(str(thing.source))]

    def _is_alike(self, thing: Thing, theirs: Trial, id: str) -> bool:
        """A design is judged apart from the packs, which are for each battle to choose."""
        if thing.packs is not None:
            return True
        ours = tried(self.game, Thing(thing.kind, id))
        if ours.own != theirs.own or thing.kind in PLAYED:
            return (ours.own, ours.whole) == (theirs.own, theirs.whole)
        named = {it.file.name for it in named_by(theirs) if it.file and it.found and it.found.is_own_file}
        return {self.homes.get(name) for name in named} <= {it.file for it in named_by(ours)}

    def has_all(self, bundle: Bundle) -> bool:
        """Scenarios and campaigns that already set up as they should need nothing more."""
        placed = [self.placed.get((item.kind, item.id)) for item in bundle.items]
        kinds = {item.kind for item in bundle.items}
        whole = not kinds.isdisjoint(PLAYED) and not kinds & {PACK, *self.content.brought}
        return whole and all(it and it["result"] == "unchanged" for it in placed)

    def rewrite(self) -> None:
        documents = {one.name: one.document for one in self.held}
        for lookup in (it for one in self.held for trial in one.trials.values() for it in trial.lookups):
            by, name = lookup.reference.by, lookup.reference.source
            if by and by.file and lookup.file and isinstance(name, str):
                was = str(lookup.found.id) if lookup.found else id_of(lookup.file.stem)
                if (id := self.ids.get((lookup.kind, was), was)) != was or id_of(name) != was:
                    documents[by.file.name].redirect(lookup, id)

    def texts(self) -> dict[str, str]:
        return texts({name: one.document for name, one in self.new.items()})

    def _stage(self, where: str) -> AbstractContextManager[Path]:
        return staged(self.texts(), [path for path in self.content.user if path.name not in self.new], where)

    def _is_as_meant(self, thing: Thing, trial: Trial, where: str) -> bool:
        with self._stage(where):
            return tried(self.game, thing).whole == trial.whole

    def settle(self, where: str) -> list[str]:
        """Tries everything out beside the user's own files. Gives what the user should know."""
        packs = [it["id"] for it in self.placed.values() if it["kind"] == PACK]
        notes, designs = [], []
        for one in self.new.values():
            for (kind, was, chosen), trial in one.trials.items():
                thing = Thing(kind, id := self.ids[kind, str(was)])
                if kind not in PLAYED or chosen:
                    designs += [] if chosen else [(thing, trial)]
                    continue
                table = one.document.table_of(kind, id)
                given = validate(ChoosesPacks, {PACKS: value_of(table, PACKS)}, where).packs or []
                choices = [[*first, *rest] for rest in (given, packs) for first in ([], [STOCK])]
                if not choose_packs(
                    one.document, id, choices, partial(self._is_as_meant, thing, trial, where)
                ):
                    notes.append(f"The {kind} {id} does not set up exactly as it did for its maker.")
        replacing = any(it["result"] == "replaced" for it in self.placed.values())
        watched = replacing or any(one.document.kind in self.content.brought for one in self.new.values())
        before = self._set_ups() if watched else {}
        with self._stage(where) as folder:
            if causes := [it for it in self.game.catalogue.current().faults.causes if str(folder) in it]:
                raise InputError("\n".join(causes))
            for thing, trial in designs:
                if tried(self.game, thing).whole != trial.whole:
                    notes.append(
                        f"The {thing.kind} {thing.source} names things that differ here from its maker's."
                    )
            after = self._set_ups() if watched else {}
        ours = {id for (kind, _), id in self.ids.items() if kind == SCENARIO}
        if changed := [id for id in before if before[id] != after.get(id) and id not in ours]:
            notes.append(
                f"These scenarios now set up differently, with what was imported: {', '.join(changed)}."
            )
        for one in self.new.values():
            if one.document.kind == PACK and value_of(one.document.data, "optional"):
                notes.append(
                    f"The pack {one.document.id} applies only where a scenario or a battle chooses it."
                )
        return notes

    def _set_ups(self) -> dict[str, object]:
        set_ups: dict[str, object] = {}
        for id in self.content.shelves.get(SCENARIO, ()):
            with suppress(InputError):
                set_ups[id] = self.game.prepare(Request(id)).setup_json()
        return set_ups


def _depth(one: Held) -> tuple[list[bool], int]:
    """What a file names comes before it."""
    named = {it.file for trial in one.trials.values() for it in trial.lookups if it.file}
    return [one.document.kind == kind for kind in reversed(PLAYED)], len(named)


def _numbered(id: str) -> Iterator[str]:
    yield id
    yield from (f"{id[: LONGEST_ID - 4].rstrip('-')}-{number}" for number in count(2))


def _names_in(folder: Path) -> list[str]:
    with suppress(OSError):
        return [path.name for path in folder.iterdir()]
    return []


def _write(folder: Path, files: dict[str, str]) -> None:
    """If one cannot be written, the others are put back as they were."""
    check_room({folder / name: text for name, text in files.items()})
    before: dict[Path, bytes | None] = {}
    try:
        for name, text in files.items():
            folder.mkdir(parents=True, exist_ok=True)
            path = folder / name
            old = path.read_bytes() if os.path.lexists(path) else None
            write_atomically(path, text.encode())
            before[path] = old
    except BaseException as error:
        for path, old in before.items():
            if old is None:
                path.unlink()
            else:
                write_atomically(path, old)
        if isinstance(error, OSError):
            raise InputError(f"{folder}: cannot be written: {cause_of(error)}") from None
        raise
