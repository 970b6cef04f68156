"""Areas on a hex map: a scenario's own, and the map's zones."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import AfterValidator, Field

from hardpoint.base.models import Name
from hardpoint.content.hex_maps.spec import Text, place, read_hexes
from hardpoint.content.objectives.spec import MOST_AREAS, distinct_areas
from hardpoint.content.sources import id_of
from hardpoint.geometry.hex_map import HexMap

# A scenario's field. It stays out of a stored set-up while it is empty.
HexAreaSpecs = Annotated[
    dict[Name, Text],
    Field(
        max_length=MOST_AREAS,
        exclude_if=lambda areas: not areas,
        description="For each name, hexes and rectangles of hexes",
    ),
    AfterValidator(distinct_areas),
]


def make_areas(
    specs: Mapping[str, str], ground: HexMap, zones: Mapping[str, list[int]], where: str
) -> dict[str, list[int]]:
    """An area of the scenario's takes the place of a zone of the same name."""
    areas = {}
    for name, text in specs.items():
        with place(f"{where}: areas, {name}"):
            areas[name] = read_hexes(ground, text)
    taken = set(map(id_of, areas))
    return areas | {name: zone for name, zone in zones.items() if id_of(name) not in taken}
