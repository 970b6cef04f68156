"""Where each step of deployment allows a frame or a station to go."""

import math
from enum import Enum
from typing import Final

from hardpoint.games.frame_zero.play import citations as cite
from hardpoint.games.frame_zero.play.measure import CLOSE, Footing, frame_gap, station_gap
from hardpoint.games.frame_zero.play.model.copies import copy_state
from hardpoint.games.frame_zero.play.model.field import BODY, FRAME_RADIUS, PI, SLACK, STATION_RADIUS
from hardpoint.games.frame_zero.play.model.state import Frame, State
from hardpoint.games.frame_zero.play.moving import ground_fault, ground_margin
from hardpoint.games.frame_zero.play.search import Region
from hardpoint.geometry.angles import direction
from hardpoint.geometry.plane import Point, distance, snapped


class Placing(Enum):
    """The steps of deployment."""

    HOME_STATION = 0
    GARRISON = 1
    POINT = 2
    ATTACKER = 3
    FIELD_STATION = 4
    RESERVE = 5
    DEMO_FIRST = 6
    DEMO_SECOND = 7


RULES: Final = {
    Placing.HOME_STATION: cite.PERIMETER,
    Placing.GARRISON: cite.GARRISON,
    Placing.POINT: cite.POINT,
    Placing.ATTACKER: cite.ATTACKERS,
    Placing.FIELD_STATION: cite.ATTACKERS,
    Placing.RESERVE: cite.RESERVES,
    Placing.DEMO_FIRST: cite.DEMO,
    Placing.DEMO_SECOND: cite.DEMO,
}
DEMO_NEAREST: Final = 5.0
DEMO_FARTHEST: Final = 6.0
POINT_TOLERANCE: Final = 0.05  # how far short of the ruler's end still counts as exactly there
RING: Final = [direction(10.0 * step) for step in range(36)]
ROUND_THE_RING: Final = [RING[13 * step % 36] for step in range(36)]  # to come on an open arc soon
SAMPLES: Final = 48  # along each side, when the perimeter's area is measured


def is_station(step: Placing) -> bool:
    return step is Placing.HOME_STATION or step is Placing.FIELD_STATION


def home_stations(state: State) -> list[Point]:
    """The defender's are placed first, and mark the perimeter whoever holds them."""
    return [station.at for station in state.stations[: state.terms.stations]]


def defenders(state: State) -> list[Frame]:
    return [frame for frame in state.frames if frame.active and frame.seat == state.defender]


def attackers(state: State) -> list[Frame]:
    return [frame for frame in state.frames if frame.active and frame.seat != state.defender]


def inside_perimeter(state: State, at: Point) -> bool:
    for index in range(min(len(state.stations), state.terms.stations)):
        if station_gap(state.stations[index], at) <= state.field.ruler + SLACK:
            return True
    return False


def _radius(step: Placing) -> float:
    return STATION_RADIUS - SLACK if is_station(step) else BODY


def footing_fault(state: State, step: Placing, at: Point, *, mounts: bool = False) -> str:
    return ground_fault(state, at, _radius(step), mounts=mounts)


def step_fault(state: State, step: Placing, at: Point) -> str:
    """Why this step forbids the place, whatever is on the ground there, or nothing."""
    if step is Placing.HOME_STATION:
        return _home_station_fault(state, at)
    if step is Placing.GARRISON:
        if not inside_perimeter(state, at):
            return "That is outside the perimeter."
        return "" if _leaves_a_point(state, at) else "That leaves the point frame nowhere to stand."
    if (step is Placing.POINT or step is Placing.ATTACKER) and inside_perimeter(state, at):
        return "That is inside the perimeter."
    if step is Placing.POINT:
        return _point_fault(state, at)
    if step is Placing.ATTACKER:
        near = any(frame_gap(at, frame.at) <= state.field.ruler + SLACK for frame in defenders(state))
        return f"That is within {int(state.field.ruler)} units of a defending frame." if near else ""
    if step is Placing.RESERVE and not inside_perimeter(state, at):
        footing = Footing(state, at)
        covered = any(footing.is_covered(frame.at, frame) for frame in attackers(state))
        return "" if covered else "That is outside the perimeter and out of cover."
    if step is Placing.DEMO_FIRST or step is Placing.DEMO_SECOND:
        gap = station_gap(state.stations[0], at)
        if gap < DEMO_NEAREST - SLACK:
            return "That is nearer to the station than 5 units."
        if step is Placing.DEMO_FIRST and gap > DEMO_FARTHEST + SLACK:
            return "That is farther from the station than 6 units."
    return ""


