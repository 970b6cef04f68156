"""Damage by unit and weapon, read from a battle's events."""

from collections.abc import Iterator, Sequence

from hardpoint.games.frozen_thunder.play import events
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY
from hardpoint.plugin.tools import Blow, by_weapon


def blows(log: Sequence[events.AnyEvent]) -> Iterator[Blow]:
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
            yield Blow(event.by, unit, weapon.rstrip("0123456789 ") or weapon, event.points)


damage_log = by_weapon(blows)
