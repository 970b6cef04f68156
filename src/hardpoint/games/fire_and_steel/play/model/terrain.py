"""The kinds of terrain, by the names that maps use, and what each does."""

from typing import Final, NamedTuple

from hardpoint.geometry.hex_map import HexMap


class Terrain(NamedTuple):
    name: str
    frame_cost: int  # the Speed to enter, for a BattleFrame
    vehicle_cost: int | None  # for Wheeled and Tracked, if they may enter. All others pay one
    cover: int = 0  # added to the Silhouette of a target in it or behind it
    blocks: bool = False  # a line of sight
    blocks_air: bool = False  # a line to or from an Airfoil


CLEAR: Final = "clear"
DENSE_FOREST: Final = "dense-forest"
TERRAIN: Final = {
    CLEAR: Terrain("Clear", frame_cost=1, vehicle_cost=1),
    "light-forest": Terrain("Light Forest", frame_cost=1, vehicle_cost=2, cover=1),
    DENSE_FOREST: Terrain("Dense Forest", frame_cost=2, vehicle_cost=None, cover=2, blocks=True),
    "town": Terrain("Town", frame_cost=1, vehicle_cost=1, cover=1, blocks=True),
    "city": Terrain("City", frame_cost=1, vehicle_cost=1, cover=2, blocks=True, blocks_air=True),
}
INFANTRY_COVER: Final = 2  # in any hex that gives cover

ROADS: Final[list[str]] = ["trail", "road", "highway"]
STREAM: Final = "stream"
CRESTLINE: Final = "crestline"


def numbering(land: HexMap) -> list[int]:
    """Each hex's place in `land.hexes`. Tables by that number are small, and far quicker than dicts."""
    numbers = [0] * land.size
    for number, hex in enumerate(land.hexes):
        numbers[hex] = number
    return numbers
