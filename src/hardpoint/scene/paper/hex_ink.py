"""A hex map in pen and ink. Like things share one path, and every measure is a share of the hex's radius."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import cos, pi, sin

from hardpoint.geometry import hexes
from hardpoint.geometry.hex_map import HexMap
from hardpoint.scene.hex_art.bridges import is_wet, spans, stream_crossings
from hardpoint.scene.paper.page import BLACK, DARK, GREY, WHITE, Page, Point, polyline

Strokes = list[list[Point]]
Pen = tuple[float, float, tuple[float, ...]]  # ink, width and dashes

CORNERS = [(cos(pi / 3 * (side - 2)), sin(pi / 3 * (side - 2))) for side in range(7)]
MIDDLES = [((ax + bx) / 2, (ay + by) / 2) for (ax, ay), (bx, by) in pairwise(CORNERS)]  # of the sides
TRIO = [(-0.42, -0.2), (0.42, -0.2), (0.0, 0.42)]
SIX = [(0.0, -0.36), (-0.5, -0.17), (0.5, -0.17), (-0.42, 0.32), (0.42, 0.26), (0.0, 0.16)]


def _at(places: Iterable[Point], strokes: Strokes) -> Strokes:
    return [[(x + dx, y + dy) for dx, dy in stroke] for x, y in places for stroke in strokes]


def _block(x: float, y: float, width: float, height: float) -> list[Point]:
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height), (x, y)]


def _wings(side: int, start: float, way: int) -> Strokes:
    """From so far towards a side's middle. They point out of the hex if `way` is 1, and into it if -1."""
    x, y = MIDDLES[side]
    wing = ((start, 0.215), (start + 0.14 * way, 0.35))
    return [[(x * on - y * off * hand, y * on + x * off * hand) for on, off in wing] for hand in (1, -1)]


TREE: Strokes = [
    [(0, -0.2), (0.09, -0.04), (0.05, -0.04), (0.14, 0.11),
     (-0.14, 0.11), (-0.05, -0.04), (-0.09, -0.04), (0, -0.2)],
    [(0, 0.11), (0, 0.19)],
]  # fmt: skip
HOUSE: Strokes = [[(-0.13, 0.12), (-0.13, -0.04), (0, -0.17), (0.13, -0.04), (0.13, 0.12), (-0.13, 0.12)]]
BLOCKS = [
    _block(-0.56, -0.42, 0.42, 0.3),
    _block(0.14, -0.52, 0.3, 0.4),
    _block(-0.46, 0.12, 0.32, 0.4),
    _block(0.14, 0.12, 0.44, 0.3),
]
REEDS = [[(-0.17, 0.08), (0.17, 0.08)], *([(lean / 2, 0.08), (lean, -0.1)] for lean in (-0.11, 0.0, 0.11))]
WAVE = [[(step * 0.04, 0.035 * sin(step * pi / 2.5)) for step in range(-5, 6)]]
FLAKE = [[(-0.1 * x, -0.1 * y), (0.1 * x, 0.1 * y)] for x, y in CORNERS[:3]]
GLINT = [[(-0.16, 0.1), (0.04, -0.1)], [(-0.02, 0.1), (0.12, -0.04)]]
GRAINS = [_block(x, y, 0.015, 0.015) for x, y in ((-0.1, 0.05), (0.0, -0.06), (0.1, 0.05))]
RIM = [[(r * cos(pi * step / 6), r * sin(pi * step / 6)) for r in (0.36, 0.52)] for step in range(12)]
CRATER = [*RIM, [(0.52 * cos(pi * step / 12), 0.52 * sin(pi * step / 12)) for step in range(25)]]

# For each terrain: its sign, the sign's fill, and the flat tint that stands for it on a small map.
SIGNS: dict[str, tuple[Strokes, float | None, float]] = {
    "light-forest": (_at(TRIO, TREE), WHITE, 0.15),
    "light-woods": (_at(TRIO, TREE), WHITE, 0.15),
    "dense-forest": (_at(SIX, TREE), 0.45, 0.32),
    "heavy-woods": (_at(SIX, TREE), 0.45, 0.32),
    "town": (_at(TRIO, HOUSE), WHITE, 0.42),
    "city": (BLOCKS, 0.25, 0.55),
    "marsh": (_at(TRIO, REEDS), None, 0.1),
    "swamp": (_at(SIX, REEDS), None, 0.2),
    "water": (_at(TRIO, WAVE), None, 0.24),
    "snow": (_at(TRIO, FLAKE), None, 0.04),
    "ice": (_at(TRIO, GLINT), None, 0.07),
    "sand": (_at(SIX, GRAINS), None, 0.07),
    "crater": (CRATER, None, 0.4),
}
WATER_TINT = 0.1
ROUTES: dict[str, list[Pen]] = {  # lowest first
    "river": [(DARK, 0.23, ()), (0.2, 0.19, ())],
    "trail": [(BLACK, 0.04, (0.14, 0.09))],
    "road": [(BLACK, 0.14, ()), (WHITE, 0.09, ())],
    "highway": [(BLACK, 0.22, ()), (WHITE, 0.16, ()), (BLACK, 0.02, (0.12, 0.1))],
    "rail": [(BLACK, 0.035, ()), (BLACK, 0.15, (0.025, 0.15))],
    "double-rail": [(BLACK, 0.13, ()), (WHITE, 0.07, ()), (BLACK, 0.24, (0.025, 0.15))],
}
ROADS = ("trail", "road", "highway")
DECK: list[Pen] = [(BLACK, 0.42, ()), (WHITE, 0.33, ())]
BORDERS: dict[str, list[Pen]] = {
    "stream": [(DARK, 0.14, ()), (0.2, 0.1, ())],
    "crestline": [(BLACK, 0.05, ()), (BLACK, 0.15, (0.05, 0.075))],
}


