"""A seat's view as named numbers, for reinforcement learning."""

from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

from hardpoint.engine.actions import Action

V = TypeVar("V")

Numbers = dict[str, float]  # by column. One that is left out is 0


class Observation(Generic[V]):
    """For one set-up. Numbers are scaled to about 1. This one knows no game, and so says very little.

    The kind of decision, each option's JSON type, and whether it quits are added by `hardpoint.rl`.
    """

    slots = 64  # options on a page: enough for nearly every decision
    decisions: Sequence[str] = ()  # the names of the `Decision` classes
    action_types: Sequence[str] = ()
    situation_columns: Sequence[str] = ()
    unit_columns: Sequence[str] = ()
    unit_rows = 0
    option_columns: Sequence[str] = ()

    def situation(self, view: V, seat: int) -> Numbers:
        return {}

    def units(self, view: V, seat: int) -> list[Numbers]:
        """The seat's own come first, and each keeps its row all through a battle."""
        return []

    def option(self, view: V, seat: int, action: Action) -> Numbers:
        return {}


def columns(text: str) -> list[str]:
    return [name.strip() for name in text.split(",")]


def each(prefix: str, names: Iterable[object]) -> list[str]:
    return [f"{prefix} {name}" for name in dict.fromkeys(names)]


def counted(prefix: str, names: Iterable[object]) -> Numbers:
    """How many there are of each, in the columns that `each` names."""
    found: Numbers = {}
    for name in names:
        found[f"{prefix} {name}"] = found.get(f"{prefix} {name}", 0.0) + 1.0
    return found


def prefixed(prefix: str, numbers: Numbers) -> Numbers:
    return {f"{prefix} {name}": value for name, value in numbers.items()}


def turn_order(seat: int, other: int, seats: int) -> int:
    """Where another seat comes, counting round the table from this one. Nobody's come last."""
    return (other - seat) % seats if other >= 0 else seats
