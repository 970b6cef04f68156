"""A win rate against some value, with the place where it crosses an even share."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from hardpoint.base.english import percent
from hardpoint.lab.report.markup import Markup
from hardpoint.lab.report.plots import AXIS, GRID, Scale, figure, line, share, ticks, titled
from hardpoint.scene.draw import MUTED, box, text

PANEL, BLUE, GOLD = "#182130", "#4cc2ff", "#ffd45e"
HEIGHT = 300
LEFT, TOP, BOTTOM = 52, 30, HEIGHT - 50


class Rate(NamedTuple):
    at: float
    label: str
    rate: float
    low: float
    high: float


def rate_plot(
    across_name: str,
    rates: Sequence[Rate],
    crossing: float | None,
    width: float = 480,
    named: bool = False,
    even: float = 0.5,
) -> Markup:
    """If the places are `named`, each has its label under it and no line joins them."""
    places = [one.at for one in rates] + ([] if crossing is None else [crossing])
    margin = (max(places) - min(places)) * (0.25 if named else 0.06) or 1
    right = width - 16
    across, up = Scale(min(places) - margin, max(places) + margin, LEFT, right), Scale(0, 1, BOTTOM, TOP)
    parts = [box(0, 0, width, HEIGHT, PANEL, 12)]
    for tick in (0.0, 0.25, 0.5, 0.75, 1.0):
        parts.append(line(LEFT, up(tick), right, up(tick), GRID))
        parts.append(text(share(tick), LEFT - 8, up(tick) + 4, 12, MUTED, anchor="end"))
    parts.append(line(LEFT, up(even), right, up(even), AXIS))
    numbers = [(tick, f"{tick:g}") for tick in ticks(min(places), max(places), int(width / 70))]
    for at, label in [(one.at, one.label) for one in rates] if named else numbers:
        if LEFT <= across(at) <= right:
            parts.append(text(label, across(at), BOTTOM + 18, 12, MUTED, room=width / (len(rates) + 1)))
    parts.append(text(across_name, (LEFT + right) / 2, HEIGHT - 12, 13, MUTED, room=right - LEFT))
    for one, other in () if named else pairwise(rates):
        parts.append(line(across(one.at), up(one.rate), across(other.at), up(other.rate), BLUE, 2))
    for one in rates:
        x = across(one.at)
        dot = f'<circle cx="{x:.1f}" cy="{up(one.rate):.1f}" r="4.5" fill="{BLUE}" stroke="{PANEL}"/>'
        parts.append(
            titled(f"{one.label}: {percent(one.rate)}", line(x, up(one.low), x, up(one.high), BLUE), dot)
        )
    if crossing is not None:
        parts.append(line(across(crossing), TOP - 4, across(crossing), BOTTOM, GOLD, 1.5, dashed=True))
        middle = min(max(across(crossing), LEFT + 30), right - 40)
        parts.append(text(f"Even at {crossing:.3g}", middle, TOP - 10, 13, GOLD, bold=True))
    return figure(f"The win rate against {across_name}", width, HEIGHT, parts)
