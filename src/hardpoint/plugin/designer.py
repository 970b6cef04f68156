"""The editor of what a seat may bring. Cost and legality are not here: they come from `Game.check` alone."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Collection, Iterable, Sequence
from typing import TYPE_CHECKING, Any

from hardpoint.base.json_types import Json
from hardpoint.content.references import Reference
from hardpoint.content.sources import Source
from hardpoint.plugin.editor import Editor
from hardpoint.plugin.editor import content_of as content_of
from hardpoint.plugin.listings import UnitListing, Verdict
from hardpoint.plugin.widgets.edits import Path, put
from hardpoint.plugin.widgets.form import Form
from hardpoint.plugin.widgets.parts import Group, Part, Text

if TYPE_CHECKING:
    from hardpoint.plugin.odds import Odds


class Designer(Editor):
    """A design is the content of a unit file. It may be illegal, but it can always be read."""

    kind = "unit"
    title = "Forces"
    referring: Collection[str] = ("forces",)  # the keys under which any of its files names a unit

    def even_match(self) -> str | None:
        """A force that suits any rival, in place of the one nearest in cost."""
        return None

    @property
    def kinds(self) -> Sequence[str]:
        return self.game.catalogue.brought

    def listed(self) -> list[UnitListing]:
        return self.game.units()

    def listed_id(self, name: str) -> str | None:
        return self.game.catalogue.current().listed_id(Reference(name))

    @abstractmethod
    def stock(self, unit: str, /) -> Json:
        """The content of one of `Game.units`."""

    def saved_limits(self, unit: Source, allow_paths: bool) -> Json:
        """The `SavedLimits` of whatever `Game.check` takes."""
        return {}

    @abstractmethod
    def read(self, content: Json, where: str) -> Json:
        """A file's content in the one spelling that the bench works on. Raises `InputError`."""

    def verdict(self, design: Json, settings: Json) -> Verdict:
        return self.game.check(design, settings, allow_paths=False)

    def portrait(self, design: Json) -> str:
        return self.game.table.portrait(design, 0)

    def to_price(self, design: Json, form: Form) -> tuple[Json | None, Path]:
        """The unit on show, which is None for a whole force, and where its cost is typed, if anywhere."""
        return design, ()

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
