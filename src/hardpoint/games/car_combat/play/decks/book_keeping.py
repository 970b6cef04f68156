"""Everything that carries on from turn to turn."""

from enum import StrEnum
from typing import Final

from hardpoint.games.car_combat.play.decks import cards, faults
from hardpoint.games.car_combat.play.decks.calls import roll_for
from hardpoint.games.car_combat.play.decks.cards import CENTER, FRONT, SIDES, Card, CardKind, Location, Part
from hardpoint.games.car_combat.play.decks.drawing import DRAW_FROM, finish, ignore, resolve
from hardpoint.games.car_combat.play.decks.hit import ORDINARY, Effect, Hit
from hardpoint.games.car_combat.play.decks.vehicle import Vehicle, Way


class Chore(StrEnum):
    SMOKING = "smoking"
    LOSING_FUEL = "losing fuel"
    FUEL_TRAIL = "fuel trail"
    STUCK_GUN = "stuck gun"
    FLAME_LEAK = "flame leak"
    FALLING_SPIKES = "falling spikes"
    BURNING_OIL = "burning oil"
    LEAKING_OIL = "leaking oil"
    LEAKING_SMOKE = "leaking smoke"
    STUCK_SMOKE = "stuck smoke"
    SPINNING_TURRET = "spinning turret"
    RADIATOR = "radiator"
    BURNING = "burning"
    EXTINGUISHER = "extinguisher"
    WANDERING = "steering"
    CRUISING = "cruising"
    BREECH = "breech"  # at each shot, and not in book-keeping


LEAKS: Final = {
    cards.FLAME_THROWER: Chore.FLAME_LEAK,
    cards.SPIKES: Chore.FALLING_SPIKES,
    cards.OIL_DISPENSER: Chore.LEAKING_OIL,
    cards.SMOKE_GENERATOR: Chore.LEAKING_SMOKE,
}
# A wreck takes no more damage, and keeps only the chores that reach the road.
NOT_FOR_WRECKS: Final = [
    Chore.LOSING_FUEL,
    Chore.LEAKING_SMOKE,
    Chore.SPINNING_TURRET,
    Chore.RADIATOR,
    Chore.BURNING,
    Chore.EXTINGUISHER,
]
WANDERS: Final = [Way.LEFT, Way.LEFT, Way.STRAIGHT, Way.STRAIGHT, Way.RIGHT, Way.RIGHT]
ONGOING: Final = faults.STUCK_ON | faults.LEAKING | faults.SMOULDERING | faults.SPINNING


def smokes(vehicle: Vehicle) -> bool:
    return vehicle.fires > 0 or engine_smokes(vehicle) or vehicle.any_part_has(faults.SMOULDERING)


def engine_smokes(vehicle: Vehicle) -> bool:
    return vehicle.has(faults.SMOKE_TRAIL) or (vehicle.has(faults.SMOKING_ENGINE) and vehicle.engine_runs())


def chores(vehicle: Vehicle, *, wreck: bool = False) -> list[tuple[Chore, Card]]:
    """What this vehicle's book-keeping holds, in order, each with the card that calls for it."""
    found: list[tuple[Chore, Card]] = []
    if smokes(vehicle):
        found.append((Chore.SMOKING, cards.plain(cards.FIRE if vehicle.fires else cards.ENGINE, CENTER)))
    if vehicle.has(faults.FUEL_TRAIL):
        found.append((Chore.FUEL_TRAIL, cards.plain(cards.FUEL_TANK, CENTER)))
    if vehicle.has(faults.LOSING_FUEL) and not vehicle.has(faults.OUT_OF_FUEL):
        found.append((Chore.LOSING_FUEL, cards.plain(cards.FUEL_TANK, CENTER)))
    for part in vehicle.layout.parts:
        state = vehicle.states[part.number]
        if state & ONGOING:
            _part_chores(found, part, state)
    if vehicle.has(faults.RADIATOR_LEAK) and not vehicle.has(faults.ENGINE_DESTROYED):
        found.append((Chore.RADIATOR, cards.plain(cards.RADIATOR, FRONT)))
    if vehicle.fires:
        for location in [*SIDES, CENTER]:
            fire = cards.plain(cards.FIRE, location)
            if fire in vehicle.decks[location]:
                found.append((Chore.BURNING, fire))
        extinguisher = vehicle.layout.extinguisher
        if extinguisher is not None and vehicle.intact(extinguisher):
            found.append((Chore.EXTINGUISHER, extinguisher))
    return [due for due in found if due[0] not in NOT_FOR_WRECKS] if wreck or vehicle.gutted() else found


def driving_chores(vehicle: Vehicle) -> list[tuple[Chore, Card]]:
    """What the cards ask of each turn's move. In a battle, the driving rules see to these."""
    found: list[tuple[Chore, Card]] = []
    if vehicle.wanders() and not vehicle.has(faults.UNDRIVABLE | faults.GUTTED):
        found.append((Chore.WANDERING, cards.plain(cards.STEERING, FRONT)))
    if vehicle.faults & faults.SEIZED == faults.ENGINE_DESTROYED:
        found.append((Chore.CRUISING, cards.plain(cards.ENGINE, FRONT)))
    return found


