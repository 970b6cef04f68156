"""The arithmetic of an Attack. Play, the odds and the veteran all use it, and it reads only the table."""

from typing import Final

from mypy_extensions import mypyc_attr

from hardpoint.engine.modifiers import Sum
from hardpoint.games.battlechrome.play.model.deck import Terrain, Zone
from hardpoint.games.battlechrome.play.model.table import ACCURACY, DAMAGE, Attack, Frame, Table

DIE: Final = 10
POINT_BLANK_ACCURACY: Final = 4
POINT_BLANK_DAMAGE: Final = 1
TEN_MISSES: Final = "as a ten misses"

OPEN_GROUND: Final = Terrain(
    "Open ground", Zone.TRANSIT, sequence=[], strategic=0, armor=0, burned=1, cover={}, absorbs={},
    vantage=0, speed=0, control=0, draw=0, art="plain",
)  # fmt: skip


@mypyc_attr(acyclic=True)
class Changes:
    """What the cards played on an Attack do to it, and those that last on its attacker.

    Unless they are `named`, the Shot that is made with them has its totals but not their terms.
    """

    def __init__(self, attack: Attack, attacker: Frame, named: bool = False) -> None:
        self.attack = attack
        self.attacker = attacker
        self.named = named
        self.accuracy = self.damage = self.webbing = self.shots = self.reach = 0
        self.pierce = self.expose = self.reroll = self.reroll_hits = self.cancel = 0
        for _, effect, amount in attack.changes:
            self.add(effect, amount)
        for _card, effect, amount in attacker.effects:
            self.add(effect, amount)

    def add(self, effect: str, amount: int) -> None:
        if effect == "accuracy":
            self.accuracy += amount
        elif effect == "damage":
            self.damage += amount
        elif effect == "pierce":
            self.pierce += amount
        elif effect == "cancel":
            self.cancel += amount
        elif effect == "shots":
            self.shots += amount
        elif effect == "reach":
            self.reach += amount
        elif effect == "expose":
            self.expose += amount
        elif effect == "webbing":
            self.webbing += amount
        elif effect == "reroll":
            self.reroll += amount
        elif effect == "reroll_hits":
            self.reroll_hits += amount

    def add_to(self, total: Sum, effect: str, in_all: int) -> None:
        if not self.named:
            total.add(effect, in_all)
            return
        for play, changed, amount in self.attack.changes:
            if changed == effect:
                total.add(play.card.name, amount)
        for card, changed, amount in self.attacker.effects:
            if changed == effect:
                total.add(card, amount)

    def let_it_fire(self, distance: int) -> bool:
        return self.cancel <= 0 and self.attack.weapon.reaches(distance, self.reach)


@mypyc_attr(acyclic=True)
class Shot:
    """An Attack as it stands, ready to roll. With no `target`, it is aimed at the Terrain `there`."""

    def __init__(
        self, changes: Changes, target: Frame | None, reach: int, here: Terrain, there: Terrain
    ) -> None:
        attack = changes.attack
        self.attack = attack
        self.has_rerolls = changes.reroll > 0 or changes.reroll_hits > 0
        self.range = reach
        self.cancelled = changes.cancel > 0
        self.in_range = attack.weapon.reaches(reach, changes.reach)
        self.shots = max(1, attack.weapon.rate + changes.shots)
        self.to_hit = _to_hit(attack, changes, target, here, there)
        self.past_armor = _past_armor(changes, target, there, attack.point_blank is DAMAGE)
        self._changes = changes
        self._target = target
        self._there = there

    def suppose_damage_bonus(self) -> None:
        self.past_armor = _past_armor(self._changes, self._target, self._there, point_blank=True)

    def fails(self) -> bool:
        return self.cancelled or not self.in_range

    def hits_on(self, roll: int) -> bool:
        return roll <= self.to_hit.total

    def rerolls(self, hits: int) -> tuple[int, int]:
        """How many of so many hits are rolled again, and how many of the misses."""
        most_hits, most_misses = self._changes.reroll_hits, self._changes.reroll
        return max(0, min(hits, most_hits)), max(0, min(self.shots - hits, most_misses))

    def spare_accuracy(self) -> int:
        """How far the number is above the best that counts. Penalties take this first."""
        return -sum(amount for name, amount in self.to_hit.terms if name == TEN_MISSES)


def aim(table: Table, attack: Attack, named: bool = True) -> Shot:
    return aim_with(table, Changes(attack, table.frames[attack.attacker], named))


def aim_with(table: Table, changes: Changes) -> Shot:
    attack, origin = changes.attack, changes.attacker.place
    here, there = table.terrain[origin], table.terrain[attack.place]
    return Shot(changes, table.target_of(attack), table.range(origin, attack.place), here, there)


def saves_on(roll: int, versus: int) -> bool:
    return roll <= versus


def add_silhouette(total: Sum, frame: Frame) -> None:
    """What makes a Frame easier or harder to hit all turn, beyond its printed Silhouette."""
    for system in frame.passive:
        if system.passive is not None and frame.can_use(system):
            total.add(system.name, system.passive.silhouette)
    for card, rating, amount in frame.effects:
        if rating == "silhouette":
            total.add(card, amount)


def _to_hit(attack: Attack, changes: Changes, target: Frame | None, here: Terrain, there: Terrain) -> Sum:
    """A ten always misses, however good the shot."""
    to_hit = Sum("Accuracy", attack.weapon.accuracy, changes.named)
    if target is not None:
        to_hit.add("Silhouette", target.design.frame.silhouette)
        add_silhouette(to_hit, target)
        cover = there.cover_for[attack.weapon.slot]
        if cover > 0 or not changes.expose:
            to_hit.add(there.name, cover)
    if here.vantage:
        to_hit.add(f"from {here.name}" if changes.named else "", here.vantage)
    for system in attack.defences:
        if system.defence is not None:
            to_hit.add(system.name, system.defence.silhouette)
    changes.add_to(to_hit, "accuracy", changes.accuracy)
    if attack.point_blank is ACCURACY:
        to_hit.add("Point Blank", POINT_BLANK_ACCURACY)
    to_hit.at_most(DIE - 1, TEN_MISSES)
    return to_hit


def _past_armor(changes: Changes, target: Frame | None, there: Terrain, point_blank: bool) -> Sum:
    """What each hit does before the Engaged defences. Web is not Damage, so only its own cards alter it."""
    weapon = changes.attack.weapon
    rating = weapon.rating(changes.attacker.integrity)
    if weapon.webs:
        web = Sum("Web", rating, changes.named)
        changes.add_to(web, "webbing", changes.webbing)
        web.at_least(0, "as Web stops at none")
        return web
    damage = Sum("Damage", rating, changes.named)
    if point_blank:
        damage.add("Point Blank", POINT_BLANK_DAMAGE)
    changes.add_to(damage, "damage", changes.damage)
    damage.at_least(0, "as Damage stops at none")
    pierce = changes.pierce
    if target is None:
        _reduce(damage, f"{there.name}'s Armor", there.armor - pierce)
        return damage
    for system in target.passive:
        if system.passive is not None and system.is_armor and target.can_use(system):
            _reduce(damage, system.name, system.passive.armor_for[weapon.slot] - pierce)
    for card, effect, amount in target.effects:
        if effect == "armor" and amount > 0:
            _reduce(damage, card, amount - pierce)
        elif effect == "armor":
            damage.add(card, -amount)
    if not changes.expose:
        _reduce(damage, there.name, there.absorbs_for[weapon.slot])
    return damage


def _reduce(damage: Sum, cause: str, points: int) -> None:
    damage.add(cause, -min(damage.total, max(0, points)))
