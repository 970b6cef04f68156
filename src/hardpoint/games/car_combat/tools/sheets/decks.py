"""Damage cards that can be played with no book to hand."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import groupby

from hardpoint.games.car_combat.art.cards import DECK_ORDER, KIND_ORDER
from hardpoint.games.car_combat.art.icons import icon
from hardpoint.games.car_combat.play.decks import cards
from hardpoint.games.car_combat.play.decks.cards import LOCATIONS, CardKind
from hardpoint.games.car_combat.play.decks.tables import TABLES
from hardpoint.games.car_combat.play.decks.vehicle import Layout
from hardpoint.games.car_combat.words.card_text import rows
from hardpoint.scene.paper.backs import backed, card_back
from hardpoint.scene.paper.cutting import MINI, Face, cut_outs
from hardpoint.scene.paper.lettering import line_height, wrap
from hardpoint.scene.paper.page import BLACK, DARK, RULE, TINT, Box, Page, Paper

SPARES = [cards.FIRE] * 3 + [cards.OIL_LEAK]
BACK = "Put back."
ROLLS = 5.6  # the width of the column of die rolls
# On screen the rules do these unasked.
FOOTNOTES = {
    cards.ARMOR: "If there is a choice of cards, it must be chosen.",
    cards.REACTIVE: "Undo and put back the hit's other cards. In a choice of cards, it must be chosen.",
    cards.GUNNER: "Put back if injured.",
    cards.PASSENGER: "Put back if injured.",
    cards.RADIATOR: BACK,
    cards.TIRES: "A hard turn is over half the maneuverability. Fail the flip, and control is lost.",
    cards.FIRE: f"After a Blow-through, the new Fire card goes in the center. {BACK}",
}
BLOWS_UP = "on a flip it blows up"


def table(kind: CardKind) -> list[tuple[str, str]]:
    """The D6 table, with like rows joined."""
    texts = [text.replace(BLOWS_UP, f"{BLOWS_UP}: its own hit here, past all armor") for text in rows(kind)]
    worded = [text + f" {BACK}" * row.back for text, row in zip(texts, TABLES[kind], strict=True)]
    joined = []
    for text, group in groupby(enumerate(worded, 1), key=lambda row: row[1]):
        first, *rest = (roll for roll, _ in group)
        joined.append((f"{first}–{rest[-1]}" if rest else str(first), text))
    return joined


def _table(page: Page, room: Box, kind: CardKind) -> None:
    entries, size = table(kind), 8.5
    while True:
        heights = [len(wrap(text, size, room.width - ROLLS)) * line_height(size) for _, text in entries]
        spare = (room.height - sum(heights)) / len(entries)
        if spare >= 0.5:
            break
        size -= 0.2
    down = 0.0
    for (rolls, text), height in zip(entries, heights, strict=True):
        row = room.band(down, height + min(spare, 3))
        if down:
            page.line((row.x, row.y), (row.right, row.y), RULE, 0.12)
        page.fit(rolls, row.part(0, ROLLS - 1), size, "middle", bold=True)
        page.fit(text, row.after(ROLLS), size)
        down += row.height


def damage_card(kind: CardKind, name: str, deck: str, vehicle: str, page: Page, box: Box) -> None:
    border = box.inset(2)
    page.frame(border, BLACK, 0.35, radius=2)
    inner = border.inset(1.4, 1.2)
    title, room, foot = inner.band(0, 7), inner.band(7.6, 43.6), inner.below(51.8)
    drawing = icon(kind, 0, 0, 24, "#000000")
    if kind in cards.WITH_TABLES:
        page.picture(drawing, Box(-13, -13, 26, 26), title.part(0, 6.5))
        page.fit(name, title.part(7, title.width - 11.5), 10, bold=True)
        page.fit("D6", title.after(title.width - 4.5), 8, "end", bold=True, ink=DARK)
        _table(page, room, kind)
    else:
        page.fit(name, title, 11, "middle", bold=True)
        page.picture(drawing, Box(-13, -13, 26, 26), room.band(1.5, 14))
        page.fit(f"{rows(kind)[0]} {FOOTNOTES.get(kind, '')}", room.below(16), 8.5, "middle")
    page.underline(title, BLACK)
    page.frame(foot.part(0, 13), BLACK, 0.2, fill=TINT, radius=1)
    page.fit(deck.upper(), foot.part(0, 13), 8, "middle", bold=True)
    page.fit(vehicle, foot.band(-0.3, foot.height + 0.8).after(14), 7.5, "end")


def _cut_outs(faces: Iterable[Face], paper: Paper, caption: str) -> Iterator[Page]:
    """A spare card may join any vehicle's deck, so all have one back."""
    back = card_back("Car Combat", "Damage", icon(cards.TIRES, 0, 0, 24, "#000000"), Box(-13, -13, 26, 26))
    return cut_outs((backed(face, back) for face in faces), MINI, paper, caption)


def deck_pages(paper: Paper, name: str, layout: Layout) -> Iterator[Page]:
    faces: list[Face] = [
        partial(damage_card, card.kind, card.name, LOCATIONS[location], name)
        for location in DECK_ORDER
        for card in sorted(layout.decks[location], key=lambda card: KIND_ORDER.index(card.kind))
    ]
    faces += [partial(damage_card, kind, kind, "spare", name) for kind in SPARES]
    return _cut_outs(faces, paper, f"Damage decks: {name}")


def spare_pages(paper: Paper) -> Iterator[Page]:
    faces = (partial(damage_card, kind, kind, "spare", "") for kind in sorted(SPARES * 3))
    return _cut_outs(faces, paper, "Spare damage cards")
