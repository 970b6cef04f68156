"""The battlefield as it is laid out: its edge, its structures and its marked ground. All immutable."""

from __future__ import annotations

import math
from dataclasses import dataclass
from enum import StrEnum
from typing import Final

from mypy_extensions import mypyc_attr

from hardpoint.geometry.angles import ahead
from hardpoint.geometry.plane import Point, distance, distance_to_segment, snap, snapped
from hardpoint.geometry.shapes import Shape, circle, rectangle

FRAME_RADIUS: Final = 0.5
STATION_RADIUS: Final = 0.4
SLACK: Final = 0.005  # a close call: within this, a thing is in range, in cover or allowed
BODY: Final = FRAME_RADIUS - SLACK  # nearer than this to a frame's centre is overlapping it
HAIR: Final = 1e-9  # less than any real difference, and more than rounding error

COVER_HEIGHT: Final = 3
BRICKS_A_HIT: Final = 6
STOREY: Final = 6  # bricks of height that count when climbing
LEAST_ROOF: Final = 0.16  # four studs, at five studs to the unit
STUD: Final = 0.2  # no structure is thinner
PI: Final = 3.141592653589793


class ZoneKind(StrEnum):
    DIFFICULT = "difficult"
    HAZARDOUS = "hazardous"


class Side(StrEnum):
    """Where a hit takes bricks from. North is the top of the table, and a round structure has only a rim."""

    TOP = "top"
    RIM = "rim"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"
    NORTH = "north"


COMPASS_SIDES: Final = [Side.EAST, Side.SOUTH, Side.WEST, Side.NORTH]  # clockwise, as headings run


@dataclass(eq=False)
class Build:
    """A kind of structure. With a `width` of 0 it is round, and `length` is its diameter."""

    name: str
    look: str
    length: float
    width: float
    height: int
    bricks: int
    stairs: bool
    roofed: bool

    def area(self) -> float:
        return self.length * self.width if self.width > 0.0 else PI * self.length * self.length / 4.0

    def height_with(self, bricks: int) -> int:
        """It is lower in proportion to the bricks that it has lost."""
        return self.height * bricks // self.bricks

    def hits_to_raze(self, bricks: int) -> int:
        hits = 0
        while self.height_with(bricks - hits * BRICKS_A_HIT) >= COVER_HEIGHT:
            hits += 1
        return hits


def footprint(at: Point, length: float, width: float, angle: float) -> Shape:
    return rectangle(at, length, width, angle) if width > 0.0 else circle(at, length / 2.0)


