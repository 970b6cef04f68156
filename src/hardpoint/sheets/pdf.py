"""Pages as a vector PDF, with text that can be searched and copied."""

from collections.abc import Sequence

from fpdf import FPDF, ViewerPreferences
from fpdf.svg import SVGObject

from hardpoint.scene.paper.lettering import font_file
from hardpoint.scene.paper.page import Page

FAMILY = "sheet"


def as_pdf(pages: Sequence[Page], title: str) -> bytes:
    pdf = FPDF(unit="mm")
    pdf.set_title(title)
    pdf.set_creator("Hardpoint")
    pdf.set_margin(0)
    pdf.set_auto_page_break(False)
    pdf.alias_nb_pages("")  # or "{nb}" in a name would become the number of pages
    pdf.viewer_preferences = ViewerPreferences(print_scaling="None")  # counters must fit their hexes
    pdf.add_font(FAMILY, "", font_file(bold=False))
    pdf.add_font(FAMILY, "B", font_file(bold=True))
    caption = None
    for page in pages:
        pdf.add_page(format=(page.paper.width, page.paper.height))
        if page.caption != caption:
            pdf.start_section(caption := page.caption)
        _draw(pdf, page)
    return bytes(pdf.output())


def _draw(pdf: FPDF, page: Page) -> None:
    for box, art in page.cropped:
        with pdf.rect_clip(*box):
            _paint(pdf, page, art)
    _paint(pdf, page, "".join(page.shapes))
    for words in page.words:
        pdf.set_font(FAMILY, "B" if words.bold else "", words.size)
        pdf.set_text_color(round(255 * (1 - words.ink)))
        pdf.text(words.x, words.y, words.text)


def _paint(pdf: FPDF, page: Page, art: str) -> None:
    width, height = page.paper.width, page.paper.height
    size = f'width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}"'
    SVGObject(f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{art}</svg>').draw_to_page(pdf, 0, 0)
