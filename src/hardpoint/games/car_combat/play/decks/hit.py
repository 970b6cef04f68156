"""One hit on one vehicle: the draws still to make, the cards set aside, and what has come of it."""

from __future__ import annotations

from enum import Enum, auto
from typing import Final

from hardpoint.engine.dice import Dice
from hardpoint.games.car_combat.play.decks import cards, faults, flips
from hardpoint.games.car_combat.play.decks.cards import Card, CardKind, Location
from hardpoint.games.car_combat.play.decks.events import Line
from hardpoint.games.car_combat.play.decks.vehicle import Vehicle

SHRAPNEL_CM: Final = 4
INFERNO_CM: Final = 10
HUGE_SMOKE_CM: Final = 15
PUDDLE_CM: Final = 5
MINES_IN_PILE: Final = 2
MOST_FIRES: Final = 12  # house. Without a limit, a deck of nothing but Fire doubles every turn


class Effect(Enum):
    """What a card can do beyond the vehicle's own decks."""

    LOSE_CONTROL = auto()
    SHRAPNEL = auto()
    INFERNO = auto()
    MINE_PILE = auto()
    SCATTERED_SPIKES = auto()
    FALLEN_SPIKE = auto()
    OIL_SLICK = auto()
    SMOKE = auto()
    HUGE_SMOKE = auto()
    PUDDLE = auto()


class Manner(Enum):
    """How a batch of cards is drawn."""

    ORDINARY = auto()
    INSIDE = auto()  # re-draw any armor
    GUNNERS_ONLY = auto()
    SPREADING = auto()  # the draw that a Fire card makes
    SPREADING_INSIDE = auto()  # the same, in a hit that re-draws armor


ORDINARY: Final = Manner.ORDINARY
INSIDE: Final = Manner.INSIDE
GUNNERS_ONLY: Final = Manner.GUNNERS_ONLY


def past_armor(manner: Manner) -> bool:
    return manner is INSIDE or manner is Manner.SPREADING_INSIDE


class Consequence:
    """Something for the table to do. A `location` of CENTER stands for the whole vehicle."""

    def __init__(self, effect: Effect, location: Location, count: int) -> None:
        self.effect = effect
        self.location = location
        self.count = count


class Batch:
    """Cards drawn together. With none left `to_draw` they resolve in order, and then a fire starts if the
    batch `ignites` a deck. `set_off_by` names the card that called for them, if one did. Immutable.
    """

    def __init__(
        self,
        location: Location,
        to_draw: int,
        drawn: list[Card],
        manner: Manner,
        ignites: Location | None = None,
        set_off_by: str = "",
    ) -> None:
        self.location = location
        self.to_draw = to_draw
        self.drawn = drawn
        self.manner = manner
        self.ignites = ignites
        self.set_off_by = set_off_by

    def holding(self, to_draw: int, drawn: list[Card]) -> Batch:
        return Batch(self.location, to_draw, drawn, self.manner, self.ignites, self.set_off_by)


class Before:
    """How things stood when a hit began, for reactive armor to go back to."""

    def __init__(self, hit: Hit) -> None:
        self.faults = hit.vehicle.faults
        self.states = hit.vehicle.states.copy()
        self.ammo = hit.vehicle.ammo.copy()
        self.going_back = len(hit.going_back)
        self.infernos = len(hit.infernos)
        self.consequences = len(hit.consequences)
        self.lines = len(hit.lines)
        self.effective = hit.effective
        self.control_lost = hit.control_lost


