"""Mobile frames, put together from their systems, so that a lost system is a part gone from the model."""

from functools import lru_cache
from typing import NamedTuple

from hardpoint.games.frame_zero.art.bricks import (
    BLUE,
    GREEN,
    GUNMETAL,
    OUTLINE,
    RED,
    STEEL,
    WHITE,
    YELLOW,
    block,
    darker,
    disc,
    lighter,
    plate,
)
from hardpoint.games.frame_zero.play.model.systems import BANDS, WEAPON_FOR, Loadout
from hardpoint.scene.draw import mirrored, placed
from hardpoint.scene.teams import COLOURS, emblem

VISOR = "#fff2a8"


class Parts(NamedTuple):
    """How many of each kind of part a model shows."""

    blades: int
    rifles: int
    barrels: int
    shields: int
    drives: int
    dishes: int


def parts_of(loadout: Loadout) -> Parts:
    """A split weapon shows at both its ranges."""
    weapons = [loadout.count(WEAPON_FOR[band]) + loadout.splits(band) for band in BANDS]
    return Parts._make([*weapons, loadout.blue_d6, loadout.green_d6, loadout.yellow_d6])


def _sides(art: str, count: int, left_first: bool = False) -> str:
    pair = [mirrored(art), art] if left_first else [art, mirrored(art)]
    return "".join(pair[:count])


def _studded(x: float, y: float, width: float, height: float, colour: str) -> str:
    count = max(1, int(width // 7))
    start = x + (width - count * 7) / 2 + 1.2
    tops = "".join(block(start + 7 * n, y - 2.4, 4.6, 3.2, colour, 0.6) for n in range(count))
    return tops + block(x, y, width, height, colour)


@lru_cache(maxsize=128)
def model(parts: Parts, rockets: int, team: int) -> str:
    """About 100 high and wide, standing on the origin."""
    paint = COLOURS[team]
    leg = block(4, -41, 9, 14, GUNMETAL) + plate("M5 -29H19L21 -8H5z", paint)
    leg += plate("M8 -22H16L17 -12H8z", darker(paint)) + disc(12, -29, 4.6, STEEL)
    leg += disc(12, -29, 1.8, GUNMETAL) + plate("M3 0V-5L6 -9H20L26 -3V0z", STEEL)
    wing = plate("M24 -41L29 -25L34 -41z", lighter(GREEN, 0.55)) + plate("M14 -70L40 -86L36 -41H22z", GREEN)
    skate = block(19, -22, 8, 14, GREEN) + disc(25, -5, 5, GUNMETAL) + disc(25, -5, 2, GREEN)
    barrel = block(-3, -38, 6, 30, GUNMETAL) + block(-4.5, -42, 9, 6, STEEL) + block(-6, -12, 12, 16, RED)
    dish = plate("M0 0V-12", GUNMETAL) + block(-1.2, -13, 2.4, 14, STEEL) + disc(0, -17, 7, YELLOW)
    dish += disc(0, -17, 4, darker(YELLOW, 0.3)) + disc(0, -17, 1.6, WHITE)
    arm = block(21, -60, 8, 12, GUNMETAL) + block(20, -50, 11, 13, STEEL)
    arm += block(21.5, -38, 8, 6, GUNMETAL, 2)
    rifle = block(-2.2, 2, 4.4, 24, GUNMETAL) + block(-5, -12, 10, 20, RED) + block(-3.4, 23, 6.8, 5, STEEL)
    blade = plate("M-3.5 -5V-34L0 -43L3.5 -34V-5z", WHITE)
    blade += block(-7, -6, 14, 4, RED) + block(-2, -2, 4, 9, GUNMETAL)
    shield = plate("M22 -66L42 -63V-43L32 -33L22 -43z", BLUE)
    shield += plate("M26 -61L38 -59V-45L32 -39L26 -45z", lighter(BLUE))
    torso = block(-11, -45, 22, 8, STEEL) + plate("M-4 -44H4V-35L0 -32L-4 -35z", paint)
    torso += block(-7, -50, 14, 6, GUNMETAL) + plate("M-17 -71H17V-57L10 -48H-10L-17 -57z", paint)
    torso += plate("M-9 -68H9V-57L5 -52H-5L-9 -57z", WHITE) + emblem(team, 0, -60.5, 5.5)
    head = _studded(-8, -83, 16, 12, WHITE)
    head += block(-6, -80, 12, 5, OUTLINE) + block(-4.5, -79, 9, 2.6, VISOR, 0.5)
    rocket = plate("M-2.5 0V-9L0 -14L2.5 -9V0z", WHITE) + plate("M-2.5 -9L0 -14L2.5 -9z", RED)
    body = [
        _sides(wing, 2 if parts.drives else 0),
        _sides(placed(barrel, 14, -72, angle=24), parts.barrels),
        _sides(placed(dish, 13, -72, angle=10), parts.dishes, left_first=True),
        *(placed(rocket, 30 - 5.5 * n, -71) for n in range(min(3, rockets))),
        _sides(leg, 2) + _sides(skate, 2 if parts.drives > 1 else 0),
        _sides(arm, 2) + torso + head + _sides(_studded(16, -72, 17, 13, paint), 2),
        _sides(shield, parts.shields, left_first=True),
        _sides(placed(blade, 28, -34, angle=38), parts.blades, left_first=bool(parts.rifles)),
        _sides(placed(rifle, 27, -35, angle=-22), parts.rifles),
    ]
    return "".join(body)


def miniature(loadout: Loadout, rockets: int, team: int, facing: float) -> str:
    """As it stands on the table: on a base at the origin, with its weapon hand on the side that it faces."""
    figure = model(parts_of(loadout), rockets, team)
    return placed(mirrored(figure) if 90 < facing < 270 else figure, 0, 12, 0.6)


@lru_cache(maxsize=8)
def wreck(team: int) -> str:
    paint = darker(COLOURS[team], 0.45)
    scorch = f'<circle r="19" fill="{OUTLINE}" opacity=".4"/>'
    bits = [(-9, -6, 20, paint), (7, 4, 70, GUNMETAL), (-4, 10, 130, paint), (9, -10, 160, darker(STEEL))]
    return scorch + "".join(
        placed(block(-6, -3.5, 12, 7, colour), x, y, angle=turn) for x, y, turn, colour in bits
    )


@lru_cache(maxsize=8)
def station(team: int | None) -> str:
    """A beacon that flies its owner's emblem."""
    paint = STEEL if team is None else COLOURS[team]
    legs = "".join(placed(block(-3, -18, 6, 10, STEEL), angle=turn) for turn in (45, 135, 225, 315))
    deck = plate("M-6 -14H6L14 -6V6L6 14H-6L-14 6V-6z", WHITE) + disc(0, 0, 11, OUTLINE, paint, 1.6)
    return legs + deck + (disc(0, 0, 3.5, STEEL) if team is None else emblem(team, 0, -0.5, 7.8))
