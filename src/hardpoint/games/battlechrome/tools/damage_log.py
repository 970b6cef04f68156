"""Damage by weapon, read from a Mission's events."""

from collections.abc import Iterator, Sequence

from hardpoint.games.battlechrome.play.events import BattleChromeEvent, Rolled
from hardpoint.plugin.tools import DamageDealt


def damage_log(events: Sequence[BattleChromeEvent]) -> Iterator[DamageDealt]:
    """What got through to a Frame. Fire at Terrain is left out."""
    for event in events:
        if isinstance(event, Rolled) and event.target is not None:
            yield event.seat, event.weapon, sum(max(0, points) for points in event.through)
