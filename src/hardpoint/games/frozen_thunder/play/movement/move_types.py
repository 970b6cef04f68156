"""The ways of moving (chapter 3), and the phased movement table."""

from typing import Final

PHASES: Final = 12
ANY: Final = 99

MOVE_PHASES: Final[list[list[int]]] = [
    [],
    [12],
    [6, 12],
    [4, 8, 12],
    [3, 6, 9, 12],
    [3, 6, 8, 10, 12],
    [2, 4, 6, 8, 10, 12],
    [2, 4, 5, 7, 8, 10, 12],
    [2, 3, 5, 6, 8, 9, 11, 12],
    [2, 3, 4, 6, 7, 8, 10, 11, 12],
    [2, 3, 4, 5, 6, 8, 9, 10, 11, 12],
    [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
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


class Gait:
    """`ram_rolls` are the highest d10 that hits a faster, an equal, a slower and an unmoving target."""

    def __init__(self, name: str, kind: str, ram: int = 0, ram_rolls: list[int] | None = None) -> None:
        self.name = name
        self.foot = kind == "foot"
        self.ground = kind in ("foot", "road", "rail")
        self.naval = kind == "water"
        self.flies = kind == "air"
        self.fixed = kind == "fixed"
        self.vehicle = not (self.foot or self.fixed or name == "drone")
        self.free = self.foot or name in ("drone", "ship")  # steps in a direction of its choice
        self.ram = ram
        self.ram_rolls = ram_rolls or []


FOOT: Final = Gait("infantry", "foot")
MARINE: Final = Gait("marines", "foot")
JUMP: Final = Gait("jump", "foot")
TRACKED: Final = Gait("tracked", "road", 3, [1, 7, 8, 10])
MBT: Final = Gait("battle-tank", "road", 3, [1, 7, 8, 10])
WHEELED: Final = Gait("wheeled", "road", 2, [2, 8, 9, 10])
CIVILIAN: Final = Gait("civilian", "road", 2, [2, 8, 9, 10])
TRAIN: Final = Gait("train", "rail", 6, [0, 0, 10, 10])
SHIP: Final = Gait("ship", "water", 8, [1, 4, 8, 10])
TANKER: Final = Gait("tanker", "water", 8, [1, 4, 8, 10])
GRAV: Final = Gait("grav", "air", 4, [4, 6, 8, 9])
AIRCRAFT: Final = Gait("aircraft", "air", 4, [2, 4, 6, 8])
DRONE: Final = Gait("drone", "air", 1, [5, 6, 7, 8])
BASE: Final = Gait("base", "fixed")
BUILDING: Final = Gait("building", "fixed")
OBJECT: Final = Gait("object", "fixed")  # can be carried, and cannot be harmed

GAITS: Final[list[Gait]] = [
    FOOT, MARINE, JUMP, TRACKED, MBT, WHEELED, CIVILIAN, TRAIN,
    SHIP, TANKER, GRAV, AIRCRAFT, DRONE, BASE, BUILDING, OBJECT,
]  # fmt: skip


def turns_allowed(gait: Gait, speed: int) -> int:
    """In one round. A side-slip counts as a turn."""
    if gait is TANKER:
        return 1
    if gait is AIRCRAFT:
        return 2
    if gait is TRAIN or gait.fixed or gait.foot or gait is DRONE or (gait is SHIP and speed > 0):
        return 0
    if speed >= 2 and (gait is MBT or gait is TRACKED):
        return 1
    if speed >= 2 and gait is WHEELED:
        return 2
    return 3 if speed <= SLOW else ANY
