"""All the content that a game has: the stock files, then the user's own. See docs/files.md."""

import os
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from itertools import count
from pathlib import Path
from typing import Any, ClassVar, Self, TypeVar, cast

from hardpoint.base.errors import InputError
from hardpoint.base.file_text import parse_typed
from hardpoint.base.models import FileModel, folded, key_spelling
from hardpoint.content import packs, sources, tracing
from hardpoint.content.faulty_files import Faults, content_bytes, outline
from hardpoint.content.guessing import best_fit, is_telling, meant, own_keys
from hardpoint.content.packs import PACK, PACKS, Choice, Pack
from hardpoint.content.references import Changed, Found, Reference, Wanted, asked
from hardpoint.content.shelves import Kind, SharedIds, Shelf
from hardpoint.content.sources import MAP_SUFFIXES, SUFFIXES, Source, Stamp, id_of, read_as

M = TypeVar("M", bound=FileModel)
T = TypeVar("T")

PACK_ADVICE = "This pack may change the rules. Mend it, or move it out of its folder."
EARLIER = "earlier"  # among the stock files: those that have been replaced since a release
WITH_EARLIER_STOCK = ContextVar("with earlier stock", default=False)


class Catalogue:
    """A game's subclass has a `Kind` attribute for each kind of content. This one has none."""

    game_id = ""
    stock_folder = Path()
    stock_files: Sequence[str] = ()  # patterns, in the order of reading
    brought: Sequence[str] = ()  # the kinds that a seat may bring. Of two with one id, the first keeps it
    words: Mapping[str, Collection[str]] = {}  # by kind, what else a seat may bring by name
    kinds: ClassVar[Mapping[str, Kind[Any]]] = {}  # by the names of their attributes
    suffixes: ClassVar[tuple[str, ...]] = SUFFIXES

    def __init_subclass__(cls) -> None:
        cls.kinds = {**cls.kinds, **{name: it for name, it in vars(cls).items() if isinstance(it, Kind)}}
        cls.suffixes = MAP_SUFFIXES if any(kind.imports for kind in cls.kinds.values()) else SUFFIXES

    @classmethod
    def current(cls) -> Self:
        """Read again only when the user's folder has changed."""
        user = sources.user_files(cls.game_id, cls.suffixes) if cls.kinds else ()
        return cast(Self, cls._read(user, packs.chosen(), WITH_EARLIER_STOCK.get()))

    @classmethod
    def stock(cls) -> Self:
        return cast(Self, cls._read((), None, WITH_EARLIER_STOCK.get()))

    @classmethod
    @lru_cache(maxsize=32)
    def _read(cls, user: Stamp, choice: Choice | None, _earlier: bool) -> "Catalogue":
        return cls([Path(file[0]) for file in user], choice)

    @classmethod
    def choose(cls, named: Sequence[Reference]) -> Choice:
        def known() -> Iterator[str]:
            with packs.choosing(None), suppress(InputError):
                yield from cls.current().packs

        return packs.choice_of(named, sources.user_files(cls.game_id, cls.suffixes), known())

    @classmethod
    @cache
    def files(cls) -> dict[str, type[FileModel]]:
        """The model of each kind of file."""
        lists = {name: kind for name, kind in cls.kinds.items() if kind.packed}
        files = {kind.name: kind.model for kind in cls.kinds.values() if kind.alone}
        return {**files, PACK: packs.pack_model(lists)} if lists else files

    @classmethod
    def kind_of(cls, data: Mapping[str, Any]) -> str:
        """The kind of file that this content makes."""
        files = {
            name: model for name, model in cls.files().items() if cls._is_marked(name, data) is not False
        }
        return cls._imported(data) or best_fit(files, data)

    @classmethod
    def _is_marked(cls, name: str, keys: Mapping[str, Any]) -> bool | None:
        """None for a kind that has no marks."""
        marks = next((kind.marks for kind in cls.kinds.values() if kind.name == name), ())
        return bool(meant(own_keys(keys), marks)) if marks else None

    @classmethod
    def plain_kind_of(cls, data: Mapping[str, Any]) -> str | None:
        """None if it has too few of that kind's keys to tell."""
        kind = cls.kind_of(data)
        return kind if cls._imported(data) or is_telling(cls.files()[kind], data) else None

    @classmethod
    def _imported(cls, data: Mapping[str, Any]) -> str | None:
        kinds = cls.kinds.values()
        return next((kind.name for kind in kinds if kind.imports and kind.imports.recognises(data)), None)

    def __init__(self, user: Sequence[Path], choice: Choice | None = None) -> None:
        self.user = user
        self.choice = choice
        self.faults = Faults(quiet=choice is not None or sources.is_trial())
        self.shelves = {kind.name: Shelf(kind, self.faults) for kind in self.kinds.values()}
        self.packs: dict[str, Pack] = {}  # the user's, whether they apply or not
        self.files_opened = 0  # by path. Nothing that is made from such a file may be cached
        self.cache: dict[Hashable, Any] = {}  # of what holds for as long as this content does
        self._replaced = False
        self._idle: list[tuple[Path, Mapping[str, Any]]] = []  # the packs that do not apply
        for pattern in self.stock_files:
            for path in sorted(self.stock_folder.glob(pattern)):
                earlier = self.stock_folder / EARLIER / path.relative_to(self.stock_folder)
                file = earlier if WITH_EARLIER_STOCK.get() and earlier.exists() else path
                self._add(path, parse_typed(content_bytes(file), str(file)), None)
        chosen = [Path(file[0]) for file in choice.packs] if choice else []
        for path in user:
            if path not in chosen:
                self._add_users(path)
        for path in chosen:
            data = parse_typed(content_bytes(path), str(path))
            if (kind := self.plain_kind_of(data)) not in (PACK, None):
                raise InputError(f"{path}: is a {kind}, not a pack")
            self._add_pack(path, data, path)
        for path, idle in self._idle:
            self._lend(path, idle)
        for shelf in self.shelves.values():
            self._vet(shelf)
        if self.shelves.get("scenario") == {}:
            raise InputError(f"{[*user, *chosen][-1].parent}: the files here leave no scenario")

    def _add_users(self, path: Path) -> None:
        """A faulty file costs only itself. A faulty pack would change the rules, so it stops the game."""
        data = None
        try:
            data = parse_typed(content_bytes(path), str(path))
            self._add(path, data, path)
        except InputError as error:
            keys = outline(path) if data is None else own_keys(data)
            marked = any(self._is_marked(name, keys) for name in self.shelves)
            is_pack = "name" not in keys and (not marked if data is None else self.kind_of(data) == PACK)
            applies = self.choice is None and not packs.is_true(keys.get("optional"))
            if (
                is_pack
                and applies
                and meant(keys, [name for name, kind in self.kinds.items() if kind.packed])
            ):
                raise InputError(f"{error}\n{PACK_ADVICE}") from None
            self.faults.note(str(error))
            self._lose([path.stem, str(keys.get("id") or path.stem)], error)

    def _lose(self, names: Sequence[str], error: InputError) -> None:
        ids = [id for id in map(id_of, names) if not self._stays_stock(id, self.shelves)]
        self.faults.lost.update(dict.fromkeys(ids, str(error)))

    def _stays_stock(self, id: str, kinds: Collection[str]) -> bool:
        """Whether the choice of packs keeps the user's own files from taking this id."""
        if not (self.choice and self.choice.stock):
            return False
        stock = self.stock()
        if id in stock.shelves.get("scenario", ()) and "scenario" in kinds:
            return False
        return any(id in (stock.ids if kind in self.brought else stock.shelves[kind]) for kind in kinds)

    def _add(self, path: Path, data: Mapping[str, Any], file: Path | None) -> None:
        if (name := self.kind_of(data)) != PACK:
            shelf = self.shelves[name]
            spec = self._read_as(shelf.kind, data, str(path), path)
            origin = "user" if shelf.kind.fills_source == "always" else None
            found = self._found(shelf, spec, path, file, origin, packed=False)
            ids = [id_of(each) for each in found.names[: 2 if shelf.kind.file_name_replaces else 1]]
            if not (file and any(self._stays_stock(id, [name]) for id in ids)):
                shelf.put(found)
                if file and self.choice and self.choice.stock:
                    shelf.lent.add(ids[0])
        elif file and (self.choice is not None or packs.is_true(own_keys(data).get("optional"))):
            self._idle.append((path, data))
        else:
            self._add_pack(path, data, file)

    def _read_pack(self, path: Path, data: Mapping[str, Any]) -> Any:
        return read_as(self.files()[PACK], data, str(path), self.game_id)

    def completed(self, pack: Mapping[str, Any], where: str) -> dict[str, Any]:
        sections = {name: self.shelves[kind.name] for name, kind in self.kinds.items() if kind.packed}
        return packs.completed(pack, sections, where)

    def _add_pack(self, path: Path, data: Mapping[str, Any], file: Path | None) -> None:
        pack = self._read_pack(path, self.completed(data, str(path)) if file else data)
        if file:
            self.packs[id_of(path.stem)] = Pack(path, pack.optional)
        for section, kind in self.kinds.items():
            shelf = self.shelves[kind.name]
            if section in pack.replace:
                self._replaced = True
                for id in [id for id, found in shelf.found.items() if not found.is_own_file]:
                    shelf.drop(id)
            origin = None if kind.fills_source == "never" else pack.source
            for spec in getattr(pack, section, ()):
                shelf.put(self._found(shelf, spec, path, file, origin, packed=True), self.choice is not None)

    def _lend(self, path: Path, data: Mapping[str, Any]) -> None:
        """A pack that does not apply changes nothing, but what it adds can still be named.

        Its parts can be named only while no packs are chosen.
        """
        self.packs[id_of(path.stem)] = Pack(path, packs.is_true(own_keys(data).get("optional")))
        lends = {name: it for name, it in self.kinds.items() if it.alone or not (it.dealt or self.choice)}
        kept = lends.keys() | ({key_spelling(key) for key in data} - self.kinds.keys())
        try:
            lent = {key: value for key, value in data.items() if key_spelling(key) in kept}
            pack = self._read_pack(path, self.completed(lent, str(path)))
        except InputError as error:
            self.faults.note(str(error))
            return
        for section, kind in lends.items():
            shelf, origin = self.shelves[kind.name], None if kind.fills_source == "never" else pack.source
            for spec in getattr(pack, section, ()):
                found = self._found(shelf, spec, path, path, origin, packed=True)
                if self._is_free(shelf, id := kind.spelling(found.names[0]), spec):
                    shelf.put(found)
                    shelf.lent.add(id)

    def _is_free(self, shelf: Shelf[Any], id: str, spec: Any) -> bool:
        if shelf.kind.name in self.brought:
            return not any(
                id in ids for ids in [*map(self.shelves.__getitem__, self.brought), *self.words.values()]
            )
        if shelf.kind.alone or id in shelf:
            return id not in shelf
        names = packs.names_of(spec, shelf.kind)
        return not any(names & packs.names_of(other, shelf.kind) for other in shelf.values())

    def _found(
        self, shelf: Shelf[Any], spec: Any, path: Path, file: Path | None, origin: str | None, packed: bool
    ) -> Found[Any]:
        id = getattr(spec, shelf.kind.key, None)
        names = [id or spec.name or path.stem] if packed else [id or path.stem, path.stem]
        called = spec.name or names[0]
        where = called if file is None else f"{path}: {called}" if packed else str(path)
        spec = self._settled(spec.model_copy(update={"source": spec.source or origin}))
        return Found(spec, where, path.parent, None, tuple(map(folded, names)), file, packed)

    def _settled(self, spec: M) -> M:
        """Once packs are chosen a scenario's own choice is spent, and stays out of the stored set-up."""
        spent = self.choice is not None and getattr(spec, PACKS, None) is not None
        return spec.model_copy(update={PACKS: None}) if spent else spec

    def _read_as(self, kind: Kind[M], data: Mapping[str, Any], where: str, path: Path | None) -> M:
        if kind.imports and kind.imports.recognises(data):
            return kind.imports.read(data, where, path)
        return read_as(kind.model, data, where, self.game_id)

    def _vet(self, shelf: Shelf[Any]) -> None:
        """Stock things are sound, unless a pack has taken away what they are made of."""
        for id, found in list(shelf.found.items()):
            try:
                if shelf.kind.vet and (found.file or self._replaced):
                    shelf.kind.vet(self, found.spec, found.where)
            except InputError as error:
                shelf.drop(id)
                self._lose([id, *found.names], error)
                if found.file:
                    self.faults.note(str(error))

    @cached_property
    def ids(self) -> SharedIds:
        """Of all that a seat may bring."""
        return SharedIds(self.faults, {**self.words, **{kind: self.shelves[kind] for kind in self.brought}})

    def find(self, shelf: Shelf[M], source: Wanted, allow_paths: bool = True) -> Found[M]:
        """What an id, a path or a file's content stands for. Raises `InputError`."""
        reference, kind, found = asked(source, allow_paths), shelf.kind.name, None
        if isinstance(name := reference.source, str):
            id = shelf.id_for(name) or (self.ids.key(kind, name) if kind in self.brought else None)
            self.faults.refuse_if_lost(name, found := shelf.found.get(id or ""))
        return self._noted(reference, found or self._open(reference, [kind], shelf))

    def find_force(self, source: Wanted, allow_paths: bool = True) -> Found[Any]:
        """Likewise, of any kind that a seat may bring."""
        reference, found = asked(source, allow_paths), None
        if isinstance(name := reference.source, str):
            found = self.ids.found(self.ids.thing(name, reference.in_stock))
            self.faults.refuse_if_lost(name, found)
        return self._noted(reference, found or self._open(reference, self.brought, self.ids))

    def _noted(self, reference: Reference, found: Found[M]) -> Found[M]:
        if tracing.current():
            kind = next(kind for kind in self.kinds.values() if isinstance(found.spec, kind.model))
            tracing.note(tracing.Lookup(reference, kind.name, found.file, found))
        return found

    def find_scenario(self, shelf: Shelf[M], source: Wanted | None, allow_paths: bool) -> Found[M]:
        return self.find(shelf, shelf.first() if source is None else source, allow_paths)

    def _open(self, reference: Reference, kinds: Sequence[str], ids: Collection[str]) -> Found[Any]:
        tracing.refuse_if_sealed(reference)
        data, where, path = reference.open(kinds[0], ids)
        self.files_opened += path is not None
        kind = self.shelves[best_fit({name: self.files()[name] for name in kinds}, data)].kind
        where = f"the {kind.name}" if where == f"the {kinds[0]}" else where
        try:
            spec = self._read_as(kind, data, where, path)
        except InputError:
            keys, other = own_keys(data).keys(), self.plain_kind_of(data)
            fitting = [name for name, model in self.files().items() if keys <= model.model_fields.keys()]
            if other in fitting and not set(kinds) & set(fitting):
                raise InputError(f"{where}: is a {other}, not a {kinds[0]}") from None
            raise
        if kind.vet:
            kind.vet(self, spec, where)
        folder = reference.folder if path is None else path.parent
        found = Found(self._settled(spec), where, folder, changed=data if isinstance(data, Changed) else None)
        return (
            self._identified(found, kind.name, path, reference, trace)
            if (trace := tracing.current())
            else found
        )

    def _identified(
        self, found: Found[M], kind: str, path: Path | None, reference: Reference, trace: tracing.Trace
    ) -> Found[M]:
        """For a trace: with the file that it is written in, and the id that it would have in a bundle."""
        if path is None:
            return replace(found, file=reference.by.file if reference.by else None, packed=True)
        real = os.path.realpath(path)
        for listed in self.shelves[kind].found.values():
            if listed.is_own_file and os.path.realpath(listed.file or "") == real:
                return listed
        if real not in trace.ids:
            stem = id_of(getattr(found.spec, "id", None) or path.stem)[:56]
            taken = {*trace.ids.values(), *self.shelves[kind], *(self.ids if kind in self.brought else ())}
            trace.ids[real] = next(
                id for n in count(1) if (id := f"{stem}-{n}" if n > 1 else stem) not in taken
            )
        return replace(found, id=trace.ids[real], names=(trace.ids[real],), file=path)

    def listed_id(self, reference: Reference, kind: str | None = None) -> str | None:
        """The id of what it stands for, if that has one. With no kind, among all that a seat may bring."""
        name = reference.source
        if not isinstance(name, str):
            return None
        if (path := reference.path()) is not None and Path(path) in self.user:
            name = Path(path).stem
        if kind is not None:
            return self.shelves[kind].id_for(name) if kind in self.shelves else id_of(name)
        thing = self.ids.thing(name, reference.in_stock)
        return thing and self.ids.id(*thing)

    def forces_named(self, scenario: Found[Any]) -> list[Reference]:
        return [scenario.naming(name, f"forces, item {n}") for n, name in enumerate(scenario.spec.forces, 1)]

    def checked_forces(self, scenario: Found[Any]) -> list[str]:
        """The `forces` of a scenario. Those of one that is given by path must exist, even if unused."""
        names: list[str] = scenario.spec.forces
        if scenario.id is not None:
            return names
        found = map(self.find_force, self.forces_named(scenario))
        return [name if force.id is None else folded(name) for name, force in zip(names, found, strict=False)]

    @sources.folder_listed_once()
    def usable(self, look_up: Callable[[str], T]) -> dict[str, T]:
        """What `look_up` gives for each id that a seat may bring. Those that it refuses are left out."""
        usable = {}
        for kind, shelf in self.shelves.items():
            for key, found in shelf.found.items() if kind in self.brought else ():
                id = self.ids.id(kind, key)
                try:
                    usable[id] = look_up(id)
                except InputError as error:
                    if found.file:
                        named = str(found.file) in str(error)
                        self.faults.note(str(error) if named else f"{found.file}: {error}")
        return usable

    def usable_units(self) -> list[str]:
        return list(self.usable(self.written_out))

    def named_settings(self) -> dict[str, Shelf[Any]]:
        """The settings that take an id or a file, such as a map, each with the things that it can name."""
        return {shelf.kind.setting: shelf for shelf in self.shelves.values() if shelf.kind.setting}

    def written_out(self, force: Source) -> Source:
        """The same force, with no id in it that a user's file could take over. Takes no path."""
        found = self.find_force(force, allow_paths=False) if self.brought else None
        return force if found is None else found.spec.model_dump(mode="json")

    def least_forces(self) -> Sequence[Source]:
        """Stand-ins for a lobby's empty seats, cheapest first, that are slighter than any stock force."""
        return ()
