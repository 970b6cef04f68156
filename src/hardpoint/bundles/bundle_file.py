"""A bundle as text: TOML, in which each file that it holds is one string, comments and all."""

import json
import re
from collections import Counter
from typing import Annotated, Literal

import tomlkit
from pydantic import AfterValidator, Field
from pydantic.json_schema import GenerateJsonSchema

from hardpoint.base.errors import InputError
from hardpoint.base.file_text import parse_typed
from hardpoint.base.files import MAX_TYPED_BYTES
from hardpoint.base.json_types import Json
from hardpoint.base.models import FileModel, Name, validate
from hardpoint.content.sources import BUNDLE_FORMAT, id_of

BUNDLE = "bundle"
VERSION = 1
MOST_FILES = 200
HEADING = "A Hardpoint bundle. `hardpoint import FILE`, or Import a file in the Workshop, unpacks it."


def _no_path(id: str) -> str:
    if re.search(r"[/\\]|^\.", id):
        raise ValueError("must be an id, not a path")
    return id_of(id)


class Item(FileModel):
    kind: Name
    id: Annotated[Name, AfterValidator(_no_path)]


class File(Item):
    text: str = Field(description="The file, as TOML or JSON. It names other things by id, never by path.")


class Bundle(FileModel):
    """Some things of one game, and all of their maker's own that they need."""

    format: Literal["hardpoint-bundle"]
    version: Literal[1]
    game: Name
    items: list[Item] = Field(min_length=1, max_length=MOST_FILES, description="What was chosen for it.")
    files: list[File] = Field([], max_length=MOST_FILES)


def schema_text() -> str:
    return (
        json.dumps({"$schema": GenerateJsonSchema.schema_dialect, **Bundle.model_json_schema()}, indent=2)
        + "\n"
    )


def is_bundle(data: Json) -> bool:
    return data.get("format") == BUNDLE_FORMAT


def read_bundle(raw: bytes, where: str) -> Bundle:
    if not is_bundle(data := parse_typed(raw, where)):
        raise InputError(f"{where}: is not a bundle. `hardpoint bundle GAME FILE -o FILE` makes one")
    if isinstance(version := data.get("version"), int) and version > VERSION:
        raise InputError(f"{where}: is a bundle of version {version}, which needs a newer Hardpoint")
    bundle = validate(Bundle, {key: value for key, value in data.items() if key != "$schema"}, where)
    for (kind, id), number in Counter((file.kind, file.id) for file in bundle.files).items():
        if number > 1:
            raise InputError(f"{where}: files: the {kind} {id!r} is given twice")
    return bundle


def text_of(bundle: Bundle) -> str:
    document = tomlkit.document().add(tomlkit.comment(HEADING))
    document.update(format=bundle.format, version=bundle.version, game=bundle.game)
    document["items"] = [item.model_dump() for item in bundle.items]
    text = tomlkit.dumps(document)
    for file in bundle.files:
        text += "\n[[files]]\n" + tomlkit.dumps({"kind": file.kind, "id": file.id})
        text += f"text = {_quoted(file.text)}\n"
    if len(text.encode()) > MAX_TYPED_BYTES:
        raise InputError(f"the bundle would be larger than the limit of {MAX_TYPED_BYTES // 1_000_000} MB")
    return text


def _quoted(text: str) -> str:
    """Letter for letter, where TOML allows it."""
    if not re.search("'''|[\0-\x08\x0b-\x1f\x7f]|'\\Z", text):
        return f"'''\n{text}'''"
    escaped = re.sub(r'[\0-\x08\x0b-\x1f\x7f\\]|"(?=""|"?\Z)', lambda it: f"\\u{ord(it[0]):04x}", text)
    return f'"""\n{escaped}"""'
