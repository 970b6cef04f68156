"""The editor of Action cards."""

from collections import OrderedDict
from collections.abc import Iterator
from typing import Any

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.base.models import folded, validate
from hardpoint.games.battlechrome.content.card_specs import COLOUR_WINDOWS, CardSpec
from hardpoint.games.battlechrome.content.catalogue import catalogue
from hardpoint.games.battlechrome.content.making import make_card
from hardpoint.games.battlechrome.scene import faces
from hardpoint.games.battlechrome.tools.editors import card_edits
from hardpoint.games.battlechrome.tools.editors.card_steps import Builder
from hardpoint.games.battlechrome.tools.editors.common import duel, pictures
from hardpoint.games.battlechrome.words import card_text
from hardpoint.plugin.entry_editor.controls import labelled, ticks
from hardpoint.plugin.entry_editor.editor import EntryEditor, TryOut
from hardpoint.plugin.widgets.edits import Edit, put
from hardpoint.plugin.widgets.fields import Fields, words_for
from hardpoint.plugin.widgets.parts import Group, Part, Select
from hardpoint.scene.draw import document

COLOURS = [
    ("red", "Red: Attack"),
    ("blue", "Blue: defend"),
    ("purple", "Purple: either"),
    ("green", "Green: bad luck"),
    ("gold", "Gold: tactic"),
]
MOMENTS = {window: words_for(words) for window, words in card_text.MOMENTS.items()}
LONGEST_TEXT = 400


class CardEditor(EntryEditor):
    kind, title, noun = "card", "Action cards", "Action card"
    referring = ("hand", "deck")

    def blanks(self) -> dict[str, Json]:
        card = {"name": "New Card", "colour": "red", "copies": 2, "art": "crosshair"}
        manual = {"colour": "gold", "art": "star", "windows": ["combat"], "text": "Say here what it does."}
        return {
            self.noun: {**card, "effects": {"accuracy": 1}},
            "manual card": {**card, **manual, "manual": True},
        }

    def read(self, content: Json, where: str) -> Json:
        card = super().read(content, where)
        for step in card_edits.steps_in(card):
            if "effects" in step:  # they happen in order, so the file must keep it
                step["effects"] = OrderedDict(step["effects"])
        return card

    def portrait(self, design: Json) -> str:
        return document(*faces.ACTION, faces.action_face(make_card(self.spec(design))))

    def remarks(self, spec: Any) -> Iterator[str]:
        if spec.text and not spec.manual:
            yield card_text.card_notes(make_card(spec))[1]
        others = sum(card.copies for id, card in catalogue().cards.items() if id != folded(spec.name))
        yield f"The deck will hold {spec.copies or 'none'} of these among {others + spec.copies} cards."
        for step in spec.as_step().every_step():
            for measure, least in step.at_least.items():
                if least > step.at_most.get(measure, least):
                    bounds = f"at least {least} and at most {step.at_most[measure]}"
                    yield f"A condition can never hold: {card_text.MEASURES[measure]} is not both {bounds}."

    def sections(self, design: Json, fields: Fields) -> list[Part]:
        builder, body = Builder(design, fields), make_card(self.spec(design)).body
        when: list[Part] = [Select("Colour", design["colour"], Edit("colour"), COLOURS, tabs=True)]
        if design["colour"] not in COLOUR_WINDOWS:
            when.append(ticks("", MOMENTS, design["windows"], ("windows",)))
        measures = [("", "Nothing"), *builder.measures.items()]
        x = Select("X stands for", design.get("x", ""), put("x"), measures, note="Any amount can then be X")
        deeds = builder.deeds(design, body, (), "foe" if design["colour"] == "green" else "you")
        text = "Text" if design.get("manual") else "Own text: Leave it empty, and the words are made for you"
        return [
            Group("When", when),
            Group("If", builder.conditions(design, ())),
            Group("Do", deeds),
            *labelled(fields, design, {"text": text}),
            Group("", [x, *labelled(fields, design, {"copies": "Copies in the deck"})], columns=2),
        ]

    def palette(self, design: Json, fields: Fields) -> list[Part]:
        return pictures(design)

    def change(self, design: Json, edit: Edit) -> None:
        words = card_text.card_effect(make_card(self.spec(design)))
        card_edits.change(design, edit, words[:LONGEST_TEXT])
        validate(CardSpec, design, "That would not make a card")

    def try_out(self, design: Json) -> TryOut:
        if not design.get("copies", 1):
            raise InputError("The deck holds no copy of it, so there is none to play.")
        return TryOut(duel(design["name"], hand=[design["name"]]), bot=not design.get("manual"))
