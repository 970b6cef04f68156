"""Where a frame at a station can step to, to ignore one damage."""

import math
from typing import Final

from hardpoint.base.errors import IllegalAction
from hardpoint.games.frame_zero.play import citations as cite
from hardpoint.games.frame_zero.play.destinations import SWINGS, swung
from hardpoint.games.frame_zero.play.measure import (
    CLOSE,
    can_be_climbed,
    elevation,
    is_at,
    perch,
    station_gap,
)
from hardpoint.games.frame_zero.play.model.field import BODY, FRAME_RADIUS, SLACK, STATION_RADIUS
from hardpoint.games.frame_zero.play.model.state import Frame, State, Station
from hardpoint.games.frame_zero.play.moving import Mover
from hardpoint.games.frame_zero.play.search import Region, clearance, room_beside
from hardpoint.geometry.plane import Point, distance, snapped

SHORTEST_STEP: Final = 1.0 - SLACK
LONGEST_STEP: Final = 1.02  # enough over 1 unit to leave a station that the frame was touching
STEP: Final = LONGEST_STEP - 0.002  # still legal once its end is rounded


def stations_at(state: State, at: Point) -> list[Station]:
    return [station for station in state.stations if is_at(station, at)]


class Retreat(Region):
    """The ends of a straight step of 1 unit that takes the frame out of a station's range."""

    def __init__(self, state: State, frame: Frame) -> None:
        self.state = state
        self.frame = frame
        self.stations = stations_at(state, frame.at)
        self.mover = Mover(state, frame, frame.abilities(), LONGEST_STEP)
        level = elevation(state, frame.at)
        self.higher = [p for p in self.mover.pieces if can_be_climbed(state, p) and state.height(p) > level]

    def refusal(self, to: Point) -> IllegalAction | None:
        length = distance(self.frame.at, to)
        if not SHORTEST_STEP <= length <= LONGEST_STEP:
            fault = "far" if length > LONGEST_STEP else "short"
            return cite.GIVING_GROUND.refuse(f"That is too {fault}: {length:.2f} units.")
        if all(station_gap(station, to) <= CLOSE for station in self.stations):
            return cite.GIVING_GROUND.refuse("That is still within 1 unit of the station.")
        if perch(self.state, to) is not self.mover.perch:
            return cite.GIVING_GROUND.refuse("A frame cannot climb or drop while it gives ground.")
        return self.mover.refusal([self.frame.at, to], LONGEST_STEP)

    def allows(self, at: Point) -> bool:
        return self.refusal(at) is None

    def margin(self, at: Point) -> float:
        state, mover = self.state, self.mover
        length = distance(mover.start, at)
        leaving = -math.inf
        for station in self.stations:
            leaving = max(leaving, station_gap(station, at) - CLOSE)
        least = min(
            min(length - SHORTEST_STEP, LONGEST_STEP - length), min(leaving, state.field.margin(at, BODY))
        )
        for station in state.stations:
            least = min(least, distance(station.at, at) - STATION_RADIUS - BODY)
        for shape in mover.obstacles:
            if shape.near_segment(mover.start, at, max(0.0, least) + FRAME_RADIUS):
                least = min(least, shape.distance_to_segment(mover.start, at) - BODY)
        if mover.perch is not None:
            least = min(least, -clearance(mover.perch.shape, at))
        if mover.loadout.stands_on_cover:
            return min(least, room_beside(self.higher, at, 0.0))
        for other in state.frames:
            if other.active and other is not self.frame:
                least = min(least, distance(at, other.at) - FRAME_RADIUS - BODY)
        return min(least, room_beside(mover.pieces, at, BODY))

    def steps(self) -> list[Point]:
        """A few to choose from, the straightest first. It is empty only if there is no legal step."""
        start = self.frame.at
        found: list[Point] = []
        for station in self.stations:
            for to in _fan(start, station):
                if station_gap(station, to) > CLOSE and to not in found and self.allows(to):
                    found.append(to)
        if not found and (narrow := self.find(start, LONGEST_STEP)) is not None:
            found.append(narrow)
        return found

    def offered_in_edition_1(self) -> bool:
        """It tried only five steps from each station."""
        start, mover = self.frame.at, Mover(self.state, self.frame, self.frame.loadout, LONGEST_STEP)
        return any(
            station_gap(station, to) > CLOSE
            and perch(self.state, to) is mover.perch
            and mover.refusal([start, to], LONGEST_STEP) is None
            for station in self.stations
            for to in _fan(start, station)
        )


def _fan(start: Point, station: Station) -> list[Point]:
    return [snapped(swung(start, station.at, -STEP, swing)) for swing in SWINGS[:5]]
