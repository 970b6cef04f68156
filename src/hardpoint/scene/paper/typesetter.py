"""A PDF that writes any script. Text is measured with one too, so that it fits as it will print."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from fpdf import FPDF
from fpdf.bidi import BidiParagraph
from fpdf.fonts import TTFFont
from fpdf.line_break import Fragment

from hardpoint.scene.paper.fonts import Font, fallback_for, is_mark, own_font, own_widths

FAMILY = "sheet"
BASELINE = 0.3  # how far below a cell of no height fpdf2 puts its baseline, in ems
_EVENLY = {"kern": False, "liga": False}  # like plain text, so that a line is as wide as its words


class Typesetter(FPDF):
    def __init__(self) -> None:
        super().__init__(unit="mm")
        self.set_margin(0)
        self.c_margin = 0
        self.set_auto_page_break(False)
        self.alias_nb_pages("")  # or "{nb}" in a name would become the number of pages
        self.add_font(FAMILY, "", own_font(bold=False))
        self.add_font(FAMILY, "B", own_font(bold=True))
        self._families: dict[tuple[Path, int], str] = {}

    def plain(self, text: str, x: float, y: float, size: float, bold: bool) -> None:
        """Letter by letter in the sheets' own font, which is quick. `y` is the baseline."""
        self.set_font(FAMILY, "B" if bold else "", size)
        self.text(x, y, text)

    def shaped(self, text: str, x: float, y: float, size: float, bold: bool) -> None:
        """With fallback fonts, joined letters, and each script in its own direction."""
        self.x = x
        for run in self._runs(text, size, bold):
            self.set_xy(self.x, y - BASELINE * self.font_size)
            self.cell(h=0, text=run)

    def shaped_width(self, text: str, bold: bool) -> float:
        """In ems."""
        return sum(self.get_string_width(run) / self.font_size for run in self._runs(text, 10, bold))

    def _runs(self, text: str, size: float, bold: bool) -> Iterator[str]:
        """From the left, each with its direction set. Left to itself, fpdf2 puts a number that follows a
        Hebrew word on the wrong side of it when the line starts in English."""
        letters = BidiParagraph(text, preserve_bn_chars=True).get_characters()
        for backwards, run in groupby(letters, lambda letter: letter.embedding_level > 0):
            self._choose_fonts(text, size, bold)
            self.set_text_shaping(features=_EVENLY, direction="rtl" if backwards else "ltr")
            yield "".join(letter.character for letter in run)

    def _parse_chars(self, text: str, markdown: bool, **options: Any) -> Iterator[Fragment]:
        """fpdf2 shapes a vowel mark or a joiner apart from its word, which would break the word's joins."""
        pieces: list[Fragment] = []
        for piece in super()._parse_chars(text, markdown, **options):
            if pieces and _belongs_with(pieces[-1], piece):
                pieces[-1].characters += piece.characters
            else:
                pieces.append(piece)
        return iter(pieces)

    def _choose_fonts(self, text: str, size: float, bold: bool) -> None:
        fonts = (fallback_for(letter, bold) for letter in text if letter not in own_widths(bold))
        families = [self._family(font) for font in sorted({font for font in fonts if font})]
        self.set_fallback_fonts(families, exact_match=False)
        self.set_font(FAMILY, "B" if bold else "", size)

    def _family(self, font: Font) -> str:
        key = font.path, font.number
        if key not in self._families:
            family = f"fallback{len(self._families)}"
            self.add_font(family, "", font.path, collection_font_number=font.number)
            self._families[key] = family
        return self._families[key]


def _belongs_with(before: Fragment, piece: Fragment) -> bool:
    if not (before.characters and piece.characters and isinstance(before.font, TTFFont)):
        return False
    if all(map(is_mark, piece.characters)):
        return all(ord(mark) in before.font.cmap for mark in piece.characters)
    return before.font is piece.font and (is_mark(before.characters[-1]) or is_mark(piece.characters[0]))
