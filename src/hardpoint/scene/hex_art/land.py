"""The ground itself: hills, cliffs, and what covers whole hexes."""

from hardpoint.geometry import hexes
from hardpoint.geometry.hex_map import HexMap
from hardpoint.scene.draw import placed
from hardpoint.scene.hex_art.palettes import Palette
from hardpoint.scene.hex_art.strokes import blob, disc, strewn, where
from hardpoint.scene.hex_shapes import APOTHEM, coordinates, corner, filled, spot, stroked


def hills(ground: HexMap, palette: Palette) -> str:
    """A terrace for each level, lit from the north-west."""
    art = []
    for level, data in enumerate(_terraces(ground), 1):
        art += [
            placed(stroked(data, palette.ink, 13, 0.1) + filled(data, palette.ink, 0.3), 3, 5),
            placed(filled(data, "#fff", 0.4), -1.5, -2),
            filled(data, palette.levels[min(level, len(palette.levels) - 1)]),
        ]
    return "".join(art)


def _terraces(ground: HexMap) -> list[str]:
    levels = range(1, max(ground.level) + 1)
    return [blob([hex for hex in ground.hexes if ground.level[hex] >= level]) for level in levels]


def contours(ground: HexMap, palette: Palette) -> str:
    """So that a hill still shows under snow or a town."""
    return stroked("".join(_terraces(ground)), palette.ink, 1.6, 0.4)


def heights(ground: HexMap, palette: Palette) -> str:
    """A pip at the foot of a hex for each level."""
    pips = []
    for hex in ground.hexes:
        x, y = spot(hex)
        level = ground.level[hex]
        pips += [
            f"M{x + 7 * pip - 3.5 * level + 0.5:.0f} {y + APOTHEM - 4:.0f}h6l-3-5z" for pip in range(level)
        ]
    data = "".join(pips)
    return stroked(data, "#fff", 2, 0.3) + filled(data, palette.ink, 0.7)


def cliffs(ground: HexMap, palette: Palette) -> str:
    if not palette.cliffs:
        return ""
    edges, teeth = [], []
    for hex in ground.hexes:
        for side in range(6):
            below = hexes.neighbour(hex, side)
            if ground.on[below] and ground.level[hex] - ground.level[below] >= 2:
                (x0, y0), (x1, y1) = corner(hex, side), corner(hex, side + 1)
                dx, dy = (x1 - x0) / 8, (y1 - y0) / 8
                drops = (0, 2.2, 0.7, 2.8, 0.7, 2.0, 0.7, 2.6, 0)
                points = [(x0 + dx * i + dy * drop, y0 + dy * i - dx * drop) for i, drop in enumerate(drops)]
                teeth.append(f"M{coordinates(points)}z")
                edges.append(f"M{coordinates([(x0, y0), (x1, y1)])}")
    return filled("".join(teeth), "#343b49") + stroked("".join(edges), "#e6eef5", 2.5)


def texture(ground: HexMap, palette: Palette) -> str:
    """Drifts and tufts, so that open ground is not a flat colour."""
    light, dark = [], []
    for _, x, y, chance in strewn(where(ground, "clear"), 2, 15):
        roll = chance.random()
        if roll < 0.25:
            light.append(f"M{x - 11} {y}q9-6 22-1q-12-2-22 1")
        elif roll < 0.45:
            dark.append(f"M{x} {y}l-4-5 4 3 1-6 1 6 4-3-3 5z")
    return filled("".join(light), palette.flecks[0], 0.35) + filled("".join(dark), palette.flecks[1], 0.45)


def surfaces(ground: HexMap) -> str:
    return _sand(ground) + _snow(ground) + _bog(ground) + craters(where(ground, "crater"))


def craters(members: list[int]) -> str:
    rings = ((0, 31, "#2b2d33", 0.3), (-1, 25, "#b9bcc0", 0.9), (0, 21, "#2b2d33", 1), (3, 16, "#575a62", 1))
    return "".join(
        filled("".join(disc(x + shift, y + shift, radius) for x, y in map(spot, members)), colour, opacity)
        for shift, radius, colour, opacity in rings
    )


def _marks(members: list[int], count: int, shape: str, reach: float = 17) -> str:
    return "".join(f"M{x} {y}{shape}" for _, x, y, _ in strewn(members, count, reach))


def _sand(ground: HexMap) -> str:
    sand = where(ground, "sand")
    dunes = _marks(sand, 3, "m-11 2q6-7 11-3t11-2")
    return filled(blob(sand), "#c2ab7c", 0.92) + stroked(dunes, "#927a50", 1.6)


def _snow(ground: HexMap) -> str:
    snow = where(ground, "snow")
    data = blob(snow)
    drifts = _marks(snow, 3, "m-13 2q11-9 26-2q-14-2-26 2", 15)
    return stroked(data, "#dde8f2", 7, 0.3) + filled(data, "#dde8f2", 0.88) + filled(drifts, "#9fb6cf")


def _bog(ground: HexMap) -> str:
    bog = where(ground, "swamp", "marsh")
    pools = _marks(bog, 3, "m-11 0c0-7 9-4 13-6s11 1 9 6-9 3-13 5-9 0-9-5")
    reeds = _marks(bog, 4, "m0 4v-10m-2 10l-4-8m8 8l4-8", 20)
    return filled(blob(bog), "#66705a") + filled(pools, "#4a7488") + stroked(reeds, "#c9c48e", 1.3)


def lakes(ground: HexMap, palette: Palette) -> str:
    water, ice = where(ground, "water"), where(ground, "ice")
    bank, shallows, depths = palette.water
    lake, floe = blob(water + ice), blob(ice)
    deep = blob([hex for hex in water if all(ground.terrain[near] == "water" for near in hexes.ring(hex, 1))])
    return "".join(
        (
            stroked(lake, bank, 6),
            filled(lake, shallows),
            stroked(deep, depths, 70, 0.22),
            stroked(deep, depths, 34, 0.22),
            filled(deep, depths, 0.25),
            stroked(_marks(water, 2, "m-9 0q4.5 4 9 0q4.5 4 9 0", 13), "#b5dcf5", 1.4, 0.45),
            filled(floe, "#a5cde0"),
            stroked(floe, "#e4f3fa", 2),
            stroked(_marks(ice, 2, "m-12-6l9 5 3 7m-3-7l9-3 6 4", 12), "#f2fbff", 1.2, 0.9),
        )
    )
