"""A game whose units and scenarios are files in a catalogue, and whose set-up embeds those that it uses."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from typing import Any

from hardpoint.base.json_types import Json
from hardpoint.base.models import FileModel, validate
from hardpoint.content.references import Found, Reference
from hardpoint.engine.record_reader import check_version
from hardpoint.plugin.game import Game, R
from hardpoint.plugin.listings import ScenarioListing, UnitListing
from hardpoint.plugin.request import Request

STORED_SETUP = "damaged record: set-up"
MOST_CACHED = 32


class ContentGame(Game[R]):
    setup: type[FileModel]  # the model of `Rules.setup_json`
    setup_version = 1
    rules: Callable[[Any], R]  # from a stored set-up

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
        return list(map(self.list_scenario, self.catalogue.current().shelves["scenario"].found.values()))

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
        if (key := request.cache_key()) is None:
            return self.arrange(request)
        content = self.catalogue.current()
        rules: R | None = content.cache.get(key)
        if rules is None:
            opened = content.files_opened
            rules = self.arrange(request)
            if len(content.cache) >= MOST_CACHED:
                content.cache.clear()
            if content.files_opened == opened:
                content.cache[key] = rules
        return rules

    def reopen(self, setup: Json) -> R:
        check_version(setup.get("version"), self.setup_version, "set-up")
        return self.rules(validate(self.setup, setup, STORED_SETUP))
