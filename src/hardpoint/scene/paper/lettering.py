"""Measuring and wrapping text in the very fonts that the PDF embeds."""

import re
import threading
import unicodedata
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from hardpoint.scene.paper.fonts import JOINERS, Font, fallback_for, is_mark, own_widths

if TYPE_CHECKING:
    from hardpoint.scene.paper.typesetter import Typesetter

POINT = 25.4 / 72
LEADING = 1.2

_VARIATION_SELECTORS = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_measuring = threading.Lock()


def _on_paper(letter: str) -> str:
    if letter.isspace():
        return " "
    if letter in JOINERS:
        return letter if fallback_for(letter, bold=False) else ""
    return "" if unicodedata.category(letter) in ("Cc", "Cf") else letter


@lru_cache(maxsize=4096)
def printable(text: str) -> str:
    """Without the characters that leave no mark."""
    return "".join(map(_on_paper, unicodedata.normalize("NFC", _VARIATION_SELECTORS.sub("", text))))


def lacking(text: str, bold: bool) -> list[str]:
    """The letters that no font has."""
    return [letter for letter in text if letter not in own_widths(bold) and not fallback_for(letter, bold)]


@lru_cache(maxsize=4096)
def is_plain(text: str, bold: bool) -> bool:
    """Whether the sheets' own font prints it, one letter after another."""
    return all(letter in own_widths(bold) and not is_mark(letter) for letter in text)


def width_of(text: str, size: float, bold: bool = False) -> float:
    text, widths = printable(text), own_widths(bold)
    if is_plain(text, bold):
        return sum(widths[letter] for letter in text) * size * POINT
    return _shaped_width(text, bold, tuple(fallback_for(letter, bold) for letter in text)) * size * POINT


@lru_cache(maxsize=4096)
def _shaped_width(text: str, bold: bool, fonts: tuple[Font | None, ...]) -> float:
    """The fonts are part of the key, since one may be installed while the server runs."""
    with _measuring:
        return _ruler().shaped_width(text, bold)


@cache
def _ruler() -> "Typesetter":
    from hardpoint.scene.paper.typesetter import Typesetter  # fpdf2 is slow to import

    return Typesetter()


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
        if pieces[-1] and not is_mark(letter) and width_of(pieces[-1] + letter, size, bold) > room:
            pieces.append("")
        pieces[-1] += letter
    return pieces
