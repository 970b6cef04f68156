"""What a learner may be told beyond the observation: the veteran's choice, and its likely rivals."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Final, Generic, TypeVar

from mypy_extensions import mypyc_attr

from hardpoint.ai.observation import Observation
from hardpoint.ai.rows import Row, Rows, laid_out
from hardpoint.ai.writer import Part, general_columns, mark_decision, mark_types, type_columns
from hardpoint.engine.actions import Action

V = TypeVar("V")

ADVISED: Final = "advised"


@mypyc_attr(allow_interpreted_subclasses=True)
class Adviser(Generic[V]):
    """Like an observation it sees one seat's view, neither changes nor keeps it, and has fixed columns.

    A network tells who will win from the outlook alone. It scores each row beside the outlook and context.
    """

    slots = 64  # the longest shortlist
    outlook_columns: Sequence[str] = ()
    context_columns: Sequence[str] = ()
    option_columns: Sequence[str] = ()

    def write_outlook(self, view: V, seat: int, outlook: Row) -> None:
        """How the seat's side stands. A search also asks where its judge looks, with no decision pending."""
        raise NotImplementedError

    def advise(
        self, view: V, seat: int, options: list[Action], usual: Action, context: Row, rows: Rows
    ) -> list[Action]:
        """The shortlist, with a row written for each. With fewer than two, the choice is left to the veteran.

        It holds the very object `usual`, the veteran's choice. An action may have several rows, one for each
        plan that starts with it.
        """
        raise NotImplementedError


def takeable(options: list[Action], usual: Action) -> list[Action]:
    """The veteran's choice, and then every other that a bot may take."""
    return [usual] + [it for it in options if not (it is usual or it.quits or it.for_people)]


class PlainAdviser(Adviser[Any]):
    """For a game that has none: the observation, less its board, and the options that a bot may take."""

    def __init__(self, observer: Observation[Any]) -> None:
        self._observer: Final = observer
        self._situation: Final = laid_out(observer.situation_columns)
        self._units: Final = Part("unit", 0, (observer.unit_rows,), laid_out(observer.unit_columns))
        self.slots = observer.slots
        self.outlook_columns = [*self._situation.places, *self._units.names()]
        self.option_columns = observer.option_columns

    def write_outlook(self, view: Any, seat: int, outlook: Row) -> None:
        units = outlook.rows(self._situation.width, self._units.columns, self._units.count)
        self._observer.write_table(view, seat, outlook, units)

    def advise(
        self, view: Any, seat: int, options: list[Action], usual: Action, context: Row, rows: Rows
    ) -> list[Action]:
        listed = takeable(options, usual)[: rows.count]
        self._observer.write_options(view, seat, listed, rows)
        return listed


class AdviceWriter:
    """Lays advice out in one flat array, as `Writer` does an observation."""

    def __init__(self, observer: Observation[Any], adviser: Adviser[Any]) -> None:
        self._observer: Final = observer
        self._adviser: Final = adviser
        told = [*general_columns(observer), *adviser.context_columns]
        described = [ADVISED, *type_columns(observer), *adviser.option_columns]
        self.outlook: Final = Part("", 0, (), laid_out(adviser.outlook_columns))
        self.context: Final = Part("", self.outlook.end, (), laid_out(told))
        self.options: Final = Part("option", self.context.end, (adviser.slots,), laid_out(described))

    def parts(self) -> dict[str, Part]:
        return {"outlook": self.outlook, "context": self.context, "options": self.options}

    def write_outlook(self, view: object, seat: int, cells: memoryview[Any]) -> None:
        self._adviser.write_outlook(view, seat, Row(cells, 0, self.outlook.columns))

    def write(
        self,
        view: object,
        seat: int,
        decision: object,
        options: list[Action],
        usual: Action,
        cells: memoryview[Any],
    ) -> list[Action]:
        """The shortlist. If it is only `usual`, the cells mean nothing."""
        context, rows = Row(cells, self.context.start, self.context.columns), self.options.rows(cells)
        listed = self._adviser.advise(view, seat, options, usual, context, rows)
        if len(listed) < 2:
            return [usual]
        self.write_outlook(view, seat, cells)
        mark_decision(context, decision, deciding=True)
        mark_types(self._observer, listed, self.options, cells)
        for number, action in enumerate(listed):
            if action is usual:
                rows.row(number).mark(ADVISED)
        return listed
