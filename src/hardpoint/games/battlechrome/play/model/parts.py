"""The Frame and System cards, and the BattleFrames built from them. All are immutable."""

from dataclasses import dataclass
from enum import StrEnum
from operator import attrgetter
from typing import Final, TypeVar

T = TypeVar("T")


class WeaponKind(StrEnum):
    CANNON = "cannon"
    MISSILE = "missile"
    LASER = "laser"
    MELEE = "melee"
    WEB = "web"


ByKind = dict[WeaponKind, int]
WEAPON_KINDS: Final = list(WeaponKind)
DAMAGE_KINDS: Final[list[WeaponKind]] = [kind for kind in WEAPON_KINDS if kind is not WeaponKind.WEB]
CANNON_SLOT: Final = WEAPON_KINDS.index(WeaponKind.CANNON)
NAME: Final = attrgetter("name")


def by_slot(amounts: ByKind) -> list[int]:
    """To be indexed by a weapon's `slot`, which is quicker than looking its kind up."""
    return [amounts.get(kind, 0) for kind in WEAPON_KINDS]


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
        self.slot = WEAPON_KINDS.index(self.kind)
        self.reach = sum({1 << listed for listed in self.ranges})  # a bit for each Range

    def reaches(self, distance: int, stretch: int) -> bool:
        """With its Ranges stretched so far both ways."""
        if self.reach >> distance & 1:
            return True
        return stretch > 0 and any(abs(listed - distance) <= stretch for listed in self.ranges)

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

    def __post_init__(self) -> None:
        self.stops_for = by_slot(self.stops)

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

    def __post_init__(self) -> None:
        self.armor_for = by_slot(self.armor)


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


def is_first(pile: list[T], at: int) -> bool:
    """Whether that card is the first of its kind. Two cards of one kind are one choice."""
    card = pile[at]
    return not any(pile[earlier] is card for earlier in range(at))


def kinds(pile: list[System]) -> list[System]:
    """A pile without its duplicates."""
    return [system for at, system in enumerate(pile) if is_first(pile, at)]


def take(pile: list[T], card: T) -> None:
    """As `pile.remove`, which is slow to tell that two cards differ."""
    for at in range(len(pile)):
        if pile[at] is card:
            pile.pop(at)
            return
    raise ValueError("the card is not in the pile")


def take_all(pile: list[T], cards: list[T]) -> None:
    for card in cards:
        take(pile, card)


def names(pile: list[System]) -> list[str]:
    return [system.name for system in pile]


def by_name(pile: list[System]) -> list[System]:
    return sorted(pile, key=NAME) if len(pile) > 1 else pile.copy()


def without(parts: list[Part], gone: list[Part]) -> list[Part]:
    rest = parts.copy()
    for part in gone:
        rest.remove(part)
    return rest


def distinct(parts: list[Part]) -> list[Part]:
    return list(dict.fromkeys(parts))
