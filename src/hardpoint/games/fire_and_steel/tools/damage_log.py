"""Damage by unit and weapon, read from a battle's events."""

from collections.abc import Iterator, Sequence

from hardpoint.games.fire_and_steel.play.events import AnyEvent, ArmorRolled
from hardpoint.plugin.tools import Blow, by_weapon


def blows(events: Sequence[AnyEvent]) -> Iterator[Blow]:
    """An Armor roll's `seat` is its target's, and there are only two."""
    for event in events:
        if isinstance(event, ArmorRolled):
            yield Blow(1 - event.seat, event.by, event.weapon.capitalize(), event.damage)


damage_log = by_weapon(blows)
