"""What runs across the land: rivers, streams, roads, rails and crestlines."""

from random import Random

from hardpoint.geometry import hexes
from hardpoint.geometry.hex_arcs import direction_toward
from hardpoint.geometry.hex_map import HexMap
from hardpoint.scene.hex_art.bridges import bridges
from hardpoint.scene.hex_art.palettes import Palette
from hardpoint.scene.hex_art.strokes import curve, midway
from hardpoint.scene.hex_shapes import Point, coordinates, corner, filled, spot, stroked


def _course(ground: HexMap, kind: str) -> str:
    """Path data. A route that ends in an edge hex runs on to the edge."""
    sides = ground.route(kind)

    def bend(hex: int) -> Point:
        x, y = spot(hex)
        wanders = kind in ("river", "trail") and not _shared(ground, hex)
        return (x + Random(hex).uniform(-13, 13), y + Random(-hex - 1).uniform(-8, 8)) if wanders else (x, y)

    def run_on(end: int, before: int) -> list[Point]:
        ahead = direction_toward(before, end)
        for turn in (0, 1, 5):
            beyond = hexes.neighbour(end, (ahead + turn) % 6)
            if sides[end].bit_count() == 1 and not ground.on[beyond]:
                x, y = spot(end)
                ex, ey = midway((x, y), spot(beyond))
                return [(x + (ex - x) * 0.95, y + (ey - y) * 0.95)]
        return []

    return "".join(
        curve([*run_on(walk[0], walk[1]), *map(bend, walk), *run_on(walk[-1], walk[-2])])
        for walk in ground.courses(kind)
    )


def _shared(ground: HexMap, hex: int) -> bool:
    return sum(1 for sides in ground.routes.values() if sides[hex]) > 1


def _border(ground: HexMap, kind: str) -> str:
    """Path data, with hex sides that meet joined into one line."""
    links: dict[Point, list[Point]] = {}
    for hex, side in ground.border_sides(kind):
        a, b = ((round(x), round(y)) for x, y in (corner(hex, side), corner(hex, side + 1)))
        links.setdefault(a, []).append(b)
        links.setdefault(b, []).append(a)
    plain = {point for point, others in links.items() if len(others) == 2}
    lines = []
    for start in sorted(links, key=lambda point: point in plain):
        while links[start]:
            points = [start]
            while links[here := points[-1]] and (len(points) == 1 or here in plain):
                points.append(links[here].pop())
                links[points[-1]].remove(here)
            lines.append(curve(points))
    return "".join(lines)


def waters(ground: HexMap, palette: Palette) -> str:
    bank, shallows, depths = palette.water
    river, stream = _course(ground, "river"), _border(ground, "stream")
    return "".join(
        (
            stroked(river, shallows, 19),
            stroked(river, depths, 8, 0.5),
            stroked(stream, bank, 11),
            stroked(stream, depths, 8),
            stroked(stream, shallows, 4),
        )
    )


def river_banks(ground: HexMap, palette: Palette) -> str:
    """Drawn before the lakes, so that no bank lies across a river's mouth."""
    return stroked(_course(ground, "river"), palette.water[0], 25)


def roads(ground: HexMap, palette: Palette) -> str:
    trail, road, highway, rail, double = (
        _course(ground, kind) for kind in ("trail", "road", "highway", "rail", "double-rail")
    )
    bed = "#5a5652"
    return "".join(
        (
            bridges(ground),
            stroked(trail, "#5b4a2e", 7, 0.5),
            stroked(trail, "#dcc595", 3.5, dashes="9 5"),
            stroked(road, palette.flecks[0], 13, 0.45),
            stroked(road, "#474b52", 9),
            stroked(road, "#cfd2cf", 1, dashes="6 7"),
            stroked(highway, "#d5d5c8", 17),
            stroked(highway, "#33373e", 14),
            stroked(highway, "#ecc84f", 1.5),
            stroked(double, bed, 19),
            stroked(double, "#2b2521", 18, dashes="2.5 4"),
            *(stroked(double, *pen) for pen in (("#d3d8de", 14), (bed, 11.5), ("#d3d8de", 5), (bed, 2.5))),
            stroked(rail, bed, 11),
            stroked(rail, "#2b2521", 11, dashes="2.5 4"),
            stroked(rail, "#d3d8de", 6),
            stroked(rail, bed, 3.5),
        )
    )


def crestlines(ground: HexMap, palette: Palette) -> str:
    """A ridge of rock along the hex side."""
    shaded: list[str] = []
    lit: list[str] = []
    for hex, side in ground.border_sides("crestline"):
        a, b = sorted((corner(hex, side), corner(hex, side + 1)))
        dx, dy = (b[0] - a[0]) / 8, (b[1] - a[1]) / 8
        for faces, sign in ((lit, 1), (shaded, -1)):
            widths = [sign * width for width in (0, 1.5, 0.5, 1.9, 0.6, 1.6, 0.5, 1.8, 0)]
            points = [(a[0] + dx * i + dy * out, a[1] + dy * i - dx * out) for i, out in enumerate(widths)]
            faces.append(f"M{coordinates(points)}z")
    both = "".join(shaded + lit)
    return (
        stroked(both, palette.ink, 2, 0.7)
        + filled("".join(shaded), "#5d4630")
        + filled("".join(lit), "#dcc398")
    )
