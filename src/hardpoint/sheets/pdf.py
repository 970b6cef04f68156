"""Pages as a vector PDF, with text that can be searched and copied."""

from collections.abc import Sequence
from contextlib import nullcontext

from fpdf import FPDF, ViewerPreferences
from fpdf.svg import SVGObject

from hardpoint.scene.paper.lettering import is_plain
from hardpoint.scene.paper.page import Page
from hardpoint.scene.paper.typesetter import Typesetter


def as_pdf(pages: Sequence[Page], title: str) -> bytes:
    pdf = Typesetter()
    pdf.set_title(title)
    pdf.set_creator("Hardpoint")
    pdf.viewer_preferences = ViewerPreferences(print_scaling="None")  # counters must fit their hexes
    caption = None
    for page in pages:
        width, height = page.paper.width, page.paper.height
        pdf.add_page(format=(height, width) if page.turn else (width, height))
        if page.caption != caption:
            pdf.start_section(caption := page.caption)
        pivot = (width if page.turn > 0 else height) / 2
        with pdf.rotation(page.turn, pivot, pivot) if page.turn else nullcontext():
            _draw(pdf, page)
    return bytes(pdf.output())


def _draw(pdf: Typesetter, page: Page) -> None:
    for box, art in page.cropped:
        with pdf.rect_clip(*box):
            _paint(pdf, page, art)
    _paint(pdf, page, "".join(page.shapes))
    for words in page.words:
        pdf.set_text_color(round(255 * (1 - words.ink)))
        write = pdf.plain if is_plain(words.text, words.bold) else pdf.shaped
        write(words.text, words.x, words.y, words.size, words.bold)


def _paint(pdf: FPDF, page: Page, art: str) -> None:
    width, height = page.paper.width, page.paper.height
    size = f'width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}"'
    SVGObject(f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{art}</svg>').draw_to_page(pdf, 0, 0)
