"""The interface that a game implements. It is provisional: see docs/adding-a-game.md."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from os import PathLike
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from hardpoint.engine.actions import Action, Json
from hardpoint.engine.dice import Dice
from hardpoint.engine.judge import Judge
from hardpoint.engine.models import Typed, folded
from hardpoint.engine.rules import Rules
from hardpoint.plugin.senses import Senses

if TYPE_CHECKING:
    from hardpoint.plugin.design_space import DesignSpace
    from hardpoint.plugin.odds import Odds
    from hardpoint.plugin.printer import Printer
    from hardpoint.plugin.tracker import Tracker
    from hardpoint.plugin.workshop.designer import Designer
    from hardpoint.scene.effects import Effect
    from hardpoint.scene.model import Preview, Scene

V = TypeVar("V")

Source = str | PathLike[str] | Mapping[str, Any]  # a stock id, a file's path, or a file's content
Blow = tuple[int, str, int]  # the seat that dealt it, the weapon's name, and how much damage


@dataclass(frozen=True)
class Request:
    """What somebody asked of a new battle. Whatever is left out, the scenario supplies."""

    scenario: Source | None = None
    forces: Sequence[Source] | None = None
    teams: Sequence[int] | None = None  # a number for each seat
    settings: Mapping[str, Any] = field(default_factory=dict)
    seats: int | None = None  # how many seats the caller has players for
    allow_paths: bool = True  # false for anything that came over HTTP
    guests: tuple[int, ...] = ()  # seats for which the game picks none of the user's own designs

    def names_only(self, unit_ids: Collection[str], scenario_ids: Collection[str]) -> bool:
        """True if it uses nothing but ids and plain settings, so that what it leads to can be cached."""
        return (
            (self.scenario is None or (isinstance(self.scenario, str) and self.scenario in scenario_ids))
            and all(isinstance(force, str) and force in unit_ids for force in self.forces or ())
            and all(isinstance(value, str | int | float | None) for value in self.settings.values())
        )

    def __hash__(self) -> int:
        return hash((self.scenario, *(self.forces or ())))


@dataclass(frozen=True)
class UnitListing:
    id: str
    name: str
    cost: float
    source: str  # "book", "house" or "user"
    summary: str


@dataclass(frozen=True)
class SideListing:
    name: str
    force: Json | None = None  # what the scenario gives it, where `forces` has only a stand-in for that


@dataclass(frozen=True)
class ScenarioListing:
    id: str
    name: str
    source: str
    summary: str
    players: int  # by default
    forces: Sequence[str] | None  # each seat's by default; None if it takes no forces
    free_for_all: bool
    settings: Mapping[str, Any]  # its own values for the game's settings
    sides: Sequence[SideListing] = ()  # by seat, if it names them


@dataclass(frozen=True)
class Verdict:
    name: str
    cost: float
    problems: Sequence[str]
    notes: Sequence[str] = ()  # what is legal, but should be known

    def to_json(self) -> Json:
        legal = not self.problems
        data = {"name": self.name, "legal": legal, "cost": self.cost, "problems": list(self.problems)}
        return {**data, "notes": list(self.notes)} if self.notes else data


@dataclass(frozen=True)
class StandingOrder:
    """A seat's answer, given ahead, to every interrupt.

    The server knows "always" (always ask), "answer" (ask only when I hold an answer) and "never" (pass).
    Under any other id, `Game.under_order` answers.
    """

    id: str
    label: str
    gives_away: str = ""  # what others can tell from it. Between people, the default is the first with none


class Game(ABC, Generic[V]):
    """A game as a whole: its content, its set-up, its bot and its table. V is its view of one seat."""

    id: str
    name: str
    designers: str
    summary: str
    most_seats: int
    settings: type[Typed]  # each field's title and description are shown on the set-up screen
    has_secrets = True  # false if every seat always sees the whole state
    allows_teams = True  # false if each seat always plays for itself
    learning_scenario: str | None = None  # for a first, guided battle; by default the first scenario
    simulation_settings: Mapping[str, Any] = {}  # what a simulation uses unless it is told otherwise
    round_event = ""  # the kind of event that starts a round. Without one, a battle's length is in decisions
    damage_unit = "points"  # what `blows` counts, in the plural
    # The first is the default against bots. A game without interrupts has none.
    standing_orders: Sequence[StandingOrder] = (
        StandingOrder(
            "answer",
            "Ask when I hold an answer",
            "Others can tell from the pause whether you hold something to play.",
        ),
        StandingOrder("always", "Always ask"),
        StandingOrder(
            "never", "Never ask", "Others can tell from the pause whether you have an attack to make."
        ),
    )

    @abstractmethod
    def units(self) -> list[UnitListing]: ...

    def forces(self) -> list[UnitListing]:
        """What a seat may bring by name, where that is not just any unit. A cost of 0 is not shown."""
        return self.units()

    def prices(self, settings: Mapping[str, Any]) -> Mapping[str, float]:
        """By id, what units cost under these settings, if settings can change the listed cost."""
        return {}

    @abstractmethod
    def scenarios(self) -> list[ScenarioListing]:
        """The default scenario comes first."""

    def left_out(self) -> list[str]:
        """The user's files that cannot be used, each with the cause."""
        return []

    def written_out(self, force: Source) -> Source:
        """The same force, with no id in it that a user's file could take over. Takes no path."""
        return force

    @abstractmethod
    def check(self, unit: Source, settings: Mapping[str, Any], allow_paths: bool = True) -> Verdict: ...

    @abstractmethod
    def prepare(self, request: Request) -> Rules[Any, V]:
        """The rules for a new battle. Raises `InputError`."""

    def least_forces(self) -> Sequence[Source]:
        """Stand-ins for a lobby's empty seats, cheapest first, that are slighter than any stock force."""
        return ()

    def own_forces(self, request: Request) -> Sequence[Source] | None:
        """What each seat gets when a request names no forces, in a form that any seat could bring.

        None if the scenario takes no forces. The list is short if the game cannot say.
        """
        listings = self.scenarios()
        wanted = listings[0].id if request.scenario is None else folded(str(request.scenario))
        return next((listing.forces for listing in listings if listing.id == wanted), ())

    @abstractmethod
    def reopen(self, setup: Json) -> Rules[Any, V]:
        """The rules for any released version of `Rules.setup_json`. Raises `InputError`."""

    @abstractmethod
    def veteran(self, view: V, options: list[Action], dice: Dice) -> Action:
        """The veteran bot's choice. It keeps no memory, and takes any chance it needs from `dice`."""

    def judge(self) -> Judge[Any]:
        """What guides the ace's search. Without one of the game's own, each rollout is a whole battle."""
        return Judge({}, iterations=48, looks=1)

    def senses(self, rules: Rules[Any, V]) -> Senses[V]:
        """The view as numbers, for `hardpoint.rl`."""
        return Senses()

    @abstractmethod
    def odds_command(self) -> Callable[..., Odds]:
        """A function whose Typer parameters are the flags of `hardpoint odds GAME`."""

    @property
    def has_tracker(self) -> bool:
        """Answers without importing it."""
        return type(self).tracker is not Game.tracker

    def tracker(self) -> Tracker | None:
        """Its book-keeping without a map, if it has any worth the name."""
        return None

    @property
    def has_designer(self) -> bool:
        return type(self).designer is not Game.designer

    def designer(self) -> Designer | None:
        """Its designer, odds page and file schemas, if it has them."""
        return None

    def named_settings(self) -> Mapping[str, Mapping[str, Any]]:
        """The settings that take an id or a file, such as a map: for each, its content by id."""
        return {}

    @property
    def has_printer(self) -> bool:
        return type(self).printer is not Game.printer

    def printer(self) -> Printer | None:
        """Its cards, sheets and maps on paper, if it has them."""
        return None

    def commands(self) -> dict[str, Callable[..., None]]:
        """Typer commands of the game's own, by name."""
        return {}

    def blows(self, rules: Rules[Any, V], events: Sequence[Json]) -> Iterable[Blow]:
        """The damage that weapons dealt, for reports. `events` are a whole battle's, secrets and all."""
        return ()

    def design_space(self, rules: Rules[Any, V], budget: float | None) -> DesignSpace | None:
        """The forces that `hardpoint optimize` may search for a battle like this one."""
        return None

    def survivors(self, rules: Rules[Any, V], view: V) -> str | None:
        """A TOML force file of what the seat has left after a finished battle, if forces carry over."""
        return None

    @abstractmethod
    def scene(self, view: V, options: list[Action]) -> Scene: ...

    @abstractmethod
    def preview(self, view: V, action: Action) -> Preview:
        """What a legal action would do."""

    def draft(self, view: V, pointer: str, points: Sequence[tuple[float, float]]) -> Json:
        """The action meant by these board points, the last being the goal. May raise `IllegalAction`."""
        raise NotImplementedError

    def inspect(self, view: V, piece: str) -> Preview | None:
        """More about a piece that `inspects`, such as its arcs or what it can see. None if it is gone."""
        return None

    def under_order(self, order: str, view: V, options: list[Action]) -> Action | None:
        """The answer to an interrupt under one of the game's own standing orders, or None to ask."""
        return None

    @abstractmethod
    def effects(self, view: V, event: Json) -> list[Effect]:
        """How to animate an event. `view` is from after the move that it belongs to."""

    @abstractmethod
    def portrait(self, unit: Source, team: int) -> str:
        """An SVG document of a force in that team's colour, for the set-up screen. Takes no path."""

    @abstractmethod
    def cover(self) -> str:
        """An SVG document, about three times as wide as it is high, for the home page."""

    @abstractmethod
    def primer(self) -> list[tuple[str, str]]:
        """How to play, as a few headed paragraphs."""
