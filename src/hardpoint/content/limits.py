"""The `limits` of a design's file: the settings that it was built for. No battle reads them."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field

from hardpoint.base.json_types import Json
from hardpoint.base.models import key_spelling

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
