"""The arithmetic of a shot, which play, the odds and the veteran all use."""

from typing import Final

from hardpoint.engine.events import Terms
from hardpoint.engine.modifiers import Sum
from hardpoint.games.fire_and_steel.play.model.counters import MELEE, MISSILE, WEB, Weapon

DIE: Final = 6
WEB_RANGE: Final = 4
MISSILE_BAND: Final = 4
FURTHEST: Final = 200  # more hexes than lie across any map
RED_BONUS: Final = 2  # off the Armor, or in Damage


def with_edges(name: str, rating: int, edges: Terms) -> Sum:
    """A rating, taken apart into the printed number and the edges that it includes."""
    total = Sum(name, rating - sum([amount for _, amount in edges]))
    for edge, amount in edges:
        total.add(edge, amount)
    return total


def in_range(weapon: Weapon, distance: int) -> bool:
    if weapon is MELEE:
        return distance == 0
    return weapon is not WEB or distance <= WEB_RANGE


def range_penalty(weapon: Weapon, distance: int) -> int:
    """What is added to each To Hit roll."""
    return distance // MISSILE_BAND if weapon is MISSILE else 0


def range_band(distance: int) -> int:
    """Counts up from 0. Within one band, no weapon's `in_range` or `range_penalty` changes."""
    return distance // MISSILE_BAND + (2 if distance > WEB_RANGE else 1 if distance > 0 else 0)


def hits(roll: int, to_hit: int) -> bool:
    """`roll` includes the range penalty. After a Hit, it comes off the To Hit number."""
    return roll < to_hit


def can_hit(to_hit: int, penalty: int) -> bool:
    return hits(1 + penalty, to_hit)


def too_far(weapon: Weapon, to_hit: int) -> int:
    """The least range at which no Hit is possible."""
    hexes = 0
    while hexes <= FURTHEST and in_range(weapon, hexes) and can_hit(to_hit, range_penalty(weapon, hexes)):
        hexes += 1
    return hexes


def silhouette_floor(printed: int, battleframe: bool) -> int:
    return (printed + 1) // 2 if battleframe else 0


def silhouette(printed: int, battleframe: bool, cover: int, earlier_hits: int, weapon: Weapon) -> int:
    """The Silhouette that a Hit meets. It wears down by one for each earlier Hit of the step."""
    worn = max(printed + cover - earlier_hits, silhouette_floor(printed, battleframe))
    return (worn + 1) // 2 if weapon is MELEE else worn


def armor(printed: int, weapon: Weapon, *, pierce: bool) -> int:
    """The Armor that a Hit strikes. `pierce` is a red number used against it."""
    if weapon is WEB:
        return 0
    return max(0, printed - RED_BONUS) if pierce else printed


def beats(roll: int, rating: int) -> bool:
    """For a Silhouette roll and an Armor roll alike."""
    return roll > rating


def damage(*, red: bool, pierce: bool) -> int:
    return RED_BONUS if red and not pierce else 1


def faces_beating(rating: int) -> int:
    return max(0, min(DIE, DIE - rating))


def best_to_pierce(printed_armor: int, weapon: Weapon, dots_left: int) -> bool:
    """Whether a red number does more, on average, against Armor than as a second Damage."""
    doubled = faces_beating(armor(printed_armor, weapon, pierce=False)) * min(RED_BONUS, dots_left)
    return weapon is not WEB and faces_beating(armor(printed_armor, weapon, pierce=True)) >= doubled
