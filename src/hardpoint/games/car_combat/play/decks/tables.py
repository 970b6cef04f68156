"""The damage cards, in the order of the book: six rows for a card with a D6 table, and one for any other.

Reactive armor is not here, because it acts as soon as it is drawn: see drawing.py.
"""

from collections.abc import Callable
from typing import Any, Final, NamedTuple

from hardpoint.games.car_combat.play.decks import cards, effects, faults
from hardpoint.games.car_combat.play.decks.cards import Card, CardKind, Part
from hardpoint.games.car_combat.play.decks.hit import Effect, Hit


class Row(NamedTuple):
    vehicle: int = 0  # the faults that the vehicle gains
    part: int = 0  # the faults that the card's own part gains
    destroyed: bool = False  # the part is lost, with its rounds
    running: int = 0  # a fault of the part, unless it is empty
    unless_empty: Callable[[Hit, Part], None] | None = None
    then: Callable[[Hit, Any], None] | None = None
    leaves: Effect | None = None  # behind the vehicle
    back: bool = False  # the card goes back into its deck
    loses_control: bool = False


DESTROYED: Final = Row(destroyed=True)
JAMMED: Final = Row(part=faults.JAMMED, back=True)
MOUNT_DAMAGED: Final = Row(part=faults.BAD_MOUNT, back=True)
STUCK_ON: Final = Row(running=faults.STUCK_ON, back=True)
MAY_EXPLODE: Final = Row(destroyed=True, unless_empty=effects.may_explode)
ENGINE_SEIZES: Final = Row(vehicle=faults.SEIZED, loses_control=True)
TO_THE_CENTER: Final = Row(then=effects.draw_center)

TABLES: Final[dict[CardKind, list[Row]]] = {
    cards.NOTHING: [Row()],
    cards.ARMOR: [Row()],
    cards.BLOW_THROUGH: [*[TO_THE_CENTER] * 5, Row(then=effects.draw_side_and_center)],
    cards.ENGINE: [
        Row(vehicle=faults.HALF_ACCELERATION, back=True),
        Row(vehicle=faults.NO_CONVERTER, back=True),
        Row(vehicle=faults.FRAGILE_ENGINE, back=True),
        Row(vehicle=faults.SMOKING_ENGINE, back=True),
        Row(then=effects.add_oil_leak, back=True),
        ENGINE_SEIZES,
    ],
    cards.NITRO: [Row(destroyed=True, then=effects.overheat)],
    cards.GUNNER: [Row(then=effects.wound)],
    cards.RADIO: [
        *[DESTROYED] * 4,
        Row(destroyed=True, part=faults.OWN_STATIC),
        Row(destroyed=True, part=faults.ALL_STATIC),
    ],
    cards.COMPUTER: [Row(destroyed=True, then=effects.lock_last_weapon)],
    cards.MACHINEGUN: [
        JAMMED,
        JAMMED,
        DESTROYED,
        MOUNT_DAMAGED,
        STUCK_ON,
        Row(unless_empty=effects.cook_off),
    ],
    cards.AUTOCANNON: [JAMMED, JAMMED, DESTROYED, MOUNT_DAMAGED, STUCK_ON, MAY_EXPLODE],
    cards.CANNON: [
        Row(part=faults.MISFED, back=True),
        JAMMED,
        DESTROYED,
        MOUNT_DAMAGED,
        Row(part=faults.BAD_BREECH, back=True),
        MAY_EXPLODE,
    ],
    cards.FLAME_THROWER: [
        Row(part=faults.UNLIT, back=True),
        Row(destroyed=True, unless_empty=effects.inferno),
        DESTROYED,
        Row(destroyed=True, running=faults.LEAKING),
        STUCK_ON,
        Row(destroyed=True, unless_empty=effects.start_fire),
    ],
    cards.MINE: [
        JAMMED,
        Row(destroyed=True, unless_empty=effects.dump_mines),
        *[DESTROYED] * 2,
        *[Row(destroyed=True, unless_empty=effects.hit_inside)] * 2,
    ],
    cards.SPIKES: [
        JAMMED,
        Row(unless_empty=effects.scatter_spikes),
        Row(destroyed=True, unless_empty=effects.spikes_inside),
        Row(then=effects.shed_spikes),
        *[DESTROYED] * 2,
    ],
    cards.OIL_DISPENSER: [
        JAMMED,
        Row(destroyed=True, running=faults.SMOULDERING),
        Row(destroyed=True, unless_empty=effects.start_fire),
        Row(running=faults.LEAKING, back=True),
        *[DESTROYED] * 2,
    ],
    cards.SMOKE_GENERATOR: [
        JAMMED,
        Row(running=faults.LEAKING, back=True),
        Row(part=faults.FILLING_CABIN, loses_control=True, back=True),
        STUCK_ON,
        Row(destroyed=True, unless_empty=effects.huge_smoke),
        DESTROYED,
    ],
    cards.DRIVER: [Row(then=effects.wound, loses_control=True)],
    cards.STEERING: [
        Row(loses_control=True, back=True),
        Row(vehicle=faults.NO_SPECIALS, back=True),
        Row(vehicle=faults.STEERING_LOCKED, back=True),
        Row(vehicle=faults.STEERING_WANDERS, back=True),
        *[Row(vehicle=faults.UNDRIVABLE, loses_control=True)] * 2,
    ],
    cards.RADIATOR: [Row(then=effects.leak_or_seize)],
    cards.FUEL_TANK: [
        *[Row(vehicle=faults.LOSING_FUEL, back=True)] * 2,
        Row(then=effects.burst_tank),
        Row(then=effects.ignite_tank),
        Row(then=effects.fuel_fire),
        Row(then=effects.trail_fuel),
    ],
    cards.TIRES: [Row(vehicle=faults.TIRES_DESTROYED, loses_control=True)],
    cards.FIRE: [Row(then=effects.spread_fire, back=True)],
    cards.EXTINGUISHER: [Row(destroyed=True, then=effects.may_spray)],
    cards.OIL_LEAK: [
        Row(leaves=Effect.OIL_SLICK, back=True),
        Row(leaves=Effect.SMOKE, back=True),
        Row(vehicle=faults.SMOKE_TRAIL, back=True),
        *[Row(vehicle=faults.ENGINE_DESTROYED)] * 2,
        ENGINE_SEIZES,
    ],
    cards.TURRET: [
        Row(then=effects.spin_turret, back=True),
        Row(part=faults.STUCK, back=True),
        Row(part=faults.STUCK_FOR_GOOD, back=True),
        Row(part=faults.BAD_ELEVATION, back=True),
        Row(destroyed=True, then=effects.destroy_turret_guns),
        Row(destroyed=True, then=effects.destroy_turret_guns_and_draw),
    ],
    cards.PASSENGER: [Row(then=effects.wound)],
}


def apply_row(hit: Hit, card: Card, row: Row) -> None:
    vehicle = hit.vehicle
    vehicle.faults |= row.vehicle
    if isinstance(card, Part):
        loaded = (row.running != 0 or row.unless_empty is not None) and effects.holds_ammo(hit, card)
        if row.destroyed:
            vehicle.destroy(card)
        vehicle.states[card.number] |= row.part | row.running if loaded else row.part
        if loaded and row.unless_empty is not None:
            row.unless_empty(hit, card)
    if row.then is not None:
        row.then(hit, card)
    if row.leaves is not None:
        hit.cause(row.leaves, cards.REAR)
    if row.back:
        hit.put_back(card)
    if row.loses_control:
        hit.lose_control()
