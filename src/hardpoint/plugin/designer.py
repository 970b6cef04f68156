"""A game's side of the workshop. Cost and legality are not here: they come from `Game.check` alone."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel

from hardpoint.base.json_types import Json
from hardpoint.content.sources import Source
from hardpoint.plugin.listings import Verdict
from hardpoint.plugin.widgets.edits import Edit, apply, put
from hardpoint.plugin.widgets.form import Form
from hardpoint.plugin.widgets.parts import Bench, Group, Part, Text

if TYPE_CHECKING:
    from hardpoint.plugin.odds import Odds


class Designer(ABC):
    """A design is the content of a unit file. It may be illegal, but it can always be read."""

    limits: Sequence[str] = ()  # the settings that bear on cost and legality
    referring: Collection[str] = ("forces",)  # the keys under which any of its files names a unit

    def even_match(self) -> str | None:
        """A force that suits any rival, in place of the one nearest in cost."""
        return None

    @abstractmethod
    def blanks(self) -> dict[str, Json]:
        """The designs to start from scratch with, by what they are called."""

    @abstractmethod
    def stock(self, unit: str) -> Json:
        """The content of one of `Game.units`."""

    def saved_limits(self, unit: Source, allow_paths: bool) -> Json:
        """The `SavedLimits` of whatever `Game.check` takes."""
        return {}

    @abstractmethod
    def read(self, content: Json, where: str) -> Json:
        """A file's content in the one spelling that the bench works on. Raises `InputError`."""

    def edit(self, design: Json, edit: Edit, form: Form) -> None:
        apply(design, edit)

    @abstractmethod
    def bench(self, design: Json, form: Form, settings: Json, verdict: Verdict) -> Bench: ...

    def trials(self, design: Json, settings: Json) -> Iterable[tuple[str | None, Json]]:
        """Scenarios with their settings. A design is tried out in the first that takes it."""
        return [(None, settings)]

    @abstractmethod
    def odds(self, form: Form) -> tuple[list[Part], dict[str, Any]]:
        """The pickers of the odds page, and the arguments that they make for `Game.odds_command`."""

    def odds_picture(self, arguments: dict[str, Any], odds: Odds) -> str:
        """An SVG document that shows more of the odds than a chart can, if there is one."""
        return ""


def heading(design: Json, about: str) -> Group:
    """The fields for a design's name, and for the sentence that it keeps under the key `about`."""
    sentence = Text(about.capitalize(), design.get(about, ""), put(about), longest=300)
    return Group("", [Text("Name", design["name"], put("name")), sentence], columns=2)


def content_of(spec: BaseModel, *always: str) -> Json:
    """A checked file as content again, without the keys that say nothing, but for those named."""
    short = spec.model_dump(mode="json", exclude_defaults=True)
    whole = spec.model_dump(mode="json", include=set(always))
    return {key: (whole | short)[key] for key in type(spec).model_fields if key in short or key in whole}
