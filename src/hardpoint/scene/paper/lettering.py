"""Measuring and wrapping text in the very font that the PDF embeds."""

import re
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path

POINT = 25.4 / 72
LEADING = 1.2
STAND_IN = "?"


def font_file(bold: bool) -> Path:
    name = f"SourceSansPro-{'Bold' if bold else 'Regular'}.ttf"
    return Path(str(files("font_source_sans_pro") / "files" / name))


@cache
def _advances(bold: bool) -> dict[str, float]:
    """Each letter's width, in ems."""
    from fontTools.ttLib import TTFont

    with TTFont(font_file(bold), lazy=True) as font:
        widths, em = font["hmtx"], font["head"].unitsPerEm
        return {chr(code): widths[glyph][0] / em for code, glyph in font.getBestCmap().items()}


def _in_the_font(letter: str) -> str:
    if letter.isspace():
        return " "
    if unicodedata.category(letter) in ("Cc", "Cf"):
        return ""
    known = _advances(False)
    if letter in known:
        return letter
    plain = "".join(part for part in unicodedata.normalize("NFKD", letter) if part in known)
    return plain or ("" if unicodedata.category(letter) == "Mn" else STAND_IN)


@lru_cache(maxsize=4096)
def printable(text: str) -> str:
    """A letter that the font lacks loses its accent, or else becomes a question mark."""
    return "".join(map(_in_the_font, unicodedata.normalize("NFC", text)))


def lacking(text: str) -> list[str]:
    """The letters that would print as question marks."""
    return [letter for letter in dict.fromkeys(text) if _in_the_font(letter) == STAND_IN != letter]


def width_of(text: str, size: float, bold: bool = False) -> float:
    advances = _advances(bold)
    return sum(advances[letter] for letter in printable(text)) * size * POINT


def line_height(size: float) -> float:
    return size * POINT * LEADING


def widest_word(text: str, size: float, bold: bool = False) -> float:
    return max((width_of(word, size, bold) for word in text.split()), default=0.0)


def wrap(text: str, size: float, room: float, bold: bool = False, indent: float = 0) -> list[str]:
    """Breaks at spaces and line ends, and inside a word only if it is wider than a whole line."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line, used = "", 0.0 if lines else indent
        for word in re.findall("[^ ]+", printable(paragraph)):
            for piece in _pieces(word, size, room, bold):
                spaced = f" {piece}" if line else piece
                if used and used + width_of(spaced, size, bold) > room + 1e-6:
                    lines.append(line)
                    line, used, spaced = "", 0.0, piece
                line += spaced
                used += width_of(spaced, size, bold)
        lines.append(line)
    return lines


def _pieces(word: str, size: float, room: float, bold: bool) -> list[str]:
    if width_of(word, size, bold) <= room + 1e-6:
        return [word]
    pieces = [""]
    for letter in word:
        if pieces[-1] and width_of(pieces[-1] + letter, size, bold) > room:
            pieces.append("")
        pieces[-1] += letter
    return pieces
