"""The map as numbers, a row for each hex, and the places and units that a scenario names."""

from __future__ import annotations

from array import array
from typing import Final

from hardpoint.ai.objectives import MOST_SHOWN
from hardpoint.ai.observation import columns, each
from hardpoint.ai.rows import Row, Rows
from hardpoint.content.objectives.stakes import tests_in
from hardpoint.games.fire_and_steel.play.model.scenario import Scenario
from hardpoint.games.fire_and_steel.play.model.state import State
from hardpoint.games.fire_and_steel.play.model.terrain import TERRAIN
from hardpoint.geometry.hexes import DIRECTIONS, column_of, distance, row_of

ROWS: Final = 14  # of a larger map, the north-west corner is shown
COLUMNS: Final = 24
NAMED_COLUMNS: Final = each("named by", range(MOST_SHOWN))
BOARD_COLUMNS: Final = [
    *columns("on map, low, level"),
    *TERRAIN,
    *[name for kind in ("road", "stream", "crestline") for name in each(kind, DIRECTIONS)],
    *columns("flag, own flag, enemy flag, own exit, enemy exit, own units, enemy units"),
    *NAMED_COLUMNS,
]


class Chart:
    """One scenario's, as one seat sees it. It keeps only what no battle can change."""

    def __init__(self, scenario: Scenario, seat: int) -> None:
        self._scenario: Final = scenario
        self._seat: Final = seat
        self._fixed: array[float] | None = None
        stakes = scenario.stakes
        self._exits: Final = [
            scenario.aims[side].exits + (stakes.exits[side] if stakes.exits else []) for side in range(2)
        ]
        self._places: Final[list[list[int]]] = []  # by objective
        self.naming: Final[list[list[int]]] = [
            [] for _ in scenario.pieces
        ]  # the objectives that name each unit
        for number, objective in enumerate(stakes.objectives.listed[:MOST_SHOWN]):
            tests = list(tests_in(objective.when))
            self._places.append([hex for test in tests if test.area for hex in stakes.areas[test.area]])
            for index in {index for test in tests for index in test.units}:
                self.naming[index].append(number)
        self._goals: Final = (
            scenario.flags + self._exits[seat] + [hex for place in self._places for hex in place]
        )
        self._to_goal: Final = [-1] * len(scenario.field.land.hexes)

    def to_goal(self, hex: int) -> int:
        """The distance to the nearest flag, own exit or named area, or 0 if there is none."""
        number = self._scenario.field.sight.numbers[hex]
        if self._to_goal[number] < 0:
            self._to_goal[number] = min([distance(hex, goal) for goal in self._goals] or [0])
        return self._to_goal[number]

    def write(self, state: State, board: Rows) -> None:
        fixed = self._fixed
        if fixed is None:
            self._write_fixed(board)
            self._fixed = board.saved(self._shown_rows() * COLUMNS)
        else:
            board.restore(fixed)
        for number, holder in enumerate(state.holders):
            if holder is not None and (cell := self._cell(board, state.scenario.flags[number])) is not None:
                cell.mark("own flag" if holder == self._seat else "enemy flag")
        for unit in state.units:
            if unit.exposed and (cell := self._cell(board, unit.hex)) is not None:
                cell.count("own units" if unit.seat == self._seat else "enemy units")

    def _shown_rows(self) -> int:
        return min(ROWS, self._scenario.field.land.rows)

    def _cell(self, board: Rows, hex: int) -> Row | None:
        row, column = row_of(hex), self._scenario.field.land.column_of(hex)
        return board.row(row * COLUMNS + column) if row < ROWS and column < COLUMNS else None

    def _write_fixed(self, board: Rows) -> None:
        scenario, field = self._scenario, self._scenario.field
        for hex in field.land.hexes:
            if (cell := self._cell(board, hex)) is None:
                continue
            cell.mark("on map")
            cell.mark("low", column_of(hex) % 2 == 1)
            cell.put("level", field.land.level[hex] / 2)
            cell.mark(field.land.terrain[hex])
            _mark_sides(cell.under("road"), field.move_costs.roads[hex])
            _mark_sides(cell.under("stream"), field.move_costs.streams[hex])
            _mark_sides(cell.under("crestline"), field.sight.crests[hex])
            cell.mark("flag", hex in scenario.flags)
            cell.mark("own exit", hex in self._exits[self._seat])
            cell.mark("enemy exit", hex in self._exits[1 - self._seat])
            for number, place in enumerate(self._places):
                cell.mark(NAMED_COLUMNS[number], hex in place)


def _mark_sides(row: Row, sides: int) -> None:
    for side in range(6):
        row.mark(DIRECTIONS[side], sides >> side & 1 == 1)
