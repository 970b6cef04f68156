"""The scenario editor. A game's subclass says which keys go on which tab, and draws its board."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import chain, count
from typing import Any

import orjson

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.content.catalogue import Catalogue
from hardpoint.content.objectives.model import Objectives
from hardpoint.content.packs import PACKS, STOCK
from hardpoint.content.sources import id_of
from hardpoint.engine.rules import Rules
from hardpoint.plugin.editor import STORY, EditedGame
from hardpoint.plugin.listings import Verdict
from hardpoint.plugin.request import Request
from hardpoint.plugin.scenario_editor import objectives
from hardpoint.plugin.scenario_editor.board import TAB, BoardEditor
from hardpoint.plugin.widgets.edits import Edit, no_longer_there, put
from hardpoint.plugin.widgets.fields import OPEN, Fields, Options, value_at
from hardpoint.plugin.widgets.form import Form
from hardpoint.plugin.widgets.parts import Bench, Button, Group, Note, Part, Switch, Text

AREAS, OBJECTIVES = "areas", objectives.KEY
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
STAND_IN = f"{ORDINALS[0]} area"  # made for an objective that needs an area when there is none
PROBE = [{"when": {"round": 1}, "then": {"points": 1}}]  # with an objective, a set-up lists its units


def tabs(board: Mapping[str, tuple[str, ...]], sides: tuple[str, ...]) -> dict[str, tuple[str, ...]]:
    return {
        "Story": STORY,
        **board,
        "Sides": sides,
        "Areas": (AREAS,),
        "Objectives": (OBJECTIVES,),
        "Rules": (),
    }


def packs_field(content: Catalogue, chosen: list[str] | None) -> Part:
    """To choose none is not the same as to make no choice."""
    if chosen is None:
        return Button("Choose its packs", Edit("set", (PACKS,), []))
    names = {id: id for id in [*chosen, *content.packs]}
    names[STOCK] = "Set aside your versions of stock things"
    ticks = [Switch(name, id in chosen, Edit("tick", (PACKS, id))) for id, name in names.items()]
    return Group("Packs", [*ticks, Button("Use the usual packs", put(PACKS))], "Only these apply", PACKS)


class ScenarioEditor(BoardEditor):
    kind = "scenario"
    title = "Scenarios"
    referring = ("scenario",)
    area_note = ""  # what an area is in this game

    @abstractmethod
    def objectives_in(self, rules: Any) -> Objectives: ...

    @abstractmethod
    def new_area(self, design: Json) -> Any:
        """Its value in the file."""

    def side_names(self, design: Json) -> list[str]:
        """By team, and empty where the scenario gives none."""
        with suppress(InputError):
            return [""] * len(set(self.probed(design).teams))
        return ["", ""]

    def area_names(self, design: Json) -> list[str]:
        """All that an objective may name."""
        return list(design[AREAS])

    def area_fields(self, design: Json, name: str, fields: Fields) -> list[Part]:
        return fields.inside(
            self.schema["properties"][AREAS]["additionalProperties"], design[AREAS][name], (AREAS, name)
        )

    def forces(self) -> Options:
        return {unit.id: unit.name for unit in self.game.units()}

    def set_up(self, design: Json) -> Rules[Any, Any]:
        """Raises `InputError`."""
        text = orjson.dumps(self.playable(design))
        rules = _set_up(self.game, self.game.catalogue.current(), text)
        if isinstance(rules, str):
            raise InputError(rules)
        return rules

    def probed(self, design: Json) -> Rules[Any, Any]:
        """The battle, whatever is wrong with its objectives."""
        return self.set_up(self.read({**design, OBJECTIVES: PROBE}, ""))

    def verdict(self, design: Json, settings: Json) -> Verdict:
        try:
            self.set_up(design)
        except InputError as error:
            words = str(error).removeprefix("the scenario: ").removeprefix(f"{design['name']}: ")
            return Verdict(design["name"], 0, [self.problem(words)], kind=self.kind)
        return Verdict(design["name"], 0, [], kind=self.kind)

    def bench(self, design: Json, form: Form, settings: Json, verdict: Verdict) -> Bench:
        design = self.whole(design)
        tab = form.choice(TAB, "Part", list(self.tabs), tabs=True, place=TAB)
        palette, fields = form.take(), self.fields(design, form)
        if tab == "Objectives":
            palette += self.builder(design, fields).parts(design[OBJECTIVES])
        elif tab == "Areas":
            palette += self._areas(design, fields)
        else:
            keys = self.keys_of(tab)
            palette += self.tools(design, tab, fields) + fields.of(
                design, (key for key in keys if key != PACKS)
            )
            palette += [packs_field(self.game.catalogue.current(), design.get(PACKS))] * (PACKS in keys)
        return Bench([], self.board(design, form), palette, notes=list(self._sentences(design, fields)))

    def _sentences(self, design: Json, fields: Fields) -> Iterator[str]:
        """An objective that cannot be said is among the problems."""
        if design[OBJECTIVES]:
            builder = self.builder(design, fields)
            for objective in design[OBJECTIVES]:
                with suppress(InputError):
                    yield builder.sentence(objective)

    def tools(self, design: Json, tab: str, fields: Fields) -> list[Part]:
        """What goes above a tab's fields."""
        return []

    def cast(self, design: Json) -> Objectives:
        """For the units of its battle. One that cannot be set up has only the game's word for a round."""
        with suppress(InputError):
            return self.objectives_in(self.probed(design))
        with suppress(InputError):
            return Objectives(round_word=self.objectives_in(self.probed(self.blanks()[self.kind])).round_word)
        return Objectives()

    def builder(self, design: Json, fields: Fields) -> objectives.Builder:
        return objectives.Builder(self.side_names(design), self.cast(design), self.area_names(design), fields)

    def _areas(self, design: Json, fields: Fields) -> Iterator[Part]:
        for number, name in enumerate(design[AREAS]):

            def inside(number: int = number, name: str = name) -> list[Part]:
                rename = Text("Name", name, Edit("rename", (AREAS, number)), settles=True)
                remove = Button("Remove this area", Edit("remove", (AREAS, name)))
                return [rename, *self.area_fields(design, name, fields), remove]

            yield fields.fold(name, f"{AREAS}.{number}", inside)
        yield Button("+ Area", self.adding_area(design))
        yield Note(f"Objectives name areas, and reinforcements arrive in them. {self.area_note}")

    def adding_area(self, design: Json) -> Edit:
        return Edit("area", then={OPEN: f"{AREAS}.{len(design[AREAS])}"})

    def free_area_name(self, design: Json) -> str:
        taken = set(map(id_of, self.area_names(design)))
        names = chain((f"{nth} area" for nth in ORDINALS), (f"area {n}" for n in count(len(ORDINALS) + 1)))
        return next(name for name in names if id_of(name) not in taken)

    def _add_area(self, design: Json) -> str:
        name = self.free_area_name(design)
        design[AREAS][name] = self.new_area(design)
        return name

    def edit(self, design: Json, edit: Edit, form: Form) -> None:
        """A stand-in area that was never moved or renamed goes when the last objective lets go of it."""
        before = set(objectives.areas_named(design.get(OBJECTIVES, [])))
        super().edit(design, edit, form)
        dropped = before - set(objectives.areas_named(design.get(OBJECTIVES, [])))
        if id_of(STAND_IN) in dropped and STAND_IN in design[AREAS]:
            with suppress(InputError):
                bare = {**design, AREAS: {name: it for name, it in design[AREAS].items() if name != STAND_IN}}
                bare[AREAS][STAND_IN] = self.new_area(bare)
                if design[AREAS][STAND_IN] == self.whole(bare)[AREAS][STAND_IN]:
                    del design[AREAS][STAND_IN]

    def change(self, design: Json, edit: Edit) -> None:
        if edit.op in objectives.OPS:
            objectives.change(
                design, edit, lambda: next(reversed(design[AREAS]), "") or self._add_area(design)
            )
        elif edit.op == "area":
            self._add_area(design)
        elif edit.op == "rename":
            self._rename_area(design, edit)
        elif edit.path[-3::2] == ("sides", "name") and isinstance(edit.value, str) and edit.value.strip():
            old = value_at(design, edit.path)
            super().change(design, edit)
            objectives.rename(design, ("side", "attacker"), old, edit.value, id_of)
        else:
            super().change(design, edit)

    def _rename_area(self, design: Json, edit: Edit) -> None:
        names, new = list(design[AREAS]), str(edit.value or "").strip()
        if edit.path[1:] not in [(number,) for number in range(len(names))]:
            raise no_longer_there()
        old = names[int(edit.path[1])]
        if not new or id_of(new) in [id_of(name) for name in names if name != old]:
            raise InputError("An area needs a name that no other has.")
        design[AREAS] = {new if name == old else name: area for name, area in design[AREAS].items()}
        objectives.rename(design[OBJECTIVES], objectives.AREA_KEYS, old, new, id_of)


@lru_cache(maxsize=16)
def _set_up(game: EditedGame, content: Catalogue, scenario: bytes) -> Rules[Any, Any] | str:
    """Most requests only change the view. The catalogue is another once a file has changed."""
    try:
        rules = game.prepare(Request(orjson.loads(scenario), allow_paths=False))
        rules.initial_state()
    except InputError as error:
        return str(error)
    return rules
