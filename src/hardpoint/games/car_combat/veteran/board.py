"""For reinforcement learning: the ground as a list of things."""

from __future__ import annotations

from array import array
from typing import Final

from hardpoint.ai.objectives import MOST_SHOWN
from hardpoint.ai.observation import columns, each
from hardpoint.ai.rows import Row, Rows
from hardpoint.content.objectives.model import Condition, Objectives
from hardpoint.games.car_combat.play.model.mission import Mission
from hardpoint.games.car_combat.play.model.state import Marker, MarkerKind, State
from hardpoint.geometry.angles import bearing, direction
from hardpoint.geometry.plane import Point, distance
from hardpoint.geometry.shapes import Shape

CM: Final = 100.0  # to a unit of distance
MOST_AREAS: Final = 8
FIXED: Final = 32  # rows for areas and then obstacles
THINGS: Final = 64  # the rest are for markers
NAMED_BY: Final = each("objective", range(MOST_SHOWN))
BOARD_COLUMNS: Final = [
    *columns("x, y, nose x, nose y, length, width, round, damage, until"),
    *columns("area, exit, barrier, container, building, tank, tires"),
    *[kind.value for kind in MarkerKind],
    *NAMED_BY,
]


class Board:
    """A state's lists of markers are replaced, never changed, so the same lists give the same rows."""

    def __init__(self, mission: Mission) -> None:
        self._mission = mission
        self._fixed: array[float] | None = None
        self._all: array[float] | None = None
        self._hazards: list[Marker] = []
        self._smoke: list[Marker] = []
        self._fuel: list[Marker] = []

    def write(self, state: State, rows: Rows) -> None:
        same = state.hazards is self._hazards and state.smoke is self._smoke and state.fuel is self._fuel
        if same and self._all is not None:
            rows.restore(self._all)
            return
        if self._fixed is None:
            self._fixed = rows.saved(self._write_fixed(rows))
        else:
            rows.restore(self._fixed)
        markers = (state.hazards[::-1] + state.smoke[::-1] + state.fuel[::-1])[: THINGS - FIXED]
        for number, marker in enumerate(markers):
            row = rows.row(FIXED + number)
            _disc(row, marker.at, marker.radius)
            row.mark(marker.kind)
            row.put("damage", marker.damage / 5)
            row.put("until", marker.until / self._mission.turn_limit)
        self._hazards, self._smoke, self._fuel = state.hazards, state.smoke, state.fuel
        self._all = rows.saved(FIXED + len(markers))

    def _write_fixed(self, rows: Rows) -> int:
        stakes, count = self._mission.stakes, 0
        for name in list(stakes.regions)[:MOST_AREAS]:
            row = rows.row(count)
            _shape(row, stakes.regions[name].shape)
            row.mark("area")
            row.mark("exit", name == stakes.exit)
            mark_named(row, stakes.objectives, -1, name)
            count += 1
        for obstacle in self._mission.obstacles[: FIXED - count]:
            row = rows.row(count)
            _shape(row, obstacle.shape)
            row.mark(obstacle.kind)
            count += 1
        return count


def put_pose(row: Row, at: Point, nose: Point) -> None:
    row.put("x", at[0] / CM)
    row.put("y", at[1] / CM)
    row.put("nose x", nose[0])
    row.put("nose y", nose[1])


def mark_named(row: Row, objectives: Objectives, unit: int, area: str) -> None:
    """The objectives that name this unit or this area."""
    for number, objective in enumerate(objectives.listed[:MOST_SHOWN]):
        arrives = unit in objective.arrivals or (area != "" and area == objective.at)
        row.mark(NAMED_BY[number], arrives or _names(objective.when, unit, area))


def _names(condition: Condition, unit: int, area: str) -> bool:
    if unit in condition.units or (area != "" and area == condition.area):
        return True
    return any(_names(part, unit, area) for part in condition.parts)


def _disc(row: Row, at: Point, radius: float) -> None:
    put_pose(row, at, (0.0, 0.0))
    row.put("length", 2.0 * radius / CM)
    row.put("width", 2.0 * radius / CM)
    row.mark("round")


def _shape(row: Row, shape: Shape) -> None:
    """A circle or a rectangle."""
    corners = shape.corners
    if len(corners) == 1:
        _disc(row, shape.centre, shape.radius)
    else:
        put_pose(row, shape.centre, direction(bearing(corners[-1], corners[0])))
        row.put("length", distance(corners[-1], corners[0]) / CM)
        row.put("width", distance(corners[0], corners[1]) / CM)
