"""Damage by unit and weapon, read from a battle's events."""

from collections.abc import Iterator, Sequence

from hardpoint.games.fire_and_steel.play.events import AnyEvent, ArmorRolled
from hardpoint.plugin.tools import UnitDamage, by_weapon


def unit_damage(events: Sequence[AnyEvent]) -> Iterator[UnitDamage]:
    """An Armor roll's `seat` is its target's, and there are only two."""
    for event in events:
        if isinstance(event, ArmorRolled):
            yield UnitDamage(1 - event.seat, event.by, event.weapon.capitalize(), event.damage)


damage_log = by_weapon(unit_damage)
