"""Damage by unit and weapon, read from a battle's events."""

from collections.abc import Iterator, Sequence

from hardpoint.games.frame_zero.play import events
from hardpoint.plugin.tools import UnitDamage, by_weapon


def unit_damage(log: Sequence[events.AnyEvent]) -> Iterator[UnitDamage]:
    """Each system or white die lost goes to the damage dice last rolled, be it by cover or by a fall."""
    seat, frame, weapon = 0, "", ""
    for event in log:
        match event:
            case events.DamageRolled():
                seat, frame = event.seat, event.name
                weapon = str(event.range).capitalize() + (", with rockets" if event.rockets else "")
            case events.Lost():
                yield UnitDamage(seat, frame, weapon, 1)


damage_log = by_weapon(unit_damage)
