"""The table's surface, its obstacles, and what is left lying on the road."""

from functools import cache, partial

from hardpoint.engine.dice import Dice, seeded
from hardpoint.games.car_combat.art.shapes import SCALE, disc, path, slab, stroke, through
from hardpoint.games.car_combat.art.vehicles import DARK, METAL
from hardpoint.games.car_combat.play.model.mission import Obstacle
from hardpoint.games.car_combat.play.model.state import MarkerKind
from hardpoint.geometry.angles import ahead, along_arc
from hardpoint.geometry.plane import Point, distance
from hardpoint.scene.draw import placed

KERB = 16  # the wall round the table, in board units
SURFACES = {"arena": "#343a44", "yard": "#3b4147", "highway": "#5c4d39"}
PAINT, YELLOW, FUEL = "#e8edf4", "#e7b93c", "#c9a13b"
RUSTS = ["#9c4a32", "#2f6a7a", "#5d7040"]


def surface(ground: str, table: Point, finish: float) -> str:
    """With its origin at the table's corner, inside the wall."""
    width, height = table[0] * SCALE, table[1] * SCALE
    dice = seeded(1, ground)
    art = slab(width / 2, height / 2, width + 2 * KERB, height + 2 * KERB, "#1d232c", 10)
    art += slab(width / 2, height / 2, width, height, SURFACES[ground])
    art += {"arena": _arena, "yard": _yard, "highway": _highway}[ground](width, height, dice)
    art += _wear(table, dice)
    if finish:
        art += _finish_line(finish * SCALE, height)
    wall = f"M-7 -7H{width + 7:g}V{height + 7:g}H-7z"
    stripe, base = {"arena": ("#c7402f", PAINT), "yard": ("#22262c", YELLOW)}.get(ground, ("#59626e", METAL))
    art += stroke(wall, base, 12, 0.85) + stroke(wall, stripe, 12, dash="36 36")
    return art + stroke(f"M2 {height:g}V2H{width:g}", "#000", 5, 0.25)


def _arena(width: float, height: float, dice: Dice) -> str:
    art = ""
    for inset, colour, thick, opacity, dash in (
        (150, "#000", 170, 0.1, ""),
        (60, PAINT, 3, 0.22, ""),
        (150, PAINT, 3, 0.2, "34 30"),
        (240, YELLOW, 3, 0.3, ""),
    ):
        radius = min(width, height) / 2 - inset
        if radius > thick:
            top, bottom = height / 2 - radius, height / 2 + radius
            left, right = inset + radius, width - inset - radius
            bend = f"A{radius:g} {radius:g} 0 0 1"
            oval = f"M{left:g} {top:g}H{right:g}{bend} {right:g} {bottom:g}H{left:g}{bend} {left:g} {top:g}z"
            art += stroke(oval, colour, thick, opacity, dash)
    return art


def _yard(width: float, height: float, dice: Dice) -> str:
    joints = "".join(f"M{x} 0V{height:g}" for x in range(150, int(width), 150))
    joints += "".join(f"M0 {y}H{width:g}" for y in range(150, int(height), 150))
    bays = "".join(f"M{x} 0V70M{x} {height:g}v-70" for x in range(300, int(width) - 250, 50))
    lanes = f"M190 0V{height:g}M{width - 190:g} 0V{height:g}"
    drains = "".join(
        slab(x, y, 26, 26, "#20252b", 2, "#555e68")
        + stroke(f"M{x - 7:g} {y - 9:g}v18m7 0v-18m7 0v18", "#555e68", 2)
        for x, y in ((width / 4, height / 6), (width * 3 / 4, height * 5 / 6))
    )
    markings = stroke(bays, PAINT, 3, 0.2) + stroke(lanes, YELLOW, 5, 0.35, "40 22")
    return stroke(joints, "#000", 2, 0.2) + markings + drains