class Patch:
    """Some of a map's hexes on a page. `origin` is where the corner of the whole grid would fall."""

    def __init__(self, page: Page, ground: HexMap, members: Sequence[int], origin: Point, radius: float):
        self.page, self.ground, self.members, self.radius = page, ground, members, radius
        self.origin = origin
        inside = set(members)
        self._sides = [  # one between two members is drawn by only one of them
            (hex, side)
            for hex in members
            for side in range(6)
            if side < 3 or hexes.neighbour(hex, side) not in inside
        ]

    def place(self, hex: int, offset: Point = (0, 0)) -> Point:
        x, y = hexes.centre(hex, self.radius)
        return self.origin[0] + x + offset[0] * self.radius, self.origin[1] + y + offset[1] * self.radius

    def draw(self) -> None:
        self._tint("water", WATER_TINT)
        self.page.path(self._edges(self._sides), GREY, 0.15)
        for terrain, (strokes, fill, _) in SIGNS.items():
            data = "".join(self._path(hex, strokes) for hex in self._of(terrain))
            self.page.path(data, DARK, self.radius * 0.016, fill)
        self._slopes(hachures=True)
        self._lines()

    def sketch(self) -> None:
        """For hexes too small to show signs."""
        for terrain, (_, _, tint) in SIGNS.items():
            self._tint(terrain, tint)
        self._slopes(hachures=False)
        self._lines()

    def label(self) -> None:
        """Off the centre line, where no road runs."""
        size = min(9.0, self.radius * 0.44)
        for hex in self.members:
            self.page.write(hexes.label(hex), self.place(hex, (-0.29, -0.62)), size, "middle", ink=DARK)
            if level := self.ground.level[hex]:
                self.page.write(f"L{level}", self.place(hex, (0.3, 0.63)), size * 1.2, "middle", bold=True)

    def _of(self, terrain: str) -> list[int]:
        return [hex for hex in self.members if self.ground.terrain[hex] == terrain]

    def _edges(self, sides: Iterable[tuple[int, int]]) -> str:
        return "".join(self._path(hex, [CORNERS[side : side + 2]]) for hex, side in sides)

    def _path(self, hex: int, strokes: Strokes) -> str:
        return "".join(polyline(self.place(hex, point) for point in stroke) for stroke in strokes)

    def _tint(self, terrain: str, tint: float) -> None:
        self.page.path("".join(self._path(hex, [CORNERS]) for hex in self._of(terrain)), None, fill=tint)

    def _slopes(self, hachures: bool) -> None:
        """A contour lies along the side. Its ticks point downhill, closer for two levels or more."""
        data, level = "", self.ground.level
        for hex, side in self._sides:
            other = hexes.neighbour(hex, side)
            drop = level[hex] - level[other]
            if drop and self.ground.on[other]:
                (ax, ay), (bx, by) = CORNERS[side : side + 2]
                count = 0 if not hachures else 4 if abs(drop) == 1 else 9
                reach = 0.045 if drop > 0 else -0.045
                halves = [n + 0.5 for n in range(count)]
                roots = [(ax + (bx - ax) * n / count, ay + (by - ay) * n / count) for n in halves]
                ticks = [[(x, y), (x + (ax + bx) * reach, y + (ay + by) * reach)] for x, y in roots]
                data += self._path(hex, [CORNERS[side : side + 2], *ticks])
        self.page.path(data, BLACK if hachures else GREY, max(0.15, self.radius * 0.022))

    def _lines(self) -> None:
        for kind, pens in BORDERS.items():
            sides = self.ground.border(kind)
            self._stroke(self._edges((hex, at) for hex, at in self._sides if sides[hex] >> at & 1), pens)
        for kind, pens in ROUTES.items():
            sides = self.ground.route(kind)
            data = "".join(self._way(kind, hex, sides[hex]) for hex in self.members if sides[hex])
            self._stroke(data, pens)
            if kind == "river":
                self._bridges()

    def _bridges(self) -> None:
        """A deck under the route, whose parapets splay out where it meets the land."""
        ground, decks, wings = self.ground, "", ""
        for hex, kind, sides in spans(ground, self.members):
            decks += self._way(kind, hex, sides)
            for side in range(6):
                if sides >> side & 1 and not is_wet(ground, hexes.neighbour(hex, side)):
                    wings += self._path(hex, _wings(side, 1, 1))
        for hex, side in stream_crossings(ground, self.members):
            x, y = MIDDLES[side]
            decks += self._path(hex, [[(x * 0.7, y * 0.7), (x * 1.01, y * 1.01)]])
            wings += self._path(hex, _wings(side, 0.7, -1))
        self._stroke(decks, DECK)
        self._stroke(wings, [(BLACK, 0.045, ())])

    def _way(self, kind: str, hex: int, sides: int) -> str:
        """A curve from side to side, or at a junction or an end, spokes from the centre."""
        ends = [self.place(hex, middle) for side, middle in enumerate(MIDDLES) if sides >> side & 1]
        x, y = self.place(hex)
        roads = [self.ground.routes[road][hex] for road in ROADS if road in self.ground.routes]
        junction = kind in ROADS and any(other & ~sides for other in roads)
        if len(ends) == 2 and not junction:
            return f"{polyline(ends[:1])}Q{x:.2f} {y:.2f} {ends[1][0]:.2f} {ends[1][1]:.2f}"
        return "".join(polyline([(x, y), end]) for end in ends)

    def _stroke(self, data: str, pens: list[Pen]) -> None:
        for ink, width, dashes in pens:
            dash = " ".join(f"{length * self.radius:.2f}" for length in dashes)
            self.page.path(data, ink, width * self.radius, dash=dash)
