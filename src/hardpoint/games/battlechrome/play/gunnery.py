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
class Shot:
    """An Attack as it stands, ready to roll. With no `target`, it is aimed at the Terrain `there`."""

    def __init__(
        self, attack: Attack, attacker: Frame, target: Frame | None, reach: int, here: Terrain, there: Terrain
    ) -> None:
        self.attack = attack
        self.range = reach
        self.cancelled = card_total(attack, "cancel") > 0
        self.in_range = _in_range(attack, reach)
        self.shots = max(1, attack.weapon.rate + card_total(attack, "shots"))
        self.to_hit = _to_hit(attack, target, here, there)
        self.past_armor = _past_armor(attack, attacker, target, there)

    def fails(self) -> bool:
        return self.cancelled or not self.in_range

    def hits_on(self, roll: int) -> bool:
        return roll <= self.to_hit.total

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


def card_total(attack: Attack, effect: str) -> int:
    total = 0
    for play in attack.plays:
        for name, amount in play.card.effects:
            if name == effect:
                total += amount.at(play.x)
    return total


def add_silhouette(total: Sum, frame: Frame) -> None:
    """What makes a Frame easier or harder to hit all turn, beyond its printed Silhouette."""
    for system in frame.passive:
        if system.passive is not None and frame.can_use(system):
            total.add(system.name, system.passive.silhouette)
    for card, rating, amount in frame.effects:
        if rating == "silhouette":
            total.add(card, amount)


def _in_range(attack: Attack, reach: int) -> bool:
    if attack.weapon.reach >> reach & 1:
        return True
    stretch = max(0, card_total(attack, "reach"))
    return any(abs(listed - reach) <= stretch for listed in attack.weapon.ranges)


def _to_hit(attack: Attack, target: Frame | None, here: Terrain, there: Terrain) -> Sum:
    """A ten always misses, however good the shot."""
    to_hit = Sum("Accuracy", attack.weapon.accuracy)
    if target is not None:
        to_hit.add("Silhouette", target.design.frame.silhouette)
        add_silhouette(to_hit, target)
        cover = there.cover.get(attack.weapon.kind, 0)
        if cover > 0 or not card_total(attack, "expose"):
            to_hit.add(there.name, cover)
    if here.vantage:
        to_hit.add(f"from {here.name}", here.vantage)
    for system in attack.defences:
        if system.defence is not None:
            to_hit.add(system.name, system.defence.silhouette)
    for play in attack.plays:
        for effect, amount in play.card.effects:
            if effect == "accuracy" or (effect == "edge" and play.seat == attack.attacker):
                to_hit.add(play.card.name, amount.at(play.x))
            elif effect == "edge":
                to_hit.add(play.card.name, -amount.at(play.x))
    if attack.point_blank is ACCURACY:
        to_hit.add("Point Blank", POINT_BLANK_ACCURACY)
    to_hit.at_most(DIE - 1, TEN_MISSES)
    return to_hit


def _past_armor(attack: Attack, attacker: Frame, target: Frame | None, there: Terrain) -> Sum:
    """What each hit does before the Engaged defences. Web is not Damage, so nothing alters it."""
    weapon = attack.weapon
    rating = weapon.rating(attacker.integrity)
    if weapon.webs:
        return Sum("Web", rating)
    damage = Sum("Damage", rating)
    if attack.point_blank is DAMAGE:
        damage.add("Point Blank", POINT_BLANK_DAMAGE)
    for play in attack.plays:
        for effect, amount in play.card.effects:
            if effect == "damage":
                damage.add(play.card.name, amount.at(play.x))
    damage.at_least(0, "as Damage stops at none")
    pierce = card_total(attack, "pierce")
    if target is None:
        _reduce(damage, f"{there.name}'s Armor", there.armor - pierce)
        return damage
    for system in target.passive:
        if system.passive is not None and system.is_armor and target.can_use(system):
            _reduce(damage, system.name, system.passive.armor.get(weapon.kind, 0) - pierce)
    if not card_total(attack, "expose"):
        _reduce(damage, there.name, there.absorbs.get(weapon.kind, 0))
    return damage


def _reduce(damage: Sum, cause: str, points: int) -> None:
    damage.add(cause, -min(damage.total, max(0, points)))
