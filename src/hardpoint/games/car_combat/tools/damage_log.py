"""Damage by unit and weapon, read from a battle's events."""

from collections.abc import Iterator, Sequence

from hardpoint.games.car_combat.play.events import CarCombatEvent, Collided, Fired
from hardpoint.plugin.tools import UnitDamage, by_weapon


def unit_damage(events: Sequence[CarCombatEvent]) -> Iterator[UnitDamage]:
    """Shots and rams. Mines, fire and walls belong to nobody."""
    for event in events:
        match event:
            case Fired(by=int(seat)):
                yield UnitDamage(
                    seat, _name(event, seat), event.weapon, event.damage if all(event.flips) else 0
                )
            case Collided(by=int(seat), dealt=int(dealt)):
                yield UnitDamage(seat, "", "Ramming", dealt)


def _name(shot: Fired, seat: int) -> str:
    """A vehicle goes by its seat's name, and a pedestrian by their own."""
    return "" if shot.unit == seat else shot.who


damage_log = by_weapon(unit_damage)
