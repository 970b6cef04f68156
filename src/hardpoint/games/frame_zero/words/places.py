"""Places and moves in words. North is the top of the table."""

from hardpoint.games.frame_zero.play.measure import CLOSE, frame_gap, gap_to, station_gap
from hardpoint.games.frame_zero.play.model.field import Field
from hardpoint.games.frame_zero.play.model.state import State
from hardpoint.geometry.angles import bearing
from hardpoint.geometry.plane import Point, distance, path_length

COMPASS = ["east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"]


def heading(start: Point, goal: Point) -> str:
    return COMPASS[round(bearing(start, goal) / 45) % 8]


def units(length: float) -> str:
    rounded = max(0.1, round(length, 1))
    return f"{rounded:g} unit{'' if rounded == 1 else 's'}"


def way(path: list[Point]) -> str:
    """As in "4.2 units north-east"."""
    return f"{units(path_length(path))} {heading(path[0], path[-1])}"


def quarter(field: Field, at: Point) -> str:
    middle = distance(field.centre, at) <= field.size / 6
    return f"in the {'middle' if middle else heading(field.centre, at)} of the field"


def whereabouts(state: State, at: Point, mover: int | None = None) -> str:
    """By a station if it is at one, or else by the nearest thing on the table but the `mover`."""
    for station in state.stations:
        if station_gap(station, at) <= CLOSE:
            return f"just {heading(station.at, at)} of {station.label()}"
    near = [(station_gap(station, at), station.label(), station.at) for station in state.stations]
    near += [(gap_to(piece.shape, at), piece.label(), piece.at) for piece in state.standing]
    near += [(frame_gap(f.at, at), f.name, f.at) for f in state.frames if f.active and f.index != mover]
    if not near:
        return quarter(state.field, at)
    gap, name, there = min(near)
    if not gap:
        return f"right by {name}"
    return f"{'just' if gap <= CLOSE else units(gap)} {heading(there, at)} of {name}"