def _home_station_fault(state: State, at: Point) -> str:
    others, field = home_stations(state), state.field
    if others and all(distance(at, other) > field.ruler + 2.0 * STATION_RADIUS + SLACK for other in others):
        return f"That is more than {field.ruler:g} units from your other stations."
    return "" if _leaves_a_third(state, [*others, at]) else "That leaves under a third of the field outside."


def _leaves_a_third(state: State, stations: list[Point]) -> bool:
    field = state.field
    radius = field.ruler + STATION_RADIUS
    # A station within a ruler of another adds under two thirds of a disc, which settles most tables.
    if PI * radius * radius * (1.0 + (len(stations) - 1) * 2.0 / 3.0) <= field.area() * 2.0 / 3.0:
        return True
    on_table = outside = 0
    for row in range(SAMPLES):
        for column in range(SAMPLES):
            at = ((column + 0.5) * field.size / SAMPLES, (row + 0.5) * field.size / SAMPLES)
            if field.holds(at, 0.0):
                on_table += 1
                outside += int(all(distance(at, station) > radius for station in stations))
    return 3 * outside >= on_table


def on_point_ring(state: State, round_frame: Point, heading: Point) -> Point:
    radius = state.field.ruler + 2.0 * FRAME_RADIUS - 0.002
    return snapped((round_frame[0] + heading[0] * radius, round_frame[1] + heading[1] * radius))


def point_ring(state: State, round_frame: Point) -> list[Point]:
    return [on_point_ring(state, round_frame, heading) for heading in RING]


def _point_fault(state: State, at: Point) -> str:
    ruler, frames = state.field.ruler, defenders(state)
    if not any(ruler - POINT_TOLERANCE <= frame_gap(at, frame.at) <= ruler + SLACK for frame in frames):
        return f"That is not exactly {int(ruler)} units from a defending frame."
    footing = Footing(state, at)
    if all(footing.is_covered(frame.at, frame) for frame in frames):
        return "That is in cover from every defending frame."
    return ""


def _leaves_a_point(state: State, at: Point) -> bool:
    """Only the second defender is held to this, since it can always make up for the first."""
    first = defenders(state)
    if not first:
        return True
    after = copy_state(state)
    next(frame for frame in after.company(first[0].seat) if not frame.placed).put(at)
    room = Room(after, Placing.POINT)
    for heading in ROUND_THE_RING:
        if room.allows(on_point_ring(state, at, heading)):
            return True
        if room.allows(on_point_ring(state, first[0].at, heading)):
            return True
    return room.anywhere() is not None


class Room(Region):
    """The open ground on which a step may be taken."""

    def __init__(self, state: State, step: Placing) -> None:
        self.state = state
        self.step = step
        self.home = state.stations[: state.terms.stations]
        self.defenders = defenders(state)

    def anywhere(self) -> Point | None:
        return self.find(self.state.field.centre, self.state.field.size / 2.0)

    def allows(self, at: Point) -> bool:
        if self.step is Placing.POINT and inside_perimeter(self.state, at):
            return False  # the usual fault, and the quickest to find
        return not (footing_fault(self.state, self.step, at) or step_fault(self.state, self.step, at))

    def margin(self, at: Point) -> float:
        ground = ground_margin(self.state, at, _radius(self.step))
        return min(ground, self._step_margin(at, ground))

    def _step_margin(self, at: Point, ground: float) -> float:
        state, step, ruler = self.state, self.step, self.state.field.ruler + SLACK
        if not self.home or step is Placing.FIELD_STATION:
            return ground
        to_home = to_defender = math.inf
        to_ring, shortest = -math.inf, state.field.ruler - POINT_TOLERANCE
        for station in self.home:
            to_home = min(to_home, station_gap(station, at))
        for frame in self.defenders:
            gap = frame_gap(at, frame.at)
            to_defender, to_ring = min(to_defender, gap), max(to_ring, min(gap - shortest, ruler - gap))
        if step is Placing.HOME_STATION:
            return ruler - to_home + STATION_RADIUS - FRAME_RADIUS
        if step is Placing.GARRISON:
            return ruler - to_home
        if step is Placing.POINT:
            return min(to_home - ruler, to_ring)
        if step is Placing.ATTACKER:
            return min(to_home, to_defender) - ruler
        if step is Placing.RESERVE:  # inside the perimeter, or near enough to something to be in cover
            return max(ruler - to_home, CLOSE + SLACK - ground)
        farthest = DEMO_FARTHEST + SLACK - to_home if step is Placing.DEMO_FIRST else ground
        return min(to_home - DEMO_NEAREST + SLACK, farthest)
