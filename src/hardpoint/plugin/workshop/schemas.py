"""JSON Schemas of the files that people type, so that an editor can complete and check them."""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from hardpoint.engine.actions import Json
from hardpoint.engine.errors import unknown
from hardpoint.engine.models import folded
from hardpoint.plugin.game import Game
from hardpoint.plugin.workshop.work import designer_of


class _Closed(GenerateJsonSchema):
    """A key that we would refuse is one that the editor should underline."""

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        return {**super().model_schema(schema), "additionalProperties": False}


def kinds_of_file(game: Game[Any]) -> list[str]:
    return list(designer_of(game).files)


def schema(game: Game[Any], kind: str) -> Json:
    files = designer_of(game).files
    if folded(kind) not in files:
        raise unknown("kind of file", kind, files)
    body = files[folded(kind)].model_json_schema(schema_generator=_Closed)
    shared = {
        "$schema": {"type": "string", "description": "Where an editor finds this schema."},
        "game": {"const": game.id, "description": "Keeps the file from being read as another game's."},
    }
    return {
        "$schema": _Closed.schema_dialect,
        **body,
        "title": f"{game.name}: {folded(kind)} file",
        "properties": {**shared, **body["properties"]},
    }


def schema_text(game: Game[Any], kind: str) -> str:
    return json.dumps(schema(game, kind), indent=2) + "\n"
