"""Damage by weapon, read from a Mission's events."""

from collections.abc import Iterator, Sequence

from hardpoint.engine.actions import Json
from hardpoint.plugin.game import Blow


def blows(events: Sequence[Json]) -> Iterator[Blow]:
    """What got through to a Frame. Fire at Terrain is left out."""
    for event in events:
        if event["kind"] == "roll" and event["target"] is not None:
            yield event["seat"], event["weapon"], sum(max(0, points) for points in event["through"])
