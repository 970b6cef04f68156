"""Damage by weapon, read from a battle's events."""

from collections.abc import Iterator, Sequence

from hardpoint.base.json_types import Json
from hardpoint.plugin.tools import DamageDealt


def damage_log(events: Sequence[Json]) -> Iterator[DamageDealt]:
    """Shots by weapon, and mines, rams and strikes by their cause. Numbered weapons count as one.

    Neutrals and accidents have no seat.
    """
    for event in events:
        if event["kind"] in ("shot", "damage") and event["by"] >= 0:
            weapon = (
                event["weapon"]
                if event["kind"] == "shot"
                else event["cause"].removeprefix("the ").capitalize()
            )
            yield event["by"], weapon.rstrip("0123456789 ") or weapon, event["points"]
