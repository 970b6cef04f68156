"""A counter's face, 100 units square about the origin, as it would be printed."""

from functools import lru_cache

from hardpoint.games.fire_and_steel.play.model.counters import LASER, MELEE, MISSILE, WEB, Counter, Ratings
from hardpoint.scene.art_files import load_art
from hardpoint.scene.draw import INK, LIGHT, MUTED, NIGHT, box, markup, mirrored, placed, text
from hardpoint.scene.hex_shapes import filled, stroked
from hardpoint.scene.teams import COLOURS, SHAPES

SIZE = 100
STRIP = "#151c29"
RED = "#e0222d"
WEB_COLOUR = "#c792ff"

# The first side's counters have round corners, and the second's cut ones.
OUTLINES = [
    "M-38-50H38Q50-50 50-38V38Q50 50 38 50H-38Q-50 50-50 38V-38Q-50-50-38-50z",
    "M-41-50H41L50-41V41L41 50H-41L-50 41V-41z",
]
TOP_STRIPS = ["M-37-48H37Q48-48 48-37V-28H-48V-37Q-48-48-37-48z", "M-40-48H40L48-40V-28H-48V-40z"]

# Pen strokes in a square from -5 to 5.
WEAPON_SIGNS = {
    MELEE: "M-4 5L4-6M-4 0L1 4",  # a blade
    WEB: "M0-5V5M-4.5-2.5L4.5 2.5M-4.5 2.5L4.5-2.5",  # a web
    LASER: "M2-6L-3 0H3L-2 6",  # a bolt
    MISSILE: "M0-6L2 -2V2L4 5H-4L-2 2V-2z",  # a rocket
}
WEAPON_COLOURS = {MELEE: "#d5deec", WEB: WEB_COLOUR, LASER: "#8df5b0", MISSILE: "#ffd166"}
SILHOUETTE_SIGN = "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0M0-6V-3M0 6V3"
ARMOR_SIGN = "M-4-5H4V1L0 5.5L-4 1z"


def picture(name: str) -> str:
    """A machine facing right, in 80 by 52 units about the origin."""
    return load_art(str(__package__), f"pictures/{name}")


@lru_cache(maxsize=512)
def face(counter: Counter, side: int, team: int, damage: int = 0, webbed: int = 0, tag: str = "") -> str:
    mode = counter.modes[side]
    ratings = mode.steps[min(damage + webbed, len(mode.steps) - 1)]
    machine = picture(mode.picture)
    shape = team % len(OUTLINES)
    return markup(
        placed(filled(OUTLINES[shape], NIGHT, 0.55), 2, 4),
        filled(OUTLINES[shape], COLOURS[team]),
        stroked(OUTLINES[shape], NIGHT, 2),
        filled(TOP_STRIPS[shape], STRIP),
        box(-48, 19, 96, 19, STRIP),
        placed(mirrored(machine) if team % 2 else machine, 0, -4.5, 0.92),
        _weapons(ratings),
        _defences(ratings, "".join(mode.move_types)),
        _dots(counter.dots, damage, webbed),
        placed(stroked(SHAPES[team], NIGHT, 4), -40, -20, 0.45),
        text(tag, 33, 48, 11.5, NIGHT, bold=True) if tag else "",
        stroked("M38-22h7l-2.5-2.5M45-18h-7l2.5 2.5", NIGHT, 1.5) if len(counter.modes) > 1 else "",
    )


def _weapons(ratings: Ratings) -> str:
    armed = ratings.arms
    if not armed:
        return text("unarmed", 0, -33.5, 13, MUTED)
    pitch = min(31, 88 / len(armed))
    parts = []
    for place, arm in enumerate(armed):
        art = placed(stroked(WEAPON_SIGNS[arm.weapon], WEAPON_COLOURS[arm.weapon], 1.9), -7.5, 0)
        if arm.red:
            art += box(-1.5, -9, 16, 18, RED, 3)
        art += text(str(arm.to_hit), 6.5, 6.7, 19, "#ffffff", bold=True, room=16)
        parts.append(placed(art, round((place - (len(armed) - 1) / 2) * pitch, 1), -38, min(1, pitch / 27)))
    return "".join(parts)


def _defences(ratings: Ratings, move_types: str) -> str:
    divide = -25 if ratings.speed > 9 else -32
    return markup(
        text(str(ratings.speed), divide, 35, 18, INK, anchor="end", bold=True),
        text(move_types, divide + 1.5, 35, 13, LIGHT, anchor="start", bold=True, room=-10 - divide),
        placed(stroked(SILHOUETTE_SIGN, MUTED, 1.7), -1, 28.5),
        text(str(ratings.silhouette), 11.5, 35, 18, INK, bold=True, room=14),
        placed(filled(ARMOR_SIGN, MUTED), 26, 28.5),
        text(str(ratings.armor), 38.5, 35, 18, INK, bold=True, room=14),
    )


def _dots(dots: int, damage: int, webbed: int) -> str:
    """White for a step that is left, black for one lost, and violet for one that a Death Web holds."""
    pitch = min(12.5, 62 / dots)
    fills = ["#000000"] * damage + ["#7a2fd6"] * webbed + ["#ffffff"] * dots
    circles = (
        f'<circle cx="{(dot - (dots - 1) / 2) * pitch - 6:.1f}" cy="43.7" '
        f'r="{pitch * 0.38:.1f}" fill="{fills[dot]}"/>'
        for dot in range(dots)
    )
    return f'<g stroke="{NIGHT}" stroke-width="1.2">{"".join(circles)}</g>'
