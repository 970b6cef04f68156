"""Damage by weapon, read from a battle's events."""

from collections.abc import Iterator, Sequence

from hardpoint.games.fire_and_steel.play.events import AnyEvent, ArmorRolled
from hardpoint.plugin.tools import DamageDealt


def damage_log(events: Sequence[AnyEvent]) -> Iterator[DamageDealt]:
    """An Armor roll's `seat` is its target's, and there are only two."""
    for event in events:
        if isinstance(event, ArmorRolled):
            yield 1 - event.seat, event.weapon.capitalize(), event.damage
