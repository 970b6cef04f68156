"""Quick estimates of fire and of what a System is worth. Their unit is one System card Destroyed."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from hardpoint.games.battlechrome.play import gunnery
from hardpoint.games.battlechrome.play.model.deck import Terrain
from hardpoint.games.battlechrome.play.model.parts import CANNON_SLOT, System, Weapon, take
from hardpoint.games.battlechrome.play.model.table import Frame, Table

WEB_POINT: Final = 0.6  # a Webbed card comes back
FAINT_HOPE: Final = 0.03  # a shot that only an Action card could make tell
KILL: Final = 3.0
SOAK: Final = 0.7


def chance(needs: i64) -> float:
    return 0.0 if needs <= 0 else float(needs if needs < gunnery.DIE else gunnery.DIE - 1) / gunnery.DIE


def eased(value: float) -> float:
    """For a learner: much the same near 0, and never beyond 3 either way."""
    return 3 * value / (3 + abs(value))


def systems_left(frame: Frame) -> int:
    return len(frame.design.systems) - len(frame.destroyed)


def hit_worth(points: i64, left: i64) -> float:
    """A big hit often overflows its pile, and any hit finishes a Frame with no Systems `left`."""
    if points <= 0:
        return 0.0
    if left == 0:
        return KILL
    points = min(points, left)
    return float(points) if points <= 2 else 2.0 + float(points - 2) * 0.6


@mypyc_attr(acyclic=True)
class Gun:
    """One weapon against one Frame, before Terrain, defences and cards."""

    def __init__(self, system: System, weapon: Weapon, shooter: Frame, target: Frame) -> None:
        self.system = system
        self.weapon = weapon
        self.rate = float(weapon.rate)
        self.left: i64 = systems_left(target)
        self.rating: i64 = weapon.rating(shooter.integrity)
        needs, armor = weapon.accuracy + target.design.frame.silhouette, 0
        for _, effect, amount in target.effects:
            needs += amount if effect == "silhouette" else 0
            armor += amount if effect == "armor" else 0
        for _, effect, amount in shooter.effects:
            needs += amount if effect == "accuracy" else 0
            armor -= amount if effect == "damage" else 0
        for fitted in target.passive:
            passive = fitted.passive
            if passive is not None:
                needs += passive.silhouette
                armor += passive.armor_for[weapon.slot] if fitted.is_armor else 0
        self.needs: i64 = needs
        self.armor: i64 = armor

    def value(self, distance: int, here: Terrain, there: Terrain) -> float:
        weapon = self.weapon
        if not weapon.reach >> distance & 1:
            return 0.0
        aim = here.vantage + there.cover_for[weapon.slot]
        return self._in_range(aim, there.absorbs_for[weapon.slot], distance == 0)

    def _in_range(self, aim: i64, absorbed: i64, point_blank: bool) -> float:
        needs = self.needs + aim
        if self.weapon.webs:
            needs += gunnery.POINT_BLANK_ACCURACY if point_blank else 0
            return self.rate * chance(needs) * float(min(self.rating, self.left)) * WEB_POINT
        damage = self.rating - self.armor - absorbed
        if point_blank:
            each = max(
                chance(needs + gunnery.POINT_BLANK_ACCURACY) * hit_worth(damage, self.left),
                chance(needs) * hit_worth(damage + gunnery.POINT_BLANK_DAMAGE, self.left),
            )
        else:
            each = chance(needs) * hit_worth(damage, self.left)
        return max(self.rate * each, FAINT_HOPE)

    def value_per_turn(self) -> float:
        """What it does in an ordinary turn: more Ranges mean more turns in which it can fire."""
        ranges = self.weapon.ranges
        near, far = self._in_range(0, 0, ranges[0] == 0), self._in_range(0, 0, ranges[-1] == 0)
        return (near + far) / 2 * (0.6 + 0.08 * float(len(ranges)))


def guns(systems: list[System], shooter: Frame, target: Frame) -> list[Gun]:
    found = []
    for system in systems:
        if system.weapon is not None and shooter.can_use(system):
            found.append(Gun(system, system.weapon, shooter, target))
    return found


def guns_of(shooter: Frame, target: Frame) -> list[Gun]:
    """All that it could fire in a turn, as far as anyone can see."""
    systems = shooter.design.weapons
    if shooter.engaged or shooter.webbed or shooter.destroyed:
        systems = systems.copy()
        _take_weapons(systems, shooter.engaged)
        _take_weapons(systems, shooter.webbed)
        _take_weapons(systems, shooter.destroyed)
        systems.extend(shooter.engaged)
    return guns(systems, shooter, target)


def _take_weapons(systems: list[System], pile: list[System]) -> None:
    for system in pile:
        if system.weapon is not None:
            take(systems, system)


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
    return SOAK * (min(2, defence.stops_for[CANNON_SLOT]) - float(defence.silhouette) / 3)


def fire(arms: list[Gun], distance: int, here: Terrain, there: Terrain) -> float:
    total = 0.0
    for gun in arms:
        total += gun.value(distance, here, there)
    return total


def salvo(table: Table, arms: list[Gun], guard: float, origin: int, place: int) -> float:
    """A turn's fire. It must swamp the defences before much of it tells."""
    if not arms:
        return 0.0
    total = fire(arms, table.range(origin, place), table.terrain[origin], table.terrain[place])
    return total * total / (total + guard) if total else 0.0


