"""The Frame and System cards, and the BattleFrames built from them. All are immutable."""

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


class Part:
    """A card that can be bought."""

    def __init__(self, name: str, generation: int, cost: float) -> None:
        self.name = name
        self.generation = generation
        self.cost = cost


class FrameType(Part):
    def __init__(
        self,
        name: str,
        generation: int,
        cost: float,
        *,
        control: int,
        silhouette: int,
        integrity: int,
        hardpoints: int,
    ) -> None:
        super().__init__(name, generation, cost)
        self.control = control
        self.silhouette = silhouette
        self.integrity = integrity
        self.hardpoints = hardpoints


class Weapon:
    """A `damage` of None stands for the Frame's Integrity."""

    def __init__(
        self, kind: WeaponKind, ranges: list[int], accuracy: int, damage: int | None, rate: int
    ) -> None:
        self.kind = kind
        self.ranges = ranges
        self.accuracy = accuracy
        self.damage = damage
        self.rate = rate
        self.webs = kind is WeaponKind.WEB
        self.reach = sum({1 << listed for listed in ranges})  # a bit for each Range

    def rating(self, integrity: int) -> int:
        """Its Damage, or its Web, on a Frame of this Integrity."""
        return integrity if self.damage is None else self.damage


class Defence:
    """What an Engaged Defense System does.

    It `stops` Damage, by kind of weapon, on the first `hits` hits that get past Armor, or on all of them if
    that is 0. If it has a `save`, it works only when that saving throw succeeds.
    """

    def __init__(self, stops: ByKind, hits: int, save: int, silhouette: int) -> None:
        self.stops = stops
        self.hits = hits
        self.save = save
        self.silhouette = silhouette


class Passive:
    """What a System in the Passive pile does. `boost` is further Speed, for one Control."""

    def __init__(self, armor: ByKind, silhouette: int, speed: int, boost: int, integrity: int):
        self.armor = armor
        self.silhouette = silhouette
        self.speed = speed
        self.boost = boost
        self.integrity = integrity


class System(Part):
    """If `cost_is_share`, its cost is that share of the Frame's."""

    def __init__(
        self,
        name: str,
        generation: int,
        cost: float,
        *,
        cost_is_share: bool,
        mass: int,
        unique: bool,
        art: str,
        weapon: Weapon | None,
        defence: Defence | None,
        passive: Passive | None,
    ) -> None:
        super().__init__(name, generation, cost)
        self.cost_is_share = cost_is_share
        self.mass = mass
        self.unique = unique
        self.art = art
        self.weapon = weapon
        self.defence = defence
        self.passive = passive
        self.is_armor = passive is not None and bool(passive.armor)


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
