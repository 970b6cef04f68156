"""Damage by unit and weapon, read from a battle's events."""

from collections.abc import Iterator, Sequence

from hardpoint.games.frozen_thunder.play import events
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY
from hardpoint.plugin.tools import UnitDamage, by_weapon


def unit_damage(log: Sequence[events.AnyEvent]) -> Iterator[UnitDamage]:
    """Shots by weapon, and mines, rams and strikes by their cause. Numbered weapons count as one.

    Neutrals and accidents have no seat.
    """
    for event in log:
        match event:
            case events.ShotFired():
                unit, weapon = event.name, event.weapon
            case events.Damaged():
                unit, weapon = "", event.cause.removeprefix("the ").capitalize()
            case _:
                continue
        if event.by != NOBODY:
            yield UnitDamage(event.by, unit, weapon.rstrip("0123456789 ") or weapon, event.points)


damage_log = by_weapon(unit_damage)
