"""A painted map as its file's content. Whatever was typed, and still holds, stays as it was typed."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.base.models import folded
from hardpoint.content.hex_maps.key import MapKey
from hardpoint.content.hex_maps.spec import MapSpec, add_border, add_route, build_map
from hardpoint.geometry import hexes
from hardpoint.geometry.hex_lines import shortest_walk
from hardpoint.geometry.hex_map import HexMap

HEXES_TO_A_LINE = 8  # of a border
LONGEST_LEG = 20  # of a route, between two hexes that are written
MOST_TRIED = 200  # typed routes or borders of one kind. More than that were written by a program


def rewritten(typed: MapSpec, ground: HexMap, key: MapKey) -> Json:
    """The keys that describe the ground."""
    before = build_map(typed, key)
    rows = [[ground.at(column, row) for column in range(ground.columns)] for row in range(ground.rows)]
    same_hexes = before.hexes == ground.hexes
    legend = {symbol: key.terrain(name) for symbol, name in typed.legend.items()}
    meanings = {symbol: name for name, symbol in key.terrains.items()} | legend
    symbols = {name: symbol for symbol, name in meanings.items()}
    if not symbols.keys() >= {ground.terrain[hex] for hex in ground.hexes}:  # the legend took a usual symbol
        legend, symbols = {}, dict(key.terrains)
    terrain = _grid(rows, lambda hex: symbols[ground.terrain[hex]])
    levels = _grid(rows, lambda hex: str(ground.level[hex] or ".")) if any(ground.level) else ""
    return {
        "first_column": ground.first_column + 1,
        "legend": typed.legend if legend else {},
        "terrain": typed.terrain if same_hexes and before.terrain == ground.terrain else terrain,
        "levels": typed.levels if same_hexes and before.level == ground.level else levels,
        "routes": _lines(typed.routes, key.route, ground, routes=True),
        "borders": _lines(typed.borders, key.border, ground, routes=False),
        "zones": _zones(typed, before, ground),
    }


def typed_afresh(ground: HexMap, key: MapKey) -> Json:
    return rewritten(MapSpec(terrain=key.terrains[key.plain]), ground, key)


def _grid(rows: list[list[int]], symbol: Callable[[int], str]) -> str:
    return "".join(" ".join(map(symbol, row)) + "\n" for row in rows)


def _lines(
    typed: dict[str, list[str]], known: Callable[[str], str], ground: HexMap, routes: bool
) -> dict[str, list[str]]:
    """The typed entries that are still all there, and then entries for what they leave out."""
    scratch = HexMap("", ground.columns, ground.rows, "", ground.first_column)
    painted, table = (ground.routes, scratch.routes) if routes else (ground.borders, scratch.borders)
    spelt = {known(written): written for written in typed}
    lines: dict[str, list[str]] = {written: [] for written in typed}
    for kind, sides in painted.items():
        marked = [hex for hex, bits in enumerate(sides) if bits]
        left = list(sides)
        entries = lines.setdefault(spelt.get(kind, kind), [])
        for entry in typed.get(spelt.get(kind, ""), [])[:MOST_TRIED]:
            table.clear()
            with suppress(InputError):
                (add_route if routes else add_border)(scratch, kind, entry)
                drawn = table.get(kind)
                if drawn and sum(drawn[hex] & sides[hex] for hex in marked) == sum(drawn):
                    entries.append(entry)
                    for hex in marked:
                        left[hex] &= ~drawn[hex]
        table[kind] = left
        entries += map(_bends, scratch.courses(kind)) if routes else _sides(scratch, kind)
    return {kind: entries for kind, entries in lines.items() if entries}


def _bends(walk: list[int]) -> str:
    """Only as many hexes as it takes for the straight lines between them to give the same walk."""
    kept = [0]
    while (start := kept[-1]) < len(walk) - 1:
        ends = range(min(len(walk) - 1, start + LONGEST_LEG), start, -1)
        kept.append(
            next(end for end in ends if shortest_walk(walk[start], walk[end]) == walk[start : end + 1])
        )
    return " ".join(hexes.label(walk[index]) for index in kept)


def _sides(ground: HexMap, kind: str) -> Iterator[str]:
    sides: dict[int, list[str]] = {}
    for hex, side in ground.border_sides(kind):
        sides.setdefault(hex, [hexes.label(hex)]).append(hexes.DIRECTIONS[side])
    items = [" ".join(words) for words in sides.values()]
    return (", ".join(items[at : at + HEXES_TO_A_LINE]) for at in range(0, len(items), HEXES_TO_A_LINE))


def _zones(typed: MapSpec, before: HexMap, ground: HexMap) -> dict[str, str]:
    spelt = {folded(name): name for name in typed.zones}
    return {
        spelt.get(name, name): typed.zones[spelt[name]] if before.zones.get(name) == zone else _blocks(zone)
        for name, zone in ground.zones.items()
    }


def _blocks(zone: list[int]) -> str:
    """Rectangles, each as tall and then as wide as it can be."""
    left = {(hexes.column_of(hex), hexes.row_of(hex)) for hex in zone}
    words = []
    for west, north in sorted(left):
        if (west, north) not in left:
            continue
        east, south = west, north
        while (west, south + 1) in left:
            south += 1
        while all((east + 1, row) in left for row in range(north, south + 1)):
            east += 1
        left -= {(column, row) for column in range(west, east + 1) for row in range(north, south + 1)}
        corners = dict.fromkeys([hexes.at(west, north), hexes.at(east, south)])
        words.append("-".join(map(hexes.label, corners)))
    return " ".join(words)
