"""Areas on a measured table, as a scenario file writes them."""

from typing import Annotated

from pydantic import AfterValidator, Field

from hardpoint.base.models import FileModel, Name
from hardpoint.content.objectives.spec import MOST_AREAS, distinct_areas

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
