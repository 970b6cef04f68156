"""Quick estimates of fire and of what a System is worth. Their unit is one System card Destroyed."""

from typing import Final

from mypy_extensions import mypyc_attr

from hardpoint.games.battlechrome.play import gunnery
from hardpoint.games.battlechrome.play.model.deck import Terrain
from hardpoint.games.battlechrome.play.model.parts import CANNON, System, Weapon, take
from hardpoint.games.battlechrome.play.model.table import Frame, Table

WEB_POINT: Final = 0.6  # a Webbed card comes back
FAINT_HOPE: Final = 0.03  # a shot that only an Action card could make tell
KILL: Final = 3.0
SOAK: Final = 0.7


def chance(needs: int) -> float:
    return float(min(max(needs, 0), gunnery.DIE - 1)) / gunnery.DIE


def systems_left(frame: Frame) -> int:
    return len(frame.design.systems) - len(frame.destroyed)


def hit_worth(points: int, left: int) -> float:
    """A big hit often overflows its pile, and any hit finishes a Frame with no Systems `left`."""
    if points <= 0:
        return 0.0
    if left == 0:
        return KILL
    points = min(points, left)
    return float(points) if points <= 2 else 2 + (points - 2) * 0.6


@mypyc_attr(acyclic=True)
class Gun:
    """One weapon against one Frame, before Terrain, defences and cards."""

    def __init__(self, system: System, weapon: Weapon, shooter: Frame, target: Frame) -> None:
        self.system = system
        self.weapon = weapon
        self.left = systems_left(target)
        self.rating = weapon.rating(shooter.integrity)
        self.needs = weapon.accuracy + target.design.frame.silhouette
        self.armor = 0
        for _, effect, amount in target.effects:
            self.needs += amount if effect == "silhouette" else 0
            self.armor += amount if effect == "armor" else 0
        for _, effect, amount in shooter.effects:
            self.needs += amount if effect == "accuracy" else 0
            self.armor -= amount if effect == "damage" else 0
        for fitted in target.passive:
            if fitted.passive is not None:
                self.needs += fitted.passive.silhouette
                if fitted.is_armor:
                    self.armor += fitted.passive.armor.get(weapon.kind, 0)

    def value(self, distance: int, here: Terrain, there: Terrain) -> float:
        weapon = self.weapon
        if not weapon.reach >> distance & 1:
            return 0.0
        needs = self.needs + here.vantage + (there.cover.get(weapon.kind, 0) if there.cover else 0)
        if weapon.webs:
            needs += gunnery.POINT_BLANK_ACCURACY if distance == 0 else 0
            return weapon.rate * chance(needs) * min(self.rating, self.left) * WEB_POINT
        damage = self.rating - self.armor - (there.absorbs.get(weapon.kind, 0) if there.absorbs else 0)
        if distance > 0:
            each = chance(needs) * hit_worth(damage, self.left)
        else:
            each = max(
                chance(needs + gunnery.POINT_BLANK_ACCURACY) * hit_worth(damage, self.left),
                chance(needs) * hit_worth(damage + gunnery.POINT_BLANK_DAMAGE, self.left),
            )
        return max(weapon.rate * each, FAINT_HOPE)

    def value_per_turn(self) -> float:
        """What it does in an ordinary turn: more Ranges mean more turns in which it can fire."""
        ranges = self.weapon.ranges
        near = self.value(ranges[0], gunnery.OPEN_GROUND, gunnery.OPEN_GROUND)
        far = self.value(ranges[-1], gunnery.OPEN_GROUND, gunnery.OPEN_GROUND)
        return (near + far) / 2 * (0.6 + 0.08 * len(ranges))


def guns(systems: list[System], shooter: Frame, target: Frame) -> list[Gun]:
    found = []
    for system in systems:
        if system.weapon is not None and shooter.can_use(system):
            found.append(Gun(system, system.weapon, shooter, target))
    return found


def guns_of(shooter: Frame, target: Frame) -> list[Gun]:
    """All that it could fire in a turn, as far as anyone can see."""
    systems = shooter.design.weapons.copy()
    for system in shooter.engaged + shooter.webbed + shooter.destroyed:
        if system.weapon is not None:
            take(systems, system)
    systems.extend(shooter.engaged)
    return guns(systems, shooter, target)


