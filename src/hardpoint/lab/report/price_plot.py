"""Rating against price, with each force named beside its point."""

from collections.abc import Sequence
from math import hypot, log2
from typing import Literal

from hardpoint.lab.ranking import Standing
from hardpoint.lab.ratings import Trend
from hardpoint.lab.report.markup import Markup
from hardpoint.lab.report.plots import AXIS, GREY, GRID, Scale, figure, line, ticks, titled
from hardpoint.scene.draw import INK, MUTED, box, text, text_width
from hardpoint.scene.teams import SHAPES

WIDTH, HEIGHT = 960, 560
LEFT, RIGHT, TOP, BOTTOM = 72, WIDTH - 20, 44, HEIGHT - 56
PANEL = "#182130"
COLOURS = {"bargain": "#7ddc9a", "fair": GREY, "overpriced": "#ff8a7a", "": "#4cc2ff"}
MARKS = {"bargain": SHAPES[1], "fair": SHAPES[0], "overpriced": "M0 10L10-8H-10z", "": SHAPES[0]}
SIZE, LONGEST = 13, 150.0

Box = tuple[float, float, float, float]  # left, top, right, bottom


def signed(value: float) -> str:
    return f"{round(value):+d}".replace("-", "−") if round(value) else "0"


def price_plot(standings: Sequence[Standing], trend: Trend | None, multiplied: bool = False) -> Markup:
    """If the entrants were `multiplied` to equal points, a rating is already value for money."""
    costs = [standing.cost for standing in standings]
    logarithmic = multiplied or (trend is not None and trend.logarithmic)

    def scaled(cost: float) -> float:
        return log2(cost) if logarithmic else cost

    margin = (scaled(max(costs)) - scaled(min(costs))) * 0.07 or 1
    across = Scale(scaled(min(costs)) - margin, scaled(max(costs)) + margin, LEFT, RIGHT)
    ends = [] if trend is None else [trend.at(min(costs)), trend.at(max(costs))]
    heights = [*ends, *(edge for one in standings for edge in (one.rating.low, one.rating.high))]
    axis = ticks(min(heights), max(heights), 13)
    up = Scale(axis[0], axis[-1], BOTTOM, TOP)
    parts = [box(0, 0, WIDTH, HEIGHT, PANEL, 12)]
    for tick in axis:
        parts.append(line(LEFT, up(tick), RIGHT, up(tick), GRID))
        parts.append(text(signed(tick), LEFT - 8, up(tick) + 4, 12, MUTED, anchor="end"))
    for tick in _prices(min(costs), max(costs), logarithmic):
        if LEFT <= (x := across(scaled(tick))) <= RIGHT:
            parts += [line(x, TOP, x, BOTTOM, GRID), text(f"{tick:g}", x, BOTTOM + 18, 12, MUTED)]
    price = ("Price of one" if multiplied else "Price") + (", on a doubling scale" if logarithmic else "")
    rating = "Rating at equal points" if multiplied else "Rating"
    parts.append(text(price, (LEFT + RIGHT) / 2, HEIGHT - 16, 13, MUTED))
    upright = f"translate(22 {(TOP + BOTTOM) / 2}) rotate(-90)"
    parts.append(f'<g transform="{upright}">{text(rating, 0, 0, 13, MUTED)}</g>')
    if trend is not None:
        cheapest, dearest = across(scaled(min(costs))), across(scaled(max(costs)))
        parts += [line(cheapest, up(ends[0]), dearest, up(ends[1]), AXIS, 1.6, dashed=True), _key("Trend")]
    elif any(one.value for one in standings):
        parts += [line(LEFT, up(0), RIGHT, up(0), AXIS, 1.6, dashed=True), _key("Average")]
    points = [(across(scaled(one.cost)), up(one.rating.value)) for one in standings]
    for one, (x, y) in zip(standings, points, strict=True):
        about = f"{one.name}: costs {one.cost:g}, rated {signed(one.rating.value)}"
        whisker = line(x, up(one.rating.low), x, up(one.rating.high), COLOURS[one.verdict], 1.5)
        parts.append(titled(about, whisker, _mark(one.verdict, x, y)))
    spans = [(up(one.rating.high), up(one.rating.low)) for one in standings]
    labels = "".join(_labels([one.name for one in standings], points, spans))
    halo = f'stroke="{PANEL}" stroke-width="4" stroke-linejoin="round" paint-order="stroke"'
    parts.append(f"<g {halo}>{labels}</g>")
    return figure("Each force's rating against its price", WIDTH, HEIGHT, parts)


def _prices(low: float, high: float, logarithmic: bool) -> list[float]:
    if logarithmic and high >= 4 * low:
        steps = (1, 1.5, 2, 3, 5, 7) if high < 30 * low else (1, 2, 5)
        return [step * 10.0**power for power in range(-2, 7) for step in steps]
    return [tick for tick in ticks(low, high, 8) if tick > 0 or not logarithmic]


def _mark(verdict: str, x: float, y: float) -> str:
    place = f"translate({x:.1f} {y:.1f}) scale(.65)"
    paint = f'fill="{COLOURS[verdict]}" stroke="{PANEL}" stroke-width="2"'
    return f'<path d="{MARKS[verdict]}" transform="{place}" {paint}/>'


def _key(dashes: str) -> str:
    parts, x = [], LEFT + 8.0
    for verdict in COLOURS:
        words = verdict.capitalize() or "No verdict"
        parts += [_mark(verdict, x, 22), text(words, x + 12, 26, SIZE, MUTED, anchor="start")]
        x += text_width(words, SIZE) + 44
    trend = text(dashes, x + 27, 26, SIZE, MUTED, anchor="start")
    return "".join([*parts, line(x - 6, 22, x + 20, 22, AXIS, 1.6, dashed=True), trend])


def _labels(
    names: Sequence[str], points: Sequence[tuple[float, float]], spans: Sequence[tuple[float, float]]
) -> list[str]:
    """Each goes in the nearest place that is free, with a leader if that is some way off."""
    taken: list[Box] = [(x - 6, y - 6, x + 6, y + 6) for x, y in points]
    taken += [(x - 1, top, x + 1, bottom) for (x, _), (top, bottom) in zip(points, spans, strict=True)]
    parts = []
    for name, (x, y) in zip(names, points, strict=True):
        width = min(LONGEST, text_width(name, SIZE))
        places = [(side * 10, rise) for rise in (0, -14, 14, -28, 28, -42, 42) for side in (1, -1)]
        boxes = [
            (x + dx - width * (dx < 0), y + dy - 7, x + dx + width * (dx > 0), y + dy + 7)
            for dx, dy in places
        ]
        crowding = [_crowding(candidate, taken) for candidate in boxes]
        best = min(range(len(places)), key=lambda at: crowding[at] + abs(places[at][1]))
        taken.append(boxes[best])
        dx, dy = places[best]
        if hypot(dx, dy) > 20:
            parts.append(line(x, y, x + dx * 0.8, y + dy, AXIS, 0.8))
        anchor: Literal["start", "end"] = "start" if dx > 0 else "end"
        parts.append(text(name, x + dx, y + dy + 4.5, SIZE, INK, anchor=anchor, room=LONGEST))
    return parts


def _crowding(label: Box, taken: Sequence[Box]) -> float:
    left, top, right, bottom = label
    outside = left < LEFT or right > WIDTH - 4 or top < TOP - 8 or bottom > BOTTOM
    return 1e6 * outside + sum(
        max(0.0, min(right, other[2]) - max(left, other[0]))
        * max(0.0, min(bottom, other[3]) - max(top, other[1]))
        for other in taken
    )