class Hit:
    """Lines are kept only when `telling`. Those who roll real dice know the vehicle as `who`."""

    def __init__(self, vehicle: Vehicle, dice: Dice, *, telling: bool = False, who: str = "") -> None:
        self.vehicle = vehicle
        self.who = who
        self.dice = dice
        self.telling = telling
        self.batches: list[Batch] = []  # the last is dealt with first
        self.going_back: list[Card] = []
        self.consequences: list[Consequence] = []
        self.lines: list[Line] = []
        self.manner = ORDINARY  # of the card being resolved
        self.set_off_by = ""  # likewise
        self.effective = 0  # how many cards have taken effect
        self.control_lost = False
        self.infernos: list[Location] = []  # flame hits of their own, which follow this one
        self.resolved: list[Card] = []
        self.before: Before | None = None

    def begin(self) -> None:
        self.before = Before(self)
        self.resolved.clear()
        self.set_off_by = ""

    def undo(self) -> None:
        """Ignore all the damage since `begin`. The cards that did it go back."""
        before, vehicle = self.before, self.vehicle
        if before is None:
            return
        vehicle.faults, vehicle.states, vehicle.ammo = before.faults, before.states, before.ammo
        self.effective, self.control_lost = before.effective, before.control_lost
        self.going_back = self.going_back[: before.going_back] + self.resolved
        self.infernos = self.infernos[: before.infernos]
        self.consequences = self.consequences[: before.consequences]
        undone = [line for line in self.lines[before.lines :] if line.note != "added"]
        for line in undone:
            line.note, line.returned = "cancelled", True
        self.lines = self.lines[: before.lines] + undone

    def tell(self, card: Card, roll: int = 0, note: str = "", chore: str = "") -> None:
        if self.telling:
            deck = cards.LOCATIONS[card.location]
            line = Line(card.kind, card.name, deck, chore, roll, 6, [], note, returned=False)
            line.set_off_by = "" if note == "added" else self.set_off_by
            self.lines.append(line)

    def note(self, note: str) -> None:
        if self.telling:
            self.lines[-1].note = note

    def flip(self, card: Card) -> bool:
        heads = flips.OF_CARD[card.kind].toss(self.dice, self.who, card.name)
        if self.telling:
            self.lines[-1].flips.append(heads)
        return heads

    def put_back(self, card: Card) -> None:
        self.going_back.append(card)
        if self.telling:
            self.lines[-1].returned = True

    def add(self, kind: CardKind, location: Location) -> None:
        self.going_back.append(cards.plain(kind, location))

    def start_fire(self, location: Location) -> bool:
        """False if that deck has all the Fire cards that it can hold, counting those that are out of it."""
        fire = cards.plain(cards.FIRE, location)
        held = self.vehicle.decks[location].count(fire) + self.going_back.count(fire)
        for batch in self.batches:
            held += batch.drawn.count(fire)
        if held < MOST_FIRES:
            self.add(cards.FIRE, location)
        return held < MOST_FIRES

    def cause(self, effect: Effect, location: Location, count: int = 1) -> None:
        self.consequences.append(Consequence(effect, location, count))

    def lose_control(self) -> None:
        """However many cards call for it, one hit costs control once."""
        if not self.control_lost:
            self.control_lost = True
            self.cause(Effect.LOSE_CONTROL, cards.CENTER)

    def seize_engine(self) -> None:
        self.vehicle.faults |= faults.SEIZED
        self.lose_control()

    def draw(
        self, location: Location, count: int, manner: Manner = ORDINARY, ignites: Location | None = None
    ) -> None:
        """Draw these next, ahead of all that is waiting."""
        set_off_by = self.resolved[-1].name if self.resolved else ""
        self.batches.append(Batch(location, count, [], manner, ignites, set_off_by))

    def catch_in_inferno(self, location: Location) -> None:
        """Reactive armor can stop an inferno, but not the hit that caused it: if there is any, it waits."""
        for card in self.vehicle.decks[location] + self.vehicle.decks[cards.CENTER]:
            if card.kind is cards.REACTIVE:
                self.infernos.append(location)
                return
        self.flame(location)

    def flame(self, location: Location) -> None:
        """A hit like a flame thrower's: its damage, and then a fire there."""
        self.draw(location, self.vehicle.layout.flame_damage, ORDINARY, location)
