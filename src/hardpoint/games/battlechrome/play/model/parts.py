"""The Frame and System cards, and the BattleFrames built from them. All are immutable."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Final


class WeaponKind(StrEnum):
    CANNON = "cannon"
    MISSILE = "missile"
    LASER = "laser"
    MELEE = "melee"
    WEB = "web"


ByKind = dict[WeaponKind, int]
CANNON: Final = WeaponKind.CANNON
WEAPON_KINDS: Final = list(WeaponKind)
DAMAGE_KINDS: Final[list[WeaponKind]] = [kind for kind in WEAPON_KINDS if kind is not WeaponKind.WEB]


@dataclass(eq=False)
class Part:
    """A card that can be bought."""

    name: str
    generation: int
    cost: float


@dataclass(eq=False, kw_only=True)
class FrameType(Part):
    control: int
    silhouette: int
    integrity: int
    hardpoints: int


@dataclass(eq=False)
class Weapon:
    """A `damage` of None stands for the Frame's Integrity."""

    kind: WeaponKind
    ranges: list[int]
    accuracy: int
    damage: int | None
    rate: int

    def __post_init__(self) -> None:
        self.webs = self.kind is WeaponKind.WEB
        self.reach = sum({1 << listed for listed in self.ranges})  # a bit for each Range

    def rating(self, integrity: int) -> int:
        """Its Damage, or its Web, on a Frame of this Integrity."""
        return integrity if self.damage is None else self.damage


@dataclass(eq=False)
class Defence:
    """What an Engaged Defense System does.

    It `stops` Damage, by kind of weapon, on the first `hits` hits that get past Armor, or on all of them if
    that is 0. If it has a `save`, it works only when that saving throw succeeds.
    """

    stops: ByKind
    hits: int
    save: int
    silhouette: int

    def helps_against(self, weapon: Weapon) -> bool:
        return self.silhouette < 0 or weapon.kind in self.stops


@dataclass(eq=False)
class Passive:
    """What a System in the Passive pile does. `boost` is further Speed, for one Control."""

    armor: ByKind
    silhouette: int
    speed: int
    boost: int
    integrity: int


@dataclass(eq=False, kw_only=True)
class System(Part):
    """If `cost_is_share`, its cost is that share of the Frame's."""

    cost_is_share: bool
    mass: int
    unique: bool
    art: str
    picture: str = ""
    weapon: Weapon | None
    defence: Defence | None
    passive: Passive | None

    def __post_init__(self) -> None:
        self.is_armor = self.passive is not None and bool(self.passive.armor)


class Design:
    """A Frame card and the Systems that it carries."""

    def __init__(self, name: str, frame: FrameType, systems: list[System]) -> None:
        self.name = name
        self.frame = frame
        self.systems = systems
        self.weapons = [system for system in systems if system.weapon is not None]
        self.defences = [system for system in systems if system.defence is not None]
        self.integrity = integrity_with(frame, systems)


def integrity_with(frame: FrameType, systems: list[System]) -> int:
    integrity = frame.integrity
    for system in systems:
        if system.passive is not None:
            integrity += system.passive.integrity
    return integrity


def kinds(pile: list[System]) -> list[System]:
    """A pile without its duplicates: two cards of one kind are one choice."""
    found: list[System] = []
    for system in pile:
        for other in found:
            if other is system:
                break
        else:
            found.append(system)
    return found


def take(pile: list[System], system: System) -> None:
    """As `pile.remove`, which is slow to tell that two cards differ."""
    for at in range(len(pile)):
        if pile[at] is system:
            pile.pop(at)
            return
    raise ValueError(f"{system.name} is not in the pile")


def names(pile: list[System]) -> list[str]:
    return [system.name for system in pile]


def by_name(pile: list[System]) -> list[System]:
    return sorted(pile, key=lambda system: system.name)


def without(parts: list[Part], gone: list[Part]) -> list[Part]:
    rest = parts.copy()
    for part in gone:
        rest.remove(part)
    return rest


def distinct(parts: list[Part]) -> list[Part]:
    return list(dict.fromkeys(parts))
