"""The ground, and the structures on it, from above."""

import random
from functools import lru_cache

from hardpoint.games.frame_zero.art.bricks import (
    GUNMETAL,
    OUTLINE,
    STEEL,
    UNIT,
    YELLOW,
    block,
    darker,
    disc,
    lighter,
    plate,
    studs,
)
from hardpoint.games.frame_zero.play.model.field import COVER_HEIGHT, ZoneKind
from hardpoint.geometry.angles import ahead
from hardpoint.scene.draw import box, placed

GROUNDS = {"dust": "#4a4036", "moss": "#34452f", "frost": "#3d4a5c"}
PAINTS = {
    "wall": ["#a9b0b8", "#b8a98c"],
    "building": ["#c9c4b4", "#9fb0b5"],
    "ruin": ["#a5705a", "#98928a"],
    "crate": ["#a8793f", "#5f8c88", "#8d5a55"],
    "tank": ["#c5ccd3"],
    "rock": ["#857c74", "#7a7f86"],
    "tree": ["#3f8a4a", "#5a9440"],
}


def outline(length: float, width: float, attributes: str = "") -> str:
    """A footprint about the origin, in board pixels: round if it has no width."""
    if not width:
        return f'<circle r="{length / 2:g}" {attributes}/>'
    corner = f'x="{-length / 2:g}" y="{-width / 2:g}"'
    return f'<rect {corner} width="{length:g}" height="{width:g}" rx="2" {attributes}/>'


def _blob(chance: random.Random, radius: float, corners: int, roughness: float) -> str:
    points = []
    for n in range(corners):
        heading = 360 * n / corners + chance.uniform(-8, 8)
        points.append(ahead((0.0, 0.0), heading, radius * chance.uniform(1 - roughness, 1)))
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points) + "z"


@lru_cache(maxsize=8)
def ground(look: str, size: float, is_round: bool, seed: int) -> str:
    """About the origin, `size` units across."""
    paint, across, chance = GROUNDS[look], size * UNIT, random.Random(seed)
    width = 0 if is_round else across
    art = outline(across + 16, width and width + 16, f'fill="#1a212c" stroke="{GUNMETAL}" stroke-width="2"')
    art += outline(across, width, f'fill="{paint}"')

    def somewhere(margin: float) -> tuple[float, float]:
        reach = across / 2 - margin
        while True:
            x, y = round(chance.uniform(-reach, reach)), round(chance.uniform(-reach, reach))
            if not is_round or x * x + y * y <= reach * reach:
                return x, y

    for _ in range(46):
        radius = chance.uniform(30, min(130, across / 6))
        tint = chance.choice([lighter(paint, 0.2), darker(paint, 0.5)])
        patch = f'<path d="{_blob(chance, radius, 11, 0.4)}" fill="{tint}" opacity=".13"/>'
        art += placed(patch, *somewhere(radius))
    for _ in range(7):
        radius = chance.uniform(10, 26)
        crater = disc(0, 0, round(radius), darker(paint, 0.08), lighter(paint, 0.04), 3)
        art += placed(crater + disc(2, 2, round(radius * 0.6), darker(paint, 0.14), "none"), *somewhere(40))
    for tint, mark in (
        (lighter(paint, 0.2), "h.1"),
        (darker(paint, 0.35), "l3-1"),
        (lighter(paint, 0.12), "l2-5m1 5l3-4"),
    ):
        marks = "".join("M{} {}".format(*somewhere(10)) + mark for _ in range(110))
        art += f'<path d="{marks}" fill="none" stroke="{tint}" stroke-width="2" stroke-linecap="round"/>'
    return art


@lru_cache(maxsize=32)
def zone(kind: ZoneKind, length: float, width: float) -> str:
    length, width = length * UNIT, width * UNIT
    chance, reach = random.Random(int(length)), min(length, width or length) * 0.36
    spots = [ahead((0.0, 0.0), 137.5 * n, reach * (n / 14) ** 0.5) for n in range(15)]
    if kind is ZoneKind.DIFFICULT:
        ripples = "".join(f"M{x - 9:.0f} {y:.0f}q4.5-5 9 0t9 0" for x, y in spots)
        mire = 'fill="#2a2118" stroke="#7a6444" stroke-width="3" stroke-dasharray="3 6"'
        water = f'<path d="{ripples}" fill="none" stroke="#7a6444" stroke-width="2"/>'
        return outline(length, width, mire) + water
    fumes = "".join(f'<circle cx="{x:.0f}" cy="{y:.0f}" r="{chance.randint(6, 15)}"/>' for x, y in spots)
    edge = f'fill="#a6e22e" fill-opacity=".16" stroke="{YELLOW}" stroke-width="3" stroke-dasharray="10 8"'
    warning = plate("M0-14L15 12H-15z", YELLOW)
    warning += f'<path d="M0-5V4M0 7V9" stroke="{OUTLINE}" stroke-width="3"/>'
    return outline(length, width, edge) + f'<g fill="#c6f24e" opacity=".2">{fumes}</g>' + warning


