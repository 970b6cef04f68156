"""The observation's board: a list of the stations, the areas, the marked ground and the structures."""

from array import array
from typing import Final

from hardpoint.ai.objectives import MOST_SHOWN
from hardpoint.ai.observation import columns, each
from hardpoint.ai.rows import Row, Rows
from hardpoint.content.objectives.stakes import tests_in
from hardpoint.games.frame_zero.play.model.field import Field, Piece
from hardpoint.games.frame_zero.play.model.state import State, Station
from hardpoint.games.frame_zero.play.model.terms import MOST_PLAYERS, Terms
from hardpoint.geometry.plane import Point, distance
from hardpoint.geometry.shapes import Shape

UNITS: Final = 24.0  # of the table, to a unit of distance
SIZES: Final = 4.0  # likewise, for the length and width of a thing
STATION_ROWS: Final = 3 * MOST_PLAYERS
BOARD_ROWS: Final = 80
NAMED_BY: Final = each("objective", range(MOST_SHOWN))
BOARD_COLUMNS: Final = [
    *columns("station, area, exit, difficult, hazardous, structure, x, y, ours, theirs"),
    *columns("length, width, cosine, sine, round, height, bricks, stairs, roofed"),
    *NAMED_BY,
]


def put_place(row: Row, at: Point) -> None:
    row.put("x", at[0] / UNITS)
    row.put("y", at[1] / UNITS)


class Board:
    """It keeps the rows that it wrote last. The state replaces each of these lists when it changes."""

    def __init__(self, terms: Terms) -> None:
        self._terms = terms
        self._field: Field | None = None
        self._bricks: list[int] = []
        self._ground: array[float] = array("f")
        self._stations: list[Station] = []
        self._held: dict[int, array[float]] = {}  # by seat

    def write(self, state: State, seat: int, board: Rows) -> None:
        if state.stations is not self._stations:
            self._stations, self._held = state.stations, {}
        held = self._held.get(seat)
        if held is None:
            stations = state.stations[:STATION_ROWS]
            for station in stations:
                _station(board.row(station.index), station, seat)
            self._held[seat] = board.saved(len(stations))
        else:
            board.restore(held)
        if state.field is self._field and state.bricks is self._bricks:
            board.restore(self._ground, STATION_ROWS)
        else:
            saved = board.saved(self._write_ground(state, board))
            self._ground = saved[STATION_ROWS * len(BOARD_COLUMNS) :]
            self._field, self._bricks = state.field, state.bricks

    def _write_ground(self, state: State, board: Rows) -> int:
        """Returns the rows that are in use. A structure keeps its row, which is empty once it is razed."""
        stakes, number = self._terms.stakes, STATION_ROWS
        for name in list(stakes.regions)[:MOST_SHOWN]:
            self._area(board.row(number), name)
            number += 1
        for zone in state.field.zones[: board.count - number]:
            row = board.row(number)
            row.mark(zone.kind)
            _outline(row, zone.shape)
            number += 1
        for piece in state.standing:
            if number + piece.index < board.count:
                _structure(board.row(number + piece.index), state, piece)
        return min(board.count, number + len(state.field.pieces))

    def _area(self, row: Row, name: str) -> None:
        stakes = self._terms.stakes
        row.mark("area")
        row.mark("exit", name == stakes.exit)
        _outline(row, stakes.regions[name].shape)
        for at, objective in enumerate(stakes.objectives.listed[:MOST_SHOWN]):
            tests = list(tests_in(objective.when))
            leaves = name == stakes.exit and any(test.test == "gone" for test in tests)
            row.mark(NAMED_BY[at], leaves or objective.at == name or any(test.area == name for test in tests))


def _station(row: Row, station: Station, seat: int) -> None:
    row.mark("station")
    put_place(row, station.at)
    if station.owner is not None:
        row.mark("ours" if station.owner == seat else "theirs")


def _structure(row: Row, state: State, piece: Piece) -> None:
    row.mark("structure")
    _outline(row, piece.shape)
    row.put("height", state.height(piece) / 6.0)
    row.put("bricks", state.bricks[piece.index] / 18.0)
    row.mark("stairs", piece.build.stairs)
    row.mark("roofed", piece.build.roofed)


def _outline(row: Row, shape: Shape) -> None:
    corners = shape.corners
    put_place(row, shape.centre)
    if len(corners) == 1:
        row.mark("round")
        row.put("length", 2.0 * shape.radius / SIZES)
        row.put("width", 2.0 * shape.radius / SIZES)
        return
    front, rear = corners[0], corners[3]
    length = distance(front, rear)
    row.put("length", length / SIZES)
    row.put("width", distance(front, corners[1]) / SIZES)
    row.put("cosine", (front[0] - rear[0]) / length)
    row.put("sine", (front[1] - rear[1]) / length)
