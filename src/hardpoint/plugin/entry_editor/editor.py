"""The editor of a card or a part: one entry of a pack, whose portrait is the card itself."""

from abc import abstractmethod
from collections.abc import Iterable
from functools import cached_property
from typing import Any, NamedTuple

from hardpoint.base.english import listed
from hardpoint.base.json_types import Json
from hardpoint.content.sources import read_as
from hardpoint.plugin.editor import Editor
from hardpoint.plugin.listings import Verdict
from hardpoint.plugin.widgets.edits import Edit, put
from hardpoint.plugin.widgets.fields import OPEN, Fields, apply_field, writable
from hardpoint.plugin.widgets.form import Form
from hardpoint.plugin.widgets.parts import Bench, Group, Note, Part, Select, Text

COPY = "My "  # what the workshop puts before the name of a copy
SOURCES = [("", "As its pack says"), ("user", "Your own"), ("house", "House rule"), ("book", "The book")]
MOST_NAMED = 6


class TryOut(NamedTuple):
    """A battle that shows a saved entry off: a scenario, or else a unit to be matched like any design."""

    scenario: Json | None = None
    unit: Json | None = None
    settings: Json = {}
    bot: bool = True  # false if a person must take the other seat too


class EntryEditor(Editor):
    """A pack with a faulty entry stops the game, so an edit must leave the entry whole, or be refused."""

    noun: str  # what one is called, such as "Action card"

    @abstractmethod
    def sections(self, design: Json, fields: Fields) -> list[Part]:
        """The fields for all of its keys but `name` and `source`, unless they are in the `palette`."""

    @abstractmethod
    def try_out(self, design: Json) -> TryOut: ...

    def palette(self, design: Json, fields: Fields) -> list[Part]:
        return []

    def remarks(self, spec: Any) -> Iterable[str]:
        """What its author should know."""
        return ()

    def broken_by(self, spec: Any) -> list[str]:
        """The names of the stock units that are no longer legal once this replaces its namesake."""
        return []

    def change(self, design: Json, edit: Edit) -> None:
        apply_field(design, edit)

    @cached_property
    def schema(self) -> Json:
        schema: Json = self.shelf.kind.model.model_json_schema()
        return schema

    def spec(self, design: Json) -> Any:
        return read_as(self.shelf.kind.model, design, design["name"], self.game.id)

    def read(self, content: Json, where: str) -> Json:
        design: Json = writable(super().read(content, where))
        return design

    def edit(self, design: Json, edit: Edit, form: Form) -> None:
        self.change(design, edit)

    def stock_name(self, name: str) -> str | None:
        """Of the stock entry that one of this name would replace."""
        shelf = self.game.catalogue.stock().shelves[self.kind]
        spec = shelf.get(shelf.kind.spelling(name))
        return None if spec is None else str(spec.name)

    def verdict(self, design: Json, settings: Json) -> Verdict:
        spec = self.spec(design)
        notes = list(self.remarks(spec))
        if self.stock_name(spec.name) and (broken := self.broken_by(spec)):
            named = broken[:MOST_NAMED] + [f"{len(broken) - MOST_NAMED} more"] * (len(broken) > MOST_NAMED)
            notes.append(f"With this in place of the stock one, these are no longer legal: {listed(named)}.")
        return Verdict(spec.name, 0, [], notes, kind=self.kind)

    def bench(self, design: Json, form: Form, settings: Json, verdict: Verdict) -> Bench:
        fields = Fields(self.schema, form.text(OPEN))
        source = Select("Source", design.get("source", ""), put("source"), SOURCES)
        heading = Group("", [Text("Name", design["name"], put("name")), source], columns=2)
        parts = [heading, *self._standing(design["name"]), *self.sections(design, fields)]
        return Bench([], parts, self.palette(design, fields))

    def _standing(self, name: str) -> list[Part]:
        """Whether it is new or a replacement, which its name decides."""
        replaced = self.stock_name(name)
        if replaced:
            words = f"It takes the place of the stock {replaced} in new battles. Delete it to have that back."
        else:
            words = f"It is a new {self.noun}. To replace a stock one, give it that one's name."
        original = replaced or self.stock_name(name.removeprefix(COPY))
        if not original:
            return [Note(words)]
        new, same = (COPY + original, name) if replaced else (name, original)
        ways = [(new, f"A new {self.noun}"), (same, f"In place of {original}")]
        choice = Select("Save it as", name, Edit("set", ("name",)), ways, tabs=True)
        return [choice, Note(words, warns=True)] if replaced else [choice]
