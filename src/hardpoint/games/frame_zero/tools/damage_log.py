"""Damage by weapon, read from a battle's events."""

from collections.abc import Iterator, Sequence

from hardpoint.games.frame_zero.play import events
from hardpoint.plugin.tools import DamageDealt


def damage_log(log: Sequence[events.AnyEvent]) -> Iterator[DamageDealt]:
    """Each system or white die lost goes to the damage dice last rolled, be it by cover or by a fall."""
    seat, weapon = 0, ""
    for event in log:
        match event:
            case events.DamageRolled():
                seat = event.seat
                weapon = str(event.range).capitalize() + (", with rockets" if event.rockets else "")
            case events.Lost():
                yield seat, weapon, 1
