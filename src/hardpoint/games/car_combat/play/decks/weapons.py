"""The cards of the guns and the turret."""

from hardpoint.games.car_combat.play.decks import faults
from hardpoint.games.car_combat.play.decks.cards import Card
from hardpoint.games.car_combat.play.decks.hit import GUNNERS_ONLY, INFERNO, INSIDE, Hit


def machinegun(hit: Hit, card: Card, roll: int) -> None:
    if roll <= 5:
        _automatic(hit, card, roll)
    elif holds_ammo(hit, card):
        hit.vehicle.ammo[card.part] = 0
        hit.vehicle.states[card.part] &= ~faults.STUCK_ON
        hit.draw(card.location, card.damage, INSIDE)


def autocannon(hit: Hit, card: Card, roll: int) -> None:
    if roll <= 5:
        _automatic(hit, card, roll)
    else:
        _may_explode(hit, card)


def _automatic(hit: Hit, card: Card, roll: int) -> None:
    """The Machinegun and the Autocannon share their first five rows."""
    if roll <= 2:
        hit.mark(card, faults.JAMMED)
    elif roll == 3:
        hit.vehicle.destroy(card)
    elif roll == 4:
        hit.mark(card, faults.BAD_MOUNT)
    else:
        start_running(hit, card, faults.STUCK_ON)


def cannon(hit: Hit, card: Card, roll: int) -> None:
    if roll == 1:
        hit.mark(card, faults.MISFED)
    elif roll == 2:
        hit.mark(card, faults.JAMMED)
    elif roll == 3:
        hit.vehicle.destroy(card)
    elif roll == 4:
        hit.mark(card, faults.BAD_MOUNT)
    elif roll == 5:
        hit.mark(card, faults.BAD_BREECH)
    else:
        _may_explode(hit, card)


def flame_thrower(hit: Hit, card: Card, roll: int) -> None:
    if roll == 1:
        hit.mark(card, faults.UNLIT)
    elif roll == 5:
        start_running(hit, card, faults.STUCK_ON)
    else:
        fuelled = roll != 3 and holds_ammo(hit, card)
        hit.vehicle.destroy(card)
        if fuelled and roll == 2:
            hit.cause(INFERNO, card.location)
            hit.flame(card.location)
        elif fuelled and roll == 4:
            hit.vehicle.states[card.part] |= faults.LEAKING
        elif fuelled:
            hit.start_fire(card.location)


def turret(hit: Hit, card: Card, roll: int) -> None:
    vehicle = hit.vehicle
    if roll == 1:
        clockwise = hit.flip("Flip: does the turret spin clockwise?")
        hit.note("clockwise" if clockwise else "anticlockwise")
        vehicle.states[card.part] &= ~faults.SPINNING
        hit.mark(card, faults.SPINS_RIGHT if clockwise else faults.SPINS_LEFT)
    elif roll == 2:
        hit.mark(card, faults.STUCK)
    elif roll == 3:
        hit.mark(card, faults.STUCK_FOR_GOOD)
    elif roll == 4:
        hit.mark(card, faults.BAD_ELEVATION)
    else:
        vehicle.destroy(card)
        for gun in vehicle.layout.guns:
            if gun.in_turret and vehicle.intact(gun.part):
                vehicle.destroy(gun)
        if roll == 6:
            hit.draw(card.location, 3, GUNNERS_ONLY)


def holds_ammo(hit: Hit, card: Card) -> bool:
    """What is empty has nothing to spill, burn or explode."""
    if hit.vehicle.ammo[card.part] == 0:
        hit.note("empty")
    return hit.vehicle.ammo[card.part] > 0


def start_running(hit: Hit, card: Card, fault: int) -> None:
    """A fault that lasts until the part is empty."""
    hit.mark(card, fault if holds_ammo(hit, card) else 0)


def explode(hit: Hit, card: Card) -> None:
    hit.note("explodes")
    hit.vehicle.destroy(card)
    hit.draw(card.location, card.damage, INSIDE)


def _may_explode(hit: Hit, card: Card) -> None:
    if holds_ammo(hit, card) and hit.flip("Flip: does the gun explode?"):
        explode(hit, card)
    else:
        hit.vehicle.destroy(card)
