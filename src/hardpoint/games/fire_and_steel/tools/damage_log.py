"""Damage by weapon, read from a battle's events."""

from collections.abc import Iterator, Sequence

from hardpoint.base.json_types import Json
from hardpoint.plugin.tools import DamageDealt


def damage_log(events: Sequence[Json]) -> Iterator[DamageDealt]:
    """An Armor roll's `seat` is its target's, and there are only two."""
    for event in events:
        if event["kind"] == "armor":
            yield 1 - event["seat"], event["weapon"].capitalize(), event["damage"]
