"""Card backs, for printing on both sides of a sheet that is flipped on its long edge."""

from collections.abc import Iterable, Iterator
from math import gcd

from hardpoint.scene.paper.cutting import Face
from hardpoint.scene.paper.page import BLACK, DARK, GREY, TINT, WHITE, Box, Page, disc, polyline

DRIFT = 5.0  # white paper round a back, so that a printer which is a little off cuts nothing away
WEAVE = 2.2  # half the width of the pattern's diamonds, roughly


def backed(front: Face, back: Face) -> Face:
    """A card, whose page remembers what goes behind it."""

    def draw(page: Page, box: Box) -> None:
        front(page, box)
        page.backs.append((box, back))

    return draw


def card_back(game: str, deck: str, emblem: str, view: Box) -> Face:
    """It is told nothing of the card, and has no cut marks, which would show the drift."""

    def draw(page: Page, box: Box) -> None:
        border = box.inset(DRIFT)
        page.frame(border, BLACK, 0.6, fill=TINT, radius=2.5)
        field = border.inset(1.6)
        _weave(page, field)
        page.frame(field, DARK, 0.2)
        (x, y), radius, tall = field.centre, field.width * 0.34, field.height * 0.125
        page.path(disc(x, y, radius), BLACK, 0.5, fill=WHITE)
        page.picture(emblem, view, Box(x, y, 0, 0).inset(-radius * 0.68))
        for words, middle in ((game, y - field.height * 0.37), (deck, y + field.height * 0.37)):
            label = field.inset(field.width * 0.07, 0).band(middle - field.y - tall / 2, tall)
            page.frame(label, BLACK, 0.3, fill=WHITE, radius=1.2)
            page.fit(words.upper(), label.inset(1.2, 0.6), tall * 1.35, "middle", bold=True)

    return draw


def _weave(page: Page, field: Box) -> None:
    """Diagonals both ways, as one stroke that bounces off the edges."""
    across, down = round(field.width / WEAVE), round(field.height / WEAVE)
    while gcd(across, down) > 1:  # or it would reach a corner with gaps left
        down += 1

    def bounced(step: int, cells: int) -> float:
        return 1 - abs(step % (2 * cells) - cells) / cells

    steps = sorted({*range(0, across * down + 1, across), *range(0, across * down + 1, down)})
    turns = [
        (field.x + field.width * bounced(n, across), field.y + field.height * bounced(n, down)) for n in steps
    ]
    page.path(polyline(turns), GREY, 0.12)


def two_sided(pages: Iterable[Page]) -> Iterator[Page]:
    """Each page, and then its reverse, which is blank unless the page has cards.

    Printers differ in how they turn a page that lies on its side, so none is left to them. Such a front
    is stood up one way and its reverse the other, which keeps the top of each back at the top of its card.
    """
    for front in pages:
        reverse = Page(front.paper, front.caption)
        for box, back in front.backs:
            back(reverse, box._replace(x=front.paper.width - box.right))
        if front.paper.width > front.paper.height:
            front.turn, reverse.turn = 90, -90
        yield front
        yield reverse