def _highway(width: float, height: float, dice: Dice) -> str:
    art = ""
    for _ in range(int(width / 22)):
        x, y = 14 + dice.roll(int(width) - 28, ""), 12 + dice.roll(int(height) - 24, "")
        tuft = stroke(f"M{x} {y}l-5 -8m5 8l1 -10m-1 10l7 -6", "#77803f", 2, 0.7)
        art += tuft if x % 2 else disc(x, y, 3, "#463a2b")
    middle, half = height / 2, height * 0.3
    edges = f"M0 {middle - half + 12:g}H{width:g}M0 {middle + half - 12:g}H{width:g}"
    lanes = f"M0 {middle - half / 2:g}H{width:g}M0 {middle + half / 2:g}H{width:g}"
    art += slab(width / 2, middle, width, 2 * half + 24, "#4a4236")
    art += slab(width / 2, middle, width, 2 * half, "#33383f")
    art += stroke(edges, PAINT, 4, 0.4, "900 0") + stroke(lanes, PAINT, 3, 0.3, "44 44")
    return art + stroke(f"M0 {middle - 4:g}H{width:g}M0 {middle + 4:g}H{width:g}", YELLOW, 3, 0.5, "900 0")


def _wear(table: Point, dice: Dice) -> str:
    """Old skid marks and cracks, faint enough never to be taken for a hazard."""
    marks = cracks = ""
    for _ in range(int(table[0] * table[1] / 700)):
        start = (14.0 + dice.roll(int(table[0]) - 28, ""), 14.0 + dice.roll(int(table[1]) - 28, ""))
        heading, turn = 10.0 * dice.roll(36, ""), 10.0 * dice.roll(17, "") - 90
        for track in (start, ahead(start, heading + 90, 2.2)):
            marks += through(along_arc(track, heading, 11 * step / 6, turn * step / 6) for step in range(7))
        x, y = (60 + dice.roll(int(side * SCALE) - 120, "") for side in table)
        cracks += f"M{x} {y}" + "".join(f"l{dice.roll(14, '')} {dice.roll(21, '') - 11}" for _ in range(4))
    return stroke(marks, "#000", 4, 0.13) + stroke(cracks, "#000", 1.3, 0.3)


def _finish_line(x: float, height: float) -> str:
    squares = "".join(f"M{x + 14 * (row % 2):g} {14 * row}h14v14h-14z" for row in range(int(height / 14)))
    return slab(x + 14, height / 2, 28, height, DARK, opacity=0.7) + path(squares, PAINT, opacity=0.85)


def obstacle_art(obstacle: Obstacle, number: int) -> str:
    length, width = obstacle.length * SCALE, obstacle.width * SCALE
    x, y = obstacle.at[0] * SCALE, obstacle.at[1] * SCALE
    is_round = obstacle.shape.radius > 0
    shadow = slab(0, 0, length, width, "#000", length / 2 if is_round else 3, opacity=0.35)
    if obstacle.kind == "tank":
        radius = length / 2
        spoke = stroke(f"M9 0H{radius - 5:g}", "#6f7a88", 1.2)
        spokes = "".join(placed(spoke, angle=45 * n) for n in range(8))
        art = disc(0, 0, radius, "#77828f", DARK, 2) + disc(0, 0, radius * 0.9, "#9aa5b2") + spokes
        art += disc(-radius / 4, -radius / 4, radius / 2, "#fff", opacity=0.1)
        art += disc(0, 0, radius / 5, "#c7402f", DARK, 1.5)
    elif obstacle.kind == "tires":
        tires = [
            disc(0, 0, length / 5.2, paint, DARK, 1.5) + disc(0, 0, length / 11, DARK)
            for paint in ("#c7402f", "#d9dee6")
        ]
        ring = (placed(placed(tires[n % 2], length / 3.1), angle=60 * n) for n in range(6))
        art = disc(0, 0, length / 2, "#22262d") + "".join(ring)
    elif obstacle.kind == "container":
        places = range(int(-length / 2) + 9, int(length / 2) - 5, 8)
        ribs = "".join(f"M{rib} {-width / 2 + 5:g}V{width / 2 - 5:g}" for rib in places)
        art = slab(0, 0, length, width, RUSTS[number % 3], 2, DARK) + stroke(ribs, "#000", 2.5, 0.25)
        art += slab(0, 0, max(1, length - 6), max(1, width - 6), "none", 1, "#fff", 0.25)
    elif obstacle.kind == "building":
        art = slab(0, 0, length, width, "#8a7a66", 2, DARK)
        art += slab(0, 0, length * 0.93, width * 0.86, "#5d554c", 1, DARK)
        art += slab(-length / 4, 0, length / 6, width / 3, METAL, 2, DARK)
        art += disc(-length / 4, 0, width / 9, "#39414c")
        art += slab(length / 5, 0, length / 4, width / 2.4, "#27465e", 1, METAL)
    else:
        stripe = partial(stroke, f"M{-length / 2 + 4:g} 0H{length / 2 - 4:g}")
        art = slab(0, 0, length, width, "#b4b9bf", 3, DARK) + stripe(YELLOW, width * 0.45, dash="900 0")
        art += stripe("#22262c", width * 0.45, dash="10 10")
    return placed(shadow, x + 5, y + 6, angle=obstacle.heading) + placed(art, x, y, angle=obstacle.heading)


