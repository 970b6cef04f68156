"""A seat's view as named numbers, for reinforcement learning."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, Final, Generic, TypeVar

from mypy_extensions import mypyc_attr

from hardpoint.ai.rows import Columns, Row, Rows
from hardpoint.engine.actions import Action

V = TypeVar("V")

Numbers = dict[str, float]  # by column. One that is left out is 0


@mypyc_attr(allow_interpreted_subclasses=True)
class Observation(Generic[V]):
    """For one set-up. Numbers are scaled to about 1. This one knows no game, and so says very little.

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


class Writer:
    """Writes what a game's observation gives, and what is added for every game."""

    def __init__(
        self, observer: Observation[Any], table: Columns, unit: Columns, unit_rows: int, option: Columns
    ) -> None:
        self._observer: Final = observer
        self._table: Final = table
        self._unit: Final = unit
        self._unit_rows: Final = unit_rows
        self._option: Final = option

    def write_table(
        self, view: object, seat: int, decision: object, deciding: bool, cells: memoryview[Any]
    ) -> None:
        situation = Row(cells, 0, self._table)
        units = Rows(cells, self._table.width, self._unit, self._unit_rows)
        self._observer.write_table(view, seat, situation, units)
        situation.under("seat").mark(seat)
        situation.mark("deciding", deciding)
        kinds, kind = situation.under("decision"), type(decision).__name__
        kinds.mark(kind, kinds.columns.has(kind))

    def write_options(self, view: object, seat: int, options: list[Action], cells: memoryview[Any]) -> None:
        self._observer.write_options(view, seat, options, Rows(cells, 0, self._option, len(options)))
        kinds = self._option.under("type")
        for number, option in enumerate(options):
            start, kind = number * self._option.width, self._observer.type_of(option)
            cells[start + kinds.place(kind if kinds.has(kind) else "other")] = 1.0
            if option.quits:
                cells[start + self._option.place("quits")] = 1.0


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
