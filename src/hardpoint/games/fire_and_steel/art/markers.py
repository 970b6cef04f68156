"""Markers that lie on counters and on the map."""

from hardpoint.games.fire_and_steel.art.counter import OUTLINES, RED, WEB_COLOUR
from hardpoint.scene.draw import INK, LIGHT, NIGHT, placed, text
from hardpoint.scene.hex_shapes import filled, hexagon, stroked
from hardpoint.scene.teams import COLOURS, emblem

BURST = "M0-19L5-11L14-14L12-5L20 0L12 5L14 14L5 11L0 19L-5 11L-14 14L-12 5L-20 0L-12-5L-14-14L-5-11z"
NET = (
    "M0-44V44M-44 0H44M-36-36L36 36M-36 36L36-36M0-18L13-13L18 0L13 13L0 18L-13 13L-18 0L-13-13z"
    "M0-36L26-26L36 0L26 26L0 36L-26 26L-36 0L-26-26z"
)

WRECK = (
    filled("M-20 4C-22-8-10-15 1-14C14-15 23-5 20 6C16 15-14 16-20 4z", "#17130f", 0.55)
    + filled("M-14 6L-11-3L-3-5L0-10L7-7L6-2L14 0L12 8z", "#20242c")
    + stroked("M4-6L16-13M-9 2H-1M3 4H9", "#596377", 2)
    + filled("M-5-3C-8-8-4-10-4-15C1-11 2-7-1-3z", "#ff9a3d")
)
_POINTS = "M0-19L5-6L18-6L8 3L12 16L0 8L-12 16L-8 3L-18-6L-5-6z"
STAR = placed(stroked(_POINTS, NIGHT, 6) + filled(_POINTS, LIGHT), -46, -46)  # an objective names the unit


def hit_markers(hits: int) -> str:
    return filled(BURST, RED) + stroked(BURST, INK, 2) + text(str(hits), 0, 7, 20, "#ffffff", bold=True)


def web() -> str:
    return stroked(NET, NIGHT, 4.5, 0.6) + stroked(NET, WEB_COLOUR, 2.2)


def spent(team: int) -> str:
    """Dims a counter that has nothing left to do."""
    return filled(OUTLINES[team], NIGHT, 0.38)


def spotlight(team: int) -> str:
    return f'<g class="pulse">{placed(stroked(OUTLINES[team], "#ffffff", 6), scale=1.1)}</g>'


def objective(holder: int | None) -> str:
    """A ring, with a flag at the hex's west corner, where a counter does not cover it."""
    colour = INK if holder is None else COLOURS[holder]
    ring = hexagon(scale=0.93)
    flag = stroked("M0 12V-26", NIGHT, 5) + stroked("M0 12V-26", INK, 2.2)
    cloth = "M-1-27H-24L-19-18L-24-9H-1z"
    flag += filled(cloth, colour) + stroked(cloth, NIGHT, 1.5)
    if holder is not None:
        flag += emblem(holder, -10, -18, 5.5)
    edge = stroked(ring, NIGHT, 7, 0.6) + stroked(ring, colour, 4)
    return filled(ring, colour, 0.16) + edge + placed(flag, -31, -8)


def exit_sign(team: int) -> str:
    chevrons = "M-12-10L-2 0L-12 10M2-10L12 0L2 10"
    return stroked(chevrons, NIGHT, 8, 0.6) + stroked(chevrons, COLOURS[team], 4)
