"""The interface that a game implements. It is provisional: see docs/adding-a-game.md."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.base.models import FileModel
from hardpoint.content.catalogue import Catalogue
from hardpoint.content.sources import Source, id_of
from hardpoint.engine.rules import Rules
from hardpoint.plugin.bots import Bots
from hardpoint.plugin.lazy import lazy
from hardpoint.plugin.listings import ScenarioListing, UnitListing, Verdict
from hardpoint.plugin.request import Request
from hardpoint.plugin.tools import Tools

if TYPE_CHECKING:
    from hardpoint.plugin.table import Table

R = TypeVar("R", bound=Rules[Any, Any])


class NoSettings(FileModel):
    pass


class Game(ABC, Generic[R]):
    """A game as a whole: its content, its set-up and its parts. R is its rules."""

    id: str
    name: str
    designers = ""
    summary = ""
    most_seats = 2
    settings: type[FileModel] = NoSettings  # the set-up screen shows each field's title and description
    has_secrets = True  # false if every seat always sees the whole state
    allows_teams = True  # false if each seat always plays for itself
    learning_scenario: str | None = None  # for a first, guided battle; by default the first scenario

    catalogue: type[Catalogue] = Catalogue  # the kinds of content that it reads from files

    # Its parts. Give each with `lazy`, so that it is imported only when it is wanted.
    table: Table[Any] = lazy("hardpoint.plugin.table:PLAIN_TABLE")
    bots: Bots[R, Any] = Bots()
    tools: Tools[R] = Tools()

    def units(self) -> list[UnitListing]:
        return []

    def forces(self) -> list[UnitListing]:
        """What a seat may bring by name, where that is not just any unit. A cost of 0 is not shown."""
        return self.units()

    def prices(self, settings: Mapping[str, Any]) -> Mapping[str, float]:
        """By id, what units cost under these settings, if settings can change the listed cost."""
        return {}

    def scenarios(self) -> list[ScenarioListing]:
        """The default scenario comes first."""
        settings = self.settings().model_dump(mode="json")
        about = ("standard", "Standard", "house", self.summary)
        return [ScenarioListing(*about, players=2, forces=None, free_for_all=True, settings=settings)]

    def check(self, unit: Source, settings: Mapping[str, Any], allow_paths: bool = True) -> Verdict:
        raise InputError(f"{self.name} has no units to check")

    @abstractmethod
    def prepare(self, request: Request) -> R:
        """The rules for a new battle. Raises `InputError`."""

    def own_forces(self, request: Request) -> Sequence[Source] | None:
        """What each seat gets when a request names no forces, in a form that any seat could bring.

        None if the scenario takes no forces. The list is short if the game cannot say.
        """
        listings = self.scenarios()
        wanted = listings[0].id if request.scenario is None else id_of(str(request.scenario))
        return next((listing.forces for listing in listings if listing.id == wanted), ())

    @abstractmethod
    def reopen(self, setup: Json) -> R:
        """The rules for any released version of `Rules.setup_json`. Raises `InputError`."""


AnyGame = Game[Rules[Any, Any]]
