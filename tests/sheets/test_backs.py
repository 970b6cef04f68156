"""Card backs, measured on the PDF as a sheet that is flipped on its long edge would have them."""

import pytest

from hardpoint.base.errors import InputError
from hardpoint.plugin.printer import PrintJob
from hardpoint.plugin.registry import find_game
from hardpoint.sheets.binding import pages_for, paper_named
from hardpoint.sheets.pdf import as_pdf
from tests.sheets.reading import SIZES, inside, read, sized, squeezed

# Each game's job, its card's size, and how far in from the cut the front's border is.
JOBS = {
    "battlechrome": (["tanto"], ["terrain", "reference"], (63, 88), 3),
    "car-combat": (["jackal"], ["spares"], (44, 63), 2),
}
MARGIN = 5


def cards_on(sheet, size, inset):
    """Where each is cut, whether it stands or lies."""
    width, height = (side - 2 * inset for side in size)
    borders = sized(sheet.frames, width, height) + sized(sheet.frames, height, width)
    return [(left - inset, top - inset, right + inset, foot + inset) for left, top, right, foot in borders]


def behind(box, sheet):
    return sheet.size[0] - box[2], box[1], sheet.size[0] - box[0], box[3]


def marks_in(sheet, card):
    """All that is drawn on a card, from its own corner."""
    boxes = [*sheet.frames, *sheet.lines, *(box for _, box in sheet.words)]
    return [edge - card[n % 2] for box in boxes if inside(box, card) for n, edge in enumerate(box)]


@pytest.fixture(scope="module", params=[(game, paper) for game in JOBS for paper in SIZES], ids=str)
def job(request):
    game, paper = request.param
    units, extras, size, inset = JOBS[game]
    pages = pages_for(find_game(game), PrintJob(paper_named(paper), units, [*extras, "backs"]))
    sheets = read(as_pdf(pages[:4] + pages[-4:], game))
    assert all(sheet.size == pytest.approx(SIZES[paper], abs=0.01) for sheet in sheets)
    pairs = zip(sheets[::2], sheets[1::2], strict=True)
    return game, size, [(front, reverse, cards_on(front, size, inset)) for front, reverse in pairs]


def test_each_back_is_behind_its_card_and_nothing_else_is_on_the_reverse(job):
    _, size, leaves = job
    assert sum(len(cards) for _, _, cards in leaves) > 9
    assert any(not cards for _, _, cards in leaves)
    for front, reverse, cards in leaves:
        backs = cards_on(reverse, size, MARGIN)
        assert front.words and len(backs) == len(cards)
        for card, back in zip(cards, backs, strict=True):
            assert back == pytest.approx(behind(card, front), abs=0.02)
        for mark in [*reverse.frames, *reverse.lines, *(box for _, box in reverse.words)]:
            assert any(inside(mark, back, slack=0.05 - MARGIN) for back in backs)


def test_a_back_is_the_same_way_up_as_its_front(job):
    game, _, leaves = job
    front, reverse, cards = next(leaf for leaf in leaves if leaf[2])
    card, back = cards[0], behind(cards[0], front)
    heading = next(box for _, box in front.words if inside(box, card))  # each is written from its top
    title = behind(next(box for _, box in reverse.words if inside(box, back)), front)
    along = int(card[3] - card[1] > card[2] - card[0])
    middle = (card[along] + card[along + 2]) / 2
    assert (heading[along] - middle) * (title[along] - middle) > 0, game


def test_the_backs_of_a_deck_are_all_alike(job):
    game, _, leaves = job
    decks = {}
    for front, reverse, cards in leaves:
        for card in cards:
            back = behind(card, front)
            words, marks = squeezed(reverse.within(back)), marks_in(reverse, back)
            assert marks == pytest.approx(decks.setdefault(words, marks), abs=0.03)
            assert ("TERRAIN" in words) == ("Strategic" in front.within(card))
    names = {"battlechrome": ["FRAME", "SYSTEM", "TERRAIN"], "car-combat": ["DAMAGE"]}[game]
    assert list(decks) == [game.upper().replace("-", "") + name for name in names]


def test_backs_are_printed_only_when_named():
    def pages(*extras):
        return pages_for(find_game("battlechrome"), PrintJob(paper_named("a4"), extras=extras))

    plain, both = pages("all"), pages("all", "backs")
    assert [(page.shapes, page.words) for page in both[::2]] == [(page.shapes, page.words) for page in plain]
    assert not any(page.turn for page in plain)
    backs = [page for page in both[1::2] if page.caption == "Action deck"]
    copies = sum(card.copies for card in find_game("battlechrome").catalogue.stock().cards.values())
    assert [words.text for page in backs for words in page.words] == ["BATTLECHROME", "ACTION"] * copies
    with pytest.raises(InputError, match="nothing to print"):
        pages("backs")
