"""Where each step of deployment allows a frame or a station to go."""

from enum import Enum
from typing import Final

from hardpoint.games.frame_zero.play import citations as cite
from hardpoint.games.frame_zero.play.measure import Footing, frame_gap, station_gap
from hardpoint.games.frame_zero.play.model.field import BODY, FRAME_RADIUS, PI, SLACK, STATION_RADIUS
from hardpoint.games.frame_zero.play.model.state import Frame, State
from hardpoint.games.frame_zero.play.moving import ground_fault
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
SAMPLES: Final = 48  # along each side, when the perimeter's area is measured


def is_station(step: Placing) -> bool:
    return step in (Placing.HOME_STATION, Placing.FIELD_STATION)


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


def footing_fault(state: State, step: Placing, at: Point, *, mounts: bool = False) -> str:
    return ground_fault(state, at, STATION_RADIUS - SLACK if is_station(step) else BODY, mounts=mounts)


def step_fault(state: State, step: Placing, at: Point) -> str:
    """Why this step forbids the place, whatever is on the ground there, or nothing."""
    if step is Placing.HOME_STATION:
        return _home_station_fault(state, at)
    if step is Placing.GARRISON:
        if not inside_perimeter(state, at):
            return "That is outside the perimeter."
        return "" if _leaves_a_point(state, at) else "That leaves the point frame nowhere to stand."
    if step in (Placing.POINT, Placing.ATTACKER) and inside_perimeter(state, at):
        return "That is inside the perimeter."
    if step is Placing.POINT:
        return _point_fault(state, at)
    if step is Placing.ATTACKER:
        near = any(frame_gap(at, frame.at) <= state.field.ruler + SLACK for frame in defenders(state))
        return "That is within a ruler of a defending frame." if near else ""
    if step is Placing.RESERVE and not inside_perimeter(state, at):
        footing = Footing(state, at)
        covered = any(footing.cover_from(frame.at, frame) for frame in attackers(state))
        return "" if covered else "That is outside the perimeter and out of cover."
    if step in (Placing.DEMO_FIRST, Placing.DEMO_SECOND):
        gap = station_gap(state.stations[0], at)
        if gap < DEMO_NEAREST - SLACK:
            return "That is nearer to the station than 5 units."
        if step is Placing.DEMO_FIRST and gap > DEMO_FARTHEST + SLACK:
            return "That is farther from the station than 6 units."
    return ""


def _home_station_fault(state: State, at: Point) -> str:
    others, field = home_stations(state), state.field
    if others and all(distance(at, other) > field.ruler + 2.0 * STATION_RADIUS + SLACK for other in others):
        return "That is more than a ruler from your other stations."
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


def point_ring(state: State, round_frame: Point) -> list[Point]:
    radius = state.field.ruler + 2.0 * FRAME_RADIUS - 0.002
    return [snapped((round_frame[0] + x * radius, round_frame[1] + y * radius)) for x, y in RING]


def _point_fault(state: State, at: Point) -> str:
    ruler, frames = state.field.ruler, defenders(state)
    if not any(ruler - POINT_TOLERANCE <= frame_gap(at, frame.at) <= ruler + SLACK for frame in frames):
        return "That is not exactly one ruler from a defending frame."
    footing = Footing(state, at)
    if all(footing.cover_from(frame.at, frame) for frame in frames):
        return "That is in cover from every defending frame."
    return ""


def _leaves_a_point(state: State, at: Point) -> bool:
    """Only the second defender is held to this, since it can always make up for the first."""
    first = defenders(state)
    if not first:
        return True
    for centre in (at, first[0].at):
        for place in point_ring(state, centre):
            free = not inside_perimeter(state, place) and not ground_fault(state, place, BODY)
            if free and not Footing(state, place).cover_from(centre):
                return True
    return False
