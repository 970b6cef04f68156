"""Each team has a colour and a shape, so that nobody has to tell them apart by colour."""

import svg

from hardpoint.scene.draw import NIGHT, placed

COLOURS = ["#4cc2ff", "#ff7849", "#7ddc6a", "#f5cf47", "#c792ff", "#ff7eb6"]
SHAPES = [  # in a square from -10 to 10: disc, triangle, square, diamond, hexagon, star
    "M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0z",
    "M0-10L10 8H-10z",
    "M-8-8H8V8H-8z",
    "M0-10L10 0L0 10L-10 0z",
    "M-5-9H5L10 0L5 9H-5L-10 0z",
    "M0-10L3-3.5L10-3L4.7 2L6.2 9L0 5.3L-6.2 9L-4.7 2L-10-3L-3-3.5z",
]


def emblem(team: int, x: float, y: float, radius: float) -> str:
    shape = svg.G(fill=COLOURS[team], stroke=NIGHT, stroke_width=1.5, text=f'<path d="{SHAPES[team]}"/>')
    return placed(str(shape), x, y, radius / 10)
