"""The settings that a battle is played under, for pricing and checking a force away from it."""

from collections.abc import Mapping
from typing import Any

from hardpoint.base.file_text import read_table
from hardpoint.base.json_types import Json
from hardpoint.base.models import key_spelling
from hardpoint.content.sources import Source, stock_id
from hardpoint.plugin.game import AnyGame


def settings_in(game: AnyGame, scenario: Source | None, given: Mapping[str, Any]) -> Json:
    """The scenario's own, with those `given` in their place. The game must have accepted the scenario."""
    listed = {listing.id: listing.settings for listing in game.scenarios()}
    key = next(iter(listed)) if scenario is None else stock_id(scenario, listed)
    if key is not None:
        own = listed[key]
    else:
        assert scenario is not None
        own = scenario if isinstance(scenario, Mapping) else read_table(scenario)
    merged = {key_spelling(name): value for name, value in [*own.items(), *given.items()]}
    plain = game.settings.model_fields.keys() - game.named_settings().keys()
    return {name: value for name, value in merged.items() if name in plain and value is not None}
