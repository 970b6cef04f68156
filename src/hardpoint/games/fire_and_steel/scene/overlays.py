"""Art that lies over the map: reach, sight and lines of fire."""

from functools import lru_cache
from math import atan2, degrees, dist

from hardpoint.games.fire_and_steel.play import routes
from hardpoint.games.fire_and_steel.play.scenario import Field
from hardpoint.games.fire_and_steel.play.sight import BLOCKED
from hardpoint.games.fire_and_steel.play.state import State, Unit
from hardpoint.geometry.hexes import distance
from hardpoint.scene.draw import LIGHT, NIGHT, placed
from hardpoint.scene.hex_shapes import Point, coordinates, filled, region, shade, spot, stroked

CLEARANCE = 27  # a line of fire stops this far short of a counter's centre


def sight_from(state: State, unit: Unit, hex: int) -> str:
    """Shades the hexes in which a unit on the ground would be out of sight."""
    return _shaded(state.scenario.field, hex, unit.airfoil)


@lru_cache(maxsize=256)
def _shaded(field: Field, start: int, air: bool) -> str:
    seen = [hex for hex in field.land.hexes if field.sight.between(start, hex, air, False) != BLOCKED]
    return shade(field.land, seen, 0.55)


def reach_of(state: State, unit: Unit, colour: str = LIGHT) -> str:
    """Each hex that it can move to, with the cost. An Airfoil cannot end in those that are left untinted."""
    within, away = routes.reach(state, unit), routes.least_flight(state, unit)
    costs = tuple((hex, within.cost[hex]) for hex in routes.stops(state, unit))
    ends = tuple(hex for hex in (unit.hex, *dict(costs)) if distance(unit.origin, hex) >= away)
    return _priced(costs, ends, colour) if costs else ""


@lru_cache(maxsize=128)
def _priced(costs: tuple[tuple[int, int], ...], ends: tuple[int, ...], colour: str) -> str:
    """Hundreds of numbers go out with each scene, so they share their attributes."""
    spots = [(*map(round, spot(hex)), cost) for hex, cost in costs]
    discs = "".join(f"M{x} {y}h.1" for x, y, _ in spots)
    numbers = "".join(f'<text x="{x}" y="{y + 6}">{cost}</text>' for x, y, cost in spots)
    font = f'fill="{colour}" font-size="17" font-weight="bold" text-anchor="middle"'
    return f"{region(ends, colour, 0.17)}{stroked(discs, NIGHT, 25, 0.72)}<g {font}>{numbers}</g>"


def line_of_fire(start: Point, end: Point, colour: str, dashed: bool = False) -> str:
    length = dist(start, end)
    if length == 0:
        return ""
    gap = min(CLEARANCE, length / 3)
    data = f"M{coordinates([(gap, 0), (length - gap - 8, 0)])}"
    head = f"M{coordinates([(length - gap, 0), (length - gap - 14, 7), (length - gap - 14, -7)])}z"
    art = stroked(data, NIGHT, 6, 0.55) + stroked(data, colour, 3, dashes="9 7" if dashed else "")
    art += stroked(head, NIGHT, 3, 0.55) + filled(head, colour)
    return placed(art, *start, angle=round(degrees(atan2(end[1] - start[1], end[0] - start[0])), 1))
