"""All the content that a game has: the stock files, then the user's own. See docs/files.md."""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar, cast

from pydantic import Field, create_model

from hardpoint.base.errors import InputError
from hardpoint.base.file_text import parse_typed
from hardpoint.base.models import AnyCase, FileModel, folded
from hardpoint.content import sources
from hardpoint.content.faulty_files import Faults, content_bytes, outline
from hardpoint.content.guessing import best_fit, is_telling, meant, own_keys
from hardpoint.content.references import Found, Reference, Wanted, asked
from hardpoint.content.shelves import Kind, SharedIds, Shelf
from hardpoint.content.sources import MAP_SUFFIXES, SUFFIXES, Origin, Source, Stamp, id_of, read_as

M = TypeVar("M", bound=FileModel)
T = TypeVar("T")

PACK = "pack"
PACK_ADVICE = "This pack may change the rules. Mend it, or move it out of its folder."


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
        return cast(Self, cls._read(sources.user_files(cls.game_id, cls.suffixes) if cls.kinds else ()))

    @classmethod
    def stock(cls) -> Self:
        return cast(Self, cls._read(()))

    @classmethod
    @lru_cache(maxsize=16)
    def _read(cls, user: Stamp) -> "Catalogue":
        return cls([Path(file[0]) for file in user])

    @classmethod
    @cache
    def files(cls) -> dict[str, type[FileModel]]:
        """The model of each kind of file."""
        lists = {name: kind for name, kind in cls.kinds.items() if kind.packed}
        files = {kind.name: kind.model for kind in cls.kinds.values() if kind.alone}
        if not lists:
            return files
        section: Any = Annotated[Literal[tuple(lists)], AnyCase]
        fields: dict[str, Any] = {
            "format": (Literal[1], 1),
            "source": (Origin, "user"),
            "replace": (list[section], Field([], description="The kinds whose earlier entries are dropped.")),
            **{name: (list[kind.model], []) for name, kind in lists.items()},  # type: ignore[name-defined]
        }
        about = "Lists of things. Each replaces an earlier one of its kind and id."
        return {**files, PACK: create_model("Pack", __base__=FileModel, __doc__=about, **fields)}

    @classmethod
    def kind_of(cls, data: Mapping[str, Any]) -> str:
        """The kind of file that this content makes."""
        return cls._imported(data) or best_fit(cls.files(), data)

    @classmethod
    def plain_kind_of(cls, data: Mapping[str, Any]) -> str | None:
        """None if it has too few of that kind's keys to tell."""
        kind = cls.kind_of(data)
        return kind if cls._imported(data) or is_telling(cls.files()[kind], data) else None

    @classmethod
    def _imported(cls, data: Mapping[str, Any]) -> str | None:
        kinds = cls.kinds.values()
        return next((kind.name for kind in kinds if kind.imports and kind.imports.recognises(data)), None)

    def __init__(self, user: Sequence[Path]) -> None:
        self.user = user
        self.faults = Faults()
        self.shelves = {kind.name: Shelf(kind, self.faults) for kind in self.kinds.values()}
        self.files_opened = 0  # by path. Nothing that is made from such a file may be cached
        self.cache: dict[Hashable, Any] = {}  # of what holds for as long as this content does
        self._replaced = False
        for pattern in self.stock_files:
            for path in sorted(self.stock_folder.glob(pattern)):
                self._add(path, parse_typed(content_bytes(path), str(path)), None)
        for path in user:
            self._add_users(path)
        for shelf in self.shelves.values():
            self._vet(shelf)
        if self.shelves.get("scenario") == {}:
            raise InputError(f"{user[-1].parent}: the files here leave no scenario")

    def _add_users(self, path: Path) -> None:
        """A faulty file costs only itself. A faulty pack would change the rules, so it stops the game."""
        data = None
        try:
            data = parse_typed(content_bytes(path), str(path))
            self._add(path, data, path)
        except InputError as error:
            keys = outline(path) if data is None else own_keys(data)
            is_pack = "name" not in keys and (data is None or self.kind_of(data) == PACK)
            if is_pack and meant(keys, [name for name, kind in self.kinds.items() if kind.packed]):
                raise InputError(f"{error}\n{PACK_ADVICE}") from None
            self.faults.note(str(error))
            self._lose([path.stem, str(keys.get("id") or path.stem)], error)

    def _lose(self, names: Sequence[str], error: InputError) -> None:
        self.faults.lost.update(dict.fromkeys(map(id_of, names), str(error)))

    def _add(self, path: Path, data: Mapping[str, Any], file: Path | None) -> None:
        if (name := self.kind_of(data)) != PACK:
            shelf = self.shelves[name]
            spec = self._read_as(shelf.kind, data, str(path), path)
            origin = "user" if shelf.kind.fills_source == "always" else None
            self._shelve(shelf, spec, path, file, origin, packed=False)
            return
        pack: Any = read_as(self.files()[PACK], data, str(path), self.game_id)
        for section, kind in self.kinds.items():
            shelf = self.shelves[kind.name]
            if section in pack.replace:
                self._replaced = True
                for id in [id for id, found in shelf.found.items() if not found.is_own_file]:
                    shelf.drop(id)
            origin = None if kind.fills_source == "never" else pack.source
            for spec in getattr(pack, section, ()):
                self._shelve(shelf, spec, path, file, origin, packed=True)

    def _shelve(
        self, shelf: Shelf[Any], spec: Any, path: Path, file: Path | None, origin: str | None, packed: bool
    ) -> None:
        id = getattr(spec, shelf.kind.key, None)
        names = [id or spec.name or path.stem] if packed else [id or path.stem, path.stem]
        called = spec.name or names[0]
        where = called if file is None else f"{path}: {called}" if packed else str(path)
        spec = spec.model_copy(update={"source": spec.source or origin})
        shelf.put(Found(spec, where, path.parent, None, tuple(map(folded, names)), file, packed))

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
        return found or self._open(reference, [kind], shelf)

    def find_force(self, source: Wanted, allow_paths: bool = True) -> Found[Any]:
        """Likewise, of any kind that a seat may bring."""
        reference, found = asked(source, allow_paths), None
        if isinstance(name := reference.source, str):
            found = self.ids.found(self.ids.thing(name, reference.in_stock))
            self.faults.refuse_if_lost(name, found)
        return found or self._open(reference, self.brought, self.ids)

    def find_scenario(self, shelf: Shelf[M], source: Source | None, allow_paths: bool) -> Found[M]:
        return self.find(shelf, shelf.first() if source is None else source, allow_paths)

    def _open(self, reference: Reference, kinds: Sequence[str], ids: Collection[str]) -> Found[Any]:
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
        return Found(spec, where, reference.folder if path is None else path.parent)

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
