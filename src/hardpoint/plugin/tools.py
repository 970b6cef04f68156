"""What a game offers away from the table."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

if TYPE_CHECKING:
    from hardpoint.plugin.design_space import DesignSpace
    from hardpoint.plugin.designer import Designer
    from hardpoint.plugin.odds import Odds
    from hardpoint.plugin.printer import Printer
    from hardpoint.plugin.tracker import Tracker

R = TypeVar("R")

DamageDealt = tuple[int, str, int]  # the seat that dealt it, the weapon's name, and how much


class Tools(Generic[R]):
    """A game sets those that it has in a subclass, each with `lazy`. R is its rules."""

    odds_command: Callable[..., Odds] | None = None  # its Typer parameters are `hardpoint odds GAME`'s flags
    tracker: Callable[[], Tracker] | None = None
    designer: Callable[[], Designer] | None = None  # with the odds page and the files' schemas
    printer: Callable[[], Printer] | None = None
    commands: Mapping[str, Callable[..., None]] = {}  # Typer commands of the game's own, by name
    # A TOML force file of what a view's seat has left after a finished battle, or None if nothing is left.
    survivors: Callable[[R, Any], str | None] | None = None

    # The forces that `hardpoint optimize` may search, for a battle like this one and a budget.
    design_space: Callable[[R, float | None], DesignSpace] | None = None
    # The damage that weapons dealt, from a whole battle's events, secrets and all.
    damage_log: Callable[[Sequence[Any]], Iterable[DamageDealt]] | None = None
    damage_unit = "points"  # what `damage_log` counts, in the plural
    round_event = ""  # the kind of event that starts a round. Without one, a battle's length is in decisions
    simulation_settings: Mapping[str, Any] = {}  # what a simulation uses unless it is told otherwise

    def has(self, tool: str) -> bool:
        """Answers without importing it."""
        return getattr(type(self), tool) is not None
