"""What a unit can fire, at what, and with which shot (4.2). Declaring spends ammunition and readiness."""

from typing import Final

from mypy_extensions import mypyc_attr

from hardpoint.games.frozen_thunder.play.actions import Fire
from hardpoint.games.frozen_thunder.play.combat import sight
from hardpoint.games.frozen_thunder.play.combat.accuracy import NO_SHOT, base_accuracy, weapon_bonus
from hardpoint.games.frozen_thunder.play.damage import shields
from hardpoint.games.frozen_thunder.play.model.design import NEVER, ONLY, Feed, Weapon
from hardpoint.games.frozen_thunder.play.model.parts import AIR_BURST
from hardpoint.games.frozen_thunder.play.model.state import ATTACK, Shot, State
from hardpoint.games.frozen_thunder.play.model.unit import FIRST_WEAPON, NO_POWER, Unit, changed
from hardpoint.games.frozen_thunder.play.movement import move_types
from hardpoint.games.frozen_thunder.play.movement.move_types import PHASES
from hardpoint.geometry.hexes import distance

COOL_DOWN: Final = 4
UNLIMITED: Final = 999
UNKNOWN: Final = -1000


def is_awake(state: State, unit: Unit) -> bool:
    """A drone does nothing in the round of its launch."""
    idle = unit.design.move_type is move_types.DRONE and unit.wakes > state.round
    return unit.in_action() and not idle and unit.can_shoot()


def is_ready(state: State, unit: Unit, index: int) -> bool:
    """Cooled, whole, controlled and powered."""
    if unit.ready[index] > state.tick():
        return False
    weapon = unit.design.weapons[index]
    if not unit.working(weapon.cells) or (weapon.energy and unit.faults & NO_POWER):
        return False
    system = FIRST_WEAPON + index
    return unit.can_control(system) and (not weapon.high_energy or unit.can_power(system))


def strongest_first(state: State, unit: Unit, indexes: list[int]) -> list[int]:
    """The order in which weapons claim power or control, when there is not enough for all."""
    ranked: list[tuple[int, int]] = []
    for index in indexes:
        weapon = unit.design.weapons[index]
        damage = max([feed.ammo.damage for feed in weapon.feeds if rounds_of(state, unit, feed)], default=0)
        ranked.append((-damage * unit.working(weapon.cells) * weapon.salvo, index))
    return [index for _, index in sorted(ranked)]


def rounds_of(state: State, unit: Unit, feed: Feed) -> int:
    """A store that has been hit feeds nothing."""
    if feed.ammo.needs_air and state.scenario.weather.vacuum:
        return 0
    if not feed.stores:
        return UNLIMITED
    count = 0
    for store in feed.stores:
        if unit.works(unit.design.stores[store].cell):
            count += unit.ammo[store]
    return count


def feed_for(state: State, unit: Unit, weapon: Weapon, key: str = "", reach: int = 0) -> Feed | None:
    """The named ammunition, or else the strongest that is not nuclear and flies that far."""
    for feed in weapon.feeds:
        wanted = feed.ammo.key == key if key else not feed.ammo.nuclear and reach <= feed.range
        if wanted and rounds_of(state, unit, feed) > 0:
            return feed
    return None


def is_target(unit: Unit, target: Unit) -> bool:
    seen = target.on_map() and not target.hidden
    return seen and target.team != unit.team and target.design.move_type is not move_types.OBJECT


