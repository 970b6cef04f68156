"""What a hit has done, as one number, and the chances of such numbers in whole-number weights."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import lcm

from hardpoint.games.car_combat.play.decks import cards, faults
from hardpoint.games.car_combat.play.decks.cards import Part
from hardpoint.games.car_combat.play.decks.hit import Hit
from hardpoint.games.car_combat.play.decks.vehicle import Vehicle

# The cards that took effect are in its low bits, and then there is a bit for each lasting result.
Tally = int
COUNT = 0xFFFF
CONTROL_LOST, FIRE, STRANDED, GUTTED, FIRST_PART = (1 << bit for bit in range(16, 21))

Weights = Mapping[int, int]


def lost(vehicle: Vehicle, parts: Sequence[Part]) -> int:
    """A bit for each of these that is dead, destroyed or empty."""
    bits = 0
    for part in parts:
        if vehicle.states[part.number] & faults.ABSENT or (part.ammo and not vehicle.ammo[part.number]):
            bits |= FIRST_PART << part.number
    return bits


def tally_of(hit: Hit, fires_before: int) -> Tally:
    vehicle, layout = hit.vehicle, hit.vehicle.layout
    fires = vehicle.fires + sum(card.kind is cards.FIRE for card in hit.going_back)
    return (
        hit.effective
        | CONTROL_LOST * hit.control_lost
        | FIRE * (fires > fires_before)
        | STRANDED * (not vehicle.can_drive())
        | GUTTED * vehicle.gutted()
        | lost(vehicle, layout.crew + layout.guns + layout.dispensers)
    )


def both(first: Weights, second: Weights) -> Weights:
    """The tallies of two things that are independent."""
    weights: defaultdict[Tally, int] = defaultdict(int)
    for one, times in first.items():
        count, marks = one & COUNT, one & ~COUNT
        for other, weight in second.items():
            weights[(other + count) | marks] += weight * times
    return weights


class Mixture:
    """A sum of chances. Each denominator has its own weights until the end, since `Fraction` is slow."""

    def __init__(self) -> None:
        self.out_of: defaultdict[int, defaultdict[int, int]] = defaultdict(lambda: defaultdict(int))

    def add(self, weights: Weights, times: int, out_of: int) -> None:
        sums = self.out_of[out_of]
        for key, weight in weights.items():
            sums[key] += weight * times

    def total(self) -> tuple[Weights, int]:
        """The weights, and what they are out of."""
        whole = lcm(*self.out_of)
        sums: defaultdict[int, int] = defaultdict(int)
        for out_of, weights in self.out_of.items():
            times = whole // out_of
            for key, weight in weights.items():
                sums[key] += weight * times
        return sums, whole
