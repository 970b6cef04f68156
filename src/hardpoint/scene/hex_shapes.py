"""Hexes on a board: where they lie, and overlays for reach, arcs, sight and paths."""

from collections.abc import Collection, Iterable, Sequence
from math import atan2, degrees, sqrt

from hardpoint.geometry import hexes
from hardpoint.geometry.hex_map import HexMap
from hardpoint.scene.draw import INK, NIGHT, box, placed, text, text_width

Point = tuple[float, float]

RADIUS = 40.0  # from a hex's centre to a corner, in board units
APOTHEM = RADIUS * sqrt(3) / 2
CORNERS: list[Point] = [  # side d runs clockwise from corner d to corner d + 1
    (-RADIUS / 2, -APOTHEM),
    (RADIUS / 2, -APOTHEM),
    (RADIUS, 0),
    (RADIUS / 2, APOTHEM),
    (-RADIUS / 2, APOTHEM),
    (-RADIUS, 0),
]


def spot(hex: int) -> Point:
    x, y = hexes.centre(hex, RADIUS)
    return round(x, 1), round(y, 1)


def hex_under(point: Point) -> int:
    return hexes.hex_at(point[0], point[1], RADIUS)


def board_size(ground: HexMap) -> Point:
    columns = ground.first_column + ground.columns
    return RADIUS * (1.5 * columns + 0.5), round(APOTHEM * (2 * ground.rows + 1), 1)


def corner(hex: int, index: int) -> Point:
    x, y = hexes.centre(hex, RADIUS)
    dx, dy = CORNERS[index % 6]
    return x + dx, y + dy


def coordinates(points: Iterable[Point]) -> str:
    return " ".join(f"{round(x, 1):g} {round(y, 1):g}" for x, y in points)


def hexagon(x: float = 0, y: float = 0, scale: float = 1) -> str:
    """Path data."""
    return f"M{coordinates((x + dx * scale, y + dy * scale) for dx, dy in CORNERS)}z"


def rims(members: Collection[int]) -> list[list[Point]]:
    """The corners round each part of a region, clockwise, and round each hole, anticlockwise."""
    inside = set(members)
    sides = [
        (hex, side) for hex in sorted(inside) for side in range(6) if hex + hexes.STEPS[side] not in inside
    ]
    left = set(sides)
    loops = []
    for hex, side in sides:
        loop = []
        while (hex, side) in left:
            left.remove((hex, side))
            loop.append(corner(hex, side))
            beyond = hexes.neighbour(hex, (side + 1) % 6)
            hex, side = (beyond, (side - 1) % 6) if beyond in inside else (hex, (side + 1) % 6)
        if loop:
            loops.append(loop)
    return loops


def outline(members: Collection[int]) -> str:
    """Path data."""
    return "".join(f"M{coordinates(loop)}z" for loop in rims(members))


def filled(data: str, colour: str, opacity: float = 1) -> str:
    faded = f' fill-opacity="{opacity:g}"' if opacity != 1 else ""
    return f'<path d="{data}" fill="{colour}"{faded}/>' if data else ""


def stroked(data: str, colour: str, width: float, opacity: float = 1, dashes: str = "") -> str:
    faded = f' stroke-opacity="{opacity:g}"' if opacity != 1 else ""
    ends = f'stroke-dasharray="{dashes}"' if dashes else 'stroke-linecap="round"'
    pen = f'stroke="{colour}" stroke-width="{width:g}" stroke-linejoin="round" {ends}{faded}'
    return f'<path d="{data}" fill="none" {pen}/>' if data else ""


def region(members: Collection[int], colour: str, opacity: float = 0.2, dashed: bool = False) -> str:
    """A tint with a line round it: a reach, an arc, a zone."""
    data = outline(members)
    return filled(data, colour, opacity) + stroked(data, colour, 3, 0.9, "10 7" if dashed else "")


def shade(ground: HexMap, lit: Collection[int], opacity: float = 0.45) -> str:
    """Darkens every other hex, such as those out of sight."""
    return filled(outline(set(ground.hexes).difference(lit)), NIGHT, opacity)


def tag(words: str, x: float, y: float, colour: str = INK, size: float = 15) -> str:
    """A few characters on a dark pill, legible on any terrain."""
    width = max(text_width(words, size, bold=True) + size * 0.7, size * 1.4)
    pill = box(x - width / 2, y - size * 0.7, width, size * 1.4, NIGHT, size * 0.7, opacity=0.85)
    return pill + text(words, x, y + size * 0.35, size, colour, bold=True)


def arrow(walk: Sequence[int], colour: str, width: float = 6, dashed: bool = False) -> str:
    """Through the hexes' centres, with a head at the last."""
    points = [spot(hex) for index, hex in enumerate(walk) if index == 0 or hex != walk[index - 1]]
    if len(points) < 2:
        return ""
    (x0, y0), (x1, y1) = points[-2:]
    data = f"M{coordinates([*points[:-1], (x1 + (x0 - x1) * 0.2, y1 + (y0 - y1) * 0.2)])}"
    head = f'<path d="M3 0L-17 11V-11z" fill="{colour}" stroke="{NIGHT}" stroke-width="1.5"/>'
    return (
        stroked(data, NIGHT, width + 4, 0.6)
        + stroked(data, colour, width, dashes="12 8" if dashed else "")
        + placed(head, x1, y1, width / 6, round(degrees(atan2(y1 - y0, x1 - x0))))
    )
