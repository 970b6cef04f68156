"""Our own map file: rows of symbols, with routes, borders and zones named by their hexes."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from hardpoint.base.errors import InputError
from hardpoint.base.models import FileModel, Name, folded
from hardpoint.content.hex_maps.key import TOP_LEVEL, MapKey, side_named, words_of
from hardpoint.content.sources import Origin, OwnId
from hardpoint.geometry import hexes
from hardpoint.geometry.hex_lines import shortest_walk
from hardpoint.geometry.hex_map import HexMap


def _joined(value: object) -> object:
    is_lines = isinstance(value, list) and all(isinstance(line, str) for line in value)
    return "\n".join(value) if isinstance(value, list) and is_lines else value


MOST_ENTRIES = 64  # legend symbols or zones
Text = Annotated[str, Field(max_length=100_000), BeforeValidator(_joined)]
Entries = Annotated[
    list[Annotated[str, Field(max_length=100_000)]],
    BeforeValidator(lambda value: [value] if isinstance(value, str) else value),
]


class MapSpec(FileModel):
    format: Literal[1] = 1
    id: OwnId = None
    name: Name = "Map"
    source: Origin = "user"
    summary: str = Field("", max_length=400)
    first_column: int = Field(1, ge=1, le=2, description="2 if the first column is a low one")
    legend: dict[str, str] = Field({}, max_length=MOST_ENTRIES, description="Terrain for symbols of your own")
    terrain: Text = Field(description="A line for each row, with a symbol for each hex")
    levels: Text = Field("", description="Laid out like the terrain, with a digit for each hex")
    routes: dict[str, Entries] = Field({}, description="For each kind, the hexes at which each one bends")
    borders: dict[str, Entries] = Field({}, description="For each kind, hexes, each followed by its sides")
    zones: dict[Name, Text] = Field({}, max_length=MOST_ENTRIES, description="Hexes and rectangles of hexes")


@contextmanager
def place(where: str) -> Iterator[None]:
    """Puts a place before any error raised inside."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{where}: {error}") from None


def check_size(columns: int, rows: int, first_column: int) -> None:
    widest = hexes.MOST - first_column
    if columns > widest or rows > hexes.MOST:
        raise InputError(f"is {columns} columns by {rows} rows, and the most is {widest} by {hexes.MOST}")


def build_map(spec: MapSpec, key: MapKey, where: str = "the map") -> HexMap:
    with place(f"{where}: legend"):
        names = _symbols(spec, key)
    with place(f"{where}: terrain"):
        ground = _terrain(spec, key, names)
    with place(f"{where}: levels"):
        _levels(ground, spec.levels)
    lines = [("routes", spec.routes, key.route, add_route), ("borders", spec.borders, key.border, add_border)]
    for section, kinds, known, add in lines:
        for written, entries in kinds.items():
            with place(f"{where}: {section}"):
                kind = known(written)
            for number, entry in enumerate(entries, 1):
                with place(f"{where}: {section}, {kind}, item {number}"):
                    add(ground, kind, entry)
    for name, text in spec.zones.items():
        with place(f"{where}: zones, {name}"):
            if folded(name) in ground.zones:
                raise InputError("is given twice")
            ground.zones[folded(name)] = read_hexes(ground, text)
    return ground


def read_hexes(ground: HexMap, text: str) -> list[int]:
    """Labels, and rectangles such as 0101-2003, in the order of `ground.hexes`."""
    found: set[int] = set()
    for word in dict.fromkeys(words_of(re.sub(r"\s?[-–]\s?", "-", " ".join(text.split())))):
        first, dash, last = word.partition("-")
        corners = [_hex(ground, first), _hex(ground, last if dash else first)]
        west, east = sorted(map(hexes.column_of, corners))
        north, south = sorted(map(hexes.row_of, corners))
        for column in range(west, east + 1):
            found.update(range(hexes.at(column, north), hexes.at(column, south) + 1))
    if not found:
        raise InputError("names no hex")
    return sorted(found)


def spec_of(ground: HexMap, key: MapKey) -> MapSpec:
    """The file that would build this map."""
    rows = [[ground.at(column, row) for column in range(ground.columns)] for row in range(ground.rows)]
    levels = ("".join(str(ground.level[hex] or ".") for hex in row) for row in rows)
    return MapSpec(
        name=ground.name,
        first_column=ground.first_column + 1,
        terrain="\n".join("".join(key.terrains[ground.terrain[hex]] for hex in row) for row in rows),
        levels="\n".join(levels) if any(ground.level) else "",
        routes={kind: [_labels(walk) for walk in ground.courses(kind)] for kind in ground.routes},
        borders={kind: _border_entries(ground, kind) for kind in ground.borders},
        zones={name: _labels(zone) for name, zone in ground.zones.items()},
    )


