"""The settings that a battle is played under, for pricing and checking a force away from it."""

from collections.abc import Mapping
from typing import Any

from hardpoint.base.file_text import read_table
from hardpoint.base.json_types import Json
from hardpoint.base.models import key_spelling
from hardpoint.content.packs import PACKS
from hardpoint.content.references import Reference
from hardpoint.content.sources import Source
from hardpoint.plugin.choosing import packs_of
from hardpoint.plugin.game import AnyGame
from hardpoint.plugin.listings import ScenarioListing


def listing_of(game: AnyGame, scenario: Source | None) -> ScenarioListing | None:
    """Of the default scenario, or of one that is named by any spelling of its id."""
    id = None if scenario is None else game.catalogue.current().listed_id(Reference(scenario), "scenario")
    return next((one for one in game.scenarios() if scenario is None or one.id == id), None)


def settings_in(game: AnyGame, scenario: Source | None, given: Mapping[str, Any]) -> Json:
    """The scenario's own, with those `given` in their place. The game must have accepted the scenario."""
    own: Mapping[str, Any]
    if (listing := listing_of(game, scenario)) is not None:
        own = listing.settings
    else:
        assert scenario is not None
        own = scenario if isinstance(scenario, Mapping) else read_table(scenario)
    merged = {key_spelling(name): value for name, value in [*own.items(), *given.items()]}
    if PACKS in merged and listing is None and PACKS not in map(key_spelling, given):
        assert scenario is not None
        content = game.catalogue.current()
        named = packs_of(game.catalogue, content.find(content.shelves["scenario"], scenario))
        merged[PACKS] = named and [
            pack.path() or pack.source for pack in named
        ]  # paths start from its folder
    plain = game.settings.model_fields.keys() - game.catalogue.current().named_settings().keys()
    return {name: value for name, value in merged.items() if name in plain and value is not None}