def _part_chores(found: list[tuple[Chore, Card]], part: Part, state: int) -> None:
    if state & faults.STUCK_ON and not state & faults.SILENCED:
        found.append((Chore.STUCK_SMOKE if part.kind is cards.SMOKE_GENERATOR else Chore.STUCK_GUN, part))
    if state & faults.LEAKING:
        found.append((LEAKS[part.kind], part))
    if state & faults.SMOULDERING:
        found.append((Chore.BURNING_OIL, part))
    if state & faults.SPINNING and not state & (faults.STUCK | faults.STUCK_FOR_GOOD):
        found.append((Chore.SPINNING_TURRET, part))


def keep_books(hit: Hit, due: list[tuple[Chore, Card]]) -> Hit:
    """Do these chores. Each draw is a hit of its own, but what comes of them all is reported together."""
    for chore, card in due:
        if not (hit.vehicle.gutted() and chore in NOT_FOR_WRECKS):
            hit.tell(card, chore=chore)
            if isinstance(card, Part):
                _do_for_part(hit, chore, card)
            else:
                _do(hit, chore, card)
    return hit


def begin_turn(vehicle: Vehicle) -> None:
    """A cannon that misfed last turn spends this one reloading."""
    vehicle.nitro_used = False
    for gun in vehicle.layout.guns:
        state = vehicle.states[gun.number] & ~faults.RELOADING
        if state & faults.MISFED:
            state = state & ~faults.MISFED | faults.RELOADING
        vehicle.states[gun.number] = state


def _do(hit: Hit, chore: Chore, card: Card) -> None:
    vehicle = hit.vehicle
    if chore is Chore.SMOKING:
        hit.cause(Effect.SMOKE, cards.REAR)
    elif chore is Chore.LOSING_FUEL:
        if _rolls_one(hit, card, 10, "the fuel leak"):
            vehicle.faults = vehicle.faults & ~faults.FUEL_TRAIL | faults.OUT_OF_FUEL
    elif chore is Chore.FUEL_TRAIL:
        if _rolls_one(hit, card, 10, "the fuel trail"):
            vehicle.faults &= ~faults.FUEL_TRAIL
    elif chore is Chore.WANDERING:
        hit.note(WANDERS[_roll(hit, card, 6, "the damaged steering") - 1])
    elif chore is not Chore.CRUISING:
        _look_for(hit, card.location, card.kind)


def _do_for_part(hit: Hit, chore: Chore, part: Part) -> None:
    vehicle = hit.vehicle
    if chore is Chore.STUCK_GUN:
        if _rolls_one(hit, part, 6 if part.kind is cards.AUTOCANNON else 10, "the stuck gun"):
            vehicle.spend(part, part.ammo)
    elif chore in (Chore.FLAME_LEAK, Chore.BURNING_OIL):
        what = "the leaking flame thrower" if chore is Chore.FLAME_LEAK else "the burning oil"
        if _rolls_one(hit, part, 10, what):
            vehicle.destroy(part)
    elif chore is Chore.FALLING_SPIKES:
        if hit.flip(part):
            hit.note("falls")
            hit.cause(Effect.FALLEN_SPIKE, part.location)
            vehicle.spend(part, 1)
    elif chore is Chore.LEAKING_SMOKE:
        vehicle.spend(part, _roll(hit, part, 10, "the smoke fluid lost"))
    elif chore is Chore.SPINNING_TURRET:
        turn = 1 if vehicle.part_has(part, faults.SPINS_RIGHT) else 3
        vehicle.turret_facing = SIDES[(vehicle.turret_facing + turn) % 4]
        hit.note(cards.LOCATIONS[vehicle.turret_facing])
    elif chore is Chore.EXTINGUISHER:
        _extinguish(hit)
    else:
        hit.cause(Effect.OIL_SLICK if chore is Chore.LEAKING_OIL else Effect.SMOKE, part.location)
        vehicle.spend(part, 1)


def _roll(hit: Hit, card: Card, sides: int, purpose: str) -> int:
    roll = roll_for(hit.dice, sides, purpose, hit.who, card.name)
    if hit.telling:
        hit.lines[-1].roll = roll
        hit.lines[-1].sides = sides
    return roll


def _rolls_one(hit: Hit, card: Card, sides: int, purpose: str) -> bool:
    ends = _roll(hit, card, sides, purpose) == 1
    if ends:
        hit.note("ends")
    return ends


def _look_for(hit: Hit, location: Location, kind: CardKind) -> None:
    """Draw a card, and ignore it unless it is of this kind."""
    vehicle = hit.vehicle
    if not vehicle.decks[location]:
        return
    card = vehicle.take(hit.dice.pick(vehicle.decks[location], DRAW_FROM[location]))
    if card.kind is kind:
        hit.begin()
        resolve(hit, card, ORDINARY)
        finish(hit)
    else:
        ignore(hit, card)


def _extinguish(hit: Hit) -> None:
    """House rule: one Fire card a turn, and the center's first."""
    vehicle = hit.vehicle
    if not vehicle.intact(vehicle.layout.extinguisher):
        return
    for location in [CENTER, *SIDES]:
        fire = cards.plain(cards.FIRE, location)
        if fire in vehicle.decks[location]:
            vehicle.take(fire)
            hit.note(cards.LOCATIONS[location])
            return
