"""Damage by weapon, read from a battle's events."""

from collections.abc import Iterator, Sequence

from hardpoint.games.frozen_thunder.play import events
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY
from hardpoint.plugin.tools import DamageDealt


def damage_log(log: Sequence[events.AnyEvent]) -> Iterator[DamageDealt]:
    """Shots by weapon, and mines, rams and strikes by their cause. Numbered weapons count as one.

    Neutrals and accidents have no seat.
    """
    for event in log:
        match event:
            case events.ShotFired():
                weapon = event.weapon
            case events.Damaged():
                weapon = event.cause.removeprefix("the ").capitalize()
            case _:
                continue
        if event.by != NOBODY:
            yield event.by, weapon.rstrip("0123456789 ") or weapon, event.points
