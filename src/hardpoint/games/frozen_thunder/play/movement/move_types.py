"""The ways of moving (chapter 3), and the phased movement table."""

from itertools import count
from typing import Final

PHASES: Final = 12
ANY: Final = 99

# For each speed, an X on each of the twelve phases in which a unit moves a hex.
PHASED_MOVEMENT: Final = {
     0: ". . . . . . . . . . . .",
     1: ". . . . . . . . . . . X",
     2: ". . . . . X . . . . . X",
     3: ". . . X . . . X . . . X",
     4: ". . X . . X . . X . . X",
     5: ". . X . . X . X . X . X",
     6: ". X . X . X . X . X . X",
     7: ". X . X X . X X . X . X",
     8: ". X X . X X . X X . X X",
     9: ". X X X . X X X . X X X",
    10: ". X X X X X . X X X X X",
    11: ". X X X X X X X X X X X",
    12: "X X X X X X X X X X X X",
}  # fmt: skip
MOVE_PHASES: Final[list[list[int]]] = [
    [phase for phase, mark in enumerate(row.split(), 1) if mark == "X"] for row in PHASED_MOVEMENT.values()
]
SUPERSONIC: Final = 24
SLOW: Final = 2  # up to this speed, a unit turns only on every fourth phase
_MASKS: Final[list[int]] = [sum([1 << phase for phase in row]) for row in MOVE_PHASES]


def move_phases(speed: int) -> list[int]:
    """One entry for each hex moved."""
    return sorted(MOVE_PHASES[PHASES] * 2) if speed == SUPERSONIC else MOVE_PHASES[speed]


def steps_in(speed: int, phase: int) -> int:
    return 2 if speed == SUPERSONIC else _MASKS[speed] >> phase & 1


def turn_mode(speed: int) -> int:
    """The hexes that a grav tank must fly straight before it turns or slips."""
    return min(speed // 3, 4)


_numbers: Final = count()


class MoveType:
    def __init__(self, name: str, kind: str) -> None:
        self.number: int = next(_numbers)  # for the keys of caches
        self.name = name
        self.foot = kind == "foot"
        self.ground = kind in ("foot", "road", "rail")
        self.naval = kind == "water"
        self.flies = kind == "air"
        self.fixed = kind == "fixed"
        self.vehicle = not (self.foot or self.fixed or name == "drone")
        self.free = self.foot or name in ("drone", "ship")  # steps in a direction of its choice


FOOT: Final = MoveType("infantry", "foot")
MARINE: Final = MoveType("marines", "foot")
JUMP: Final = MoveType("jump", "foot")
TRACKED: Final = MoveType("tracked", "road")
MBT: Final = MoveType("battle-tank", "road")
WHEELED: Final = MoveType("wheeled", "road")
CIVILIAN: Final = MoveType("civilian", "road")
TRAIN: Final = MoveType("train", "rail")
SHIP: Final = MoveType("ship", "water")
TANKER: Final = MoveType("tanker", "water")
GRAV: Final = MoveType("grav", "air")
AIRCRAFT: Final = MoveType("aircraft", "air")
DRONE: Final = MoveType("drone", "air")
BASE: Final = MoveType("base", "fixed")
BUILDING: Final = MoveType("building", "fixed")
OBJECT: Final = MoveType("object", "fixed")  # can be carried, and cannot be harmed

MOVE_TYPES: Final[list[MoveType]] = [
    FOOT, MARINE, JUMP, TRACKED, MBT, WHEELED, CIVILIAN, TRAIN,
    SHIP, TANKER, GRAV, AIRCRAFT, DRONE, BASE, BUILDING, OBJECT,
]  # fmt: skip


def turns_allowed(move_type: MoveType, speed: int) -> int:
    """In one round. A side-slip counts as a turn."""
    if move_type is TANKER:
        return 1
    if move_type is AIRCRAFT:
        return 2
    if (
        move_type is TRAIN
        or move_type.fixed
        or move_type.foot
        or move_type is DRONE
        or (move_type is SHIP and speed > 0)
    ):
        return 0
    if speed >= 2 and (move_type is MBT or move_type is TRACKED):
        return 1
    if speed >= 2 and move_type is WHEELED:
        return 2
    return 3 if speed <= SLOW else ANY
