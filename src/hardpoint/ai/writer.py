"""Laying an observation out in one flat array, with what is added to it for every game."""

from __future__ import annotations

from math import prod
from typing import Any, Final

from hardpoint.ai.observation import Observation, each
from hardpoint.ai.rows import Columns, Row, Rows, laid_out
from hardpoint.engine.actions import Action

NEXT_PAGE: Final = "next page"


class Part:
    """A stretch of the flat array. Each of its rows has the same columns, and `shape` counts the rows."""

    def __init__(self, noun: str, start: int, shape: tuple[int, ...], columns: Columns) -> None:
        self.noun: Final = noun
        self.start: Final = start
        self.shape: Final = shape
        self.columns: Final = columns
        self.count: Final[int] = prod(shape)
        self.end: Final = start + self.count * columns.width

    def rows(self, cells: memoryview[Any]) -> Rows:
        return Rows(cells, self.start, self.columns, self.count)

    def names(self) -> list[str]:
        if not self.shape:
            return list(self.columns.places)
        return [f"{self.noun} {row} {name}" for row in range(self.count) for name in self.columns.places]


def general_columns(observer: Observation[Any]) -> list[str]:
    return ["deciding", *each("decision", observer.decisions)]


def type_columns(observer: Observation[Any]) -> list[str]:
    return ["quits", *each("type", [*observer.action_types, "other"])]


def mark_decision(situation: Row, decision: object, deciding: bool) -> None:
    situation.mark("deciding", deciding)
    kinds, kind = situation.under("decision"), type(decision).__name__
    kinds.mark(kind, kinds.columns.has(kind))


def mark_types(observer: Observation[Any], options: list[Action], part: Part, cells: memoryview[Any]) -> None:
    kinds, start = part.columns.under("type"), part.start
    last, place = "", 0
    for option in options:
        kind = observer.type_of(option)
        if kind is not last:
            last, place = kind, kinds.place(kind if kinds.has(kind) else "other")
        cells[start + place] = 1.0
        if option.quits:
            cells[start + part.columns.place("quits")] = 1.0
        start += part.columns.width


class Writer:
    """It is handed a seat's view and options, and nothing more. The last row of options turns the page."""

    def __init__(self, observer: Observation[Any], most_seats: int, slots: int) -> None:
        self._observer: Final = observer
        self.slots: Final = slots
        told = [*each("seat", range(most_seats)), *general_columns(observer), *observer.situation_columns]
        described = [NEXT_PAGE, *type_columns(observer), *observer.option_columns]
        self.situation: Final = Part("", 0, (), laid_out(told))
        self.units: Final = Part(
            "unit", self.situation.end, (observer.unit_rows,), laid_out(observer.unit_columns)
        )
        self.board: Final = Part(
            "board", self.units.end, observer.board_shape, laid_out(observer.board_columns)
        )
        self.options: Final = Part("option", self.board.end, (slots + 1,), laid_out(described))

    def parts(self) -> dict[str, Part]:
        return {
            "situation": self.situation,
            "units": self.units,
            "board": self.board,
            "options": self.options,
        }

    def write(
        self,
        view: object,
        seat: int,
        decision: object,
        options: list[Action],
        more: bool,
        cells: memoryview[Any],
    ) -> None:
        """`options` are those of one page, and there are `more` if another follows it."""
        observer, situation = self._observer, Row(cells, 0, self.situation.columns)
        observer.write_table(view, seat, situation, self.units.rows(cells))
        observer.write_board(view, seat, self.board.rows(cells))
        situation.under("seat").mark(seat)
        mark_decision(situation, decision, len(options) > 0)
        if options:
            rows = Rows(cells, self.options.start, self.options.columns, len(options))
            observer.write_options(view, seat, options, rows)
            mark_types(observer, options, self.options, cells)
        if more:
            self.options.rows(cells).row(self.slots).mark(NEXT_PAGE)
