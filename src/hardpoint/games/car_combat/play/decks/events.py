"""What the decks report."""

from hardpoint.engine.events import Detail
from hardpoint.games.car_combat.play.decks.cards import CardKind


class Line(Detail):
    """A card that was turned over, or a `chore` of book-keeping, and what came of it."""

    card: CardKind
    name: str
    deck: str
    chore: str  # empty for a card that was drawn
    roll: int  # 0 if there was none
    sides: int
    flips: list[bool]
    note: str  # a key to the wording of anything that the roll alone does not tell
    returned: bool
    set_off_by: str = ""  # the name of the card that called for this draw, if one did
