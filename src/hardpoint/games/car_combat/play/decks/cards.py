"""The 27 kinds of damage card, and the five decks that they go in."""

from typing import Final

# The sides run clockwise, so that a turret turns by adding one.
FRONT: Final = 0
RIGHT: Final = 1
REAR: Final = 2
LEFT: Final = 3
CENTER: Final = 4
LOCATIONS: Final = ["front", "right", "rear", "left", "center"]

NOTHING: Final = "Nothing happens"
ARMOR: Final = "Armor plate"
REACTIVE: Final = "Reactive armor"
BLOW_THROUGH: Final = "Blow-through"
ENGINE: Final = "Engine"
NITRO: Final = "Nitro"
GUNNER: Final = "Gunner"
RADIO: Final = "Radio"
COMPUTER: Final = "Targeting computer"
MACHINEGUN: Final = "Machinegun"
AUTOCANNON: Final = "Autocannon"
CANNON: Final = "Cannon"
FLAME_THROWER: Final = "Flame thrower"
MINE: Final = "Mine"
SPIKES: Final = "Spikes"
OIL_DISPENSER: Final = "Oil dispenser"
SMOKE_GENERATOR: Final = "Smoke generator"
DRIVER: Final = "Driver"
STEERING: Final = "Steering"
RADIATOR: Final = "Radiator"
FUEL_TANK: Final = "Fuel tank"
TIRES: Final = "Tires"
FIRE: Final = "Fire"
EXTINGUISHER: Final = "Fire extinguisher"
OIL_LEAK: Final = "Oil leak"
TURRET: Final = "Turret"
PASSENGER: Final = "Passenger"

MISSILE: Final = "Missile"  # a weapon that the cards speak of, but that has no card of its own

CREW: Final = [DRIVER, GUNNER, PASSENGER]
GUNS: Final = [MACHINEGUN, AUTOCANNON, CANNON, FLAME_THROWER, MISSILE]
DISPENSERS: Final = [MINE, SPIKES, OIL_DISPENSER, SMOKE_GENERATOR]
EQUIPMENT: Final = [NITRO, RADIO, COMPUTER, EXTINGUISHER, TURRET]
CHASSIS_CARDS: Final = [NOTHING, BLOW_THROUGH, ENGINE, STEERING, RADIATOR, FUEL_TANK, TIRES]
WITH_TABLES: Final = [
    BLOW_THROUGH, ENGINE, RADIO, MACHINEGUN, AUTOCANNON, CANNON, FLAME_THROWER, MINE, SPIKES, OIL_DISPENSER,
    SMOKE_GENERATOR, STEERING, FUEL_TANK, OIL_LEAK, TURRET,
]  # fmt: skip
DRAWING_MORE: Final = [BLOW_THROUGH, FIRE, FUEL_TANK, TURRET, MINE, SPIKES, *GUNS]  # on some row or other

NO_PART: Final = -1


class Card:
    """A card of one deck. The card of a person or an item also stands for that part, numbered by `part`.

    Cards are immutable, and those that belong to no part are shared: see `plain`.
    """

    def __init__(
        self,
        kind: str,
        location: int,
        name: str = "",
        part: int = NO_PART,
        damage: int = 0,
        ammo: int = 0,
        reach: int = 0,
        in_turret: bool = False,
    ) -> None:
        self.kind = kind
        self.location = location
        self.name = name or kind
        self.part = part
        self.damage = damage
        self.ammo = ammo
        self.reach = reach
        self.in_turret = in_turret
        self.is_armor = kind in (ARMOR, REACTIVE)
        self.draws_more = kind in DRAWING_MORE
        self.has_table = kind in WITH_TABLES

    def __repr__(self) -> str:
        return f"<{self.name}, {LOCATIONS[self.location]}>"


_PLAIN: Final = {
    kind: [Card(kind, location) for location in range(len(LOCATIONS))]
    for kind in [*CHASSIS_CARDS, ARMOR, REACTIVE, FIRE, OIL_LEAK]
}
PLAIN_KINDS: Final = list(_PLAIN)


def plain(kind: str, location: int) -> Card:
    """A card that belongs to no part."""
    return _PLAIN[kind][location]
