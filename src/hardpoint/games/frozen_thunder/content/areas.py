"""The places that a scenario names: hexes, and zones."""

from hardpoint.base.errors import InputError, unknown
from hardpoint.base.models import folded
from hardpoint.content.hex_maps import read_hexes
from hardpoint.games.frozen_thunder.play.turn.zones import POINTS, WHOLE_EDGES, Zone, drawn_zone, named_zone
from hardpoint.geometry.hex_map import HexMap
from hardpoint.geometry.hexes import from_label


def read_zone(chart: HexMap, text: str) -> Zone:
    """One of the map's own zones, a named point or edge, or hexes and rectangles of them."""
    name = folded(text)
    if name in chart.zones:
        return drawn_zone(chart, name, chart.zones[name])
    dashed = name.replace(" ", "-").replace("center", "centre")
    if dashed in POINTS or dashed in WHOLE_EDGES:
        return named_zone(chart, dashed)
    if not name[:1].isdigit():
        raise unknown("zone", text, [*chart.zones, *POINTS, *WHOLE_EDGES])
    return drawn_zone(chart, name, read_hexes(chart, text))


def read_hex(chart: HexMap, text: str) -> int:
    hex = from_label(text)
    if not chart.contains(hex):
        raise InputError(f"hex {text} is not on the map, which is {chart.columns} by {chart.rows}")
    return hex
