"""Ranges, heights and cover. Every distance is between nearest points."""

from __future__ import annotations

from typing import Final

from hardpoint.games.frame_zero.play.model.field import (
    FRAME_RADIUS,
    LEAST_ROOF,
    SLACK,
    STATION_RADIUS,
    STOREY,
    Piece,
)
from hardpoint.games.frame_zero.play.model.state import Aim, Frame, State, Station
from hardpoint.games.frame_zero.play.model.systems import ARTILLERY, DIRECT, HAND_TO_HAND, Band
from hardpoint.geometry.plane import Point, distance, towards
from hardpoint.geometry.shapes import Shape

CLOSE: Final = 1.0 + SLACK  # for hand-to-hand, for cover and for stations
HAIR: Final = 1e-9  # less than any real difference, and more than rounding error
BESIDE: Final = FRAME_RADIUS + 0.1


def frame_gap(a: Point, b: Point) -> float:
    return max(0.0, distance(a, b) - 2.0 * FRAME_RADIUS)


def station_gap(station: Station, at: Point) -> float:
    return distance(station.at, at) - STATION_RADIUS - FRAME_RADIUS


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
    gap = gap_to(aimed_at(state, aim), at)
    return band_of(state, gap) is aim.band or band_of(state, gap + SLACK - HAIR) is aim.band


def can_be_climbed(state: State, piece: Piece) -> bool:
    return state.terms.climbing and state.height(piece) >= STOREY and piece.build.area() >= LEAST_ROOF


def perch(state: State, at: Point) -> Piece | None:
    """The structure that a frame there has climbed."""
    found: Piece | None = None
    if state.terms.climbing:
        for piece in state.standing:
            higher = found is None or state.height(piece) > state.height(found)
            if higher and piece.shape.contains(at) and can_be_climbed(state, piece):
                found = piece
    return found


def elevation(state: State, at: Point) -> int:
    under = perch(state, at)
    return 0 if under is None else state.height(under)


class Cover:
    """A piece of terrain or a frame, as cover. Immutable."""

    def __init__(self, shape: Shape, index: int, *, is_frame: bool = False) -> None:
        self.shape = shape
        self.index = index
        self.is_frame = is_frame

    def label(self, state: State) -> str:
        return state.frames[self.index].name if self.is_frame else state.field.pieces[self.index].label()


class Footing:
    """A place, and all that could cover a frame there. `own` is that frame, wherever it now stands."""

    def __init__(self, state: State, at: Point, own: Frame | None = None) -> None:
        self.state = state
        self.at = at
        self.perch = perch(state, at)
        self.nearby: list[Cover] = []
        reach = CLOSE + FRAME_RADIUS
        for piece in state.standing:
            if piece.shape.near(at, reach) and not piece.shape.contains(at):
                self.nearby.append(Cover(piece.shape, piece.index))
        for frame in state.frames:
            if frame.active and frame is not own:
                apart = distance(frame.at, at)
                if FRAME_RADIUS < apart <= reach + FRAME_RADIUS:
                    self.nearby.append(Cover(frame.shape, frame.index, is_frame=True))

    def cover_from(self, source: Point, attacker: Frame | None = None) -> list[Cover]:
        """Cover is within 1 unit of the target and crosses the line between the centres.

        Whatever either frame stands on is beneath the shot. Height changes this when frames may climb.
        """
        state = self.state
        found = [
            cover
            for cover in self.nearby
            if not (cover.is_frame and state.frames[cover.index] is attacker)
            and cover.shape.near_segment(source, self.at, SLACK)
            and not cover.shape.contains(source)
        ]
        if state.terms.climbing:
            under = self.perch
            above = (0 if under is None else state.height(under)) - elevation(state, source)
            if under is not None and above >= STOREY:
                return [Cover(under.shape, under.index)]
            if above <= -STOREY:
                return [c for c in found if not c.is_frame and state.field.pieces[c.index].build.roofed]
        return found


def cover_of(state: State, target: Frame, attacker: Frame) -> list[Cover]:
    return Footing(state, target.at, target).cover_from(attacker.at, attacker)


def behind(piece: Piece, source: Point) -> Point:
    """Where a frame would stand to put this piece between itself and `source`."""
    if piece.at == source:
        return source
    depth = 0.6
    probe = towards(piece.at, source, -depth)
    while piece.shape.near(probe, 0.2):
        depth += 0.5
        probe = towards(piece.at, source, -depth)
    return towards(piece.shape.nearest(probe), probe, BESIDE)
