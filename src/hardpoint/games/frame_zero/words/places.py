"""Places and moves in words. North is the top of the table."""

import re

from hardpoint.games.frame_zero.play.measure import CLOSE, frame_gap, gap_to, station_gap
from hardpoint.games.frame_zero.play.model.field import Field, Piece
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


def _part_of(field: Field, at: Point) -> str:
    return "middle" if distance(field.centre, at) <= field.size / 6 else heading(field.centre, at)


def quarter(field: Field, at: Point) -> str:
    return f"in the {_part_of(field, at)} of the field"


def piece_name(field: Field, piece: Piece) -> str:
    """As in "wall in the north-east". `Piece.label` has a number, for programs and records."""
    return f"{piece.build.name} in the {_part_of(field, piece.at)}"


def without_numbers(field: Field, words: str) -> str:
    """The rules' own words, with each piece of terrain told by its kind and its place."""
    for piece in field.pieces:
        if piece.label() in words:
            name = f"the {piece_name(field, piece)}".replace("\\", r"\\")
            words = re.sub(rf"\b{re.escape(piece.label())}\b", name, words)
    return words


def whereabouts(state: State, at: Point, mover: int | None = None) -> str:
    """By a station if it is at one, or else by the nearest thing on the table but the `mover`."""
    for station in state.stations:
        if station_gap(station, at) <= CLOSE:
            return f"just {heading(station.at, at)} of {station.label()}"
    near = [(station_gap(station, at), station.label(), station.at) for station in state.stations]
    near += [(gap_to(p.shape, at), f"the {piece_name(state.field, p)}", p.at) for p in state.standing]
    near += [(frame_gap(f.at, at), f.name, f.at) for f in state.frames if f.active and f.index != mover]
    if not near:
        return quarter(state.field, at)
    gap, name, there = min(near)
    if not gap:
        return f"right by {name}"
    return f"{'just' if gap <= CLOSE else units(gap)} {heading(there, at)} of {name}"
