"""Everything that carries on from turn to turn."""

from typing import Final

from hardpoint.engine.dice import Dice
from hardpoint.games.car_combat.play.decks import cards, faults
from hardpoint.games.car_combat.play.decks.cards import CENTER, FRONT, REAR, Card
from hardpoint.games.car_combat.play.decks.drawing import DRAW_FROM, finish, resolve
from hardpoint.games.car_combat.play.decks.hit import FALLEN_SPIKE, OIL_SLICK, ORDINARY, SMOKE, Hit
from hardpoint.games.car_combat.play.decks.vehicle import Vehicle

SMOKING: Final = "smoking"
LOSING_FUEL: Final = "losing fuel"
FUEL_TRAIL: Final = "fuel trail"
STUCK_GUN: Final = "stuck gun"
FLAME_LEAK: Final = "flame leak"
FALLING_SPIKES: Final = "falling spikes"
BURNING_OIL: Final = "burning oil"
LEAKING_OIL: Final = "leaking oil"
LEAKING_SMOKE: Final = "leaking smoke"
STUCK_SMOKE: Final = "stuck smoke"
SPINNING_TURRET: Final = "spinning turret"
RADIATOR: Final = "radiator"
BURNING: Final = "burning"
EXTINGUISHER: Final = "extinguisher"

LEAKS: Final = {
    cards.FLAME_THROWER: FLAME_LEAK,
    cards.SPIKES: FALLING_SPIKES,
    cards.OIL_DISPENSER: LEAKING_OIL,
    cards.SMOKE_GENERATOR: LEAKING_SMOKE,
}
ONGOING: Final = faults.STUCK_ON | faults.LEAKING | faults.SMOULDERING | faults.SPINNING


class Chore:
    def __init__(self, kind: str, card: Card) -> None:
        self.kind = kind
        self.card = card


def smokes(vehicle: Vehicle) -> bool:
    return (
        vehicle.fires > 0
        or vehicle.has(faults.SMOKE_TRAIL)
        or (vehicle.has(faults.SMOKING_ENGINE) and vehicle.engine_runs())
        or vehicle.any_part_has(faults.SMOULDERING)
    )


def chores(vehicle: Vehicle) -> list[Chore]:
    """What this vehicle's book-keeping holds, in order."""
    found: list[Chore] = []
    if smokes(vehicle):
        found.append(Chore(SMOKING, cards.plain(cards.FIRE if vehicle.fires else cards.ENGINE, CENTER)))
    if vehicle.has(faults.FUEL_TRAIL):
        found.append(Chore(FUEL_TRAIL, cards.plain(cards.FUEL_TANK, CENTER)))
    if vehicle.has(faults.LOSING_FUEL) and not vehicle.has(faults.OUT_OF_FUEL):
        found.append(Chore(LOSING_FUEL, cards.plain(cards.FUEL_TANK, CENTER)))
    for part in vehicle.layout.parts:
        state = vehicle.states[part.part]
        if state & ONGOING:
            _part_chores(found, part, state)
    if vehicle.has(faults.RADIATOR_LEAK) and not vehicle.has(faults.ENGINE_DESTROYED):
        found.append(Chore(RADIATOR, cards.plain(cards.RADIATOR, FRONT)))
    if vehicle.fires:
        for location in range(len(cards.LOCATIONS)):
            fire = cards.plain(cards.FIRE, location)
            if fire in vehicle.decks[location]:
                found.append(Chore(BURNING, fire))
        if vehicle.intact(vehicle.layout.extinguisher):
            found.append(Chore(EXTINGUISHER, vehicle.layout.parts[vehicle.layout.extinguisher]))
    return found


def _part_chores(found: list[Chore], part: Card, state: int) -> None:
    if state & faults.STUCK_ON and not state & faults.SILENCED:
        found.append(Chore(STUCK_SMOKE if part.kind == cards.SMOKE_GENERATOR else STUCK_GUN, part))
    if state & faults.LEAKING:
        found.append(Chore(LEAKS[part.kind], part))
    if state & faults.SMOULDERING:
        found.append(Chore(BURNING_OIL, part))
    if state & faults.SPINNING and not state & (faults.STUCK | faults.STUCK_FOR_GOOD):
        found.append(Chore(SPINNING_TURRET, part))


def keep_books(vehicle: Vehicle, dice: Dice, telling: bool) -> Hit:
    """Do every chore. Each draw is a hit of its own, but what comes of them all is reported together."""
    hit = Hit(vehicle, dice, telling)
    for chore in chores(vehicle):
        if not vehicle.has(faults.GUTTED):
            _do(hit, chore.kind, chore.card)
    return hit