def burn_points(system: System, shooter: Frame, distance: int, here: Terrain, there: Terrain) -> float:
    """The Damage to expect on a Terrain card."""
    weapon = system.weapon
    if weapon is None or weapon.webs or not weapon.reaches(distance, 0):
        return 0.0
    needs = weapon.accuracy + here.vantage + shooter.bonus("accuracy")
    damage = weapon.rating(shooter.integrity) - there.armor
    each = chance(needs) * max(0, damage)
    if distance == 0:
        accurate = chance(needs + gunnery.POINT_BLANK_ACCURACY) * max(0, damage)
        each = max(accurate, chance(needs) * max(0, damage + gunnery.POINT_BLANK_DAMAGE))
    return weapon.rate * each


def nearest_foe(table: Table, frame: Frame) -> Frame:
    ranges = table.mission.ranges[frame.place]
    nearest: Frame | None = None
    for foe in table.frames:
        if foe.threatens(frame) and (nearest is None or ranges[foe.place] < ranges[nearest.place]):
            nearest = foe
    assert nearest is not None
    return nearest


@mypyc_attr(acyclic=True)
class Appraisal:
    """What each of a Frame's Systems is worth to it against one foe."""

    def __init__(self, owner: Frame, foe: Frame) -> None:
        self.owner = owner
        self.foe = foe
        self._threats: list[Gun] | None = None

    def threats(self) -> list[Gun]:
        if self._threats is None:
            self._threats = guns_of(self.foe, self.owner)
        return self._threats

    def worth(self, system: System) -> float:
        total = 0.0
        if system.weapon is not None and system.mass <= self.owner.design.integrity:
            total += 0.2 + Gun(system, system.weapon, self.owner, self.foe).value_per_turn()
            if _does_damage(system):
                left = weapons_left(self.owner)
                total += 1.5 / float(max(1, left * left))  # with none left it cannot win
        if system.defence is not None:
            total += self.protection(system)
        passive = system.passive
        if passive is not None:
            total += 0.1 * passive.speed + 0.7 * passive.integrity
            harder = float(-passive.silhouette) / gunnery.DIE
            for gun in self.threats():
                stopped = min(float(gun.rating), float(passive.armor_for[gun.weapon.slot]))
                dodged = harder * max(0.5, float(gun.rating - gun.armor))
                total += 0.8 * gun.rate * (chance(gun.needs + 1) * stopped + dodged)
        return total

    def protection(self, system: System) -> float:
        """What a defence saves against the Attack that suits it best."""
        defence = system.defence
        best = 0.0
        if defence is not None:
            for gun in self.threats():
                damage, hit = max(1.0, float(gun.rating - gun.armor)), chance(gun.needs + 1)
                hits = min(gun.rate * hit, float(defence.hits) if defence.hits else gun.rate)
                stopped = hits * min(damage, float(defence.stops_for[gun.weapon.slot]))
                if defence.save:
                    stopped *= defence.save / gunnery.DIE
                dodged = gun.rate * damage * (hit - chance(gun.needs + 1 + defence.silhouette))
                best = max(best, stopped + dodged)
        return 0.6 * best


def weapons_left(frame: Frame) -> int:
    """Those that do Damage."""
    count = 0
    for system in frame.design.weapons:
        count += _does_damage(system)
    for system in frame.destroyed:
        count -= _does_damage(system)
    return count


def best_armor(frame: Frame) -> int:
    """The most that its Passive pile takes from any hit."""
    for system in frame.passive:
        if system.is_armor and system.passive is not None:
            return max(system.passive.armor_for)
    return 0


def _does_damage(system: System) -> int:
    return int(system.weapon is not None and not system.weapon.webs)
