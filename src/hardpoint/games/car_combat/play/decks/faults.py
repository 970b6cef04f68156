"""What can be wrong with a vehicle or with one of its parts, as plain bits: `IntFlag` is slow."""

from typing import Final

# Of the vehicle as a whole.
HALF_ACCELERATION: Final = 1 << 0
NO_CONVERTER: Final = 1 << 1
FRAGILE_ENGINE: Final = 1 << 2
SMOKING_ENGINE: Final = 1 << 3
ENGINE_DESTROYED: Final = 1 << 4
ENGINE_SEIZED: Final = 1 << 5
SMOKE_TRAIL: Final = 1 << 6
RADIATOR_LEAK: Final = 1 << 7
LOSING_FUEL: Final = 1 << 8
FUEL_TRAIL: Final = 1 << 9
OUT_OF_FUEL: Final = 1 << 10
TANK_DESTROYED: Final = 1 << 11
NO_SPECIALS: Final = 1 << 12
STEERING_LOCKED: Final = 1 << 13
STEERING_WANDERS: Final = 1 << 14
UNDRIVABLE: Final = 1 << 15
TIRES_DESTROYED: Final = 1 << 16
GUTTED: Final = 1 << 17

OF_VEHICLE: Final = {
    "half acceleration": HALF_ACCELERATION,
    "converter shot off": NO_CONVERTER,
    "fragile engine": FRAGILE_ENGINE,
    "smoking engine": SMOKING_ENGINE,
    "engine destroyed": ENGINE_DESTROYED,
    "engine seized": ENGINE_SEIZED,
    "smoke trail": SMOKE_TRAIL,
    "radiator leak": RADIATOR_LEAK,
    "losing fuel": LOSING_FUEL,
    "fuel trail": FUEL_TRAIL,
    "out of fuel": OUT_OF_FUEL,
    "tank destroyed": TANK_DESTROYED,
    "no special maneuvers": NO_SPECIALS,
    "steering locked": STEERING_LOCKED,
    "steering wanders": STEERING_WANDERS,
    "undrivable": UNDRIVABLE,
    "tires destroyed": TIRES_DESTROYED,
    "gutted": GUTTED,
}

# Of a part or a person.
DESTROYED: Final = 1 << 0
INJURED: Final = 1 << 1
ON_FOOT: Final = 1 << 2
JAMMED: Final = 1 << 3
UNLIT: Final = 1 << 4
LOCKED_OUT: Final = 1 << 5
BAD_MOUNT: Final = 1 << 6
STUCK_ON: Final = 1 << 7
MISFED: Final = 1 << 8
RELOADING: Final = 1 << 9
BAD_BREECH: Final = 1 << 10
LEAKING: Final = 1 << 11
SMOULDERING: Final = 1 << 12
FILLING_CABIN: Final = 1 << 13
OWN_STATIC: Final = 1 << 14
ALL_STATIC: Final = 1 << 15
SPINS_RIGHT: Final = 1 << 16
SPINS_LEFT: Final = 1 << 17
STUCK: Final = 1 << 18
STUCK_FOR_GOOD: Final = 1 << 19
BAD_ELEVATION: Final = 1 << 20

OF_PART: Final = {
    "destroyed": DESTROYED,
    "injured": INJURED,
    "on foot": ON_FOOT,
    "jammed": JAMMED,
    "unlit": UNLIT,
    "locked out": LOCKED_OUT,
    "damaged mount": BAD_MOUNT,
    "stuck on": STUCK_ON,
    "misfed": MISFED,
    "reloading": RELOADING,
    "damaged breech": BAD_BREECH,
    "leaking": LEAKING,
    "smouldering": SMOULDERING,
    "filling the cabin": FILLING_CABIN,
    "static on its side": OWN_STATIC,
    "static on all sides": ALL_STATIC,
    "spinning right": SPINS_RIGHT,
    "spinning left": SPINS_LEFT,
    "stuck": STUCK,
    "stuck for good": STUCK_FOR_GOOD,
    "stuck elevation": BAD_ELEVATION,
}

SEIZED: Final = ENGINE_DESTROYED | ENGINE_SEIZED
ABSENT: Final = DESTROYED | ON_FOOT
SILENCED: Final = DESTROYED | JAMMED | UNLIT | LOCKED_OUT | RELOADING
SPINNING: Final = SPINS_RIGHT | SPINS_LEFT
CANNOT_TURN: Final = SPINNING | STUCK | STUCK_FOR_GOOD


def named(bits: int, names: dict[str, int]) -> list[str]:
    return [name for name, bit in names.items() if bits & bit]
