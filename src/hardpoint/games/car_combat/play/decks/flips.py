"""Every flip of the coin, and what each side of it means."""

from typing import Final

from hardpoint.engine.dice import Dice
from hardpoint.games.car_combat.play.decks import cards
from hardpoint.games.car_combat.play.decks.cards import CardKind


class Flip:
    """Records keep the `purpose`, so it is never reworded. In `occasion`, {who} is the unit."""

    def __init__(self, purpose: str, occasion: str, heads: str, tails: str) -> None:
        self.purpose = f"Flip: {purpose}?"
        self.occasion = occasion
        self.heads = heads
        self.tails = tails

    def meaning(self) -> str:
        return f"Heads: {self.heads}. Tails: {self.tails}."

    def toss(self, dice: Dice, who: str, what: str = "") -> bool:
        """True for heads, which is a 1."""
        if dice.real:
            dice.announce(f"{self.occasion.format(who=who, what=what)}. {self.meaning()}")
        return dice.roll(2, self.purpose) == 1


def _wound(person: str, occasion: str) -> Flip:
    return Flip(f"is the {person} killed", occasion, "killed", "injured")


PEDESTRIAN: Final = _wound("pedestrian", "{who} is hit by {what}")
TIRES: Final = Flip("do the ruined tires hold", "{who} turns on ruined tires", "they hold", "control is lost")
SKID: Final = Flip("does it skid to the right", "{who} skids", "to the right", "to the left")
SPIKES: Final = Flip("do the spikes bite", "{who} runs onto spikes", "the tires burst", "no harm")
TO_HIT: Final = {
    reason: Flip(f"does the shot hit ({reason})", f"{{who}} fires {{what}} ({reason})", "a hit", "a miss")
    for reason in ("injured", "damaged mount", "stuck elevation")
}
_EXPLOSION: Final = Flip("does the gun explode", "{who}'s {what} is wrecked", "it blows up", "it does not")
# No card has more than one kind of flip.
OF_CARD: Final[dict[CardKind, Flip]] = {
    **{kind: _wound(kind.lower(), "{who}'s {what} is hit") for kind in cards.CREW},
    cards.AUTOCANNON: _EXPLOSION,
    cards.CANNON: _EXPLOSION,
    cards.SPIKES: Flip(
        "does a spike fall out", "{who}'s spike dispenser is broken", "a spike falls out", "none does"
    ),
    cards.EXTINGUISHER: Flip(
        "does the extinguisher spray the cabin",
        "{who}'s {what} is wrecked",
        "it sprays the cabin, and control is lost",
        "no more harm",
    ),
    cards.TURRET: Flip(
        "does the turret spin clockwise", "{who}'s {what} spins", "clockwise", "anticlockwise"
    ),
}
