"""One hit on one vehicle: the draws still to make, the cards set aside, and what has come of it."""

from __future__ import annotations

from typing import Final

from hardpoint.base.json_types import Json
from hardpoint.engine.dice import Dice
from hardpoint.games.car_combat.play.decks import cards, faults
from hardpoint.games.car_combat.play.decks.cards import Card
from hardpoint.games.car_combat.play.decks.vehicle import Vehicle

# What a card can do beyond the vehicle's own decks.
LOSE_CONTROL: Final = "lose control"
SHRAPNEL: Final = "shrapnel"
INFERNO: Final = "inferno"
MINE_PILE: Final = "mine pile"
SCATTERED_SPIKES: Final = "scattered spikes"
FALLEN_SPIKE: Final = "fallen spike"
OIL_SLICK: Final = "oil slick"
SMOKE: Final = "smoke"
HUGE_SMOKE: Final = "huge smoke"
PUDDLE: Final = "puddle"

SHRAPNEL_CM: Final = 4
INFERNO_CM: Final = 10
HUGE_SMOKE_CM: Final = 15
PUDDLE_CM: Final = 5
MINES_IN_PILE: Final = 2
MOST_FIRES: Final = 12  # house. Without a limit, a deck of nothing but Fire doubles every turn

# How a batch of cards is drawn.
ORDINARY: Final = 0
INSIDE: Final = 1  # re-draw any armor
GUNNERS_ONLY: Final = 2
SPREADING: Final = 3  # the draw that a Fire card makes


class Upshot:
    """Something for the table to do. A `location` of CENTER stands for the whole vehicle."""

    def __init__(self, kind: str, location: int, count: int = 1) -> None:
        self.kind = kind
        self.location = location
        self.count = count


class Line:
    """A card that was turned over, or a `chore` of book-keeping, and what came of it."""

    def __init__(self, card: Card, roll: int = 0, note: str = "", chore: str = "") -> None:
        self.card = card
        self.roll = roll
        self.note = note  # a key to the wording of anything that the roll alone does not tell
        self.chore = chore
        self.sides = 6
        self.flips: list[bool] = []
        self.returned = False

    def to_json(self) -> Json:
        return {
            "card": self.card.kind,
            "name": self.card.name,
            "deck": cards.LOCATIONS[self.card.location],
            "chore": self.chore,
            "roll": self.roll,
            "sides": self.sides,
            "flips": self.flips.copy(),
            "note": self.note,
            "returned": self.returned,
        }


class Batch:
    """Cards drawn together. With none left `to_draw` they resolve in order, and then a fire starts if the
    batch `ignites` a deck. Immutable.
    """

    def __init__(
        self, location: int, to_draw: int, drawn: list[Card], manner: int, ignites: int = -1
    ) -> None:
        self.location = location
        self.to_draw = to_draw
        self.drawn = drawn
        self.manner = manner
        self.ignites = ignites

    def holding(self, to_draw: int, drawn: list[Card]) -> Batch:
        return Batch(self.location, to_draw, drawn, self.manner, self.ignites)


def flip(dice: Dice, question: str) -> bool:
    """A fair coin. Heads, which is a 1, answers yes."""
    return dice.roll(2, question) == 1


class Hit:
    """Lines are kept only when `telling`."""

    def __init__(self, vehicle: Vehicle, dice: Dice, telling: bool) -> None:
        self.vehicle = vehicle
        self.dice = dice
        self.telling = telling
        self.batches: list[Batch] = []  # the last is dealt with first
        self.going_back: list[Card] = []
        self.upshots: list[Upshot] = []
        self.lines: list[Line] = []
        self.manner = ORDINARY  # of the card being resolved
        self.effective = 0  # how many cards have harmed the vehicle
        self.control_lost = False

    def tell(self, card: Card, roll: int = 0, note: str = "", chore: str = "") -> None:
        if self.telling:
            self.lines.append(Line(card, roll, note, chore))

    def note(self, note: str) -> None:
        if self.telling:
            self.lines[-1].note = note

    def flip(self, question: str) -> bool:
        heads = flip(self.dice, question)
        if self.telling:
            self.lines[-1].flips.append(heads)
        return heads

    def put_back(self, card: Card) -> None:
        self.going_back.append(card)
        if self.telling:
            self.lines[-1].returned = True

    def add(self, kind: str, location: int) -> None:
        self.going_back.append(cards.plain(kind, location))

    def start_fire(self, location: int) -> bool:
        """False if that deck has all the Fire cards that it can hold, counting those that are out of it."""
        fire = cards.plain(cards.FIRE, location)
        held = self.vehicle.decks[location].count(fire) + self.going_back.count(fire)
        for batch in self.batches:
            held += batch.drawn.count(fire)
        if held < MOST_FIRES:
            self.add(cards.FIRE, location)
        return held < MOST_FIRES

    def mark(self, card: Card, fault: int) -> None:
        """The part has a new fault, and its card goes back."""
        self.vehicle.states[card.part] |= fault
        self.put_back(card)

    def impair(self, card: Card, fault: int) -> None:
        """The vehicle has a new fault, and the card goes back."""
        self.vehicle.faults |= fault
        self.put_back(card)

    def cause(self, kind: str, location: int, count: int = 1) -> None:
        self.upshots.append(Upshot(kind, location, count))

    def lose_control(self) -> None:
        """However many cards call for it, one hit costs control once."""
        if not self.control_lost:
            self.control_lost = True
            self.cause(LOSE_CONTROL, cards.CENTER)

    def seize_engine(self) -> None:
        self.vehicle.faults |= faults.ENGINE_DESTROYED | faults.ENGINE_SEIZED
        self.lose_control()

    def draw(self, location: int, count: int, manner: int = ORDINARY) -> None:
        """Draw these next, ahead of all that is waiting."""
        self.batches.append(Batch(location, count, [], manner))

    def flame(self, location: int) -> None:
        """A hit like a flame thrower's: its damage, and then a fire there."""
        self.batches.append(Batch(location, self.vehicle.layout.flame_damage, [], ORDINARY, location))
