"""Reading a finished PDF back, with a library that had no part in making it."""

import io
from dataclasses import dataclass
from itertools import combinations

from pdfminer.converter import PDFPageAggregator
from pdfminer.layout import LTChar, LTCurve, LTFigure, LTLine
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.pdftypes import PDFStream, resolve1
from pdfminer.psparser import LIT

from hardpoint.plugin.printer import PrintJob
from hardpoint.plugin.registry import find_game
from hardpoint.sheets.binding import pages_for, paper_named
from hardpoint.sheets.pdf import as_pdf

MM = 25.4 / 72
SIZES = {"a4": (210, 297), "letter": (215.9, 279.4)}
UNPRINTABLE = 6.35  # a quarter of an inch, the widest margin that home printers need
WIDE = "WЖ" * 30  # as long as a name can be, in the widest letters, with nowhere to break
WORDY = "Тяжёлый Šarūnas Øresund Größenwahn Ægir Łódź Çelik Ґедзь Việt"[:60]


@dataclass
class Sheet:
    """One page. Boxes are (left, top, right, bottom) in millimetres."""

    size: tuple
    words: list  # (text, box)
    lines: list  # the boxes of straight strokes
    frames: list  # the boxes of closed outlines
    text: str
    images: int

    def within(self, box):
        """The letters inside a box, in the order in which they were written."""
        return "".join(text for text, word in self.words if inside(word, box))


def _box(item, page):
    return item.x0 * MM, (page.height - item.y1) * MM, item.x1 * MM, (page.height - item.y0) * MM


def _is_a_rule(line):
    """Pictures have strokes too, some of them cropped away, but in other greys than the four for rules."""
    grey = line.stroking_color or 0
    grey = grey if isinstance(grey, float | int) else grey[0]
    return any(abs(grey - own) < 0.003 for own in (0, 0.278, 0.5, 0.7))


def _words(page):
    """Runs of letters that touch, in the order in which they were written."""
    words, end = [], None
    for letter in (item for item in page if isinstance(item, LTChar)):
        box = _box(letter, page)
        if letter.get_text() == " ":
            end = None
            continue
        if end and abs(box[0] - end[2]) < 0.03 and abs(box[1] - end[1]) < 0.03:
            text, first = words.pop()
            words.append((text + letter.get_text(), (*first[:2], *box[2:])))
        else:
            words.append((letter.get_text(), box))
        end = box
    return words


class _Fonts(PDFResourceManager):
    def get_font(self, objid, spec):
        """pdfminer passes over text whose font embeds its own table of codes, as Noto Sans CJK does."""
        if isinstance(resolve1(spec.get("Encoding")), PDFStream):
            spec = {**spec, "Encoding": LIT("Identity-H")}
        return super().get_font(objid, spec)


def read(content):
    sheets, fonts = [], _Fonts()
    reader = PDFPageAggregator(fonts)
    for source in PDFPage.get_pages(io.BytesIO(content)):
        PDFPageInterpreter(fonts, reader).process_page(source)
        page = reader.get_result()
        words = _words(page)
        strokes = [item for item in page if isinstance(item, LTCurve) and item.stroke]
        sheets.append(
            Sheet(
                (page.width * MM, page.height * MM),
                words,
                [_box(item, page) for item in strokes if isinstance(item, LTLine) and _is_a_rule(item)],
                [_box(item, page) for item in strokes if not isinstance(item, LTLine)],
                " ".join(text for text, _ in words),
                sum(isinstance(item, LTFigure) for item in page),
            )
        )
    return sheets


def printed(game, *units, paper="a4", **job):
    return read(as_pdf(pages_for(find_game(game), PrintJob(paper_named(paper), units, **job)), game))


def squeezed(text):
    return "".join(text.split())


def inside(inner, outer, slack=0.05):
    return all(inner[i] >= outer[i] - slack and inner[i + 2] <= outer[i + 2] + slack for i in (0, 1))


def overlap(one, other, slack=0.05):
    return all(one[i] < other[i + 2] - slack and other[i] < one[i + 2] - slack for i in (0, 1))


def sized(boxes, width, height):
    return [b for b in boxes if abs(b[2] - b[0] - width) < 0.1 and abs(b[3] - b[1] - height) < 0.1]


def assert_clean(sheets, paper, smallest=1.5):
    """Every word is on the printable paper, clear of all others, and not struck through by a rule."""
    assert sheets
    for number, sheet in enumerate(sheets, 1):
        width, height = sheet.size
        assert sorted((round(width, 1), round(height, 1))) == list(SIZES[paper])
        assert sheet.images == 0
        printable = (UNPRINTABLE, UNPRINTABLE, width - UNPRINTABLE, height - UNPRINTABLE)
        assert all(inside(box, printable) for box in sheet.lines), f"page {number}"
        for text, box in sheet.words:
            assert inside(box, printable), f"page {number}: {text!r} is off the paper"
            assert box[3] - box[1] >= smallest, f"page {number}: {text!r} is too small to read"
        for (text, box), (other, other_box) in combinations(sheet.words, 2):
            if box[1] < other_box[3] and other_box[1] < box[3]:
                assert not overlap(box, other_box), f"page {number}: {text!r} overprints {other!r}"
        rules = [line for line in sheet.lines if min(line[2] - line[0], line[3] - line[1]) < 0.01]
        for text, box in sheet.words:
            struck = [line for line in rules if line[1] < box[3] and overlap(box, line, 0.3)]
            assert not struck, f"page {number}: a rule runs through {text!r}"


def assert_framed(sheet, frames):
    """No word lies partly in and partly out of a card or a counter."""
    for frame in frames:
        for text, box in sheet.words:
            assert inside(box, frame) or not overlap(box, frame), f"{text!r} crosses an edge"
