"""The terrain of 5.0 as a map file names it."""

from hardpoint.content.hex_maps import MapKey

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
