"""Average Damage, quickly. The exact distributions are in `odds`; a test keeps the two in step."""

from typing import Final

from hardpoint.games.fire_and_steel.play import gunnery
from hardpoint.games.fire_and_steel.play.model.counters import MELEE, WEAPONS, WEB, Ratings
from hardpoint.games.fire_and_steel.play.model.state import Unit

WEB_ON_FRAME: Final = 0.5  # what a step that will come back is worth
MOST_REMEMBERED: Final = 20_000

_chances: Final[dict[int, list[float]]] = {}


def chances_of_hits(to_hit: int, penalty: int, two_dice: bool) -> list[float]:
    """The chance of at least one Hit, of at least two, and so on."""
    key = (to_hit * 64 + penalty) * 2 + int(two_dice)
    found = _chances.get(key)
    if found is None:
        found = []
        for face in range(1, gunnery.DIE + 1):
            if gunnery.hits(face + penalty, to_hit):
                chance = (2 * face - 1) / 36 if two_dice else 1 / 6
                onward = [1.0, *chances_of_hits(to_hit - face - penalty, penalty, two_dice)]
                for more in range(len(onward)):
                    if more == len(found):
                        found.append(0.0)
                    found[more] += chance * onward[more]
        _chances[key] = found
    return found


class Duel:
    """What one set of ratings does to another."""

    def __init__(self, firer: Ratings, target: Ratings, battleframe: bool, can_melee: bool) -> None:
        self.firer: Final = firer
        self.target: Final = target
        self.battleframe: Final = battleframe
        self.can_melee: Final = can_melee
        self._volleys: Final[dict[int, float]] = {}

    def mean(self, weapon: int, hexes: int, cover: int, earlier: int, two_dice: bool) -> float:
        if not gunnery.in_range(weapon, hexes) or (weapon == MELEE and not self.can_melee):
            return 0.0
        chances = chances_of_hits(self.firer.to_hit[weapon], gunnery.range_penalty(weapon, hexes), two_dice)
        strikes = 0.0
        for number in range(len(chances)):
            met = gunnery.silhouette(
                self.target.silhouette, self.battleframe, cover, earlier + number, weapon
            )
            strikes += chances[number] * gunnery.faces_beating(met) / gunnery.DIE
        return strikes * per_strike(self.target.armor, weapon, self.firer.red[weapon])

    def harm(self, weapon: int, hexes: int, cover: int, earlier: int, two_dice: bool) -> float:
        lasting = WEB_ON_FRAME if weapon == WEB and self.battleframe else 1.0
        return lasting * self.mean(weapon, hexes, cover, earlier, two_dice)

    def volley(self, hexes: int, cover: int) -> float:
        """The harm of firing every weapon once."""
        key = hexes * 256 + cover
        found = self._volleys.get(key, -1.0)
        if found < 0:
            found = 0.0
            for weapon in range(len(WEAPONS)):
                found += self.harm(weapon, hexes, cover, 0, False)
            self._volleys[key] = found
        return found


def per_strike(printed_armor: int, weapon: int, red: bool) -> float:
    pierce = red and gunnery.best_to_pierce(printed_armor, weapon, gunnery.RED_BONUS)
    beating = gunnery.faces_beating(gunnery.armor(printed_armor, weapon, pierce))
    return gunnery.damage(red, pierce) * beating / gunnery.DIE


_duels: Final[dict[str, Duel]] = {}


def duel(firer: Unit, target: Unit) -> Duel:
    can_melee = firer.flies() or not target.flies()
    key = (
        firer.ratings.key
        + target.ratings.key
        + ("B" if target.battleframe else "")
        + ("M" if can_melee else "")
    )
    found = _duels.get(key)
    if found is None:
        if len(_duels) >= MOST_REMEMBERED:
            _duels.clear()
        found = _duels[key] = Duel(firer.ratings, target.ratings, target.battleframe, can_melee)
    return found
