"""Damage by weapon, read from a battle's events."""

from collections.abc import Iterator, Sequence

from hardpoint.engine.actions import Json
from hardpoint.plugin.game import Blow


def blows(events: Sequence[Json]) -> Iterator[Blow]:
    """An Armor roll's `seat` is its target's, and there are only two."""
    for event in events:
        if event["kind"] == "armor":
            yield 1 - event["seat"], event["weapon"].capitalize(), event["damage"]
