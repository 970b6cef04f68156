"""A map as the page holds it: layers of text, each with one character for each hex, row by row."""

import re
from collections.abc import Iterator
from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from hardpoint.base.errors import InputError, unknown
from hardpoint.base.models import folded, validate
from hardpoint.content.hex_maps.key import MapKey
from hardpoint.content.hex_maps.spec import MapSpec, check_size, place
from hardpoint.geometry import hexes
from hardpoint.geometry.hex_map import HexMap

NOTHING = "0"


class Chart(TypedDict):
    """`terrain` holds the game's symbols, `level` digits, and `zone:NAME` ones and zeros.

    In `route:KIND` and `border:KIND` a character is "0" plus a bit for each side.
    A layer of zeros may be absent.
    """

    columns: Annotated[int, Field(ge=1, le=hexes.MOST)]
    rows: Annotated[int, Field(ge=1, le=hexes.MOST)]
    first_column: Annotated[int, Field(ge=0, le=1, description="1 if the first column is a low one")]
    layers: dict[str, str]


def in_reading_order(ground: HexMap) -> list[int]:
    return [ground.at(column, row) for row in range(ground.rows) for column in range(ground.columns)]


def chart_of(ground: HexMap, key: MapKey) -> Chart:
    order = in_reading_order(ground)
    layers = {"terrain": "".join(key.terrains[ground.terrain[hex]] for hex in order)}
    tables = {"level": ground.level}
    tables |= {f"route:{kind}": sides for kind, sides in ground.routes.items()}
    tables |= {f"border:{kind}": sides for kind, sides in ground.borders.items()}
    for name, table in tables.items():
        if any(table):
            layers[name] = "".join(chr(ord(NOTHING) + table[hex]) for hex in order)
    for name, zone in ground.zones.items():
        members = set(zone)
        layers[f"zone:{name}"] = "".join("1" if hex in members else NOTHING for hex in order)
    return {
        "columns": ground.columns,
        "rows": ground.rows,
        "first_column": ground.first_column,
        "layers": layers,
    }


def check(chart: Chart, key: MapKey) -> None:
    allowed = {"terrain": f"[{re.escape(''.join(key.terrains.values()))}]*", "level": "[0-9]*"}
    allowed |= {f"route:{kind}": "[0-o]*" for kind in key.routes}
    allowed |= {f"border:{kind}": "[0-o]*" for kind in key.borders}
    zones = [name.removeprefix("zone:") for name in chart["layers"] if name.startswith("zone:")]
    validate(MapSpec, {"terrain": "", "zones": dict.fromkeys(zones, "")}, "the map")
    allowed |= {f"zone:{name}": "[01]*" for name in zones}
    with place("the map"):
        check_size(chart["columns"], chart["rows"], chart["first_column"])
        for name in ["terrain", *chart["layers"]]:
            if name not in allowed:
                raise unknown("layer", name, allowed)
            layer = chart["layers"].get(name, "")
            if len(layer) != chart["columns"] * chart["rows"] or not re.fullmatch(allowed[name], layer):
                raise InputError(f"the layer {name!r} needs one of its own characters for each hex")


def ground_of(chart: Chart, key: MapKey) -> HexMap:
    check(chart, key)
    return cutting(chart, key, range(chart["columns"]), range(chart["rows"]))


def cutting(chart: Chart, key: MapKey, columns: range, rows: range) -> HexMap:
    """Of a checked chart. Its hexes keep their places, and routes stop where they leave it."""
    ground = HexMap("", len(columns), rows.stop, key.plain, chart["first_column"] + columns.start)
    ground.hexes[:] = [hex for hex in ground.hexes if hexes.row_of(hex) >= rows.start]
    indexes = {
        ground.at(across, row): row * chart["columns"] + column
        for across, column in enumerate(columns)
        for row in rows
    }
    names = {symbol: name for name, symbol in key.terrains.items()}
    for layer, text in chart["layers"].items():
        what, _, kind = layer.partition(":")
        for hex, index in indexes.items():
            if what == "terrain":
                ground.terrain[hex] = names[text[index]]
            elif text[index] == NOTHING:
                continue
            elif what == "level":
                ground.level[hex] = int(text[index])
            elif what == "zone":
                ground.zones.setdefault(folded(kind), []).append(hex)
            else:
                for side in _sides(text[index]):
                    if what == "border":
                        ground.add_border(kind, hex, side)
                    elif (beyond := hexes.neighbour(hex, side)) in indexes:
                        ground.add_route(kind, [hex, beyond])
    return ground


def _sides(character: str) -> Iterator[int]:
    return (side for side in range(6) if (ord(character) - ord(NOTHING)) >> side & 1)
