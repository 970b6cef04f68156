"""The plots, drawn with the table's own parts so that they need no style sheet."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from math import ceil, floor, log10

from hardpoint.base.english import percent
from hardpoint.lab.outcome import DRAW
from hardpoint.lab.report.markup import Markup, tag
from hardpoint.lab.statistics import wilson
from hardpoint.scene.draw import FONT, INK, MUTED, box, text, text_width
from hardpoint.scene.teams import COLOURS

WIDTH = 480
RATES = [0.0, 0.25, 0.5, 0.75, 1.0]
GRID = "#2a374d"
AXIS = "#6b7c99"
GREY = "#7f8fa9"
MOST_COLUMNS = 36
SWATCH = '<svg viewBox="0 0 10 10" aria-hidden="true"><rect width="10" height="10" rx="2" fill="{}"/></svg>'


@dataclass(frozen=True)
class Bar:
    """`low` and `high` are its interval, if it has one."""

    label: str
    value: float
    colour: str
    figure: str
    low: float | None = None
    high: float | None = None


@dataclass(frozen=True)
class Scale:
    low: float
    high: float
    start: float
    end: float

    def __call__(self, value: float) -> float:
        return self.start + (value - self.low) / (self.high - self.low) * (self.end - self.start)


def ticks(low: float, high: float, about: int = 5) -> list[float]:
    """Round numbers that enclose the range."""
    rough = (high - low or 1) / about
    power = 10.0 ** floor(log10(rough))
    step = next(power * size for size in (1, 2, 5, 10) if power * size >= rough)
    first = floor(low / step + 1e-9)
    return [round(step * n, 10) + 0.0 for n in range(first, max(first + 1, ceil(high / step - 1e-9)) + 1)]


def figure(about: str, width: float, height: float, parts: Sequence[str]) -> Markup:
    return Markup(
        f'<svg xmlns="http://www.w3.org/2000/svg" class="plot" viewBox="0 0 {width:g} {height:g}" role="img" '
        f'aria-label="{escape(about)}" font-family="{FONT}">{"".join(parts)}</svg>'
    )


def line(x1: float, y1: float, x2: float, y2: float, ink: str, width: float = 1, dashed: bool = False) -> str:
    dashes = ' stroke-dasharray="5 4"' if dashed else ""
    return f'<path d="M{x1:.1f} {y1:.1f}L{x2:.1f} {y2:.1f}" stroke="{ink}" stroke-width="{width:g}"{dashes}/>'


def titled(words: str, *parts: str) -> str:
    return f"<g><title>{escape(words)}</title>{''.join(parts)}</g>"


def share(value: float) -> str:
    return f"{value * 100:g}%"


def colour_of(side: int) -> str:
    return GREY if side == DRAW else COLOURS[side % len(COLOURS)]


def key(names: Mapping[int, str]) -> Markup:
    keys = (tag("span", Markup(SWATCH.format(colour_of(side))), name) for side, name in names.items())
    return tag("p.key", *keys)


def rate_bar(label: str, successes: int, trials: int, colour: str) -> Bar:
    return Bar(label, successes / trials, colour, percent(successes / trials), *wilson(successes, trials))


def bars(
    about: str,
    rows: Sequence[Bar],
    axis: Sequence[float],
    label: Callable[[float], str] = share,
    mark: float | None = None,
) -> Markup:
    """A bar for each row, from nought. `mark` is a value to compare them with."""
    pitch = 40 if len(rows) <= 4 else 26
    left = min(150.0, max(text_width(row.label, 14) for row in rows)) + 14
    right = WIDTH - max(text_width(row.figure, 14, bold=True) for row in rows) - 16
    across, bottom = Scale(axis[0], axis[-1], left, right), 6 + pitch * len(rows)
    parts = []
    for tick in axis:
        parts.append(line(across(tick), 2, across(tick), bottom, GRID))
        parts.append(text(label(tick), across(tick), bottom + 17, 12, MUTED))
    for at, row in enumerate(rows):
        middle, half = 4 + pitch * (at + 0.5), pitch * 0.3
        start, end = sorted([across(0), across(row.value)])
        parts += [
            text(row.label, left - 10, middle + 5, 14, anchor="end", room=left - 12),
            box(start, middle - half, end - start, 2 * half, row.colour, 3, opacity=0.85),
            text(row.figure, WIDTH - 1, middle + 5, 14, anchor="end", bold=True),
        ]
        if row.low is not None and row.high is not None:
            low, high, cap = across(row.low), across(row.high), half * 0.55
            parts += [line(low, middle, high, middle, INK, 1.8)]
            parts += [line(x, middle - cap, x, middle + cap, INK, 1.8) for x in (low, high)]
    if mark is not None:
        parts.append(line(across(mark), 0, across(mark), bottom + 3, AXIS, 1.3, dashed=True))
    summary = "; ".join(f"{row.label} {row.figure}" for row in rows)
    return figure(f"{about}: {summary}", WIDTH, bottom + 24, parts)


def histogram(unit: str, layers: Sequence[tuple[str, str, Mapping[int, int]]]) -> Markup:
    """Stacked shares of all the battles. Each layer has a name, a colour and a count for each value."""
    values = [value for _, _, counts in layers for value in counts]
    total = sum(sum(counts.values()) for _, _, counts in layers)
    step = ceil((max(values) - min(values) + 1) / MOST_COLUMNS)
    first = min(values) // step * step
    stacks = [[0] * len(layers) for _ in range(first, max(values) + 1, step)]
    for layer, (_, _, counts) in enumerate(layers):
        for value, battles in counts.items():
            stacks[(value - first) // step][layer] += battles
    axis = ticks(0, max(map(sum, stacks)) / total, 4)
    up, spare = Scale(0, axis[-1], 176, 10), max(0, 6 - len(stacks)) / 2
    across = Scale(-spare, len(stacks) + spare, 44, WIDTH - 6)
    width, parts = across(1) - across(0), []
    for tick in axis:
        parts.append(line(42, up(tick), WIDTH, up(tick), GRID))
        parts.append(text(share(tick), 36, up(tick) + 4, 12, MUTED, anchor="end"))
    every = next(n for n in (1, 2, 5, 10) if n * width >= text_width(str(max(values)), 12) + 10 or n == 10)
    for column, stack in enumerate(stacks):
        value, below = first + column * step, 0.0
        span = f"{value}" if step == 1 else f"{value} to {value + step - 1}"
        for (name, colour, _), battles in zip(layers, stack, strict=True):
            if battles:
                above, left = below + battles / total, across(column) + width * 0.08
                block = box(left, up(above), width * 0.84, up(below) - up(above), colour)
                parts.append(titled(f"{span} {unit}s: {name}, {battles:,}", block))
                below = above
        if value // step % every == 0:
            parts.append(text(str(value), across(column + 0.5), 193, 12, MUTED))
    parts.append(text(f"{unit.capitalize()}s", (44 + WIDTH) / 2, 212, 12, MUTED))
    return figure(f"Battles by their number of {unit}s", WIDTH, 218, parts)
