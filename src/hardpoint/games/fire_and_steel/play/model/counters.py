"""What is printed on a counter."""

from typing import Final

MELEE: Final = 0
WEB: Final = 1
LASER: Final = 2
MISSILE: Final = 3
WEAPONS: Final[list[str]] = ["melee", "web", "laser", "missile"]  # in the order of the combat steps
WEAPON_NAMES: Final[list[str]] = ["Melee", "Death Web", "Laser", "Missile"]

WALKER: Final = "B"
FOOT: Final = "I"
WHEELED: Final = "W"
TRACKED: Final = "T"
HOVER: Final = "H"
AIRFOIL: Final = "A"
MOVE_TYPES: Final[dict[str, str]] = {
    WALKER: "BattleFrame",
    FOOT: "Foot Soldier",
    WHEELED: "Wheeled",
    TRACKED: "Tracked",
    HOVER: "Hover",
    AIRFOIL: "Airfoil",
}


class Ratings:
    """One damage step of one side. `to_hit` and `red` have an entry for each weapon; 0 is no weapon."""

    def __init__(
        self, speed: int, silhouette: int, armor: int, to_hit: list[int], red: list[bool], ranges: list[int]
    ) -> None:
        self.speed: Final = speed
        self.silhouette: Final = silhouette
        self.armor: Final = armor
        self.to_hit: Final = to_hit
        self.red: Final = red
        self.ranges: Final = ranges  # the furthest at which each could Hit, or -1
        self.armed: Final = max(to_hit) > 1
        self.key: Final = f"{silhouette} {armor} {to_hit} {red}"  # alike for ratings that fight alike


class Mode:
    """One side of a counter, with its ratings from whole to its last step."""

    def __init__(self, name: str, move_types: list[str], steps: list[Ratings], picture: str) -> None:
        self.name: Final = name
        self.move_types: Final = move_types
        self.steps: Final = steps
        self.picture: Final = picture


class Counter:
    """A type of unit. It is transformable if it has two modes."""

    def __init__(self, name: str, cost: int, battleframe: bool, truck: bool, modes: list[Mode]) -> None:
        self.name: Final = name
        self.cost: Final = cost
        self.battleframe: Final = battleframe
        self.truck: Final = truck
        self.modes: Final = modes
        self.dots: Final = len(modes[0].steps)
