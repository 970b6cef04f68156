"""Short ways to write plain SVG. Ten units of the board are a centimetre."""

from collections.abc import Iterable

from hardpoint.geometry.plane import Point

SCALE = 10


def _paint(fill: str, stroke: str, width: float, opacity: float, dash: str = "") -> str:
    outline = f' stroke="{stroke}" stroke-width="{width:g}" stroke-linejoin="round"' if stroke else ""
    dashes = f' stroke-dasharray="{dash}"' if dash else ""
    return f'fill="{fill}"{outline}{dashes}' + (f' opacity="{opacity:g}"' if opacity != 1 else "")


def path(d: str, fill: str, stroke: str = "", width: float = 1, opacity: float = 1) -> str:
    return f'<path d="{d}" {_paint(fill, stroke, width, opacity)}/>'


def stroke(d: str, colour: str, width: float, opacity: float = 1, dash: str = "") -> str:
    cap = "" if dash else ' stroke-linecap="round"'
    return f'<path d="{d}" {_paint("none", colour, width, opacity, dash)}{cap}/>'


def disc(
    x: float, y: float, radius: float, fill: str, stroke: str = "", width: float = 1, opacity: float = 1
) -> str:
    return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:.1f}" {_paint(fill, stroke, width, opacity)}/>'


def slab(
    x: float,
    y: float,
    length: float,
    width: float,
    fill: str,
    round_by: float = 0,
    stroke: str = "",
    opacity: float = 1,
) -> str:
    """A rectangle centred on (x, y)."""
    place = f'x="{x - length / 2:.1f}" y="{y - width / 2:.1f}" width="{length:.1f}" height="{width:.1f}"'
    return f'<rect {place} rx="{round_by:g}" {_paint(fill, stroke, 1, opacity)}/>'


def both_sides(art: str) -> str:
    """Art for the right of a vehicle, and its mirror image on the left."""
    return f'{art}<g transform="scale(1 -1)">{art}</g>'


def through(points: Iterable[Point], closed: bool = False) -> str:
    """The `d` of a line through these points, given in centimetres."""
    return "M" + "L".join(f"{x * SCALE:.1f} {y * SCALE:.1f}" for x, y in points) + ("z" if closed else "")
