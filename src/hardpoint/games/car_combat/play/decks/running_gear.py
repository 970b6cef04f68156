"""The cards of the body and of what makes it go."""

from hardpoint.games.car_combat.play.decks import cards, faults
from hardpoint.games.car_combat.play.decks.cards import CENTER, Card
from hardpoint.games.car_combat.play.decks.hit import (
    INFERNO,
    INSIDE,
    OIL_SLICK,
    ORDINARY,
    PUDDLE,
    SMOKE,
    SPREADING,
    Batch,
    Hit,
)


def no_effect(hit: Hit, card: Card, roll: int) -> None:
    """Nothing happens, and Armor plate: the card is simply gone."""


def blow_through(hit: Hit, card: Card, roll: int) -> None:
    manner = INSIDE if hit.manner == INSIDE else ORDINARY
    hit.draw(CENTER, 1, manner)
    if roll == 6:
        hit.draw(card.location, 1, manner)


def engine(hit: Hit, card: Card, roll: int) -> None:
    if roll == 1:
        hit.impair(card, faults.HALF_ACCELERATION)
    elif roll == 2:
        hit.impair(card, faults.NO_CONVERTER)
    elif roll == 3:
        hit.impair(card, faults.FRAGILE_ENGINE)
    elif roll == 4:
        hit.impair(card, faults.SMOKING_ENGINE)
    elif roll == 5:
        hit.add(cards.OIL_LEAK, card.location)
        hit.put_back(card)
    else:
        hit.seize_engine()


def nitro(hit: Hit, card: Card, roll: int) -> None:
    hit.vehicle.destroy(card)
    if hit.vehicle.nitro_used:
        hit.note("overheats")
        hit.seize_engine()


def steering(hit: Hit, card: Card, roll: int) -> None:
    if roll == 1:
        hit.lose_control()
        hit.put_back(card)
    elif roll == 2:
        hit.impair(card, faults.NO_SPECIALS)
    elif roll == 3:
        hit.impair(card, faults.STEERING_LOCKED)
    elif roll == 4:
        hit.impair(card, faults.STEERING_WANDERS)
    else:
        hit.vehicle.faults |= faults.UNDRIVABLE
        hit.lose_control()


def radiator(hit: Hit, card: Card, roll: int) -> None:
    if hit.vehicle.has(faults.RADIATOR_LEAK):
        hit.note("boils dry")
        hit.vehicle.faults &= ~faults.RADIATOR_LEAK
        hit.seize_engine()
    else:
        hit.impair(card, faults.RADIATOR_LEAK)


def fuel_tank(hit: Hit, card: Card, roll: int) -> None:
    vehicle = hit.vehicle
    dry = vehicle.has(faults.OUT_OF_FUEL)
    if roll <= 2:
        hit.impair(card, faults.LOSING_FUEL)
        return
    if roll <= 4:
        vehicle.faults |= faults.OUT_OF_FUEL | faults.TANK_DESTROYED
        vehicle.faults &= ~(faults.LOSING_FUEL | faults.FUEL_TRAIL)
    if dry:
        hit.note("empty")
    elif roll == 3:
        hit.cause(PUDDLE, card.location)
    elif roll == 4:
        hit.cause(INFERNO, CENTER)
        hit.flame(CENTER)
    elif roll == 5:
        hit.start_fire(card.location)
    else:
        vehicle.faults |= faults.FUEL_TRAIL


def tires(hit: Hit, card: Card, roll: int) -> None:
    hit.vehicle.faults |= faults.TIRES_DESTROYED
    hit.lose_control()


def fire(hit: Hit, card: Card, roll: int) -> None:
    hit.batches.append(Batch(card.location, 1, [], SPREADING, card.location))
    hit.put_back(card)


def oil_leak(hit: Hit, card: Card, roll: int) -> None:
    if roll == 1:
        hit.cause(OIL_SLICK, cards.REAR)
        hit.put_back(card)
    elif roll == 2:
        hit.cause(SMOKE, cards.REAR)
        hit.put_back(card)
    elif roll == 3:
        hit.impair(card, faults.SMOKE_TRAIL)
    elif roll <= 5:
        hit.vehicle.faults |= faults.ENGINE_DESTROYED
    else:
        hit.seize_engine()