def begin_turn(vehicle: Vehicle) -> None:
    """A cannon that misfed last turn spends this one reloading."""
    vehicle.nitro_used = False
    for gun in vehicle.layout.guns:
        state = vehicle.states[gun.part] & ~faults.RELOADING
        vehicle.states[gun.part] = (
            state & ~faults.MISFED | faults.RELOADING if state & faults.MISFED else state
        )


def _do(hit: Hit, chore: str, card: Card) -> None:
    vehicle = hit.vehicle
    hit.tell(card, chore=chore)
    if chore == SMOKING:
        hit.cause(SMOKE, REAR)
    elif chore == LOSING_FUEL:
        if _rolls_one(hit, 10, "the fuel leak"):
            vehicle.faults = vehicle.faults & ~faults.FUEL_TRAIL | faults.OUT_OF_FUEL
    elif chore == FUEL_TRAIL:
        if _rolls_one(hit, 10, "the fuel trail"):
            vehicle.faults &= ~faults.FUEL_TRAIL
    elif chore == RADIATOR:
        _look_for(hit, FRONT, cards.RADIATOR)
    elif chore == BURNING:
        _look_for(hit, card.location, cards.FIRE)
    elif chore == EXTINGUISHER:
        _extinguish(hit)
    else:
        _do_for_part(hit, chore, card)


def _do_for_part(hit: Hit, chore: str, card: Card) -> None:
    vehicle = hit.vehicle
    if chore == STUCK_GUN:
        if _rolls_one(hit, 6 if card.kind == cards.AUTOCANNON else 10, "the stuck gun"):
            spend(vehicle, card, vehicle.ammo[card.part])
    elif chore in (FLAME_LEAK, BURNING_OIL):
        if _rolls_one(hit, 10, "the leaking flame thrower" if chore == FLAME_LEAK else "the burning oil"):
            vehicle.destroy(card)
    elif chore == FALLING_SPIKES:
        if hit.flip("Flip: does a spike fall out?"):
            hit.note("falls")
            hit.cause(FALLEN_SPIKE, card.location)
            spend(vehicle, card, 1)
    elif chore == LEAKING_SMOKE:
        spend(vehicle, card, _roll(hit, 10, "the smoke fluid lost"))
    elif chore == SPINNING_TURRET:
        turn = 1 if vehicle.part_has(card.part, faults.SPINS_RIGHT) else 3
        vehicle.turret_facing = (vehicle.turret_facing + turn) % 4
        hit.note(cards.LOCATIONS[vehicle.turret_facing])
    else:
        hit.cause(OIL_SLICK if chore == LEAKING_OIL else SMOKE, card.location)
        spend(vehicle, card, 1)


def spend(vehicle: Vehicle, card: Card, rounds: int) -> None:
    """A part that runs empty stops leaking and running."""
    vehicle.ammo[card.part] = max(0, vehicle.ammo[card.part] - rounds)
    if vehicle.ammo[card.part] == 0:
        vehicle.states[card.part] &= ~(faults.STUCK_ON | faults.LEAKING)


def _roll(hit: Hit, sides: int, purpose: str) -> int:
    roll = hit.dice.roll(sides, purpose)
    if hit.telling:
        hit.lines[-1].roll = roll
        hit.lines[-1].sides = sides
    return roll


def _rolls_one(hit: Hit, sides: int, purpose: str) -> bool:
    ends = _roll(hit, sides, purpose) == 1
    if ends:
        hit.note("ends")
    return ends


def _look_for(hit: Hit, location: int, kind: str) -> None:
    """Draw a card, and ignore it unless it is of this kind."""
    vehicle = hit.vehicle
    if not vehicle.decks[location]:
        return
    card = vehicle.take(hit.dice.pick(vehicle.decks[location], DRAW_FROM[location]))
    if card.kind == kind:
        resolve(hit, card, ORDINARY)
    else:
        hit.tell(card, note="ignored")
        hit.put_back(card)
    finish(hit)


def _extinguish(hit: Hit) -> None:
    """House rule: one Fire card a turn, and the center's first."""
    vehicle = hit.vehicle
    if not vehicle.intact(vehicle.layout.extinguisher):
        return
    for location in (CENTER, FRONT, cards.RIGHT, REAR, cards.LEFT):
        fire = cards.plain(cards.FIRE, location)
        if fire in vehicle.decks[location]:
            vehicle.take(fire)
            hit.note(cards.LOCATIONS[location])
            return
