"""A hex map tiled over pages, with a key. Neighbouring pages share a whole row or column of hexes."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import ceil, sqrt
from string import ascii_uppercase

from hardpoint.geometry import hexes
from hardpoint.geometry.hex_map import HexMap
from hardpoint.scene.paper.hex_chart import HexChart
from hardpoint.scene.paper.hex_ink import BORDERS, ROUTES, Patch
from hardpoint.scene.paper.page import BLACK, DARK, WHITE, Box, Page, Paper
from hardpoint.scene.paper.parts import head

ROOT_3 = sqrt(3)
BANNER = 10.0
SLOPE = "slope"  # the legend's entry for levels


@dataclass(frozen=True)
class Tiling:
    paper: Paper
    columns: list[range]
    rows: list[range]

    def key(self, across: int, down: int) -> str:
        """Like a spreadsheet's cell, or "" where there is no page."""
        if not (0 <= across < len(self.columns) and 0 <= down < len(self.rows)):
            return ""
        return f"{ascii_uppercase[across % 26] * (across // 26 + 1)}{down + 1}"

    def places(self) -> list[tuple[int, int]]:
        return [(across, down) for down in range(len(self.rows)) for across in range(len(self.columns))]


def _capacity(paper: Paper, radius: float) -> tuple[int, int]:
    room = paper.body.below(BANNER)
    return int((room.width / radius - 0.5) / 1.5), int(room.height / radius / ROOT_3 - 0.5)


def _spans(total: int, most: int) -> list[range]:
    count = max(1, ceil((total - 1) / (most - 1)))
    return [range(n * (most - 1), min(total, n * (most - 1) + most)) for n in range(count)]


def _tiling(ground: HexMap, paper: Paper, radius: float) -> Tiling:
    columns, rows = _capacity(paper, radius)
    return Tiling(paper, _spans(ground.columns, columns), _spans(ground.rows, rows))


def map_pages(
    ground: HexMap, paper: Paper, hex_size: float, legend: Mapping[str, str], chart: HexChart | None = None
) -> Iterator[Page]:
    """`legend` says what each terrain, route and border does, and has an entry for SLOPE."""
    radius = hex_size / ROOT_3
    ways = [_tiling(ground, turned, radius) for turned in (paper, paper.landscape)]
    tiling = min(ways, key=lambda way: len(way.places()))
    yield _key_page(ground, paper, tiling, hex_size, legend)
    for across, down in tiling.places():
        page = Page(tiling.paper, f"Map: {ground.name}")
        banner = page.body.band(0, BANNER - 2)
        page.fit(tiling.key(across, down), banner.part(0, 16), 18, bold=True)
        page.fit(ground.name, banner.part(17, banner.width - 100), 11, bold=True)
        beside = {"West": (-1, 0), "North": (0, -1), "East": (1, 0), "South": (0, 1)}
        joins = [
            f"{way}: {key}" for way, (x, y) in beside.items() if (key := tiling.key(across + x, down + y))
        ]
        page.fit(" · ".join(joins), banner.after(banner.width - 80), 9, "end", ink=DARK)
        patch = _tile(page, ground, tiling.columns[across], tiling.rows[down], radius)
        if chart is not None:
            chart.overprint(patch, page.body.below(BANNER))
        yield page


def blank_hexes(paper: Paper, hex_size: float) -> Iterator[Page]:
    columns, rows = _capacity(paper, hex_size / ROOT_3)
    page = Page(paper, "Blank hexes")
    _tile(page, HexMap("", columns, rows, "clear"), range(columns), range(rows), hex_size / ROOT_3)
    yield page


def _tile(page: Page, ground: HexMap, columns: range, rows: range, radius: float) -> Patch:
    room = page.body.below(BANNER)
    origin = room.x - 1.5 * radius * (ground.first_column + columns[0]), room.y - ROOT_3 * radius * rows[0]
    members = [ground.at(column, row) for column in columns for row in rows]
    patch = Patch(page, ground, members, origin, radius)
    patch.draw()
    patch.label()
    return patch


