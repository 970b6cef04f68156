"""Damage cards, the picture of a vehicle's five decks, and the tiles of the tray."""

from collections import Counter

from hardpoint.games.car_combat.art.icons import COLOURS, PATHS, icon
from hardpoint.games.car_combat.art.shapes import disc, slab, stroke
from hardpoint.games.car_combat.play.decks.calls import STAKES
from hardpoint.games.car_combat.play.decks.cards import CENTER, FRONT, LEFT, LOCATIONS, REAR, RIGHT, CardKind
from hardpoint.games.car_combat.play.decks.events import Line
from hardpoint.games.car_combat.play.decks.vehicle import Vehicle
from hardpoint.games.car_combat.words import card_text
from hardpoint.scene.draw import INK, MUTED, NIGHT, box, mirrored, paragraph, placed, text, text_width

CARD = (200, 280)
TILE = (76, 64)
DIAL = (50, 64)
DECKS_WIDE = 300
FACE, EDGE, BAD = "#1b2433", "#3a4a63", "#ff8f7a"
DECK_ORDER = [FRONT, LEFT, RIGHT, REAR, CENTER]
SKETCHES = {
    None: ("M0 15V0", 0, -7, 0),
    "swerve": ("M-7 15C-7 6 7 10 7 0", 7, -7, 0),
    "slide": ("M-8 15V2Q-8-6-1-6", 6, -6, 90),
    "bootleg": ("M-7 15V-6Q-7-14 0-14T7-6", 7, 2, 180),
}
KIND_ORDER = list(PATHS)


def _face(kind: str, name: str) -> str:
    colour = COLOURS[kind]
    return (
        box(2, 2, 196, 276, FACE, 14, stroke=colour, stroke_width=4)
        + box(12, 12, 176, 36, colour, 8)
        + text(name, 100, 37, 20, NIGHT, bold=True, room=164)
        + disc(100, 106, 46, colour, opacity=0.12)
        + icon(kind, 100, 106, 68)
    )


def card_art(kind: str, name: str) -> str:
    """A card before it is resolved."""
    rows = ["It adds no card to a deck."] if kind == CardKind.MISSILE else card_text.rows(kind)
    words = rows[0] if len(rows) == 1 else f"Roll a D6: {STAKES[CardKind(kind)]}."
    return _face(kind, name) + paragraph(words, 14, 160, 172, 104, 17)


def resolved_art(line: Line) -> str:
    """A card with what came of it."""
    art = _face(line.card, line.name) + paragraph(card_text.outcome(line), 14, 158, 172, 90, 17)
    if line.roll:
        art += box(148, 58, 36, 36, INK, 7) + text(str(line.roll), 166, 85, 26, NIGHT, bold=True)
    fate = "added" if line.note == "added" else "goes back" if line.returned else "stays out"
    return art + text(f"{line.deck} deck · {fate}", 100, 266, 13, MUTED)


def decks_art(vehicle: Vehicle) -> tuple[str, float]:
    """A row for each deck, with what is wrong below them, and the height of it all."""
    art, y = "", 0.0
    for location in DECK_ORDER:
        held = Counter(card.kind for card in vehicle.decks[location])
        art += text(LOCATIONS[location].upper(), 0, y + 16, 9.5, MUTED, anchor="start", bold=True)
        art += text(str(held.total()), 59, y + 17, 12, INK if held else BAD, anchor="end", bold=True)
        if not held:
            gone = "the next draw wrecks it" if location == CENTER else "hits go to the center"
            art += text(f"Empty: {gone}", 66, y + 16, 11, BAD, anchor="start")
        x = 64.0
        for kind in sorted(held, key=KIND_ORDER.index):
            wide = 21 if held[kind] == 1 else 24 + 6 * len(str(held[kind]))
            if x + wide > DECKS_WIDE:
                x, y = 64.0, y + 25
            art += box(x, y + 1, wide, 23, COLOURS[kind], 4, opacity=0.16)
            art += icon(kind, x + 10.5, y + 12.5, 17)
            if held[kind] > 1:
                art += text(str(held[kind]), x + 20, y + 17, 11.5, INK, anchor="start", bold=True)
            x += wide + 2
        y += 25
    x = DECKS_WIDE
    y -= 17
    for trouble in card_text.troubles(vehicle):
        room = min(DECKS_WIDE, text_width(trouble, 11) + 10)
        if x + room > DECKS_WIDE:
            x, y = 0, y + 20
        art += box(x, y, room, 18, "#5b2320", 5)
        art += text(trouble, x + room / 2, y + 13, 11, "#ffd9d2", room=room - 6)
        x += room + 3
    return art, y + 19


def tile_art(kind: str, name: str, under: str, trouble: bool) -> str:
    """A part in the tray."""
    colour = BAD if trouble else COLOURS.get(kind, INK)
    return (
        box(1, 1, 74, 62, FACE, 7, stroke=EDGE, stroke_width=1.5)
        + icon(kind, 38, 20, 28, colour)
        + text(name, 38, 46, 11, bold=True, room=70)
        + text(under, 38, 58, 9.5, BAD if trouble else MUTED, room=70)
    )


def maneuver_art(special: str | None, turn: int, under: str, colour: str) -> str:
    """A sketch of the move, from below, with the vehicle where it ends."""
    track, x, y, angle = SKETCHES[special]
    car = slab(0, 0, 8, 15, INK, 2) + slab(0, -2.5, 6, 3, FACE)
    sketch = stroke(track, colour, 2, dash="3 2") + placed(car, x, y, angle=angle)
    return (
        box(1, 1, 74, 62, FACE, 7, stroke=EDGE, stroke_width=1.5)
        + placed(mirrored(sketch) if turn < 0 else sketch, 38, 20)
        + text((special or "straight").capitalize(), 38, 46, 11, bold=True)
        + text(under, 38, 58, 9.5, colour)
    )


def dial_art(speed: int, under: str, colour: str, current: bool) -> str:
    """One speed to choose."""
    face, edge = ("#2a3850", INK) if current else (FACE, EDGE)
    return (
        box(1, 1, 48, 62, face, 7, stroke=edge, stroke_width=1.5)
        + text(f"R{-speed}" if speed < 0 else str(speed), 25, 34, 26, bold=True)
        + box(7, 41, 36, 3, colour, 1.5)
        + text(under, 25, 57, 10.5, MUTED, room=44)
    )
