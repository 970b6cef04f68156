"""A seat's view as named numbers, for reinforcement learning."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, Generic, TypeVar

from mypy_extensions import mypyc_attr

from hardpoint.ai.rows import Row, Rows
from hardpoint.engine.actions import Action

V = TypeVar("V")

Numbers = dict[str, float]  # by column. One that is left out is 0


@mypyc_attr(allow_interpreted_subclasses=True)
class Observation(Generic[V]):
    """Numbers are scaled to about 1. It is made for one set-up, but should have the same columns for all.

    Give the numbers from `situation`, `units` and `option`. It is quicker to override `write_table` and
    `write_options` in their place. None of them may change the view, or keep it.

    The kind of decision, each option's JSON type, and whether it quits are added by `hardpoint.rl`.
    """

    slots = 64  # options on a page: enough for nearly every decision
    decisions: Sequence[str] = ()  # the names of the `Decision` classes
    action_types: Sequence[str] = ()
    situation_columns: Sequence[str] = ()
    unit_columns: Sequence[str] = ()
    unit_rows = 0
    board_columns: Sequence[str] = ()
    board_shape: tuple[int, ...] = (0,)  # (rows, columns) of a map's cells, or (things,) for a list
    option_columns: Sequence[str] = ()

    def situation(self, view: V, seat: int) -> Numbers:
        return {}

    def units(self, view: V, seat: int) -> list[Numbers]:
        """The seat's own come first, and each keeps its row all through a battle."""
        return []

    def option(self, view: V, seat: int, action: Action) -> Numbers:
        return {}

    def write_table(self, view: V, seat: int, situation: Row, units: Rows) -> None:
        _fill(situation, self.situation(view, seat))
        for number, unit in enumerate(self.units(view, seat)[: units.count]):
            _fill(units.row(number), unit)

    def write_board(self, view: V, seat: int, board: Rows) -> None:
        """A row for each thing, or for each cell, a map's row after row."""

    def write_options(self, view: V, seat: int, options: list[Action], rows: Rows) -> None:
        for number, action in enumerate(options):
            _fill(rows.row(number), self.option(view, seat, action))

    def type_of(self, action: Action) -> str:
        """Its JSON type. Override it for options that are many, or slow to turn into JSON."""
        kind: str = action.to_json()["type"]
        return kind


def _fill(row: Row, numbers: dict[str, Any]) -> None:
    for name, value in numbers.items():
        row.put(name, float(value))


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