def _key_page(
    ground: HexMap, paper: Paper, tiling: Tiling, hex_size: float, legend: Mapping[str, str]
) -> Page:
    page = Page(paper, f"Map: {ground.name}")
    room = head(page, ground.name, "Map key")
    width, height = _extent(ground.columns, ground.rows, hex_size / ROOT_3)
    advice = (
        f"{ground.columns} by {ground.rows} hexes, each {hex_size:g} mm across the flats: {width / 10:.0f} "
        f"by {height / 10:.0f} cm in all. Print at 100%, and check the bar's length. Neighbouring pages "
        "share a row or column of hexes. Trim each page's west and north margins, and lay it over its "
        "neighbours so that hexes with the same number coincide."
    )
    page.fit(advice, room.band(0, 12), 9, down=0)
    for part in room.band(13.5, 1.5).part(0, 100).columns(10)[::2]:
        page.frame(part, None, fill=BLACK)
    page.frame(room.band(13.5, 1.5).part(0, 100), BLACK, 0.15)
    page.write("100 mm", (room.x + 102, room.y + 14.25), 8)
    shown = [name for name in legend if _has(ground, name)]
    rows = ceil(len(shown) / 3)
    overview = _overview(page, room.band(19, room.height - 23 - rows * 16), ground, tiling)
    key = room.below(overview.bottom + 4 - room.y).band(0, rows * 16)
    cells = [cell for row in key.rows(rows or 1) for cell in row.columns(3, 3)]
    for name, cell in zip(shown, cells, strict=False):
        _sample(page, cell, name)
        page.fit(name.replace("-", " ").title(), cell.after(17.5).band(0.8, 4), 9, bold=True)
        page.fit(legend[name], cell.after(17.5).band(4.8, 10.4), 8, down=0)
    return page


def _extent(columns: int, rows: int, radius: float) -> tuple[float, float]:
    return radius * (1.5 * columns + 0.5), radius * ROOT_3 * (rows + 0.5)


def _overview(page: Page, room: Box, ground: HexMap, tiling: Tiling) -> Box:
    width, height = _extent(ground.columns, ground.rows, 1)
    radius = min(room.width / width, room.height / height, 8)
    box = Box(room.centre[0] - width * radius / 2, room.y, width * radius, height * radius)
    Patch(page, ground, ground.hexes, (box.x - 1.5 * radius * ground.first_column, box.y), radius).sketch()
    page.frame(box)
    xs = [box.x, *(box.x + radius * (1.5 * span[0] + 1) for span in tiling.columns[1:]), box.right]
    ys = [box.y, *(box.y + radius * ROOT_3 * (span[0] + 0.75) for span in tiling.rows[1:]), box.bottom]
    for x in xs[1:-1]:
        page.line((x, box.y), (x, box.bottom), BLACK, 0.35, "2 1")
    for y in ys[1:-1]:
        page.line((box.x, y), (box.right, y), BLACK, 0.35, "2 1")
    for across, down in tiling.places():
        width, height = min(9, xs[across + 1] - xs[across] - 0.6), min(5.5, ys[down + 1] - ys[down] - 0.6)
        tag = Box(xs[across] + 0.3, ys[down] + 0.3, width, height)
        page.frame(tag, None, fill=WHITE)
        page.fit(tiling.key(across, down), tag, 12, "middle", bold=True)
    return box


def _has(ground: HexMap, name: str) -> bool:
    if name == SLOPE:
        return any(ground.level)
    return name in ground.terrain or any(ground.route(name)) or any(ground.border(name))


def _sample(page: Page, cell: Box, name: str) -> None:
    ground = HexMap("", 3, 3, name)
    hex, radius = ground.at(1, 1), 7.5
    if name in ROUTES:
        ground.add_route(name, [hexes.neighbour(hex, 4), hex, hexes.neighbour(hex, 1)])
    for side in (0, 1, 2) if name in BORDERS else ():
        ground.add_border(name, hex, side)
    ground.level[hex] = int(name == SLOPE)
    x, y = hexes.centre(hex, radius)
    Patch(page, ground, [hex], (cell.x + radius + 0.5 - x, cell.centre[1] - y), radius).draw()
