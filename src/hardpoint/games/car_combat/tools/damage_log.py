"""Damage by weapon, read from a battle's events."""

from collections.abc import Iterator, Sequence

from hardpoint.games.car_combat.play.events import CarCombatEvent, Collided, Fired
from hardpoint.plugin.tools import DamageDealt


def damage_log(events: Sequence[CarCombatEvent]) -> Iterator[DamageDealt]:
    """Shots and rams. Mines, fire and walls belong to nobody."""
    for event in events:
        match event:
            case Fired(by=int(seat)):
                yield seat, event.weapon, event.damage if all(event.flips) else 0
            case Collided(by=int(seat), dealt=int(dealt)):
                yield seat, "Ramming", dealt
