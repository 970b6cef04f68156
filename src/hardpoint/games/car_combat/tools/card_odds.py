"""What each card of a hit can do, found by resolving it with every way that its dice can fall."""

from collections import defaultdict
from collections.abc import Iterator
from math import comb, prod
from typing import NamedTuple

from hardpoint.engine.dice import Dice
from hardpoint.games.car_combat.play.decks import cards, drawing, faults
from hardpoint.games.car_combat.play.decks.cards import CENTER, Card, Location, Part
from hardpoint.games.car_combat.play.decks.copies import copy_vehicle
from hardpoint.games.car_combat.play.decks.hit import ORDINARY, Hit, Manner
from hardpoint.games.car_combat.play.decks.vehicle import Vehicle
from hardpoint.games.car_combat.tools.hit_tallies import Mixture, Weights, both, tally_of

# The faults of a vehicle that change what a card does.
READS = {
    cards.ENGINE: faults.ENGINE_DESTROYED,
    cards.RADIATOR: faults.ENGINE_DESTROYED | faults.RADIATOR_LEAK,
    cards.FUEL_TANK: faults.OUT_OF_FUEL,
}


class Draw(NamedTuple):
    """A `Batch` that can be compared. It `holds` the numbers of what is to follow once it is all drawn."""

    location: Location
    to_draw: int
    manner: Manner
    ignites: Location | None = None
    holds: tuple[int, ...] = ()


Draws = tuple[Draw, ...]


class Harm(NamedTuple):
    """What the cards so far have done that another card can depend on."""

    faults: int
    guns: tuple[Part, ...] = ()  # of the turret, destroyed


class Branch(NamedTuple):
    """The falls of a card's dice after which the hit goes on alike."""

    draws: Draws
    infernos: tuple[Location, ...]
    harm: Harm
    tallies: Weights
    out_of: int


class _EveryWay(Dice):
    """Gives one way for the dice to fall each time it is used, as an odometer counts."""

    def __init__(self) -> None:
        super().__init__((0, 0, 0, 0))
        self.faces: list[int] = []
        self.sides: list[int] = []

    def ways(self) -> Iterator[None]:
        while True:
            self.sides = []
            yield
            while self.faces and self.faces[-1] == self.sides[len(self.faces) - 1]:
                self.faces.pop()
            if not self.faces:
                return
            self.faces[-1] += 1

    def face(self, sides: int, purpose: str) -> int:
        self.sides.append(sides)
        if len(self.faces) < len(self.sides):
            self.faces.append(1)
        return self.faces[len(self.sides) - 1]


class CardOdds:
    """For the cards that a hit on one `location` can reach."""

    def __init__(self, vehicle: Vehicle, location: Location) -> None:
        self.vehicle = vehicle
        self.decks = {place: vehicle.decks[place] for place in (location, CENTER)}
        kinds = [card.kind for deck in self.decks.values() for card in deck]
        self.has_turret = cards.TURRET in kinds
        self.several_tanks = kinds.count(cards.FUEL_TANK) > 1
        self.read = 0
        for kind in kinds:
            if kind is not cards.FUEL_TANK or self.several_tanks:
                self.read |= READS.get(kind, 0)
        self.unharmed = Harm(vehicle.faults & self.read)
        self.already = tally_of(Hit(vehicle, _EveryWay()), vehicle.fires)
        self._turret_guns = [gun for gun in vehicle.layout.guns if gun.in_turret and self.has_turret]
        self._branches: dict[tuple[Card, Manner, Harm], list[Branch]] = {}

    def stands_alone(self, card: Card) -> bool:
        """True if it is drawn as Nothing happens is, and no other card is affected by it or affects it."""
        sought = card.kind is cards.GUNNER and self.has_turret
        return not (card.is_armor or card.draws_more or sought or self._touches_the_engine(card))

    def _touches_the_engine(self, card: Card) -> bool:
        if card.kind is cards.NITRO:
            return self.vehicle.nitro_used
        return card.kind in (cards.ENGINE, cards.RADIATOR, cards.OIL_LEAK)

    def decks_are_apart(self) -> bool:
        """True if there are two, and no card of one can change what a card of the other does."""
        return len(self.decks) == 2 and not any(
            all(any(map(tied, deck)) for deck in self.decks.values())
            for tied in (self._touches_the_engine, self.waits_its_turn)
        )

    def waits_its_turn(self, card: Card) -> bool:
        """True if what it does can depend on the draws that come between drawing it and resolving it."""
        if card.kind is cards.FUEL_TANK:
            return self.several_tanks
        return card.kind is cards.TURRET or card in self._turret_guns

    def can_ignite(self, location: Location) -> bool:
        return Hit(self.vehicle, _EveryWay()).start_fire(location)

    def branches(self, card: Card, manner: Manner, harm: Harm) -> list[Branch]:
        if (card, manner, harm) not in self._branches:
            ways: defaultdict[tuple[Draws, tuple[Location, ...], Harm], Mixture]
            ways, dice = defaultdict(Mixture), _EveryWay()
            for _ in dice.ways():
                hit = Hit(self._harmed(harm), dice)
                if card.kind is cards.FIRE:  # it is put back, and would look like a new one
                    hit.vehicle.take(card)
                drawing.resolve(hit, card, manner)
                draws = tuple(Draw(it.location, it.to_draw, it.manner, it.ignites) for it in hit.batches)
                tally = tally_of(hit, self.vehicle.fires) & ~self.already
                ways[draws, tuple(hit.infernos), self._harm(hit.vehicle)].add({tally: 1}, 1, prod(dice.sides))
            self._branches[card, manner, harm] = [Branch(*way, *it.total()) for way, it in ways.items()]
        return self._branches[card, manner, harm]

    def some_alone(self, location: Location, most: int) -> list[tuple[Weights, int]]:
        """The tallies of 0, 1, 2... cards, taken at random from those of a deck that stand alone."""
        alone = [card for card in self.decks[location] if self.stands_alone(card)]
        sums: list[tuple[Weights, int]] = [({0: 1}, 1)]  # over every set of that size, of the cards so far
        for card in alone:
            (branch,) = self.branches(card, ORDINARY, self.unharmed)
            grown = [Mixture() for _ in range(len(sums) + 1)]
            for size, (weights, out_of) in enumerate(sums):
                grown[size].add(weights, 1, out_of)
                grown[size + 1].add(both(branch.tallies, weights), 1, out_of * branch.out_of)
            sums = [each.total() for each in grown[: most + 1]]
        return [(weights, out_of * comb(len(alone), size)) for size, (weights, out_of) in enumerate(sums)]

    def _harm(self, vehicle: Vehicle) -> Harm:
        gone = (gun for gun in self._turret_guns if self.vehicle.intact(gun) and not vehicle.intact(gun))
        return Harm(vehicle.faults & self.read, tuple(gone))

    def _harmed(self, harm: Harm) -> Vehicle:
        vehicle = copy_vehicle(self.vehicle)
        vehicle.faults = vehicle.faults & ~self.read | harm.faults
        for gun in harm.guns:
            vehicle.destroy(gun)
        return vehicle
