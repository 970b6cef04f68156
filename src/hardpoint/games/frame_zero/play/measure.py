"""Ranges, heights and cover. Every distance is between nearest points."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from hardpoint.games.frame_zero.play.model.field import (
    FRAME_RADIUS,
    HAIR,
    LEAST_ROOF,
    SLACK,
    STATION_RADIUS,
    STOREY,
    Piece,
)
from hardpoint.games.frame_zero.play.model.state import Aim, Frame, State, Station
from hardpoint.games.frame_zero.play.model.systems import ARTILLERY, DIRECT, HAND_TO_HAND, Band
from hardpoint.geometry.plane import Point, distance, distance_to_segment, towards
from hardpoint.geometry.shapes import Shape

CLOSE: Final = 1.0 + SLACK  # for hand-to-hand, for cover and for stations
AT_STATION: Final = CLOSE + STATION_RADIUS + FRAME_RADIUS  # between centres
BESIDE: Final = FRAME_RADIUS + 0.1


def far_apart(a: Point, b: Point, reach: float) -> bool:
    """True if they are surely farther apart than that. It saves measuring most things on the table."""
    dx, dy = b[0] - a[0], b[1] - a[1]
    return dx * dx + dy * dy > reach * reach + HAIR


def frame_gap(a: Point, b: Point) -> float:
    return max(0.0, distance(a, b) - 2.0 * FRAME_RADIUS)


def station_gap(station: Station, at: Point) -> float:
    return distance(station.at, at) - STATION_RADIUS - FRAME_RADIUS


def is_at(station: Station, at: Point) -> bool:
    return not far_apart(station.at, at, AT_STATION) and station_gap(station, at) <= CLOSE


def band_of(state: State, gap: float) -> Band:
    if gap <= CLOSE:
        return HAND_TO_HAND
    return DIRECT if gap <= state.field.ruler + SLACK else ARTILLERY


def aimed_at(state: State, aim: Aim) -> Shape:
    return state.field.pieces[aim.target].shape if aim.at_cover else state.frames[aim.target].shape


def gap_to(shape: Shape, at: Point) -> float:
    return max(0.0, shape.distance_to(at) - FRAME_RADIUS)


def in_range(state: State, aim: Aim, at: Point) -> bool:
    """A close call goes to the attacker, at either end of the range."""
    if aim.at_cover:
        gap = gap_to(aimed_at(state, aim), at)
    else:
        gap = max(0.0, distance(at, state.frames[aim.target].at) - FRAME_RADIUS - FRAME_RADIUS)
    return band_of(state, gap) is aim.band or band_of(state, gap + SLACK - HAIR) is aim.band


def can_be_climbed(state: State, piece: Piece) -> bool:
    return state.terms.climbing and state.height(piece) >= STOREY and piece.build.area() >= LEAST_ROOF


def perch(state: State, at: Point) -> Piece | None:
    """The structure that a frame there has climbed."""
    found: Piece | None = None
    if state.terms.climbing:
        for piece in state.standing:
            higher = found is None or state.height(piece) > state.height(found)
            if higher and piece.near(at, 0.0) and can_be_climbed(state, piece):
                found = piece
    return found


def elevation(state: State, at: Point) -> int:
    under = perch(state, at)
    return 0 if under is None else state.height(under)


@mypyc_attr(acyclic=True)
class Cover:
    """A piece of terrain or a frame, as cover. Immutable."""

    def __init__(self, index: int, *, is_frame: bool = False) -> None:
        self.index = index
        self.is_frame = is_frame

    def label(self, state: State) -> str:
        return state.frames[self.index].name if self.is_frame else state.field.pieces[self.index].label()


@mypyc_attr(acyclic=True)
class Footing:
    """A place, and all that could cover a frame there. `own` is that frame, wherever it now stands."""

    def __init__(self, state: State, at: Point, own: Frame | None = None) -> None:
        self.state = state
        self.at = at
        self.perch = perch(state, at)
        self.nearby: list[Cover] = []
        reach = CLOSE + FRAME_RADIUS
        for piece in state.standing:
            if piece.near(at, reach) and not piece.near(at, 0.0):
                self.nearby.append(Cover(piece.index))
        for frame in state.frames:
            if frame.active and frame is not own and not far_apart(frame.at, at, reach + FRAME_RADIUS):
                apart = distance(frame.at, at)
                if FRAME_RADIUS < apart <= reach + FRAME_RADIUS:
                    self.nearby.append(Cover(frame.index, is_frame=True))

    def cover_from(self, source: Point, attacker: Frame | None = None) -> list[Cover]:
        """Cover is within 1 unit of the target and crosses the line between the centres.

        Whatever either frame stands on is beneath the shot. Height changes this when frames may climb.
        """
        state = self.state
        found = [cover for cover in self.nearby if self._crosses(cover, source, attacker)]
        if state.terms.climbing:
            under = self.perch
            above = (0 if under is None else state.height(under)) - elevation(state, source)
            if under is not None and above >= STOREY:
                return [Cover(under.index)]
            if above <= -STOREY:
                return [c for c in found if not c.is_frame and state.field.pieces[c.index].build.roofed]
        return found

    def is_covered(self, source: Point, attacker: Frame | None) -> bool:
        if self.state.terms.climbing:
            return len(self.cover_from(source, attacker)) > 0
        return any(self._crosses(cover, source, attacker) for cover in self.nearby)

    def _crosses(self, cover: Cover, source: Point, attacker: Frame | None) -> bool:
        if not cover.is_frame:
            piece = self.state.field.pieces[cover.index]
            return piece.near_segment(source, self.at, SLACK) and not piece.near(source, 0.0)
        frame = self.state.frames[cover.index]
        if frame is attacker or distance_to_segment(frame.at, source, self.at) > FRAME_RADIUS + SLACK + HAIR:
            return False
        return frame.shape.near_segment(source, self.at, SLACK) and not frame.shape.contains(source)


def cover_of(state: State, target: Frame, attacker: Frame) -> list[Cover]:
    return Footing(state, target.at, target).cover_from(attacker.at, attacker)


def behind(piece: Piece, source: Point) -> Point:
    """Where a frame would stand to put this piece between itself and `source`."""
    if piece.at == source:
        return source
    depth = 0.6
    probe = towards(piece.at, source, -depth)
    while piece.near(probe, 0.2):
        depth += 0.5
        probe = towards(piece.at, source, -depth)
    return towards(piece.shape.nearest(probe), probe, BESIDE)
