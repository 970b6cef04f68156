"""Damage by weapon, read from a battle's events."""

from collections.abc import Iterator, Sequence

from hardpoint.base.json_types import Json
from hardpoint.plugin.tools import DamageDealt


def damage_log(events: Sequence[Json]) -> Iterator[DamageDealt]:
    """Shots and rams. Mines, fire and walls belong to nobody."""
    for event in events:
        if event["kind"] == "shot":
            yield event["by"], event["weapon"], event["damage"] if all(event["flips"]) else 0
        elif event["kind"] == "collision":
            yield event["by"], "Ramming", event["dealt"]