@mypyc_attr(acyclic=True)
class Piece:
    """A structure on the table.

    It measures along its own axes, which is quick but rounds differently, so its shape settles a close call.
    """

    def __init__(self, index: int, build: Build, at: Point, angle: float) -> None:
        self.index = index
        self.build = build
        self.at = at
        self.angle = angle
        self.shape = footprint(at, build.length, build.width, angle)
        corners, length = self.shape.corners, build.length
        is_round = len(corners) == 1
        self._radius = self.shape.radius
        self._half_length = 0.0 if is_round else length / 2.0
        self._half_width = build.width / 2.0
        self._cosine = 1.0 if is_round else (corners[0][0] - corners[3][0]) / length
        self._sine = 0.0 if is_round else (corners[0][1] - corners[3][1]) / length
        self._span = distance(at, corners[0]) + self._radius + HAIR

    def clearance(self, at: Point) -> float:
        """The distance to its outline, within a `HAIR`. It is negative inside."""
        dx, dy = at[0] - self.at[0], at[1] - self.at[1]
        along = abs(dx * self._cosine + dy * self._sine) - self._half_length
        across = abs(dy * self._cosine - dx * self._sine) - self._half_width
        if along > 0.0 and across > 0.0:
            return math.sqrt(along * along + across * across) - self._radius
        return max(along, across) - self._radius

    def near(self, at: Point, reach: float) -> bool:
        dx, dy, bound = at[0] - self.at[0], at[1] - self.at[1], self._span + reach
        if dx * dx + dy * dy > bound * bound:
            return False
        beyond = self.clearance(at) - reach
        return beyond < 0.0 if abs(beyond) > HAIR else self.shape.near(at, reach)

    def near_segment(self, a: Point, b: Point, reach: float) -> bool:
        """Tries the three axes that could part the two: its own, and the one across the segment."""
        if self._radius > 0.0:
            beyond = distance_to_segment(self.at, a, b) - self._radius - reach
            return beyond < 0.0 if abs(beyond) > HAIR else self.shape.near_segment(a, b, reach)
        cosine, sine = self._cosine, self._sine
        x, y = (a[0] + b[0]) / 2.0 - self.at[0], (a[1] + b[1]) / 2.0 - self.at[1]
        dx, dy = (b[0] - a[0]) / 2.0, (b[1] - a[1]) / 2.0
        along, across = abs(dx * cosine + dy * sine), abs(dy * cosine - dx * sine)
        apart = abs(x * cosine + y * sine) - along - self._half_length
        apart = max(apart, abs(y * cosine - x * sine) - across - self._half_width)
        aside = abs(x * dy - y * dx) - self._half_length * across - self._half_width * along
        apart = max(apart, aside / (math.sqrt(dx * dx + dy * dy) + HAIR))
        return apart < -HAIR or (apart <= reach + HAIR and self.shape.near_segment(a, b, reach))

    def label(self) -> str:
        return f"{self.build.name} {self.index + 1}"

    def sides(self, bricks: int) -> list[Side]:
        """Those that a hit can cut away, if it has that many bricks. A thin wall can only be shortened."""
        build, kept = self.build, (bricks - BRICKS_A_HIT) / max(1, bricks)
        if build.width == 0.0:
            return [Side.RIM] if build.length * math.sqrt(max(0.0, kept)) >= STUD else []
        thick = min(1.0, max(build.length, build.width))
        depths = [build.width if self._quarter(side) % 2 else build.length for side in COMPASS_SIDES]
        return [COMPASS_SIDES[n] for n in range(4) if depths[n] >= thick and depths[n] * kept >= STUD]

    def _quarter(self, side: Side) -> int:
        """The right angles from its own heading to the face that looks most nearly that way."""
        return (COMPASS_SIDES.index(side) - math.floor(self.angle / 90.0 + 0.5)) % 4

    def cut(self, bricks: int, side: Side) -> Piece:
        """As high as it was, on a footprint that is smaller in proportion to the bricks that it loses."""
        old, left = self.build, bricks - BRICKS_A_HIT
        at, length, width = self.at, old.length, old.width
        if side is Side.RIM:
            length = snap(length * math.sqrt(left / bricks))
        else:
            quarter = self._quarter(side)
            if quarter % 2:
                width = snap(width * left / bricks)
            else:
                length = snap(length * left / bricks)
            gone = old.length - length + old.width - width
            at = snapped(ahead(at, self.angle + 90.0 * quarter, -gone / 2.0))
        height = old.height_with(bricks)
        build = Build(old.name, old.look, length, width, height, left, old.stairs, old.roofed)
        return Piece(self.index, build, at, self.angle)


class Zone:
    """Difficult or hazardous ground."""

    def __init__(self, kind: ZoneKind, at: Point, length: float, width: float, angle: float) -> None:
        self.kind = kind
        self.at = at
        self.length = length
        self.width = width
        self.angle = angle
        self.shape = footprint(at, length, width, angle)


class Field:
    """A square of side `size`, or a circle of that diameter. `layout` is the seed of what was scattered."""

    def __init__(
        self, size: float, is_round: bool, ruler: int, layout: int, pieces: list[Piece], zones: list[Zone]
    ) -> None:
        self.size = size
        self.is_round = is_round
        self.ruler = float(ruler)
        self.layout = layout
        self.pieces = pieces
        self.zones = zones
        self.centre: Point = (size / 2.0, size / 2.0)
        across = size - 2.0 * BODY
        self.room = footprint(self.centre, across, 0.0 if is_round else across, 0.0)  # for a frame's centre
        self.difficult = [zone.shape for zone in zones if zone.kind is ZoneKind.DIFFICULT]
        self.hazardous = [zone.shape for zone in zones if zone.kind is ZoneKind.HAZARDOUS]

    def area(self) -> float:
        return self.size * self.size * (PI / 4.0 if self.is_round else 1.0)

    def holds(self, point: Point, radius: float) -> bool:
        """True if a disc there is wholly on the table."""
        reach = self.size / 2.0 - radius
        if self.is_round:
            return distance(point, self.centre) <= reach
        return abs(point[0] - self.centre[0]) <= reach and abs(point[1] - self.centre[1]) <= reach

    def margin(self, point: Point, radius: float) -> float:
        """How far a disc there is from going over the edge."""
        across, down = abs(point[0] - self.centre[0]), abs(point[1] - self.centre[1])
        out = distance(point, self.centre) if self.is_round else max(across, down)
        return self.size / 2.0 - radius - out

    def with_piece(self, piece: Piece) -> Field:
        pieces = self.pieces.copy()
        pieces[piece.index] = piece
        return Field(self.size, self.is_round, int(self.ruler), self.layout, pieces, self.zones)

    def holds_shape(self, shape: Shape, margin: float) -> bool:
        return all(self.holds(corner, shape.radius + margin) for corner in shape.corners)
