"""Damage by unit and weapon, read from a battle's events."""

from collections.abc import Iterator, Sequence

from hardpoint.games.battlechrome.play.events import BattleChromeEvent, Rolled
from hardpoint.plugin.tools import UnitDamage, by_weapon


def unit_damage(events: Sequence[BattleChromeEvent]) -> Iterator[UnitDamage]:
    """What got through to a Frame. Fire at Terrain is left out."""
    for event in events:
        if isinstance(event, Rolled) and event.target is not None:
            yield UnitDamage(event.seat, "", event.weapon, sum(max(0, points) for points in event.through))


damage_log = by_weapon(unit_damage)
