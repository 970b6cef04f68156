"""Trees and buildings, which stand clear of the roads."""

from itertools import pairwise
from math import cos, hypot, pi, sin
from random import Random

from hardpoint.geometry import hexes
from hardpoint.geometry.hex_map import HexMap
from hardpoint.scene.hex_art.palettes import Palette
from hardpoint.scene.hex_art.strokes import blob, disc, midway, rectangle, strewn, where
from hardpoint.scene.hex_shapes import filled, outline, spot

LIGHT_WOODS = ("light-woods", "light-forest")
HEAVY_WOODS = ("heavy-woods", "dense-forest")

Tree = tuple[int, int, int]  # x, y and radius


def _on_a_route(ground: HexMap, hex: int, x: float, y: float, room: float) -> bool:
    cx, cy = spot(hex)
    for sides in ground.routes.values():
        for side in range(6):
            if sides[hex] >> side & 1:
                ex, ey = midway((cx, cy), spot(hexes.neighbour(hex, side)))
                if any(hypot(cx + (ex - cx) * t - x, cy + (ey - cy) * t - y) < room for t in (0, 0.4, 0.8)):
                    return True
    return False


def _planted(ground: HexMap, members: list[int], count: int, reach: float, size: int) -> list[Tree]:
    return [
        (x, y, size + chance.randrange(3))
        for hex, x, y, chance in strewn(members, count, reach)
        if not _on_a_route(ground, hex, x, y, size + 4)
    ]


def floors(ground: HexMap, palette: Palette) -> str:
    """Thin enough for a hill's edge to show through."""
    return (
        filled(blob(where(ground, *LIGHT_WOODS, *HEAVY_WOODS)), palette.light_floor, 0.7)
        + filled(blob(where(ground, *HEAVY_WOODS)), palette.heavy_floor, 0.75)
        + filled(blob(where(ground, "town")), palette.paving, 0.7)
        + filled(outline(where(ground, "city")), palette.paving, 0.9)
    )


def woods(ground: HexMap, palette: Palette) -> str:
    light = _planted(ground, where(ground, *LIGHT_WOODS), 4, 19, 9)
    light += _planted(ground, where(ground, "swamp"), 2, 14, 8)
    heavy = _planted(ground, where(ground, *HEAVY_WOODS), 7, 23, 11)
    draw = _conifers if palette.conifers else _broadleaves
    shadows = "".join(disc(x + 3, y + 4, radius - 1) for x, y, radius in light + heavy)
    return (
        filled(shadows, palette.ink, 0.3)
        + draw(light, palette.light_trees)
        + draw(heavy, palette.heavy_trees)
    )


def _broadleaves(trees: list[Tree], colours: tuple[str, str, str]) -> str:
    under = "".join(disc(x, y, r) + disc(x - r * 0.55, y + r * 0.4, r * 0.55) for x, y, r in trees)
    crowns = "".join(disc(x - 1, y - 2, r * 0.8) + disc(x + r * 0.45, y, r * 0.45) for x, y, r in trees)
    lit = "".join(disc(x - r * 0.3, y - r * 0.4, r * 0.35) for x, y, r in trees)
    return filled(under, colours[0]) + filled(crowns, colours[1]) + filled(lit, colours[2])


def _star(x: int, y: int, radius: float, points: int) -> str:
    reaches = [(radius * (0.62 if i % 2 else 1), pi * i / points + x) for i in range(2 * points)]
    tips = [(round(reach * cos(angle)), round(reach * sin(angle))) for reach, angle in reaches]
    steps = " ".join(f"{b[0] - a[0]} {b[1] - a[1]}" for a, b in pairwise(tips))
    return f"M{x + tips[0][0]} {y + tips[0][1]}l{steps.replace(' -', '-')}z"


def _conifers(trees: list[Tree], colours: tuple[str, str, str]) -> str:
    under = "".join(_star(x, y, r + 3, 8) for x, y, r in trees)
    crowns = "".join(_star(x - 1, y - 1, r * 0.85, 6) for x, y, r in trees)
    snow = "".join(f"M{x - 2} {y - 6}l1 3 4 1-4 1-1 4-1-4-3-1 3-1z" for x, y, _ in trees)
    return filled(under, colours[0]) + filled(crowns, colours[1]) + filled(snow, colours[2])


def buildings(ground: HexMap, palette: Palette) -> str:
    return _houses(ground, palette) + _towers(ground, palette)


def _houses(ground: HexMap, palette: Palette) -> str:
    shadows, roofs, lit = [], [], []
    for hex, x, y, chance in strewn(where(ground, "town"), 7, 22):
        if not _on_a_route(ground, hex, x, y, 13):
            width, height = chance.choice(((16, 10), (10, 14), (12, 10)))
            left, top = x - width / 2, y - height / 2
            shadows.append(rectangle(left + 2, top + 3, width, height))
            roofs.append(rectangle(left, top, width, height))
            lit.append(
                rectangle(left, top, *((width, height / 2) if width > height else (width / 2, height)))
            )
    dark, bright = palette.roofs
    return (
        filled("".join(shadows), palette.ink, 0.45)
        + filled("".join(roofs), dark)
        + filled("".join(lit), bright)
    )


def _towers(ground: HexMap, palette: Palette) -> str:
    shadows, walls, tops, plant, lamps = [], [], [], [], []
    for hex in where(ground, "city"):
        chance = Random(hex)
        cx, cy = spot(hex)
        for dx, dy in ((-10, -20), (10, -20), (-21, 0), (0, 0), (21, 0), (-10, 20), (10, 20)):
            if _on_a_route(ground, hex, cx + dx, cy + dy, 12):
                continue
            width, height, storeys = (
                chance.choice((13, 15, 17)),
                chance.choice((10, 12)),
                chance.randint(3, 7),
            )
            x, y = cx + dx - width / 2, cy + dy - (height + storeys) / 2
            shadows.append(rectangle(x + 3, y + 4, width + storeys / 2, height + storeys - 2))
            walls.append(rectangle(x, y, width, height + storeys))
            tops.append(rectangle(x, y, width, height))
            plant.append(rectangle(x + chance.randint(2, 6), y + chance.randint(2, 5), 5, 3))
            lamps += [rectangle(x + at, y + height + 1, 2, 2) for at in (2, 6, 10) if chance.random() < 0.6]
    layers = ((walls, "#39424f"), (tops, "#bcc6d1"), (plant, "#7f8b9a"), (lamps, "#ffd98a"))
    return filled("".join(shadows), palette.ink, 0.4) + "".join(filled("".join(d), c) for d, c in layers)
