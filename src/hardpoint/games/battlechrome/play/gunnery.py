"""The arithmetic of an Attack. Play, the odds and the veteran all use it, and it reads only the table."""

from typing import Final

from mypy_extensions import mypyc_attr

from hardpoint.engine.modifiers import Sum
from hardpoint.games.battlechrome.play.model.deck import ATTACK_EFFECTS, Terrain, Zone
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
    """What the cards played on an Attack do to it, and those that last on its attacker."""

    def __init__(self, attack: Attack, attacker: Frame) -> None:
        self.terms: list[tuple[str, str, int]] = []  # card, effect, amount
        self.totals: dict[str, int] = {}  # by effect
        for play, effect, amount in attack.changes:
            self._add(play.card.name, effect, amount)
        for card, effect, amount in attacker.effects:
            if effect in ATTACK_EFFECTS:
                self._add(card, effect, amount)

    def _add(self, card: str, effect: str, amount: int) -> None:
        self.terms.append((card, effect, amount))
        self.totals[effect] = self.totals.get(effect, 0) + amount


@mypyc_attr(acyclic=True)
class Shot:
    """An Attack as it stands, ready to roll. With no `target`, it is aimed at the Terrain `there`."""

    def __init__(
        self, attack: Attack, attacker: Frame, target: Frame | None, reach: int, here: Terrain, there: Terrain
    ) -> None:
        changes = Changes(attack, attacker)
        self.attack = attack
        self.totals = changes.totals
        self.has_rerolls = "reroll" in changes.totals or "reroll_hits" in changes.totals
        self.range = reach
        self.cancelled = changes.totals.get("cancel", 0) > 0
        self.in_range = _in_range(attack, changes, reach)
        self.shots = max(1, attack.weapon.rate + changes.totals.get("shots", 0))
        self.to_hit = _to_hit(attack, changes, target, here, there)
        self.past_armor = _past_armor(attack, changes, attacker, target, there)

    def fails(self) -> bool:
        return self.cancelled or not self.in_range

    def hits_on(self, roll: int) -> bool:
        return roll <= self.to_hit.total

    def rerolls(self, hits: int) -> tuple[int, int]:
        """How many of so many hits are rolled again, and how many of the misses."""
        most_hits, most_misses = self.totals.get("reroll_hits", 0), self.totals.get("reroll", 0)
        return max(0, min(hits, most_hits)), max(0, min(self.shots - hits, most_misses))

    def spare_accuracy(self) -> int:
        """How far the number is above the best that counts. Penalties take this first."""
        return -sum(amount for name, amount in self.to_hit.terms if name == TEN_MISSES)


def aim(table: Table, attack: Attack) -> Shot:
    attacker = table.frames[attack.attacker]
    here, there = table.terrain[attacker.place], table.terrain[attack.place]
    reach = table.range(attacker.place, attack.place)
    return Shot(attack, attacker, table.target_of(attack), reach, here, there)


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


def _in_range(attack: Attack, changes: Changes, reach: int) -> bool:
    if attack.weapon.reach >> reach & 1:
        return True
    stretch = max(0, changes.totals.get("reach", 0))
    return any(abs(listed - reach) <= stretch for listed in attack.weapon.ranges)


def _to_hit(attack: Attack, changes: Changes, target: Frame | None, here: Terrain, there: Terrain) -> Sum:
    """A ten always misses, however good the shot."""
    to_hit = Sum("Accuracy", attack.weapon.accuracy)
    if target is not None:
        to_hit.add("Silhouette", target.design.frame.silhouette)
        add_silhouette(to_hit, target)
        cover = there.cover.get(attack.weapon.kind, 0)
        if cover > 0 or not changes.totals.get("expose", 0):
            to_hit.add(there.name, cover)
    if here.vantage:
        to_hit.add(f"from {here.name}", here.vantage)
    for system in attack.defences:
        if system.defence is not None:
            to_hit.add(system.name, system.defence.silhouette)
    for card, effect, amount in changes.terms:
        if effect == "accuracy":
            to_hit.add(card, amount)
    if attack.point_blank is ACCURACY:
        to_hit.add("Point Blank", POINT_BLANK_ACCURACY)
    to_hit.at_most(DIE - 1, TEN_MISSES)
    return to_hit


def _past_armor(
    attack: Attack, changes: Changes, attacker: Frame, target: Frame | None, there: Terrain
) -> Sum:
    """What each hit does before the Engaged defences. Web is not Damage, so only its own cards alter it."""
    weapon = attack.weapon
    rating = weapon.rating(attacker.integrity)
    if weapon.webs:
        web = Sum("Web", rating)
        for card, effect, amount in changes.terms:
            if effect == "webbing":
                web.add(card, amount)
        web.at_least(0, "as Web stops at none")
        return web
    damage = Sum("Damage", rating)
    if attack.point_blank is DAMAGE:
        damage.add("Point Blank", POINT_BLANK_DAMAGE)
    for card, effect, amount in changes.terms:
        if effect == "damage":
            damage.add(card, amount)
    damage.at_least(0, "as Damage stops at none")
    pierce = changes.totals.get("pierce", 0)
    if target is None:
        _reduce(damage, f"{there.name}'s Armor", there.armor - pierce)
        return damage
    for system in target.passive:
        if system.passive is not None and system.is_armor and target.can_use(system):
            _reduce(damage, system.name, system.passive.armor.get(weapon.kind, 0) - pierce)
    for card, effect, amount in target.effects:
        if effect == "armor" and amount > 0:
            _reduce(damage, card, amount - pierce)
        elif effect == "armor":
            damage.add(card, -amount)
    if not changes.totals.get("expose", 0):
        _reduce(damage, there.name, there.absorbs.get(weapon.kind, 0))
    return damage


def _reduce(damage: Sum, cause: str, points: int) -> None:
    damage.add(cause, -min(damage.total, max(0, points)))