@lru_cache(maxsize=1024)
def structure(
    look: str, length: float, width: float, angle: float, height: int, hits: int, stairs: bool, seed: int
) -> str:
    """As it stands after that many `hits`. The shadow tells its height."""
    length, width, chance = length * UNIT, width * UNIT, random.Random(seed)
    paint = chance.choice(PAINTS[look])
    if height < COVER_HEIGHT:
        stain = outline(length, width, f'fill="{OUTLINE}" opacity=".18"')
        return placed(stain + _rubble(chance, length, width or length, darker(paint, 0.3), 9), angle=angle)
    shade = placed(outline(length, width, f'fill="{OUTLINE}"'), angle=angle)
    reach = min(16, height * 1.1)
    shadow = "".join(
        placed(shade, round(reach * step, 1), round(reach * step * 1.2, 1)) for step in (0.33, 0.66, 1)
    )
    body = (
        _round(look, length / 2, paint, chance) if not width else _oblong(look, length, width, paint, chance)
    )
    if stairs:
        rungs = "".join(f"M{length / 2 - 15:g} {y}h12" for y in range(-12, 13, 4))
        body += box(length / 2 - 16, -15, 14, 30, GUNMETAL)
        body += f'<path d="{rungs}" stroke="{YELLOW}" stroke-width="1.6"/>'
    for _ in range(min(hits, 4)):
        across = min(length, width or length)
        hole = f'<path d="{_blob(chance, max(9, across * 0.26), 9, 0.55)}" fill="{OUTLINE}" opacity=".72"/>'
        x, y = round(chance.uniform(-0.3, 0.3) * length), round(chance.uniform(-0.15, 0.15) * across)
        body += placed(hole, x, y)
    loose = _rubble(chance, length + 14, (width or length) + 22, paint, 4 * min(hits, 4))
    return f'<g opacity=".38">{shadow}</g>' + placed(loose + body, angle=angle)


def _rubble(chance: random.Random, length: float, width: float, paint: str, count: int) -> str:
    art = ""
    for _ in range(count):
        brick = block(-5, -3, chance.choice([7, 11]), 6, paint)
        x, y = round(chance.uniform(-0.5, 0.5) * length), round(chance.uniform(-0.5, 0.5) * width)
        art += placed(brick, x, y, angle=chance.randrange(180))
    return art


def _round(look: str, radius: float, paint: str, chance: random.Random) -> str:
    if look == "tree":
        boughs = [ahead((0.0, 0.0), 51.4 * n + chance.uniform(0, 20), radius * 0.58) for n in range(7)]
        crown = "".join(
            disc(round(x), round(y), round(radius * 0.44), darker(paint, 0.25)) for x, y in boughs
        )
        for x, y in boughs:
            crown += disc(round(x * 0.6) - 1, round(y * 0.6) - 2, round(radius * 0.34), paint, "none")
        return crown + studs(radius * 0.6, radius * 0.6, lighter(paint, 0.1), -1, -2)
    if look in ("rock", "ruin"):
        top = placed(plate(_blob(chance, radius * 0.68, 7, 0.2), paint), -2, -3)
        peak = f'<path d="{_blob(chance, radius * 0.36, 5, 0.2)}" fill="{lighter(paint, 0.2)}"/>'
        return plate(_blob(chance, radius * 1.04, 10, 0.1), darker(paint, 0.25)) + top + placed(peak, -4, -6)
    ribs = "".join("M0 0L{:.1f} {:.1f}".format(*ahead((0.0, 0.0), 45.0 * n, radius * 0.8)) for n in range(8))
    lid = disc(0, 0, radius, darker(paint, 0.25), width=1.4) + disc(0, 0, radius * 0.82, paint, darker(paint))
    band = outline(radius * 1.82, 0, 'fill="none" stroke="#c8623a" stroke-width="3" stroke-dasharray="9 9"')
    return (
        lid + band + f'<path d="{ribs}" stroke="{darker(paint, 0.25)}"/>' + disc(0, 0, radius * 0.26, STEEL)
    )


def _oblong(look: str, length: float, width: float, paint: str, chance: random.Random) -> str:
    left, top = -length / 2, -width / 2
    slab = block(left, top, length, width, paint, 2)
    if min(length, width) < 30 or look in ("wall", "rock", "tree"):
        seams = "".join(f"M{left + x:g} {top:g}v{width:g}" for x in range(32, int(length) - 4, 32))
        joints = f'<path d="{seams}" stroke="{darker(paint, 0.5)}"/>' if seams else ""
        return slab + joints + studs(length, width, paint)
    if look in ("crate", "tank"):
        ribs = "".join(f"M{left + x:g} {top + 6:g}v{width - 12:g}" for x in range(12, int(length) - 8, 8))
        panel = box(left + 5, top + 5, length - 10, width - 10, darker(paint, 0.15), 1)
        bolts = "".join(disc(x * (left + 4), y * (top + 4), 2, STEEL) for x in (1, -1) for y in (1, -1))
        return slab + panel + f'<path d="{ribs}" stroke="{lighter(paint, 0.18)}" stroke-width="3"/>' + bolts
    if look == "ruin":
        floor = box(left, top, length, width, darker(paint, 0.5), 2, stroke=OUTLINE)
        walls = [(left, top, length, 10), (left, top + 10, 10, width - 10)]
        walls += [(-left - 10, top + 10, 10, width * 0.45), (left + 10, -top - 10, length * 0.45, 10)]
        built = "".join(
            block(x, y, w, h, paint) + studs(w, h, paint, x + w / 2, y + h / 2) for x, y, w, h in walls
        )
        return floor + _rubble(chance, length - 24, width - 24, paint, 7) + built
    roof = darker(paint, 0.22)
    art = slab + box(left + 6, top + 6, length - 12, width - 12, roof, 1, stroke=darker(paint, 0.5))
    art += studs(length - 16, width - 16, roof)
    art += block(left + 11, top + 11, length * 0.36, width * 0.3, "#33507c")
    cells = "".join(
        f"M{left + 11 + length * 0.09 * n:.1f} {top + 12:g}v{width * 0.3 - 2:.1f}" for n in (1, 2, 3)
    )
    vent = disc(0, 0, 9, STEEL) + plate("M0 0L-3-7H3zM0 0L7 1L4 6zM0 0L-4 6L-7 1z", GUNMETAL)
    return art + f'<path d="{cells}" stroke="#7fa3d6"/>' + placed(vent, left + 22, -top - 21)
