"""Art that lies over the map: reach, sight and lines of fire."""

from functools import lru_cache
from math import atan2, degrees, dist

from hardpoint.games.fire_and_steel.play import fire, routes
from hardpoint.games.fire_and_steel.play.model.counters import MELEE
from hardpoint.games.fire_and_steel.play.model.scenario import Field
from hardpoint.games.fire_and_steel.play.model.state import State, Unit
from hardpoint.games.fire_and_steel.play.move_costs import BARRED
from hardpoint.scene.draw import LIGHT, NIGHT, placed
from hardpoint.scene.hex_shapes import Point, coordinates, filled, outline, shade, spot, stroked

ASIDE = 31
CLEARANCE = 27  # a line of fire stops this far short of a counter's centre


def sight_from(state: State, unit: Unit, moving: bool = False) -> str:
    """Shades what it cannot see. Friends stay lit, as does an enemy Airfoil seen above a hidden hex.

    So does an enemy that a `moving` BattleFrame can run into, since Kata needs no line of sight from here.
    """
    seen = set(_visible(state.scenario.field, unit.hex, unit.airfoil))
    if moving and unit.battleframe and unit.ratings.arm(MELEE) is not None:
        seen |= {other.hex for other in state.units if other.exposed} & set(routes.ends(state, unit))
    for other in state.units:
        if other.exposed and (other.seat == unit.seat or fire.cover(state, unit, other) is not None):
            seen.add(other.hex)
    return shade(state.scenario.field.land, seen, 0.5)


@lru_cache(maxsize=256)
def _visible(field: Field, start: int, air: bool) -> list[int]:
    return [hex for hex in field.land.hexes if field.sight.between(start, hex, air=air) is not None]


def reach_of(state: State, unit: Unit, colour: str = LIGHT) -> str:
    """Each hex that it can move to, with the cost. An Airfoil cannot end in those that are left untinted."""
    within, ends = routes.reach(state, unit), frozenset(routes.ends(state, unit))
    costs = tuple((hex, within.cost(hex)) for hex in routes.stops(state, unit))
    occupied = frozenset(
        other.hex for other in state.units if other.exposed and within.cost(other.hex) != BARRED
    )
    return _priced(costs, ends, occupied, colour) if costs else ""


@lru_cache(maxsize=128)
def _priced(
    costs: tuple[tuple[int, int], ...], ends: frozenset[int], occupied: frozenset[int], colour: str
) -> str:
    """Counters stay readable: no tint lies on them, and their hexes' costs stand aside."""
    spots = [
        (round(spot(hex)[0]) + ASIDE * (hex in occupied), round(spot(hex)[1]), cost) for hex, cost in costs
    ]
    discs = "".join(f"M{x} {y}h.1" for x, y, _ in spots)
    numbers = "".join(f'<text x="{x}" y="{y + 6}">{cost}</text>' for x, y, cost in spots)
    font = f'fill="{colour}" font-size="16" font-weight="bold" text-anchor="middle"'
    tint = filled(outline(ends - occupied), colour, 0.2) + stroked(outline(ends), colour, 3, 0.9)
    return f"{tint}{stroked(discs, NIGHT, 22, 0.72)}<g {font}>{numbers}</g>"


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
