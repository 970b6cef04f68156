"""Damage by weapon, read from a battle's events."""

from collections.abc import Iterator, Sequence

from hardpoint.engine.actions import Json
from hardpoint.plugin.game import Blow


def blows(events: Sequence[Json]) -> Iterator[Blow]:
    """Each system or white die lost goes to the damage dice last rolled, be it by cover or by a fall."""
    seat, weapon = 0, ""
    for event in events:
        if event["kind"] == "damage":
            seat = event["seat"]
            weapon = event["range"].capitalize() + (", with rockets" if event["rockets"] else "")
        elif event["kind"] == "loss":
            yield seat, weapon, 1