def defence_worth(frame: Frame) -> float:
    """Roughly how much of a turn's fire its defences soak up."""
    total = 0.0
    for system in frame.design.defences:
        total += _soak(system)
    for system in frame.destroyed:
        total -= _soak(system)
    for system in frame.webbed:
        total -= _soak(system)
    return total


def _soak(system: System) -> float:
    defence = system.defence
    if defence is None:
        return 0.0
    return SOAK * (min(2, defence.stops.get(CANNON, 0)) - defence.silhouette / 3)


def salvo(table: Table, arms: list[Gun], guard: float, origin: int, place: int) -> float:
    """A turn's fire. It must swamp the defences before much of it tells."""
    distance, here, there = table.range(origin, place), table.terrain[origin], table.terrain[place]
    total = 0.0
    for gun in arms:
        total += gun.value(distance, here, there)
    return total * total / (total + guard) if total else 0.0


def burn_points(system: System, shooter: Frame, distance: int, here: Terrain, there: Terrain) -> float:
    """The Damage to expect on a Terrain card."""
    weapon = system.weapon
    if weapon is None or weapon.webs or distance not in weapon.ranges:
        return 0.0
    needs = weapon.accuracy + here.vantage + shooter.bonus("accuracy")
    damage = weapon.rating(shooter.integrity) - there.armor
    each = chance(needs) * max(0, damage)
    if distance == 0:
        accurate = chance(needs + gunnery.POINT_BLANK_ACCURACY) * max(0, damage)
        each = max(accurate, chance(needs) * max(0, damage + gunnery.POINT_BLANK_DAMAGE))
    return weapon.rate * each


def nearest_foe(table: Table, frame: Frame) -> Frame:
    foes, ranges = table.foes_of(frame), table.mission.ranges[frame.place]
    nearest = foes[0]
    for foe in foes:
        if ranges[foe.place] < ranges[nearest.place]:
            nearest = foe
    return nearest


@mypyc_attr(acyclic=True)
class Appraisal:
    """What each of a Frame's Systems is worth to it against one foe."""

    def __init__(self, owner: Frame, foe: Frame) -> None:
        self.owner = owner
        self.foe = foe
        self._threats: list[Gun] | None = None

    def weapons_left(self) -> int:
        count = 0
        for system in self.owner.design.weapons:
            count += _does_damage(system)
        for system in self.owner.destroyed:
            count -= _does_damage(system)
        return count

    def threats(self) -> list[Gun]:
        if self._threats is None:
            self._threats = guns_of(self.foe, self.owner)
        return self._threats

    def worth(self, system: System) -> float:
        total = 0.0
        if system.weapon is not None and system.mass <= self.owner.design.integrity:
            total += 0.2 + Gun(system, system.weapon, self.owner, self.foe).value_per_turn()
            if _does_damage(system):
                left = self.weapons_left()
                total += 1.5 / max(1, left * left)  # with none left it cannot win
        if system.defence is not None:
            total += self.protection(system)
        passive = system.passive
        if passive is not None:
            total += 0.1 * passive.speed + 0.7 * passive.integrity
            for gun in self.threats():
                stopped = min(gun.rating, passive.armor.get(gun.weapon.kind, 0))
                dodged = -passive.silhouette / gunnery.DIE * max(0.5, gun.rating - gun.armor)
                total += 0.8 * gun.weapon.rate * (chance(gun.needs + 1) * stopped + dodged)
        return total

    def protection(self, system: System) -> float:
        """What a defence saves against the Attack that suits it best."""
        defence = system.defence
        best = 0.0
        if defence is not None:
            for gun in self.threats():
                rate, damage = gun.weapon.rate, max(1, gun.rating - gun.armor)
                hits = min(rate * chance(gun.needs + 1), float(defence.hits or rate))
                stopped = hits * min(damage, defence.stops.get(gun.weapon.kind, 0))
                if defence.save:
                    stopped *= defence.save / gunnery.DIE
                dodged = rate * damage * (chance(gun.needs + 1) - chance(gun.needs + 1 + defence.silhouette))
                best = max(best, stopped + dodged)
        return 0.6 * best


def _does_damage(system: System) -> int:
    return int(system.weapon is not None and not system.weapon.webs)
