"""Grav tanks, ships and bases, each drawn from its own DAT, so that any design has a look of its own."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import hypot, sqrt
from typing import Literal

from hardpoint.games.frozen_thunder.art.fittings import DARK, EDGE, PALE, STEEL, fitting, plate
from hardpoint.geometry.hexes import axial
from hardpoint.scene.draw import placed
from hardpoint.scene.hex_shapes import RADIUS, Point, coordinates, filled, rims, spot, stroked

Build = Literal["grav", "ship", "base"]

CELL = 10.0  # from a cell's centre to a corner, before the machine is scaled to fit its hex
STRETCH = {"grav": (0.92, 1.12), "ship": (0.95, 1.0), "base": (1.0, 1.0)}


@dataclass(frozen=True)
class Block:
    """A cell of a design. Its `look` names a fitting, which points in direction `aim`."""

    q: int
    r: int
    look: str
    turret: bool = False
    aim: int = 0


@dataclass(frozen=True)
class Machine:
    hull: str
    turret: str  # pivots on the origin
    radius: float


@lru_cache(maxsize=256)
def machine(build: Build, blocks: tuple[Block, ...]) -> Machine:
    hull = [block for block in blocks if not block.turret]
    turret = [block for block in blocks if block.turret]
    stretch = STRETCH[build]
    rim = _rim(hull, stretch)
    body = {"grav": _grav_hull, "ship": _ship_hull, "base": _base}[build](rim, hull, stretch)
    # A larger design is drawn larger, but far from in proportion: every one must read in a hex.
    radius = min(41.0, 23 + 1.9 * sqrt(len(blocks)))
    scale = radius / (max((hypot(*point) for point in rim), default=CELL) + CELL * 0.7)
    return Machine(
        placed(body + _fittings(hull, stretch), scale=scale),
        placed(_turret(turret), scale=scale * 0.85) if turret else "",
        radius,
    )


def _middle(block: Block, stretch: Point) -> Point:
    return 1.5 * CELL * block.q * stretch[0], sqrt(3) * CELL * (block.r + block.q / 2) * stretch[1]


def _rim(blocks: Sequence[Block], stretch: Point) -> list[Point]:
    """The outermost edge, through the middle of each cell side: straight runs and chamfers."""
    loop = max(rims([axial(block.q, block.r) for block in blocks]), key=len, default=[])
    x0, y0 = spot(axial(0, 0))
    across, along = (CELL / RADIUS * factor for factor in stretch)
    return [
        (((a[0] + b[0]) / 2 - x0) * across, ((a[1] + b[1]) / 2 - y0) * along)
        for a, b in zip(loop, loop[1:] + loop[:1], strict=True)
    ]


def _wrapped(points: Sequence[Point]) -> list[Point]:
    """The convex hull."""
    halves: list[Point] = []
    for run in (sorted(points), sorted(points, reverse=True)):
        half: list[Point] = []
        for x, y in run:
            while len(half) > 1:
                (ax, ay), (bx, by) = half[-2:]
                if (bx - ax) * (y - ay) - (by - ay) * (x - ax) > 1e-6:
                    break
                half.pop()
            half.append((x, y))
        halves += half[:-1]
    return halves


def _polygon(points: Sequence[Point], scale: float = 1) -> str:
    return f"M{coordinates((x * scale, y * scale) for x, y in points)}z" if points else ""


def _bevelled(points: Sequence[Point], paint: str, inner: float) -> str:
    """Sloped plates round a flat deck: lit on the left, shaded on the right."""
    lit, shaded, seams = [], [], []
    for a, b in zip(points, [*points[1:], *points[:1]], strict=True):
        facet = _polygon([a, b, (b[0] * inner, b[1] * inner), (a[0] * inner, a[1] * inner)])
        if (b[0] - a[0]) - (b[1] - a[1]) > 0:
            lit.append(facet)
        else:
            shaded.append(facet)
        seams.append(f"M{coordinates([a, (a[0] * inner, a[1] * inner)])}")
    return (
        plate(_polygon(points), paint, 2.6)
        + filled("".join(lit), "#fff", 0.3)
        + filled("".join(shaded), "#000", 0.28)
        + stroked("".join(seams) + _polygon(points, inner), EDGE, 1, 0.55)
    )


def _box(rim: Sequence[Point]) -> tuple[float, float, float, float]:
    """Left, top, right and bottom."""
    xs, ys = zip(*rim or [(0, 0)], strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _grav_hull(rim: list[Point], blocks: Sequence[Block], stretch: Point) -> str:
    left, top, right, bottom = _box(rim)
    length = bottom - top
    nacelles = ""
    for x in (left + 2, right - 2):
        front, back = top + length * 0.42, bottom - 2
        nacelles += filled(f"M{x - 7:.0f} {back:.0f}l7 17 7-17z", "#8fe9ff", 0.75)
        nacelles += plate(f"M{x:.0f} {front - 12:.0f}l8 12V{back:.0f}h-16V{front:.0f}z", DARK, 2.4)
        nacelles += stroked(f"M{x:.0f} {front + 2:.0f}V{back - 6:.0f}", "#8fe9ff", 2.6)
    nose = [((left + right) / 2 + x, top - CELL * 0.8) for x in (-6, 6)]
    haunches = [(x, bottom - length * 0.16) for x in (left + 5, right - 5)]
    shape = _wrapped([*rim, *nose, *haunches])
    return stroked(_polygon(shape), "#8fe9ff", 11, 0.22) + nacelles + _bevelled(shape, "currentColor", 0.7)


def _ship_hull(rim: list[Point], blocks: Sequence[Block], stretch: Point) -> str:
    left, top, right, bottom = _box(rim)
    middle, beam, length = (left + right) / 2, (right - left) / 2 + 4, bottom - top
    bow, shoulder = top - CELL * 3, top + length * 0.4

    def sheer(inset: float) -> str:
        half, tip, stern = beam - inset, bow + inset * 2, bottom + 5 - inset
        bends = [(half, top), (half, shoulder), (half, stern), (half * 0.6, stern)]
        starboard = [(middle + x, y) for x, y in bends]
        port = [(middle - x, y) for x, y in reversed(bends)]
        prow = coordinates([(middle, tip)])
        return f"M{prow}Q{coordinates(starboard)}L{coordinates(port[:1])}Q{coordinates(port[1:])} {prow}z"

    wake = stroked(sheer(0), "#e4f3fa", 12, 0.4)
    return wake + plate(sheer(0), "currentColor", 3) + filled(sheer(max(6, beam * 0.3)), EDGE, 0.3)


def _base(rim: list[Point], blocks: Sequence[Block], stretch: Point) -> str:
    built = _rim([block for block in blocks if block.look != "rock"], stretch)
    apron = stroked(_polygon(rim), EDGE, 13) + stroked(_polygon(rim), STEEL, 8) + filled(_polygon(rim), STEEL)
    return apron + _bevelled(_wrapped(built), "currentColor", 0.78)


def _turret(blocks: Sequence[Block]) -> str:
    shape = _wrapped([*_rim(blocks, (1, 1)), (-9, 9), (9, 9), (-9, -9), (9, -9)])
    shadow = stroked(_polygon(shape), EDGE, 9, 0.35)
    return shadow + _bevelled(shape, PALE, 0.75) + _fittings(blocks, (1, 1))


def _fittings(blocks: Sequence[Block], stretch: Point) -> str:
    """Front to back, so that each barrel lies over what is ahead of it."""
    return "".join(
        placed(art, round(x, 1), round(y, 1), angle=60 * block.aim)
        for block in sorted(blocks, key=lambda block: 2 * block.r + block.q)
        for x, y in [_middle(block, stretch)]
        if (art := fitting(block.look))
    )
