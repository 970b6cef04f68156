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

Changes = list[tuple[str, str, int]]  # card, effect, amount

OPEN_GROUND: Final = Terrain(
    "Open ground", Zone.TRANSIT, sequence=[], strategic=0, armor=0, burned=1, cover={}, absorbs={},
    vantage=0, speed=0, control=0, draw=0, art="plain",
)  # fmt: skip


@mypyc_attr(acyclic=True)
class Shot:
    """An Attack as it stands, ready to roll. With no `target`, it is aimed at the Terrain `there`."""

    def __init__(
        self, attack: Attack, attacker: Frame, target: Frame | None, reach: int, here: Terrain, there: Terrain
    ) -> None:
        changes = _changes(attack, attacker)
        self.attack = attack
        self.changes = changes
        self.range = reach
        self.cancelled = _total(changes, "cancel") > 0
        self.in_range = _in_range(attack, changes, reach)
        self.shots = max(1, attack.weapon.rate + _total(changes, "shots"))
        self.to_hit = _to_hit(attack, changes, target, here, there)
        self.past_armor = _past_armor(attack, changes, attacker, target, there)

    def fails(self) -> bool:
        return self.cancelled or not self.in_range

    def hits_on(self, roll: int) -> bool:
        return roll <= self.to_hit.total

    def rerolls(self, hits: int) -> tuple[int, int]:
        """How many of so many hits are rolled again, and how many of the misses."""
        most_hits, most_misses = _total(self.changes, "reroll_hits"), _total(self.changes, "reroll")
        return max(0, min(hits, most_hits)), max(0, min(self.shots - hits, most_misses))

    def has_rerolls(self) -> bool:
        return _total(self.changes, "reroll") > 0 or _total(self.changes, "reroll_hits") > 0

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


def _changes(attack: Attack, attacker: Frame) -> Changes:
    """From the cards played on this Attack, and from those that last on its attacker."""
    changes: Changes = []
    for play, effect, amount in attack.changes:
        changes.append((play.card.name, effect, amount))
    for lasting in attacker.effects:
        if lasting[1] in ATTACK_EFFECTS:
            changes.append(lasting)
    return changes


def _total(changes: Changes, effect: str) -> int:
    total = 0
    for _, name, amount in changes:
        if name == effect:
            total += amount
    return total


def _add(total: Sum, changes: Changes, effect: str) -> None:
    for card, name, amount in changes:
        if name == effect:
            total.add(card, amount)


def add_silhouette(total: Sum, frame: Frame) -> None:
    """What makes a Frame easier or harder to hit all turn, beyond its printed Silhouette."""
    for system in frame.passive:
        if system.passive is not None and frame.can_use(system):
            total.add(system.name, system.passive.silhouette)
    _add(total, frame.effects, "silhouette")


def _in_range(attack: Attack, changes: Changes, reach: int) -> bool:
    if attack.weapon.reach >> reach & 1:
        return True
    stretch = max(0, _total(changes, "reach"))
    return any(abs(listed - reach) <= stretch for listed in attack.weapon.ranges)


def _to_hit(attack: Attack, changes: Changes, target: Frame | None, here: Terrain, there: Terrain) -> Sum:
    """A ten always misses, however good the shot."""
    to_hit = Sum("Accuracy", attack.weapon.accuracy)
    if target is not None:
        to_hit.add("Silhouette", target.design.frame.silhouette)
        add_silhouette(to_hit, target)
        cover = there.cover.get(attack.weapon.kind, 0)
        if cover > 0 or not _total(changes, "expose"):
            to_hit.add(there.name, cover)
    if here.vantage:
        to_hit.add(f"from {here.name}", here.vantage)
    for system in attack.defences:
        if system.defence is not None:
            to_hit.add(system.name, system.defence.silhouette)
    _add(to_hit, changes, "accuracy")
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
        _add(web, changes, "webbing")
        web.at_least(0, "as Web stops at none")
        return web
    damage = Sum("Damage", rating)
    if attack.point_blank is DAMAGE:
        damage.add("Point Blank", POINT_BLANK_DAMAGE)
    _add(damage, changes, "damage")
    damage.at_least(0, "as Damage stops at none")
    pierce = _total(changes, "pierce")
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
    if not _total(changes, "expose"):
        _reduce(damage, there.name, there.absorbs.get(weapon.kind, 0))
    return damage


def _reduce(damage: Sum, cause: str, points: int) -> None:
    damage.add(cause, -min(damage.total, max(0, points)))
