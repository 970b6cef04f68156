"""Soft shapes, and chance that depends only on the place."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from math import cos, sin, tau
from random import Random

from hardpoint.geometry.hex_map import HexMap
from hardpoint.scene.hex_shapes import Point, coordinates, rims, spot


def where(ground: HexMap, *terrains: str) -> list[int]:
    return [hex for hex in ground.hexes if ground.terrain[hex] in terrains]


def midway(a: Point, b: Point) -> Point:
    return (a[0] + b[0]) / 2, (a[1] + b[1]) / 2


def blob(members: Collection[int]) -> str:
    """Path data for a region with its corners rounded off."""
    parts = []
    for loop in rims(members):
        curves = (coordinates([a, midway(a, b)]) for a, b in zip(loop, loop[1:] + loop[:1], strict=True))
        parts.append(f"M{coordinates([midway(loop[-1], loop[0])])}Q{' '.join(curves)}z")
    return "".join(parts)


def curve(points: Sequence[Point]) -> str:
    """Path data from the first point to the last, bending towards those between."""
    bends = (coordinates([a, midway(a, b)]) for a, b in pairwise(points[1:]))
    middle = f"L{coordinates([midway(*points[:2])])}Q{' '.join(bends)}" if len(points) > 2 else ""
    return f"M{coordinates(points[:1])}{middle}L{coordinates(points[-1:])}"


def strewn(members: Sequence[int], count: int, reach: float = 21) -> Iterator[tuple[int, int, int, Random]]:
    """So many points round each hex's centre, as hex, x, y and its own chance. Over four, one is central."""
    for hex in members:
        chance = Random(hex * 31 + count)
        x, y = spot(hex)
        start = chance.random() * tau
        around = count - 1 if count > 4 else count
        for index in range(count):
            angle = start + tau * index / around + chance.uniform(-0.22, 0.22)
            away = reach * chance.uniform(0.8, 1.1) if index < around else 2
            yield hex, round(x + away * cos(angle)), round(y + away * sin(angle)), chance


def disc(x: float, y: float, radius: float) -> str:
    r = round(radius)
    return f"M{x - r:.0f} {y:.0f}a{r} {r} 0 0 0 {2 * r} 0a{r} {r} 0 0 0-{2 * r} 0"


def rectangle(x: float, y: float, width: float, height: float) -> str:
    return f"M{x:.0f} {y:.0f}h{width:.0f}v{height:.0f}h-{width:.0f}z"
