"""Damage by weapon, read from a battle's events."""

from collections.abc import Iterator, Sequence

from hardpoint.base.json_types import Json
from hardpoint.plugin.tools import DamageDealt


def damage_log(events: Sequence[Json]) -> Iterator[DamageDealt]:
    """Each system or white die lost goes to the damage dice last rolled, be it by cover or by a fall."""
    seat, weapon = 0, ""
    for event in events:
        if event["kind"] == "damage":
            seat = event["seat"]
            weapon = event["range"].capitalize() + (", with rockets" if event["rockets"] else "")
        elif event["kind"] == "loss":
            yield seat, weapon, 1
