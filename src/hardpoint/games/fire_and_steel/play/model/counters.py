"""What is printed on a counter."""

from enum import StrEnum
from typing import Final

from hardpoint.engine.events import Terms


class Weapon(StrEnum):
    """In the order of the combat steps."""

    MELEE = "melee"
    WEB = "web"
    LASER = "laser"
    MISSILE = "missile"


class MoveType(StrEnum):
    BATTLEFRAME = "B"
    FOOT = "I"
    WHEELED = "W"
    TRACKED = "T"
    HOVER = "H"
    AIRFOIL = "A"


MELEE: Final = Weapon.MELEE
WEB: Final = Weapon.WEB
LASER: Final = Weapon.LASER
MISSILE: Final = Weapon.MISSILE
WEAPON_NAMES: Final = {MELEE: "Melee", WEB: "Death Web", LASER: "Laser", MISSILE: "Missile"}
WEAPONS: Final = [weapon.value for weapon in Weapon]  # as files and actions write them
SPEED: Final = "speed"
SILHOUETTE: Final = "silhouette"

BATTLEFRAME: Final = MoveType.BATTLEFRAME
FOOT: Final = MoveType.FOOT
WHEELED: Final = MoveType.WHEELED
TRACKED: Final = MoveType.TRACKED
HOVER: Final = MoveType.HOVER
AIRFOIL: Final = MoveType.AIRFOIL
MOVE_TYPE_NAMES: Final = {
    BATTLEFRAME: "BattleFrame",
    FOOT: "Foot Soldier",
    WHEELED: "Wheeled",
    TRACKED: "Tracked",
    HOVER: "Hover",
    AIRFOIL: "Airfoil",
}


class Armament:
    """One weapon on one step of a counter. `too_far` is the least range at which it cannot Hit."""

    def __init__(self, weapon: Weapon, to_hit: int, too_far: int, *, red: bool) -> None:
        self.weapon: Final = weapon
        self.to_hit: Final = to_hit
        self.too_far: Final = too_far
        self.red: Final = red


class Ratings:
    """One damage step of one side. The numbers include what a crew's `edges` add, which are by rating."""

    def __init__(
        self, speed: int, silhouette: int, armor: int, arms: list[Armament], edges: dict[str, Terms]
    ) -> None:
        self._edges: Final = edges
        self.speed: Final = speed
        self.silhouette: Final = silhouette
        self.armor: Final = armor
        self.arms: Final = arms
        self.too_far: Final = max([0] + [arm.too_far for arm in arms])
        self.armed: Final = self.too_far > 0
        self.firepower: Final = sum(arm.to_hit for arm in arms)
        # Alike for ratings that attack alike, and for those that defend alike. Each number has five bits.
        self.attack: Final = sum(
            [(2 * arm.to_hit + int(arm.red)) << 6 * WEAPONS.index(arm.weapon) for arm in arms]
        )
        self.defence: Final = silhouette << 5 | armor

    def edges_in(self, rating: str) -> Terms:
        """`rating` is SPEED, SILHOUETTE or a weapon's value."""
        return self._edges.get(rating, [])

    def arm(self, weapon: Weapon) -> Armament | None:
        for arm in self.arms:
            if arm.weapon is weapon:
                return arm
        return None

    def to_hit(self, weapon: Weapon) -> int:
        """0 for a weapon that it lacks."""
        arm = self.arm(weapon)
        return 0 if arm is None else arm.to_hit

    def is_red(self, weapon: Weapon) -> bool:
        arm = self.arm(weapon)
        return arm is not None and arm.red


class Mode:
    """One side of a counter, with its ratings from whole to its last step."""

    def __init__(self, name: str, move_types: list[MoveType], steps: list[Ratings], picture: str) -> None:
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
