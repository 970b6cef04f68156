"""What a game offers away from the table."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from hardpoint.plugin.lazy import loading

if TYPE_CHECKING:
    from hardpoint.plugin.campaigns.rules import CampaignRules
    from hardpoint.plugin.chronicle import Chronicle
    from hardpoint.plugin.design_space import DesignSpace
    from hardpoint.plugin.designer import Designer
    from hardpoint.plugin.editor import Editor
    from hardpoint.plugin.markets.market import Market
    from hardpoint.plugin.odds import Odds
    from hardpoint.plugin.printer import Printer
    from hardpoint.plugin.tracker import Tracker

R = TypeVar("R")
E = TypeVar("E")

DamageDealt = tuple[int, str, int]  # the seat that dealt it, the weapon's name, and how much


class UnitDamage(NamedTuple):
    seat: int  # that dealt it
    unit: str  # that dealt it. Empty for the seat's only unit, or for none, as with mines
    weapon: str
    points: int


def by_weapon(
    unit_damage: Callable[[Sequence[E]], Iterable[UnitDamage]],
) -> Callable[[Sequence[E]], Iterator[DamageDealt]]:
    """The `damage_log` of a game that has `unit_damage`."""
    return lambda events: ((each.seat, each.weapon, each.points) for each in unit_damage(events))


class Trial(NamedTuple):
    """One roll, of which more is better for `seat`. Its expectation is as it stood before the die fell."""

    seat: int
    what: str  # what `got` counts, such as "Hits"
    got: int
    expected: float
    variance: float

    @classmethod
    def of(cls, seat: int, what: str, succeeded: bool, chance: float) -> Trial:
        """A roll that succeeds or fails. A chance beyond 0 or 1 is a certainty."""
        chance = min(1.0, max(0.0, chance))
        return cls(seat, what, int(succeeded), chance, chance * (1 - chance))


class Pace(NamedTuple):
    """The veteran's choices in a second of the pure build, in a default battle. It rations a debrief's work.

    `python tools/measure_debrief.py pace GAME` measures it.
    """

    playing: int  # in a battle between veterans
    searching: int  # within the ace's search
    size: int  # of a checkpoint, in characters of JSON. A choice in a larger battle is taken to cost more


class Tools(Generic[R]):
    """A game sets those that it has in a subclass, each with `lazy`. R is its rules."""

    odds_command: Callable[..., Odds] | None = None  # its Typer parameters are `hardpoint odds GAME`'s flags
    tracker: Callable[[], Tracker] | None = None
    designer: Callable[[], Designer] | None = None  # with the odds page and the files' schemas
    # Its other editors, by kind, each as "module:class" as for `lazy`: {"map": ".editors.maps:MapEditor"}.
    editors: Mapping[str, str] = {}
    printer: Callable[[], Printer] | None = None
    campaign: Callable[[], CampaignRules[R]] | None = None  # its catalogue then has a `campaign_kind()`
    commands: Mapping[str, Callable[..., None]] = {}  # Typer commands of the game's own, by name
    # A TOML force file of what a view's seat has left after a finished battle, or None if nothing is left.
    survivors: Callable[[R, Any], str | None] | None = None

    # The forces that `hardpoint optimize` may search, for a battle like this one and a budget.
    design_space: Callable[[R, float | None], DesignSpace] | None = None
    design_spaces: Mapping[str, Callable[[R, float | None], DesignSpace]] = {}  # if `--design` has a choice
    market: Callable[[R], Market] | None = None  # if forces are bought with points
    # The damage that weapons dealt, from a whole battle's events, secrets and all.
    damage_log: Callable[[Sequence[Any]], Iterable[DamageDealt]] | None = None
    damage_unit = "points"  # what `damage_log` counts, in the plural
    round_event = ""  # the kind of event that starts a round. Without one, a battle's length is in decisions
    # Reads a battle for `sim --events` and the report. Without one, events are read by their fields' names.
    chronicle: type[Chronicle[R, Any]] | None = None
    simulation_settings: Mapping[str, Any] = {}  # what a simulation uses unless it is told otherwise

    # For the debrief. `unit_damage` is the `damage_log` with the unit that dealt each.
    unit_damage: Callable[[Sequence[Any]], Iterable[UnitDamage]] | None = None
    # The rolls whose chances a battle's events give. The last state tells whose they were.
    luck: Callable[[Any, Sequence[Any]], Iterable[Trial]] | None = None
    notable_events: Sequence[str] = ()  # the kinds that explain a turning point, the weightiest first
    setbacks: Sequence[str] = ()  # those of them that are bad for the `seat_of` them
    gains: Sequence[str] = ()  # and those that are good for it
    pace = Pace(playing=5000, searching=5000, size=4000)

    def unit_name(self, rules: R, unit: str) -> str:
        """For a game whose events, and so its `unit_damage`, give a unit by something other than its name."""
        return unit

    def seat_of(self, state: Any, event: Any) -> int | None:
        """Whose setback or gain an event is. The `state` is the battle's last."""
        return getattr(event, "seat", None)

    def editor(self, kind: str) -> Editor:
        target = self.editors[kind]
        package = type(self).__module__.rpartition(".")[0] if target.startswith(".") else ""
        with loading(package or target):
            editor: Editor = resolve_name(package + target)()
        return editor

    def has(self, tool: str) -> bool:
        """Answers without importing it."""
        return getattr(type(self), tool) is not None
