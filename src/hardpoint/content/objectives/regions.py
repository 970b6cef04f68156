"""Areas on a measured table: discs and rectangles."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from hardpoint.base.errors import InputError
from hardpoint.content.objectives.region_spec import RegionSpec
from hardpoint.geometry.plane import Point, distance, snap, snapped, towards
from hardpoint.geometry.shapes import Shape, circle, rectangle

STEPS_ACROSS = 24  # of a region, at most, when it is searched for room
STEPS_BEYOND = 8


@dataclass(frozen=True)
class Tabletop:
    """A rectangle with a corner at the origin, or the disc that fits a square one."""

    width: float
    height: float
    is_round: bool = False

    @property
    def centre(self) -> Point:
        return self.width / 2, self.height / 2

    def margin(self, at: Point) -> float:
        """The distance to the edge, which is negative beyond it."""
        if self.is_round:
            return self.width / 2 - distance(at, self.centre)
        return min(at[0], at[1], self.width - at[0], self.height - at[1])

    def near_the_edge(self, at: Point, margin: float) -> list[Point]:
        """The places `margin` from the edge that lie straight out from `at`, the nearest first."""
        x, y = at
        places = [(margin, y), (self.width - margin, y), (x, margin), (x, self.height - margin)]
        if self.is_round:
            places = [towards(self.centre, out, self.width / 2 - margin) for out in [at, *places]]
        return sorted((place for place in places if place != self.centre), key=lambda it: distance(at, it))


@dataclass(frozen=True)
class Region:
    """A unit stands in it if its centre does."""

    at: Point
    shape: Shape

    def room(self, fits: Callable[[Point], bool], near: Point, step: float, table: Tabletop) -> Point | None:
        """The place in it that fits and is nearest to `near`, or else the one nearest to it."""
        shape = self.shape
        span = max(shape.right - shape.left, shape.bottom - shape.top) / 2
        whole = max(table.width, table.height)
        for reach in (span, span + STEPS_BEYOND * step, whole):
            apart = max(step, reach / STEPS_ACROSS)
            steps = range(-int(reach / apart), int(reach / apart) + 1)
            grid = [snapped((self.at[0] + x * apart, self.at[1] + y * apart)) for x in steps for y in steps]
            ranked = sorted((shape.distance_to(at), distance(at, near), at) for at in grid)
            for outside, _, at in ranked:
                if (reach > span or not outside) and fits(at):
                    return at
        return None


def make_regions(specs: Mapping[str, RegionSpec], table: Tabletop, where: str) -> dict[str, Region]:
    regions = {}
    for name, spec in specs.items():
        at, length = snapped(spec.at), snap(spec.length)
        if table.margin(at) < 0:
            raise InputError(f"{where}: areas, {name}: its centre is off the table")
        shape = rectangle(at, length, snap(spec.width), spec.angle) if spec.width else circle(at, length / 2)
        regions[name] = Region(at, shape)
    return regions
