"""A game's side of the workshop, for one kind of content."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Protocol, Self

from pydantic import BaseModel

from hardpoint.base.json_types import Json
from hardpoint.content.catalogue import Catalogue
from hardpoint.content.shelves import Shelf
from hardpoint.content.sources import Source, read_as
from hardpoint.engine.rules import Rules
from hardpoint.plugin.listings import UnitListing, Verdict
from hardpoint.plugin.request import Request
from hardpoint.plugin.widgets.edits import Edit, apply
from hardpoint.plugin.widgets.form import Form
from hardpoint.plugin.widgets.parts import Bench

if TYPE_CHECKING:
    from hardpoint.plugin.table import Table

STORY = ("name", "summary", "briefing")  # keys that name nothing


class EditedGame(Protocol):
    """What an editor uses of its `Game`, whose own module comes after this one."""

    id: str
    name: str
    catalogue: type[Catalogue]
    table: Table[Any]

    def __hash__(self) -> int: ...

    def units(self) -> list[UnitListing]: ...

    def check(self, unit: Source, settings: Mapping[str, Any], allow_paths: bool = True) -> Verdict: ...

    def prepare(self, request: Request) -> Rules[Any, Any]: ...

    def reopen(self, setup: Json) -> Rules[Any, Any]: ...


class Editor(ABC):
    """Edits one `Kind` of the game's catalogue. List it in `Tools.editors`, and the workshop gains a tab.

    A design is plain content with a `name`: a whole file, or one entry of a pack if the kind is never
    `alone`. It may have problems, but it can always be read. The page holds it, and each request goes
    `read`, `edit`, `read`, `verdict`, `portrait`, `bench`. The library does the files, and keeps comments.

    A subclass needs `kind`, `title`, `blanks` and `bench`. The rest work from the kind's model and shelf.
    """

    kind: str  # the name of its `Kind`. In addresses and in `Tools.editors` it is in lower case
    title: str  # of its tab, such as "Scenarios"
    # The module in static/js/screens whose `show(root, left, game, kind, key)` is its page. One other than
    # this gets the design, with its edits, undo and saving, from `Draft.open` in workshop/draft.js.
    screen = "design"
    always: Sequence[str] = ("name",)  # keys that are written even at their defaults, to tell its kind by
    referring: Collection[str] = ()  # the keys under which any of the game's files names one
    limits: Sequence[str] = ()  # the settings that bear on cost and legality
    has_board = False  # its bench shows it whole, so its page does without the portrait
    game: EditedGame

    def of(self, game: EditedGame) -> Self:
        self.game = game
        return self

    @property
    def kinds(self) -> Sequence[str]:
        """Of the files that it opens."""
        return [self.kind]

    @property
    def shelf(self) -> Shelf[Any]:
        return self.game.catalogue.current().shelves[self.kind]

    @abstractmethod
    def blanks(self) -> dict[str, Json]:
        """The designs to start from scratch with, by what they are called."""

    def listed(self) -> list[UnitListing]:
        """All that a design can be copied from."""
        return [
            UnitListing(id, spec.name or id, 0, spec.source or "user", getattr(spec, "summary", ""))
            for id, spec in self.shelf.items()
        ]

    def listed_id(self, name: str) -> str | None:
        return self.shelf.id_for(name)

    def stock(self, id: str, /) -> Json:
        """The content of one of `listed`."""
        return content_of(self.shelf[id], *self.always)

    def read(self, content: Json, where: str) -> Json:
        """Content in the one spelling that the bench works on. Raises `InputError`."""
        return content_of(read_as(self.shelf.kind.model, content, where, self.game.id), *self.always)

    def playable(self, design: Json) -> Json:
        """A file in the user's folder may name another by its path. Content from a page needs the id."""
        stems = {path.name: path.stem for path in self.game.catalogue.current().user}

        def by_id(value: Any) -> Any:
            if isinstance(value, dict):
                return {key: it if key in STORY else by_id(it) for key, it in value.items()}
            if isinstance(value, list):
                return list(map(by_id, value))
            return stems.get(value.removeprefix("./"), value) if isinstance(value, str) else value

        playable: Json = by_id(design)
        return playable

    def edit(self, design: Json, edit: Edit, form: Form) -> None:
        apply(design, edit)

    def verdict(self, design: Json, settings: Json) -> Verdict:
        """Its problems. They light the parts whose `place` they name: see `content.problems`."""
        return Verdict(design["name"], 0, [], kind=self.kind)

    def portrait(self, design: Json) -> str:
        """An SVG document, for the library and the head of the page."""
        return ""

    @abstractmethod
    def bench(self, design: Json, form: Form, settings: Json, verdict: Verdict) -> Bench: ...


def content_of(spec: BaseModel, *always: str) -> Json:
    """A checked file as content again, without the keys that say nothing, but for those named."""
    short = spec.model_dump(mode="json", exclude_defaults=True)
    whole = spec.model_dump(mode="json", include=set(always))
    return {key: (whole | short)[key] for key in type(spec).model_fields if key in short or key in whole}