def _blob(radius: float) -> str:
    lumps = [0.98, 0.84, 1.0, 0.9, 0.8, 1.0, 0.86, 0.97, 0.82]
    points = [ahead((0.0, 0.0), 40.0 * n, radius * lump * 1.08) for n, lump in enumerate(lumps)]
    pairs = list(zip(points, points[1:] + points[:1], strict=True))
    middles = [f"{(a[0] + b[0]) / 2:.1f} {(a[1] + b[1]) / 2:.1f}" for a, b in pairs]
    curves = [f"Q{x:.1f} {y:.1f} {to}" for (x, y), to in zip(points, middles, strict=True)]
    return f"M{middles[-1]}{''.join(curves)}"


def _mine(radius: float) -> str:
    horn = slab(radius * 0.85, 0, radius * 0.4, radius * 0.3, METAL, 1)
    body = disc(0, 0, radius * 0.75, "#4d5a35", DARK, 1.5) + disc(0, 0, radius * 0.28, "#ff3b30", DARK)
    return "".join(placed(horn, angle=60 * n) for n in range(6)) + body


@cache
def marker_art(kind: MarkerKind, radius_cm: float) -> str:
    radius = radius_cm * SCALE
    if kind is MarkerKind.MINE:
        return disc(0, 0, radius, "#ff3b30", opacity=0.2) + _mine(radius * 0.85)
    if kind is MarkerKind.MINE_PILE:
        pile = (placed(placed(_mine(radius * 0.55), radius * 0.45), angle=120 * n) for n in range(3))
        return disc(0, 0, radius, "#ff3b30", opacity=0.25) + "".join(pile)
    if kind is MarkerKind.SPIKES:
        star = stroke("M0 0V-4.5M0 0L4 2.5M0 0L-4 2.5", PAINT, 1.6)
        ring = (placed(placed(star, radius * (0.7 if n % 2 else 0.5)), angle=51 * n) for n in range(7))
        return disc(0, 0, radius, "#000", opacity=0.25) + star + "".join(ring)
    if kind is MarkerKind.SMOKE:
        puffs = (ahead((0.0, 0.0), 45.0 * n, radius * 0.58) for n in range(8))
        cloud = "".join(
            disc(*at, radius * (0.44 if n % 2 else 0.38), "#aeb6c2") for n, at in enumerate(puffs)
        )
        light = disc(-radius * 0.2, -radius * 0.25, radius * 0.4, "#d7dce4")
        light += disc(radius * 0.3, radius * 0.3, radius * 0.3, "#99a2b0")
        return f'<g opacity="0.5">{cloud}{disc(0, 0, radius * 0.6, "#aeb6c2")}{light}</g>'
    sheen = (
        f"M{-radius / 2:g} {-radius / 6:g}q{radius / 3:g} {-radius / 2:g} {radius * 0.8:g} {-radius / 4:g}"
    )
    if kind is MarkerKind.OIL:
        shine = stroke(sheen, "#8f7bff", 2.5, 0.6) + placed(stroke(sheen, "#3fd0c0", 2, 0.5), angle=170)
        return path(_blob(radius), "#07080c", "#5a4a86", 1.5) + shine
    return path(_blob(radius), FUEL, "#f0d27a", 1.5, 0.55) + stroke(sheen, "#fff", 2.5, 0.4)


def trail_art(drops: list[Point]) -> str:
    """The drops of fuel trails, joined where they run together."""
    d = ""
    for before, drop in zip([None, *drops], drops, strict=False):
        joined = before is not None and distance(before, drop) < 2.6
        d += f"{'L' if joined else 'M'}{drop[0] * SCALE:.0f} {drop[1] * SCALE:.0f}{'' if joined else 'h0.1'}"
    return stroke(d, FUEL, 15, 0.5) + stroke(d, "#f7e3a1", 3, 0.4)
