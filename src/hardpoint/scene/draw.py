"""Drawing parts that every game uses. svg.py escapes nothing, so all text goes through here."""

from functools import lru_cache
from html import escape
from typing import Literal

import svg

FONT = "Helvetica, Arial, 'Liberation Sans', 'DejaVu Sans Condensed', sans-serif"
INK = "#e9eef6"
MUTED = "#a3b1c6"
NIGHT = "#0e131b"
LIGHT = "#ffe58a"

Anchor = Literal["start", "middle", "end"]


def markup(*parts: object) -> str:
    """svg.py elements and finished markup, joined."""
    return "".join(map(str, parts))


def mix(colour: str, other: str, share: float) -> str:
    """A #rrggbb colour, moved that share of the way to the other."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def placed(art: str, x: float = 0, y: float = 0, scale: float = 1, angle: float = 0) -> str:
    turned = f" rotate({angle:g})" if angle else ""
    scaled = f" scale({scale:.4g})" if scale != 1 else ""
    return f'<g transform="translate({x:g} {y:g}){turned}{scaled}">{art}</g>'


def mirrored(art: str) -> str:
    return f'<g transform="scale(-1 1)">{art}</g>'


def tinted(art: str, colour: str) -> str:
    """Gives `currentColor` a value."""
    return f'<g color="{colour}">{art}</g>'


def only_on(screen: Literal["fine", "coarse"], *parts: object) -> str:
    """Detail for wide screens and paper, or its larger stand-in for narrow screens."""
    unseen = ' opacity="0"' if screen == "coarse" else ""
    return f'<g class="{screen}"{unseen}>{markup(*parts)}</g>'


def window(art: str, x: float, y: float, width: float, height: float) -> str:
    """The part of `art` inside this rectangle, moved to the origin."""
    return (
        f'<svg width="{width:g}" height="{height:g}" viewBox="{x:g} {y:g} {width:g} {height:g}">{art}</svg>'
    )


def document(width: float, height: float, art: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}" '
        f'font-family="{FONT}">{art}</svg>'
    )


def text_width(words: str, size: float, bold: bool = False) -> float:
    """An estimate for Helvetica, on the wide side."""
    ems = 0.0
    for letter in words:
        if letter in " iljI.,:;'!|ft()-r":
            ems += 0.31
        elif letter in "mwMW" or ord(letter) > 0x2E7F:
            ems += 0.92
        else:
            ems += 0.7 if letter.isupper() else 0.56
    return ems * size * (1.08 if bold else 1)


def text(
    words: str,
    x: float,
    y: float,
    size: float,
    fill: str = INK,
    *,
    anchor: Anchor = "middle",
    bold: bool = False,
    room: float | None = None,
) -> str:
    """One line. To fit `room` it shrinks by up to two fifths, and is then cut short."""
    return _text(words, x, y, size, fill, anchor, bold, room)


@lru_cache(maxsize=4096, typed=True)  # each scene has nearly all the words and boxes of the last
def _text(
    words: str, x: float, y: float, size: float, fill: str, anchor: Anchor, bold: bool, room: float | None
) -> str:
    if room is not None and (width := text_width(words, size, bold)) > room:
        size *= max(0.6, room / width)
        while len(words) > 1 and text_width(words, size, bold) > room + 0.01:
            words = words[:-2] + "…"
    line = svg.Text(text=escape(words), x=round(x, 1), y=round(y, 1), font_size=round(size, 1), fill=fill)
    line.text_anchor, line.font_weight = anchor, "bold" if bold else None
    return str(line)


def wrap(words: str, size: float, room: float, bold: bool = False) -> list[str]:
    lines: list[str] = []
    for word in words.split():
        if lines and text_width(f"{lines[-1]} {word}", size, bold) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def paragraph(
    words: str,
    x: float,
    y: float,
    width: float,
    height: float,
    size: float,
    fill: str = INK,
    bold: bool = False,
) -> str:
    """Centred in its box, and made smaller until it fits."""
    while len(lines := wrap(words, size, width, bold)) * size * 1.15 > height and size > 4:
        size -= 0.5
    top = y + (height - len(lines) * size * 1.15) / 2 + size * 0.9
    return "".join(
        text(line, x + width / 2, top + row * size * 1.15, size, fill, bold=bold, room=width)
        for row, line in enumerate(lines)
    )


def box(
    x: float,
    y: float,
    width: float,
    height: float,
    fill: str,
    radius: float = 0,
    *,
    opacity: float | None = None,
    stroke: str | None = None,
    stroke_width: float | None = None,
) -> str:
    return _box(x, y, width, height, fill, radius, opacity, stroke, stroke_width)


@lru_cache(maxsize=4096, typed=True)
def _box(
    x: float,
    y: float,
    width: float,
    height: float,
    fill: str,
    radius: float,
    opacity: float | None,
    stroke: str | None,
    stroke_width: float | None,
) -> str:
    shape = svg.Rect(x=round(x, 1), y=round(y, 1), width=round(width, 1), height=round(height, 1))
    shape.rx, shape.fill, shape.fill_opacity = radius or None, fill, opacity
    shape.stroke, shape.stroke_width = stroke, stroke_width
    return str(shape)


def halo(shape: object) -> str:
    """An outline that the client shows while its piece is lit. The shape gives no fill or stroke."""
    return f'<g class="halo" opacity="0" fill="none" stroke="{LIGHT}" stroke-width="4">{shape}</g>'
