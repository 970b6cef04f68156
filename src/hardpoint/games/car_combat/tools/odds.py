"""The odds of one hit: exact if it can go few enough ways, and otherwise sampled."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from hardpoint.base.progress import SAMPLING, report
from hardpoint.engine.dice import seeded
from hardpoint.games.car_combat.play.decks import drawing
from hardpoint.games.car_combat.play.decks.cards import Location
from hardpoint.games.car_combat.play.decks.copies import copy_vehicle
from hardpoint.games.car_combat.play.decks.hit import Hit
from hardpoint.games.car_combat.play.decks.vehicle import Vehicle
from hardpoint.games.car_combat.tools.hit_chains import TooMany, tallies_of_hit
from hardpoint.games.car_combat.tools.hit_tallies import (
    CONTROL_LOST,
    COUNT,
    FIRE,
    FIRST_PART,
    GUTTED,
    STRANDED,
    Tally,
    Weights,
    lost,
    tally_of,
)

OUTCOMES = ["no effect", "weapon lost", "control lost", "fire", "crew killed", "wreck"]


@dataclass(frozen=True)
class HitOdds:
    cards: dict[int, Fraction]  # how many take effect
    outcomes: dict[str, Fraction]
    samples: int  # none if it is exact


def exact(
    vehicle: Vehicle, location: Location, damage: int, most_positions: int, *, flame: bool = False
) -> HitOdds | None:
    """None if the hit can pass through more positions than that."""
    try:
        return summed(vehicle, tallies_of_hit(vehicle, location, damage, most_positions, flame=flame), 0)
    except (TooMany, RecursionError):
        return None


def sampled(vehicle: Vehicle, strike: Callable[[Hit], Hit], samples: int) -> HitOdds:
    """The same figures each time, since the dice are seeded."""
    dice = seeded(0, "odds")
    tallies: Counter[Tally] = Counter()
    for done in range(samples):
        report(SAMPLING, done, samples)
        tallies[tally_of(strike(Hit(copy_vehicle(vehicle), dice)), vehicle.fires)] += 1
    return summed(vehicle, tallies, samples)


def hit_odds(
    vehicle: Vehicle, side: Location, damage: int, most_positions: int, samples: int, *, flame: bool = False
) -> HitOdds:
    strike = partial(drawing.strike, location=side, damage=damage, flame=flame)
    return exact(vehicle, side, damage, most_positions, flame=flame) or sampled(vehicle, strike, samples)


def summed(before: Vehicle, tallies: Weights, samples: int) -> HitOdds:
    layout = before.layout
    crew, gun_crew, guns, dispensers = (
        sum(FIRST_PART << part.number for part in parts) & ~lost(before, parts)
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
    whole = sum(tallies.values())
    shares = [
        Fraction(sum(weight for tally, weight in tallies.items() if test(tally)), whole) for test in tests
    ]
    counts: Counter[int] = Counter()
    for tally, weight in tallies.items():
        counts[tally & COUNT] += weight
    chances = {count: Fraction(counts[count], whole) for count in sorted(counts)}
    return HitOdds(chances, dict(zip(OUTCOMES, shares, strict=True)), samples)