def _labels(walk: list[int]) -> str:
    return " ".join(map(hexes.label, walk))


def _border_entries(ground: HexMap, kind: str) -> list[str]:
    sides: dict[int, list[str]] = {}
    for hex, side in ground.border_sides(kind):
        sides.setdefault(hex, []).append(hexes.DIRECTIONS[side])
    return [" ".join([hexes.label(hex), *names]) for hex, names in sides.items()]


def _symbols(spec: MapSpec, key: MapKey) -> dict[str, str]:
    names = {symbol: name for name, symbol in key.terrains.items()}
    for symbol, written in spec.legend.items():
        if len(symbol) != 1 or not _rows(symbol):
            raise InputError(f"{symbol[:20]!r} should be one character, and not a space or a comma")
        with place(symbol):
            names[symbol] = key.terrain(written)
    return names


def _rows(text: str) -> list[str]:
    return [row for line in text.splitlines() if (row := re.sub(r"[\s,]", "", line))]


def _check_width(rows: list[str], columns: int, measure: str) -> None:
    for number, row in enumerate(rows, 1):
        if len(row) != columns:
            raise InputError(f"row {number} is ragged: it has {len(row)} hexes, but {measure} {columns}")


def _terrain(spec: MapSpec, key: MapKey, names: dict[str, str]) -> HexMap:
    rows = _rows(spec.terrain)
    if not rows:
        raise InputError("has no rows")
    columns = Counter(map(len, rows)).most_common(1)[0][0]
    _check_width(rows, columns, "other rows have")
    check_size(columns, len(rows), spec.first_column - 1)
    ground = HexMap(spec.name, columns, len(rows), key.plain, spec.first_column - 1)
    for hex, symbol, where in _cells(ground, rows):
        if symbol not in names:
            known = ", ".join(f"{sign} {name}" for sign, name in names.items())
            raise InputError(f"{where}: unknown terrain {symbol!r}. The symbols are: {known}.")
        ground.terrain[hex] = names[symbol]
    return ground


def _cells(ground: HexMap, rows: list[str]) -> Iterator[tuple[int, str, str]]:
    for row, symbols in enumerate(rows):
        for column, symbol in enumerate(symbols):
            hex = ground.at(column, row)
            yield hex, symbol, f"row {row + 1}, column {column + 1} (hex {hexes.label(hex)})"


def _levels(ground: HexMap, text: str) -> None:
    rows = _rows(text)
    if rows and len(rows) != ground.rows:
        raise InputError(f"has {len(rows)} rows, but the terrain has {ground.rows}")
    _check_width(rows, ground.columns, "the terrain's rows have")
    for hex, symbol, where in _cells(ground, rows):
        if symbol not in ".0123456789":
            raise InputError(f"{where}: {symbol!r} is no level. Use 0 to {TOP_LEVEL}, or a dot for 0.")
        ground.level[hex] = 0 if symbol == "." else int(symbol)


def _hex(ground: HexMap, word: str) -> int:
    hex = hexes.from_label(word)
    if hex < 0:
        raise InputError(f"{word[:20]!r} is no hex. Write four digits, column then row, as in 0407.")
    if not ground.contains(hex):
        first, last = hexes.label(ground.hexes[0]), hexes.label(ground.hexes[-1])
        raise InputError(f"hex {word} is off the map, which runs from {first} to {last}")
    return hex


def add_route(ground: HexMap, kind: str, entry: str) -> None:
    bends = [_hex(ground, word) for word in words_of(entry)]
    if len(set(bends)) < 2:
        raise InputError("needs two hexes or more")
    for start, end in dict.fromkeys(pairwise(bends)):
        # Along the top or bottom row, a straight line can stray half a hex off the map.
        ground.add_route(kind, [ground.nearest(hex) for hex in shortest_walk(start, end)])


def add_border(ground: HexMap, kind: str, entry: str) -> None:
    words = words_of(entry)
    hex = -1
    for word, after in pairwise([*words, "0"]):
        if hex >= 0 and not word[0].isdigit():
            ground.add_border(kind, hex, side_named(word))
            continue
        hex = _hex(ground, word)
        if after[0].isdigit():
            raise InputError(f"hex {word} needs its sides after it, as in '{word} NE SE'")
