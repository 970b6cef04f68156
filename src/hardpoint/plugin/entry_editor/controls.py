"""Fields in a game's own words."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from hardpoint.base.json_types import Json
from hardpoint.plugin.widgets.edits import Edit, Path
from hardpoint.plugin.widgets.fields import Fields, value_at
from hardpoint.plugin.widgets.parts import Group, Number, Part, Select, Switch, Text

Labels = Mapping[str, str]  # by key: "Label", or "Label: a note on it"


def labelled(fields: Fields, design: Json, labels: Labels, path: Path = ()) -> list[Part]:
    """The fields for these keys of a table, with the limits that its model sets."""
    schema = fields.schema
    for key in path:
        outer = schema["properties"][key]
        schema = fields.schema["$defs"][outer.get("anyOf", [outer])[0]["$ref"].rpartition("/")[2]]
    parts: list[Part] = []
    for key, words in labels.items():
        label, _, note = words.partition(": ")
        [part] = fields.of(value_at(design, path), [key], path, schema)
        assert isinstance(part, Text | Number | Switch | Select)
        parts.append(replace(part, label=label, note=note))
    return parts


def ticks(title: str, options: Mapping[Any, str], ticked: Iterable[Any], path: Path, note: str = "") -> Group:
    """A switch for each thing that a list may hold."""
    held = list(ticked)
    switches = [Switch(words, one in held, Edit("tick", (*path, one))) for one, words in options.items()]
    return Group(title, switches, note, columns=0)
