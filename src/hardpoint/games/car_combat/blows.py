"""Damage by weapon, read from a battle's events."""

from collections.abc import Iterator, Sequence

from hardpoint.engine.actions import Json
from hardpoint.plugin.game import Blow


def blows(events: Sequence[Json]) -> Iterator[Blow]:
    """Shots and rams. Mines, fire and walls belong to nobody."""
    for event in events:
        if event["kind"] == "shot":
            yield event["by"], event["weapon"], event["damage"] if all(event["flips"]) else 0
        elif event["kind"] == "collision":
            yield event["by"], "Ramming", event["dealt"]
