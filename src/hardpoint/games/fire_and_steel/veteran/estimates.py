"""Average Damage, quickly. The exact distributions are in `odds`; a test keeps the two in step."""

from typing import Final

from hardpoint.games.fire_and_steel.play import gunnery
from hardpoint.games.fire_and_steel.play.model.counters import MELEE, WEB, Ratings, Weapon
from hardpoint.games.fire_and_steel.play.model.state import Hit, Unit

WEB_ON_FRAME: Final = 0.5  # what a step that will come back is worth
MOST_REMEMBERED: Final = 5_000  # duels
COVERS: Final = 8  # means are remembered for less cover than this
UNKNOWN: Final = -1.0

_hit_odds: Final[dict[int, list[float]]] = {}


def chances_of_hits(to_hit: int, penalty: int, *, two_dice: bool = False) -> list[float]:
    """The chance of at least one Hit, of at least two, and so on."""
    key = (to_hit * 64 + penalty) * 2 + int(two_dice)
    found = _hit_odds.get(key)
    if found is None:
        found = []
        for face in range(1, gunnery.DIE + 1):
            if gunnery.hits(face + penalty, to_hit):
                chance = (2 * face - 1) / 36 if two_dice else 1 / 6
                onward = [1.0, *chances_of_hits(to_hit - face - penalty, penalty, two_dice=two_dice)]
                for more in range(len(onward)):
                    if more == len(found):
                        found.append(0.0)
                    found[more] += chance * onward[more]
        _hit_odds[key] = found
    return found


class Means:
    """Numbers by range and cover, of which the usual ones are remembered."""

    def __init__(self) -> None:
        self._known: Final[list[float]] = []

    def get(self, hexes: int, cover: int) -> float:
        at = gunnery.range_band(hexes) * COVERS + cover
        return self._known[at] if cover < COVERS and at < len(self._known) else UNKNOWN

    def keep(self, hexes: int, cover: int, mean: float) -> float:
        if cover < COVERS:
            at = gunnery.range_band(hexes) * COVERS + cover
            self._known.extend([UNKNOWN] * (at + 1 - len(self._known)))
            self._known[at] = mean
        return mean


class Duel:
    """What one set of ratings does to another."""

    def __init__(self, firer: Ratings, target: Ratings, *, battleframe: bool, can_melee: bool) -> None:
        self.firer: Final = firer
        self.target: Final = target
        self.battleframe: Final = battleframe
        self.can_melee: Final = can_melee
        self._volleys: Final = Means()
        self._shots: Final = [Means() for _ in firer.arms]

    def mean(self, weapon: Weapon, hexes: int, cover: int, earlier: int, *, two_dice: bool = False) -> float:
        if not gunnery.in_range(weapon, hexes) or (weapon is MELEE and not self.can_melee):
            return 0.0
        penalty, printed = gunnery.range_penalty(weapon, hexes), self.target.silhouette
        odds = chances_of_hits(self.firer.to_hit(weapon), penalty, two_dice=two_dice)
        strikes = 0.0
        for number in range(len(odds)):
            met = gunnery.silhouette(printed, self.battleframe, cover, earlier + number, weapon)
            strikes += odds[number] * gunnery.faces_beating(met) / gunnery.DIE
        return strikes * per_strike(self.target.armor, weapon, self.firer.is_red(weapon))

    def lasting(
        self, weapon: Weapon, hexes: int, cover: int, earlier: int, *, two_dice: bool = False
    ) -> float:
        """The mean, with less weight on Damage that a BattleFrame will get back."""
        weight = WEB_ON_FRAME if weapon is WEB and self.battleframe else 1.0
        return weight * self.mean(weapon, hexes, cover, earlier, two_dice=two_dice)

    def volley(self, hexes: int, cover: int) -> float:
        """The lasting Damage of firing every weapon once."""
        found = self._volleys.get(hexes, cover)
        if found != UNKNOWN:
            return found
        found = 0.0
        for arm in self.firer.arms:
            found += self.lasting(arm.weapon, hexes, cover, 0)
        return self._volleys.keep(hexes, cover, found)

    def shot(self, arm: int, hexes: int, cover: int) -> float:
        """The lasting Damage of one weapon, by its place among the firer's arms."""
        means = self._shots[arm]
        found = means.get(hexes, cover)
        if found != UNKNOWN:
            return found
        return means.keep(hexes, cover, self.lasting(self.firer.arms[arm].weapon, hexes, cover, 0))


def marker_damage(hit: Hit, target: Unit, earlier: int) -> float:
    """What a Hit marker will do on average, after `earlier` others."""
    met = gunnery.silhouette(target.ratings.silhouette, target.battleframe, hit.cover, earlier, hit.weapon)
    return per_strike(target.ratings.armor, hit.weapon, hit.red) * gunnery.faces_beating(met) / gunnery.DIE


def per_strike(printed_armor: int, weapon: Weapon, red: bool) -> float:
    pierce = red and gunnery.best_to_pierce(printed_armor, weapon, gunnery.RED_BONUS)
    beating = gunnery.faces_beating(gunnery.armor(printed_armor, weapon, pierce=pierce))
    return gunnery.damage(red=red, pierce=pierce) * beating / gunnery.DIE


_duels: Final[dict[int, Duel]] = {}


def duel(firer: Unit, target: Unit) -> Duel:
    can_melee = firer.flies() or not target.flies()
    kind = (2 if target.battleframe else 0) + (1 if can_melee else 0)
    key = (firer.ratings.attack * 1024 + target.ratings.defence) * 4 + kind
    found = _duels.get(key)
    if found is None:
        if len(_duels) >= MOST_REMEMBERED:
            _duels.clear()
        found = _duels[key] = Duel(
            firer.ratings, target.ratings, battleframe=target.battleframe, can_melee=can_melee
        )
    return found
