"""The odds of one hit, found by running the decks' own steps over every way that the dice can fall.

What a hit has already done seldom changes what it goes on to do. So the two are kept apart: each step gives
a `Tally` to add and a position to go on from, and a position's future is worked out only once.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from math import lcm
from typing import TypeVar

from icepool import Die

from hardpoint.engine.dice import Dice, seeded
from hardpoint.games.car_combat.play.decks import cards, drawing, faults
from hardpoint.games.car_combat.play.decks.cards import CENTER, Location, Part
from hardpoint.games.car_combat.play.decks.copies import copy_vehicle
from hardpoint.games.car_combat.play.decks.hit import GUNNERS_ONLY, ORDINARY, Batch, Effect, Hit
from hardpoint.games.car_combat.play.decks.vehicle import Vehicle
from hardpoint.plugin.odds import distribution

T = TypeVar("T")

OUTCOMES = ["no effect", "weapon lost", "control lost", "fire", "crew killed", "wreck"]

# A tally is one number: the cards that took effect in its low bits, and a bit for each lasting result.
Tally = int
COUNT = 0xFFFF
# Reactive armor voids what came before it, so CANCELLED is handed back to the step that BEGINS its hit.
CONTROL_LOST, FIRE, STRANDED, GUTTED, CANCELLED, BEGINS, FIRST_PART = (1 << bit for bit in range(16, 23))

Way = tuple[Tally, Hashable, int]  # what a step does, where it leads, and one in how many it is

# The faults of a vehicle that change what a card does.
READS = {
    cards.ENGINE: faults.ENGINE_DESTROYED,
    cards.RADIATOR: faults.ENGINE_DESTROYED | faults.RADIATOR_LEAK,
    cards.FUEL_TANK: faults.OUT_OF_FUEL,
}


@dataclass(frozen=True)
class HitOdds:
    cards: dict[int, Fraction]  # how many take effect
    outcomes: dict[str, Fraction]
    samples: int  # none if it is exact


def exact(
    vehicle: Vehicle, location: Location, damage: int, most_positions: int, *, flame: bool = False
) -> HitOdds | None:
    """None if the hit can pass through more positions than that."""
    start = Hit(vehicle, _Turns([]))
    start.batches.append(Batch(location, damage, [], ORDINARY, location if flame else None))
    try:
        tallies: Die[Tally] = Die(_Futures(vehicle, most_positions).after(start)[1])
    except (_TooMany, RecursionError):
        return None
    already = _tally(start, vehicle.fires)
    return _summed(vehicle, tallies.map(lambda tally: tally & ~CANCELLED | already), 0)


def sampled(vehicle: Vehicle, strike: Callable[[Hit], Hit], samples: int) -> HitOdds:
    """The same figures each time, since the dice are seeded."""
    dice = seeded(0, "odds")
    tallies = Counter(_tally(strike(Hit(copy_vehicle(vehicle), dice)), vehicle.fires) for _ in range(samples))
    return _summed(vehicle, Die(tallies), samples)


def hit_odds(
    vehicle: Vehicle, side: Location, damage: int, most_positions: int, samples: int, *, flame: bool = False
) -> HitOdds:
    strike = partial(drawing.strike, location=side, damage=damage, flame=flame)
    return exact(vehicle, side, damage, most_positions, flame=flame) or sampled(vehicle, strike, samples)


def _fires(hit: Hit) -> int:
    loose = hit.going_back + [card for batch in hit.batches for card in batch.drawn]
    return hit.vehicle.fires + sum(card.kind == cards.FIRE for card in loose)


def _lost(vehicle: Vehicle, parts: Sequence[Part]) -> int:
    """A bit for each of these that is dead, destroyed or empty."""
    bits = 0
    for part in parts:
        if vehicle.states[part.number] & faults.ABSENT or (part.ammo and not vehicle.ammo[part.number]):
            bits |= FIRST_PART << part.number
    return bits


def _tally(hit: Hit, fires_before: int) -> Tally:
    vehicle, layout = hit.vehicle, hit.vehicle.layout
    return (
        hit.effective
        | CONTROL_LOST * hit.control_lost
        | FIRE * (_fires(hit) > fires_before)
        | STRANDED * (not vehicle.can_drive())
        | GUTTED * vehicle.gutted()
        | _lost(vehicle, layout.crew + layout.guns + layout.dispensers)
    )


def _summed(before: Vehicle, tallies: Die[Tally], samples: int) -> HitOdds:
    layout = before.layout
    crew, gun_crew, guns, dispensers = (
        sum(FIRST_PART << part.number for part in parts) & ~_lost(before, parts)
        for parts in (layout.crew, layout.gun_crew, layout.guns, layout.dispensers)
    )

    def wrecks(tally: Tally) -> bool:
        silent = tally & guns == guns or tally & gun_crew == gun_crew
        return bool(tally & GUTTED or tally & crew == crew or (tally & STRANDED and silent))

    tests: list[Callable[[Tally], object]] = [
        lambda tally: not (tally & (COUNT | FIRE) or wrecks(tally)),
        lambda tally: tally & (guns | dispensers),
        lambda tally: tally & CONTROL_LOST,
        lambda tally: tally & FIRE,
        lambda tally: tally & crew,
        wrecks,
    ]
    ways = distribution(tallies).items()
    shares = [sum((chance for tally, chance in ways if test(tally)), Fraction(0)) for test in tests]
    counts = distribution(tallies.map(lambda tally: tally & COUNT))
    return HitOdds(counts, dict(zip(OUTCOMES, shares, strict=True)), samples)


class _TooMany(Exception):
    pass


class _Turns(Dice):
    """Gives these faces and then ones, and notes each die, so that every other way can be tried in turn."""

    def __init__(self, faces: list[int]) -> None:
        super().__init__((0, 0, 0, 0))
        self.faces = faces
        self.sides: list[int] = []
        self.ways = self.out_of = 1  # the chance of these faces

    def face(self, sides: int, purpose: str) -> int:
        self.out_of *= sides
        return self._next(sides)

    def pick(self, things: list[T], purpose: str) -> T:
        """Copies of one card are tried once, and counted."""
        different = list(dict.fromkeys(things))
        thing = different[self._next(len(different)) - 1]
        self.ways *= things.count(thing)
        self.out_of *= len(things)
        return thing

    def _next(self, sides: int) -> int:
        self.sides.append(sides)
        if len(self.faces) < len(self.sides):
            self.faces.append(1)
        return self.faces[len(self.sides) - 1]

    def following(self) -> list[int]:
        """The next way for the dice to fall, as an odometer counts. Empty after the last."""
        faces = self.faces.copy()
        while faces and faces[-1] == self.sides[len(faces) - 1]:
            faces.pop()
        return [*faces[:-1], faces[-1] + 1] if faces else []


class _Futures:
    """A future is a denominator and the weight of each tally."""

    def __init__(self, before: Vehicle, most_positions: int) -> None:
        self.before = before
        self.most_positions = most_positions
        self.known: dict[Hashable, tuple[int, dict[Tally, int]]] = {}
        self.positions: dict[Hashable, Hit | None] = {}  # dropped once known, to spare the collector

    def after(self, hit: Hit) -> tuple[int, dict[Tally, int]]:
        return self._future(self._position(hit))

    def _future(self, key: Hashable) -> tuple[int, dict[Tally, int]]:
        if key not in self.known:
            hit, self.positions[key] = self.positions[key], None
            assert hit is not None
            self.known[key] = self._mixed(self._steps(hit)) if hit.batches or hit.infernos else (1, {0: 1})
        return self.known[key]

    def _mixed(self, steps: Counter[Way]) -> tuple[int, dict[Tally, int]]:
        futures = [(done, times, one_in, *self._future(key)) for (done, key, one_in), times in steps.items()]
        whole = lcm(*(one_in * denominator for _, _, one_in, denominator, _ in futures))
        mixed: dict[Tally, int] = {}
        for done, times, one_in, denominator, weights in futures:
            share, count, marks = times * whole // (one_in * denominator), done & COUNT, done & ~COUNT
            for tally, weight in weights.items():
                if done & BEGINS:
                    total = tally & ~CANCELLED
                else:
                    total = tally if tally & CANCELLED else (tally + count) | marks
                mixed[total] = mixed.get(total, 0) + weight * share
        return whole, mixed

    def _steps(self, hit: Hit) -> Counter[Way]:
        """Each way for the next step to go, and how many times it comes up.

        A position forgets the order in which a batch was drawn, so any card that is due may be next.
        """
        if not hit.batches:
            location = hit.infernos.pop()
            hit.flame(location)
            return Counter({(BEGINS, self._position(hit), 1): 1})
        batch, fires = hit.batches[-1], _fires(hit)
        due = [] if batch.to_draw else [card for card in batch.drawn if not card.draws_more] or batch.drawn
        orders = [batch.holding(0, [card, *drawing.left_over(batch.drawn, [card])]) for card in due]
        orders = orders or [batch]
        ways: Counter[Way] = Counter()
        for turned in orders:
            dice: _Turns | None = _Turns([])
            while dice is not None:
                twin = Hit(copy_vehicle(hit.vehicle), dice)
                twin.batches = [*hit.batches[:-1], turned]
                twin.infernos = hit.infernos.copy()
                drawing.step(twin)
                done = _tally(twin, fires)
                if any(it.effect is Effect.SHRAPNEL for it in twin.consequences):
                    done, twin.infernos = CANCELLED, []
                ways[done, self._position(twin), len(orders) * dice.out_of] += dice.ways
                dice = _Turns(faces) if (faces := dice.following()) else None
        return ways

    def _position(self, hit: Hit) -> Hashable:
        """All that the rest of a hit depends on. The first time, it is stored with all else forgotten."""
        vehicle = hit.vehicle
        if len(hit.infernos) > 1:  # if the first were cancelled, the second would need all that is forgotten
            raise _TooMany
        batches = [trimmed for batch in hit.batches if (trimmed := _trimmed(batch))]
        if batches and _may_resolve_early(last := batches[-1]):
            early = Batch(CENTER, 0, last.drawn[-1:], last.manner)
            batches[-1:] = [last.holding(last.to_draw, last.drawn[:-1]), early]
        live = [card for batch in batches for card in batch.drawn]
        places = {batch.location for batch in batches if batch.to_draw} | set(hit.infernos)
        places |= {card.location for card in live if card.draws_more}
        if places:
            live += [card for place in places | {CENTER} for card in vehicle.decks[place]]
        read = 0
        for card in live:
            read |= READS.get(card.kind, 0)
        parts = [card for card in live if isinstance(card, Part)]
        key = (
            tuple((b.location, b.to_draw, b.manner, b.ignites, *sorted(map(id, b.drawn))) for b in batches),
            tuple(sorted(map(id, live))),
            vehicle.faults & read,
            *hit.infernos,
            _lost(vehicle, parts),
        )
        if key not in self.positions:
            if len(self.positions) >= self.most_positions:
                raise _TooMany
            self.positions[key] = bare = Hit(copy_vehicle(self.before), hit.dice)
            bare.batches, bare.infernos = batches, hit.infernos
            bare.vehicle.decks, bare.vehicle.fires = vehicle.decks, vehicle.fires
            bare.vehicle.faults = self.before.faults & ~read | vehicle.faults & read
            for part in parts:
                bare.vehicle.states[part.number] = vehicle.states[part.number]
                bare.vehicle.ammo[part.number] = vehicle.ammo[part.number]
        return key


def _may_resolve_early(batch: Batch) -> bool:
    """A card that draws no more need not wait for the rest of its batch."""
    if not batch.to_draw or not batch.drawn or batch.manner is GUNNERS_ONLY:
        return False
    *earlier, last = batch.drawn
    simple = not last.draws_more and last.kind is not cards.REACTIVE
    return simple and all(card.draws_more for card in earlier)


def _trimmed(batch: Batch) -> Batch | None:
    """Without the cards that can do nothing, or None if nothing is left of it. Ignored cards must go back."""
    idle = () if batch.manner is GUNNERS_ONLY else (cards.NOTHING, cards.ARMOR)
    kept = [card for card in batch.drawn if card.kind not in idle]
    return batch.holding(batch.to_draw, kept) if kept or batch.to_draw or batch.ignites is not None else None
