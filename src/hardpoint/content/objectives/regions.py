"""Areas on a measured table: discs and rectangles."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated

from pydantic import AfterValidator, Field

from hardpoint.base.errors import InputError
from hardpoint.base.models import FileModel, Name
from hardpoint.content.objectives.spec import MOST_AREAS, distinct_areas
from hardpoint.geometry.plane import Point, distance, snap, snapped
from hardpoint.geometry.shapes import Shape, circle, rectangle

Coordinate = Annotated[float, Field(ge=0, le=400)]
Length = Annotated[float, Field(ge=1, le=400)]


class RegionSpec(FileModel):
    """A rectangle of `length` and `width`, or without a width, a disc that is `length` across."""

    at: tuple[Coordinate, Coordinate] = Field(description="Its centre")
    length: Length
    width: Length | None = None
    angle: float = Field(0.0, ge=-360, le=360, description="Of its length: 0 is east, and 90 is south")


# A scenario's field. It stays out of a stored set-up while it is empty.
RegionSpecs = Annotated[
    dict[Name, RegionSpec],
    Field(max_length=MOST_AREAS, exclude_if=lambda regions: not regions),
    AfterValidator(distinct_areas),
]


@dataclass(frozen=True)
class Region:
    """A unit stands in it if its centre does."""

    at: Point
    shape: Shape

    def places(self, step: float, reach: float) -> Iterator[Point]:
        """Points `step` apart, as far as `reach`: those inside from the centre out, and then the nearest."""
        x, y = self.at
        span = range(-int(reach / step), int(reach / step) + 1)
        grid = [snapped((x + across * step, y + down * step)) for across in span for down in span]
        return iter(sorted(grid, key=lambda at: (self.shape.distance_to(at), distance(at, self.at))))


def make_regions(
    specs: Mapping[str, RegionSpec], on_table: Callable[[Point], bool], where: str
) -> dict[str, Region]:
    regions = {}
    for name, spec in specs.items():
        at, length = snapped(spec.at), snap(spec.length)
        if not on_table(at):
            raise InputError(f"{where}: areas, {name}: its centre is off the table")
        shape = rectangle(at, length, snap(spec.width), spec.angle) if spec.width else circle(at, length / 2)
        regions[name] = Region(at, shape)
    return regions
