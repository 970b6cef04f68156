"""The 27 kinds of damage card, and the five decks that they go in."""

from enum import IntEnum, StrEnum
from typing import Final


class Location(IntEnum):
    """The sides run clockwise, so that a turret turns by adding one."""

    FRONT = 0
    RIGHT = 1
    REAR = 2
    LEFT = 3
    CENTER = 4


class CardKind(StrEnum):
    NOTHING = "Nothing happens"
    ARMOR = "Armor plate"
    REACTIVE = "Reactive armor"
    BLOW_THROUGH = "Blow-through"
    ENGINE = "Engine"
    NITRO = "Nitro"
    GUNNER = "Gunner"
    RADIO = "Radio"
    COMPUTER = "Targeting computer"
    MACHINEGUN = "Machinegun"
    AUTOCANNON = "Autocannon"
    CANNON = "Cannon"
    FLAME_THROWER = "Flame thrower"
    MINE = "Mine"
    SPIKES = "Spikes"
    OIL_DISPENSER = "Oil dispenser"
    SMOKE_GENERATOR = "Smoke generator"
    DRIVER = "Driver"
    STEERING = "Steering"
    RADIATOR = "Radiator"
    FUEL_TANK = "Fuel tank"
    TIRES = "Tires"
    FIRE = "Fire"
    EXTINGUISHER = "Fire extinguisher"
    OIL_LEAK = "Oil leak"
    TURRET = "Turret"
    PASSENGER = "Passenger"
    MISSILE = "Missile"  # the cards speak of it, but it has no card of its own
    SIDEARM = "Sidearm"  # house, and no card either


FRONT: Final = Location.FRONT
RIGHT: Final = Location.RIGHT
REAR: Final = Location.REAR
LEFT: Final = Location.LEFT
CENTER: Final = Location.CENTER
SIDES: Final = [FRONT, RIGHT, REAR, LEFT]
LOCATIONS: Final = ["front", "right", "rear", "left", "center"]  # their names, as files have them

NOTHING: Final = CardKind.NOTHING
ARMOR: Final = CardKind.ARMOR
REACTIVE: Final = CardKind.REACTIVE
BLOW_THROUGH: Final = CardKind.BLOW_THROUGH
ENGINE: Final = CardKind.ENGINE
NITRO: Final = CardKind.NITRO
GUNNER: Final = CardKind.GUNNER
RADIO: Final = CardKind.RADIO
COMPUTER: Final = CardKind.COMPUTER
MACHINEGUN: Final = CardKind.MACHINEGUN
AUTOCANNON: Final = CardKind.AUTOCANNON
CANNON: Final = CardKind.CANNON
FLAME_THROWER: Final = CardKind.FLAME_THROWER
MINE: Final = CardKind.MINE
SPIKES: Final = CardKind.SPIKES
OIL_DISPENSER: Final = CardKind.OIL_DISPENSER
SMOKE_GENERATOR: Final = CardKind.SMOKE_GENERATOR
DRIVER: Final = CardKind.DRIVER
STEERING: Final = CardKind.STEERING
RADIATOR: Final = CardKind.RADIATOR
FUEL_TANK: Final = CardKind.FUEL_TANK
TIRES: Final = CardKind.TIRES
FIRE: Final = CardKind.FIRE
EXTINGUISHER: Final = CardKind.EXTINGUISHER
OIL_LEAK: Final = CardKind.OIL_LEAK
TURRET: Final = CardKind.TURRET
PASSENGER: Final = CardKind.PASSENGER
MISSILE: Final = CardKind.MISSILE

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


class Card:
    """A card of one deck. Cards are immutable, and those that are no `Part` are shared: see `plain`."""

    def __init__(
        self, kind: CardKind, location: Location, name: str = "", damage: int = 0, reach: int = 0
    ) -> None:
        self.kind = kind
        self.location = location
        self.name = name or str(kind)
        self.damage = damage
        self.reach = reach
        self.is_armor = kind in (ARMOR, REACTIVE)
        self.draws_more = kind in DRAWING_MORE
        self.has_table = kind in WITH_TABLES

    def __repr__(self) -> str:
        return f"<{self.name}, {LOCATIONS[self.location]}>"


class Part(Card):
    """A person or an item, and the card that stands for it. Its `number` is its place among the parts."""

    def __init__(
        self,
        number: int,
        kind: CardKind,
        location: Location,
        name: str,
        damage: int,
        reach: int,
        ammo: int,
        in_turret: bool,
    ) -> None:
        super().__init__(kind, location, name, damage, reach)
        self.number = number
        self.ammo = ammo
        self.in_turret = in_turret

    def place(self) -> str:
        return "turret" if self.in_turret else LOCATIONS[self.location]


_PLAIN: Final = {
    kind: [Card(kind, location) for location in Location]
    for kind in [*CHASSIS_CARDS, ARMOR, REACTIVE, FIRE, OIL_LEAK]
}
PLAIN_KINDS: Final = list(_PLAIN)


def plain(kind: CardKind, location: Location) -> Card:
    """A card that belongs to no part."""
    return _PLAIN[kind][location]
