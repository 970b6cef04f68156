"""Dice, and the small signs that stand for actions and systems."""

from functools import lru_cache

from hardpoint.games.frame_zero.art.bricks import BLUE, GREEN, OUTLINE, RED, WHITE, YELLOW, darker, lighter
from hardpoint.games.frame_zero.play.model.systems import Colour, Loadout, System
from hardpoint.scene.draw import MUTED, box, placed, text

# Each sign is a stroke in a square from -10 to 10.
SHIELD = "M0-9L8-6V0Q8 6 0 10Q-8 6-8 0V-6z"
CHEVRONS = "M-8-7L-1 0L-8 7M1-7L8 0L1 7"
SIGHT = "M-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0M0-10V-3M0 3V10M-10 0H-3M3 0H10"
EYE = "M-10 0Q0-11 10 0Q0 11-10 0zM-2 0a2 2 0 1 0 4 0a2 2 0 1 0-4 0"
BLADE = "M-8 8L8-8L7-2L-2 5M-7 0L0 7"
LOB = "M-9 8Q-2-20 8 7M3 3L8 8L10 1"
MASK = "M-7-7H7V2L3 8H-3L-7 2zM-3-2h.1M3-2h.1M0 3v2"
ROCKET = "M0-10Q5-5 3 4L6 9H-6L-3 4Q-5-5 0-10z"

DICE_COLOURS = dict(zip(Colour, (BLUE, GREEN, RED, YELLOW, WHITE), strict=True))
ACTION_SIGNS = {Colour.BLUE: SHIELD, Colour.GREEN: CHEVRONS, Colour.RED: SIGHT, Colour.YELLOW: EYE}
SYSTEM_SIGNS = {
    System.HAND_TO_HAND: ([BLADE], Colour.RED),
    System.DIRECT: ([SIGHT], Colour.RED),
    System.ARTILLERY: ([LOB], Colour.RED),
    System.DEFENSE: ([SHIELD], Colour.BLUE),
    System.MOVEMENT: ([CHEVRONS], Colour.GREEN),
    System.SPOTTING: ([EYE], Colour.YELLOW),
    System.HAND_DIRECT: ([BLADE, SIGHT], Colour.RED),
    System.DIRECT_ARTILLERY: ([SIGHT, LOB], Colour.RED),
    System.HAND_ARTILLERY: ([BLADE, LOB], Colour.RED),
    System.ENVIRONMENTAL: ([MASK], Colour.WHITE),
}


def sign(
    outline: str, colour: str, x: float = 0, y: float = 0, radius: float = 10, fill: str = "none"
) -> str:
    stroke = f'stroke="{colour}" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round"'
    return placed(f'<path d="{outline}" fill="{fill}" {stroke}/>', x, y, radius / 10)


def _ink(colour: Colour) -> str:
    return OUTLINE if colour in (Colour.YELLOW, Colour.WHITE) else "#ffffff"


@lru_cache(maxsize=256)
def die(colour: Colour, sides: int, value: int) -> str:
    """40 across, about the origin. A d8 is a diamond, and each shows the sign of its action."""
    paint = DICE_COLOURS[colour]
    edge = f'stroke="{darker(paint, 0.6)}" stroke-width="2" stroke-linejoin="round"'
    if sides == 8:
        body = f'<path d="M0-23L22 0L0 23L-22 0z" fill="{paint}" {edge}/>'
        body += f'<path d="M0-21L20 0H-20z" fill="{lighter(paint, 0.18)}"/>'
    else:
        body = f'<rect x="-19" y="-19" width="38" height="38" rx="8" fill="{paint}" {edge}/>'
        body += box(-15, -16, 30, 7, lighter(paint, 0.25), 3.5)
        if colour is not Colour.WHITE:
            body += sign(ACTION_SIGNS[colour], _ink(colour), 12.5, 12.5, 3.8)
    return body + text(str(value), 0, 9.5, 27, _ink(colour), bold=True)


def socket(colour: Colour) -> str:
    """Where an action's die goes."""
    paint = DICE_COLOURS[colour]
    dashes = f'fill="none" stroke="{paint}" stroke-width="2" stroke-dasharray="5 4"'
    edge = f'<rect x="-19" y="-19" width="38" height="38" rx="8" {dashes}/>'
    return edge + sign(ACTION_SIGNS[colour], paint)


@lru_cache(maxsize=32)
def chip(system: System | None, lost: bool = False) -> str:
    """A system as a tile 24 across, or with None, a white die."""
    signs, colour = ([], Colour.WHITE) if system is None else SYSTEM_SIGNS[system]
    ink, paint = (MUTED, "#1b2330") if lost else (_ink(colour), DICE_COLOURS[colour])
    tile = box(-12, -12, 24, 24, paint, 5, stroke=OUTLINE, stroke_width=1)
    if len(signs) == 2:
        tile += sign(signs[0], ink, -5, -5, 5.5) + sign(signs[1], ink, 5, 5, 5.5)
    else:
        tile += sign(signs[0] if signs else "M-5-5h.1M0 0h.1M5 5h.1M5-5h.1M-5 5h.1", ink, radius=8.5)
    slash = f'<path d="M-11 11L11-11" stroke="{MUTED}" stroke-width="2"/>'
    return f'<g opacity=".45">{tile}{slash}</g>' if lost else tile


def system_chips(built: Loadout, left: Loadout) -> list[str]:
    """A tile for each system that a frame was built with, struck out if it is lost."""
    return [chip(it, built.systems[: n + 1].count(it) > left.count(it)) for n, it in enumerate(built.systems)]
