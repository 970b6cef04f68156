"""The settings that a battle is played under, and the packs that they or its scenario choose."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.base.models import key_spelling, validate
from hardpoint.content import packs
from hardpoint.content.catalogue import Catalogue
from hardpoint.content.packs import PACKS
from hardpoint.content.references import Found, Reference, Wanted, asked
from hardpoint.content.sources import ChoosesPacks, id_of
from hardpoint.plugin.game import AnyGame
from hardpoint.plugin.listings import ScenarioListing
from hardpoint.plugin.request import Request


def listing_of(game: AnyGame, scenario: Wanted | None) -> ScenarioListing | None:
    """Of the default scenario, or of one that is named by any spelling of its id."""
    named = None if scenario is None else asked(scenario, allow_paths=False)
    id = named and game.catalogue.current().listed_id(named, "scenario")
    return next((one for one in game.scenarios() if scenario is None or one.id == id), None)


def settings_in(game: AnyGame, scenario: Wanted | None, given: Mapping[str, Any]) -> Json:
    """The scenario's own, with those `given` in their place. The game must have accepted the scenario."""
    own: Mapping[str, Any]
    if (listing := listing_of(game, scenario)) is not None:
        own = listing.settings
    else:
        assert scenario is not None
        own, _, _ = asked(scenario, allow_paths=True).open("scenario", ())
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


@contextmanager
def packs_in(
    catalogue: type[Catalogue], settings: Mapping[str, Any], allow_paths: bool
) -> Iterator[dict[str, Any]]:
    """Applies the packs that these settings choose, if they do, and gives the other settings."""
    others, named = _split(settings, allow_paths)
    with applying(catalogue, named):
        yield others


@contextmanager
def packs_for(catalogue: type[Catalogue], request: Request) -> Iterator[Request]:
    others, named = _split(request.settings, request.allow_paths)
    if named is None and packs.chosen() is None and (found := _scenario(catalogue, request)):
        named = packs_of(catalogue, found)
    with applying(catalogue, named):
        yield replace(request, settings=others)


def packs_of(catalogue: type[Catalogue], scenario: Found[Any]) -> list[Reference] | None:
    """None if it takes the usual ones. A scenario that is in a pack has that pack too."""
    names = getattr(scenario.spec, PACKS, None)
    home = id_of(scenario.file.stem) if scenario.id and scenario.file and scenario.packed else None
    if names is None:
        known = catalogue.current().packs if home else {}
        if home not in known or not known[home].optional:
            return None
        return [Reference(id) for id in [*(id for id in known if not known[id].optional), home]]
    named = [scenario.naming(name, f"{PACKS}, item {number}") for number, name in enumerate(names, 1)]
    return [*named, Reference(home)] if home else named


def _split(settings: Mapping[str, Any], allow_paths: bool) -> tuple[dict[str, Any], list[Reference] | None]:
    others = {key: value for key, value in settings.items() if key_spelling(key) != PACKS}
    given = {key: value for key, value in settings.items() if key not in others}
    names = validate(ChoosesPacks, given, "settings").packs if given else None
    if names is None:
        return others, None
    return others, [asked(name, allow_paths, f"settings: {PACKS}") for name in names]


@contextmanager
def applying(catalogue: type[Catalogue], named: Sequence[Reference] | None) -> Iterator[None]:
    with packs.choosing(packs.chosen() if named is None else catalogue.choose(named)):
        yield


def _scenario(catalogue: type[Catalogue], request: Request) -> Found[Any] | None:
    """A stock one that chooses its packs starts even if some other pack drops it, or is faulty."""
    for read, paths in ((catalogue.current, request.allow_paths), (catalogue.stock, False)):
        with suppress(InputError):
            content = read()
            if "scenario" in content.shelves:
                return content.find_scenario(content.shelves["scenario"], request.scenario, paths)
    return None
