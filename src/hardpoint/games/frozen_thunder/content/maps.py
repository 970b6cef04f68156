"""The terrain of 5.0 as a map file names it, and the stock maps."""

from functools import cache
from pathlib import Path

from hardpoint.base.file_text import read_table
from hardpoint.base.models import validate
from hardpoint.content.hex_maps import MapKey, MapSpec

KEY = MapKey(
    "frozen-thunder",
    terrains={
        "clear": ".",
        "light-woods": "w",
        "heavy-woods": "W",
        "swamp": "S",
        "marsh": "m",
        "snow": "*",
        "ice": "i",
        "sand": "s",
        "water": "~",
        "city": "C",
        "crater": "o",
    },
    routes=("road", "rail", "double-rail", "river"),
    aliases={"woods": "light-woods", "rails": "rail", "double-rails": "double-rail"},
)


@cache
def stock_maps() -> dict[str, MapSpec]:
    paths = sorted((Path(__file__).parents[1] / "data" / "maps").glob("*.toml"))
    return {path.stem: validate(MapSpec, read_table(path), path.name) for path in paths}
