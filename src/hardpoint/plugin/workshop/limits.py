"""The `limits` of a design's file: the settings that it was built for. No battle reads them."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field

from hardpoint.engine.actions import Json
from hardpoint.engine.errors import InputError, unknown
from hardpoint.engine.models import key_spelling, validate
from hardpoint.plugin.content import plain_number
from hardpoint.plugin.game import Game, Source, Verdict

KEY = "limits"

# Never dumped, so that they stay out of set-ups and records.
SavedLimits = Annotated[
    dict[str, Any],
    Field(exclude=True, description="The settings that it is checked under. A battle uses its own."),
]


def typed_limits(content: Mapping[str, Any]) -> Json:
    """Of a file that its designer has read."""
    limits: Json = next((value for key, value in content.items() if key_spelling(key) == KEY), {})
    return {key_spelling(key): value for key, value in limits.items()}


def with_limits(design: Json, limits: Json) -> Json:
    return {**design, KEY: limits} if limits else design


def checked_limits(game: Game[Any], limits: Mapping[str, Any], where: str) -> Json:
    known = designer.limits if (designer := game.designer()) else ()
    for key in limits:
        if key_spelling(key) not in known:
            raise InputError(f"{where}: {KEY}: {unknown('limit', key, known)}")
    settings = validate(game.settings, dict(limits), f"{where}: {KEY}")
    given = settings.model_dump(mode="json", exclude_unset=True, exclude_none=True)
    return {key: plain_number(value) if isinstance(value, float) else value for key, value in given.items()}


def check_design(game: Game[Any], unit: Source, settings: Mapping[str, Any], allow_paths: bool) -> Verdict:
    """Under its own limits, but for those that `settings` give."""
    verdict = game.check(unit, settings, allow_paths)
    designer = game.designer()
    if designer is None or not (saved := designer.saved_limits(unit, allow_paths)):
        return verdict
    limits = checked_limits(game, saved, verdict.name if isinstance(unit, Mapping) else str(unit))
    return game.check(unit, limits | {key_spelling(key): settings[key] for key in settings}, allow_paths)
