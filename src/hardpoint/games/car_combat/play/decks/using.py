"""What a damaged vehicle can still do: firing, steering and quick repairs."""

from typing import Final

from hardpoint.engine.dice import Dice
from hardpoint.games.car_combat.play.decks import cards, faults
from hardpoint.games.car_combat.play.decks.book_keeping import WANDERS, Chore
from hardpoint.games.car_combat.play.decks.calls import roll_for
from hardpoint.games.car_combat.play.decks.cards import Card, Part
from hardpoint.games.car_combat.play.decks.drawing import finish
from hardpoint.games.car_combat.play.decks.effects import explode
from hardpoint.games.car_combat.play.decks.hit import Hit
from hardpoint.games.car_combat.play.decks.vehicle import Vehicle, Way

QUICKLY_REPAIRED: Final = (
    faults.JAMMED
    | faults.UNLIT
    | faults.LOCKED_OUT
    | faults.FILLING_CABIN
    | faults.OWN_STATIC
    | faults.ALL_STATIC
    | faults.SPINNING
    | faults.STUCK
)


def ready(vehicle: Vehicle, part: Part) -> bool:
    """True if the crew can use this gun or dispenser. One that is stuck on needs nobody, and obeys nobody."""
    obeys = not vehicle.states[part.number] & (faults.SILENCED | faults.STUCK_ON)
    return vehicle.ammo[part.number] > 0 and obeys


def runs_away(vehicle: Vehicle, gun: Part) -> bool:
    """True if it fires by itself this turn."""
    state = vehicle.states[gun.number]
    return state & faults.STUCK_ON != 0 and state & faults.SILENCED == 0


def turret_turns(vehicle: Vehicle) -> bool:
    return not vehicle.part_has(vehicle.layout.turret, faults.CANNOT_TURN)


def flips_to_hit(vehicle: Vehicle, gun: Card, firer: Part | None) -> list[str]:
    """Each reason for a flip is its own flip. A gun that fires by itself has no `firer`."""
    reasons: list[str] = []
    if vehicle.part_has(firer, faults.INJURED):
        reasons.append("injured")
    if isinstance(gun, Part):
        if vehicle.part_has(gun, faults.BAD_MOUNT):
            reasons.append("damaged mount")
        if gun.in_turret and vehicle.part_has(vehicle.layout.turret, faults.BAD_ELEVATION):
            reasons.append("stuck elevation")
    return reasons


def discharge(vehicle: Vehicle, dice: Dice, part: Part, who: str, *, telling: bool = False) -> Hit | None:
    """Use one round. Gives the test of a damaged breech, if there is one: the shot is lost if it bursts."""
    vehicle.last_weapon = part
    vehicle.spend(part, 1)
    if not vehicle.part_has(part, faults.BAD_BREECH):
        return None
    hit = Hit(vehicle, dice, telling=telling, who=who)
    roll = roll_for(dice, 6, "the damaged breech", who, part.name)
    hit.tell(part, roll, chore=Chore.BREECH)
    if roll == 1:
        explode(hit, part)
        hit.begin()
        finish(hit)
    return hit


def boost(vehicle: Vehicle) -> None:
    assert vehicle.layout.nitro is not None
    vehicle.nitro_used = True
    vehicle.spend(vehicle.layout.nitro, 1)


def wander(dice: Dice, who: str) -> Way:
    """Which way damaged steering goes this turn."""
    return WANDERS[roll_for(dice, 6, "the damaged steering", who) - 1]


def tires_need_flip(vehicle: Vehicle, turn: int, maneuverability: int, *, special: bool) -> bool:
    return vehicle.has(faults.TIRES_DESTROYED) and (special or 2 * abs(turn) > maneuverability)


def repairable(vehicle: Vehicle, part: Part) -> int:
    """The faults of this part that a quick repair would clear."""
    stuck_on = faults.STUCK_ON if part.kind is cards.SMOKE_GENERATOR else 0
    return vehicle.states[part.number] & (QUICKLY_REPAIRED | stuck_on)


def quick_repair(vehicle: Vehicle, part: Part) -> None:
    vehicle.states[part.number] &= ~repairable(vehicle, part)


def refuel(vehicle: Vehicle) -> None:
    """A leak remains."""
    vehicle.faults &= ~faults.OUT_OF_FUEL
    vehicle.spare_fuel = False


def leave(vehicle: Vehicle, person: Part) -> None:
    """Someone gets out, and their card goes with them."""
    vehicle.states[person.number] |= faults.ON_FOOT
    deck = vehicle.decks[person.location]
    if person in deck:
        deck.remove(person)