@mypyc_attr(acyclic=True)
class Aim:
    """One unit's view of another. The accuracies are worked out when they are first wanted."""

    def __init__(self, state: State, unit: Unit, target: Unit) -> None:
        self.state = state
        self.unit = unit
        self.target = target
        self.range = distance(unit.hex, target.hex)
        self.bearing = sight.bearing_of(state, unit, target)
        self._direct = UNKNOWN
        self._indirect = UNKNOWN

    def reaches(self, weapon: Weapon) -> bool:
        return weapon.attacks and self.range <= weapon.reach and sight.bears(self.unit, weapon, self.bearing)

    def base(self, weapon: Weapon, indirect: bool) -> int:
        if weapon.indirect is (NEVER if indirect else ONLY):
            return NO_SHOT
        if indirect:
            if self._indirect == UNKNOWN:
                self._indirect = base_accuracy(self.state, self.unit, self.target, indirect=True)
            return self._indirect
        if self._direct == UNKNOWN:
            self._direct = base_accuracy(self.state, self.unit, self.target, indirect=False)
        return self._direct

    def is_better_indirect(self, weapon: Weapon) -> bool:
        return self.base(weapon, indirect=True) > self.base(weapon, indirect=False)

    def accuracy(self, weapon: Weapon, feed: Feed, indirect: bool) -> int:
        bonus = weapon_bonus(self.state, self.unit, weapon, feed, self.target)
        return self.base(weapon, indirect) + bonus

    def can_hit(self, weapon: Weapon, feed: Feed) -> bool:
        if self.range > feed.range or not self.reaches(weapon):
            return False
        return (
            self.accuracy(weapon, feed, indirect=False) > 0 or self.accuracy(weapon, feed, indirect=True) > 0
        )

    def best_face(self) -> int:
        """The one with the least shielding, and then the widest."""
        faces = sight.faces_open(self.target, self.bearing)
        best, best_worth = faces[0], -UNLIMITED * 100
        for face in faces if len(faces) > 1 else []:
            worth = self.target.design.widths[face] - 100 * shields.strength(self.target, face)
            if worth > best_worth:
                best, best_worth = face, worth
        return best


def loaded(state: State, unit: Unit) -> list[tuple[int, Feed]]:
    """The weapons that could attack now, each with its best conventional shot, or else a nuclear one.

    A weapon comes again with any weaker shot that flies further.
    """
    found: list[tuple[int, Feed]] = []
    weapons = unit.design.weapons
    for index in range(len(weapons)):
        if weapons[index].attacks and is_ready(state, unit, index):
            reach = -1
            for feed in weapons[index].feeds:
                if feed.range > reach and rounds_of(state, unit, feed) > 0:
                    found.append((index, feed))
                    reach = feed.range
    return found


def spend(state: State, unit: Unit, index: int, feed: Feed | None, rounds: int) -> None:
    weapon = unit.design.weapons[index]
    cooled = max(state.tick() + COOL_DOWN, PHASES * (state.round + weapon.rate) + 1)
    unit.ready = changed(unit.ready, index, cooled)
    unit.take_control(FIRST_WEAPON + index)
    if weapon.high_energy:
        unit.draw_power(FIRST_WEAPON + index)
    for store in [] if feed is None else feed.stores:
        if rounds and unit.works(unit.design.stores[store].cell):
            taken = min(rounds, unit.ammo[store])
            unit.ammo = changed(unit.ammo, store, unit.ammo[store] - taken)
            rounds -= taken


def declare(state: State, unit: Unit, fire: Fire, explained: bool) -> list[Shot]:
    """The shots of a legal volley. A weapon is left out if those before it took its last rounds or power."""
    aim = Aim(state, unit, state.units[fire.target])
    shots: list[Shot] = []
    for index in fire.weapons:
        weapon = unit.design.weapons[index]
        feed = feed_for(state, unit, weapon, fire.ammo, aim.range)
        if feed is None or not is_ready(state, unit, index):
            continue
        stock = rounds_of(state, unit, feed)
        members = min(unit.working(weapon.cells), stock)
        count = min(fire.salvo or weapon.salvo, weapon.salvo, stock)
        shot = Shot(ATTACK, unit.id, index, fire.target, feed)
        shot.hex = aim.target.hex
        shot.points = members * feed.ammo.damage
        shot.profile = fire.profile or feed.profiles[0]
        shot.indirect = aim.is_better_indirect(weapon) if fire.indirect is None else fire.indirect
        shot.accuracy = aim.accuracy(weapon, feed, shot.indirect)
        shot.face = aim.best_face() if fire.face is None else fire.face
        shot.sweep = fire.sweep
        if explained:
            base_accuracy(state, unit, aim.target, indirect=shot.indirect, terms=shot.terms)
            weapon_bonus(state, unit, weapon, feed, aim.target, shot.terms)
        spend(state, unit, index, feed, members * count)
        shots += [shot] * count
    return shots


def intercepted_on(shot: Shot) -> int:
    """The highest d10 on which point defence stops a shot: 0 if it cannot."""
    feed = shot.feed
    return (
        feed.ammo.intercept
        if feed is not None and shot.kind is ATTACK and shot.profile is not AIR_BURST
        else 0
    )
