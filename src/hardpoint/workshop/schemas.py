"""JSON Schemas of the files that people type, so that an editor can complete and check them."""

import json
from contextlib import suppress

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from hardpoint.base.errors import unknown
from hardpoint.base.json_types import Json
from hardpoint.base.models import folded
from hardpoint.content.limits import KEY
from hardpoint.content.packs import CHANGE, PACK
from hardpoint.plugin.game import AnyGame
from hardpoint.workshop.work import designer_of


class _Closed(GenerateJsonSchema):
    """A key that we would refuse is one that the editor should underline."""

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        table = super().model_schema(schema)
        validators = schema["cls"].__pydantic_decorators__.model_validators.values()
        if sum(validator.info.mode == "before" for validator in validators) < 2:
            return {**table, "additionalProperties": False}
        # Besides the check of its keys, it reads a shorthand of its own: a name, or dice notation.
        fields = {key: _or_text(field) for key, field in table["properties"].items()}
        words = {"type": "string"}
        return {**table, "type": ["object", "string"], "properties": fields, "additionalProperties": words}

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        field, read = super().function_before_schema(schema), schema["function"]
        with suppress(ValueError):  # TOML has no null, so a limit is lifted with a word
            if "anyOf" in field and read["type"] == "no-info" and read["function"]("none") is None:
                return {**field, "anyOf": [*field["anyOf"], {"const": "none"}]}
        return _or_text(field)


def _or_text(field: JsonSchemaValue) -> JsonSchemaValue:
    """Where we read a list or a table in a way of our own, one string will do for it."""
    if "$ref" in field:
        return {"anyOf": [field, {"type": "string"}]}
    return {**field, "type": ["array", "string"]} if field.get("type") == "array" else field


def kinds_of_file(game: AnyGame) -> list[str]:
    return list(game.catalogue.files())


def schema(game: AnyGame, kind: str) -> Json:
    files = game.catalogue.files()
    if folded(kind) not in files:
        raise unknown("kind of file", kind, files)
    body = files[folded(kind)].model_json_schema(schema_generator=_Closed)
    shared = {
        "$schema": {"type": "string", "description": "Where an editor finds this schema."},
        "game": {"const": game.id, "description": "Keeps the file from being read as another game's."},
    }
    for table in (body, *body.get("$defs", {}).values()):
        if limits := table.get("properties", {}).get(KEY):
            settings = game.settings.model_json_schema(schema_generator=_Closed)["properties"]
            known = {key: settings[key] for key in designer_of(game).limits}
            limits.update(properties=known, additionalProperties=False)
    if folded(kind) == PACK:  # an entry may give only what it changes
        for section in body["properties"].values():
            if "$ref" in section.get("items", ()):
                entry = body["$defs"][section["items"]["$ref"].rpartition("/")[2]]
                entry["properties"][CHANGE] = {
                    "type": "boolean",
                    "description": "Keep the earlier entry's other values.",
                }
                entry.pop("required", None)
    return {
        "$schema": _Closed.schema_dialect,
        **body,
        "title": f"{game.name}: {folded(kind)} file",
        "type": "object",
        "additionalProperties": False,
        "properties": {**shared, **body["properties"]},
    }


def schema_text(game: AnyGame, kind: str) -> str:
    return json.dumps(schema(game, kind), indent=2) + "\n"
