"""A game whose units and scenarios are files in a catalogue, and whose set-up embeds those that it uses."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import wraps
from pathlib import Path
from typing import Any

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.base.models import FileModel, validate
from hardpoint.content import tracing
from hardpoint.content.packs import PACKS
from hardpoint.content.references import Found, Reference
from hardpoint.content.sources import Source, id_of
from hardpoint.engine.record_reader import check_version
from hardpoint.plugin.game import Game, R
from hardpoint.plugin.listings import ScenarioListing, UnitListing
from hardpoint.plugin.request import Request
from hardpoint.plugin.settings import packs_for, packs_in, packs_of

STORED_SETUP = "damaged record: set-up"
MOST_CACHED = 32


def _pack_id(pack: Reference) -> str:
    return id_of(Path(path).stem if (path := pack.path()) else str(pack.source))


def _checking(check: Callable[..., Any]) -> Callable[..., Any]:
    def under_packs(game: Any, unit: Source, settings: Mapping[str, Any], allow_paths: bool = True) -> Any:
        with packs_in(game.catalogue, settings, allow_paths) as others:
            return check(game, unit, others, allow_paths)

    return under_packs


def _pricing(prices: Callable[..., Any]) -> Callable[..., Any]:
    def under_packs(game: Any, settings: Mapping[str, Any]) -> Any:
        with packs_in(game.catalogue, settings, allow_paths=False) as others:
            if len(others) == len(settings):
                return prices(game, others)
            return {unit.id: unit.cost for unit in game.units()} | dict(prices(game, others))

    return under_packs


def _supplying(own_forces: Callable[..., Any]) -> Callable[..., Any]:
    def under_packs(game: Any, request: Request) -> Any:
        with packs_for(game.catalogue, request) as plain:
            return own_forces(game, plain)

    return under_packs


class ContentGame(Game[R]):
    setup: type[FileModel]  # the model of `Rules.setup_json`
    setup_version = 1
    rules: Callable[[Any], R]  # from a stored set-up

    def __init_subclass__(cls) -> None:
        """A game's own methods find the chosen packs in its catalogue, and never see the setting."""
        super().__init_subclass__()
        for name, wrap in (("check", _checking), ("prices", _pricing), ("own_forces", _supplying)):
            method = getattr(cls, name)
            setattr(cls, name, wraps(method)(wrap(method)))

    @abstractmethod
    def describe(self, unit: str) -> tuple[float, str]:
        """The cost and the summary of a unit with this id. Raises `InputError` if it cannot be used."""

    @abstractmethod
    def arrange(self, request: Request) -> R:
        """`prepare`, without its cache."""

    def units(self) -> list[UnitListing]:
        content = self.catalogue.current()
        return [
            UnitListing(id, spec.name or id, cost, spec.source or "user", summary)
            for id, (cost, summary) in content.usable(self.describe).items()
            for spec in [content.find_force(id).spec]
        ]

    def scenarios(self) -> list[ScenarioListing]:
        return list(map(self._with_packs, self.catalogue.current().shelves["scenario"].found.values()))

    def _with_packs(self, found: Found[Any]) -> ScenarioListing:
        listing = self.list_scenario(found)
        settings = {name: value for name, value in listing.settings.items() if name != PACKS}
        if (named := packs_of(self.catalogue, found)) is not None:
            settings[PACKS] = list(dict.fromkeys(map(_pack_id, named)))
        return replace(listing, settings=settings)

    def list_scenario(self, found: Found[Any]) -> ScenarioListing:
        """As far as its keys say: `players`, `forces`, `free_for_all`, and those that are settings too."""
        content, keys = self.catalogue.current(), dict(found.spec)
        settings = {name: keys[name] for name in self.settings.model_fields if name in keys}
        for name, shelf in content.named_settings().items():
            settings[name] = content.listed_id(found.naming(keys[name], name), shelf.kind.name)
        return ScenarioListing(
            id=str(found.id),
            name=keys["name"],
            source=keys["source"],
            summary=keys["summary"],
            players=keys.get("players", 2),
            forces=self.listed_ids(content.forces_named(found)) if "forces" in keys else None,
            free_for_all=keys.get("free_for_all", False),
            settings=settings,
        )

    def listed_ids(self, forces: Iterable[Reference]) -> list[str] | None:
        """None unless each of them has one."""
        ids = list(map(self.catalogue.current().listed_id, forces))
        return None if None in ids else list(filter(None, ids))

    def prepare(self, request: Request) -> R:
        """Rules are immutable, and a simulation asks for the same ones thousands of times."""
        key, cache = None if tracing.current() else request.cache_key(), {}
        with suppress(InputError):  # a faulty pack matters only if it applies
            cache = self.catalogue.current().cache
        rules: R | None = cache.get(key)
        if rules is None:
            with packs_for(self.catalogue, request) as plain:
                content = self.catalogue.current()
                opened = content.files_opened
                rules = self.arrange(plain)
            loose = content.choice and any(Path(file[0]) not in content.user for file in content.choice.packs)
            if len(cache) >= MOST_CACHED:
                cache.clear()
            if key is not None and content.files_opened == opened and not loose:
                cache[key] = rules
        return rules

    def reopen(self, setup: Json) -> R:
        check_version(setup.get("version"), self.setup_version, "set-up")
        return self.rules(validate(self.setup, setup, STORED_SETUP))
