"""Checking a design under the limits that it was saved with."""

from collections.abc import Mapping
from typing import Any

from hardpoint.base.errors import InputError, unknown
from hardpoint.base.json_types import Json
from hardpoint.base.models import key_spelling, validate
from hardpoint.content.limits import KEY
from hardpoint.content.sources import Source, plain_number
from hardpoint.plugin.game import AnyGame
from hardpoint.plugin.listings import Verdict


def checked_limits(game: AnyGame, limits: Mapping[str, Any], where: str) -> Json:
    known = game.tools.designer().limits if game.tools.designer else ()
    for key in limits:
        if key_spelling(key) not in known:
            raise InputError(f"{where}: {KEY}: {unknown('limit', key, known)}")
    settings = validate(game.settings, dict(limits), f"{where}: {KEY}")
    given = settings.model_dump(mode="json", exclude_unset=True, exclude_none=True)
    return {key: plain_number(value) if isinstance(value, float) else value for key, value in given.items()}


def check_design(game: AnyGame, unit: Source, settings: Mapping[str, Any], allow_paths: bool) -> Verdict:
    """Under its own limits, but for those that `settings` give."""
    verdict = game.check(unit, settings, allow_paths)
    designer = game.tools.designer
    if designer is None or not (saved := designer().saved_limits(unit, allow_paths)):
        return verdict
    limits = checked_limits(game, saved, verdict.name if isinstance(unit, Mapping) else str(unit))
    return game.check(unit, limits | {key_spelling(key): settings[key] for key in settings}, allow_paths)
